//! Reads puzzles as people save them. Formats are told apart by content, unless one is named.
//!
//! What could mean two things is an error that names the cause. The reader never asks the solver
//! which layout is meant.

// A picture goes to `crate::photo`. For any other input, `lines` turns bytes into lines, and `stream` hands each to its container: `json`, `xml`, `html`,
// `table` or plain `text`. Those find the text of each cell for `cells` to read, or a link or code
// for `codes`.
mod cells;
mod codes;
mod found;
mod houses;
mod html;
mod json;
mod limits;
mod lines;
mod marks;
mod signs;
mod stated;
mod stream;
mod table;
mod text;
mod xml;

// The reader's files all speak of the same things, so they take these with `use super::*`.
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io::Read;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use crate::error::{Damage, Error, Fault, ForeignFormat, ForeignRule, Limit, Place};
use crate::model::*;
use crate::photo;
pub use crate::photo::PictureReading;
use crate::rules::Cage;
use crate::sorting::{InOrder, IntoTree};
use cells::{bare, blank_sign};
use found::{Document, Found, title, title_of_remark};
pub use found::{Format, TableRow};
use houses::*;
use json::grid::cell_text;
use limits::*;
use lines::{Line, Lines};
use marks::Marks;
use signs::*;
use stated::{Stated, refusal};
use stream::Stream;
use text::one_line::{self, has_grid};
use text::{is_comment, is_row, read_field, tokens};

type Result<T, E = Error> = std::result::Result<T, E>;

/// One puzzle of the input, or the reason why it cannot be read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The line where the puzzle starts or, for an error, where the fault is. Lines count from 1.
    /// A picture has none, and gives 0.
    pub line: usize,
    /// The puzzle.
    pub puzzle: Result<Puzzle, Error>,
    /// The `id` of its JSON object or of its table's row, as JSON text.
    pub id: Option<String>,
    /// Its row, if it is in a table with a header.
    pub row: Option<TableRow>,
    /// How it was read, if it is from a picture in which a grid was found.
    pub picture: Option<Box<PictureReading>>,
    pub(crate) annotations: Annotations,
}

/// The puzzles of a byte stream, in order.
///
/// A damaged puzzle is one [`Entry`] with an error, in its place. So is an input without any
/// puzzle, and so is a failed read, which also ends the stream.
///
/// ```
/// use hyper_sudoku::input::Reader;
///
/// let text = "1..4.4....4.4..1 # first\n1..4.4....4.4..\n";
/// let entries: Vec<_> = Reader::new(text.as_bytes(), None).collect();
/// assert_eq!(entries[0].puzzle.as_ref().unwrap().title(), Some("first"));
/// assert!(entries[1].puzzle.is_err());
/// ```
pub struct Reader<R> {
    lines: Lines<R>,
    stream: Stream,
    /// A [`Setup`](crate::request::Setup) detects the rules later, on its own threads.
    pub(crate) detects_rules: bool,
}

impl<R: Read> Reader<R> {
    /// Reads from `source`, which needs no buffer. A `variant` overrides the rules that the input
    /// states. Without either, a plain 9×9 grid gets whichever of Hyper, classic and X fits it.
    pub fn new(source: R, variant: Option<Variant>) -> Reader<impl Read + use<R>> {
        Reader::of_utf8(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source), variant)
    }

    /// The same, for a source that cannot be UTF-16. The decoder has tables for every encoding, which
    /// would add 7% to the npm package, and that is only ever given strings.
    pub(crate) fn of_utf8(source: R, variant: Option<Variant>) -> Self {
        Self { lines: Lines::new(source), stream: Stream::under(variant), detects_rules: true }
    }

    /// Reads only this format, instead of telling each puzzle's format by its content.
    #[must_use]
    pub fn with_format(mut self, format: Format) -> Self {
        self.stream.format = Some(format);
        self
    }

    /// Reads a CSV or TSV table that has its puzzles in the column of this name.
    #[must_use]
    pub fn with_column(mut self, name: &str) -> Self {
        self.stream.column = Some(name.into());
        self
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let Found { line, draft, id, row, picture, .. } = self.stream.next(&mut self.lines)?;
        let annotations = draft.as_ref().map(|own| own.annotations.clone()).unwrap_or_default();
        let draft = draft.and_then(marks::with_marks_as_clues);
        let mut puzzle = draft.and_then(|draft| draft.finish(self.stream.variant));
        if self.detects_rules {
            puzzle = puzzle.map(Puzzle::with_detected_rules);
        }
        Some(Entry { line, puzzle, id, row, picture, annotations })
    }
}

/// Reads exactly one puzzle, in any format that [`Reader`] knows.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let has_lines = text.trim_end().contains(['\n', '\r']);
        let mut puzzles = Reader::of_utf8(text.as_bytes(), None).map(|entry| match entry.puzzle {
            Err(error) if has_lines => Err(error.at(Place::Line { line: entry.line })),
            puzzle => puzzle,
        });
        match (puzzles.next().transpose()?, puzzles.next().transpose()?) {
            (Some(puzzle), None) => Ok(puzzle),
            _ => Err(Fault::SeveralPuzzles.into()),
        }
    }
}

/// The one grid of a player's progress, before its symbols are settled.
pub(crate) fn read_progress_grid(progress: &[u8]) -> Result<Draft> {
    let (mut stream, mut lines) = (Stream::default(), Lines::new(progress));
    let found = stream.next(&mut lines).filter(|_| stream.next(&mut lines).is_none());
    let found = found.ok_or(Damage::SeveralProgresses)?;
    found.draft.map_err(|error| error.at(Place::Progress { line: found.line }))
}
