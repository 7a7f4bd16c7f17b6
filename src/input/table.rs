//! CSV and TSV with a header, and a puzzle in each row.

use std::io::Read;

use super::limits::{RECORD_LINES, TEXT_LINE_BYTES};
use super::lines::Lines;
use super::words::holds_grid;
use super::{one_line, rules, text};
use crate::Error;
use crate::model::Draft;

/// What a column or a JSON key that holds the puzzle is called, likeliest first.
pub const PUZZLE_NAMES: [&str; 13] = [
    "puzzle", "puzzles", "quizzes", "quiz", "question", "mission", "problem", "grid", "board",
    "sudoku", "givens", "clues", "cells",
];
pub const TITLE_NAMES: [&str; 4] = ["title", "name", "comment", "id"];

/// What a header says about the rows below it.
pub struct Table {
    delimiter: u8,
    names: Vec<String>,
    puzzle: usize,
    parser: csv::Reader<std::io::Cursor<Vec<u8>>>,
}

impl Table {
    pub fn from_header(line: &str) -> Option<Self> {
        let delimiter = *b"\t;,".iter().find(|delimiter| line.as_bytes().contains(delimiter))?;
        let names: Vec<_> = line.split(char::from(delimiter)).map(rules::squeezed).collect();
        let puzzle = column(&names, &PUZZLE_NAMES)?;
        let parser = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(std::io::Cursor::default());
        Some(Self { delimiter, names, puzzle, parser })
    }

    /// Whether the line is a row of this table, rather than a footer or an empty row.
    pub fn has_row(&self, line: &str) -> bool {
        line.as_bytes().contains(&self.delimiter)
            && (!line.starts_with('#') || text::is_failed_formula(line))
            && line.contains(|sign: char| sign.is_alphanumeric() || sign == '.')
    }

    /// Whether the line has far more fields than the header.
    pub fn is_too_wide(&self, line: &str) -> bool {
        !line.contains('"') && line.split(char::from(self.delimiter)).count() > self.names.len() + 8
    }

    /// Reads the row that starts with `record`. A quoted field may go on over further lines.
    pub fn read_row<R: Read>(
        &mut self,
        mut record: String,
        lines: &mut Lines<R>,
    ) -> Result<Draft, Error> {
        for _ in 0..RECORD_LINES {
            if !self.ends_within_quotes(&record) {
                break;
            }
            let Some(line) = lines.next() else { break };
            // A lost closing quote must not swallow the next row.
            if record.len() + line.text.len() > TEXT_LINE_BYTES || holds_grid(&line.text) {
                lines.put_back(line);
                break;
            }
            record.extend(["\n", &line.text]);
        }
        let is_unclosed = self.ends_within_quotes(&record);
        let fields = self.split(record).map_err(|error| Error::invalid(error.to_string()))?;
        let named = |names| fields.get(column(&self.names, names)?);
        let column = self.puzzle_column(&fields);
        if is_unclosed && fields.len() <= column + 1 {
            return Err(Error::invalid(format!("field {}: its quote is not closed", fields.len())));
        }
        let mut draft = self.read_puzzle(column, fields.get(column).unwrap_or_default())?;
        draft.title = named(&TITLE_NAMES).and_then(text::title);
        rules::apply(named(&["variant"]).unwrap_or_default(), draft)
    }

    fn ends_within_quotes(&self, record: &str) -> bool {
        let opens_field = |piece: &str| piece.trim_start().starts_with('"');
        record.matches('"').count() % 2 == 1
            && record.split(char::from(self.delimiter)).any(opens_field)
    }

    /// One parser serves every row, because building one costs more than reading a row.
    fn split(&mut self, record: String) -> csv::Result<csv::StringRecord> {
        *self.parser.get_mut().get_mut() = record.into_bytes();
        self.parser.seek_raw(std::io::SeekFrom::Start(0), csv::Position::new())?;
        let mut fields = csv::StringRecord::new();
        self.parser.read_record(&mut fields)?;
        Ok(fields)
    }

    /// A column called `puzzle` or `clues` may hold a number, with the grid beside it.
    fn puzzle_column(&self, fields: &csv::StringRecord) -> usize {
        let is_count = fields
            .get(self.puzzle)
            .is_some_and(|field| field.len() < 9 && text::is_number(field.trim()));
        let is_puzzle = |(name, field): (&String, &str)| {
            !["sol", "answer"].iter().any(|word| name.contains(word)) && holds_grid(field)
        };
        let beside = is_count.then(|| self.names.iter().zip(fields).position(is_puzzle));
        beside.flatten().unwrap_or(self.puzzle)
    }

    fn read_puzzle(&self, column: usize, field: &str) -> Result<Draft, Error> {
        let field = field.trim();
        let fault = |cause: &str| {
            Error::invalid(format!(
                "field {} ({}): {cause}",
                column + 1,
                text::excerpt(&self.names[column], 24)
            ))
        };
        if field.contains(['e', 'E']) && field.parse::<f64>().is_ok() {
            let number = text::quote(field);
            return Err(fault(&format!("{number} is a rounded number; save the column as text")));
        }
        let draft = one_line::read_common(field).map_or_else(|| one_line::read_field(field), Ok);
        draft.map_err(|error| fault(&error.to_string()))
    }
}

fn column(names: &[String], wanted: &[&str]) -> Option<usize> {
    wanted.iter().find_map(|wanted| names.iter().position(|name| name == wanted))
}
