//! Reads puzzles as people save them. Formats are told apart by content alone.

mod cells;
mod coded;
mod grid;
mod guess;
mod heading;
mod json;
mod limits;
mod lines;
mod markup;
mod one_line;
mod opensudoku;
mod rules;
mod stream;
mod table;
mod text;
mod words;
mod wrapped;

use std::io::Read;
use std::str::FromStr;

use crate::Error;
use crate::model::{Draft, Puzzle, Variant};
use stream::Stream;

/// One puzzle of the input, or the reason why it cannot be read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The line where the puzzle starts or, for an error, where the fault is. Lines count from 1.
    pub line: usize,
    /// The puzzle.
    pub puzzle: Result<Puzzle, Error>,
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
    stream: Stream<R>,
    variant: Option<Variant>,
}

impl<R: Read> Reader<R> {
    /// Reads from `source`, which needs no buffer. A `variant` overrides the rules that the input
    /// states.
    pub fn new(source: R, variant: Option<Variant>) -> Self {
        Self { stream: Stream::new(source), variant }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let Found { line, draft } = self.stream.next()?;
        Some(Entry { line, puzzle: draft.and_then(|draft| draft.finish(self.variant)) })
    }
}

/// Reads exactly one puzzle, in any format that [`Reader`] knows.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut puzzles = Reader::new(text.as_bytes(), None).map(|Entry { line, puzzle }| {
            puzzle.map_err(|error| match text.trim_end().contains(['\n', '\r']) {
                true => Error::new(error.kind(), format!("line {line}: {error}")),
                false => error,
            })
        });
        match (puzzles.next().transpose()?, puzzles.next().transpose()?) {
            (Some(puzzle), None) => Ok(puzzle),
            _ => Err(Error::invalid("the text holds several puzzles; expected one")),
        }
    }
}

/// An [`Entry`] whose rules are not settled yet.
struct Found {
    line: usize,
    draft: Result<Draft, Error>,
}

impl Found {
    fn fault(line: usize, message: impl Into<String>) -> Self {
        Self { line, draft: Err(Error::invalid(message)) }
    }

    /// Gives the puzzle this title, unless it has its own.
    fn or_titled(mut self, title: Option<String>) -> Self {
        if let Ok(Draft { title: own @ None, .. }) = &mut self.draft {
            *own = title;
        }
        self
    }
}
