//! Solves a puzzle's canonical form, and brings the steps back to the form that was given.

use std::borrow::Cow;

use serde::Deserialize;

use super::replay::replays;
use super::shorten::{Plan, is_shorter, search};
use super::{Goal, Move, Pipeline, Run, Unsound};
use crate::Error;
use crate::board::{Grid, Mapping, Rules, at_width};
use crate::model::{Candidate, Cell, Digit, Member, Puzzle};
use crate::search::Solution;

/// Which of the many ways through a puzzle is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Path {
    /// A searched path with few steps, none rated above the puzzle.
    #[default]
    Short,
    /// The easiest move first. This is the path that a grade measures.
    Easiest,
}

/// A position without mistakes, its one solution, and the techniques that may be used on it.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a, 'p> {
    pub pipeline: &'p Pipeline,
    pub puzzle: &'a Puzzle,
    pub solution: &'a Solution,
}

/// The steps that a goal needs, on the puzzle as it was given.
pub(crate) struct SolvePath<'p> {
    pub moves: Vec<Move<'p>>,
    pub reached_goal: bool,
}

impl<'p> Problem<'_, 'p> {
    /// The rules as the pipeline's techniques see them.
    pub fn rules(&self) -> Cow<'static, Rules> {
        Rules::new(
            self.puzzle.layout(),
            &self.puzzle.constraints,
            self.pipeline.has_hidden_windows(),
        )
    }

    /// `rules` are this problem's [own](Self::rules).
    pub fn solve(self, rules: &Rules, goal: Goal, path: Path) -> Result<SolvePath<'p>, Error> {
        at_width!(self.puzzle.size, Self::solve_at(self, rules, goal, path))
    }

    fn solve_at<const W: usize>(
        self,
        rules: &Rules,
        goal: Goal,
        path: Path,
    ) -> Result<SolvePath<'p>, Error> {
        let canonical = Canonical::<W>::new(self);
        let mut easiest = canonical.run_for_reader(goal)?;
        easiest.trim();
        Ok(SolvePath {
            reached_goal: easiest.reached_goal,
            moves: canonical.path_to_show(easiest, path, rules)?,
        })
    }

    /// Fails if the solution contradicts a move that was found on the puzzle as it was given.
    pub fn check(&self, found: &Move) -> Result<(), Error> {
        Unsound::check(found, self.solution).map_err(|unsound| unsound.into_error(self.puzzle))
    }
}

/// A problem in its canonical form, ready for the pipeline.
pub(crate) struct Canonical<'a, 'p, const W: usize> {
    given: Problem<'a, 'p>,
    puzzle: Puzzle,
    mapping: Mapping,
    rules: Cow<'static, Rules<W>>,
    solution: Solution,
}

impl<'a, 'p, const W: usize> Canonical<'a, 'p, W> {
    pub fn new(given: Problem<'a, 'p>) -> Self {
        let (puzzle, mapping) = Mapping::canonicalise(given.puzzle);
        let rules =
            Rules::new(puzzle.layout(), &puzzle.constraints, given.pipeline.has_hidden_windows());
        let mut relabelled = [Digit::from_index(0); 16];
        for digit in rules.digits() {
            relabelled[mapping.digit(digit).index()] = digit;
        }
        let solution = Solution::of((0..puzzle.size.cell_count()).map(|index| {
            let cell = Cell::from_index(index);
            Candidate { cell, digit: relabelled[given.solution.digit(mapping.cell(cell)).index()] }
        }));
        Self { given, puzzle, mapping, rules, solution }
    }

    /// The easiest-first path. `goal` speaks of the form that was given.
    pub fn run(&self, goal: Goal) -> Result<Run<'_, 'p, W>, Error> {
        self.follow(&[], Plan::default(), self.own_goal(goal))
    }

    /// The same, but preferring the techniques of the pipeline's order. No grade comes from this.
    pub fn run_for_reader(&self, goal: Goal) -> Result<Run<'_, 'p, W>, Error> {
        self.follow(&self.given.pipeline.order, Plan::default(), self.own_goal(goal))
    }

    fn own_goal(&self, goal: Goal) -> Goal {
        match goal {
            Goal::Cell(cell) => Goal::Cell(self.mapping.canonical_cell(cell)),
            Goal::Without(Candidate { cell, digit }) => Goal::Without(Candidate {
                cell: self.mapping.canonical_cell(cell),
                digit: self.mapping.canonical_digit(digit),
            }),
            Goal::FullGrid | Goal::NextPlacement => goal,
        }
    }

    /// The easiest-first path, with only the steps that the goal needs.
    pub fn trimmed_run(&self, goal: Goal) -> Result<Run<'_, 'p, W>, Error> {
        let mut run = self.run(goal)?;
        run.trim();
        Ok(run)
    }

    /// The moves for a reader, on the puzzle as it was given, from a trimmed easiest-first run.
    ///
    /// A shortened path is shown only if it replays. If it does not, the next longer one is tried.
    /// The last resort is the whole run, whose steps all stand where they were found.
    pub fn path_to_show<'s>(
        &'s self,
        easiest: Run<'s, 'p, W>,
        path: Path,
        given: &Rules,
    ) -> Result<Vec<Move<'p>>, Error> {
        if path == Path::Short
            && let Some(short) = self.shortened(&easiest)?
        {
            let moves = self.map_back(short.moves, given);
            if replays(&moves, given, self.given.puzzle) {
                return Ok(moves);
            }
        }
        let moves = self.map_back(easiest.moves, given);
        if !easiest.has_dropped_steps || replays(&moves, given, self.given.puzzle) {
            return Ok(moves);
        }
        let whole = self.follow(&self.given.pipeline.order, Plan::default(), easiest.goal)?;
        Ok(self.map_back(whole.moves, given))
    }

    /// A shorter way to the goal of a trimmed run, if one is found.
    pub(super) fn shortened<'s>(
        &'s self,
        easiest: &Run<'s, 'p, W>,
    ) -> Result<Option<Run<'s, 'p, W>>, Error> {
        let plan = search(easiest, &self.solution);
        let Some(plan) = plan.map_err(|unsound| self.blame(unsound))? else { return Ok(None) };
        let mut planned = self.follow(&self.given.pipeline.order, plan, easiest.goal)?;
        planned.trim();
        Ok(is_shorter(&planned, easiest).then_some(planned))
    }

    pub fn map_back(&self, mut moves: Vec<Move<'p>>, given: &Rules) -> Vec<Move<'p>> {
        for step in &mut moves {
            step.deduction.map_back(&self.mapping, &self.rules, given);
        }
        moves
    }

    fn follow(
        &self,
        order: &[&str],
        plan: Plan<'p, W>,
        goal: Goal,
    ) -> Result<Run<'_, 'p, W>, Error> {
        let start = Grid::new(&self.rules, &self.puzzle);
        Run::new(self.given.pipeline, start, goal, order, plan, &self.solution)
            .map_err(|unsound| self.blame(unsound))
    }

    fn blame(&self, mut unsound: Unsound) -> Error {
        unsound.candidate = self.mapping.candidate(unsound.candidate);
        unsound.into_error(self.given.puzzle)
    }
}
