//! What lasts from one step of a solve to the next.

use std::any::Any;
use std::cell::RefCell;
use std::ops::BitOrAssign;
use std::rc::Rc;

use super::Deduction;
use super::debt::Debt;
use crate::board::Grid;
use crate::model::{CellSet, DigitSet};

/// The effort that open-ended searches may spend on one puzzle: a second or so. A placement adds
/// a little, so that one hard spot cannot leave nothing for the rest.
const EFFORT: u64 = 6_000_000;
const EFFORT_PER_PLACEMENT: u64 = 40_000;

/// The cells that have lost a candidate, and the digits that they lost.
#[derive(Clone, Copy, Default)]
pub(super) struct Change<const W: usize> {
    pub cells: CellSet<W>,
    pub digits: DigitSet,
}

impl<const W: usize> BitOrAssign for Change<W> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.cells |= other.cells;
        self.digits |= other.digits;
    }
}

pub(super) struct Memory<const W: usize> {
    changes: Vec<Change<W>>,
    /// For each stage, how many changes there had been when it last ran to its end, and what
    /// the deductions that it found then cite.
    cleared: Vec<Option<(usize, Change<W>)>>,
    shared: Vec<Rc<dyn Any>>,
    pub debt: Debt<W>,
    pub effort: u64,
}

impl<const W: usize> Memory<W> {
    pub fn new(stages: usize) -> Self {
        let (changes, cleared) = (Vec::with_capacity(128), vec![None; stages]);
        Self { changes, cleared, shared: Vec::new(), debt: Debt::default(), effort: EFFORT }
    }

    /// Notes what a deduction is about to change.
    #[inline]
    pub fn record(&mut self, grid: &Grid<W>, deduction: &Deduction) {
        let mut change = Change::default();
        for gone in deduction.eliminations() {
            change.cells.insert(gone.cell);
            change.digits.insert(gone.digit);
        }
        if let Some(placed) = deduction.placement() {
            let peers = grid.rules().drawn_peers(placed.cell) & grid.places(placed.digit);
            change.cells |= peers.with(placed.cell);
            change.digits |= grid.candidates(placed.cell);
            self.effort += EFFORT_PER_PLACEMENT;
        }
        self.changes.push(change);
        self.debt.record(grid.rules(), deduction);
    }

    /// Notes that a stage has looked at everything, and found nothing outside `offered`.
    #[inline]
    pub fn clear(&mut self, stage: usize, offered: Change<W>) {
        self.cleared[stage] = Some((self.changes.len(), offered));
    }

    /// What a stage must look at again, if not everything.
    #[inline]
    pub fn changes(&self, stage: usize) -> Option<Change<W>> {
        let (since, mut all) = self.cleared[stage]?;
        self.changes[since..].iter().for_each(|&change| all |= change);
        Some(all)
    }

    pub fn shared<T: Default + 'static>(&mut self) -> Rc<RefCell<T>> {
        self.shared.iter().find_map(|value| Rc::clone(value).downcast().ok()).unwrap_or_else(|| {
            let value = Rc::new(RefCell::new(T::default()));
            self.shared.push(value.clone());
            value
        })
    }
}
