//! Cells, digits and houses as types that cannot be mixed up.

use super::{Member, Set};

/// Defines a one-byte [`Member`] type whose indexes run from 0 to just below a limit.
macro_rules! index_type {
    ($(#[$doc:meta])* $name:ident, below $limit:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u8);

        impl Member for $name {
            // The index is already below the limit. The `%` proves that to the compiler, which can
            // then drop the bounds check on a table of that length.
            #[inline]
            fn index(self) -> usize {
                usize::from(self.0) % $limit
            }

            #[inline]
            fn from_index(index: usize) -> Self {
                Self((index % $limit) as u8)
            }
        }
    };
}

index_type! {
    /// A cell, counted in reading order.
    Cell, below 256
}
index_type! {
    /// A digit, whatever symbol the user writes it with.
    Digit, below 16
}
index_type! {
    /// A set of cells that holds every digit once: a row, column, box, window, diagonal or the
    /// like. A puzzle with more than 64 is refused.
    House, below 64
}

impl Digit {
    /// What the digit counts for in a sum and in JSON: 1 to the grid's size.
    #[inline]
    pub fn value(self) -> u8 {
        self.0 + 1
    }
}

/// A set of cells. `W` is 2 while searching a grid of up to 9×9, and 4 everywhere else.
pub type CellSet<const W: usize = 4> = Set<Cell, W>;
/// A set of digits.
pub type DigitSet = Set<Digit, 1>;

impl From<Digit> for DigitSet {
    #[inline]
    fn from(digit: Digit) -> Self {
        Self::of(digit)
    }
}

/// A set of houses.
pub type HouseSet = Set<House, 1>;

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}
