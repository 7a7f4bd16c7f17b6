//! A user's text: made plain for reading, and made safe for quoting.

use std::borrow::Cow;

use super::limits::TITLE_CHARS;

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
        Self { text: typed.chars().flat_map(fold).collect(), typed: Some(typed.into_owned()) }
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

fn fold(sign: char) -> impl Iterator<Item = char> {
    let (plain, count) = match sign {
        '\t' => (sign, 1),
        '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => (sign, 0),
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
        _ if sign.is_whitespace() => (' ', 1),
        _ => (sign, 1),
    };
    std::iter::repeat_n(plain, count)
}

/// Drops the colour codes that come with text saved from a terminal.
fn without_colours(text: &str) -> Cow<'_, str> {
    let Some((start, coloured)) = text.split_once("\x1b[") else { return text.into() };
    let pieces = coloured.split("\x1b[").map(|piece| {
        let after_code =
            piece.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == ';');
        after_code.strip_prefix('m').unwrap_or(piece)
    });
    std::iter::once(start).chain(pieces).collect::<String>().into()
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

pub fn title(text: &str) -> Option<String> {
    let text = text.trim();
    let end = text.char_indices().nth(TITLE_CHARS).map_or(text.len(), |(index, _)| index);
    (end > 0).then(|| text[..end].trim_end().to_owned())
}

/// A comment or heading as a title, without the marks that set it apart.
pub fn comment(text: &str) -> Option<String> {
    let is_mark = |sign: char| sign.is_whitespace() || "#,;:|=`\"".contains(sign);
    title(text.trim_matches(is_mark).trim_start_matches("//"))
}

/// The start of a user's text, in quotes, for a message.
pub fn quote(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 24))
}

/// At most `most` characters, with those that a terminal would obey escaped.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut shown = String::new();
    for (index, sign) in text.chars().enumerate() {
        match sign {
            _ if index == most => return shown + "…",
            ' '..='~' => shown.push(sign),
            _ => shown.extend(sign.escape_debug()),
        }
    }
    shown
}

/// "1 cell", "8 cells".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
