//! What the rules allow by themselves is pencilled in at one go.
//!
//! A whole solve pencils in all of it, as a player does. A hint should bring in only the cages that
//! it needs, so there the moves stay apart until the needless ones have been dropped.

use super::findings::Purpose;
use super::pipeline::Stages;
use super::scan::list_moves;
use super::{About, Goal, Move};
use crate::board::Grid;

/// All that one technique pencils in. The moves read no candidates, so any order will do.
pub(super) fn moves<'p, const W: usize>(
    technique: &About,
    grid: &Grid<W>,
    stages: &Stages<'p, W>,
    goal: Goal,
) -> Vec<Move<'p>> {
    let (mut moves, _) = list_moves(grid, stages, Purpose::All, |own| own.about.id == technique.id);
    if goal == Goal::FullGrid {
        join(&mut moves);
    }
    moves
}

/// Makes one move of each run of a pencilling technique's moves.
pub(super) fn join(moves: &mut Vec<Move>) {
    moves.dedup_by(|next, first| {
        let belongs = first.about.is_pencilling && first.about.id == next.about.id;
        if belongs {
            first.deduction.absorb(&next.deduction);
        }
        belongs
    });
}
