//! A user's text as a title, or quoted in a message.

use serde_json::Value;

use super::limits::TITLE_CHARS;
use crate::error::excerpt;
use crate::model::is_unsafe_to_show;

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

/// A value as one line of JSON, with the characters that a terminal would obey escaped.
pub fn json(value: &Value) -> String {
    let escaped = |sign: char| match sign {
        _ if is_unsafe_to_show(sign) => format!("\\u{:04x}", u32::from(sign)),
        _ => sign.into(),
    };
    value.to_string().chars().map(escaped).collect()
}
