//! A Killer as 81 signs: a cage's head holds its sum, and its other cells point towards it.

use crate::Error;
use crate::input::cells::alphabet::require_81;
use crate::input::cells::cages::Patches;
use crate::model::{Cell, Draft, Member, Size, Variant};

const SIZE: Size = Size::Nine;

pub fn is_own(code: &str) -> bool {
    code.len() <= 2 * 81
        && code.bytes().filter(|sign| matches!(sign, b'<' | b'>' | b'^')).count() >= 12
        && !code.contains("</")
        && code.contains(|sign: char| sign.is_ascii_alphanumeric())
}

pub fn read(code: &str) -> Result<Draft, Error> {
    require_81("the killer string", code.chars().count())?;
    let mut patches = Patches::new(SIZE);
    let mut sums = [None; 81];
    for (index, sign) in code.chars().enumerate() {
        let cell = Cell::from_index(index);
        let fault =
            |problem| Error::unreadable(format!("{sign:?} in {} {problem}", SIZE.coord(cell)));
        if let Some((down, right)) = direction(sign) {
            let (row, column) = SIZE.locate(cell);
            let step = |from: usize, by| {
                let to = from.checked_add_signed(by).filter(|&to| to < SIZE.side());
                to.ok_or_else(|| fault("points out of the grid"))
            };
            patches.join(index, SIZE.cell_at(step(row, down)?, step(column, right)?).index());
        } else {
            // `A` to `Z` are 10 to 35, and `a` goes on from 36.
            let value = sign.to_digit(36).ok_or_else(|| fault("is neither a sum nor an arrow"))?;
            sums[index] = Some(value as u16 + if sign.is_ascii_lowercase() { 26 } else { 0 });
        }
    }
    patches.into_draft(&sums, Variant::Classic)
}

/// How many rows down and columns right an arrow points.
fn direction(sign: char) -> Option<(isize, isize)> {
    Some(match sign {
        '<' => (0, -1),
        '>' => (0, 1),
        '^' => (-1, 0),
        'v' => (1, 0),
        '`' => (-1, -1),
        '\'' => (-1, 1),
        ',' => (1, -1),
        '.' => (1, 1),
        _ => return None,
    })
}
