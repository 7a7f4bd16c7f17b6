//! Why a request has no answer.

use serde::Serialize;

use super::Coord;

/// Why a request has no answer, in plain words.
///
/// ```
/// use hyper_sudoku::{ErrorKind, Puzzle};
///
/// let error = "12345".parse::<Puzzle>().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Invalid);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
    cells: Vec<Coord>,
}

/// The kinds of [`Error`]. With serde, each is its JSON `status`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input cannot be read, or the request makes no sense.
    Invalid,
    /// No grid meets the puzzle's rules.
    NoSolution,
    /// More than one grid meets the puzzle's rules.
    MultipleSolutions,
    /// The work passed its limit.
    GaveUp,
    /// The puzzle is proper, but the player's entries or notes are wrong. A hint says how.
    Mistake,
    /// The allowed techniques do not finish the puzzle, so it has no grade.
    Stuck,
    /// A step of a trace does not follow from its premises.
    Unproved,
    /// A technique removed a true digit or placed a false one. The message names it.
    Unsound,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), cells: Vec::new() }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn unknown_name(name: &str) -> Self {
        Self::invalid(format!(
            "{:?} is not one of the names that can stand here",
            name.chars().take(20).collect::<String>()
        ))
    }

    pub(crate) fn in_cells(self, cells: Vec<Coord>) -> Self {
        Self { cells, ..self }
    }

    /// The cells at fault, if any are known. For a [mistake](ErrorKind::Mistake), they are the
    /// wrong entries and the cells with wrong notes. For an improper puzzle, they are two givens
    /// that clash, the givens of which one may be mistyped, or a cell in which two solutions differ.
    pub fn cells(&self) -> &[Coord] {
        &self.cells
    }

    /// What kind of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}
