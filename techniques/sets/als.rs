//! An almost locked set, and the search for them.
//!
//! An almost locked set is some cells of one house or cage with one more candidate digit than there
//! are cells, such as two cells with 1, 2 and 3 between them. If it loses any one of those digits,
//! it must hold all the others.

use hyper_sudoku::plugin::*;
use smallvec::SmallVec;

use super::super::subsets::kernel::groups_meeting;

#[derive(Clone, Copy)]
pub(super) struct Als<const W: usize> {
    /// The number of cells.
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

/// Adds the sets of up to `max_size` cells that have one of `cells`, which are all open.
pub(super) fn add_sets_meeting<const W: usize>(
    grid: &Grid<W>,
    cells: CellSet<W>,
    max_size: usize,
    sets: &mut Vec<Als<W>>,
) {
    for cell in cells & grid.cells_with_candidates(2) {
        sets.push(Als { size: 1, cells: CellSet::of(cell), digits: grid.candidates(cell) });
    }
    let mut searched = SmallVec::<[CellSet<W>; 64]>::new();
    for group in groups_meeting(grid, cells) {
        // The wanted cells are listed first, and a set grows only by later members. So starting
        // from each wanted cell finds exactly the sets that contain one.
        let wanted = group & cells;
        let mut members = SmallVec::<[_; 16]>::new();
        for cell in wanted.iter().chain(group - wanted) {
            members.push(OpenCell { cell: CellSet::of(cell), digits: grid.candidates(cell) });
        }
        // A set that also lies in an earlier group has been found there.
        let overlaps = searched.iter().map(|&earlier| earlier & group);
        let overlaps: SmallVec<[_; 8]> = overlaps.filter(|own| !own.has_at_most(1)).collect();
        let mut search = Search { max_size, overlaps: &overlaps, sets };
        for (index, first) in members.iter().enumerate().take(wanted.len()) {
            let start = Als { size: 1, cells: first.cell, digits: first.digits };
            search.extend(start, &members[index + 1..]);
        }
        searched.push(group);
    }
}

/// The search in one house or cage.
struct Search<'s, const W: usize> {
    max_size: usize,
    /// The sets within any of these are known already.
    overlaps: &'s [CellSet<W>],
    sets: &'s mut Vec<Als<W>>,
}

impl<const W: usize> Search<'_, W> {
    /// Adds every almost locked set made of `chosen` and one or more of the `remaining` cells.
    /// `chosen` itself may have too many digits to be one.
    fn extend(&mut self, chosen: Als<W>, mut remaining: &[OpenCell<W>]) {
        let size = chosen.size + 1;
        while let [next, rest @ ..] = remaining {
            remaining = rest;
            let (cells, digits) = (chosen.cells | next.cell, chosen.digits | next.digits);
            let (grown, digit_count) = (Als { size, cells, digits }, digits.len());
            if digit_count == size + 1 && !self.overlaps.iter().any(|&own| cells.is_within(own)) {
                self.sets.push(grown);
            }
            // More cells never mean fewer digits, so stop if even the largest set would have too many.
            let reachable_size = self.max_size.min(size + rest.len());
            if reachable_size > size && digit_count <= reachable_size + 1 {
                self.extend(grown, rest);
            }
        }
    }
}
