//! Which earlier eliminations a move would drag into the explanation.
//!
//! An elimination that no placement comes to rest on is dropped at the end. So of two moves, the
//! one that rests on fewer eliminations not yet in use makes the shorter explanation.

use super::Deduction;
use crate::board::Rules;
use crate::model::{Candidate, CellSet, Digit, Member, Set};

/// An elimination step's number. Numbers come round again in a very long solve, which can only
/// blur the preference.
#[derive(Clone, Copy, Default)]
struct Slot(u8);

impl Member for Slot {
    fn index(self) -> usize {
        self.0.into()
    }

    fn from_index(index: usize) -> Self {
        Self(index as u8)
    }
}

type Slots = Set<Slot, 4>;

/// What an elimination step that nothing rests on yet did to one digit.
struct Loan<const W: usize> {
    slot: Slot,
    /// Itself, and the unused steps that it rests on.
    support: Slots,
    digit: Digit,
    /// The cells that lost the digit, less those that a placement has taken it from since.
    removed: CellSet<W>,
}

#[derive(Default)]
pub(super) struct Debt<const W: usize> {
    loans: Vec<Loan<W>>,
    steps: usize,
}

impl<const W: usize> Debt<W> {
    /// How many unused steps a deduction rests on.
    #[inline]
    pub fn cost(&self, rules: &Rules<W>, deduction: &Deduction) -> usize {
        if self.loans.is_empty() { 0 } else { self.support(rules, deduction).len() }
    }

    fn support(&self, rules: &Rules<W>, deduction: &Deduction) -> Slots {
        let mut support = Slots::EMPTY;
        for (cells, digits) in deduction.premises().iter().map(|premise| premise.scope(rules)) {
            let is_covered =
                |loan: &&Loan<W>| digits.contains(loan.digit) & cells.meets(loan.removed);
            support |= self.loans.iter().filter(is_covered).map(|loan| loan.support).collect();
        }
        support
    }

    #[inline]
    pub fn record(&mut self, rules: &Rules<W>, deduction: &Deduction) {
        match deduction.placement() {
            Some(_) if self.loans.is_empty() => {}
            Some(placed) => self.settle(rules, placed, self.support(rules, deduction)),
            None => {
                let slot = Slot::from_index(self.steps);
                let support = self.support(rules, deduction).with(slot);
                self.steps += 1;
                self.loans.extend(deduction.removed_digits().iter().map(|digit| Loan {
                    slot,
                    support,
                    digit,
                    removed: deduction.targets_of(digit).resize(),
                }));
            }
        }
    }

    /// Closes the loans that a placement uses, and those that it makes pointless.
    fn settle(&mut self, rules: &Rules<W>, placed: Candidate, used: Slots) {
        let peers = rules.drawn_peers(placed.cell);
        self.loans.retain_mut(|loan| {
            loan.support -= used;
            loan.removed.remove(placed.cell);
            loan.removed -= if loan.digit == placed.digit { peers } else { CellSet::EMPTY };
            !used.contains(loan.slot) && !loan.removed.is_empty()
        });
    }
}
