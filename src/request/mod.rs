//! The one way in for every front end: the command line, both packages and the playground.
//!
//! A request is some options and an input. [`SharedOptions`] say how to read puzzles and which
//! techniques to use, and become a [`Setup`]. A [`Question`], such as [`HintOptions`], says what to
//! do with each puzzle. The [`Response`] holds the answer or the error, and is one line of JSON.
//!
//! ```
//! use hyper_sudoku::Solver;
//! use hyper_sudoku::request::{Setup, SharedOptions, SolveOptions};
//!
//! let setup = Setup::new(SharedOptions::default(), Solver::new())?;
//! for entry in setup.entries("1... ..2. .3.. ...4".as_bytes()) {
//!     let response = setup.respond(&SolveOptions {}, entry);
//!     assert_eq!(
//!         setup.to_json(&response),
//!         r#"{"status":"solved","solution":"1243342143122134","variant":"classic"}"#
//!     );
//! }
//! # Ok::<(), hyper_sudoku::Error>(())
//! ```
//!
//! # Adding an option
//!
//! Add a field to the options' struct, and use it in the same file. Its name is the flag and the
//! packages' option, and its doc comment is the help of both. Copy the attributes of a field like it.

mod call;
mod check;
mod claimed;
mod explain;
mod generate;
mod hint;
mod lessons;
mod pictures;
#[cfg(feature = "schema")]
mod position_schema;
mod profile;
mod progress;
mod questions;
mod repeats;
mod response;
mod rules;
#[cfg(feature = "schema")]
mod schema;
mod series;
mod setup;
#[cfg(feature = "print")]
mod sheet;
mod values;
mod verify;
mod words;

pub use call::{call, call_on_bytes};
pub use check::CheckOptions;
pub use explain::ExplainOptions;
pub use generate::{GenerateOptions, Generator};
pub use hint::HintOptions;
pub use lessons::CatalogueEntry;
pub use pictures::WalkthroughOptions;
pub use profile::Profile;
pub use questions::{ConvertOptions, GradeOptions, Graded, Question, SolveOptions, Solved};
pub use repeats::{Original, Repeats};
pub use response::Response;
#[cfg(feature = "schema")]
pub use schema::Document;
pub use series::Series;
#[cfg(test)]
pub(crate) use series::generate;
pub use setup::{Setup, SharedOptions};
#[cfg(feature = "print")]
pub use sheet::SheetOptions;
pub use values::{Bounds, CellDigit, CellName, PuzzleText, RulesName};
pub use verify::Proved;
pub use words::MessagesOptions;
