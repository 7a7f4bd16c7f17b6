//! Reads a grid's cells: which signs are blanks, which are digits, and which are notes.

use crate::Error;
use crate::input::text::plain::is_number;
use crate::input::text::show::quote;
use crate::model::{Cell, Digit, DigitSet, Draft, Member, Size, Symbols};
use crate::wording::counted;

/// Fewer cells of several digits than this are slips of the finger, not pencil marks.
pub const MIN_NOTED_CELLS: usize = 4;

/// Stands for any word for a missing value, among the signs for a blank.
const NULL: char = 'n';

/// A cell that cannot be read.
pub struct BadCell {
    pub index: usize,
    pub message: String,
}

impl From<BadCell> for Error {
    fn from(bad: BadCell) -> Self {
        Self::unreadable(bad.message)
    }
}

/// The signs for a blank, besides `0`, which in a 16×16 may be a digit.
pub fn is_blank(sign: char) -> bool {
    matches!(sign, '.' | '_' | '-' | '*' | 'x' | 'X' | '?')
}

/// Whether the token is what a programming language prints for a missing value.
pub fn is_null(token: &str) -> bool {
    matches!(token, "None" | "null" | "NULL" | "nil" | "undefined" | "NA" | "NaN" | "nan")
}

pub fn is_digit_or_blank(sign: char) -> bool {
    sign.is_ascii_digit() || is_blank(sign)
}

pub fn is_letter_digit(sign: char) -> bool {
    matches!(sign, 'A'..='P' | 'a'..='p')
}

/// Whether a 4×4 could hold this sign.
pub fn is_mini(sign: char) -> bool {
    matches!(sign, '0'..='4') || is_blank(sign)
}

/// Checks that a code which knows only 9×9 grids has a cell for each place.
pub fn require_81(subject: &str, count: usize) -> Result<(), Error> {
    if count == 81 {
        return Ok(());
    }
    Err(Error::unreadable(format!("{subject} has {}; expected 81", counted(count, "cell"))))
}

/// The size of grid that `subject`, with this many cells, spells.
pub fn size_of(subject: &str, count: usize) -> Result<Size, Error> {
    Size::from_cell_count(count).ok_or_else(|| {
        let expected = match count {
            14..=18 => "16 for a 4×4",
            33..=39 => "36 for a 6×6",
            70..=99 => "81",
            230..=280 => "256 for a 16×16",
            _ => "81, or 16, 36 or 256 for another size",
        };
        Error::unreadable(format!("{subject} has {}; expected {expected}", counted(count, "cell")))
    })
}

/// Reads one token a cell, in reading order.
pub fn read(size: Size, tokens: &[&str]) -> Result<Draft, BadCell> {
    let mut tokens: Vec<_> = tokens.iter().map(|token| undecorated(token)).collect();
    // A full stop may end the grid as it ends a sentence.
    if let Some(last) = tokens.last_mut()
        && let Some(number) = last.strip_suffix('.').filter(|number| is_number(number))
    {
        *last = number;
    }
    let mut alphabet = Alphabet::of(size, &tokens);
    alphabet.allow_marks(&tokens);
    alphabet.read(&tokens)
}

/// Drops the stars that draw the eye to a cell, and the `.0` of a spreadsheet's whole number.
fn undecorated(token: &str) -> &str {
    if token.len() < 2 {
        return token;
    }
    // A lone point may be a blank that has run into its neighbour.
    let number = if token.ends_with('.') { None } else { whole_number(token) };
    let bare = number.unwrap_or(token).trim_matches(['*', '#', '@']);
    if bare.is_empty() { token } else { bare }
}

/// The digits of a 9×9 cell's pencil marks, without what HoDoKu adds when it shows a step: a letter
/// for the cell's set, and `-` before each candidate that the step removes. `A2-45` gives `245`.
pub fn flagged_marks(token: &str) -> Option<String> {
    let token = undecorated(token);
    let lettered = token.strip_prefix(|sign: char| sign.is_ascii_uppercase());
    let token = lettered.filter(|rest| rest.len() > 1).unwrap_or(token);
    let digits = token.replace('-', "");
    let is_flagged_well = !token.ends_with('-') && !token.contains("--");
    let is_rising = digits.as_bytes().is_sorted_by(|a, b| a < b);
    (is_flagged_well && is_rising && is_number(&digits) && !digits.contains('0')).then_some(digits)
}

/// The `5` of `5.`, `5.0` or `5.000e+00`.
pub fn whole_number(token: &str) -> Option<&str> {
    let (whole, rest) = token.split_at(token.find(['.', 'e', 'E'])?);
    let rest = rest.strip_prefix('.').map_or(rest, |zeros| zeros.trim_start_matches('0'));
    (is_number(whole) && whole.len() <= 2 && matches!(rest, "" | "e+00" | "E+00")).then_some(whole)
}

/// The sign that a token such as `.` or `--` writes a blank with.
fn blank_sign(token: &str) -> Option<char> {
    if is_null(token) {
        return Some(NULL);
    }
    let first = token.chars().next().filter(|&sign| is_blank(sign))?;
    let repeats = token.len() <= 3 && token.chars().all(|sign| sign == first);
    (repeats || token == "-1").then(|| first.to_ascii_lowercase())
}

/// How one grid writes its digits and blanks.
pub struct Alphabet {
    size: Size,
    symbols: Symbols,
    /// The commonest sign for a blank. Any other is more likely a mistyped digit.
    blank: char,
    zero_is_blank: bool,
    has_marks: bool,
}

impl Alphabet {
    pub fn of(size: Size, tokens: &[&str]) -> Self {
        let mut uses = [0_usize; 128];
        for sign in tokens.iter().filter_map(|token| blank_sign(token)) {
            uses[sign as usize] += 1;
        }
        let zeros = tokens.iter().filter(|&&token| token == "0").count();
        let empties = tokens.iter().filter(|token| token.is_empty()).count();
        uses[usize::from(b'.')] += empties + if size == Size::Sixteen { 0 } else { zeros };
        let blank = "n?x*-_.".chars().max_by_key(|&sign| uses[sign as usize]).unwrap_or('.');
        // No digit occurs more often than a grid has rows.
        let zero_is_blank = size != Size::Sixteen || zeros > size.side().max(uses[blank as usize]);
        let symbols = match size {
            Size::Sixteen => sixteen_symbols(tokens, zero_is_blank),
            _ => Symbols::usual(size),
        };
        let zero_is_blank = zero_is_blank || symbols.uses_numerals() || uses[blank as usize] == 0;
        Self { size, symbols, blank, zero_is_blank, has_marks: false }
    }

    /// Accepts notes and entries, if the tokens are a pencil-mark grid.
    fn allow_marks(&mut self, tokens: &[&str]) {
        let noted = tokens.iter().filter(|token| self.notes(token).is_some()).count();
        let has_entries = tokens.iter().any(|token| self.entry(token).is_some());
        self.has_marks = noted >= MIN_NOTED_CELLS || has_entries;
    }

    pub fn read(&self, tokens: &[&str]) -> Result<Draft, BadCell> {
        let size = self.size;
        let mut draft = Draft::new(size, vec![None; tokens.len()]);
        draft.symbols = self.symbols;
        for (index, token) in tokens.iter().enumerate() {
            if let Some(digit) = self.digit(token) {
                draft.givens[index] = Some(digit);
            } else if self.has_marks
                && let Some(digit) = self.entry(token)
            {
                draft.entries.resize(tokens.len(), None);
                draft.entries[index] = Some(digit);
            } else if self.has_marks
                && let Some(digits) = self.notes(token)
            {
                draft.notes.push((Cell::from_index(index), digits));
            } else if !self.is_blank(token) {
                let cell = size.coord(Cell::from_index(index));
                let message = format!("{cell} is {}; expected {}", quote(token), self.describe());
                return Err(BadCell { index, message });
            }
        }
        Ok(draft)
    }

    /// SudoCue puts `u` before the player's own digit.
    fn entry(&self, token: &str) -> Option<Digit> {
        self.digit(token.strip_prefix('u')?)
    }

    fn digit(&self, token: &str) -> Option<Digit> {
        match *token.as_bytes() {
            _ if self.symbols.uses_numerals() && is_number(token) => {
                self.size.digit(token.parse().ok()?).ok()
            }
            [sign] if !self.symbols.uses_numerals() => {
                self.symbols.digit(sign.to_ascii_uppercase().into())
            }
            _ => None,
        }
    }

    fn is_blank(&self, token: &str) -> bool {
        match token {
            "" | "." => true,
            "0" | "00" => self.zero_is_blank,
            _ => blank_sign(token) == Some(self.blank),
        }
    }

    fn notes(&self, token: &str) -> Option<DigitSet> {
        if token.len() < 2 || self.symbols.uses_numerals() {
            return None;
        }
        let has_flags = self.size == Size::Nine && !is_number(token) && token != "-1";
        let unflagged = if has_flags { flagged_marks(token) } else { None };
        let token = unflagged.as_deref().unwrap_or(token);
        let digits = token.chars().map(|sign| self.symbols.digit(sign.to_ascii_uppercase()));
        digits.collect::<Option<DigitSet>>().filter(|digits| digits.len() == token.len())
    }

    fn describe(&self) -> String {
        let label = |index| self.symbols.label(Digit::from_index(index));
        let (first, last) = (label(0), label(self.size.side() - 1));
        let blank = if self.blank == NULL { '.' } else { self.blank };
        format!("a digit from {first} to {last}, or \"{blank}\" for a blank")
    }
}

/// Tells the numbers 1 to 16, `A-P`, `1-9A-G` and `0-F` apart by what most cells hold.
fn sixteen_symbols(tokens: &[&str], zero_is_blank: bool) -> Symbols {
    let size = Size::Sixteen;
    let count = |low: u8, high: u8| {
        let signs = tokens.iter().filter(|token| !is_null(token)).flat_map(|token| token.bytes());
        signs.filter(|sign| (low..=high).contains(&sign.to_ascii_uppercase())).count()
    };
    let numbers = tokens.iter().filter(|token| token.len() == 2 && is_number(token)).count();
    let zeros = count(b'0', b'0');
    let digits = count(b'1', b'9');
    let letters = count(b'A', b'P');
    if numbers > letters {
        Symbols::counting(size).in_numerals()
    } else if count(b'H', b'P') > digits || (digits == 0 && letters > 0) {
        Symbols::new(size, "ABCDEFGHIJKLMNOP").expect("sixteen different letters")
    } else if zero_is_blank || count(b'G', b'G') > zeros {
        Symbols::counting(size)
    } else {
        Symbols::usual(size)
    }
}
