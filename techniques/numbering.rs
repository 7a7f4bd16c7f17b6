//! Numbers the candidates of a position, so that a table over them need have no gaps.

use hyper_sudoku::plugin::*;

/// Counts from 0, digit by digit, and cell by cell within a digit.
pub(super) struct Numbering<const W: usize>(Box<[[[u16; 16]; 64]; W]>);

impl<const W: usize> Numbering<W> {
    /// Visits the candidates of `digits` in the order of their numbers.
    #[inline]
    pub fn new(grid: &Grid<W>, digits: DigitSet, mut visit: impl FnMut(Candidate)) -> Self {
        let (mut numbers, mut next) = (Box::new([[[0; 16]; 64]; W]), 0);
        for digit in digits {
            grid.places(digit).iter().for_each(|cell| {
                numbers.as_flattened_mut()[cell.index()][digit.index()] = next;
                next += 1;
                visit(Candidate { cell, digit });
            });
        }
        Self(numbers)
    }

    #[inline]
    pub fn of(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.0.as_flattened()[cell.index()][digit.index()].into()
    }
}
