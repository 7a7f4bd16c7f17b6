//! Where a finder puts what it finds, and what it may ask in order to do less.

use std::any::Any;
use std::cell::RefCell;
use std::cmp::Reverse;
use std::rc::Rc;

use super::pipeline::{Stage, Stages};
use super::{Deduction, Move, Premise};
use crate::board::Grid;
use crate::model::{CellSet, DigitSet, Rating};

/// The effort that open-ended searches may spend on one puzzle: a second or so. See
/// [`Findings::spend`]. A placement adds a little, so that one hard spot cannot use up all of it.
const EFFORT: u64 = 6_000_000;
const EFFORT_PER_PLACEMENT: u64 = 40_000;

/// The cells that have lost a candidate, and the digits that they lost.
#[derive(Clone, Copy, Default)]
struct Change<const W: usize> {
    cells: CellSet<W>,
    digits: DigitSet,
}

/// What lasts from one step of a solve to the next.
pub(super) struct Memory<const W: usize> {
    changes: Vec<Change<W>>,
    /// For each stage, how many changes there had been when it last found nothing.
    cleared: Vec<Option<usize>>,
    shared: Vec<Rc<dyn Any>>,
    effort: u64,
}

impl<const W: usize> Memory<W> {
    pub fn new(stages: &Stages<W>) -> Self {
        let cleared = vec![None; stages.all.len()];
        Self { changes: Vec::with_capacity(128), cleared, shared: Vec::new(), effort: EFFORT }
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
    }
}

/// Lower is better: easy, then leading to a placement, then short, then fruitful.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    rating: Rating,
    leads_nowhere: bool,
    premises: usize,
    eliminations: Reverse<usize>,
}

/// Collects deductions. While solving it keeps only the best; for a list of hints it keeps all.
pub struct Findings<'a, 'p, const W: usize> {
    grid: &'a Grid<'a, W>,
    stages: &'a Stages<'p, W>,
    memory: &'a mut Memory<W>,
    /// The stage that is running.
    at: usize,
    all: Option<Vec<Move<'p>>>,
    best: Option<(Merit, Move<'p>)>,
}

impl<'a, 'p, const W: usize> Findings<'a, 'p, W> {
    /// The easiest move, and among equals one that leads to a placement.
    #[inline]
    pub(super) fn best(
        grid: &'a Grid<W>,
        stages: &'a Stages<'p, W>,
        memory: &'a mut Memory<W>,
    ) -> Option<Move<'p>> {
        let mut found = Self { grid, stages, memory, at: 0, all: None, best: None };
        for (at, stage) in stages.all.iter().enumerate() {
            if !found.wants(stage.about.rating) {
                break;
            }
            found.at = at;
            stage.finder.find(grid, &mut found);
            if found.best.is_none() {
                found.memory.cleared[at] = Some(found.memory.changes.len());
            }
        }
        found.best.map(|(_, best)| best)
    }

    /// Every move of the chosen stages.
    pub(super) fn all(
        grid: &Grid<W>,
        stages: &Stages<'p, W>,
        chosen: impl Fn(&Stage<W>) -> bool,
    ) -> Vec<Move<'p>> {
        let memory = &mut Memory::new(stages);
        let mut found = Findings { grid, stages, memory, at: 0, all: Some(Vec::new()), best: None };
        for (at, stage) in stages.all.iter().enumerate().filter(|(_, stage)| chosen(stage)) {
            found.at = at;
            stage.finder.find(grid, &mut found);
        }
        found.all.unwrap_or_default()
    }

    /// Offers a deduction. One without effects is passed over.
    #[inline]
    pub fn push(&mut self, deduction: Deduction) {
        let idle = deduction.placement().is_none() && deduction.eliminations().is_empty();
        if idle || !self.wants(deduction.rating) {
            return;
        }
        let stage = &self.stages.all[self.at];
        let mut found = Move { technique: stage.technique, about: stage.about, deduction };
        if stage.about.is_single {
            self.stages.name_single(self.grid, &mut found);
        }
        if let Some(all) = &mut self.all {
            return all.push(found);
        }
        let deduction = &found.deduction;
        let merit = Merit {
            rating: deduction.rating,
            leads_nowhere: deduction.placement().is_none() && !self.opens_a_single(deduction),
            premises: deduction
                .premises()
                .iter()
                .filter(|&&premise| !self.is_solved(premise))
                .count(),
            eliminations: Reverse(deduction.eliminations().len()),
        };
        if self.best.as_ref().is_none_or(|(best, _)| merit < *best) {
            self.best = Some((merit, found));
        }
    }

    /// A solved cell costs the reader only a glance, so it does not count towards length.
    fn is_solved(&self, premise: Premise) -> bool {
        matches!(premise, Premise::Cell(cell) if !self.grid.open().contains(cell))
    }

    fn opens_a_single(&self, deduction: &Deduction) -> bool {
        let mut after = self.grid.clone();
        deduction.apply(&mut after);
        after.has_single()
    }

    /// Whether a deduction of this rating could still be chosen. Stop looking when it cannot.
    #[inline]
    pub fn wants(&self, rating: Rating) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| {
            rating < best.rating || (rating == best.rating && best.leads_nowhere)
        })
    }

    /// Whether every deduction is wanted, rather than the best one.
    pub fn wants_all(&self) -> bool {
        self.all.is_some()
    }

    /// The cells that have lost a candidate, or been solved, since this technique last found
    /// nothing. A new pattern has one of them in the scope of a premise.
    #[inline]
    pub fn changed_cells(&self) -> CellSet<W> {
        let all = || self.grid.rules().size().cells();
        self.changes()
            .map_or_else(all, |changes| changes.iter().map(|change| change.cells).collect())
    }

    /// The digits that have lost a place since this technique last found nothing.
    #[inline]
    pub fn changed_digits(&self) -> DigitSet {
        let all = || self.grid.rules().digits();
        self.changes()
            .map_or_else(all, |changes| changes.iter().map(|change| change.digits).collect())
    }

    fn changes(&self) -> Option<&[Change<W>]> {
        self.memory.cleared[self.at].map(|since| &self.memory.changes[since..])
    }

    /// The one value of type `T` that all techniques share during a solve, for analysis that is
    /// worth keeping. Candidates only ever go between one call and the next.
    pub fn shared<T: Default + 'static>(&mut self) -> Rc<RefCell<T>> {
        let shared = &mut self.memory.shared;
        shared.iter().find_map(|value| Rc::clone(value).downcast().ok()).unwrap_or_else(|| {
            let value = Rc::new(RefCell::new(T::default()));
            shared.push(value.clone());
            value
        })
    }

    /// Counts the work of an open-ended search, in units of about one inference, and says whether
    /// it may go on. Work is bounded by this count and never by the clock, so results repeat.
    pub fn spend(&mut self, effort: u64) -> bool {
        self.memory.effort = self.memory.effort.saturating_sub(effort);
        self.memory.effort > 0
    }
}
