//! Splits the lines into records, and has the table of formats read each in its turn.

use std::collections::VecDeque;
use std::io::Read;

use super::arrangements::trimmed::Trimmed;
use super::arrangements::wrapped::Wrapping;
use super::arrangements::{side_by_side, windows_drawn};
use super::cells::drawn::{draws_cages, labels_regions};
use super::cells::row::{Row, is_border};
use super::cells::words::{could_hold_puzzle, holds_grid, is_comment, is_fragment};
use super::formats::{self, line, plain_line, refused};
use super::record::{Document, Format, Found, Record};
use super::records::csv::Table;
use super::records::heading::Heading;
use super::records::rows::Rows;
use super::records::{assigned, constraints, html, json, json_extent, xml};
use super::text::limits::TEXT_LINE_BYTES;
use super::text::lines::{Line, Lines};
use super::text::plain::Plain;
use super::text::show::quote;
use crate::Error;
use crate::model::{Draft, Size};

const EXPECTED: &str = "expected a puzzle, such as 81 cells on a line or nine rows of nine";

pub struct Stream<R> {
    lines: Lines<R>,
    chosen: Option<Format>,
    ready: VecDeque<Found>,
    document: Option<Document>,
    rows: Rows,
    table: Option<Table>,
    heading: Heading,
    trimmed: Trimmed,
    wrapping: Wrapping,
    /// What to report if the input turns out to hold no puzzle: the first line passed over.
    nothing_found: Option<Found>,
    /// Whether the last thing read was a puzzle in a list without headings.
    in_list: bool,
    /// Whether tags were met. Until then, those in the rows of a table are only text.
    has_markup: bool,
    has_found: bool,
}

impl<R: Read> Iterator for Stream<R> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        let mut found = match self.advance() {
            Some(found) => found,
            None if self.has_found => return None,
            None => {
                let empty = || Found::fault(1, format!("the input is empty; {EXPECTED}"));
                self.nothing_found.take().unwrap_or_else(empty)
            }
        };
        self.has_found = true;
        self.lines.note_progress();
        if self.lines.lost_bytes_on(found.line) {
            let advice = "the line is not UTF-8, so save the file as UTF-8";
            found.draft =
                found.draft.map_err(|error| Error::unreadable(format!("{error}; {advice}")));
        }
        Some(found)
    }
}

impl<R: Read> Stream<R> {
    pub fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source),
            chosen: None,
            ready: VecDeque::new(),
            document: None,
            rows: Rows::default(),
            table: None,
            heading: Heading::default(),
            trimmed: Trimmed::default(),
            wrapping: Wrapping::default(),
            nothing_found: None,
            in_list: false,
            has_markup: false,
            has_found: false,
        }
    }

    pub fn choose(&mut self, format: Format) {
        self.chosen = Some(format);
        self.rows.chosen = Some(format);
    }

    fn allows(&self, format: Format) -> bool {
        self.chosen.is_none_or(|chosen| chosen == format)
    }

    fn advance(&mut self) -> Option<Found> {
        loop {
            if let Some(found) = self.ready.pop_front().or_else(|| self.document.as_mut()?.next()) {
                return Some(found);
            }
            self.document = None;
            let Some(line) = self.lines.next() else {
                self.rows.flush(&mut self.ready);
                let failure =
                    || self.lines.take_failure().map(|(line, why)| Found::fault(line, why));
                return self.ready.pop_front().or_else(failure);
            };
            self.read(line);
        }
    }

    /// Starts with what holds records of its own: JSON, XML, markup and tables.
    fn read(&mut self, line: Line) {
        let may_be_json = self.allows(Format::Json) || self.allows(Format::FPuzzles);
        if self.table.is_none() && self.allows(Format::Line) && plain_line::is_own(&line.text) {
            self.add_line(line.number, Ok(plain_line::read(&line.text)));
        } else if may_be_json && json_extent::starts(&line.text) {
            let document = json::gather(line, &mut self.lines, self.chosen);
            self.add_document(document);
        } else if self.allows(Format::OpenSudoku) && xml::starts(&line.text) {
            let document = xml::gather(line, &mut self.lines);
            self.add_document(document);
        } else if (self.table.is_none() || self.has_markup) && html::extract(&line, &mut self.lines)
        {
            self.has_markup = true;
        } else if line.text.len() > TEXT_LINE_BYTES {
            self.add_line(line.number, Err(line::too_long()));
        } else if let Some(table) = self.table.as_mut().filter(|table| table.has_row(&line.text)) {
            let found = table.read_row(&line, &mut self.lines);
            self.wrapping.is_ruled_out = true;
            self.add_puzzle(found);
        } else {
            self.read_text(&line);
        }
    }

    /// Passes over what is blank, drawn or commented out.
    fn read_text(&mut self, line: &Line) {
        let plain = Plain::new(&line.text);
        let text = plain.text.trim();
        if let Some(error) = self.wrapping.fault_of_rest(line, self.in_list) {
            self.add_line(line.number, Err(error));
        } else if draws_cages(plain.typed()) && !could_hold_puzzle(text) {
            self.rows.gap.borders += 1;
            self.rows.gap.has_cage_sums = true;
        } else if labels_regions(plain.typed()) {
            self.rows.gap.borders += 1;
        } else if is_border(&plain.text) {
            self.add_border(&plain);
        } else if is_comment(text) {
            self.add_prose(line, ", which is a comment");
        } else if self.allows(Format::Json)
            && let Some(document) = assigned::gather(line, &mut self.lines)
        {
            self.add_document(Some(document));
        } else if let Some(joined) = constraints::gather(text, &mut self.lines) {
            self.read_record(line, &Plain::new(&joined));
        } else {
            self.read_record(line, &plain);
        }
    }

    /// Reads a line as a puzzle, else as a grid's row, else as part of a rare layout.
    fn read_record(&mut self, line: &Line, plain: &Plain) {
        let number = line.number;
        let text = plain.text.trim();
        if self.chosen.is_some_and(formats::reads_lines) {
            let found = formats::read(number, Record::Line(plain), self.chosen);
            return self.ready.extend(found);
        }
        let puzzle = formats::read(number, Record::Line(plain), None).map(|found| found.draft);
        let row = if puzzle.is_none() { Row::parse(number, plain) } else { None };
        let is_fragment = self.in_list && is_fragment(text);
        // A rare layout is tried only if the line does not explain itself. The first rows of grids
        // side by side may add up to a puzzle, but have wider gaps.
        let has_wide_gaps = || text.contains("  ") || text.contains(['\t', '|', ',', ';']);
        let is_settled = match (&puzzle, &row) {
            (Some(draft), _) => (draft.is_ok() && !has_wide_gaps()) || holds_grid(text),
            (_, Some(row)) if row.is_ordinary() => true,
            _ => {
                (is_fragment || row.as_ref().is_some_and(Row::is_surely_mini))
                    && !text.contains("  ")
            }
        };
        if !is_settled && self.read_layout(number, plain) {
            return;
        }
        if let Some(draft) = puzzle {
            self.add_line_or_wrapped(number, plain, draft);
        } else if let Some(row) = row {
            self.add_row(row);
        } else if is_fragment {
            self.add_line(number, formats::read_field(text));
        } else if could_hold_puzzle(text) {
            self.add_line(number, Err(formats::unknown(text)));
        } else {
            self.add_prose(line, "");
        }
    }

    /// Reads the grids that start on this line, and says whether there were any.
    fn read_layout(&mut self, number: usize, first: &Plain) -> bool {
        if !self.allows(Format::Grid) || !self.rows.is_between_grids() {
            return false;
        }
        let grids = side_by_side::read(number, first, &mut self.lines)
            .or_else(|| Some(vec![self.trimmed.read(number, first, &mut self.lines)?]));
        grids.map(|grids| self.add_grids(grids)).is_some()
    }

    fn add_line_or_wrapped(&mut self, line: usize, plain: &Plain, draft: Result<Draft, Error>) {
        if let Some(chosen) = self.chosen {
            self.add_line(line, Err(formats::mismatch(chosen)));
        } else if draft.is_ok() {
            self.add_line(line, draft);
        } else if let Some(joined) = self.wrapping.join(plain, &mut self.lines) {
            self.add_puzzle(Found::new(line, joined));
        } else {
            self.wrapping.note_short(line, plain);
            self.add_line(line, draft);
        }
    }

    fn add_line(&mut self, line: usize, draft: Result<Draft, Error>) {
        self.wrapping.is_ruled_out = true;
        self.add_puzzle(Found::new(line, draft));
    }

    fn add_puzzle(&mut self, found: Found) {
        self.rows.flush(&mut self.ready);
        let heading = self.heading.take();
        self.in_list = heading.is_none();
        self.ready.push_back(found.or_titled(heading));
    }

    fn add_row(&mut self, mut row: Row) {
        // If the input is said to be grids, no line is a 4×4 by itself.
        row.exceeds_mini |= self.chosen == Some(Format::Grid);
        if self.chosen.is_none() && row.is_surely_mini() && !self.rows.is_within_sixteen() {
            let Found { line, draft, .. } = formats::grid::read(Size::Four, &[row]);
            self.add_line(line, draft);
        } else {
            self.in_list = false;
            row.heading = self.heading.take();
            self.rows.push(row, &mut self.ready);
        }
    }

    fn add_grids(&mut self, grids: Vec<Found>) {
        let heading = self.heading.take();
        let title = if grids.len() == 1 { heading } else { None };
        self.in_list = false;
        for found in grids {
            self.rows.push_whole(found.or_titled(title.clone()), &mut self.ready);
        }
    }

    fn add_document(&mut self, document: Option<Document>) {
        self.rows.flush(&mut self.ready);
        self.heading = Heading::default();
        self.document = document;
        self.in_list = true;
    }

    fn add_border(&mut self, border: &Plain) {
        let text = border.text.trim();
        self.heading.end_paragraph();
        self.rows.gap.is_starred = text.starts_with("*-");
        if text.is_empty() {
            self.rows.gap.blank_lines += 1;
        } else if self.allows(Format::Grid)
            && let Some(found) = windows_drawn::read(&border.text, &mut self.lines)
        {
            self.add_grids(vec![found]);
        } else {
            self.rows.gap.borders += 1;
        }
    }

    fn add_prose(&mut self, line: &Line, remark: &str) {
        let text = line.text.trim();
        self.nothing_found.get_or_insert_with(|| match refused::short_link(text) {
            Some(error) => Found::new(line.number, Err(error)),
            None => Found::fault(
                line.number,
                format!("no puzzle in {}{remark}; {EXPECTED}", quote(text)),
            ),
        });
        self.rows.gap.has_prose = true;
        if self.allows(Format::Csv)
            && let Some(table) = Table::from_header(&line.text, &mut self.lines)
        {
            self.table = Some(table);
            self.heading = Heading::default();
        } else {
            self.heading.add(text);
        }
    }
}
