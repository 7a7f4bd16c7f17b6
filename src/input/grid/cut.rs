//! Finds where the first grid of a run of rows starts and ends, so that damage stays local.

use std::cmp::Reverse;

use super::block;
use super::row::{Kind, Row};
use crate::model::Size;

/// No grid starts with more empty rows than this.
const MOST_LEADING_ROWS: usize = 16;

/// What the first rows are.
pub enum Cut {
    /// Decoration, now removed.
    Nothing,
    /// One line that is a puzzle, or damaged, by itself.
    Line,
    /// A grid, whole or damaged, and the rows of decoration after it.
    Grid { size: Size, rows: usize, footers: usize },
    /// Rows that hold this many grids in more than one way, and why.
    Unclear { rows: usize, grids: usize, message: &'static str },
}

/// Removes the decoration before the first grid, and says what comes then.
pub fn first(rows: &mut Vec<Row>) -> Cut {
    let lead = rows.iter().take_while(|row| matches!(row.kind, Kind::Filler(_))).count();
    let Some(model) = typical(&rows[lead..]).filter(|_| lead <= MOST_LEADING_ROWS) else {
        remove(rows, 0);
        return Cut::Nothing;
    };
    let (size, width) = (model.size(), model.width);
    if (Run { rows, size, width }).starts_with_line() {
        if lead == 0 {
            return Cut::Line;
        }
        remove(rows, 0);
        return Cut::Nothing;
    }
    remove_borders(rows, size, width);
    let starts = Run { rows, size, width }.starts();
    if let [_, .., last] = starts[..] {
        let message = "empty rows above and below the grid leave it unclear where it starts; \
                       write 0 or . in its empty cells";
        return Cut::Unclear { rows: last + size.side(), grids: 1, message };
    }
    for _ in 0..starts.first().copied().unwrap_or(0) {
        remove(rows, 0);
    }
    let run = Run { rows, size, width };
    match run.length() {
        length if length == size.side() && run.shares_last_row() => {
            let message = "two grids have a row too few between them, and either may lack it; \
                           put a blank line between grids";
            Cut::Unclear { rows: 2 * length - 1, grids: 2, message }
        }
        1 if run.rows[0].kind != Kind::Cells && rows.len() > 1 => {
            remove(rows, 0);
            Cut::Nothing
        }
        1 => Cut::Line,
        length => Cut::Grid { size, rows: length, footers: run.footers(length) },
    }
}

/// Whether the wide rows at the start are a 16×16, rather than a 4×4 each.
pub fn is_sixteen(rows: &[Row]) -> bool {
    let wide = || rows.iter().take(16).filter(|row| row.size() == Size::Sixteen);
    let is_blank = |row: &&Row| !row.plain.text.contains(|s: char| s.is_alphanumeric() && s != '0');
    wide().filter(|row| row.exceeds_mini).count() >= 3 || wide().filter(is_blank).count() >= 8
}

/// A row of the commonest width among the first few.
fn typical(rows: &[Row]) -> Option<&Row> {
    let voters = || rows.iter().filter(|row| !matches!(row.kind, Kind::Filler(_))).take(7);
    voters().min_by_key(|row| {
        let votes = voters().filter(|other| other.width == row.width).count();
        (Reverse(votes), row.width != row.size().side())
    })
}

/// Removes a row, and leaves what stood above it to the next.
fn remove(rows: &mut Vec<Row>, index: usize) {
    let removed = rows.remove(index);
    if let Some(next) = rows.get_mut(index) {
        next.gap += removed.gap + 1;
        next.heading = next.heading.take().or(removed.heading);
    }
}

/// Dashes or empty cells are a row only in a grid that writes its blanks that way.
fn remove_borders(rows: &mut Vec<Row>, size: Size, width: usize) {
    let mut index = 0;
    while index < rows.len().min(size.side() + 1) {
        let mut written = rows.iter().filter(|row| row.kind == Kind::Cells).take(size.side());
        let is_row = match rows[index].kind {
            Kind::Filler(None) => written.any(|row| has_inner_gaps(row, size)),
            Kind::Filler(Some(sign)) => {
                rows[index].width == width && written.any(|row| row.plain.text.contains(sign))
            }
            _ => true,
        };
        if is_row { index += 1 } else { remove(rows, index) }
    }
}

/// Whether the row has empty cells besides a margin.
fn has_inner_gaps(row: &Row, size: Size) -> bool {
    row.has_empty_cells && block::filled_count(row) < size.side()
}

/// Rows that start with a grid of this size, whose rows mostly have this width.
struct Run<'a> {
    rows: &'a [Row],
    size: Size,
    width: usize,
}

impl Run<'_> {
    /// Whether the row might be a title, a spacer or the labels of the columns.
    fn is_doubtful(&self, row: &Row) -> bool {
        match row.kind {
            Kind::Filler(_) => true,
            Kind::Labels(count) if count == self.size.side() => true,
            _ => row.width != self.width && row.size() != Size::Sixteen,
        }
    }

    /// How strongly the input parts this row from the one before.
    fn gap(&self, index: usize) -> usize {
        match self.rows.get(index) {
            None if index == self.rows.len() => usize::MAX,
            None => 0,
            Some(row) if index == self.size.side() && row.size() != self.size => row.gap + 1,
            Some(row) => row.gap,
        }
    }

    fn is_edge(&self, index: usize) -> bool {
        let may_follow = |row: &Row| self.is_doubtful(row) || row.may_be_mini();
        self.gap(index) > 0 || self.rows.get(index).is_some_and(may_follow)
    }

    fn is_sound_at(&self, start: usize) -> bool {
        let rows = self.rows.get(start..start + self.size.side());
        rows.is_some_and(|rows| block::is_sound(self.size, rows))
    }

    /// Whether the first row is a 4×4 on one line, or stands among such lines.
    fn starts_with_line(&self) -> bool {
        if self.size != Size::Sixteen {
            return self.rows[0].size() == Size::Sixteen;
        }
        let minis = self.rows.iter().take_while(|row| row.may_be_mini()).count();
        let is_grid_at = |start| self.is_edge(start + 16) && self.is_sound_at(start);
        !is_sixteen(self.rows) || ((1..=minis).any(is_grid_at) && !is_grid_at(0))
    }

    /// Where the grid may start, given doubtful rows before it. Several places leave it unclear.
    fn starts(&self) -> Vec<usize> {
        let side = self.size.side();
        let lead = self
            .rows
            .iter()
            .take(MOST_LEADING_ROWS)
            .take_while(|row| self.is_doubtful(row))
            .count();
        let mut starts: Vec<_> = (0..=lead).filter(|start| self.is_edge(start + side)).collect();
        let score = |&start: &usize| {
            let rows = &self.rows[start..start + side];
            let sure = rows.iter().filter(|row| !self.is_doubtful(row)).count();
            (sure, block::is_sound(self.size, rows))
        };
        if starts.len() > 1 {
            let best = starts.iter().map(score).max();
            starts.retain(|start| Some(score(start)) == best);
            let has_spacer = |&start: &usize| matches!(self.rows[start].kind, Kind::Filler(_));
            if !starts.first().is_some_and(has_spacer) {
                starts.truncate(1);
            }
        }
        starts
    }

    /// How many rows the first grid has.
    fn length(&self) -> usize {
        let side = self.size.side();
        // No grid reaches into a whole one that is set apart.
        let starts_whole_grid = |&start: &usize| {
            let gap = self.gap(start);
            self.gap(start + side) > 0 && (start + 1..start + side).all(|row| self.gap(row) < gap)
        };
        let reach = (side + side / 2).min(self.rows.len());
        // A doubled border within a sound grid sets nothing apart.
        let is_within_sound = |start: usize| {
            start < side && self.gap(side) > 0 && self.is_sound_at(0) && !self.is_sound_at(start)
        };
        let next = (1..reach).find(|start| starts_whole_grid(start) && !is_within_sound(*start));
        let reach = next.unwrap_or(reach);
        if reach >= side && self.is_edge(side) && self.gap(side - 1) == 0 {
            let is_short =
                self.gap(side) == 0 && self.is_sound_at(side - 1) && !self.is_sound_at(0);
            return side - usize::from(is_short);
        }
        let is_spaced = self.gap(side - 1) > 0 && self.gap(side) > 0;
        let ends = (side - side / 2..=reach).filter(|&end| self.gap(end) > 0);
        let end = ends.min_by_key(|&end| {
            let strength = if is_spaced && end.abs_diff(side) <= 1 { self.gap(end) } else { 0 };
            (Reverse(strength), end.abs_diff(side))
        });
        match end {
            _ if reach < side => reach,
            Some(end) if end >= side || self.gap(end + side) > 0 || !self.is_sound_at(0) => end,
            _ => self.length_without_gaps(),
        }
    }

    /// Where nothing parts the grids, a lost or extra row shows as digits that repeat in a box.
    fn length_without_gaps(&self) -> usize {
        let side = self.size.side();
        if self.is_sound_at(0) {
            return side;
        }
        let fit = |&length: &usize| {
            let is_sound = self.is_sound_at(length);
            Reverse((is_sound, is_sound && self.may_end_at(length + side)))
        };
        [side, side - 1, side + 1].into_iter().min_by_key(fit).unwrap_or(side)
    }

    fn may_end_at(&self, end: usize) -> bool {
        self.gap(end) > 0 || self.is_sound_at(end)
    }

    /// Whether the first grid's last row would as well be the first row of the next.
    fn shares_last_row(&self) -> bool {
        let side = self.size.side();

        (side - 1..=side).all(|row| self.gap(row) == 0)
            && !self.is_sound_at(side)
            && self.is_sound_at(side - 1)
            && self.may_end_at(2 * side - 1)
            && self.gap(2 * side) == 0
    }

    /// Whether a stray row, such as a year or the columns' labels again, follows the grid.
    fn footers(&self, length: usize) -> usize {
        let Some(row) = self.rows.get(length) else { return 0 };
        let stands_alone = self.rows.get(length + 1).is_none_or(|next| next.gap > 1);
        usize::from(self.is_doubtful(row) && stands_alone && !row.plain.text.contains(".."))
    }
}
