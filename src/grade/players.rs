//! Follows eight imagined players through a solve, and notes when each fills each cell.
//!
//! A single is open once its rivals are ruled out, and a player sees it some while later. Times
//! are whole ticks, so they are the same on every machine.
//!
//! Inlining is forced within a round: calls would add a third to the cost.

use super::ticks::{Ticks, WAITS};
use crate::board::Grid;
use crate::engine::Run;
use crate::model::{Candidate, Cell, CellSet, Member, Rating};

/// Harder singles than this are naked.
const HARDEST_HIDDEN_SINGLE: Rating = Rating::tenths(15);

/// The players' times for each cell: the earliest known so far.
type Timetable<const W: usize> = [[Ticks; 64]; W];

/// The sum over the empty cells of the tick at which the average player fills each.
pub(super) fn total_ticks<const W: usize>(run: &Run<W>) -> f64 {
    let mut filled = [[Ticks::NEVER; 64]; W];
    // By digit: when something outside a cell rules the digit out of it.
    let mut ruled_out = vec![Ticks::NEVER; run.start.rules().size().side() * 64 * W];
    let ruled_out = ruled_out.as_chunks_mut().0.as_chunks_mut().0;
    let mut targets = Vec::with_capacity(run.start.open().len());
    first_round(run, &mut filled, ruled_out, &mut targets);
    second_round(&run.start, &mut filled, ruled_out, &targets)
}

/// A cell to fill, and its rivals: the other places that its digit has at the start.
struct Target<const W: usize> {
    placed: Candidate,
    in_row: CellSet<W>,
    in_column: CellSet<W>,
    in_box: CellSet<W>,
}

/// Goes in the explanation's order, in which every cell has some way to be filled.
#[inline(never)]
fn first_round<const W: usize>(
    run: &Run<W>,
    filled: &mut Timetable<W>,
    ruled_out: &mut [Timetable<W>],
    targets: &mut Vec<Target<W>>,
) {
    let (start, rules, mut latest) = (&run.start, run.start.rules(), Ticks::START);
    let drawn_houses = rules.drawn_houses();
    for step in &run.moves {
        let mut seen = Ticks::NEVER;
        if !step.about.is_single {
            // Only a player who has run out of singles looks for anything else.
            seen = latest + Ticks::OTHER_STEP;
            for gone in step.deduction.eliminations() {
                lower(&mut ruled_out[gone.digit.index()], gone.cell, seen);
            }
        }
        let Some(placed @ Candidate { cell, digit }) = step.deduction.placement() else { continue };
        // Naked singles are slow, so those that can wait are left to the second round.
        if step.deduction.rating() > HARDEST_HIDDEN_SINGLE {
            seen = seen.min(seen_naked(start, ruled_out, placed));
        }
        let (ruled_out, waits) = (&mut ruled_out[digit.index()], &WAITS[cell.index()]);
        let rivals = start.places(digit) & rules.drawn_peers(cell);
        // Houses are numbered kind by kind, with windows and diagonals after these three.
        let mut houses = (rules.houses_of(cell) & drawn_houses).iter();
        let mut in_next = || rivals & rules.cells(houses.next().expect("a cell has three houses"));
        let (in_row, in_column, in_box) = (in_next(), in_next(), in_next());
        targets.push(Target { placed, in_row, in_column, in_box });
        for house in houses {
            let wait = if rules.kind(house).is_line() { &waits.in_line } else { &waits.in_box };
            seen = seen.min(cleared(filled, ruled_out, rivals & rules.cells(house)) + *wait);
        }

        // Splitting the houses where they cross also says when the box points along a line.
        let row_inside = cleared(filled, ruled_out, in_row & in_box);
        let column_inside = cleared(filled, ruled_out, in_column & in_box);
        let off_both = cleared(filled, ruled_out, in_box - (in_row | in_column));
        let (off_row, off_column) = (off_both.max(column_inside), off_both.max(row_inside));
        let (row_outside, column_outside) = (in_row - in_box, in_column - in_box);
        let rest = rivals - (row_outside | column_outside);
        let row = cleared(filled, ruled_out, row_outside).max(row_inside);
        let column = cleared(filled, ruled_out, column_outside).max(column_inside);
        seen =
            seen.min(off_row.max(row_inside) + waits.in_box).min(row.min(column) + waits.in_line);

        lower_all(ruled_out, row_outside, seen.min(off_row + waits.pointing));
        lower_all(ruled_out, column_outside, seen.min(off_column + waits.pointing));
        lower_all(ruled_out, rest, seen);
        latest = latest.max(lower(filled, cell, seen));
    }
}

/// Brings forward the singles that are opened by a move that the explanation takes later. Further
/// rounds would find a few more, at too high a cost.
#[inline(never)]
fn second_round<const W: usize>(
    start: &Grid<W>,
    filled: &mut Timetable<W>,
    ruled_out: &mut [Timetable<W>],
    targets: &[Target<W>],
) -> f64 {
    Ticks::mean_sum(targets.iter().map(|&Target { placed, in_row, in_column, in_box }| {
        if in_box.is_empty() {
            return filled.as_flattened()[placed.cell.index()];
        }
        let naked = seen_naked(start, ruled_out, placed);
        let (ruled_out, waits) =
            (&mut ruled_out[placed.digit.index()], &WAITS[placed.cell.index()]);
        let line = cleared(filled, ruled_out, in_row).min(cleared(filled, ruled_out, in_column));
        let hidden = (cleared(filled, ruled_out, in_box) + waits.in_box).min(line + waits.in_line);
        let seen = lower(filled, placed.cell, hidden.min(naked));
        lower_all(ruled_out, in_row | in_column, seen);
        seen
    }))
}

#[inline(always)]
fn seen_naked<const W: usize>(
    start: &Grid<W>,
    ruled_out: &[Timetable<W>],
    Candidate { cell, digit }: Candidate,
) -> Ticks {
    let mut open = Ticks::START;
    for other in start.candidates(cell).without(digit) {
        open = open.max(ruled_out[other.index()].as_flattened()[cell.index()]);
    }
    open + WAITS[cell.index()].naked
}

/// When the last of some rivals is filled, or loses the digit.
#[inline(always)]
fn cleared<const W: usize>(
    filled: &Timetable<W>,
    ruled_out: &Timetable<W>,
    rivals: CellSet<W>,
) -> Ticks {
    let mut last = Ticks::START;
    for_each_slot(rivals, |word, bit| last = last.max(ruled_out[word][bit].min(filled[word][bit])));
    last
}

/// Returns the cell's time, which may be earlier already.
#[inline(always)]
fn lower<const W: usize>(times: &mut Timetable<W>, cell: Cell, to: Ticks) -> Ticks {
    let time = &mut times.as_flattened_mut()[cell.index()];
    *time = time.min(to);
    *time
}

#[inline(always)]
fn lower_all<const W: usize>(times: &mut Timetable<W>, cells: CellSet<W>, to: Ticks) {
    for_each_slot(cells, |word, bit| times[word][bit] = times[word][bit].min(to));
}

/// Visits each cell's place in a [`Timetable`]. The set's own `for_each` is not always inlined.
#[inline(always)]
fn for_each_slot<const W: usize>(cells: CellSet<W>, mut visit: impl FnMut(usize, usize)) {
    for (word, mut bits) in cells.words().into_iter().enumerate() {
        while bits != 0 {
            visit(word, bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}
