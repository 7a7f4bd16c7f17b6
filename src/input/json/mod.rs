//! JSON: a puzzle a line, or a document that lists any number of them.

mod assigned;
mod extent;
pub mod fpuzzles;
mod grid;
mod object;
mod relaxed;

use std::io::Read;
use std::ops::Range;

use serde_json::value::RawValue;

use super::lines::{Line, Lines};
use super::stream::Document;
use super::text::{excerpt, offset, quote};
use super::{Found, one_line, rules};
use crate::Error;
use crate::model::Draft;
pub use assigned::gather_assigned;
pub use extent::starts;
use object::Object;
use relaxed::Relaxed;

/// Collects the JSON value that starts with `first`, unless the input fails first.
pub fn gather<R: Read>(first: Line, lines: &mut Lines<R>) -> Option<Document> {
    let line = first.number;
    let fault = |line, message| Box::new(std::iter::once(Found::fault(line, message)));
    let text = match extent::collect(first, lines) {
        _ if lines.has_failed() => return None,
        Ok(text) => text,
        Err(message) => return Some(fault(line, message)),
    };
    Some(document(text, line).unwrap_or_else(|(line, message)| fault(line, message)))
}

/// The puzzles of a text that starts on `line`, or the line and cause of its syntax error.
fn document(mut text: String, line: usize) -> Result<Document, (usize, String)> {
    let whole = match serde_json::from_str::<&RawValue>(&text) {
        Ok(value) => span(&text, value),
        Err(_) => {
            let relaxed = Relaxed::new(&text).ok_or_else(|| (line, extent::too_deep()))?;
            text = relaxed.text().into();
            let value = serde_json::from_str(&text).map_err(|error| {
                let message = describe(&text, &error, |range| relaxed.added_within(range));
                (line + error.line().saturating_sub(1), message)
            })?;
            span(&text, value)
        }
    };
    let (pending, variant) = (vec![whole], (0, String::new()));
    Ok(Box::new(Values { text, pending, position: 0, line, variant }))
}

/// Words a syntax error. `added` counts the characters in a range that the user did not type.
fn describe(
    text: &str,
    error: &serde_json::Error,
    added: impl Fn(Range<usize>) -> usize,
) -> String {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text);
    let before = &line[..line.floor_char_boundary(error.column().saturating_sub(1))];
    let start = offset(text, line);
    let column = before.chars().count().saturating_sub(added(start..start + before.len())) + 1;
    let message = error.to_string();
    let cause = match error.is_eof() {
        true => "it ends too soon; expected a closing quote or bracket",
        false => message.split(" at line ").next().unwrap_or_default(),
    };
    format!("column {column}: the JSON is broken: {}", excerpt(cause, 120))
}

fn span(text: &str, value: &RawValue) -> Range<usize> {
    let start = offset(text, value.get());
    start..start + value.get().len()
}

/// What a JSON value holds.
pub enum Content<'a> {
    Puzzle(Box<Draft>),
    /// Values that each hold puzzles, and the name of the variant stated for them all.
    List(Vec<&'a RawValue>, String),
}

impl From<Draft> for Content<'_> {
    fn from(draft: Draft) -> Self {
        Self::Puzzle(Box::new(draft))
    }
}

/// Walks a document without building it, which would take a hundred times its size.
struct Values {
    text: String,
    /// The values still to read, last first.
    pending: Vec<Range<usize>>,
    position: usize,
    /// The line at `position`.
    line: usize,
    /// The variant that a wrapper names for its puzzles, after the place where it ends.
    variant: (usize, String),
}

impl Iterator for Values {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        loop {
            let range = self.pending.pop()?;
            self.line += self.text[self.position..range.start].matches('\n').count();
            self.position = range.start;
            let draft = match read_value(&self.text[range.clone()]) {
                Ok(Content::List(values, variant)) => {
                    if !variant.is_empty() {
                        self.variant = (range.end, excerpt(&variant, 40));
                    }
                    self.pending
                        .extend(values.into_iter().rev().map(|value| span(&self.text, value)));
                    continue;
                }
                Ok(Content::Puzzle(draft))
                    if draft.variant.is_none() && range.start < self.variant.0 =>
                {
                    rules::apply(&self.variant.1, *draft)
                }
                Ok(Content::Puzzle(draft)) => Ok(*draft),
                Err(error) => Err(error),
            };
            return Some(Found { line: self.line, draft });
        }
    }
}

fn read_value(json: &str) -> Result<Content<'_>, Error> {
    match json.as_bytes().first() {
        Some(b'{') => Object::parse(json)?.read(),
        Some(b'"') => Ok(one_line::read_field(&parse::<String>(json)?)?.into()),
        Some(b'[') => {
            let values: Vec<&RawValue> = parse(json)?;
            match grid::is_one_grid(&values) {
                true => Ok(grid::read("the array", &object::tree("the array", json)?)?.into()),
                false => Ok(Content::List(values, String::new())),
            }
        }
        _ => Err(Error::invalid(format!("{} is not a puzzle", quote(json)))),
    }
}

fn parse<'a, T: serde::Deserialize<'a>>(json: &'a str) -> Result<T, Error> {
    serde_json::from_str(json).map_err(|error| Error::invalid(describe(json, &error, |_| 0)))
}
