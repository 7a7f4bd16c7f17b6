//! Solves Sudoku the way a person does, and explains every step.

mod error;
pub mod input;
mod model;

pub use error::{Error, ErrorKind};
pub use model::{Coord, Puzzle, Rating, Size, Variant};

/// What a technique is written with.
pub mod plugin {
    pub use crate::model::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet};
    pub use crate::model::{Member, Members, Set};
}
