//! What passes between the stages: a record to read, the formats' names, and what was found.

use std::sync::Arc;

use serde::Deserialize;

use super::cells::row::Row;
use super::text::object::Object;
use super::text::plain::Plain;
use crate::Error;
use crate::model::{Draft, Size};

/// A way in which an input may be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[derive(strum::Display, strum::VariantArray)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum), value(rename_all = "lower"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "InputFormat"))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// A puzzle on each line.
    Line,
    /// A row on each line, with or without pencil marks.
    Grid,
    /// A table with a header, and a puzzle in each row.
    Csv,
    /// The puzzle JSON, and other arrays and objects.
    Json,
    /// The JSON of f-puzzles, or a link that packs it.
    #[cfg_attr(feature = "cli", value(name = "f-puzzles"))]
    #[serde(rename = "f-puzzles")]
    #[strum(serialize = "f-puzzles")]
    FPuzzles,
    /// OpenSudoku's XML.
    OpenSudoku,
    /// HoDoKu's line, with `+` before each entry.
    HoDoKu,
    /// A link to one of sudokuwiki's solvers, or its packed board.
    SudokuWiki,
    /// A link to Sudoku Exchange.
    SudokuExchange,
    /// Interactive Sudoku Solver's string of constraints.
    Iss,
    /// Sudoku Explainer's 729 candidates.
    Candidates,
    /// A game id of Simon Tatham's Solo.
    Solo,
    /// Andoku's `clues|regions|extra`.
    Andoku,
    /// SumoCue's `3x3::k:`.
    SumoCue,
    /// A Killer as 81 sums and arrows.
    Arrows,
}

/// The part of the input that holds one puzzle.
#[derive(Clone, Copy)]
pub enum Record<'a> {
    /// A line, a field of a table, or a string in JSON.
    Line(&'a Plain),
    /// The rows of one grid, whole or damaged.
    Rows(Size, &'a [Row]),
    Object(&'a Object<'a>),
    /// The text of a JSON array of cells or rows.
    Array(&'a str),
    Element(&'a Element),
}

/// An opening tag in XML.
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }
}

/// A row of a CSV or TSV table, as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableRow {
    /// The names of the table's columns.
    pub header: Arc<[String]>,
    /// The row's fields. A damaged row may have more or fewer than the header.
    pub fields: Vec<String>,
}

/// A puzzle whose rules are not settled yet, or a fault, and its line.
pub struct Found {
    pub line: usize,
    pub draft: Result<Draft, Error>,
    /// These two are as in [`Entry`](super::Entry).
    pub id: Option<String>,
    pub row: Option<TableRow>,
}

impl Found {
    pub fn new(line: usize, draft: Result<Draft, Error>) -> Self {
        Self { line, draft, id: None, row: None }
    }

    pub fn fault(line: usize, message: impl Into<String>) -> Self {
        Self::new(line, Err(Error::unreadable(message)))
    }

    /// Gives the puzzle this title, unless it has its own.
    pub fn or_titled(mut self, title: Option<String>) -> Self {
        if let Ok(Draft { title: own @ None, .. }) = &mut self.draft {
            *own = title;
        }
        self
    }
}

/// The puzzles of a JSON or XML document, read as they are asked for.
pub type Document = Box<dyn Iterator<Item = Found> + Send + Sync>;
