//! What happens when no technique applies.

use std::cmp::Reverse;

use super::{About, Deduction, Findings, Move, Story, Technique};
use crate::__message as message;
use crate::board::Grid;
use crate::model::{Candidate, Rating};
use crate::search::Solution;

pub(crate) const BACKTRACKING: About = Backtracking::ABOUT;

/// The fallback takes its digit from the solution, which no finder may, so the engine makes its moves.
struct Backtracking;

impl Technique for Backtracking {
    const ABOUT: About = About::of("backtracking", Rating::tenths(120));

    fn find<const W: usize>(&self, _: &Grid<W>, _: &mut Findings<W>) {}

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let Candidate { cell, digit } = step.placement().expect("the fallback places a digit");
        story.say(message!("backtracking-step", cell, digit));
    }
}

/// Fills a cell with the fewest candidates, and of those the one that takes most from its peers.
pub(super) fn fix_a_cell<const W: usize>(
    grid: &Grid<W>,
    solution: &Solution,
) -> Option<Move<'static>> {
    let removals = |cell| (grid.rules().peers(cell) & grid.places(solution.digit(cell))).len();
    let cells = grid.open().iter();
    let cell = cells.min_by_key(|&cell| (grid.candidates(cell).len(), Reverse(removals(cell))))?;
    let deduction = Deduction::new(BACKTRACKING.rating)
        .placing(Candidate { cell, digit: solution.digit(cell) });
    Some(Move {
        teller: &Backtracking,
        about: &BACKTRACKING,
        is_named_by_position: false,
        deduction,
    })
}
