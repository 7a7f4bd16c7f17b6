//! Cuts a run of rows into grids, so that damage stays local.
//!
//! Blank lines and borders do not settle where a grid ends: they also part its bands, get doubled
//! and get lost. So each way to cut the rows has a cost, which adds up all that is odd about it,
//! and the cheapest way wins. Clean input costs nothing, and no other way is even tried.

use crate::input::cells::guess;
use crate::input::cells::row::{Gap, Kind as RowKind, Row};
use crate::input::formats::grid;
use crate::input::text::plain::is_number;
use crate::model::{Draft, Size};

/// A row of 16 cells is a 4×4 on one line.
const MINI_LINE: u32 = 1;
/// A row has more or fewer cells than the middle row of its grid.
const ODD_WIDTH: u32 = 5;
/// A row of labels or of empty cells is passed over.
const DECORATION: u32 = 10;
/// A grid has gaps in odd places, but exactly one solution.
const ODD_BUT_PROPER: u32 = 15;
/// A short number beside a grid, such as a year, is passed over.
const STRAY_NUMBER: u32 = 20;
/// A row is as wide as those of another size of grid.
const OTHER_SIZE: u32 = 25;
/// A grid cannot be read, or repeats a digit in a column or box.
const UNSOUND: u32 = 30;
/// A gap within a grid is unlike the others.
const ODD_GAP: u32 = 45;
/// A grid has too many or too few rows. Each of those adds 2.
const DAMAGED: u32 = 50;
/// A grid has the same row twice running. It more likely has a row too many.
const DOUBLED_ROW: u32 = 60;
/// A grid goes on over blank lines or prose, but ends at a lesser gap.
const CROSSED_BREAK: u32 = 80;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Decoration,
    /// A grid, whole or damaged. One row alone is a puzzle on a line.
    Grid(Size),
    /// Rows that are a whole grid in one cheapest way but not in another, and why.
    Unclear(&'static str),
}

#[derive(Clone, Copy)]
pub struct Cut {
    pub kind: Kind,
    pub rows: usize,
}

/// The parts of the rows, in order. Unless the run `has_ended`, its last rows are left out.
pub fn plan(rows: &[Row], has_ended: bool) -> Vec<Cut> {
    let end = if has_ended { rows.len() } else { rows.len().saturating_sub(16) };
    let mut search = Search { rows, best: vec![None; end] };
    search.cost_from(0);
    let mut cuts = Vec::new();
    let mut start = 0;
    while let Some(&Some((_, cut))) = search.best.get(start) {
        cuts.push(cut);
        start += cut.rows;
    }
    cuts
}

/// Whether wide rows are a 16×16, rather than a 4×4 each.
pub fn is_sixteen(rows: &[Row]) -> bool {
    let wide = || rows.iter().take(16).filter(|row| row.size() == Size::Sixteen);
    wide().filter(|row| row.exceeds_mini).count() >= 3
        || wide().filter(|row| is_blank(row)).count() >= 8
}

fn is_blank(row: &Row) -> bool {
    !row.plain.text.contains(|sign: char| sign.is_alphanumeric() && sign != '0')
}

struct Search<'a> {
    rows: &'a [Row],
    /// For each row, the least cost of the rows from there on, and the first cut of that way.
    best: Vec<Option<(u32, Cut)>>,
}

impl Search<'_> {
    fn cost_from(&mut self, start: usize) -> u32 {
        match self.best.get(start) {
            None => return 0,
            Some(&Some((cost, _))) => return cost,
            Some(None) => {}
        }
        let mut ways = Vec::new();
        self.try_cuts(start, self.undamaged_cuts(start), &mut ways);
        if ways.iter().all(|&(cost, _)| cost >= DAMAGED) {
            self.try_cuts(start, self.damaged_cuts(start), &mut ways);
        }
        let least = ways.iter().map(|&(cost, _)| cost).min().unwrap_or(0);
        let cheapest: Vec<_> = ways.iter().filter(|way| way.0 == least).map(|way| way.1).collect();
        self.best[start] = Some((least, settle(&cheapest)));
        least
    }

    /// Adds to `ways` each first cut that can still be cheapest, with the cost of all the rows.
    fn try_cuts(&mut self, start: usize, mut cuts: Vec<(u32, Cut)>, ways: &mut Vec<(u32, Cut)>) {
        cuts.sort_by_key(|&(cost, _)| cost);
        for (cost, cut) in cuts {
            if ways.iter().all(|&(total, _)| cost <= total) {
                ways.push((cost + self.cost_from(start + cut.rows), cut));
            }
        }
    }

    /// A whole grid, a puzzle on one line, or a row to pass over.
    fn undamaged_cuts(&self, start: usize) -> Vec<(u32, Cut)> {
        let mut cuts = Vec::new();
        for &size in Size::ALL {
            let cut = Cut { kind: Kind::Grid(size), rows: size.side() };
            cuts.extend(self.whole_cost(size, start).map(|cost| (cost, cut)));
        }
        if self.rows[start].may_be_mini() {
            cuts.push((MINI_LINE, Cut { kind: Kind::Grid(Size::Four), rows: 1 }));
        }
        let skip = Cut { kind: Kind::Decoration, rows: 1 };
        cuts.extend(self.skipping_cost(start).map(|cost| (cost, skip)));
        cuts
    }

    /// A row by itself, or a grid with too few or too many.
    fn damaged_cuts(&self, start: usize) -> Vec<(u32, Cut)> {
        let size = self.rows[start].size();
        // A row as wide as a 16×16's is more likely a damaged 4×4 than all that is left of one.
        let missing = if size == Size::Sixteen { 0 } else { size.side() as u32 - 1 };
        let mut cuts = vec![(DAMAGED + 2 * missing, Cut { kind: Kind::Grid(size), rows: 1 })];
        for &size in Size::ALL {
            for count in (2..=size.side() * 3 / 2).filter(|&count| count != size.side()) {
                let cut = Cut { kind: Kind::Grid(size), rows: count };
                cuts.extend(self.damaged_cost(size, start, count).map(|cost| (cost, cut)));
            }
        }
        cuts
    }

    /// The cost of passing over a row, if it cannot be what is left of a puzzle.
    fn skipping_cost(&self, index: usize) -> Option<u32> {
        let row = &self.rows[index];
        let near = &self.rows[index.saturating_sub(4)..self.rows.len().min(index + 5)];
        let alike = near.iter().filter(|other| other.width == row.width).count();
        let is_short = row.size() != Size::Sixteen && !row.plain.text.contains("..");
        // A year is as wide as a 4×4's row, but stands in a paragraph of its own.
        let is_lone_number = row.width <= 5
            && is_number(row.plain.text.trim())
            && self.gap(index).0.min(self.gap(index + 1).0) > 0
            && (index.saturating_sub(3)..index + 5).any(|other| self.gap(other).0 == 0);
        let is_stray = is_short && near.len() >= 5 && (is_lone_number || 2 * alike < near.len());
        match row.kind {
            RowKind::Filler(_) => Some(DECORATION),
            RowKind::Labels(_) if near.len() > 1 => Some(DECORATION),
            _ if is_stray => Some(STRAY_NUMBER),
            _ => None,
        }
    }

    fn whole_cost(&self, size: Size, start: usize) -> Option<u32> {
        let widths_cost = self.widths_cost(size, start, size.side())?;
        let odd_gaps = self.odd_gaps(size, start);
        // A paragraph of just the right length needs no more evidence.
        let (edge, _) = self.gap(start).min(self.gap(start + size.side()));
        let is_paragraph = (1..size.side()).all(|index| self.gap(start + index).0 < edge);
        if is_paragraph && odd_gaps.is_empty() && widths_cost == 0 {
            return Some(0);
        }
        // An empty row above a rule is a table's header, even if the grid would be proper with it.
        let has_header = self.rows[start].kind == RowKind::Filler(None) && odd_gaps.contains(&1);
        Some(match self.sound_grid(size, start) {
            Some(_) if odd_gaps.is_empty() => 0,
            Some(draft) if !has_header && guess::is_proper(&draft) => ODD_BUT_PROPER,
            _ => {
                let gaps_cost = ODD_GAP * odd_gaps.len() as u32;
                let rows = &self.rows[start..start + size.side()];
                let is_doubled =
                    |pair: &[Row]| pair[0].plain.text == pair[1].plain.text && !is_blank(&pair[0]);
                let rows_cost = if rows.windows(2).any(is_doubled) { DOUBLED_ROW } else { UNSOUND };
                widths_cost + rows_cost + gaps_cost + self.crossing_cost(start, size.side())
            }
        })
    }

    fn damaged_cost(&self, size: Size, start: usize, count: usize) -> Option<u32> {
        let side = size.side();
        let widths_cost = self.widths_cost(size, start, count)?;
        // Damage never takes in a sound grid that a gap sets apart from it.
        let is_set_apart = |gap: usize, first: usize| {
            self.gap(start + gap) > (0, 0) && self.sound_grid(size, start + first).is_some()
        };
        if count > side && (is_set_apart(side, 0) || is_set_apart(count - side, count - side)) {
            return None;
        }
        let rows_cost = DAMAGED + 2 * count.abs_diff(side) as u32;
        Some(widths_cost + rows_cost + self.crossing_cost(start, count))
    }

    fn sound_grid(&self, size: Size, start: usize) -> Option<Draft> {
        grid::read(size, &self.rows[start..start + size.side()]).draft.ok().filter(guess::is_sound)
    }

    /// The cost of rows that differ in width, if most of them are as wide as this size's.
    fn widths_cost(&self, size: Size, start: usize, count: usize) -> Option<u32> {
        let rows = self.rows.get(start..start + count)?;
        let other_sizes = rows.iter().filter(|row| row.size() != size).count();
        if 2 * other_sizes >= count || (size == Size::Sixteen && !is_sixteen(rows)) {
            return None;
        }
        let odd_widths = rows.iter().filter(|row| row.width != rows[count / 2].width).count();
        Some(OTHER_SIZE * other_sizes as u32 + ODD_WIDTH * u32::from(odd_widths > other_sizes))
    }

    /// The cost of those gaps within a grid that are greater breaks than one of its edges.
    fn crossing_cost(&self, start: usize, count: usize) -> u32 {
        let (edge, _) = self.gap(start).min(self.gap(start + count));
        CROSSED_BREAK * (1..count).filter(|index| self.gap(start + index).0 > edge).count() as u32
    }

    /// The rows of a grid with more above them than others of their kind have. The rows that start
    /// a band are one kind, and the rest another.
    fn odd_gaps(&self, size: Size, start: usize) -> Vec<usize> {
        let starts_band = |index: usize| index.is_multiple_of(size.box_shape().0);
        let is_odd = |&index: &usize| {
            let mut kin =
                (1..size.side()).filter(|&other| starts_band(other) == starts_band(index));
            kin.any(|other| self.gap(start + other) < self.gap(start + index))
        };
        (1..size.side()).filter(is_odd).collect()
    }

    /// How strongly a row is parted from the last: first by prose or blank lines, then by borders.
    fn gap(&self, index: usize) -> (usize, usize) {
        match self.rows.get(index).map(|row| row.above) {
            None | Some(Gap { starts_run: true, .. }) => (5, 0),
            Some(Gap { has_prose: true, .. }) => (4, 0),
            Some(gap) => (gap.blank_lines.min(3), gap.borders.min(2)),
        }
    }
}

/// The cut to make when these are equally cheap. A grid that only some of them give is not trusted.
fn settle(cheapest: &[Cut]) -> Cut {
    let is_whole = |cut: &&Cut| matches!(cut.kind, Kind::Grid(size) if size.side() == cut.rows);
    let whole = match cheapest.iter().find(is_whole) {
        Some(&whole) if cheapest.len() > 1 => whole,
        _ => return cheapest[0],
    };
    let message = if cheapest.iter().any(|cut| cut.kind == Kind::Decoration) {
        "empty rows above and below the grid leave it unclear where it starts; \
         write 0 or . in its empty cells"
    } else {
        "a row was lost or added near here, and either this grid or the next may be the damaged \
         one; put a blank line between grids"
    };
    Cut { kind: Kind::Unclear(message), ..whole }
}
