//! Reads puzzles from text.

use std::io::{BufRead, BufReader, Read};
use std::str::FromStr;

use crate::Error;
use crate::model::{Position, Puzzle, Variant};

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
pub struct Reader<R> {
    lines: std::iter::Enumerate<std::io::Lines<BufReader<R>>>,
    variant: Option<Variant>,
}

impl<R: Read> Reader<R> {
    /// Reads from `source`. A `variant` overrides the rules that the input states.
    pub fn new(source: R, variant: Option<Variant>) -> Self {
        Self { lines: BufReader::new(source).lines().enumerate(), variant }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let (index, line) = self.lines.next()?;
        let line = line.map_err(|error| Error::invalid(error.to_string()));
        Some(Entry {
            line: index + 1,
            puzzle: line.and_then(|line| read_line(&line, self.variant)),
        })
    }
}

fn read_line(line: &str, variant: Option<Variant>) -> Result<Puzzle, Error> {
    let position: serde_json::Result<Position> = if line.starts_with('{') {
        serde_json::from_str(line)
    } else {
        serde_json::from_value(serde_json::json!({"givens": line.split('\t').next()}))
    };
    position.map_err(|error| Error::invalid(error.to_string()))?.into_draft()?.finish(variant)
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_line(&text.replace(' ', ""), None)
    }
}
