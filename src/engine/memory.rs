//! What lasts from one step of a solve to the next.

use std::any::Any;
use std::cell::RefCell;
use std::ops::BitOrAssign;
use std::rc::Rc;

use super::Deduction;
use super::unused::UnusedEliminations;
use crate::board::{Grid, Rules};
use crate::model::{CellSet, DigitSet};
use crate::search::Solution;

/// The effort that open-ended searches may spend on one puzzle: a second or so. A placement adds
/// a little, so that one hard spot cannot leave nothing for the rest.
const EFFORT: u64 = 6_000_000;
const EFFORT_PER_PLACEMENT: u64 = 40_000;
/// The same with sums, where the hardest puzzles have far more to search: about three seconds.
const EFFORT_WITH_SUMS: u64 = 24_000_000;
/// What such a puzzle gets after each guess, which is enough for some plain nets.
const EFFORT_AFTER_A_GUESS: u64 = 600_000;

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

/// A search in which a stage's finder ran to its end.
#[derive(Clone, Copy)]
struct Search<const W: usize> {
    /// How many steps had been taken.
    steps: usize,
    /// What the deductions that it found cite. Those not taken are still there to find.
    cited: Change<W>,
}

pub(super) struct Memory<const W: usize> {
    /// What each step changed.
    changes: Vec<Change<W>>,
    /// By stage.
    last_searches: Vec<Option<Search<W>>>,
    shared: Vec<Rc<dyn Any>>,
    /// Known in a solve, and only ever used to skip a search that must fail.
    pub solution: Option<Solution>,
    pub unused: UnusedEliminations<W>,
    /// What open-ended searches may still spend.
    pub effort: u64,
    pub effort_spent: u64,
}

impl<const W: usize> Memory<W> {
    pub fn new(stages: usize) -> Self {
        Self {
            changes: Vec::with_capacity(128),
            last_searches: vec![None; stages],
            shared: Vec::new(),
            solution: None,
            unused: UnusedEliminations::default(),
            effort: EFFORT,
            effort_spent: 0,
        }
    }

    pub fn for_a_solve(stages: usize, rules: &Rules<W>, solution: &Solution) -> Self {
        Self {
            solution: Some(solution.clone()),
            effort: if rules.has_sums() { EFFORT_WITH_SUMS } else { EFFORT },
            ..Self::new(stages)
        }
    }

    /// Forgets all that was seen, as moves have been taken back and their candidates have returned.
    pub fn after_a_guess(self) -> Self {
        let Self { effort_spent, solution, last_searches, .. } = self;
        Self {
            effort: EFFORT_AFTER_A_GUESS,
            effort_spent,
            solution,
            ..Self::new(last_searches.len())
        }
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
        self.unused.record(grid.rules(), deduction);
    }

    /// Notes that a stage has searched to its end, and that all its deductions lie within `cited`.
    #[inline]
    pub fn record_search(&mut self, stage: usize, cited: Change<W>) {
        self.last_searches[stage] = Some(Search { steps: self.changes.len(), cited });
    }

    /// What a stage must look at again, if not everything.
    #[inline]
    pub fn changes(&self, stage: usize) -> Option<Change<W>> {
        let Search { steps, cited: mut all } = self.last_searches[stage]?;
        self.changes[steps..].iter().for_each(|&change| all |= change);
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
