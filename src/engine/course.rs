//! Runs on a puzzle's canonical form, and brings the steps back to the form that was given.

use std::borrow::Cow;

use super::{Compiled, Goal, Move, Pipeline, Run, Width};
use crate::board::{Grid, Mapping, Rules, at_width};
use crate::model::{Candidate, Cell, Digit, Puzzle};

/// A puzzle in its canonical form, ready for the pipeline.
pub(crate) struct Canonical<'p, const W: usize> {
    pipeline: &'p Pipeline,
    puzzle: Puzzle,
    symmetry: Mapping,
    rules: Cow<'static, Rules<W>>,
}

impl<'p, const W: usize> Canonical<'p, W>
where
    Width<W>: Compiled<W>,
{
    pub fn new(pipeline: &'p Pipeline, puzzle: &Puzzle) -> Self {
        let (puzzle, symmetry) = Mapping::canonicalise(puzzle);
        let rules = Rules::new(&puzzle, pipeline.has_hidden_windows());
        Self { pipeline, puzzle, symmetry, rules }
    }

    /// `goal` and `truth` speak of the form that was given.
    pub fn run(&self, goal: Goal, truth: impl Fn(Cell) -> Digit) -> Run<'_, 'p, W> {
        let goal = match goal {
            Goal::Cell(cell) => Goal::Cell(self.symmetry.canonical_cell(cell)),
            Goal::Without(Candidate { cell, digit }) => Goal::Without(Candidate {
                cell: self.symmetry.canonical_cell(cell),
                digit: self.symmetry.canonical_digit(digit),
            }),
            other => other,
        };
        let truth = |cell| self.symmetry.canonical_digit(truth(self.symmetry.cell(cell)));
        Run::new(self.pipeline, Grid::new(&self.rules, &self.puzzle), goal, truth)
    }

    /// The same, with only the steps that the goal needs.
    pub fn trimmed_run(&self, goal: Goal, truth: impl Fn(Cell) -> Digit) -> Run<'_, 'p, W> {
        let mut run = self.run(goal, truth);
        run.trim();
        run
    }

    pub fn map_back(&self, mut moves: Vec<Move<'p>>, given: &Rules) -> Vec<Move<'p>> {
        moves
            .iter_mut()
            .for_each(|step| step.deduction.map_back(&self.symmetry, &self.rules, given));
        moves
    }
}

/// The steps towards a goal, on the puzzle as it was given.
pub(crate) struct Course<'p> {
    pub moves: Vec<Move<'p>>,
    pub reached_goal: bool,
}

impl<'p> Course<'p> {
    /// Just the steps that the goal needs. `rules` are the puzzle's own.
    pub fn needed(
        pipeline: &'p Pipeline,
        (puzzle, rules): (&Puzzle, &Rules),
        goal: Goal,
        truth: impl Fn(Cell) -> Digit,
    ) -> Self {
        at_width!(puzzle.size, Self::needed_at(pipeline, (puzzle, rules), goal, &truth))
    }

    fn needed_at<const W: usize>(
        pipeline: &'p Pipeline,
        (puzzle, rules): (&Puzzle, &Rules),
        goal: Goal,
        truth: &dyn Fn(Cell) -> Digit,
    ) -> Self
    where
        Width<W>: Compiled<W>,
    {
        let canonical = Canonical::<W>::new(pipeline, puzzle);
        let run = canonical.trimmed_run(goal, truth);
        Self { reached_goal: run.reached_goal, moves: canonical.map_back(run.moves, rules) }
    }
}
