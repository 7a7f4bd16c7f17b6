//! Whether a Hyper puzzle needs its windows.

use crate::board::Rules;
use crate::model::{CellSet, Member, Puzzle, Variant};
use crate::search::{Count, EFFORT, Solution, count};

/// Whether the puzzle has several solutions without its windows. Unknown if the search gives up.
pub(super) fn needs_windows<const W: usize>(puzzle: &Puzzle, solution: &Solution) -> Option<bool> {
    let variant = Variant::new(false, puzzle.variant.has_diagonals());
    let rules = Rules::<W>::with(puzzle.size, variant, &puzzle.cages, false);
    if !puzzle.has_cages() && has_free_swap(&rules, puzzle, solution) {
        return Some(true);
    }
    match count(&rules, &puzzle.givens, EFFORT / 4) {
        Count::Unknown => None,
        count => Some(matches!(count, Count::Several(..))),
    }
}

/// Whether two digits can change places in some cells that no given is tied to. This finds a
/// second solution for nearly every Hyper puzzle, much sooner than a search.
fn has_free_swap<const W: usize>(rules: &Rules<W>, puzzle: &Puzzle, solution: &Solution) -> bool {
    let given: CellSet<W> = puzzle.givens.iter().map(|given| given.cell).collect();
    let mut cells = [CellSet::EMPTY; 16];
    rules
        .size()
        .cells::<W>()
        .iter()
        .for_each(|cell| cells[solution.digit(cell).index()].insert(cell));
    let is_free = |both: CellSet<W>| {
        let (mut tied, mut loose) = (both & given, both - given);
        while !tied.is_empty() {
            tied = loose & tied.iter().map(|cell| rules.peers(cell)).collect();
            loose -= tied;
        }
        !loose.is_empty()
    };
    // Digits with few givens are the likeliest to be free, so their pairs come first.
    let mut digits = cells.map(|cells| ((cells & given).len(), cells));
    let digits = &mut digits[..rules.size().side()];
    digits.sort_unstable_by_key(|&(givens, _)| givens);
    (1..digits.len()).any(|at| digits[..at].iter().any(|other| is_free(digits[at].1 | other.1)))
}
