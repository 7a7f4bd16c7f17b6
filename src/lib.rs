//! Solves Sudoku the way a person does, and explains every step.

mod board;
mod error;
pub mod input;
mod model;
mod search;

pub use error::{Error, ErrorKind};
pub use model::{Coord, Puzzle, Rating, Size, Variant};
pub use search::solve;

/// What a technique is written with.
pub mod plugin {
    pub use crate::model::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet};
    pub use crate::model::{Member, Members, Set};
}
