//! Collects the rows of grids until it is clear where each grid starts and ends.

use std::collections::VecDeque;

use super::cut::{self, Kind as CutKind};
use super::progress::{Grid, Sequence};
use crate::input::cells::row::{Gap, Kind, Row};
use crate::input::formats;
use crate::input::record::{Format, Found, Record};

/// Enough rows to see a grid, what stands before it, and the grids after it.
const LOOKAHEAD_ROWS: usize = 64;
/// While more rows may come, a grid is read only if this many rows are known from its start.
const SETTLED_ROWS: usize = 44;

#[derive(Default)]
pub struct Rows {
    rows: Vec<Row>,
    /// The lines since the last row.
    pub gap: Gap,
    pub chosen: Option<Format>,
    sequence: Sequence,
}

impl Rows {
    /// Whether a grid may start here, rather than go on.
    pub fn is_between_grids(&self) -> bool {
        let is_parted = self.gap.has_prose || self.gap.blank_lines + self.gap.borders > 0;
        !self.gap.has_cage_sums && (is_parted || self.rows.is_empty())
    }

    /// Whether the last rows are an unfinished 16×16.
    pub fn is_within_sixteen(&self) -> bool {
        let last = &self.rows[self.rows.len().saturating_sub(15)..];
        !self.rows.len().is_multiple_of(16) && cut::is_sixteen(last)
    }

    pub fn push(&mut self, mut row: Row, ready: &mut VecDeque<Found>) {
        row.above = std::mem::take(&mut self.gap);
        row.above.starts_run = self.rows.is_empty();
        self.rows.push(row);
        if self.rows.len() > LOOKAHEAD_ROWS {
            self.read_rows(false, ready);
        }
    }

    /// Adds a grid whose edges are known.
    pub fn push_whole(&mut self, found: Found, ready: &mut VecDeque<Found>) {
        self.read_rows(true, ready);
        self.sequence.push(Grid { found, starred: false }, ready);
    }

    /// Reads all the rows collected, since no more of their kind follow.
    pub fn flush(&mut self, ready: &mut VecDeque<Found>) {
        self.read_rows(true, ready);
        self.sequence.flush(ready);
    }

    fn read_rows(&mut self, has_ended: bool, ready: &mut VecDeque<Found>) {
        if self.rows.is_empty() {
            return;
        }
        self.remove_borders(has_ended);
        for cut in cut::plan(&self.rows, has_ended) {
            if !has_ended && self.rows.len() < SETTLED_ROWS {
                break;
            }
            let rows = &self.rows[..cut.rows];
            let line = rows[0].line;
            let found = match cut.kind {
                CutKind::Decoration => {
                    self.remove(0);
                    continue;
                }
                CutKind::Unclear(message) => Some(Found::fault(line, message)),
                CutKind::Grid(size) => formats::read(line, Record::Rows(size, rows), self.chosen),
            };
            let starred = rows[0].above.is_starred;
            let found = found.map(|found| found.or_titled(self.rows[0].heading.take()));
            self.rows.drain(..cut.rows);
            match found {
                Some(found) if cut.rows > 1 => self.sequence.push(Grid { found, starred }, ready),
                line => {
                    self.sequence.flush(ready);
                    ready.extend(line);
                }
            }
        }
    }

    /// Dashes or empty cells are a row only among rows that write their blanks that way.
    fn remove_borders(&mut self, has_ended: bool) {
        // The last row may belong to a grid that is still to come.
        let end = self.rows.len() - usize::from(!has_ended);
        for index in (0..end).rev() {
            let row = &self.rows[index];
            let Kind::Filler(sign) = row.kind else { continue };
            let is_written = |other: &&Row| other.kind == Kind::Cells;
            let above = self.rows[..index].iter().rev().filter(is_written).take(4);
            let below = self.rows[index..].iter().filter(is_written).take(4);
            let is_row = above.chain(below).any(|other| match sign {
                Some(sign) => other.width == row.width && other.plain.text.contains(sign),
                None => other.has_empty_blanks(),
            });
            if !is_row {
                self.remove(index);
            }
        }
    }

    /// Removes a row as if it were a border, and leaves what stood above it to the next.
    fn remove(&mut self, index: usize) {
        let removed = self.rows.remove(index);
        if let Some(next) = self.rows.get_mut(index) {
            next.above.starts_run |= removed.above.starts_run;
            next.above.has_prose |= removed.above.has_prose;
            next.above.has_empty_row = removed.kind == Kind::Filler(None);
            next.above.blank_lines += removed.above.blank_lines;
            next.above.borders += removed.above.borders + 1;
            next.heading = next.heading.take().or(removed.heading);
        }
    }
}
