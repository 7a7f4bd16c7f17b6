//! Follows eight imagined players through a solve, and notes when each fills each cell.
//!
//! A move becomes available, or open, once the other options of its premises are ruled out: for a
//! hidden single, the digit's other places in the house. A player sees it some while later. Times
//! are whole ticks, so they are the same on every machine.

use super::ticks::{Ticks, WAITS};
use crate::board::{Grid, HouseKind, Rules};
use crate::engine::{Deduction, Run};
use crate::model::{Candidate, CellSet, Member, Size, Variant};

/// How many passes are made over the solve. The first gives every cell a time, in the explanation's
/// order. But a player may make step 20 before step 10, and so open step 10's single sooner. A
/// further pass picks that up.
const ROUNDS: usize = 2;

/// The sum over the empty cells of the tick at which the average player fills each.
pub(super) fn total_ticks<const W: usize>(run: &Run<W>) -> f64 {
    match run.start.rules().size() {
        Size::Nine if W == 2 => Players::<9>::follow(run),
        _ => Players::<16>::follow(run),
    }
}

/// For one digit, by row and column: the earliest times known at which it leaves each cell's
/// candidates, because it is ruled out there or the cell is filled.
type DigitTimes<const ROOM: usize> = [[Ticks; ROOM]; ROOM];

/// The times of each digit, on a grid with a side of at most `ROOM`. A 9×9 has a copy of this code
/// to itself. With the shape fixed, the loops over houses unroll, which is several times faster.
struct Players<const ROOM: usize> {
    times: [DigitTimes<ROOM>; ROOM],
    size: Size,
}

impl<const ROOM: usize> Players<ROOM> {
    /// The grid's size, as a constant if it can be one.
    #[inline(always)]
    fn size(&self) -> Size {
        if ROOM == 9 { Size::Nine } else { self.size }
    }

    fn follow<const W: usize>(run: &Run<W>) -> f64 {
        let rules = run.start.rules();
        let mut players = Self { times: [[[Ticks::START; ROOM]; ROOM]; ROOM], size: rules.size() };
        for digit in rules.digits() {
            let places = run.start.places(digit);
            places
                .fold_many((), |(), cell| *players.time(Candidate { cell, digit }) = Ticks::NEVER);
        }
        let classic = Rules::preset(rules.size(), Variant::Classic, false);
        for round in 0..ROUNDS {
            players.play_round(run, classic, round == 0);
        }
        let placements = run.moves.iter().filter_map(|step| step.deduction.placement());
        Ticks::mean_sum(placements.map(|placed| *players.time(placed)))
    }

    #[inline]
    fn time(&mut self, Candidate { cell, digit }: Candidate) -> &mut Ticks {
        let (row, column) = self.size().locate(cell);
        let at = if ROOM == 9 { cell.index() } else { row * ROOM + column };
        &mut self.times[digit.index()].as_flattened_mut()[at]
    }

    fn play_round<const W: usize>(&mut self, run: &Run<W>, classic: &Rules<W>, is_first: bool) {
        let rules = run.start.rules();
        // `fill` handles only rows, columns and regular boxes, so the other houses are handled
        // here. A window or a jigsaw's region takes as long to scan as a box, and the rest as a
        // line.
        let mut blocks = rules.family(HouseKind::Window);
        if rules.is_jigsaw() {
            blocks |= rules.family(HouseKind::Box);
        }
        let extra_houses =
            blocks | rules.family(HouseKind::Diagonal) | rules.family(HouseKind::Extra);
        for step in &run.moves {
            let mut seen = Ticks::NEVER;
            if is_first && (!step.about.is_single || is_read_off(&step.deduction)) {
                seen = self.sees(&step.deduction, &run.start);
                step.deduction
                    .eliminations()
                    .iter()
                    .for_each(|&gone| self.time(gone).keep_earlier(seen));
            }
            let Some(placed @ Candidate { cell, digit }) = step.deduction.placement() else {
                continue;
            };
            let rivals = run.start.places(digit).without(cell);
            let waits = &WAITS[cell.index()];
            for house in rules.houses_of(cell) & extra_houses {
                let wait = if blocks.contains(house) { waits.in_box } else { waits.in_line };
                let others: CellSet<W> = rivals & rules.cells(house);
                let mut last = Ticks::START;
                for cell in others {
                    last = last.max(*self.time(Candidate { cell, digit }));
                }
                seen.keep_earlier(last + wait);
            }
            let mut further = rivals & rules.drawn_peers(cell);
            let filled = if rules.is_jigsaw() {
                self.fill_without_box(placed, seen)
            } else {
                further -= classic.peers(cell);
                self.fill(placed, seen)
            };
            further
                .iter()
                .for_each(|cell| self.time(Candidate { cell, digit }).keep_earlier(filled));
        }
    }

    /// The time at which each player sees a step other than a plain single. The step is open once
    /// every candidate that it needs removed has gone. Call this only in the first round, when the
    /// candidates that are still there have the time `NEVER` and so can be skipped.
    fn sees<const W: usize>(&mut self, step: &Deduction, start: &Grid<W>) -> Ticks {
        let mut open = Ticks::START;
        for premise in step.premises() {
            let (cells, digits) = premise.scope(start.rules());
            for digit in digits {
                (cells & start.places(digit)).iter().for_each(|cell| {
                    let gone = *self.time(Candidate { cell, digit });
                    if !gone.is_never() {
                        open = open.max(gone);
                    }
                });
            }
        }
        let effect = step.placement().or(step.eliminations().first().copied());
        let waits = &WAITS[effect.map_or(0, |effect| effect.cell.index())];
        open + if is_read_off(step) { waits.in_line } else { waits.pattern }
    }

    /// Fills a cell at `seen`, or sooner as a naked single or by its row or column. Says when.
    fn fill_without_box(&mut self, placed: Candidate, mut seen: Ticks) -> Ticks {
        let (at, side) = (placed.cell.index(), self.size().side());
        let (row, column) = (at / side, at % side);
        seen.keep_earlier(std::mem::replace(self.time(placed), Ticks::START));
        let naked = self.times[..side]
            .iter()
            .fold(Ticks::START, |last, times| last.max(times[row][column]));
        let times = &mut self.times[placed.digit.index()];
        let line = Block::in_row(row, 0, side)
            .last(times)
            .min(Block::in_column(column, 0, side).last(times));
        seen.keep_earlier((line + WAITS[at].in_line).min(naked + WAITS[at].naked));
        times[row][column] = seen;
        self.times[..side].iter_mut().for_each(|times| times[row][column].keep_earlier(seen));
        seen
    }

    /// Fills a cell at `seen`, or sooner as a naked single or by its row, column or box. Says when.
    #[inline]
    fn fill(&mut self, placed: Candidate, mut seen: Ticks) -> Ticks {
        let (at, side) = (placed.cell.index(), self.size().side());
        let (high, wide) = self.size().box_shape();
        let waits = &WAITS[at];
        let (row, column) = (at / side, at % side);
        let (top, left) = (row - row % high, column - column % wide);

        // Set the candidate's own time to `START` for now. The latest time over its cell or house
        // is then the time at which its last rival went, with no need to skip the candidate itself.
        seen.keep_earlier(std::mem::replace(self.time(placed), Ticks::START));
        let naked = self.times[..side]
            .iter()
            .fold(Ticks::START, |last, times| last.max(times[row][column]));
        let times = &mut self.times[placed.digit.index()];
        // When the digit has left the box's other rows, and its other columns.
        let mut off_row = Ticks::START;
        for ahead in 1..high {
            let other = top + wrapped(row - top + ahead, high);
            off_row = off_row.max(Block::in_row(other, left, wide).last(times));
        }
        let mut off_column = Ticks::START;
        for ahead in 1..wide {
            let other = left + wrapped(column - left + ahead, wide);
            off_column = off_column.max(Block::in_column(other, top, high).last(times));
        }
        let line = Block::in_row(row, 0, side)
            .last(times)
            .min(Block::in_column(column, 0, side).last(times));
        seen.keep_earlier(off_row.max(off_column) + waits.in_box);
        seen.keep_earlier((line + waits.in_line).min(naked + waits.naked));

        Block { top, left, high, wide }.rule_out(times, seen);
        // Beyond the box, pointing may rule the digit out before the cell is filled.
        let along_row = seen.min(off_row + waits.pointing);
        for boxes in 1..high {
            let start = wrapped(left + boxes * wide, side);
            Block::in_row(row, start, wide).rule_out(times, along_row);
        }
        let along_column = seen.min(off_column + waits.pointing);
        for boxes in 1..wide {
            let start = wrapped(top + boxes * high, side);
            Block::in_column(column, start, high).rule_out(times, along_column);
        }
        times[row][column] = seen;
        self.times[..side].iter_mut().for_each(|times| times[row][column].keep_earlier(seen));
        seen
    }
}

/// The same as `place % count` for a place below twice the count, but quicker.
#[inline]
fn wrapped(place: usize, count: usize) -> usize {
    if place < count { place } else { place - count }
}

/// A rectangle of cells.
#[derive(Clone, Copy)]
struct Block {
    top: usize,
    left: usize,
    high: usize,
    wide: usize,
}

// These are always inlined, so that the sides are constants and the loops unroll.
impl Block {
    #[inline(always)]
    fn in_row(row: usize, left: usize, wide: usize) -> Self {
        Self { top: row, left, high: 1, wide }
    }

    #[inline(always)]
    fn in_column(column: usize, top: usize, high: usize) -> Self {
        Self { top, left: column, high, wide: 1 }
    }

    /// When the digit has left all the cells.
    #[inline(always)]
    fn last<const ROOM: usize>(self, times: &DigitTimes<ROOM>) -> Ticks {
        let mut last = Ticks::START;
        for row in &times[self.top..][..self.high] {
            for &time in &row[self.left..][..self.wide] {
                last = last.max(time);
            }
        }
        last
    }

    #[inline(always)]
    fn rule_out<const ROOM: usize>(self, times: &mut DigitTimes<ROOM>, at: Ticks) {
        for row in &mut times[self.top..][..self.high] {
            for time in &mut row[self.left..][..self.wide] {
                time.keep_earlier(at);
            }
        }
    }
}

/// Whether a step takes no pencil marks, but only a look at a sum or a constraint.
fn is_read_off(step: &Deduction) -> bool {
    let reads_a_constraint =
        step.cited_conditions().next().is_some() && step.inferences().is_empty();
    step.placement().is_some() && (step.is_plain_arithmetic() || reads_a_constraint)
}
