//! Where a finder puts what it finds, and what it may ask in order to do less.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::choice::Choice;
use super::memory::{Change, Memory};
use super::pipeline::{Stage, Stages};
use super::{Deduction, Move};
use crate::board::Grid;
use crate::model::{Candidate, CellSet, DigitSet, Rating};

/// What the deductions are collected for.
#[derive(Clone, Copy)]
pub(super) enum Purpose<'a> {
    /// The next move of an easiest-first solve.
    Best,
    /// The moves that a search for a short path may choose from.
    UpTo(Rating),
    /// A list of everything, however large the pattern.
    All,
    /// The same, but finders may pass over what spares these candidates.
    Removing(&'a [Candidate]),
}

/// Collects deductions. While solving it keeps only the best; for a list of hints it keeps all.
pub struct Findings<'a, 'p, const W: usize> {
    grid: &'a Grid<'a, W>,
    stages: &'a Stages<'p, W>,
    memory: &'a mut Memory<W>,
    purpose: Purpose<'a>,
    /// The stage that is running.
    at: usize,
    /// What the running stage's deductions cite.
    offered: Change<W>,
    /// Whether the running stage has been told to stop looking.
    cut_short: Cell<bool>,
    choice: Choice<'p>,
    listed: Vec<Move<'p>>,
}

impl<'a, 'p, const W: usize> Findings<'a, 'p, W> {
    #[inline]
    fn new(
        grid: &'a Grid<W>,
        stages: &'a Stages<'p, W>,
        memory: &'a mut Memory<W>,
        purpose: Purpose<'a>,
    ) -> Self {
        Self {
            grid,
            stages,
            memory,
            purpose,
            at: 0,
            offered: Change::default(),
            cut_short: Cell::new(false),
            choice: Choice::default(),
            listed: Vec::new(),
        }
    }

    /// The easiest move, and among equals one that leads to a placement.
    #[inline]
    pub(super) fn best(
        grid: &'a Grid<W>,
        stages: &'a Stages<'p, W>,
        memory: &'a mut Memory<W>,
    ) -> Option<Move<'p>> {
        let mut found = Self::new(grid, stages, memory, Purpose::Best);
        for (at, stage) in stages.all.iter().enumerate() {
            let is_past_singles = at >= stages.singles_end;
            if is_past_singles && found.choice.has_single() {
                break;
            }
            if found.choice.wants(stage.rating, stage.about.is_single) {
                found.run(at);
            } else if is_past_singles || !found.choice.wants(stage.rating, true) {
                break;
            }
        }
        found.choice.take()
    }

    /// The best of the singles alone.
    pub(super) fn best_single(
        grid: &'a Grid<W>,
        stages: &'a Stages<'p, W>,
        memory: &'a mut Memory<W>,
    ) -> Option<Move<'p>> {
        let mut found = Self::new(grid, stages, memory, Purpose::Best);
        for (at, stage) in stages.all[..stages.singles_end].iter().enumerate() {
            if stage.about.is_single && found.choice.wants(stage.rating, true) {
                found.run(at);
            }
        }
        found.choice.take()
    }

    #[inline]
    fn run(&mut self, at: usize) {
        self.at = at;
        self.offered = Change::default();
        let stage = &self.stages.all[at];
        // Singles are looked for afresh at every step, which is quicker than keeping track.
        self.cut_short.set(stage.about.is_single);
        stage.finder.find(self.grid, self);
        if !self.cut_short.get() {
            self.memory.note_look(at, self.offered);
        }
    }

    /// Every move of the chosen stages, and the effort that they [spent](Self::spend).
    pub(super) fn list(
        grid: &Grid<W>,
        stages: &Stages<'p, W>,
        purpose: Purpose,
        chosen: impl Fn(&Stage<W>) -> bool,
    ) -> (Vec<Move<'p>>, u64) {
        let memory = &mut Memory::new(stages.all.len());
        let mut found = Findings::new(grid, stages, memory, purpose);
        for (at, stage) in stages.all.iter().enumerate() {
            if chosen(stage) {
                found.run(at);
            }
        }
        (found.listed, found.memory.effort_spent)
    }

    /// Offers a deduction. Effects on candidates that are not there are passed over, and so is a
    /// deduction that is left with none.
    #[inline]
    pub fn push(&mut self, mut deduction: Deduction) {
        deduction.keep_effects_on(self.grid);
        if !deduction.has_effect() {
            return;
        }
        if !self.cut_short.get() {
            for premise in deduction.premises() {
                let (cells, digits) = premise.scope(self.grid.rules());
                self.offered |= Change { cells, digits };
            }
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
        match self.purpose {
            Purpose::Best => self.choice.offer(found, self.grid, &self.memory.unused),
            _ => self.listed.push(found),
        }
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
        match self.purpose {
            Purpose::Best => self.choice.wants(rating, self.stages.all[self.at].about.is_single),
            Purpose::UpTo(hardest) => rating <= hardest,
            Purpose::All | Purpose::Removing(_) => true,
        }
    }

    /// Whether every deduction is wanted, even one too large to be a good step of a solve.
    pub fn wants_all(&self) -> bool {
        matches!(self.purpose, Purpose::All | Purpose::Removing(_))
    }

    /// Whether only the best deduction is kept. If not, one way to each conclusion is enough.
    pub fn wants_only_best(&self) -> bool {
        matches!(self.purpose, Purpose::Best)
    }

    /// Whether it is of use to remove this candidate. It is, unless a particular one is being
    /// disproved. A search that is costly for each candidate can pass over the others.
    pub fn wants_gone(&self, candidate: Candidate) -> bool {
        match self.purpose {
            Purpose::Removing(targets) => targets.contains(&candidate),
            _ => true,
        }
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
        let spent = effort.min(self.memory.effort);
        self.memory.effort -= spent;
        self.memory.effort_spent += spent;
        self.memory.effort > 0
    }
}
