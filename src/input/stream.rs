//! Hands each line to the container that it belongs to, and gives out the puzzles in order.

use super::table::Table;
use super::text::Text;
use super::*;

#[derive(Default)]
pub struct Stream {
    /// The only format to read, and the name of a table's column of puzzles.
    pub format: Option<Format>,
    pub column: Option<String>,
    /// The rules that the user names.
    pub variant: Option<Variant>,
    has_started: bool,
    text: Text,
    document: Option<Document>,
    /// A table goes on to the end of the input.
    table: Option<Table>,
    /// Whether there has been more than comments and documents. From then on, nothing tells a
    /// document of several lines from a line that was cut short.
    is_in_text: bool,
    /// The first line of text, or else of comments, to be quoted if the input holds no puzzle.
    first_line: Option<Line>,
    has_found: bool,
}

impl Stream {
    pub fn under(variant: Option<Variant>) -> Self {
        Self { variant, ..Self::default() }
    }

    pub fn next<R: Read>(&mut self, lines: &mut Lines<R>) -> Option<Found> {
        let found = self.advance(lines).or_else(|| self.text.sequence.ready.pop_front());
        let found = found.or_else(|| lines.failure.take());
        let mut found = found.or_else(|| (!self.has_found).then(|| self.no_puzzle()))?;
        if let Some(format) = self.format.filter(|&own| found.format.unwrap_or(own) != own) {
            found.draft = Err(Damage::OtherFormat { format }.into());
        } else if found.draft.as_ref().is_ok_and(|draft| draft.givens.is_empty()) {
            found.draft = Err(Damage::RegionsAlone.into());
        }
        self.has_found = true;
        (lines.noise_bytes, lines.noise_lines) = (0, 0);
        Some(found)
    }

    fn advance<R: Read>(&mut self, lines: &mut Lines<R>) -> Option<Found> {
        if !std::mem::replace(&mut self.has_started, true) {
            self.document = lines.take_picture().map(|bytes| self.puzzles_in_picture(&bytes));
        }
        loop {
            let ready = self.text.sequence.ready.pop_front();
            if let Some(found) = ready.or_else(|| self.document.as_mut()?.next()) {
                return Some(found);
            }
            let Some(line) = lines.next() else { break };
            if let Some(found) = self.read(line, lines) {
                return Some(found);
            }
        }
        self.text.flush();
        None
    }

    fn puzzles_in_picture(&self, bytes: &[u8]) -> Document {
        let found = |photo::Interpreted { draft, reading }| Found {
            picture: Some(Box::new(reading)),
            ..Found::new(0, Format::Picture, draft)
        };
        match photo::read(bytes, self.variant) {
            Ok(grids) => Box::new(grids.into_iter().map(found)),
            Err(error) => Found::fault(0, error).alone(),
        }
    }

    /// Only a table's row is given back. Any other puzzle has to wait for those before it.
    fn read<R: Read>(&mut self, mut line: Line, lines: &mut Lines<R>) -> Option<Found> {
        let is_at_start = !self.is_in_text;
        // A chat's code fence is as good as a blank line.
        if line.text.strip_prefix("```").is_some_and(|name| name.chars().all(char::is_alphabetic)) {
            line = Line { number: line.number, ..Line::default() };
        } else if !line.text.trim().is_empty() {
            self.is_in_text = self.is_in_text || !is_comment(&line.text);
            if self.first_line.is_none() || (is_at_start && self.is_in_text) {
                self.first_line = Some(line.clone());
            }
        }
        if let Some(table) = &mut self.table {
            return table.read(&line, lines);
        } else if let Some(name) = &self.column {
            self.table = Table::open(&line, lines, Some(name));
        } else if let Some(draft) = one_line::read_plain(&line.text) {
            self.text.add_line(Found::new(line.number, Format::Line, Ok(draft)));
        } else if let Some(document) =
            xml::open(&line, lines, is_at_start).or_else(|| json::open(&line, lines, is_at_start))
        {
            self.text.flush();
            self.document = Some(document);
            // A broken document that ran far ahead must not do so again from each of its lines.
            self.is_in_text = !is_at_start || lines.ahead.len() > LINES_AHEAD;
        } else if let Some(text) = html::open(&line, lines) {
            text.into_iter().rev().for_each(|line| lines.ahead.push_front(line));
        } else if line.text.len() > LINE_BYTES {
            self.text.add_line(Found::fault(line.number, LONG_LINE));
        } else if let Some(table) = Table::open(&line, lines, None) {
            self.text.flush();
            self.table = Some(table);
        } else {
            line.text = codes::iss::gather(&line.text, lines).unwrap_or(line.text);
            self.text.read(&line, self.format);
        }
        None
    }

    fn no_puzzle(&self) -> Found {
        let Some(line) = &self.first_line else { return Found::fault(1, Damage::Empty) };
        let text = line.text.trim().to_owned();
        let fault: Error = match (&self.column, codes::refused::short_link(&text)) {
            (Some(name), _) if self.table.is_none() => Damage::no_column(name).into(),
            (_, Some(link)) => link.into(),
            _ if is_comment(&text) => Damage::OnlyComments { text: text.into() }.into(),
            _ => Damage::NoPuzzle { text: text.into() }.into(),
        };
        Found::fault(line.number, fault)
    }
}
