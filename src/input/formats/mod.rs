//! The table of formats. Each has a file with `is_own`, which tells whether a record is in that
//! format, whole or damaged, and `read`, which parses it. To add one, write both and add a row.

mod andoku;
pub mod arrows;
mod candidates;
mod fpuzzles;
pub mod grid;
mod hodoku;
pub mod iss;
pub mod json;
pub mod line;
mod opensudoku;
pub mod plain_line;
pub mod refused;
mod solo;
mod spread;
mod sudoku_exchange;
mod sudokuwiki;
mod sumocue;

use std::borrow::Cow;

use super::cells::guess::is_proper;
use super::cells::row::Row;
use super::record::{Element, Format, Found, Record};
use super::text::limits::TEXT_LINE_BYTES;
use super::text::object::Object;
use super::text::plain::Plain;
use super::text::show;
use crate::Error;
use crate::model::{Draft, Size};

type Reading = Result<Draft, Error>;

/// A format's test and parser, for the kind of record that it reads.
#[derive(Clone, Copy)]
enum Parser {
    /// A whole line.
    Line(fn(&Plain) -> bool, fn(&Plain) -> Reading),
    /// One word of a line, as it was typed. The rest of the line is the title.
    Word(fn(&str) -> bool, fn(&str) -> Reading),
    /// The same, without the quotes around the word or a browser's `%` escapes.
    Code(fn(&str) -> bool, fn(&str) -> Reading),
    Object(fn(&Object<'_>) -> bool, fn(&Object<'_>) -> Reading),
    Element(fn(&Element) -> bool, fn(&Element) -> Reading),
    /// Arrays and rows have only one format each, so they need no test.
    Array(fn(&str) -> Reading),
    Rows(fn(Size, &[Row]) -> Found),
}

/// The first row whose test passes reads the record, so the more particular come first.
/// A row without a format only refuses.
const TABLE: &[(Option<Format>, Parser)] = &[
    (Some(Format::Line), Parser::Line(plain_line::is_own_line, plain_line::read_line)),
    (Some(Format::Arrows), Parser::Word(arrows::is_own, arrows::read)),
    (Some(Format::SumoCue), Parser::Code(sumocue::is_own, sumocue::read)),
    (Some(Format::Solo), Parser::Code(solo::is_own, solo::read)),
    (Some(Format::SudokuWiki), Parser::Code(sudokuwiki::is_own, sudokuwiki::read)),
    (Some(Format::SudokuExchange), Parser::Code(sudoku_exchange::is_own, sudoku_exchange::read)),
    (Some(Format::Iss), Parser::Code(iss::is_own, iss::read)),
    (None, Parser::Line(refused::is_link, refused::link)),
    (Some(Format::FPuzzles), Parser::Code(fpuzzles::is_link, fpuzzles::read_link)),
    (Some(Format::Andoku), Parser::Code(andoku::is_own, andoku::read)),
    (Some(Format::Candidates), Parser::Code(candidates::is_own, candidates::read)),
    (Some(Format::HoDoKu), Parser::Line(hodoku::is_own, hodoku::read)),
    (Some(Format::Line), Parser::Line(spread::is_own, spread::read)),
    (Some(Format::Line), Parser::Line(line::is_own, line::read)),
    (Some(Format::FPuzzles), Parser::Object(fpuzzles::is_own, fpuzzles::read)),
    (None, Parser::Object(refused::is_object, refused::object)),
    (Some(Format::Json), Parser::Object(json::is_own, json::read)),
    (Some(Format::Json), Parser::Array(json::read_array)),
    (Some(Format::OpenSudoku), Parser::Element(opensudoku::is_own, opensudoku::read)),
    (None, Parser::Element(refused::is_element, refused::element)),
    (Some(Format::Grid), Parser::Rows(grid::read)),
];

/// Reads the record that starts on `line`. Without a `chosen` format, a record that no format
/// owns gives nothing. With one, every record is that format's puzzle or its error.
pub fn read(line: usize, record: Record<'_>, chosen: Option<Format>) -> Option<Found> {
    let rows = || TABLE.iter().filter(|(format, _)| chosen.is_none() || *format == chosen);
    if let Some(found) = rows().find_map(|(_, parser)| parser.read_own(line, record)) {
        return Some(found);
    }
    let chosen = chosen?;
    // The format's last parser is its most general, and can say best what is wrong.
    let forced = rows().rev().find_map(|(_, parser)| parser.read_any(record));
    Some(Found::new(line, forced.unwrap_or_else(|| Err(mismatch(chosen)))))
}

/// The fault of a line that is full of cells, and that no format owns.
pub fn unknown(line: &str) -> Error {
    let cause = format!("{} may hold a puzzle, but is in no known format", show::quote(line));
    Error::unreadable(format!("{cause}; if it is a comment, start it with #"))
}

pub fn mismatch(chosen: Format) -> Error {
    Error::unreadable(format!("this is not in the {chosen} format"))
}

/// Reads a text that must be one puzzle, such as a table's field or a string in JSON.
pub fn read_field(field: &str) -> Reading {
    if field.len() > TEXT_LINE_BYTES {
        return Err(line::too_long());
    }
    let field = Plain::new(field);
    match read(0, Record::Line(&field), None) {
        Some(found) => found.draft,
        None => line::read(&field),
    }
}

/// Whether the format's records are single lines.
pub fn reads_lines(chosen: Format) -> bool {
    let is_of_line =
        |parser| matches!(parser, Parser::Line(..) | Parser::Word(..) | Parser::Code(..));
    TABLE.iter().any(|&(format, parser)| format == Some(chosen) && is_of_line(parser))
}

impl Parser {
    /// Reads the record if it passes the test.
    fn read_own(self, line: usize, record: Record<'_>) -> Option<Found> {
        let draft = match (self, record) {
            (Self::Rows(read), Record::Rows(size, rows)) => return Some(read(size, rows)),
            (Self::Word(..) | Self::Code(..), Record::Line(text)) => {
                let (word, draft) = self.read_words(text).next()?;
                draft.and_then(|draft| with_title(draft, text, word))
            }
            (Self::Line(is_own, read), Record::Line(text)) if is_own(text) => read(text),
            (Self::Object(is_own, read), Record::Object(object)) if is_own(object) => read(object),
            (Self::Element(is_own, read), Record::Element(tag)) if is_own(tag) => read(tag),
            (Self::Array(read), Record::Array(json)) => read(json),
            _ => return None,
        };
        Some(Found::new(line, draft))
    }

    /// Reads the record without the test, if it is of the right kind.
    fn read_any(self, record: Record<'_>) -> Option<Reading> {
        Some(match (self, record) {
            (Self::Line(_, read), Record::Line(text)) => read(text),
            (Self::Word(_, read), Record::Line(text)) => read(text.text.trim()),
            (Self::Code(_, read), Record::Line(text)) => read(&unescaped(text.text.trim())),
            (Self::Object(_, read), Record::Object(object)) => read(object),
            _ => return None,
        })
    }

    /// Each word of the line that is this format's, with its reading.
    fn read_words(self, line: &Plain) -> impl Iterator<Item = (&str, Reading)> {
        let words =
            line.text.split_ascii_whitespace().flat_map(links).filter(|word| word.len() > 4);
        words.filter_map(move |word| match self {
            Self::Word(is_own, read) if is_own(word) => Some((word, read(word))),
            Self::Code(is_own, read) => Some((word, read_code(&unescaped(word), is_own, read)?)),
            _ => None,
        })
    }
}

/// Parts a word where a link starts within it, as happens when a line end is lost.
fn links(mut word: &str) -> impl Iterator<Item = &str> {
    // Less than a 4×4 before a link is only its label, such as `href="`.
    const MIN_PART: usize = 16;
    std::iter::from_fn(move || {
        let mut starts = word.match_indices(':').filter(|&(at, _)| word[at..].starts_with("://"));
        let start = starts.find_map(|(at, _)| {
            let before = word[..at].strip_suffix("http").or(word[..at].strip_suffix("https"))?;
            (before.len() >= MIN_PART).then_some(before.len())
        });
        let (part, rest) = word.split_at(start.unwrap_or(word.len()));
        word = rest;
        (!part.is_empty()).then_some(part)
    })
}

/// Reads a code that may end a sentence.
fn read_code(code: &str, is_own: fn(&str) -> bool, read: fn(&str) -> Reading) -> Option<Reading> {
    let shorter = code.strip_suffix(['.', ',', '?', '!']).filter(|code| is_own(code));
    if !is_own(code) {
        return shorter.map(read);
    }
    Some(
        read(code).or_else(|error| {
            shorter.and_then(|code| read(code).ok()).filter(is_proper).ok_or(error)
        }),
    )
}

fn unescaped(word: &str) -> Cow<'_, str> {
    let word = word.trim_matches(['"', '`', '<', '>', '(', ')']);
    if word.contains('%') {
        percent_encoding::percent_decode_str(word).decode_utf8_lossy()
    } else {
        word.into()
    }
}

/// Takes the text around a code as its title, unless that holds another puzzle.
fn with_title(mut draft: Draft, line: &Plain, word: &str) -> Reading {
    let (before, after) = line.around(word);
    let rest = Plain::new(&format!("{before} {after}"));
    let mut others: Vec<_> =
        TABLE.iter().filter_map(|(_, parser)| parser.read_words(&rest).next()?.1.ok()).collect();
    if line::is_own(&rest) {
        others.extend(line::read(&rest).ok().filter(|other| other.givens.contains(&None)));
    }
    if others.iter().any(|other| other.givens != draft.givens || other.cages != draft.cages) {
        return Err(line::second_puzzle());
    }
    if draft.title.is_none() {
        draft.title = show::comment(after).or_else(|| show::comment(before));
    }
    Ok(draft)
}
