//! One attempt at a puzzle.

use super::rng::Rng;
use super::{Symmetry, cages};
use crate::board::{Grid, Rules};
use crate::engine::Pipeline;
use crate::grade::{Grade, Level};
use crate::model::{Candidate, CellSet, Puzzle};
use crate::search::{Count, EFFORT, Solution, count};

/// A search that is not quick counts as a no: the clue stays, or another is tried.
const SEARCH_EFFORT: u64 = EFFORT / 500;
/// Cage layouts tried in the hope of one that needs no givens.
const LAYOUTS: usize = 12;

/// What an attempt aims for.
pub(super) struct Brief<'a> {
    /// An empty grid with the rules wanted.
    pub blank: &'a Puzzle,
    pub cages: bool,
    pub symmetry: Symmetry,
    /// The techniques that the puzzle may need, without the fallback.
    pub allowed: &'a Pipeline,
    pub hardest: Level,
    pub is_wanted: &'a dyn Fn(&Grade) -> bool,
}

/// The puzzle with the fewest givens, of those met on the way, whose grade is wanted.
pub(super) fn attempt<const W: usize>(brief: &Brief, rng: &mut Rng) -> Option<Puzzle> {
    let (size, solution) = (brief.blank.size, full_grid::<W>(brief.blank, rng)?);
    let grade = |puzzle: &Puzzle| {
        let Count::One(_) = count(&Rules::<W>::of(puzzle), &puzzle.givens, SEARCH_EFFORT) else {
            return None;
        };
        Grade::by(brief.allowed, puzzle, &solution).filter(|grade| grade.level <= brief.hardest)
    };
    let mut puzzle = brief.blank.clone();
    for _ in (0..LAYOUTS).filter(|_| brief.cages) {
        puzzle.cages = cages::cut(size, &solution, rng);
        if let Some(grade) = grade(&puzzle) {
            return (brief.is_wanted)(&grade).then_some(puzzle);
        }
    }

    let (mut given, mut untried, mut best): (CellSet, CellSet, _) =
        (size.cells(), size.cells(), None);
    for cell in rng.shuffled(given) {
        if untried.contains(cell) {
            let orbit = brief.symmetry.orbit(size, cell);
            untried -= orbit;
            puzzle.givens = (given - orbit)
                .iter()
                .map(|cell| Candidate { cell, digit: solution.digit(cell) })
                .collect();
            if let Some(grade) = grade(&puzzle) {
                given -= orbit;
                best = (brief.is_wanted)(&grade).then(|| puzzle.clone()).or(best);
            }
        }
    }
    best
}

/// Fills cells at random, each with a digit that leaves a solution, until only one is left.
fn full_grid<const W: usize>(blank: &Puzzle, rng: &mut Rng) -> Option<Solution> {
    let rules = Rules::<W>::of(blank);
    let (mut grid, mut filled) = (Grid::new(&rules, blank), Vec::new());
    let Count::Several(mut witness, _) = count(&rules, &filled, EFFORT) else { return None };
    for cell in rng.shuffled(grid.open()) {
        filled.push(Candidate { cell, digit: *rng.shuffled(grid.candidates(cell)).first()? });
        match count(&rules, &filled, SEARCH_EFFORT) {
            Count::One(solution) => return Some(solution),
            Count::Several(solution, _) => witness = solution,
            Count::None | Count::Unknown => filled.last_mut()?.digit = witness.digit(cell),
        }
        grid.place(*filled.last()?);
    }
    Some(witness)
}
