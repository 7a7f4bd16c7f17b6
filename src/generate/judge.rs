//! Tells how near a puzzle is to the request, and keeps count of the work that this takes.

use std::cmp::Ordering;

use super::drill::{Drill, TOO_SLOW_TO_LIST};
use super::target::Target;
use crate::Error;
use crate::board::Rules;
use crate::engine::{Canonical, Goal, Move, Path, Pipeline, Problem, Run};
use crate::grade::Grade;
use crate::model::{Candidate, CellSet, Puzzle, Rating};
use crate::search::{Count, MAX_EFFORT, Solution, count_spending};

/// A search that is not quick counts as a no: the clue stays, or another is tried.
const SEARCH_EFFORT: u64 = MAX_EFFORT / 500;

// Work is counted, not timed, so that results repeat. Its unit is about a microsecond.
const SEARCH_EFFORT_PER_WORK: u64 = 12;
const NET_EFFORT_PER_WORK: u64 = 5;
/// The work of finding a step of a plain 9×9 that is rated below each of these, or any higher.
const STEP_WORK: [(Rating, u64); 3] =
    [(Rating::tenths(25), 1), (Rating::tenths(40), 8), (Rating::tenths(65), 40)];
pub const SETTING_UP_WORK: u64 = 40;
const HARDEST_STEP_WORK: u64 = 150;
/// A short path or a drill takes about this many times the work of the easiest path.
const ACCEPTING_WORK: u64 = 40;

/// How far above the ceiling a chain may be rated for its length.
const LEEWAY_TENTHS: usize = 6;

/// Nearly any pattern can be found beside an easier step than this, so that is no near miss.
const NEAR_FROM: Rating = Rating::tenths(29);

/// How many more cells a step of a search may leave unsolved.
const SLACK: usize = 4;

/// How far the allowed techniques get with a proper puzzle.
pub(super) struct Trial {
    /// The grade, if they finish it and use all the techniques asked for.
    pub grade: Option<Grade>,
    /// How many of the techniques asked for they use.
    pub needs_met: usize,
    /// How [near](Run::nearest_miss) they come to the hardest of those, if they do not use it.
    pub nearest_miss: Option<Rating>,
    pub empty_cells: usize,
    work: u64,
}

/// How near a solve is to using the techniques asked for. Fields count in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Progress {
    needs_met: usize,
    nearest_miss: Option<Rating>,
}

pub(super) const NO_PROGRESS: Progress = Progress { needs_met: 0, nearest_miss: None };

impl Trial {
    pub fn is_too_hard(&self, target: &Target) -> bool {
        self.empty_cells > 0 || self.grade.as_ref().is_some_and(|grade| target.is_too_hard(grade))
    }

    /// Whether a search that is at `other` should move here. Once a technique is in use, a move may
    /// leave a few more cells unsolved, so that the search can leave a dead end.
    pub fn is_as_near_as(&self, other: &Self) -> bool {
        match self.progress().cmp(&other.progress()) {
            Ordering::Equal => self.needs_met == 0 || self.empty_cells <= other.empty_cells + SLACK,
            more_or_less => more_or_less.is_gt(),
        }
    }

    pub fn progress(&self) -> Progress {
        Progress { needs_met: self.needs_met, nearest_miss: self.nearest_miss }
    }

    pub fn meets(&self, target: &Target, puzzle: &Puzzle) -> bool {
        self.grade.as_ref().is_some_and(|grade| target.is_met_by(puzzle, grade))
    }
}

pub(super) struct Judge<'a, const W: usize> {
    pub target: &'a Target,
    /// The techniques that the puzzle may need.
    allowed: Pipeline,
    /// The rating of the hardest technique that it may need, unless its level is the limit.
    ceiling: Option<Rating>,
    work_left: u64,
    /// It stops with this much work left, unless a trial has come near a technique that is asked for.
    work_spared: u64,
    /// The lowest rating of a near miss that counts.
    near_from: Rating,
}

impl<'a, const W: usize> Judge<'a, W> {
    pub fn new(target: &'a Target, ceiling: Option<Rating>, work: u64) -> Self {
        // A Killer's own technique has no other way to fall back on, so it gets all the work. One
        // that is rated low has no near misses but low ones.
        let is_killer = !target.rules.is_empty() && !target.has_listed_rule() && !target.drill;
        let needs_cages = is_killer && target.to_surround().is_none();
        let work_spared = if target.needs.is_empty() || needs_cages { 0 } else { work / 3 * 2 };
        let is_low = target.hardest_need().is_some_and(|need| need.rating <= NEAR_FROM);
        let near_from = if needs_cages && is_low { Rating::default() } else { NEAR_FROM };
        let allowed = target.allowed(ceiling);
        Self { target, allowed, ceiling, work_left: work, work_spared, near_from }
    }

    pub fn has_work_left(&self) -> bool {
        self.work_left > self.work_spared
    }

    pub fn work_left(&self) -> u64 {
        self.work_left
    }

    pub fn spend(&mut self, work: u64) {
        self.work_left = self.work_left.saturating_sub(work);
    }

    /// The solutions of some digits under these rules. Unknown once the work is spent.
    pub fn count(&mut self, rules: &Rules<W>, filled: &[Candidate]) -> Count {
        if !self.has_work_left() {
            return Count::Unknown;
        }
        self.count_anyway(rules, filled)
    }

    /// The same, for the last look at a puzzle that the work was spent on.
    pub fn count_anyway(&mut self, rules: &Rules<W>, filled: &[Candidate]) -> Count {
        let mut effort = SEARCH_EFFORT;
        let count = count_spending(rules, filled, &mut effort);
        self.spend(5 * self.target.scale() + (SEARCH_EFFORT - effort) / SEARCH_EFFORT_PER_WORK);
        count
    }

    /// Solves a proper puzzle.
    pub fn try_out(&mut self, puzzle: &Puzzle, solution: &Solution) -> Result<Trial, Error> {
        let problem = Problem { pipeline: &self.allowed, puzzle, solution };
        let canonical = Canonical::<W>::new(problem);
        let mut run = canonical.run(Goal::FullGrid)?;
        let work = self.work_of(&run);
        if let Some(at) = run.moves.iter().position(|step| self.is_above_ceiling(step)) {
            run.moves.truncate(at);
            run.reached_goal = false;
        }
        let unused = self.target.hardest_need().filter(|need| {
            need.rating < TOO_SLOW_TO_LIST && run.moves.iter().all(|step| step.about.id != need.id)
        });
        let nearest_miss = unused.and_then(|need| run.nearest_miss(need, self.near_from));
        run.trim();
        let is_used = |id| run.moves.iter().any(|step| step.about.id == id);
        let placed = run.moves.iter().filter_map(|step| step.deduction.placement()).count();
        let needs_met = self.target.needs.iter().filter(|need| is_used(need.id)).count();
        let is_worth_grading = run.reached_goal && needs_met == self.target.needs.len();
        let trial = Trial {
            grade: is_worth_grading.then(|| Grade::of(problem, &run)),
            needs_met,
            nearest_miss,
            empty_cells: run.start.open().len() - placed,
            work,
        };
        if trial.progress() > NO_PROGRESS {
            self.work_spared = 0;
        }
        self.spend(work);
        Ok(trial)
    }

    /// The cells that are filled when a proper puzzle's solve first uses a technique that is asked for.
    pub fn filled_before_need(
        &self,
        puzzle: &Puzzle,
        solution: &Solution,
    ) -> Result<CellSet, Error> {
        let problem = Problem { pipeline: &self.allowed, puzzle, solution };
        let moves = problem.solve(&problem.rules(), Goal::FullGrid, Path::Easiest)?.moves;
        let is_needed = |step: &Move| self.target.needs.iter().any(|need| need.id == step.about.id);
        let before = moves.iter().take_while(|step| !is_needed(step));
        let placed = before.filter_map(|step| step.deduction.placement());
        Ok(puzzle.filled().chain(placed).map(|filled| filled.cell).collect())
    }

    /// An allowed technique may have a harder form, which the user's solver would not come to.
    fn is_above_ceiling(&self, step: &Move) -> bool {
        let Some(ceiling) = self.ceiling else { return false };
        let leeway = if step.about.rating <= ceiling { LEEWAY_TENTHS } else { 0 };
        !step.about.is_single && step.deduction.rating() > ceiling.plus(leeway)
    }

    fn work_of(&self, run: &Run<W>) -> u64 {
        let step_work = |rating: Rating| {
            let class = STEP_WORK.iter().find(|&&(limit, _)| rating < limit);
            class.map_or(HARDEST_STEP_WORK, |&(_, work)| work)
        };
        let steps: u64 = run.moves.iter().map(|step| step_work(step.deduction.rating())).sum();
        // To get stuck is to try every technique once more.
        let hardest = self.allowed.abouts().last().filter(|_| !run.reached_goal);
        let last_look = hardest.map_or(0, |about| step_work(about.rating));
        (SETTING_UP_WORK + steps + last_look) * self.target.scale()
            + run.effort / NET_EFFORT_PER_WORK
    }

    /// The puzzle, if it meets the request. For a drill, its solve must come to one.
    pub fn accept(
        &mut self,
        puzzle: &Puzzle,
        solution: &Solution,
        trial: &Trial,
    ) -> Result<Option<Puzzle>, Error> {
        let target = self.target;
        if target.is_any_drill() {
            // It does not matter what the solve needs after the drill's move.
            let problem = Problem { pipeline: &self.allowed, puzzle, solution };
            let is_found = trial.needs_met > 0 && self.has_drill(problem)?;
            // A rule's own technique comes up all through a solve, and each use is looked into.
            let looks = if target.has_listed_rule() { ACCEPTING_WORK / 4 } else { 1 };
            self.spend(trial.work * looks * trial.needs_met as u64);
            return Ok(is_found.then(|| puzzle.clone()));
        }
        if !trial.meets(target, puzzle) || self.has_spare_rule(puzzle, true) {
            return Ok(None);
        }
        // With all of its techniques, the user's solver may go another way.
        let problem = target.solver.problem(puzzle, solution);
        self.spend(trial.work);
        if !Grade::by(problem)?.is_some_and(|grade| target.is_met_by(puzzle, &grade)) {
            return Ok(None);
        }
        if target.needs.is_empty() {
            return Ok(Some(puzzle.clone()));
        }
        self.spend(trial.work * ACCEPTING_WORK);
        if target.drill {
            return Ok(self.has_drill(problem)?.then(|| puzzle.clone()));
        }
        // And a short path may find its way round a technique that the easiest one uses.
        let (moves, _) = target.solver.solve_whole(problem, &problem.rules())?;
        let is_used = |id| moves.iter().any(|step| step.about.id == id);
        Ok(target.needs.iter().all(|need| is_used(need.id)).then(|| puzzle.clone()))
    }

    fn has_drill(&self, problem: Problem) -> Result<bool, Error> {
        let Some(need) = self.target.hardest_need() else { return Ok(false) };
        Ok(Drill::find(&self.target.solver, problem, need)?.is_some())
    }
}
