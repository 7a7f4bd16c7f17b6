//! Keeps a user's text as text, wherever it is shown.

use crate::model::is_unsafe_to_show;

/// One line, without the characters that command a terminal or reorder what is around them.
pub(super) fn plain(text: &str) -> String {
    text.chars()
        .map(|character| if character.is_whitespace() { ' ' } else { character })
        // XML bans the last two as well.
        .filter(|&character| {
            !is_unsafe_to_show(character) && !matches!(character, '\u{fffe}' | '\u{ffff}')
        })
        .collect()
}

/// For an element or a quoted attribute, in HTML or SVG.
pub(super) fn xml(text: &str) -> String {
    let mut escaped = String::new();
    for character in plain(text).chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            '\'' => escaped.push_str("&#39;"),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// For any place in CommonMark, or in GitHub's form of it, outside a code block.
pub(super) fn markdown(text: &str) -> String {
    let text = plain(text);
    let text = text.trim();
    let first_non_digit = text.find(|character: char| !character.is_ascii_digit());
    let mut escaped = String::new();
    for (offset, character) in text.char_indices() {
        let is_markup = match character {
            // At the start of a line, these begin a list or underline a heading.
            '-' | '+' | '=' => offset == 0,
            // "1." and "1)" begin a numbered list, and GitHub makes a link of "www.".
            '.' | ')' => Some(offset) == first_non_digit || text[..offset].ends_with("www"),
            // GitHub makes a link of "https://" too.
            ':' => text[offset..].starts_with("://"),
            _ => r"\`*_[]<>&#|~$".contains(character),
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}
