//! Hints for a position without mistakes.

use super::key_move::KeyMove;
use super::{Hint, HintLevel, HintStatus, Tutor};
use crate::Error;
use crate::board::{Grid, Rules};
use crate::engine::{Goal, Move, Premise, Problem, available};
use crate::model::Puzzle;
use crate::trace::{Narrator, Step};
use crate::wording::Speller;

impl Tutor<'_> {
    /// The way to the next digit, or to the digit of one cell.
    pub fn next_move(&self, problem: Problem, goal: Goal, level: HintLevel) -> Result<Hint, Error> {
        let puzzle = problem.puzzle;
        let rules = problem.rules();
        let start = Grid::new(&rules, puzzle);
        let path = problem.solve(&rules, goal, self.path)?;
        let speller = Speller { rules: &rules, puzzle };
        let key = KeyMove::of(&path.moves, &start, goal);
        let mut hint = match &key {
            _ if !path.reached_goal => {
                let aim = if goal == Goal::NextPlacement { "new digit" } else { "digit there" };
                let words = format!("The allowed techniques lead to no {aim}.");
                Hint { steps: Some(Vec::new()), ..Hint::new(HintStatus::Stuck, level, words) }
            }
            None => return Ok(solved(level)),
            Some(key) => key.hint(speller, level),
        };
        credit_notes(&mut hint, puzzle, &start, &path.moves);
        if level == HintLevel::Reasoning {
            let mut steps = Narrator::new(&rules, puzzle).tell_all(&path.moves);
            if let Some(key) = key {
                steps[key.at].key = path.reached_goal && !key.step().about.is_single;
            }
            hint = hint.with_steps(puzzle, steps);
        }
        Ok(hint)
    }

    /// Every deduction that the position allows.
    pub fn all_moves(&self, problem: Problem) -> Result<Hint, Error> {
        let level = HintLevel::Reasoning;
        let rules = problem.rules();
        let grid = Grid::new(&rules, problem.puzzle);
        let moves = available(problem.pipeline, &grid);
        moves.iter().try_for_each(|found| problem.check(found))?;
        let mut hint = match moves.len() {
            0 if grid.open().is_empty() => return Ok(solved(level)),
            0 => Hint::new(HintStatus::Stuck, level, "The allowed techniques find nothing here."),
            1 => Hint::new(HintStatus::Hint, level, "One deduction is available."),
            count => {
                let words = format!("{count} deductions are available, easiest first.");
                Hint::new(HintStatus::Hint, level, words)
            }
        };
        credit_notes(&mut hint, problem.puzzle, &grid, &moves);
        Ok(hint.with_steps(problem.puzzle, describe_each(&rules, problem.puzzle, &moves)))
    }
}

/// Words moves that each stand alone on the position.
pub(crate) fn describe_each(rules: &Rules, position: &Puzzle, moves: &[Move]) -> Vec<Step> {
    let mut narrator = Narrator::new(rules, position);
    moves.iter().map(|found| narrator.describe(found)).collect()
}

fn solved(level: HintLevel) -> Hint {
    Hint::new(HintStatus::Solved, level, "The grid is full and correct. Nothing is left to do.")
}

fn credit_notes(hint: &mut Hint, puzzle: &Puzzle, grid: &Grid, moves: &[Move]) {
    if puzzle.notes.is_empty() {
        return;
    }
    let unmarked = Grid::new(grid.rules(), &puzzle.clone().without_notes());
    let rests_on_notes =
        |premise: &Premise| premise.options(&unmarked).any(|option| !grid.has(option));
    let argued = moves.iter().filter(|step| !step.deduction.is_plain_arithmetic());
    hint.uses_notes = argued.flat_map(|step| step.deduction.premises()).any(rests_on_notes);
    if hint.uses_notes {
        hint.say(HintLevel::Kind, "This builds on your notes.");
    }
}
