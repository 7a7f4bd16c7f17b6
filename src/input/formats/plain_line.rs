//! The commonest line, read cheaply: 81 digits and dots, then nothing or a short comment.

use crate::Error;
use crate::input::text::plain::Plain;
use crate::input::text::show;
use crate::model::{Digit, Draft, Member, Size};

/// A comment with more digits and dots than this might hold a second puzzle.
const MAX_COMMENT_CELLS: usize = 13;
const MAX_COMMENT_BYTES: usize = 40;

pub fn is_own(line: &str) -> bool {
    let Some((grid, rest)) = line.split_at_checked(81) else { return false };
    let is_cell = |sign: u8| sign.is_ascii_digit() | (sign == b'.');
    let is_comment = || {
        rest.starts_with([' ', '\t'])
            && rest.len() <= MAX_COMMENT_BYTES
            && rest.bytes().filter(|&sign| is_cell(sign)).count() <= MAX_COMMENT_CELLS
    };
    // Unlike `all`, a fold has no branches, so the compiler tests many bytes at once.
    grid.bytes().fold(true, |all, sign| all & is_cell(sign)) && (rest.is_empty() || is_comment())
}

/// Reads a line that [`is_own`] has passed.
pub fn read(line: &str) -> Draft {
    let (grid, rest) = line.split_at(81);
    let digit =
        |sign: u8| (sign > b'0').then_some(Digit::from_index(usize::from(sign.max(b'1') - b'1')));
    Draft {
        title: show::comment(rest),
        ..Draft::new(Size::Nine, grid.bytes().map(digit).collect())
    }
}

pub fn is_own_line(line: &Plain) -> bool {
    is_own(line.typed())
}

pub fn read_line(line: &Plain) -> Result<Draft, Error> {
    Ok(read(line.typed()))
}
