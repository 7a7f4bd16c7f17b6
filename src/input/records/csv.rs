//! CSV and TSV with a header, and a puzzle in each row.

use std::io::Read;
use std::sync::Arc;

use csv_core::ReadRecordResult;

use crate::Error;
use crate::error::excerpt;
use crate::input::cells::row::Row;
use crate::input::cells::rules::{Stated, squeezed};
use crate::input::cells::words::{holds_grid, holds_open_grid, is_comment};
use crate::input::formats::{self, plain_line};
use crate::input::record::{Found, TableRow};
use crate::input::text::limits::{RECORD_LINES, TEXT_LINE_BYTES};
use crate::input::text::lines::{Line, Lines};
use crate::input::text::object::{PUZZLE_NAMES, TITLE_NAMES};
use crate::input::text::plain::{Plain, is_number};
use crate::input::text::show;
use crate::model::Draft;
use crate::wording::counted;

/// Any prose with a stray quote looks like the start of a header, so little is read ahead for one.
const MAX_HEADER_LINES: usize = 4;

/// What a header says about the rows below it.
pub struct Table {
    delimiter: char,
    header: Arc<[String]>,
    /// The same, without case or punctuation.
    names: Vec<String>,
    /// The column of puzzles.
    puzzle: usize,
    parser: csv_core::Reader,
}

/// A row's fields, and whether its last quote is closed.
struct Fields {
    texts: Vec<String>,
    is_closed: bool,
}

impl Table {
    /// The table that `line` is the header of, if it names a column of puzzles.
    pub fn from_header<R: Read>(line: &str, lines: &mut Lines<R>) -> Option<Self> {
        // Most lines are prose, and are not worth building a parser for.
        let letters = squeezed(line);
        if !line.contains('"') && !PUZZLE_NAMES.iter().any(|name| letters.contains(name)) {
            return None;
        }
        // A first name in quotes may go on over the line's end, before any delimiter.
        let next =
            if opens_quote(line) { lines.peek(0).map(|next| next.text.clone()) } else { None };
        let next = next.unwrap_or_default();
        let delimiters = ['\t', ';', ','].into_iter();
        delimiters.filter(|&sign| line.contains(sign) || next.contains(sign)).find_map(
            |delimiter| {
                let parser = csv_core::ReaderBuilder::new().delimiter(delimiter as u8).build();
                let mut table = Self {
                    delimiter,
                    header: Arc::default(),
                    names: Vec::new(),
                    puzzle: 0,
                    parser,
                };
                let (fields, further_lines) = table.fields(line, lines, MAX_HEADER_LINES);
                table.names = fields.texts.iter().map(|name| squeezed(name)).collect();
                table.header = fields.texts.into();
                if table.names.len() < 2 {
                    return None;
                }
                table.puzzle = table.column(&PUZZLE_NAMES)?;
                lines.skip(further_lines);
                Some(table)
            },
        )
    }

    /// Whether the line is a row of this table. It may also be a footer, an empty row, the header
    /// again, or the row of a grid under a title that only looked like a header.
    pub fn has_row(&self, line: &str) -> bool {
        let is_empty = !line.contains(|sign: char| sign.is_alphanumeric() || sign == '.');
        if !(line.contains(self.delimiter) || opens_quote(line)) || is_comment(line) || is_empty {
            return false;
        }
        if holds_grid(line) {
            return true;
        }
        let fields = || line.split(self.delimiter);
        let is_header = fields().any(|field| PUZZLE_NAMES.contains(&&*squeezed(field)));
        let is_too_wide = !line.contains('"') && fields().count() > self.names.len() + 8;
        let grid_row = Row::parse(0, &Plain::new(line));
        !is_header && !is_too_wide && !grid_row.is_some_and(|row| row.has_a_cell_a_field())
    }

    /// Reads the row that starts with `first`.
    pub fn read_row<R: Read>(&mut self, first: &Line, lines: &mut Lines<R>) -> Found {
        let (fields, further_lines) = self.fields(&first.text, lines, RECORD_LINES);
        lines.skip(further_lines);
        let draft = self.read_fields(&fields);
        let id = self.column(&["id"]).and_then(|column| fields.texts.get(column));
        Found {
            line: first.number,
            draft,
            id: id.map(|id| show::json(&id.as_str().into())),
            row: Some(TableRow { header: Arc::clone(&self.header), fields: fields.texts }),
        }
    }

    fn read_fields(&self, Fields { texts, is_closed }: &Fields) -> Result<Draft, Error> {
        let column = self.puzzle_column(texts);
        if !is_closed && texts.len() <= column + 1 {
            return Err(Error::unreadable(format!(
                "field {}: its quote is not closed",
                texts.len()
            )));
        }
        // Two rows were joined, or the fields have slipped and a solution stands in the column.
        let is_another = |index: &usize| *index != column && holds_open_grid(&texts[*index]);
        let has_own = texts.get(column).is_some_and(|field| holds_open_grid(field));
        let has_slipped = texts.len() < self.names.len() && !has_own;
        if (texts.len() > self.names.len() || has_slipped)
            && let Some(other) = (0..texts.len()).find(is_another)
        {
            let count = counted(texts.len(), "field");
            let cause = format!("the row has {count}, and the header {}", self.names.len());
            return Err(Error::unreadable(format!(
                "{cause}; field {} holds another puzzle",
                other + 1
            )));
        }
        let mut draft =
            read_puzzle(texts.get(column).map_or("", |text| text.trim())).map_err(|error| {
                let name = excerpt(&self.names[column], 24);
                Error::unreadable(format!("field {} ({name}): {error}", column + 1))
            })?;
        let named = |names: &[&str]| texts.get(self.column(names)?).map(String::as_str);
        draft.title = named(&TITLE_NAMES).and_then(show::title);
        Stated::named(named(&["variant"]).unwrap_or_default())?.apply(draft)
    }

    /// The fields that start on `first`, and how many further lines a quoted one takes.
    fn fields<R: Read>(
        &mut self,
        first: &str,
        lines: &mut Lines<R>,
        max_lines: usize,
    ) -> (Fields, usize) {
        let alone = self.split(first);
        if alone.is_closed {
            return (alone, 0);
        }
        let mut text = first.to_owned();
        for used in 0..max_lines {
            match lines.peek(used) {
                Some(line) if text.len() + line.text.len() <= TEXT_LINE_BYTES => {
                    text.extend(["\n", &line.text]);
                }
                _ => break,
            }
            let fields = self.split(&text);
            // A lost closing quote must not swallow a puzzle.
            if fields
                .texts
                .iter()
                .any(|field| field.contains('\n') && holds_grid(&field.replace('\n', " ")))
            {
                break;
            }
            if fields.is_closed {
                return (fields, used + 1);
            }
        }
        (alone, 0)
    }

    fn split(&mut self, record: &str) -> Fields {
        let input = format!("{record}\n");
        let mut bytes = vec![0; input.len()];
        let mut ends = vec![0; record.matches(self.delimiter).count() + 2];
        self.parser.reset();
        let (result, _, length, count) =
            self.parser.read_record(input.as_bytes(), &mut bytes, &mut ends);
        let is_closed = result == ReadRecordResult::Record;
        ends.truncate(count);
        if !is_closed {
            ends.push(length);
        }
        let starts = std::iter::once(&0).chain(&ends);
        let text = |(&start, &end)| String::from_utf8_lossy(&bytes[start..end]).into_owned();
        Fields { texts: starts.zip(&ends).map(text).collect(), is_closed }
    }

    fn column(&self, wanted: &[&str]) -> Option<usize> {
        wanted.iter().find_map(|wanted| self.names.iter().position(|name| name == wanted))
    }

    /// A column called `puzzle` or `clues` may hold a number, with the grid beside it.
    fn puzzle_column(&self, fields: &[String]) -> usize {
        let is_count = |field: &String| field.len() < 9 && is_number(field.trim());
        if !fields.get(self.puzzle).is_some_and(is_count) {
            return self.puzzle;
        }
        let is_puzzle = |(name, field): (&String, &String)| {
            !name.contains("sol") && !name.contains("answer") && holds_grid(field)
        };
        self.names.iter().zip(fields).position(is_puzzle).unwrap_or(self.puzzle)
    }
}

fn opens_quote(line: &str) -> bool {
    line.starts_with('"') && line.matches('"').count() == 1
}

fn read_puzzle(field: &str) -> Result<Draft, Error> {
    if plain_line::is_own(field) {
        return Ok(plain_line::read(field));
    }
    if field.contains(['e', 'E']) && field.parse::<f64>().is_ok() {
        let number = show::quote(field);
        return Err(Error::unreadable(format!(
            "{number} is a rounded number; save the column as text"
        )));
    }
    formats::read_field(field)
}
