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

/// For an element or a quoted attribute, in HTML or SVG.
pub(super) fn xml(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.iter().fold(plain(text), |text, (sign, entity)| text.replace(*sign, entity))
}

/// For any place in CommonMark, or in GitHub's form of it, outside a code block.
pub(super) fn markdown(text: &str) -> String {
    let text = plain(text);
    let text = text.trim();
    let after_number = text.find(|sign: char| !sign.is_ascii_digit());
    let mut escaped = String::new();
    for (at, sign) in text.char_indices() {
        let is_markup = match sign {
            '-' | '+' | '=' => at == 0,
            '.' | ')' => Some(at) == after_number || text[..at].ends_with("www"),
            ':' => text[at..].starts_with("://"),
            _ => r"\`*_[]<>&#|~$".contains(sign),
        };
        escaped.extend(is_markup.then_some('\\').into_iter().chain([sign]));
    }
    escaped
}
