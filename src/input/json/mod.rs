//! Opens the lists and wrappers of a JSON document, down to the values that are one puzzle each.

mod document;
pub mod grid;
pub mod object;
mod position;

pub use document::open;
use object::{Object, build, parse};
use serde_json::value::RawValue;

use super::*;

/// Walks a document without building it, which would take a hundred times its size.
struct Walk {
    json: String,
    /// The values still to read, last first.
    pending: Vec<Pending>,
    /// A place in the document, and its line.
    position: usize,
    line: usize,
}

/// Where a value is, and what the objects around it have said of it.
#[derive(Clone, Default)]
struct Pending {
    start: usize,
    length: usize,
    depth: usize,
    stated: Stated,
    id: Option<String>,
    annotations: Annotations,
}

enum Content<'a> {
    Puzzle(Format, Box<Draft>),
    /// Values that each hold puzzles.
    List(Vec<&'a str>),
}

impl Iterator for Walk {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        loop {
            let mut value = self.pending.pop()?;
            self.line += self.json[self.position..value.start].matches('\n').count();
            self.position = value.start;
            let json = &self.json[value.start..][..value.length];
            let (format, draft) = match content(json, &mut value) {
                Ok(Content::List(parts)) => {
                    for part in parts.into_iter().rev() {
                        let (start, length) = (offset(&self.json, part), part.len());
                        self.pending.push(Pending { start, length, ..value.clone() });
                    }
                    continue;
                }
                Ok(Content::Puzzle(format, draft)) => (Some(format), value.stated.apply(*draft)),
                Err(error) => (None, Err(error)),
            };
            let draft = draft.map(|draft| draft.annotated(value.annotations));
            return Some(Found {
                line: self.line,
                format,
                draft,
                id: value.id,
                row: None,
                picture: None,
            });
        }
    }
}

/// What a value holds. What it says of its puzzles is added to `about`, even if they are faulty.
fn content<'a>(json: &'a str, about: &mut Pending) -> Result<Content<'a>> {
    about.depth += 1;
    let draft = match json.as_bytes().first() {
        _ if about.depth > JSON_DEPTH => return Err(DEEP_JSON.into()),
        Some(b'{') => return content_of_object(&Object::parse(json)?, about),
        Some(b'"') => read_field(&parse::<String>(json)?)?,
        Some(b'[') if grid::is_one_grid(json) => grid::read(&object::tree(json)?, &Value::Null)?,
        _ => {
            // What is said of a list is not said of each of its puzzles.
            (about.id, about.annotations) = Default::default();
            let parts: Vec<&RawValue> = parse(json).map_err(|_| Damage::NoGivens)?;
            return Ok(Content::List(parts.into_iter().map(RawValue::get).collect()));
        }
    };
    Ok(Content::Puzzle(Format::Json, draft.into()))
}

fn content_of_object<'a>(object: &Object<'a>, about: &mut Pending) -> Result<Content<'a>> {
    about.id = object.id().or(about.id.take());
    let (key, inner) = object.grid().unwrap_or_default();
    about.annotations.add_object(|own| object.0.get(own).copied().filter(|_| own != key));
    let has_cell_objects = inner.split_whitespace().flat_map(str::chars).take(3).eq("[[{".chars());
    if has_cell_objects && key == "grid" {
        return Ok(Content::Puzzle(Format::FPuzzles, codes::fpuzzles::read(object)?.into()));
    } else if has_cell_objects && key == "cells" {
        return Err(ForeignFormat::Program { name: "SudokuPad" }.into());
    }
    let is_wrapper = key != "givens" && inner.starts_with(['{', '[']) && !grid::is_one_grid(inner);
    let is_read = |own: &str| own == key || (!is_wrapper && position::reads(object, own));
    for own in object.keys().filter(|own| !is_read(own)) {
        about.stated.add(own, &object.get_if_small(own))?;
    }
    if is_wrapper {
        return Ok(Content::List(vec![inner]));
    }
    Ok(Content::Puzzle(Format::Json, position::read(object)?.into()))
}
