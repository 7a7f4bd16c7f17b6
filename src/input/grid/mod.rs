//! Puzzles written a row a line.

mod abreast;
mod block;
mod code;
mod cut;
mod drawn;
mod progress;
mod row;
mod split;
mod trimmed;

use std::collections::VecDeque;
use std::io::Read;

use super::Found;
use super::lines::Lines;
use super::text::Plain;
use cut::Cut;
pub use drawn::draws_cages;
use progress::{Grid, Sequence};
pub use row::{MOST_ROW_CELLS, Row, is_border};
pub use split::fields;
use trimmed::Trimmed;

/// Enough rows to see a grid, what stands before it, and the grid after it.
const LOOKAHEAD_ROWS: usize = 64;

/// Collects rows until it is clear where their grids start and end.
#[derive(Default)]
pub struct Grids {
    rows: Vec<Row>,
    /// How strongly the lines since the last row part it from the next.
    gap: usize,
    starred: bool,
    caged: bool,
    trimmed: Trimmed,
    sequence: Sequence,
}

impl Grids {
    /// Passes over a blank line or a border. Simple Sudoku's borders are `starred`.
    pub fn skip_line(&mut self, starred: bool) {
        self.gap += 1;
        self.starred = starred;
    }

    /// Passes over a border that carries the sums of cages.
    pub fn skip_cage_border(&mut self) {
        self.skip_line(false);
        self.caged = true;
    }

    /// Reads the grids that start on this line, if their rows make sense only together.
    pub fn read_layout<R: Read>(
        &mut self,
        number: usize,
        first: &Plain,
        lines: &mut Lines<R>,
    ) -> Option<Vec<Found>> {
        if self.caged || (self.gap == 0 && !self.rows.is_empty()) {
            return None;
        }
        abreast::read(number, first, lines)
            .or_else(|| Some(vec![self.trimmed.read(number, first, lines)?]))
    }

    /// Adds a grid whose edges are known.
    pub fn push_whole(&mut self, found: Found, ready: &mut VecDeque<Found>) {
        while !self.rows.is_empty() {
            self.take_first(ready);
        }
        self.sequence.push(Grid { found, starred: false }, ready);
    }

    pub fn skip_prose(&mut self) {
        self.gap += 2;
    }

    pub fn push(&mut self, mut row: Row, heading: Option<String>, ready: &mut VecDeque<Found>) {
        row.gap = std::mem::take(&mut self.gap);
        row.starred = std::mem::take(&mut self.starred);
        row.caged = std::mem::take(&mut self.caged);
        row.heading = heading;
        self.rows.push(row);
        while self.rows.len() > LOOKAHEAD_ROWS {
            self.take_first(ready);
        }
    }

    /// Reads all the rows collected, since no more of their kind follow.
    pub fn flush(&mut self, ready: &mut VecDeque<Found>) {
        while !self.rows.is_empty() {
            self.take_first(ready);
        }
        self.sequence.flush(ready);
    }

    /// Whether the last rows are an unfinished 16×16.
    pub fn is_within_sixteen(&self) -> bool {
        !self.rows.len().is_multiple_of(16) && cut::is_sixteen(&self.rows)
    }

    fn take_first(&mut self, ready: &mut VecDeque<Found>) {
        let (count, found) = match cut::first(&mut self.rows) {
            Cut::Nothing => return,
            Cut::Line => (1, self.rows[0].read_alone()),
            Cut::Grid { size, rows, footers } => {
                (rows + footers, block::read(size, &self.rows[..rows]))
            }
            Cut::Unclear { rows, grids, message } => {
                self.sequence.flush(ready);
                let starts = self.rows.drain(..rows).step_by(rows.div_ceil(grids));
                return ready.extend(starts.map(|row| Found::fault(row.line, message)));
            }
        };
        let (heading, starred) = (self.rows[0].heading.take(), self.rows[0].starred);
        self.rows.drain(..count);
        if count == 1 {
            self.sequence.flush(ready);
            ready.push_back(found.or_titled(heading));
        } else {
            self.sequence.push(Grid { found: found.or_titled(heading), starred }, ready);
        }
    }
}
