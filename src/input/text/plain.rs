//! A line made plain for reading: without colour codes, and with ASCII for its look-alikes.

use std::borrow::Cow;

use crate::model::Size;

/// Stands for a byte that was not UTF-8, until it is known what the byte was. Any that was typed
/// is dropped.
const LOST: char = '\x1a';

/// A line with look-alike characters replaced by ASCII, which remembers how it was typed.
#[derive(Clone, Debug)]
pub struct Plain {
    pub text: String,
    /// Only where it differs.
    typed: Option<String>,
}

impl Plain {
    pub fn new(typed: &str) -> Self {
        let typed = without_colours(typed);
        if typed.bytes().all(|byte| matches!(byte, b'\t' | b' '..=b'~')) {
            return Self { text: typed.into_owned(), typed: None };
        }
        let text = with_lost_signs(typed.chars().flat_map(fold).collect());
        Self { text, typed: Some(typed.into_owned()) }
    }

    pub fn typed(&self) -> &str {
        self.typed.as_deref().unwrap_or(&self.text)
    }

    /// The column where `part`, a slice of the text, was typed.
    pub fn column(&self, part: &str) -> usize {
        self.around(part).0.chars().count() + 1
    }

    /// What was typed before and after `part`, a slice of the text.
    pub fn around(&self, part: &str) -> (&str, &str) {
        let start = offset(&self.text, part);
        let end = start + part.len();
        let Some(typed) = &self.typed else { return (&self.text[..start], &self.text[end..]) };
        let typed_offset = |wanted| {
            let mut folded = 0;
            let reached = typed.char_indices().find(|&(_, sign)| {
                folded += fold(sign).map(char::len_utf8).sum::<usize>();
                folded > wanted
            });
            reached.map_or(typed.len(), |(index, _)| index)
        };
        (&typed[..typed_offset(start)], &typed[typed_offset(end)..])
    }
}

/// What a character is read as: itself, its ASCII look-alike, or nothing.
fn fold(sign: char) -> impl Iterator<Item = char> {
    let (plain, count) = match sign {
        '\t' => (sign, 1),
        '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => (sign, 0),
        // Marks for the direction of writing.
        '\u{61c}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => (sign, 0),
        // What makes a digit an emoji.
        '\u{fe0f}' | '\u{20e3}' => (sign, 0),
        '⬜' | '⬛' | '◻' | '▫' | '▢' | '■' => ('.', 1),
        '٠'..='٩' | '۰'..='۹' => (char::from(b'0' + (u32::from(sign) % 16) as u8), 1),
        '…' => ('.', 3),
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '☐' | '○' | '◦' => ('.', 1),
        '‐'..='―' | '−' => ('-', 1),
        '×' => ('x', 1),
        '‘' | '’' => ('\'', 1),
        '“' | '”' => ('"', 1),
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => {
            ('|', 1)
        }
        '─'..='╿' => ('+', 1),
        '！'..='～' => (char::from((u32::from(sign) - 0xfee0) as u8), 1),
        char::REPLACEMENT_CHARACTER => (LOST, 1),
        _ if sign.is_whitespace() => (' ', 1),
        _ => (sign, 1),
    };
    std::iter::repeat_n(plain, count)
}

/// Latin-1 has two signs that matter to a grid: `·` for a blank, and the no-break space. A byte
/// that was not UTF-8 is a blank if that gives the line or its word just the cells of a row or a
/// grid.
fn with_lost_signs(text: String) -> String {
    if !text.contains(LOST) {
        return text;
    }
    let is_cell = |sign: char| sign.is_ascii_alphanumeric() || sign == LOST;
    let is_whole = |part: &str| {
        let cells = part.matches(is_cell).count();
        let is_labelled_row = cells == Size::Nine.side() + 1;
        let is_count = Size::from_side(cells).or(Size::from_cell_count(cells)).is_some();
        !part.contains('.') && (is_count || is_labelled_row)
    };
    let mut words = text.split([' ', '\t', ',', ';']);
    let is_prose = text.matches(LOST).count() == 1 && text.contains(char::is_lowercase);
    let are_blanks =
        !is_prose && (is_whole(&text) || words.any(|word| word.len() > 8 && is_whole(word)));
    text.replace(LOST, if are_blanks { "." } else { " " })
}

/// Drops the colour codes that come with text saved from a terminal.
fn without_colours(text: &str) -> Cow<'_, str> {
    if !text.contains("\x1b[") {
        return text.into();
    }
    let shown = anstream::adapter::strip_bytes(text.as_bytes()).into_vec();
    String::from_utf8_lossy(&shown).into_owned().into()
}

/// Where `part`, a slice of `whole`, starts in it.
pub fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// Each character as a slice, so that its place can be found again.
pub fn signs(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// Whether the text has one of these ASCII signs. Most lines have none, and this finds that fast.
pub fn has_any<const N: usize>(text: &str, signs: &[u8; N]) -> bool {
    signs.iter().any(|&sign| memchr::memchr(sign, text.as_bytes()).is_some())
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the text starts with a spreadsheet's error value, which looks like a comment.
pub fn is_failed_formula(text: &str) -> bool {
    let errors = ["#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!", "#DIV/0!"];
    errors.iter().any(|error| text.starts_with(error))
}
