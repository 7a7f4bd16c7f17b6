//! Cuts a trial down to the lines that its contradiction needs, and links each to its causes.
//!
//! A line's rivals are the options that must be gone for it to follow. If r1c1 has the candidates
//! 2, 5 and 7, the line "r1c1 is 5" has the rivals 2 and 7. Its causes are the earlier lines that
//! rule those out.

use hyper_sudoku::plugin::*;
use smallvec::SmallVec;

use super::line::{Effect, Line};

mod sum_causes;

use sum_causes::Wanted;

/// Indices into a list of lines.
type LineIds = SmallVec<[usize; 32]>;

/// Some lines in order, and what each rules out on the real grid.
pub(super) struct Lines<'a, const W: usize> {
    start: &'a Grid<'a, W>,
    lines: &'a [Line<W>],
    effects: Vec<Effect<W>>,
    /// One for each 64 lines.
    indexes: Vec<Index>,
}

/// A line's place among 64.
#[derive(Clone, Copy)]
struct Offset(usize);

impl Member for Offset {
    fn index(self) -> usize {
        self.0
    }

    fn from_index(index: usize) -> Self {
        Self(index)
    }
}

/// The lines that speak of each digit and cell. No other can rule that digit out of that cell.
struct Index {
    by_digit: [Set<Offset, 1>; 16],
    by_cell: [Set<Offset, 1>; 256],
}

impl Index {
    #[inline]
    fn of<const W: usize>(lines: &[Line<W>]) -> Self {
        let mut index = Self { by_digit: [Set::EMPTY; 16], by_cell: [Set::EMPTY; 256] };
        for (offset, line) in lines.iter().enumerate() {
            line.digits
                .iter()
                .for_each(|digit| index.by_digit[digit.index()].insert(Offset(offset)));
            line.cells.iter().for_each(|cell| index.by_cell[cell.index()].insert(Offset(offset)));
        }
        index
    }
}

impl<'a, const W: usize> Lines<'a, W> {
    #[inline]
    pub fn new(start: &'a Grid<W>, lines: &'a [Line<W>]) -> Self {
        let effects = lines.iter().map(|line| line.effect(start.rules())).collect();
        Self { start, lines, effects, indexes: lines.chunks(64).map(Index::of).collect() }
    }

    /// The cells that line `earlier` takes a digit from, or none if `line` may not use that line.
    #[inline]
    fn cells_cleared_by(&self, line: &Line<W>, earlier: usize, digit: Digit) -> CellSet<W> {
        if line.may_use(&self.lines[earlier]) {
            self.effects[earlier].cells_losing(digit)
        } else {
            CellSet::EMPTY
        }
    }

    /// The first line that rules a candidate out, among those that `line` may use.
    #[inline]
    fn first_to_rule_out(
        &self,
        line: &Line<W>,
        Candidate { cell, digit }: Candidate,
    ) -> Option<usize> {
        self.indexes.iter().enumerate().find_map(|(chunk, index)| {
            let offsets = index.by_digit[digit.index()] | index.by_cell[cell.index()];
            let mut places = offsets.iter().map(|offset| 64 * chunk + offset.index());
            places.find(|&at| self.cells_cleared_by(line, at, digit).contains(cell))
        })
    }

    /// Whether the lines rule out every rival of a line that would come after them.
    pub fn lead_to(&self, last: &Line<W>) -> bool {
        let mut are_all_gone = true;
        last.for_each_rival(self.start, |cells, digit| {
            let is_gone = |cell| self.first_to_rule_out(last, Candidate { cell, digit }).is_some();
            are_all_gone &= cells.iter().all(is_gone);
        });
        are_all_gone
    }

    /// The lines that `last` needs, in order and ending with it, unless there are over `most`.
    pub fn needed_for(&self, last: Line<W>, most: usize) -> Option<Vec<Line<W>>> {
        // The lines known to be needed and not yet looked into. The supposition always is.
        let mut pending = LineIds::from_slice(&[0]);
        let mut kept = SmallVec::<[Line<W>; 16]>::new();
        let mut wanted = Wanted::default();
        self.add_causes(&last, self.lines.len(), &mut pending, &mut wanted);
        while let Some(latest) = (0..pending.len()).max_by_key(|&place| pending[place]) {
            if 1 + kept.len() + pending.len() > most {
                return None;
            }
            let at = pending.swap_remove(latest);
            let Some(line) = self.claiming_no_more_than(at, &wanted) else { continue };
            kept.push(line);
            if line.reason == Reason::Refuted {
                // It needs its side trial's supposition, and the contradiction just before it.
                pending.extend(self.lines[at - 1].side_trial.into_iter().chain([at - 1]));
            }
            self.add_causes(&line, at, &mut pending, &mut wanted);
        }
        Some(kept.into_iter().rev().chain([last]).collect())
    }

    /// For each rival of the line at `at` that no pending line rules out, adds the first that does.
    #[inline]
    fn add_causes(&self, line: &Line<W>, at: usize, pending: &mut LineIds, wanted: &mut Wanted) {
        if line.sum().is_some() {
            return self.add_causes_of_sum(line, at, pending, wanted);
        }
        line.for_each_rival(self.start, |mut cells, digit| {
            let cells_cleared_by = |earlier| self.cells_cleared_by(line, earlier, digit);
            cells -= pending.iter().map(|&earlier| cells_cleared_by(earlier)).collect();
            while let Some(cell) = cells.first() {
                cells.remove(cell);
                if let Some(cause) = self
                    .first_to_rule_out(line, Candidate { cell, digit })
                    .filter(|&cause| cause < at)
                {
                    pending.push(cause);
                    cells -= cells_cleared_by(cause);
                }
            }
        });
        if self.start.rules().has_sums() {
            self.want_rivals_gone(line, pending, wanted);
        }
    }

    /// The lines of a cut net as the argument of its step.
    pub fn inferences(&self) -> Vec<Inference> {
        let inferences = self.each_inference().collect();
        if self.start.rules().has_sums() { without_unused(inferences) } else { inferences }
    }

    fn each_inference(&self) -> impl Iterator<Item = Inference> {
        self.lines.iter().enumerate().map(|(at, line)| {
            let mut inference = line.inference(self.start.rules());
            if line.reason == Reason::Refuted {
                let is_supposed = |earlier: &Line<W>| earlier.reason == Reason::Supposed;
                let supposed = self.lines[..at].iter().rposition(is_supposed);
                return inference
                    .using(supposed.expect("a side trial has begun"), [])
                    .using(at - 1, []);
            }
            for rivals in self.causes(at).chunk_by(|(one, _), (other, _)| one == other) {
                inference = inference.using(rivals[0].0, rivals.iter().map(|&(_, rival)| rival));
            }
            inference
        })
    }

    /// Pairs each rival of the line at `at` with an earlier line that rules it out, sorted by that
    /// line. If several do, the latest is chosen, as the reader has it freshest in mind.
    fn causes(&self, at: usize) -> SmallVec<[(usize, Candidate); 16]> {
        let line = &self.lines[at];
        let able = if line.sum().is_some() { self.enough_for_sum(at) } else { (0..at).collect() };
        let mut causes = SmallVec::<[_; 16]>::new();
        line.for_each_rival(self.start, |cells, digit| {
            for cell in cells {
                let rules_out =
                    |&&earlier: &&usize| self.cells_cleared_by(line, earlier, digit).contains(cell);
                if let Some(&cause) = able.iter().rev().find(rules_out) {
                    let place = causes.partition_point(|&(earlier, _)| earlier <= cause);
                    causes.insert(place, (cause, Candidate { cell, digit }));
                }
            }
        });
        causes
    }
}

/// A sum can often do with either of two lines, so one that was kept for it may end up unused.
fn without_unused(mut net: Vec<Inference>) -> Vec<Inference> {
    for at in (1..net.len() - 1).rev() {
        let mut causes = net[at + 1..].iter().flat_map(|later| &later.causes);
        if !causes.any(|cause| cause.line == at) {
            net.remove(at);
            let causes = net[at..].iter_mut().flat_map(|later| &mut later.causes);
            causes.filter(|cause| cause.line > at).for_each(|cause| cause.line -= 1);
        }
    }
    net
}
