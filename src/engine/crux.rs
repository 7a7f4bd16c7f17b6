//! Where a solve is hardest.

use std::cmp::Reverse;

use super::Move;
use crate::board::Grid;
use crate::model::CellSet;

/// The index of the first of the hardest moves. In a solve of singles, it is that one of the hardest
/// kind where fewest cells can be filled, since a player must search longest there.
pub(crate) fn crux(start: &Grid, moves: &[Move]) -> Option<usize> {
    let argued = (0..moves.len()).filter(|&at| !moves[at].about.is_pencilling);
    let first = argued.min_by_key(|&at| Reverse(moves[at].deduction.rating()))?;
    if !moves.iter().all(|step| step.about.is_routine()) {
        return Some(first);
    }
    let mut grid = start.clone();
    let mut choices = Vec::new();
    for (at, step) in moves.iter().enumerate() {
        if step.about.is_single && step.deduction.rating() == moves[first].deduction.rating() {
            // At the very end few cells can be filled only because few are left.
            let open = cells_with_a_single(&grid).len();
            let is_mopping_up = 3 * open >= grid.open().len();
            choices.push((is_mopping_up, open, at));
        }
        step.deduction.apply(&mut grid);
    }
    choices.into_iter().min().map(|(.., at)| at)
}

/// The cells that have one candidate, are a digit's one place in a drawn house, or are the last of
/// a stated sum. What a dot or the like rules out beside a digit counts as gone.
pub(crate) fn cells_with_a_single(grid: &Grid) -> CellSet {
    let (rules, grid) = (grid.rules(), grid.narrowed_by_conditions());
    let mut cells = grid.cells_with_candidates(1);
    for digit in rules.digits() {
        for house in grid.houses_with_places(digit, 1) & rules.drawn_houses() {
            cells |= grid.places_in(house, digit);
        }
    }
    let left_in_sums = rules.stated_sums().map(|(_, sum)| sum.cells() & grid.open());
    cells | left_in_sums.filter(|left| left.len() == 1).collect()
}
