//! Solves Sudoku the way a person does, and explains every step.
//!
//! Parse a [`Puzzle`], and give it to a [`Solver`] to [explain](Solver::explain),
//! [hint](Solver::hint) or [grade](Solver::grade). Each result is plain data, and with serde it has
//! the fields that the `hyper` command line prints.
//!
//! ```
//! use hyper_sudoku::{Puzzle, Solver, verify};
//!
//! let puzzle: Puzzle = "1... ..2. .3.. ...4".parse()?;
//! let trace = Solver::new().explain(&puzzle)?;
//! for step in &trace.steps {
//!     println!("{}. {}", step.name, step.text);
//! }
//! assert_eq!(verify(&trace)?.proved, 12);
//! # Ok::<(), hyper_sudoku::Error>(())
//! ```
//!
//! [`input`] reads files of puzzles, [`render`] makes text and pictures, and [`plugin`] is for
//! adding techniques and rules. [`request`] has every command of the command line with its options, making
//! new puzzles among them.
//!
//! | Feature | Adds |
//! |---|---|
//! | `cli` (default) | the `hyper` binary, and `schema` |
//! | `print` (default) | books as PDF: `render::Book`, and `hyper print` |
//! | `photo` (default) | PNG, JPEG and WebP pictures as [`input`] |
//! | `languages` (default) | the catalogues of every [`Language`] but English |
//! | `schema` | `schemars::JsonSchema` for the data types |

// The built-in techniques name this crate as an outside plug-in would.
extern crate self as hyper_sudoku;

mod board;
pub mod convert;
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
mod photo;
pub mod render;
pub mod request;
mod rng;
mod rules;
mod search;
mod solver;
mod sorting;
#[path = "../techniques/mod.rs"]
mod techniques;
mod trace;
mod verify;
mod wording;

pub use engine::Path;
pub use error::{Advice, Error, ErrorKind};
pub use generate::Symmetry;
pub use grade::{Band, Bottleneck, Grade, Level};
pub use hint::{Check, Hint, HintFocus, HintLevel, HintPart, HintStatus, Verdict};
pub use lesson::{Example, Lesson};
pub use model::{Coord, Notation, PlayerMove, Puzzle, Rating, Size, Variant};
pub use rules::{KillerCage, PuzzleConstraint};
pub use search::solve;
pub use solver::Solver;
pub use trace::{
    Arrow, Combinations, Fact, Highlights, Houses, Link, Mark, RoleHighlight, Status, Step,
    TextLine, Trace,
};
pub use verify::{Proof, verify};
pub use wording::{Language, Span};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

/// What a technique or a [`Rule`](plugin::Rule) is written with.
///
/// A [`Technique`](plugin::Technique) reads a [`Grid`](plugin::Grid) and pushes
/// [`Deduction`](plugin::Deduction)s. If each cites the premises that it follows from, then proof,
/// pruning, grading, hints and pictures all work with no more code. A pattern names its pieces
/// with [`Role`](plugin::Role)s, and a chain lists its [`Inference`](plugin::Inference)s. The words
/// come last, and only if someone will read them: the technique tells them to a
/// [`Story`](plugin::Story).
///
/// ```
/// use hyper_sudoku::Solver;
/// use hyper_sudoku::plugin::*;
///
/// struct LastDigit;
///
/// impl Technique for LastDigit {
///     const ABOUT: About = About::new("last-digit", "Last digit", Rating::tenths(9));
///
///     fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
///         for cell in grid.cells_with_candidates(1) {
///             let digit = grid.candidates(cell).first().unwrap();
///             let step = Deduction::new(Self::ABOUT.rating).citing([Premise::Cell(cell)]);
///             found.push(step.placing(Candidate { cell, digit }));
///         }
///     }
///
///     fn tell(&self, step: &Deduction, story: &mut Story) {
///         let Candidate { cell, digit } = step.placement().unwrap();
///         story.say(text!("only {digit} is left for {cell}.", digit, cell));
///     }
/// }
///
/// let trace = Solver::new().with(LastDigit).explain(&"1... ..2. .3.. ...4".parse()?)?;
/// assert_eq!(trace.steps[0].technique, "last-digit");
/// assert!(trace.steps[0].text.starts_with("Only "));
/// hyper_sudoku::verify(&trace)?;
/// # Ok::<(), hyper_sudoku::Error>(())
/// ```
pub mod plugin {
    pub use crate::__message as message;
    pub use crate::__text as text;
    pub use crate::board::{ConditionId, Conditions, Grid, HouseKind, Relation};
    pub use crate::board::{Rules, Sum, SumId};
    pub use crate::engine::{About, Deduction, Findings, Part, Premise, Technique};
    pub use crate::engine::{Cause, Conclusion, Figure, Inference, Reason, Role, Story};
    pub use crate::model::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet};
    pub use crate::model::{Colour, Member, Members, Rating, Set, Shade, Shape};
    pub use crate::rules::{Cells, Constraint, Keys, Medium, Narrowing, Rule, SecondList, Setting};
    pub use crate::rules::{Equation, Symmetries, Value, register};
    pub use crate::sorting::InOrder;
    pub use crate::wording::{Text, a_digit, all_of, any_of, clauses, joined, none_of, series};
    pub use crate::wording::{addition, any_digit_of, any_set_of, cells_are, sentences, set_of};
}
