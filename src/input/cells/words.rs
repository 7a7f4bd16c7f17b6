//! The words of a line: which of them is a grid, and where it ends.

use super::alphabet::{is_blank, is_letter_digit};
use crate::input::text::plain::is_failed_formula;
use crate::model::Size;

/// Whether some word of the line is a grid, whole or damaged.
pub fn holds_grid(line: &str) -> bool {
    words(line).into_iter().any(is_grid)
}

/// Whether some word of the line is longer than any row, and is a grid with cells still to fill.
pub fn holds_open_grid(line: &str) -> bool {
    words(line).into_iter().any(|word| word.len() > 30 && is_grid(word) && has_blanks(word))
}

/// Whether the line has so many digits and dots that a puzzle may be in it, in whatever format.
/// Such a line is never passed over as prose.
pub fn could_hold_puzzle(line: &str) -> bool {
    let is_checksum = |word: &&str| {
        matches!(word.len(), 32 | 40 | 64 | 128)
            && word.bytes().all(|sign| sign.is_ascii_hexdigit())
            && word.bytes().filter(u8::is_ascii_alphabetic).count() >= 4
    };
    let signs = words(line).into_iter().filter(|word| !is_checksum(word)).collect::<String>();
    let digits = signs.bytes().filter(u8::is_ascii_digit).count();
    let cells = digits + signs.matches('.').count();
    digits >= 10 && cells >= 60 && 2 * cells >= signs.len()
}

pub fn has_blanks(grid: &str) -> bool {
    // In a 16×16, 0 may be a digit.
    let zero_digits = if grid.len() > 200 { Size::Sixteen.side() } else { 0 };
    grid.contains(is_blank) || grid.matches('0').count() > zero_digits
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
pub fn is_joined_by_plus(word: &str) -> bool {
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
    let dots = count(&|sign| sign == '.');
    let blanks = count(&is_blank);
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
    if size_fits(word) {
        return word;
    }
    let without = |word, marks: &[char]| -> Option<&str> {
        let rest = str::trim_end_matches(word, marks);
        (!rest.contains(marks)).then_some(rest)
    };
    let plain = ['*', '_', '~'].into_iter().find_map(|mark| {
        let inner = word.strip_prefix(mark)?.trim_end_matches(['.', '?']).strip_suffix(mark)?;
        without(inner.trim_start_matches(mark), &[mark])
    });
    let endings = [&['?'][..], &['.', '?']].into_iter().filter_map(|marks| without(word, marks));
    let mut shorter = plain.into_iter().chain(endings);
    shorter.find(|rest| size_fits(rest) && word.len() - rest.len() <= 5).unwrap_or(word)
}

/// Whether the text is the start of a sentence, rather than a label.
pub fn is_sentence(text: &str) -> bool {
    let is_word = |word: &&str| word.chars().all(|sign| sign.is_alphabetic() || sign == '\'');
    text.split([' ', ',', ':']).filter(|word| !word.is_empty()).filter(is_word).count() >= 3
}

/// Whether the line is a comment, rather than a row that starts with a marked cell or a puzzle
/// that starts with its number.
pub fn is_comment(line: &str) -> bool {
    let is_numbered = |rest: &str| {
        let after_number = rest.trim_start_matches(|sign: char| sign.is_ascii_digit());
        let digits = rest.len() - after_number.len();
        (1..=9).contains(&digits) && after_number.starts_with([' ', '\t', ':', ',', ';'])
    };
    line.starts_with("//")
        || line.strip_prefix('#').is_some_and(|rest| !is_numbered(rest) && !is_failed_formula(line))
}

/// Whether the line is, or starts with, what is left of a puzzle.
pub fn is_fragment(line: &str) -> bool {
    let rest = line.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == '.');
    let cells = &line[..line.len() - rest.len()];
    rest.is_empty() || (cells.len() > 4 && cells.contains(".."))
}
