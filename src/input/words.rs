//! The words of a line: which of them is a grid, and where it ends.

use super::cells::{is_blank, is_letter_digit};
use crate::model::Size;

/// Whether some word of the line is a grid, whole or damaged.
pub fn holds_grid(line: &str) -> bool {
    words(line).into_iter().any(is_grid)
}

pub fn words(line: &str) -> Vec<&str> {
    let is_gap = |sign| {
        matches!(
            sign,
            ' ' | '\t' | ',' | ';' | ':' | '|' | '/' | '=' | '&' | '#' | '"' | '\'' | '`'
        ) || matches!(sign, '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>' | '!')
    };
    let words = line.split("\\n").flat_map(|row| row.split(is_gap)).flat_map(|word| {
        let is_joined = is_joined_by_plus(word);
        word.split(move |sign| is_joined && sign == '+')
    });
    words.filter(|word| !word.is_empty()).collect()
}

/// Whether `+` parts the word into equal groups. Elsewhere it is a slip, or marks a digit.
fn is_joined_by_plus(word: &str) -> bool {
    let Some(length) = word.find('+') else { return false };
    word.matches('+').count() > 1 && word.split('+').all(|group| group.len() == length)
}

/// Whether a word is meant as a grid, rather than as a rule across the page, a checksum or prose.
pub fn is_grid(word: &str) -> bool {
    let length = word.len();
    if length < 14 || (word.contains('+') && word.parse::<f64>().is_ok()) {
        return false;
    }
    let count = |test: &dyn Fn(char) -> bool| word.chars().filter(|&sign| test(sign)).count();
    let digits = count(&|sign| sign.is_ascii_digit());
    let letters = count(&|sign| is_letter_digit(sign));
    let (dots, blanks) = (count(&|sign| sign == '.'), count(&is_blank));
    let is_checksum = letters >= 4 && dots == 0 && matches!(length, 32 | 36 | 40 | 64 | 128);
    let is_empty_grid = dots == length && size_fits(word);
    let is_rule = !is_empty_grid && !word.contains(char::is_alphanumeric);
    let is_sixteen = 4 * blanks > length && length > 40 || length > 200;
    let cells = digits + blanks + if is_sixteen { letters } else { 0 };
    let is_leader = letters > digits && !is_sixteen;
    let is_mostly_cells = !is_checksum && !is_leader && 4 * cells >= 3 * word.chars().count();
    !is_rule && (is_mostly_cells || (length == 81 && word.is_ascii() && !word.contains('-')))
}

pub fn size_fits(word: &str) -> bool {
    Size::from_cell_count(word.len()).is_some()
}

/// Drops the emphasis around a whole grid and the punctuation after it, unless the grid itself
/// writes blanks with those signs.
pub fn without_punctuation(word: &str) -> &str {
    let without = |word, marks: &[char]| -> Option<&str> {
        let rest = str::trim_end_matches(word, marks);
        (!rest.contains(marks)).then_some(rest)
    };
    let plain = ['*', '_', '~'].into_iter().find_map(|mark| {
        let inner = word.strip_prefix(mark)?.trim_end_matches(['.', '?']).strip_suffix(mark)?;
        without(inner.trim_start_matches(mark), &[mark])
    });
    let endings = [&['?'][..], &['.', '?']].into_iter().filter_map(|marks| without(word, marks));
    let mut shorter = plain.into_iter().chain(endings).filter(|_| !size_fits(word));
    shorter.find(|rest| size_fits(rest) && word.len() - rest.len() <= 5).unwrap_or(word)
}

/// Whether the text is the start of a sentence, rather than a label.
pub fn is_sentence(text: &str) -> bool {
    let is_word = |word: &&str| word.chars().all(|sign| sign.is_alphabetic() || sign == '\'');
    text.split([' ', ',', ':']).filter(|word| !word.is_empty()).filter(is_word).count() >= 3
}
