//! OpenSudoku's XML: collections of puzzles, and saved games.

use std::io::Read;

use quick_xml::events::{BytesStart, Event};

use super::limits::TEXT_LINE_BYTES;
use super::lines::{Line, Lines};
use super::stream::Document;
use super::text::{self, counted, excerpt, quote};
use super::{Found, one_line};
use crate::Error;
use crate::model::{Cell, DigitSet, Draft, Member, Size};

pub fn starts(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("<?xml") || line.starts_with("<opensudoku")
}

/// Collects the document that starts with `first`, unless the input fails first.
pub fn gather<R: Read>(first: Line, lines: &mut Lines<R>) -> Option<Document> {
    let (mut text, number) = (String::new(), first.number);
    let mut next = Some(first);
    while let Some(line) = next {
        lines.extend_document(&mut text, number, &line);
        next = if line.text.contains("</opensudoku>") { None } else { lines.next() };
    }
    let games =
        Games { text, position: 0, line: number, first_line: Some(number), is_broken: false };
    (!lines.has_failed()).then(|| Box::new(games) as Document)
}

struct Games {
    text: String,
    position: usize,
    /// The line at `position`.
    line: usize,
    /// Where the document starts, until something is found in it.
    first_line: Option<usize>,
    is_broken: bool,
}

impl Iterator for Games {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        let rest = &self.text[self.position..];
        // An unclosed tag runs to the end of the text, which must not be searched again for each.
        let reach = if self.is_broken { next_game(rest, next_game(rest, 0)) } else { rest.len() };
        let mut parser = quick_xml::Reader::from_str(&rest[..reach]);
        // The parser starts in the middle of the document, so it cannot match tags.
        parser.config_mut().check_end_names = false;
        parser.config_mut().allow_unmatched_ends = true;
        let (start, draft) = loop {
            let start = parser.buffer_position() as usize;
            match parser.read_event() {
                Ok(Event::Start(tag) | Event::Empty(tag)) if tag.name().0 == "game" => {
                    break (start, read_game(&tag));
                }
                Ok(Event::Eof) if reach < rest.len() => {
                    break (
                        next_game(rest, 0),
                        Err(Error::invalid("the XML is broken: a <game> is missing")),
                    );
                }
                Ok(Event::Eof) => {
                    self.position = self.text.len();
                    let message = "the XML has no puzzle; expected OpenSudoku's <game data=…>";
                    return Some(Found::fault(self.first_line.take()?, message));
                }
                Ok(_) => {}
                Err(error) => break (start, Err(broken(&error))),
            }
        };
        let start = rest.floor_char_boundary(start);
        // After a fault, such as a lost quote, the parser may have run on into the next game.
        let end = match draft {
            Ok(_) => rest.ceil_char_boundary(parser.buffer_position() as usize),
            Err(_) => next_game(rest, start),
        };
        let line = self.line + rest[..start].matches('\n').count();
        self.line = line + rest[start..end].matches('\n').count();
        self.position += end;
        self.first_line = None;
        self.is_broken |= draft.is_err();
        Some(Found { line, draft })
    }
}

fn next_game(text: &str, after: usize) -> usize {
    let from = text.ceil_char_boundary(after + 1);
    text[from..].find("<game").map_or(text.len(), |found| from + found)
}

fn broken(error: &dyn std::error::Error) -> Error {
    Error::invalid(format!("the XML is broken: {}", excerpt(&error.to_string(), 120)))
}

fn read_game(tag: &BytesStart<'_>) -> Result<Draft, Error> {
    if tag.contains('<') {
        return Err(Error::invalid("the XML is broken: a <game> tag or its quotes are not closed"));
    }
    let attribute = |name| {
        let Some(found) = tag.try_get_attribute(name).map_err(|error| broken(&error))? else {
            return Ok(None);
        };
        let value = found.normalized_value(quick_xml::XmlVersion::Implicit1_0);
        value.map(Some).map_err(|error| broken(&error))
    };
    let data = attribute("data")?.ok_or_else(|| Error::invalid("the <game> has no `data`"))?;
    let draft = match data.strip_prefix("version:") {
        Some(saved) if saved.len() <= TEXT_LINE_BYTES => read_saved(saved.trim_start())?,
        _ => one_line::read_field(&data)?,
    };
    Ok(Draft { title: attribute("note")?.and_then(|note| text::title(&note)), ..draft })
}

/// A saved game is its version, then `value|notes|editable|` for each cell.
fn read_saved(saved: &str) -> Result<Draft, Error> {
    let size = Size::Nine;
    let (version, cells) = saved.split_once(char::is_whitespace).unwrap_or((saved, ""));
    // The app passes over empty fields, and version 2 may have one after a cell's notes.
    let fields: Vec<_> =
        cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    let per_cell = match version {
        "1" | "2" | "3" => 3,
        // It has two kinds of notes.
        "4" => 4,
        _ => {
            let version = quote(version);
            return Err(Error::invalid(format!(
                "the saved game has version {version}; expected 1 to 4"
            )));
        }
    };
    if fields.len() != per_cell * size.cell_count() {
        let count = counted(fields.len() / per_cell, "cell");
        return Err(Error::invalid(format!("the saved game has {count}; expected 81")));
    }
    let mut draft = Draft::new(size, Vec::new());
    for (index, fields) in fields.chunks(per_cell).enumerate() {
        let digit = Some(number(fields[0], 9)?)
            .filter(|&value| value > 0)
            .map(|value| size.digit(value))
            .transpose()?;
        let is_entry = number(fields[per_cell - 1], 1)? == 1;
        draft.givens.push(digit.filter(|_| !is_entry));
        draft.entries.push(digit.filter(|_| is_entry));
        let notes = fields[1..per_cell - 1].iter().map(|notes| read_notes(size, version, notes));
        draft.notes.push((Cell::from_index(index), notes.collect::<Result<_, _>>()?));
    }
    Ok(draft)
}

/// Version 1 lists the digits, and later ones give a bit for each.
fn read_notes(size: Size, version: &str, notes: &str) -> Result<DigitSet, Error> {
    match (version, notes) {
        (_, "-") => Ok(DigitSet::EMPTY),
        ("1", _) => notes.split_terminator(',').map(|note| size.digit(number(note, 9)?)).collect(),
        _ => number(notes, 511)
            .map(|bits| size.digits().filter(|digit| bits >> digit.index() & 1 == 1)),
    }
}

fn number(field: &str, most: usize) -> Result<usize, Error> {
    field.parse().ok().filter(|&number| number <= most).ok_or_else(|| {
        let field = quote(field);
        Error::invalid(format!("the saved game has {field}; expected a number up to {most}"))
    })
}
