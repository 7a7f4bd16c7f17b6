//! Checks a path whose steps are no longer on the positions where they were found.

use super::proof::{Effort, Premises, Prover, Statement};
use super::{BACKTRACKING, Move};
use crate::board::{Grid, Rules};
use crate::model::Puzzle;

/// Whether each move follows from its premises on the position that the reader will see.
///
/// Dropping and reordering steps is sound only if each deduction cites all that it read. One that
/// does not still agrees with the solution, so nothing but a proof shows the fault.
pub(super) fn replays(moves: &[Move], rules: &Rules, puzzle: &Puzzle) -> bool {
    let mut grid = Grid::new(rules, puzzle);
    let mut effort = Effort::new();
    moves.iter().all(|step| {
        let holds = step.about.id == BACKTRACKING.id || follows(step, &grid, puzzle, &mut effort);
        step.deduction.apply(&mut grid);
        holds
    })
}

/// A proof that is given up on counts as none.
pub(super) fn follows(step: &Move, grid: &Grid, puzzle: &Puzzle, effort: &mut Effort) -> bool {
    let Move { about, deduction, .. } = step;
    let givens = about.assumes_unique_solution.then(|| puzzle.given_cells());
    let premises = Premises::of(deduction.premises(), grid.rules());
    let prover = Prover::new(grid, &premises).assuming_unique_solution(givens);
    let effects = Statement::of_effects(deduction.placement(), deduction.eliminations());
    prover.proves(&effects, effort).unwrap_or(false)
}
