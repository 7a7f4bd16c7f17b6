//! What a technique's finder talks to while it searches.
//!
//! A finder pushes each deduction that it finds into [`Findings`]. That is all that it must do.
//! The other calls let it save work: it can ask whether a deduction would still be of use, and what
//! has changed since it last looked. `scan.rs` decides which finders run.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::choice::{BestMove, Merit};
use super::memory::{Change, Memory};
use super::pipeline::Stages;
use super::spares::Spares;
use super::{Deduction, Move};
use crate::board::Grid;
use crate::model::{Candidate, CellSet, DigitSet, Rating};

pub(super) const NO_CEILING: Rating = Rating::tenths(u8::MAX);

/// What the deductions are collected for.
#[derive(Clone, Copy)]
pub(super) enum Purpose<'a> {
    /// The next move of an easiest-first solve. Only the best is kept.
    Best,
    /// The moves that a search for a short path may choose from: all up to this rating.
    UpTo(Rating),
    /// A list of every move, however large its pattern.
    All,
    /// A list of the moves that remove one of these candidates. Others may be listed too.
    Removing(&'a [Candidate]),
}

/// Collects deductions. While solving it keeps only the best; for a list of hints it keeps all.
pub struct Findings<'a, 'p, const W: usize> {
    grid: &'a Grid<'a, W>,
    stages: &'a Stages<'p, W>,
    memory: &'a mut Memory<W>,
    purpose: Purpose<'a>,
    /// The index of the stage whose finder is running, and whether it finds singles.
    running: usize,
    is_single: bool,
    /// The cells and digits in the premises of all that this finder has pushed.
    cited: Change<W>,
    /// Whether this finder may have passed over some deductions, having been told that they are
    /// not wanted. Its next search must then cover the same ground again.
    is_search_partial: Cell<bool>,
    /// No move but a single is the best if it is rated above this.
    pub(super) ceiling: Rating,
    /// The best move so far, if that is the purpose.
    pub(super) choice: BestMove<'p>,
    /// Where the other moves of use go, if the solve keeps any.
    pub(super) spares: Option<&'a mut Spares<'p>>,
    /// All the moves so far, for any other purpose.
    pub(super) listed: Vec<Move<'p>>,
}

impl<'a, 'p, const W: usize> Findings<'a, 'p, W> {
    #[inline]
    pub(super) fn new(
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
            running: 0,
            is_single: false,
            cited: Change::default(),
            is_search_partial: Cell::new(false),
            ceiling: NO_CEILING,
            choice: BestMove::default(),
            spares: None,
            listed: Vec::new(),
        }
    }

    /// Runs the finder of one stage. If it searches to its end, that is remembered, and next time
    /// it need only look at what has [changed](Self::changed_cells) since.
    #[inline]
    pub(super) fn run_stage(&mut self, index: usize) {
        let stage = &self.stages.all[index];
        (self.running, self.is_single) = (index, stage.about.is_single);
        self.cited = Change::default();
        // A single is quicker to look for afresh than to keep track of, so its search is never
        // remembered.
        self.is_search_partial.set(self.is_single);
        stage.finder.find(self.grid, self);
        if !self.is_search_partial.get() {
            self.memory.record_search(index, self.cited);
        }
    }

    /// Offers a deduction. It may remove candidates that have already gone: those are passed over,
    /// and so is the whole deduction if it then changes nothing.
    #[inline]
    pub fn push(&mut self, mut deduction: Deduction) {
        deduction.keep_effects_on(self.grid);
        if !deduction.has_effect() {
            return;
        }
        if !self.grid.rules().conditions().is_empty() {
            deduction.cite_conditions_of_lines(self.grid.rules());
        }
        // A deduction that is not taken now must be found again later, even if none of its cells
        // has changed by then. So what it cites is remembered.
        if !self.is_search_partial.get() {
            for premise in deduction.premises() {
                let (cells, digits) = premise.scope(self.grid.rules());
                self.cited |= Change { cells, digits };
            }
        }
        if !self.could_use(deduction.rating) {
            return;
        }
        let stage = &self.stages.all[self.running];
        let mut found = Move {
            teller: stage.teller,
            about: stage.about,
            is_named_by_position: false,
            deduction,
        };
        if self.is_single {
            self.stages.name_single(self.grid, &mut found);
        }
        let unused = &self.memory.unused;
        match (self.purpose, &mut self.spares) {
            (_, Some(spares)) if spares.wants(found.deduction.rating) => {
                spares.keep(Merit::of(&found.deduction, self.grid, unused), found);
            }
            (Purpose::Best, _) => self.choice.offer(found, self.grid, unused),
            _ => self.listed.push(found),
        }
    }

    /// Whether a deduction of this rating could still be chosen. Stop looking when it cannot.
    #[inline]
    pub fn wants(&self, rating: Rating) -> bool {
        let is_wanted = self.could_use(rating);
        if !is_wanted {
            self.is_search_partial.set(true);
        }
        is_wanted
    }

    #[inline]
    fn could_use(&self, rating: Rating) -> bool {
        match self.purpose {
            Purpose::Best if self.is_single => self.choice.wants(rating, true),
            Purpose::Best => {
                match &self.spares {
                    Some(spares) if spares.wants(rating) => return true,
                    Some(spares) if spares.easiest().is_some() => return false,
                    _ => {}
                }
                self.choice.wants(rating, false) && rating <= self.ceiling
            }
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
        let rating = self.stages.all[self.running].rating;
        matches!(self.purpose, Purpose::Best)
            && !self.spares.as_ref().is_some_and(|spares| spares.wants(rating))
    }

    /// Whether it is worth trying to remove this candidate. A search that is costly for each
    /// candidate should skip one that is not: a player has asked about another, or the engine knows
    /// that this one is true, so that the search would fail. It is never a reason for a deduction.
    pub fn wants_gone(&self, candidate: Candidate) -> bool {
        match self.purpose {
            Purpose::Removing(targets) => targets.contains(&candidate),
            _ => !self.memory.solution.as_ref().is_some_and(|solution| solution.holds(candidate)),
        }
    }

    /// The cells that are worth another look. A finder may skip any pattern whose premises touch
    /// none of them.
    ///
    /// For example, suppose that the last search found no naked pair in row 1, and no cell of that
    /// row has lost a candidate since. Then it still has none. So these are the cells that have
    /// changed since this finder last searched to its end, and those of the patterns that it found
    /// then, which may still be there. On the first search they are all the cells.
    #[inline]
    pub fn changed_cells(&self) -> CellSet<W> {
        let all = self.grid.rules().size().cells();
        self.memory.changes(self.running).map_or(all, |change| change.cells)
    }

    /// The digits that are worth another look, in the same sense.
    #[inline]
    pub fn changed_digits(&self) -> DigitSet {
        self.memory.changes(self.running).map_or(self.grid.rules().digits(), |change| change.digits)
    }

    /// A value that lasts for the whole solve, and that all techniques share: there is one of each
    /// type `T`. Use it for a table that is costly to build. From one step to the next, the grid
    /// only loses candidates, and never gains one.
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
