//! Cuts a run of rows into grids, so that damage stays local.
//!
//! Blank lines and borders do not settle where a grid ends: they also part its bands, get doubled
//! and get lost. So each way to cut the rows has a cost, which adds up all that is odd about it,
//! and the cheapest way wins. Clean input costs nothing, and no other way is even tried.

use crate::input::cells::guess;
use crate::input::cells::row::{Gap, Kind as RowKind, Row};
use crate::input::formats::grid;
use crate::model::Size;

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
const ODD_GAP: u32 = 40;
/// A grid has too many or too few rows. Each of those adds 2.
const DAMAGED: u32 = 50;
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
    let is_blank = |row: &&Row| !row.plain.text.contains(|s: char| s.is_alphanumeric() && s != '0');
    wide().filter(|row| row.exceeds_mini).count() >= 3 || wide().filter(is_blank).count() >= 8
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
        let mut least = u32::MAX;
        let mut cheapest = Vec::new();
        for (own_cost, cut) in self.choices(start) {
            if own_cost > least {
                break;
            }
            let cost = own_cost + self.cost_from(start + cut.rows);
            if cost < least {
                least = cost;
                cheapest.clear();
            }
            if cost == least {
                cheapest.push(cut);
            }
        }
        self.best[start] = Some((least, settle(&cheapest)));
        least
    }

    /// Every first cut from `start`, cheapest first.
    fn choices(&self, start: usize) -> Vec<(u32, Cut)> {
        let row = &self.rows[start];
        let line_cost = match row.size() {
            _ if row.may_be_mini() => MINI_LINE,
            Size::Sixteen => DAMAGED,
            size => DAMAGED + 2 * (size.side() as u32 - 1),
        };
        let mut choices = vec![(line_cost, Cut { kind: Kind::Grid(row.size()), rows: 1 })];
        let skip = Cut { kind: Kind::Decoration, rows: 1 };
        choices.extend(self.skipping_cost(start).map(|cost| (cost, skip)));
        for &size in Size::ALL {
            let longest = (size.side() * 3 / 2).min(self.rows.len() - start);
            for count in 2..=longest {
                let cut = Cut { kind: Kind::Grid(size), rows: count };
                choices.extend(self.grid_cost(size, start, count).map(|cost| (cost, cut)));
            }
        }
        choices.sort_by_key(|&(cost, _)| cost);
        choices
    }

    /// The cost of passing over a row, if it cannot be what is left of a puzzle.
    fn skipping_cost(&self, index: usize) -> Option<u32> {
        let row = &self.rows[index];
        let near = &self.rows[index.saturating_sub(4)..self.rows.len().min(index + 5)];
        let alike = near.iter().filter(|other| other.width == row.width).count();
        let is_short = row.size() != Size::Sixteen && !row.plain.text.contains("..");
        match row.kind {
            RowKind::Filler(_) => Some(DECORATION),
            RowKind::Labels(_) if near.len() > 1 => Some(DECORATION),
            _ if is_short && near.len() >= 5 && 2 * alike < near.len() => Some(STRAY_NUMBER),
            _ => None,
        }
    }

    /// The cost of `count` rows as one grid, if most of them are as wide as that size's.
    fn grid_cost(&self, size: Size, start: usize, count: usize) -> Option<u32> {
        let rows = &self.rows[start..start + count];
        let other_sizes = rows.iter().filter(|row| row.size() != size).count();
        if 2 * other_sizes >= count || (size == Size::Sixteen && !is_sixteen(rows)) {
            return None;
        }
        let odd_widths = rows.iter().filter(|row| row.width != rows[count / 2].width).count();
        let widths_cost =
            OTHER_SIZE * other_sizes as u32 + ODD_WIDTH * u32::from(odd_widths > other_sizes);
        let edge = self.gap(start).min(self.gap(start + count));
        let crosses = |index: &usize| self.gap(start + index).0 > edge.0;
        if count != size.side() {
            let crossed = (1..count).filter(crosses).count() as u32;
            let rows_cost = DAMAGED + 2 * count.abs_diff(size.side()) as u32;
            return Some(widths_cost + rows_cost + CROSSED_BREAK * crossed);
        }
        let odd_gaps = self.odd_gaps(size, start);
        let sound = grid::read(size, rows).draft.ok().filter(guess::is_sound);
        Some(match sound {
            Some(_) if odd_gaps.is_empty() => 0,
            Some(draft) if guess::is_proper(&draft) => ODD_BUT_PROPER,
            _ => {
                let crossed = odd_gaps.iter().filter(|index| crosses(index)).count() as u32;
                widths_cost + UNSOUND + ODD_GAP * odd_gaps.len() as u32 + CROSSED_BREAK * crossed
            }
        })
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
