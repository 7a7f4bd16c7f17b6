//! A literal in a program's text: `board = [[…]]` on one line, or `const puzzle = {…}`.

use std::io::Read;

use super::json::document;
use super::json_extent::Nesting;
use crate::input::cells::words::holds_grid;
use crate::input::record::Document;
use crate::input::text::limits::{JSON_DEPTH, LITERAL_LINES, TEXT_LINE_BYTES};
use crate::input::text::lines::{Line, Lines};
use crate::input::text::object::PUZZLE_NAMES;
use crate::input::text::plain::has_any;

/// Reads the literal that follows a name on this line, if it is meant as puzzles.
///
/// An array over several lines is left to be read a row a line.
pub fn gather<R: Read>(first: &Line, lines: &mut Lines<R>) -> Option<Document> {
    let start = start_of_literal(&first.text)?;
    // Spaces keep the columns true.
    let mut text = " ".repeat(first.text[..start].chars().count()) + &first.text[start..];
    let may_go_on = text.trim_start().starts_with('{');
    let mut nesting = Nesting::default();
    let mut used = 0;
    let mut end = nesting.scan(&text);
    while end.is_none() && may_go_on && used < LITERAL_LINES {
        let next = &lines.peek(used).filter(|next| next.number > first.number + used)?.text;
        // Another assignment is no part of a literal.
        if text.len() + next.len() > TEXT_LINE_BYTES || start_of_literal(next).is_some() {
            return None;
        }
        end = nesting.scan(next).map(|end| text.len() + 1 + end);
        text.extend(["\n", next]);
        used += 1;
    }
    text.truncate(end?);
    let has_strings = text.contains(['"', '\'']) && holds_grid(&text);
    let is_meant = if text.contains(':') {
        names_puzzle(&text)
    } else {
        used == 0 && (text.matches(',').count() >= 15 || has_strings) && !text.contains(';')
    };
    if !is_meant || nesting.deepest > JSON_DEPTH {
        return None;
    }
    let values = document(text, first.number, None).ok()?;
    lines.skip(used);
    Some(values)
}

/// Whether the text has a key, in quotes or bare, that puzzles stand under.
fn names_puzzle(text: &str) -> bool {
    text.split(':').rev().skip(1).any(|before| {
        let before = before.trim_end_matches([' ', '"', '\'']);
        let key = before.rsplit(|sign: char| !sign.is_alphanumeric()).next().unwrap_or(before);
        PUZZLE_NAMES.iter().any(|name| name.eq_ignore_ascii_case(key))
    })
}

/// Where the value starts in `name = new int[][] {`, `name = np.array([` or `solve([`.
fn start_of_literal(line: &str) -> Option<usize> {
    if !has_any(line, b"[{") {
        return None;
    }
    let call = || line.find("([").or_else(|| line.find("({"));
    let from = line.find('=').or_else(call).filter(|&at| !line[..at].contains(['"', '\'', '#']))?;
    let mut openings =
        line[from..].match_indices(['[', '{']).take(4).map(|(start, _)| from + start);
    let is_type = |&start: &usize| {
        let length = |sign: char| sign.is_ascii_digit() || sign == ',';
        let inner = line[start..].strip_prefix('[').unwrap_or_default();
        inner.chars().take(3).find(|&sign| !length(sign)) == Some(']')
    };
    openings.find(|start| !is_type(start)).filter(|&start| !line[from..start].contains(['"', '\'']))
}
