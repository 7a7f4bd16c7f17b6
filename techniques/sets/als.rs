//! An almost locked set, and the search for them.

use hyper_sudoku::plugin::*;
use smallvec::SmallVec;

use super::super::subsets::kernel::groups_meeting;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Als<const W: usize> {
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

    /// The digits that the two sets cannot both hold.
    #[inline]
    pub fn exclusive(&self, other: &Self, grid: &Grid<W>) -> DigitSet {
        (self.digits & other.digits)
            .filter(|digit| (other.cells & grid.places(digit)).is_within(self.seen(grid, digit)))
    }

    pub fn part(&self) -> Part {
        Part { cells: self.cells.resize(), digits: self.digits }
    }
}

/// The sets of up to `largest` cells that have one of `cells`, smallest first.
pub(super) fn sets_meeting<const W: usize>(
    grid: &Grid<W>,
    cells: CellSet<W>,
    largest: usize,
) -> Vec<Als<W>> {
    let mut sets = Vec::with_capacity(256);
    for group in groups_meeting(grid, cells) {
        let members: SmallVec<[_; 16]> = ((group & cells).iter().chain(group - cells))
            .map(|cell| (CellSet::of(cell), grid.candidates(cell)))
            .collect();
        for (at, &(cell, digits)) in members.iter().enumerate().take((group & cells).len()) {
            gather(&members[at + 1..], Als { size: 1, cells: cell, digits }, largest, &mut sets);
        }
    }
    sets.sort_unstable();
    sets.dedup();
    sets
}

/// `start` is some cells with their candidates, which may be too many as yet.
fn gather<const W: usize>(
    rest: &[(CellSet<W>, DigitSet)],
    start: Als<W>,
    largest: usize,
    sets: &mut Vec<Als<W>>,
) {
    let digit_count = start.digits.len();
    if digit_count == start.size + 1 {
        sets.push(start);
    }
    if start.size == largest || digit_count > largest.min(start.size + rest.len()) + 1 {
        return;
    }
    for (at, &(cell, digits)) in rest.iter().enumerate() {
        let grown =
            Als { size: start.size + 1, cells: start.cells | cell, digits: start.digits | digits };
        gather(&rest[at + 1..], grown, largest, sets);
    }
}
