//! Numbers the candidates of a position, so that a table over them need have no gaps.

use hyper_sudoku::plugin::*;

/// Counts from 0, digit by digit, and cell by cell within a digit.
///
/// If 1 has twelve places, they get the numbers 0 to 11, and the first place for 2 gets 12.
pub(super) struct Numbering<const W: usize> {
    /// A row for each of the `64 * W` cells. An array's length cannot be computed from `W`, so the
    /// rows are kept in `W` blocks and flattened for use.
    numbers: Box<[[NumbersByDigit; 64]; W]>,
}

type NumbersByDigit = [u16; 16];

impl<const W: usize> Numbering<W> {
    /// Numbers the candidates of `digits`, and visits them in that order, so that the caller can
    /// fill its table by pushing.
    #[inline]
    pub fn new(grid: &Grid<W>, digits: DigitSet, mut visit: impl FnMut(Candidate)) -> Self {
        let mut numbers = Box::new([[[0; 16]; 64]; W]);
        let mut next = 0;
        for digit in digits {
            grid.places(digit).iter().for_each(|cell| {
                numbers.as_flattened_mut()[cell.index()][digit.index()] = next;
                next += 1;
                visit(Candidate { cell, digit });
            });
        }
        Self { numbers }
    }

    /// The number of a candidate, which must be one of those that were numbered.
    #[inline]
    pub fn of(&self, Candidate { cell, digit }: Candidate) -> usize {
        self.numbers.as_flattened()[cell.index()][digit.index()].into()
    }
}
