//! Which earlier eliminations a move would drag into the explanation.
//!
//! An elimination that no placement comes to rest on is dropped at the end. So of two moves, the
//! one that rests on fewer eliminations not yet in use makes the shorter explanation.

use super::Deduction;
use crate::board::Rules;
use crate::model::{Candidate, CellSet, Member, Set};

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

/// An elimination step that nothing rests on yet.
struct Loan {
    slot: Slot,
    /// Itself, and the unused steps that it rests on.
    support: Slots,
    /// What it removed, less what a placement has removed since.
    removed: Vec<Candidate>,
}

#[derive(Default)]
pub(super) struct Debt<const W: usize> {
    loans: Vec<Loan>,
    /// For each digit, the cells in any loan's `removed`.
    removed: [CellSet<W>; 16],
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
            if digits.iter().any(|digit| self.removed[digit.index()].meets(cells)) {
                let is_covered =
                    |gone: &Candidate| digits.contains(gone.digit) && cells.contains(gone.cell);
                support |= self
                    .loans
                    .iter()
                    .filter(|loan| loan.removed.iter().any(is_covered))
                    .map(|loan| loan.support)
                    .collect();
            }
        }
        support
    }

    #[inline]
    pub fn record(&mut self, rules: &Rules<W>, deduction: &Deduction) {
        match deduction.placement() {
            Some(_) if self.loans.is_empty() => {}
            Some(placed) => self.settle(rules, placed, self.support(rules, deduction)),
            None => {
                let (slot, removed) =
                    (Slot::from_index(self.steps), deduction.eliminations().to_vec());
                self.steps += 1;
                removed.iter().for_each(|gone| self.removed[gone.digit.index()].insert(gone.cell));
                self.loans.push(Loan {
                    slot,
                    support: self.support(rules, deduction).with(slot),
                    removed,
                });
            }
        }
    }

    /// Closes the loans that a placement uses, and those that it makes pointless.
    fn settle(&mut self, rules: &Rules<W>, placed: Candidate, used: Slots) {
        let peers = rules.drawn_peers(placed.cell);
        self.removed = Default::default();
        self.loans.retain_mut(|loan| {
            loan.support -= used;
            loan.removed.retain(|gone| {
                gone.cell != placed.cell
                    && !(gone.digit == placed.digit && peers.contains(gone.cell))
            });
            let is_open = !used.contains(loan.slot) && !loan.removed.is_empty();
            if is_open {
                loan.removed
                    .iter()
                    .for_each(|gone| self.removed[gone.digit.index()].insert(gone.cell));
            }
            is_open
        });
    }
}
