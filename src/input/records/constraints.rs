//! Interactive Sudoku Solver's constraints, written one on each line.

use std::io::Read;

use crate::input::formats::iss::is_one_constraint;
use crate::input::text::limits::TEXT_LINE_BYTES;
use crate::input::text::lines::Lines;

/// Joins `first` and the constraints below it into one string, if there are any.
pub fn gather<R: Read>(first: &str, lines: &mut Lines<R>) -> Option<String> {
    if !is_one_constraint(first) {
        return None;
    }
    // A classic puzzle is one list of givens, so a second list starts another puzzle.
    let lists_givens = |line: &str| line.starts_with(".~") && line.matches('~').count() > 1;
    let mut has_givens = lists_givens(first);
    let mut joined = first.to_owned();
    while let Some(next) = lines.peek(0).map(|line| line.text.trim())
        && is_one_constraint(next)
        && !(has_givens && lists_givens(next))
        && joined.len() + next.len() <= TEXT_LINE_BYTES
    {
        has_givens |= lists_givens(next);
        joined.push_str(next);
        lines.skip(1);
    }
    (joined.len() > first.len()).then_some(joined)
}
