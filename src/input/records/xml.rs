//! The elements of an XML document. A broken one does not hide those after it.

use std::io::Read;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use crate::Error;
use crate::error::excerpt;
use crate::input::cells::words::holds_open_grid;
use crate::input::formats;
use crate::input::record::{Document, Element, Found, Record};
use crate::input::text::lines::{Line, Lines};

pub fn starts(line: &str) -> bool {
    let openings = ["<?xml", "<opensudoku", "<!DOCTYPE ksudoku", "<ksudoku"];
    openings.iter().any(|opening| line.trim_start().starts_with(opening))
}

/// Collects the document that starts with `first`, unless the input fails first.
pub fn gather<R: Read>(first: Line, lines: &mut Lines<R>) -> Option<Document> {
    let start = first.number;
    let mut text = String::new();
    let mut next = Some(first);
    while let Some(mut line) = next.take() {
        // If the closing tag was lost, a puzzle outside any tag shows that the document is over.
        let is_outside = text.trim_end().ends_with("/>") && !line.text.contains(['<', '>']);
        if is_outside && holds_open_grid(&line.text) {
            lines.put_back(line);
            break;
        }
        let rest = end_of_root(&line.text).map(|end| line.text.split_off(end));
        lines.extend_document(&mut text, start, &line);
        match rest {
            Some(rest) => lines.put_back(Line { text: rest, ..line }),
            None => next = lines.next(),
        }
    }
    let games = Games { text, position: 0, line: start, has_found: false, is_broken: false };
    (!lines.has_failed()).then(|| Box::new(games) as Document)
}

fn end_of_root(line: &str) -> Option<usize> {
    let tag = line.rfind("</opensudoku").or_else(|| line.rfind("</ksudoku"))?;
    Some(tag + line[tag..].find('>')? + 1)
}

struct Games {
    text: String,
    position: usize,
    /// The line at `position`.
    line: usize,
    has_found: bool,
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
        let is_first = !std::mem::replace(&mut self.has_found, true);
        let (start, draft) = loop {
            let start = parser.buffer_position() as usize;
            match parser.read_event() {
                Ok(Event::Start(tag) | Event::Empty(tag)) => {
                    let is_game = tag.name().0 == "game";
                    let element = match element(&tag) {
                        Ok(element) => element,
                        Err(error) if is_game => break (start, Err(error)),
                        Err(_) => continue,
                    };
                    match formats::read(self.line, Record::Element(&element), None) {
                        Some(found) if is_game => break (start, found.draft),
                        // Any other element that a format owns speaks for the whole document.
                        Some(found) => return self.last(found),
                        None => {}
                    }
                }
                Ok(Event::Eof) if reach < rest.len() => {
                    break (next_game(rest, 0), Err(broken("a <game> is missing")));
                }
                Ok(Event::Eof) if is_first => {
                    let message = "the XML has no puzzle; expected OpenSudoku's <game data=…>";
                    return self.last(Found::fault(self.line, message));
                }
                Ok(Event::Eof) => return None,
                Ok(_) => {}
                Err(error) => break (start, Err(broken(error))),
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
        self.is_broken |= draft.is_err();
        Some(Found::new(line, draft))
    }
}

impl Games {
    fn last(&mut self, found: Found) -> Option<Found> {
        self.position = self.text.len();
        Some(found)
    }
}

fn next_game(text: &str, after: usize) -> usize {
    let from = text.ceil_char_boundary(after + 1);
    text[from..].find("<game").map_or(text.len(), |found| from + found)
}

fn element(tag: &BytesStart<'_>) -> Result<Element, Error> {
    if tag.contains('<') {
        return Err(broken("a <game> tag or its quotes are not closed"));
    }
    let mut attributes = Vec::new();
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(broken)?;
        // A value that no format asks for may well be broken.
        let value = attribute.normalized_value(XmlVersion::Implicit1_0);
        let value = value.map_or_else(|_| attribute.value.to_string(), String::from);
        attributes.push((attribute.key.0.to_owned(), value));
    }
    Ok(Element { name: tag.name().0.to_owned(), attributes })
}

fn broken(cause: impl ToString) -> Error {
    Error::unreadable(format!("the XML is broken: {}", excerpt(&cause.to_string(), 120)))
}
