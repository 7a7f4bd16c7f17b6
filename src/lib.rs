//! Solves Sudoku the way a person does, and explains every step.

// The built-in techniques name this crate as an outside plug-in would.
extern crate self as hyper_sudoku;

mod board;
mod engine;
mod error;
#[cfg(feature = "fitting")]
mod fitting;
mod generate;
mod grade;
mod hint;
pub mod input;
mod lesson;
mod model;
pub mod render;
mod search;
mod solver;
#[path = "../techniques/mod.rs"]
mod techniques;
mod trace;
mod verify;

pub use error::{Error, ErrorKind};
pub use generate::{Generator, Symmetry};
pub use grade::{Bottleneck, Grade, Level};
pub use hint::{Hint, HintLevel, HintStatus};
pub use lesson::{Example, Lesson};
pub use model::{Coord, Puzzle, Rating, Size, Variant};
pub use search::solve;
pub use solver::Solver;
pub use trace::{Arrow, Fact, Highlights, Houses, Link, Mark, Status, Step, Trace};
pub use verify::{Proof, verify};

/// What a technique is written with.
pub mod plugin {
    pub use crate::board::{Grid, HouseKind, Rules, Sum, SumId};
    pub use crate::engine::{About, Deduction, Findings, Part, Premise, Technique, Words};
    pub use crate::model::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet};
    pub use crate::model::{Member, Members, Rating, Set};
}
