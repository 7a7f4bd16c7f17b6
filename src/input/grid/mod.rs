//! Puzzles written a row a line.

mod block;
mod cut;
mod progress;
mod row;
mod split;

use std::collections::VecDeque;

use super::Found;
use cut::Cut;
use progress::{Grid, Sequence};
pub use row::{MOST_ROW_CELLS, Row, is_border};
pub use split::delimited_fields;

/// Enough rows to see a grid, what stands before it, and the grid after it.
const LOOKAHEAD_ROWS: usize = 64;

/// Collects rows until it is clear where their grids start and end.
#[derive(Default)]
pub struct Grids {
    rows: Vec<Row>,
    /// How strongly the lines since the last row part it from the next.
    gap: usize,
    starred: bool,
    sequence: Sequence,
}

impl Grids {
    /// Passes over a blank line or a border. Simple Sudoku's borders are `starred`.
    pub fn skip_line(&mut self, starred: bool) {
        self.gap += 1;
        self.starred = starred;
    }

    pub fn skip_prose(&mut self) {
        self.gap += 2;
    }

    pub fn push(&mut self, mut row: Row, heading: Option<String>, ready: &mut VecDeque<Found>) {
        row.gap = std::mem::take(&mut self.gap);
        row.starred = std::mem::take(&mut self.starred);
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
