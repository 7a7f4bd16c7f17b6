//! A one-line puzzle that mail or a forum has wrapped over several lines.

use std::io::Read;

use crate::Error;
use crate::input::cells::alphabet::{is_digit_or_blank, is_letter_digit};
use crate::input::cells::guess::is_proper;
use crate::input::cells::row::MAX_ROW_CELLS;
use crate::input::cells::words::{is_grid, words};
use crate::input::formats;
use crate::input::text::lines::{Line, Lines};
use crate::input::text::plain::{Plain, is_number};
use crate::model::Draft;

/// A line that lacks fewer cells than this has more likely lost them, and is answered at once.
const MIN_WRAPPED_CELLS: usize = 3;
const MAX_LINE_BYTES: usize = 400;
/// How far to look for a longer line, which would show that lines are not wrapped here.
const WITNESS_LINES: usize = 3;

/// What the input so far says about wrapping.
#[derive(Default)]
pub struct Wrapping {
    /// Whether a line was read by itself. Short lines of a new width are then damaged ones.
    pub is_ruled_out: bool,
    /// The cells on the first line of the last puzzle that was joined.
    width: Option<usize>,
    /// The first and last of the latest short lines, and their cells.
    unjoined: (usize, usize, usize),
}

impl Wrapping {
    /// Reads the puzzle that starts on `first`, a line too short for one, if joining is safe.
    pub fn join<R: Read>(
        &mut self,
        first: &Plain,
        lines: &mut Lines<R>,
    ) -> Option<Result<Draft, Error>> {
        let head = Piece::ending(first)?;
        let wanted = if head.has_letters() || head.cells.len() > 99 { 256 } else { 81 };
        let width = head.cells.len();
        if width <= MAX_ROW_CELLS || width + MIN_WRAPPED_CELLS > wanted {
            return None;
        }
        let is_usual = self.width.is_some_and(|usual| usual.abs_diff(width) <= 1);
        if self.is_ruled_out && !is_usual {
            return None;
        }
        let room = width + head.before.len();
        let mut cells = head.cells.clone();
        let mut after = String::new();
        let mut count = 0;
        while cells.len() + MIN_WRAPPED_CELLS <= wanted || cells.len() == width * (count + 1) {
            let next = lines.peek(count).and_then(|line| head.continued_in(line, wanted))?;
            let is_last = cells.len() + next.cells.len() + MIN_WRAPPED_CELLS > wanted;
            let is_full = next.cells.len() >= width && next.after.is_empty();
            if next.cells.len() > room || !(is_last || is_full) {
                return None;
            }
            cells += &next.cells;
            after = next.after;
            count += 1;
            if cells.len() >= wanted {
                break;
            }
        }
        let is_longer = |line: &Line| line.text.len() > MAX_LINE_BYTES || most_cells(line) > room;
        if (count..count + WITNESS_LINES).any(|index| lines.peek(index).is_some_and(is_longer)) {
            return None;
        }
        let draft = formats::read_field(&format!("{}{cells}{after}", head.before));
        // Among wrapped puzzles, a damaged one is still one puzzle.
        if !draft.as_ref().map_or(is_usual, is_proper) {
            return None;
        }
        self.width.get_or_insert(width);
        lines.skip(count);
        Some(draft)
    }

    /// Notes a line that is too short for a puzzle.
    pub fn note_short(&mut self, number: usize, line: &Plain) {
        let cells = Piece::ending(line).map_or(0, |piece| piece.cells.len());
        self.unjoined = match self.unjoined {
            (first, last, sum) if last + 1 == number && sum > 0 && sum + cells <= 81 => {
                (first, number, sum + cells)
            }
            _ => (number, number, if cells > MAX_ROW_CELLS { cells } else { 0 }),
        };
    }

    /// The fault of a line that would complete the short lines above it.
    pub fn fault_of_rest(&mut self, line: &Line, in_list: bool) -> Option<Error> {
        let (first, last, sum) = self.unjoined;
        if sum == 0 || last + 1 != line.number {
            return None;
        }
        let plain = Plain::new(&line.text);
        let rest = Piece::ending(&plain).filter(|rest| words(&rest.before).is_empty())?.cells;
        let is_heading = !in_list && rest.len() <= 3 && is_number(&rest);
        let is_whole = formats::read_field(&rest).is_ok();
        (sum + rest.len() == 81 && !is_heading && !is_whole).then(|| {
            Error::unreadable(format!(
                "lines {first} to {} have 81 cells only together; \
                 if they are one puzzle that was wrapped, put it on one line",
                line.number
            ))
        })
    }
}

/// The cells at one end of a line, and the text around them.
struct Piece {
    before: String,
    cells: String,
    after: String,
    is_one_word: bool,
}

impl Piece {
    fn ending(line: &Plain) -> Option<Self> {
        if line.text.len() > MAX_LINE_BYTES {
            return None;
        }
        let words = words(&line.text);
        let count = match words.last()? {
            last if last.len() > MAX_ROW_CELLS => usize::from(are_cells(last, true)),
            _ => words.iter().rev().take_while(|word| are_cells(word, false)).count(),
        };
        Self::of(line, &words[words.len() - count..])
    }

    /// The cells that start `line`, if they are written like these.
    fn continued_in(&self, line: &Line, wanted: usize) -> Option<Self> {
        let line = (line.text.len() <= MAX_LINE_BYTES).then(|| Plain::new(&line.text))?;
        let words = words(&line.text);
        let most = if self.is_one_word { 1 } else { words.len() };
        let count = words.iter().take(most).take_while(|w| are_cells(w, wanted > 81)).count();
        Self::of(&line, &words[..count]).filter(|piece| !piece.before.contains(['#', '/']))
    }

    fn of(line: &Plain, words: &[&str]) -> Option<Self> {
        let (before, after) = (line.around(words.first()?).0, line.around(words.last()?).1);
        Some(Self {
            before: before.trim_start_matches([' ', '\t', '>']).into(),
            cells: words.concat(),
            // Mail marks a soft break with `=`.
            after: after.trim_end_matches([' ', '=', ',']).into(),
            is_one_word: words.len() == 1,
        })
    }

    fn has_letters(&self) -> bool {
        self.cells.contains(is_letter_digit)
    }
}

fn are_cells(word: &str, may_have_letters: bool) -> bool {
    word.chars().all(|sign| is_digit_or_blank(sign) || (may_have_letters && is_letter_digit(sign)))
}

/// The cells of the longest grid on the line, in one word or in many.
fn most_cells(line: &Line) -> usize {
    let line = Plain::new(&line.text);
    let word = words(&line.text).into_iter().filter(|word| is_grid(word)).map(str::len).max();
    word.or_else(|| Some(Piece::ending(&line)?.cells.len())).unwrap_or(0)
}
