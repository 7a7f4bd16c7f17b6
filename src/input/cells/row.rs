//! Tells a grid's row from the borders and prose around it.

use super::alphabet::{
    flagged_marks, is_blank, is_digit_or_blank, is_letter_digit, is_mini, is_null,
};
use super::split::{are_labels, tokens};
use crate::input::text::plain::{Plain, is_number, signs};
use crate::model::Size;

/// A 16×16's row with labels at both ends, or with a few cells too many.
pub const MAX_ROW_CELLS: usize = 20;
/// With room for pencil marks, padding and a comment.
pub const MAX_ROW_BYTES: usize = 4096;
/// A row of this many cells belongs to a 16×16, or is a whole 4×4.
const MIN_WIDE_CELLS: usize = 14;

/// What a row may be instead of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Cells,
    /// Only this sign for a blank, or empty cells: perhaps a border or a spacer.
    Filler(Option<char>),
    /// This many cells that count up: perhaps the labels of the columns.
    Labels(usize),
}

/// The lines between two rows.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    /// Whether there is no row before it at all.
    pub starts_run: bool,
    pub has_prose: bool,
    pub blank_lines: usize,
    pub borders: usize,
    /// Whether it ends with Simple Sudoku's border, `*---*`.
    pub is_starred: bool,
    /// Whether it ends with a row of empty cells, which was taken for a header or a spacer.
    pub has_empty_row: bool,
    /// Whether a border carries the sums of cages.
    pub has_cage_sums: bool,
}

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub plain: Plain,
    pub kind: Kind,
    /// The number of cells, labels included.
    pub width: usize,
    pub has_empty_cells: bool,
    /// Whether a cell holds something that a 4×4 cannot.
    pub exceeds_mini: bool,
    /// What stands between this row and the last.
    pub above: Gap,
    pub heading: Option<String>,
}

impl Row {
    pub fn parse(line: usize, plain: &Plain) -> Option<Self> {
        if plain.text.len() > MAX_ROW_BYTES {
            return None;
        }
        let tokens = tokens(&plain.text);
        let start = plain.text.trim_start();
        if tokens.len() > MAX_ROW_CELLS || starts_with_date(start) || starts_with_cell_name(start) {
            return None;
        }
        let cells = cells(&tokens);
        if is_caption(&tokens, cells.len()) {
            return None;
        }
        let kind = match label_count(&cells) {
            Some(count) => Kind::Labels(count),
            None if are_cells(&cells) => filler(&cells).unwrap_or(Kind::Cells),
            None => return None,
        };
        Some(Self {
            line,
            plain: plain.clone(),
            kind,
            width: cells.len(),
            has_empty_cells: cells.contains(&""),
            exceeds_mini: without_id(&tokens)
                .iter()
                .any(|cell| cell.len() > 1 || !cell.chars().all(is_mini)),
            above: Gap::default(),
            heading: None,
        })
    }

    /// The size of grid that a row this wide belongs to, labels and damage allowed for.
    pub fn size(&self) -> Size {
        match self.width {
            ..=5 => Size::Four,
            6 | 7 => Size::Six,
            8..MIN_WIDE_CELLS => Size::Nine,
            _ => Size::Sixteen,
        }
    }

    /// Whether the row has a grid's width and dots for its blanks, so that no rare layout fits it.
    pub fn is_ordinary(&self) -> bool {
        let has_dots = || cells(&tokens(&self.plain.text)).contains(&".");
        matches!(self.width, 4 | 6 | 9) && !self.has_empty_cells && has_dots()
    }

    pub fn may_be_mini(&self) -> bool {
        self.width == 16 && self.kind == Kind::Cells && !self.exceeds_mini
    }

    /// Whether the line is a whole 4×4, since as a row of a 16×16 it would repeat a digit.
    pub fn is_surely_mini(&self) -> bool {
        let counts = || {
            let cells = tokens(&self.plain.text).concat();
            ['1', '2', '3', '4'].map(|digit| cells.matches(digit).count())
        };
        // A proper 4×4 has at least four givens. Fewer are more likely a slip in a 16×16.
        let repeats = |counts: [usize; 4]| counts.iter().sum::<usize>() >= 4 && counts != [1; 4];
        self.may_be_mini() && repeats(counts())
    }

    pub fn has_a_cell_a_field(&self) -> bool {
        tokens(&self.plain.text).len() == self.width
    }

    /// Whether the row has empty cells besides a margin.
    pub fn has_empty_blanks(&self) -> bool {
        let filled = || tokens(&self.plain.text).iter().filter(|token| !token.is_empty()).count();
        self.has_empty_cells && filled() < self.size().side()
    }
}

/// Whether the line is blank, or drawn rather than written.
pub fn is_border(line: &str) -> bool {
    if line.contains(|sign: char| sign.is_alphanumeric()) {
        return false;
    }
    let tokens = tokens(line);
    let drawn = tokens.concat();
    match drawn.chars().next() {
        None => tokens.len() < 4 || tokens.len() > MAX_ROW_CELLS,
        Some(first) if !is_blank(first) || drawn.contains(|sign| sign != first) => {
            2 * drawn.matches('.').count() <= drawn.len()
        }
        Some('.') => drawn.len() > MAX_ROW_CELLS && Size::from_cell_count(drawn.len()).is_none(),
        // Dashes may be blanks, but only one to a cell.
        Some(_) => {
            let is_row = Size::from_side(drawn.len()).is_some() && !line.contains(':');
            !is_row || cells(&tokens).len() != drawn.len()
        }
    }
}

/// A few tokens are groups of cells, such as `53. .7. ...`; many are a cell each.
pub fn cells<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let is_mini_marks =
        |token: &&str| token.len() < 5 && token.bytes().all(|b| matches!(b, b'1'..=b'4'));
    let has_mini_marks = tokens.len() == 4
        && tokens.iter().all(|token| is_mini_marks(token) && token.as_bytes().is_sorted())
        && tokens.iter().any(|token| token.len() < 4);
    let is_group = |token: &&str| token.len() > 2 && token.contains("..");
    if tokens.iter().any(|token| token.is_empty() || is_null(token))
        || has_mini_marks
        || (tokens.len() > 5 && !tokens.iter().any(is_group))
    {
        tokens.to_vec()
    } else {
        tokens.iter().flat_map(|token| signs(token)).collect()
    }
}

/// The cells, without any number that stands beside sixteen of them in one word.
pub fn without_id<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let word = tokens.iter().find(|token| token.len() == 16 && tokens.len() <= 3);
    word.map_or_else(|| cells(tokens), |word| signs(word).collect())
}

/// Whether these are a row's cells, perhaps with a slip, rather than words.
fn are_cells(cells: &[&str]) -> bool {
    let width = cells.len();
    if are_pencil_marks(cells) {
        return true;
    }
    let is_plain = |cell: &str| {
        let bare = cell.strip_prefix(['u', '#']).filter(|rest| !rest.is_empty()).unwrap_or(cell);
        bare.chars().all(is_digit_or_blank) || is_null(cell)
    };
    let is_lettered = |cell: &str| cell.chars().all(|s| is_digit_or_blank(s) || is_letter_digit(s));
    // A puzzle in groups is too long for a row, and pencil marks never hold a blank.
    let is_group = |cell: &&&str| cell.len() > 3 && cell.contains(['.', '0', '-', '_', 'x']);
    let is_solved_grid =
        cells.iter().all(|cell| cell.len() == width && !cell.as_bytes().is_sorted());
    let is_hex_marks = width >= MIN_WIDE_CELLS && cells.iter().all(|c| c.as_bytes().is_sorted());
    let has_groups = cells.iter().filter(is_group).count() > 1 && !is_hex_marks;
    if !(4..=MAX_ROW_CELLS).contains(&width) || has_groups || is_solved_grid {
        return false;
    }
    let label_again = usize::from(cells[0] == cells[width - 1] && width > 9);
    let strays = cells[label_again..].iter().filter(|cell| !is_plain(cell)).count();
    if width < MIN_WIDE_CELLS {
        if has_unknown_blank(cells) {
            return true;
        }
        // Labels at both ends, or a label and a slip; but not the start of `No. 12345`.
        let is_word = cells.windows(2).any(|pair| !is_plain(pair[0]) && !is_plain(pair[1]));
        let has_word = cells.iter().any(|cell| !is_plain(cell) && cell.len() > 3);
        return strays <= 1 + usize::from(width > 6 && !is_word) && (!has_word || width > 6);
    }
    let foreign = cells.iter().filter(|cell| !is_plain(cell) && !is_lettered(cell)).count();
    let blanks = cells.iter().filter(|cell| cell.chars().all(|s| is_blank(s) || s == '0')).count();
    let repeats = |(index, cell): (usize, &&str)| !is_plain(cell) && cells[..index].contains(cell);
    let is_full = cells.iter().enumerate().filter(|&cell| repeats(cell)).count() <= 1;
    let is_cased =
        |test: fn(char) -> bool| cells.iter().any(|cell| !is_plain(cell) && cell.contains(test));
    let is_prose = is_cased(char::is_uppercase) && is_cased(char::is_lowercase);
    (4 * blanks >= width && foreign <= 2 && (is_full || !is_prose))
        || (foreign == 0 && (is_full || is_hex_marks) && !is_prose)
}

/// Whether nine cells each list rising digits. Nine groups of one length are a whole puzzle.
fn are_pencil_marks(cells: &[&str]) -> bool {
    cells.len() == 9
        && cells.iter().any(|cell| cell.len() != cells[0].len())
        && cells.iter().all(|cell| flagged_marks(cell).is_some())
}

/// Whether nine cells are digits and one other sign, which the fault will then name.
fn has_unknown_blank(cells: &[&str]) -> bool {
    let others: Vec<_> = cells.iter().filter(|cell| !is_number(cell)).collect();
    let is_one_sign = others.iter().all(|cell| cell.chars().count() == 1 && *cell == others[0]);
    cells.len() == 9 && others.len() < 9 && is_one_sign
}

/// Short text that is mostly digits or empty cells: `v1.2.3`, `(c) 2024`, a spreadsheet's title.
fn is_caption(tokens: &[&str], width: usize) -> bool {
    let mut filled = tokens.iter().filter(|token| !token.is_empty());
    let Some(first) = filled.next() else { return false };
    let is_word = first.chars().filter(|&sign| sign.is_alphabetic() && !is_blank(sign)).count() > 2;
    let is_short = width < 8 && first.starts_with(|sign: char| sign.is_lowercase() && sign != 'x');
    filled.count() < 2 && (is_short || (is_word && tokens.contains(&"")))
}

fn filler(cells: &[&str]) -> Option<Kind> {
    let sign = cells[0].chars().next();
    let is_filler =
        matches!(sign, None | Some('-' | '_' | '*')) && cells.iter().all(|c| *c == cells[0]);
    is_filler.then_some(Kind::Filler(sign))
}

fn label_count(cells: &[&str]) -> Option<usize> {
    let end = cells.iter().rposition(|cell| !cell.is_empty())? + 1;
    // The corner above the row labels may hold anything.
    [&cells[..end], &cells[1..end]]
        .into_iter()
        .find(|labels| Size::from_side(labels.len()).is_some() && are_labels(labels))
        .map(<[_]>::len)
}

/// Whether the line is a solver's note, such as `r2c1 = {1,4,5,9}` or `(5)r1c2 = (7)r1c8`.
fn starts_with_cell_name(line: &str) -> bool {
    let is_name =
        |signs: &[u8]| matches!(signs, [b'r' | b'R', b'1'..=b'9', b'c' | b'C', b'1'..=b'9']);
    line.as_bytes().windows(4).take(6).any(is_name)
}

fn starts_with_date(line: &str) -> bool {
    let word = line.split([' ', ',', ';', '\t', 'T']).next().unwrap_or_default();
    let is_date = |mark| {
        let numbers: Option<Vec<u16>> = word.split(mark).map(|part| part.parse().ok()).collect();
        matches!(
            numbers.as_deref(),
            Some([1900..2100, 1..=12, 1..=31] | [1..=31, 1..=31, 1900..2100])
        )
    };
    is_date('/') || (word.len() == 10 && (is_date('-') || is_date('.')))
}
