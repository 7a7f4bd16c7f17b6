//! Opens the lists and wrappers of a JSON document, down to the values that are one puzzle each.

use std::io::Read;
use std::ops::Range;

use serde_json::value::RawValue;

use super::json_extent;
use super::literal::Relaxed;
use crate::Error;
use crate::input::cells::json_grid::is_one_grid;
use crate::input::cells::rules::Stated;
use crate::input::formats::{self, json};
use crate::input::record::{Document, Format, Found, Record};
use crate::input::text::lines::{Line, Lines};
use crate::input::text::object::{Object, parse, syntax_error};
use crate::input::text::plain::offset;
use crate::input::text::show::quote;
use crate::model::Draft;

/// Collects the JSON value that starts with `first`, unless the input fails first.
pub fn gather<R: Read>(
    first: Line,
    lines: &mut Lines<R>,
    chosen: Option<Format>,
) -> Option<Document> {
    let line = first.number;
    let text = json_extent::collect(first, lines).map_err(|message| (line, message));
    if lines.has_failed() {
        return None;
    }
    Some(match text.and_then(|text| document(text, line, chosen)) {
        Ok(document) => document,
        Err((line, message)) => Box::new(std::iter::once(Found::fault(line, message))),
    })
}

/// The puzzles of a text that starts on `line`, or the line and cause of its syntax error.
pub fn document(
    mut text: String,
    line: usize,
    chosen: Option<Format>,
) -> Result<Document, (usize, String)> {
    if serde_json::from_str::<&RawValue>(&text).is_err() {
        let relaxed = Relaxed::new(&text).ok_or_else(|| (line, json_extent::too_deep()))?;
        if let Err(error) = serde_json::from_str::<&RawValue>(relaxed.text()) {
            let message = format!("column {}: {}", column(&relaxed, &error), syntax_error(&error));
            return Err((line + error.line().saturating_sub(1), message));
        }
        text = relaxed.text().into();
    }
    let pending =
        vec![Pending { range: span(&text, text.trim()), rules: Stated::default(), id: None }];
    Ok(Box::new(Values { text, pending, position: 0, line, chosen }))
}

/// The column of a syntax error, in the text as the user typed it.
fn column(relaxed: &Relaxed, error: &serde_json::Error) -> usize {
    let text = relaxed.text();
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(text);
    let before = &line[..line.floor_char_boundary(error.column().saturating_sub(1))];
    before.chars().count().saturating_sub(relaxed.added_within(span(text, before))) + 1
}

fn span(text: &str, part: &str) -> Range<usize> {
    let start = offset(text, part);
    start..start + part.len()
}

/// Walks a document without building it, which would take a hundred times its size.
struct Values {
    text: String,
    /// The values still to read, last first.
    pending: Vec<Pending>,
    position: usize,
    /// The line at `position`.
    line: usize,
    chosen: Option<Format>,
}

/// A value, and what its wrappers say about it.
struct Pending {
    range: Range<usize>,
    rules: Stated,
    id: Option<String>,
}

impl Iterator for Values {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        loop {
            let Pending { range, rules: outer, mut id } = self.pending.pop()?;
            self.line += self.text[self.position..range.start].matches('\n').count();
            self.position = range.start;
            let draft = match open(&self.text[range], self.chosen, &mut id) {
                Ok(Content::List(values, stated)) => {
                    let rules = stated.or(outer);
                    let entry =
                        |value| Pending { range: span(&self.text, value), rules, id: id.clone() };
                    self.pending.extend(values.into_iter().rev().map(entry));
                    continue;
                }
                Ok(Content::Puzzle(draft)) if draft.variant.is_none() => outer.apply(*draft),
                Ok(Content::Puzzle(draft)) => Ok(*draft),
                Err(error) => Err(error),
            };
            return Some(Found { id, ..Found::new(self.line, draft) });
        }
    }
}

/// What a JSON value holds.
enum Content<'a> {
    Puzzle(Box<Draft>),
    /// Values that each hold puzzles, and the rules stated for them all.
    List(Vec<&'a str>, Stated),
}

/// `id` comes as the wrapper's, and is left as the value's own, even if the value cannot be read.
fn open<'a>(
    json: &'a str,
    chosen: Option<Format>,
    id: &mut Option<String>,
) -> Result<Content<'a>, Error> {
    let read =
        |record: Record<'_>| formats::read(0, record, chosen).ok_or_else(json::no_givens)?.draft;
    let draft = match json.as_bytes().first() {
        Some(b'"') => formats::read_field(&parse::<String>(json)?)?,
        Some(b'[') => {
            let values: Vec<&RawValue> = parse(json)?;
            if is_one_grid(&values) {
                read(Record::Array(json))?
            } else if values.iter().all(|value| is_foreign(value.get())) {
                return Err(json::no_givens());
            } else {
                // The id of a list is not that of its puzzles.
                *id = None;
                let values = values.into_iter().map(RawValue::get).collect();
                return Ok(Content::List(values, Stated::default()));
            }
        }
        Some(b'{') => {
            let object = Object::parse(json)?;
            *id = object.id().or(id.take());
            if let Some(inner) = wrapped_value(&object)? {
                return Ok(Content::List(vec![inner], Stated::by(&object)?));
            }
            match coded_grid(&object) {
                Some(code) => {
                    let draft = Draft { title: object.title()?, ..formats::read_field(&code)? };
                    Stated::by(&object)?.apply(draft)?
                }
                None => read(Record::Object(&object))?,
            }
        }
        _ => return Err(Error::unreadable(format!("{} is not a puzzle", quote(json)))),
    };
    Ok(Content::Puzzle(Box::new(draft)))
}

/// The value that holds the puzzles, if the object only wraps them.
fn wrapped_value<'a>(object: &Object<'a>) -> Result<Option<&'a str>, Error> {
    let Some((key, json)) = object.grid() else { return Ok(None) };
    let is_grid = match json.as_bytes()[0] {
        _ if key == "givens" => true,
        _ if matches!(key, "grid" | "cells") && object.has_cell_objects(key) => true,
        b'[' => is_one_grid(&parse::<Vec<_>>(json)?),
        first => first == b'"',
    };
    Ok(if is_grid { None } else { Some(json) })
}

/// Another program's code or link, where the object would have its grid.
fn coded_grid(object: &Object<'_>) -> Option<String> {
    let (_, json) = object.grid()?;
    let is_code = json.contains([':', '~', '+']) && object.raw("symbols").is_none();
    let has_more =
        ["entries", "notes", "box_notes", "cages"].iter().any(|key| object.raw(key).is_some());
    if is_code && (json.contains(':') || !has_more) { parse(json).ok() } else { None }
}

/// Whether the value is made of objects that hold no puzzle. A list of them is some app's cells,
/// and so is one error rather than 81.
fn is_foreign(json: &str) -> bool {
    match parse::<Vec<&RawValue>>(json) {
        Ok(values) => !values.is_empty() && values.iter().all(|value| is_foreign(value.get())),
        Err(_) => Object::parse(json).is_ok_and(|object| !json::is_own(&object)),
    }
}
