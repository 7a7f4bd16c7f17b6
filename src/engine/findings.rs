//! Where a finder puts what it finds, and what it may ask in order to do less.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::rc::Rc;

use super::memory::{Change, Memory};
use super::pipeline::{Stage, Stages};
use super::{Deduction, Move, Premise};
use crate::board::Grid;
use crate::model::{Candidate, CellSet, DigitSet, Rating};

/// How good a move is. Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    rating: Rating,
    leads_nowhere: bool,
    debt: usize,
    premises: usize,
    eliminations: Reverse<usize>,
    is_single: bool,
}

impl Merit {
    /// A harder single is better than an easier one that needs more steps before it.
    fn beats(&self, other: &Self) -> bool {
        if self.is_single && other.is_single && self.debt != other.debt {
            self.debt < other.debt
        } else {
            self < other
        }
    }
}

/// Collects deductions. While solving it keeps only the best; for a list of hints it keeps all.
pub struct Findings<'a, 'p, const W: usize> {
    grid: &'a Grid<'a, W>,
    stages: &'a Stages<'p, W>,
    memory: &'a mut Memory<W>,
    /// The stage that is running.
    at: usize,
    /// What the running stage's deductions cite, and whether it has been told to stop looking.
    offered: Change<W>,
    cut_short: Cell<bool>,
    all: Option<Vec<Move<'p>>>,
    /// The only candidates whose removal is of interest, if not all are.
    targets: Option<&'a [Candidate]>,
    best: Option<(Merit, Move<'p>)>,
}

impl<'a, 'p, const W: usize> Findings<'a, 'p, W> {
    fn new(
        grid: &'a Grid<W>,
        stages: &'a Stages<'p, W>,
        memory: &'a mut Memory<W>,
        all: Option<Vec<Move<'p>>>,
    ) -> Self {
        let (offered, cut_short) = (Change::default(), Cell::new(false));
        Self { grid, stages, memory, at: 0, offered, cut_short, all, targets: None, best: None }
    }

    /// The easiest move, and among equals one that leads to a placement.
    #[inline]
    pub(super) fn best(
        grid: &'a Grid<W>,
        stages: &'a Stages<'p, W>,
        memory: &'a mut Memory<W>,
    ) -> Option<Move<'p>> {
        let mut found = Self::new(grid, stages, memory, None);
        for (at, stage) in stages.all.iter().enumerate() {
            found.at = at;
            if found.is_wanted(stage.about.rating) {
                found.run(stage);
            } else if at >= stages.singles_end || !found.has_indebted_single() {
                break;
            }
        }
        found.best.map(|(_, best)| best)
    }

    #[inline]
    fn run(&mut self, stage: &Stage<W>) {
        (self.offered, self.cut_short) = (Change::default(), Cell::new(false));
        stage.finder.find(self.grid, self);
        if !self.cut_short.get() {
            self.memory.clear(self.at, self.offered);
        }
    }

    /// Every move of the chosen stages. With `targets`, finders may pass over any that spare them.
    pub(super) fn all(
        grid: &Grid<W>,
        stages: &Stages<'p, W>,
        chosen: impl Fn(&Stage<W>) -> bool,
        targets: Option<&[Candidate]>,
    ) -> Vec<Move<'p>> {
        let memory = &mut Memory::new(stages.all.len());
        let mut found =
            Findings { targets, ..Findings::new(grid, stages, memory, Some(Vec::new())) };
        for (at, stage) in stages.all.iter().enumerate().filter(|(_, stage)| chosen(stage)) {
            found.at = at;
            stage.finder.find(grid, &mut found);
        }
        found.all.unwrap_or_default()
    }

    /// Offers a deduction. Effects on candidates that are not there are passed over, and so is a
    /// deduction that is left with none.
    #[inline]
    pub fn push(&mut self, mut deduction: Deduction) {
        deduction.keep_effects_on(self.grid);
        let idle = deduction.placement().is_none() && deduction.eliminations().is_empty();
        if idle {
            return;
        }
        for (cells, digits) in
            deduction.premises().iter().map(|premise| premise.scope(self.grid.rules()))
        {
            self.offered |= Change { cells, digits };
        }
        if !self.is_wanted(deduction.rating) {
            return;
        }
        let stage = &self.stages.all[self.at];
        let mut found =
            Move { technique: stage.technique, about: stage.about, is_claimed: false, deduction };
        if stage.about.is_single {
            self.stages.name_single(self.grid, &mut found);
        }
        if let Some(all) = &mut self.all {
            return all.push(found);
        }
        let deduction = &found.deduction;
        let merit = Merit {
            rating: deduction.rating,
            leads_nowhere: deduction.placement().is_none()
                && !self.grid.would_open_a_single(deduction.eliminations()),
            debt: self.memory.debt.cost(self.grid.rules(), deduction),
            is_single: stage.about.is_single,
            premises: deduction
                .premises()
                .iter()
                .filter(|&&premise| !self.is_solved(premise))
                .count(),
            eliminations: Reverse(deduction.eliminations().len()),
        };
        if self.best.as_ref().is_none_or(|(best, _)| merit.beats(best)) {
            self.best = Some((merit, found));
        }
    }

    /// A solved cell costs the reader only a glance, so it does not count towards length.
    fn is_solved(&self, premise: Premise) -> bool {
        matches!(premise, Premise::Cell(cell) if !self.grid.open().contains(cell))
    }

    /// Whether a deduction of this rating could still be chosen. Stop looking when it cannot.
    #[inline]
    pub fn wants(&self, rating: Rating) -> bool {
        let is_wanted = self.is_wanted(rating);
        self.cut_short.set(self.cut_short.get() || !is_wanted);
        is_wanted
    }

    #[inline]
    fn is_wanted(&self, rating: Rating) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| {
            rating < best.rating || (rating == best.rating && (best.leads_nowhere || best.debt > 0))
        }) || (self.has_indebted_single() && self.stages.all[self.at].about.is_single)
    }

    fn has_indebted_single(&self) -> bool {
        self.best.as_ref().is_some_and(|(best, _)| best.is_single && best.debt > 0)
    }

    /// Whether every deduction is wanted, rather than the best one.
    pub fn wants_all(&self) -> bool {
        self.all.is_some()
    }

    /// Whether it is of use to remove this candidate. It is, unless a player's mistake is being
    /// disproved. A search that is costly for each candidate can pass over the others.
    pub fn wants_gone(&self, candidate: Candidate) -> bool {
        self.targets.is_none_or(|targets| targets.contains(&candidate))
    }

    /// The cells worth another look: every pattern that there is to find has one of them in the
    /// scope of a premise. They have lost a candidate or been solved since this finder last ran to
    /// its end, or were cited by what it found then.
    #[inline]
    pub fn changed_cells(&self) -> CellSet<W> {
        self.memory.changes(self.at).map_or(self.grid.rules().size().cells(), |change| change.cells)
    }

    /// The digits worth another look, in the same sense.
    #[inline]
    pub fn changed_digits(&self) -> DigitSet {
        self.memory.changes(self.at).map_or(self.grid.rules().digits(), |change| change.digits)
    }

    /// The one value of type `T` that all techniques share during a solve, for analysis that is
    /// worth keeping. Candidates only ever go between one call and the next.
    pub fn shared<T: Default + 'static>(&mut self) -> Rc<RefCell<T>> {
        self.memory.shared()
    }

    /// Counts the work of an open-ended search, in units of about one inference, and says whether
    /// it may go on. Work is bounded by this count and never by the clock, so results repeat.
    pub fn spend(&mut self, effort: u64) -> bool {
        self.memory.effort = self.memory.effort.saturating_sub(effort);
        self.memory.effort > 0
    }
}
