//! Which earlier eliminations a move would drag into the explanation.
//!
//! An elimination step is unused until a placement rests on it, directly or through other steps.
//! Steps that stay unused are dropped at the end. So of two moves, the one that rests on fewer
//! unused steps makes the shorter explanation.

use super::Deduction;
use crate::board::Rules;
use crate::model::{Candidate, CellSet, Digit, Member, Set};

/// An elimination step's number. It wraps round after 256 steps, so two steps may be taken for one.
/// That can only make the solve choose a slightly worse move, never a wrong one.
#[derive(Clone, Copy, Default)]
struct StepId(u8);

impl Member for StepId {
    fn index(self) -> usize {
        self.0.into()
    }

    fn from_index(index: usize) -> Self {
        Self(index as u8)
    }
}

type StepIds = Set<StepId, 4>;

/// The removals of one digit by one unused step.
struct Removal<const W: usize> {
    step: StepId,
    /// Itself, and the unused steps that it rests on.
    support: StepIds,
    digit: Digit,
    /// The cells that lost the digit, less those that a placement has taken it from since.
    removed: CellSet<W>,
}

#[derive(Default)]
pub(super) struct UnusedEliminations<const W: usize> {
    removals: Vec<Removal<W>>,
    steps: usize,
}

impl<const W: usize> UnusedEliminations<W> {
    /// How many unused steps a deduction rests on.
    #[inline]
    pub fn count_needed_by(&self, rules: &Rules<W>, deduction: &Deduction) -> usize {
        if self.removals.is_empty() { 0 } else { self.support(rules, deduction).len() }
    }

    fn support(&self, rules: &Rules<W>, deduction: &Deduction) -> StepIds {
        let mut support = StepIds::EMPTY;
        for (cells, digits) in deduction.scopes_read(rules) {
            let is_covered = |removal: &&Removal<W>| {
                digits.contains(removal.digit) & cells.meets(removal.removed)
            };
            support |=
                self.removals.iter().filter(is_covered).map(|removal| removal.support).collect();
        }
        support
    }

    #[inline]
    pub fn record(&mut self, rules: &Rules<W>, deduction: &Deduction) {
        match deduction.placement() {
            Some(_) if self.removals.is_empty() => {}
            Some(placed) => self.note_placement(rules, placed, self.support(rules, deduction)),
            None => {
                let step = StepId::from_index(self.steps);
                let support = self.support(rules, deduction).with(step);
                self.steps += 1;
                self.removals.extend(deduction.removed_digits().iter().map(|digit| Removal {
                    step,
                    support,
                    digit,
                    removed: deduction.targets_of(digit).resize(),
                }));
            }
        }
    }

    /// Forgets the removals that a placement uses, and those that it would have made anyway.
    fn note_placement(&mut self, rules: &Rules<W>, placed: Candidate, used: StepIds) {
        let peers = rules.drawn_peers(placed.cell);
        self.removals.retain_mut(|removal| {
            removal.support -= used;
            removal.removed.remove(placed.cell);
            if removal.digit == placed.digit {
                removal.removed -= peers;
            }
            !used.contains(removal.step) && !removal.removed.is_empty()
        });
    }
}
