//! Hands each line to the format that it belongs to, and keeps the results in order.

use std::collections::VecDeque;
use std::io::Read;

use super::grid::{self, Grids, Row, is_border};
use super::heading::Heading;
use super::limits::TEXT_LINE_BYTES;
use super::lines::{Line, Lines};
use super::table::Table;
use super::text::{self, Plain};
use super::words::holds_grid;
use super::wrapped::Wrapping;
use super::{Found, json, markup, one_line, opensudoku};
use crate::Error;
use crate::model::Draft;

/// The puzzles of a JSON or XML document, read as they are asked for.
pub type Document = Box<dyn Iterator<Item = Found> + Send + Sync>;

pub struct Stream<R> {
    lines: Lines<R>,
    ready: VecDeque<Found>,
    document: Option<Document>,
    grids: Grids,
    table: Option<Table>,
    heading: Heading,
    wrapping: Wrapping,
    /// The first line that was passed over, to show if no puzzle follows.
    first_prose: Option<(usize, String)>,
    /// Whether the last thing read was a puzzle in a list without headings.
    in_list: bool,
    /// Whether tags were met. Until then, those in the rows of a table are only text.
    has_markup: bool,
    has_found: bool,
}

impl<R: Read> Stream<R> {
    pub fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source),
            ready: VecDeque::new(),
            document: None,
            grids: Grids::default(),
            table: None,
            heading: Heading::default(),
            wrapping: Wrapping::default(),
            first_prose: None,
            in_list: false,
            has_markup: false,
            has_found: false,
        }
    }

    pub fn next(&mut self) -> Option<Found> {
        let found = self.advance().or_else(|| (!self.has_found).then(|| self.nothing_found()))?;
        self.has_found = true;
        self.lines.note_progress();
        Some(found)
    }

    fn advance(&mut self) -> Option<Found> {
        loop {
            if let Some(found) = self.ready.pop_front().or_else(|| self.document.as_mut()?.next()) {
                return Some(found);
            }
            self.document = None;
            let Some(line) = self.lines.next() else {
                self.grids.flush(&mut self.ready);
                return self.ready.pop_front().or_else(|| self.lines.take_failure());
            };
            self.read(line);
        }
    }

    fn nothing_found(&self) -> Found {
        let expected = "expected a puzzle, such as 81 cells on a line or nine rows of nine";
        match &self.first_prose {
            Some((line, quoted)) if is_remark(&quoted[1..]) => Found::fault(
                *line,
                format!("no puzzle in {quoted}, which is a comment; {expected}"),
            ),
            Some((line, quoted)) => {
                Found::fault(*line, format!("no puzzle in {quoted}; {expected}"))
            }
            None => Found::fault(1, format!("the input is empty; {expected}")),
        }
    }

    fn read(&mut self, line: Line) {
        let number = line.number;
        if self.table.is_none()
            && let Some(draft) = one_line::read_common(&line.text)
        {
            self.add_line(number, Ok(draft));
        } else if json::starts(&line.text) {
            let document = json::gather(line, &mut self.lines);
            self.add_document(document);
        } else if opensudoku::starts(&line.text) {
            let document = opensudoku::gather(line, &mut self.lines);
            self.add_document(document);
        } else if (self.table.is_none() || self.has_markup)
            && markup::extract(&line, &mut self.lines)
        {
            self.has_markup = true;
        } else if line.text.len() > TEXT_LINE_BYTES {
            self.add_line(number, Err(one_line::too_long()));
        } else if let Some(table) = self.table.as_mut().filter(|table| is_record(table, &line.text))
        {
            let draft = table.read_row(line.text, &mut self.lines);
            self.add_line(number, draft);
        } else {
            self.read_text(&line);
        }
    }

    fn read_text(&mut self, line: &Line) {
        let plain = Plain::new(&line.text);
        let start = plain.text.trim();
        if let Some(error) = self.wrapping.fault_of_rest(line, self.in_list) {
            self.add_line(line.number, Err(error));
        } else if grid::draws_cages(plain.typed()) {
            self.grids.skip_cage_border();
        } else if is_border(&plain.text) {
            self.heading.end_paragraph();
            self.grids.skip_line(start.starts_with("*-"));
        } else if is_remark(start) {
            self.add_prose(line);
        } else if let Some(document) = json::gather_assigned(line, &mut self.lines) {
            self.add_document(Some(document));
        } else if let Some(draft) = one_line::read_word(&plain) {
            self.add_line_or_wrapped(line.number, &plain, draft);
        } else {
            self.read_cells(line, &plain);
        }
    }

    /// Reads a line whose cells, if it has any, are not one word.
    fn read_cells(&mut self, line: &Line, plain: &Plain) {
        let (row, start) = (Row::parse(line.number, plain), plain.text.trim());
        let is_fragment = self.in_list && is_fragment(start);
        let may_wait = !is_fragment && !row.as_ref().is_some_and(Row::is_surely_mini);
        // Four 4×4s side by side have as many cells in a row as one has in all, but a wider gap.
        if (may_wait || start.contains("  "))
            && let Some(found) = self.grids.read_layout(line.number, plain, &mut self.lines)
        {
            let heading = self.heading.take().filter(|_| found.len() == 1);
            self.in_list = false;
            for found in found {
                self.grids.push_whole(found.or_titled(heading.clone()), &mut self.ready);
            }
        } else if let Some(row) = row {
            self.add_row(row);
        } else if let Some(draft) = one_line::read_spread(plain) {
            self.add_line_or_wrapped(line.number, plain, draft);
        } else if is_fragment {
            self.add_line(line.number, one_line::read_field(start));
        } else {
            self.add_prose(line);
        }
    }

    fn add_line_or_wrapped(&mut self, line: usize, plain: &Plain, draft: Result<Draft, Error>) {
        if draft.is_ok() {
            self.add_line(line, draft);
        } else if let Some(joined) = self.wrapping.join(plain, &mut self.lines) {
            self.add_puzzle(line, joined);
        } else {
            self.wrapping.note_short(line, plain);
            self.add_line(line, draft);
        }
    }

    fn add_line(&mut self, line: usize, draft: Result<Draft, Error>) {
        self.wrapping.is_ruled_out = true;
        self.add_puzzle(line, draft);
    }

    fn add_puzzle(&mut self, line: usize, draft: Result<Draft, Error>) {
        self.grids.flush(&mut self.ready);
        let heading = self.heading.take();
        self.in_list = heading.is_none();
        self.ready.push_back(Found { line, draft }.or_titled(heading));
    }

    fn add_row(&mut self, row: Row) {
        if row.is_surely_mini() && !self.grids.is_within_sixteen() {
            let Found { line, draft } = row.read_alone();
            self.add_line(line, draft);
        } else {
            self.in_list = false;
            self.grids.push(row, self.heading.take(), &mut self.ready);
        }
    }

    fn add_document(&mut self, document: Option<Document>) {
        self.grids.flush(&mut self.ready);
        self.heading = Heading::default();
        (self.document, self.in_list) = (document, true);
    }

    fn add_prose(&mut self, line: &Line) {
        self.first_prose.get_or_insert_with(|| (line.number, text::quote(line.text.trim())));
        self.grids.skip_prose();
        match Table::from_header(&line.text) {
            Some(table) => (self.table, self.heading) = (Some(table), Heading::default()),
            None => self.heading.add(line.text.trim()),
        }
    }
}

/// A header may be repeated, and a title that looks like one may stand above a grid.
fn is_record(table: &Table, line: &str) -> bool {
    let is_other = || {
        Table::from_header(line).is_some()
            || table.is_too_wide(line)
            || Row::parse(0, &Plain::new(line)).is_some_and(|row| row.has_a_cell_a_field())
    };
    table.has_row(line) && (holds_grid(line) || !is_other())
}

/// Whether the line is a comment, rather than a row that starts with a marked cell or a puzzle
/// that starts with its number.
fn is_remark(line: &str) -> bool {
    let is_numbered = |rest: &str| {
        let after_number = rest.trim_start_matches(|sign: char| sign.is_ascii_digit());
        let digits = rest.len() - after_number.len();
        (1..=9).contains(&digits) && after_number.starts_with([' ', '\t', ':', ','])
    };
    line.starts_with("//")
        || line
            .strip_prefix('#')
            .is_some_and(|rest| !is_numbered(rest) && !text::is_failed_formula(line))
}

/// Whether the line is, or starts with, what is left of a puzzle.
fn is_fragment(line: &str) -> bool {
    let rest = line.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == '.');
    let cells = &line[..line.len() - rest.len()];
    rest.is_empty() || (cells.len() > 4 && cells.contains(".."))
}
