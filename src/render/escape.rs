//! Keeps a user's text as text, wherever it is shown.

/// One line, without the characters that command a terminal or reorder what is around them.
pub(super) fn plain(text: &str) -> String {
    let spaced = text.chars().map(|sign| if sign.is_whitespace() { ' ' } else { sign });
    spaced.filter(|&sign| !is_unsafe(sign)).collect()
}

fn is_unsafe(sign: char) -> bool {
    let is_bidi = matches!(
        sign,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    let is_banned_from_xml = matches!(sign, '\u{fffe}' | '\u{ffff}');
    sign.is_control() || is_bidi || is_banned_from_xml
}
