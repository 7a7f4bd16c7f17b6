//! Whether a Hyper puzzle needs its windows.

use crate::board::Rules;
use crate::model::{CellSet, Layout, Member, Puzzle, Variant};
use crate::search::{Count, MAX_EFFORT, Solution, count};

/// Whether the puzzle has several solutions without its windows. Unknown if the search gives up.
pub(super) fn needs_windows<const W: usize>(puzzle: &Puzzle, solution: &Solution) -> Option<bool> {
    let variant = if puzzle.variant.has_diagonals() { Variant::X } else { Variant::Classic };
    let rules = Rules::<W>::new(Layout { variant, ..puzzle.layout() }, &puzzle.constraints, false);
    if puzzle.constraints.is_empty() && has_free_swap(&rules, puzzle, solution) {
        return Some(true);
    }
    match count(&rules, &puzzle.givens, MAX_EFFORT / 4) {
        Count::Unknown => None,
        count => Some(matches!(count, Count::Several(..))),
    }
}

/// The cells where the solution has one digit.
#[derive(Clone, Copy)]
struct DigitCells<const W: usize> {
    cells: CellSet<W>,
    given_count: usize,
}

/// Whether two digits can change places in some cells without moving a given. This finds a second
/// solution for nearly every Hyper puzzle, much sooner than a search.
fn has_free_swap<const W: usize>(rules: &Rules<W>, puzzle: &Puzzle, solution: &Solution) -> bool {
    let givens = puzzle.given_cells();
    let all_cells = rules.size().cells::<W>();
    let mut by_digit = [CellSet::EMPTY; 16];
    all_cells.iter().for_each(|cell| by_digit[solution.digit(cell).index()].insert(cell));

    // Digits with few givens are the likeliest to swap, so their pairs come first.
    let mut digits =
        by_digit.map(|cells| DigitCells { cells, given_count: (cells & givens).len() });
    let digits = &mut digits[..rules.size().side()];
    digits.sort_unstable_by_key(|digit| digit.given_count);
    for (index, one) in digits.iter().enumerate() {
        for other in &digits[..index] {
            if can_swap(rules, one.cells | other.cells, givens) {
                return true;
            }
        }
    }
    false
}

/// Whether the two digits that fill `cells` can change places in some of them.
///
/// If a 3 stays where it is, so must every 5 that it sees, and every 3 that those see, and so on.
/// The givens stay. Any cells that this never reaches from them can all swap together.
fn can_swap<const W: usize>(rules: &Rules<W>, cells: CellSet<W>, givens: CellSet<W>) -> bool {
    let mut newly_fixed = cells & givens;
    let mut free = cells - givens;
    while !newly_fixed.is_empty() {
        let seen: CellSet<W> = newly_fixed.iter().map(|cell| rules.peers(cell)).collect();
        newly_fixed = free & seen;
        free -= newly_fixed;
    }
    !free.is_empty()
}
