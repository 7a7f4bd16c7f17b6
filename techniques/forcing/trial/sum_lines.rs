//! The lines that sums add to a trial.

use hyper_sudoku::plugin::*;
use smallvec::SmallVec;

use super::super::line::Line;
use super::super::sums::{OpenSum, Verdict};
use super::{Look, Tools, Trial};

/// A derived sum with more open cells than this is looked at only if it is like a cage.
const MAX_OPEN_CELLS: usize = 4;

impl<const W: usize> Trial<'_, '_, W> {
    /// Adds what the cages allow, or if that is nothing new, what the derived sums do. Returns any
    /// sum that can no longer be made.
    pub(super) fn narrow_sums(&mut self, tools: Tools) -> Option<SumId> {
        let before = self.lines.len();
        let broken = self.narrow_each(Look::StatedSums, tools);
        if broken.is_some() || self.lines.len() > before || tools == Tools::Singles {
            return broken;
        }
        self.narrow_each(Look::DerivedSums, tools)
    }

    fn narrow_each(&mut self, look: Look, tools: Tools) -> Option<SumId> {
        let (sums, is_stated) = (self.sums, matches!(look, Look::StatedSums));
        let list = if is_stated { &sums.stated } else { &sums.derived };
        let changed = self.changed(look);
        self.effort += 4 + list.len() as u64 / 16;
        for sum in list.iter().filter(|sum| sum.cells.meets(changed)) {
            let grid = &self.grid;
            if !(is_stated
                || sum.is_like_a_cage
                || (sum.cells & grid.open()).has_at_most(MAX_OPEN_CELLS))
            {
                continue;
            }
            let candidates = |cell| match grid.candidates(cell) {
                none if none.is_empty() => grid.digit(cell).map_or(none, DigitSet::of),
                digits => digits,
            };
            let verdict = sums.judge(sum, candidates, &mut self.effort);
            if !verdict.is_possible {
                // A cell with no digit left is plainer, and the next round finds it.
                return self.grid.cells_with_candidates(0).is_empty().then_some(sum.id);
            }
            self.remove_misfits(sum, verdict);
            if tools >= Tools::Intersections {
                self.lock_held_digits(sum, verdict.held);
            }
        }
        None
    }

    #[inline]
    fn remove_misfits(&mut self, sum: &OpenSum<W>, verdict: Verdict) {
        let misfits: SmallVec<[_; 8]> = self.sums.misfits(sum, verdict).collect();
        if misfits.is_empty() {
            return;
        }
        let (rules, reason) = (self.grid.rules(), Reason::LastOptions(Premise::Sum(sum.id)));
        for &(cell, digits) in &misfits {
            let candidates = self.grid.candidates(cell);
            // An earlier line may have taken the misfits since, and left a plain single.
            if let Some(digit) = (candidates - digits).single()
                && candidates.meets(digits)
            {
                self.add(Line::placing(reason, Candidate { cell, digit }));
            }
        }
        // The digits that are in no combination leave all the cells in one line.
        if sum.is_like_a_cage {
            let misfits_in = |cell| misfits.iter().find(|own| own.0 == cell).map(|own| own.1);
            let fitting = |cell| self.grid.candidates(cell) - misfits_in(cell).unwrap_or_default();
            let unused =
                self.grid.candidates_in(sum.cells) - sum.cells.iter().map(fitting).collect();
            let cells = sum.cells.filter(|cell| self.grid.candidates(cell).meets(unused));
            let kept = rules.digits() - unused;
            if cells.len() > 1 && kept.len() > 1 {
                self.add(Line::new(reason, cells, kept));
            }
        }
        for (cell, digits) in misfits {
            let lost = digits & self.grid.candidates(cell);
            if !lost.is_empty() {
                self.add(Line::denying(reason, cell, lost, rules));
            }
        }
    }

    /// A digit that is in every combination leaves the cells that see all its places in the sum.
    #[inline]
    fn lock_held_digits(&mut self, sum: &OpenSum<W>, held: DigitSet) {
        let reason = Reason::LastOptions(Premise::Sum(sum.id));
        // If one combination is left, one line does for all its digits.
        if held.len() == sum.cells.len() {
            let open = sum.cells & self.grid.open();
            let digits = self.grid.candidates_in(open);
            let removing = digits.filter(|digit| !self.grid.seen_by(open, digit).is_empty());
            if digits.len() == open.len() && removing.len() > 1 {
                self.add(Line::new(reason, open, digits));
            }
        }
        for digit in held {
            let cells = sum.cells & self.grid.places(digit);
            if !cells.is_empty() && !self.grid.seen_by(cells, digit).is_empty() {
                self.add(Line::new(reason, cells, DigitSet::of(digit)));
            }
        }
    }
}
