//! An almost locked set, and the search for them.
//!
//! An almost locked set is some cells of one house or cage with one more candidate digit than there
//! are cells, such as two cells with 1, 2 and 3 between them. If it loses any one of those digits,
//! it must hold all the others.

use hyper_sudoku::plugin::*;
use smallvec::SmallVec;

use super::super::subsets::kernel::groups_meeting;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Als<const W: usize> {
    /// The number of cells. It is the first field, so that sets sort smallest first.
    pub size: usize,
    pub cells: CellSet<W>,
    pub digits: DigitSet,
}

impl<const W: usize> Als<W> {
    /// The candidates that go if the set has the digit.
    #[inline]
    pub fn seen(&self, grid: &Grid<W>, digit: Digit) -> CellSet<W> {
        if self.digits.contains(digit) {
            grid.seen_by(self.cells & grid.places(digit), digit)
        } else {
            CellSet::EMPTY
        }
    }

    pub fn part(&self) -> Part {
        Part::new(self.cells, self.digits)
    }
}

/// An open cell, with its candidates.
#[derive(Clone, Copy)]
struct OpenCell<const W: usize> {
    /// The cell as a set of one, ready to be joined to others.
    cell: CellSet<W>,
    digits: DigitSet,
}

/// The sets of up to `max_size` cells that have one of `cells`, smallest first.
pub(super) fn sets_meeting<const W: usize>(
    grid: &Grid<W>,
    cells: CellSet<W>,
    max_size: usize,
) -> Vec<Als<W>> {
    let mut sets = Vec::with_capacity(256);
    for group in groups_meeting(grid, cells) {
        // The wanted cells are listed first, and a set grows only by later members. So starting
        // from each wanted cell finds exactly the sets that contain one.
        let wanted = group & cells;
        let members: SmallVec<[_; 16]> = wanted
            .iter()
            .chain(group - wanted)
            .map(|cell| OpenCell { cell: CellSet::of(cell), digits: grid.candidates(cell) })
            .collect();
        for (index, first) in members.iter().enumerate().take(wanted.len()) {
            let start = Als { size: 1, cells: first.cell, digits: first.digits };
            extend(start, &members[index + 1..], max_size, &mut sets);
        }
    }
    // A set that lies in two houses is found in both.
    sets.sort_unstable();
    sets.dedup();
    sets
}

/// Adds to `sets` every almost locked set made of `chosen` and any of the `remaining` cells.
/// `chosen` itself may have too many digits to be one.
fn extend<const W: usize>(
    chosen: Als<W>,
    remaining: &[OpenCell<W>],
    max_size: usize,
    sets: &mut Vec<Als<W>>,
) {
    let digit_count = chosen.digits.len();
    if digit_count == chosen.size + 1 {
        sets.push(chosen);
    }
    // More cells never mean fewer digits, so stop if even the largest set would have too many.
    let reachable_size = max_size.min(chosen.size + remaining.len());
    if chosen.size == max_size || digit_count > reachable_size + 1 {
        return;
    }
    for (index, next) in remaining.iter().enumerate() {
        let grown = Als {
            size: chosen.size + 1,
            cells: chosen.cells | next.cell,
            digits: chosen.digits | next.digits,
        };
        extend(grown, &remaining[index + 1..], max_size, sets);
    }
}
