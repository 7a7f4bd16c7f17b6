//! One attempt at a puzzle.

use super::{Symmetry, cages};
use crate::Error;
use crate::board::{Grid, Rules};
use crate::engine::{Pipeline, Problem};
use crate::grade::{Grade, Level};
use crate::model::{Candidate, CellSet, Puzzle};
use crate::rng::Rng;
use crate::search::{Count, MAX_EFFORT, Solution, any_grid, count};

/// A search that is not quick counts as a no: the clue stays, or another is tried.
const SEARCH_EFFORT: u64 = MAX_EFFORT / 500;
/// Cage layouts tried in the hope of one that needs no givens.
const LAYOUTS: usize = 12;

/// What an attempt aims for.
pub(super) struct Request<'a> {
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
pub(super) fn attempt<const W: usize>(
    request: &Request,
    rng: &mut Rng,
) -> Result<Option<Puzzle>, Error> {
    let size = request.blank.size;
    let Some(solution) = full_grid::<W>(request.blank, rng) else { return Ok(None) };
    let mut puzzle = request.blank.clone();
    if request.cages {
        for _ in 0..LAYOUTS {
            puzzle.cages = cages::cut(size, &solution, rng);
            if let Some(grade) = grade_if_allowed::<W>(request, &puzzle, &solution)? {
                return Ok((request.is_wanted)(&grade).then_some(puzzle));
            }
        }
    }

    let mut given: CellSet = size.cells();
    let mut untried = given;
    let mut best = None;
    for cell in rng.shuffled(given) {
        if !untried.contains(cell) {
            continue;
        }
        let orbit = request.symmetry.orbit(size, cell);
        untried -= orbit;
        let clue = |cell| Candidate { cell, digit: solution.digit(cell) };
        puzzle.givens = (given - orbit).iter().map(clue).collect();
        if let Some(grade) = grade_if_allowed::<W>(request, &puzzle, &solution)? {
            given -= orbit;
            if (request.is_wanted)(&grade) {
                best = Some(puzzle.clone());
            }
        }
    }
    Ok(best)
}

/// The puzzle's grade, if it is proper and no harder than the request allows.
fn grade_if_allowed<const W: usize>(
    request: &Request,
    puzzle: &Puzzle,
    solution: &Solution,
) -> Result<Option<Grade>, Error> {
    let Count::One(_) = count(&Rules::<W>::of(puzzle), &puzzle.givens, SEARCH_EFFORT) else {
        return Ok(None);
    };
    let grade = Grade::by(Problem { pipeline: request.allowed, puzzle, solution })?;
    Ok(grade.filter(|grade| grade.level <= request.hardest))
}

/// Fills cells at random, each with a digit that leaves a solution, until only one is left.
fn full_grid<const W: usize>(blank: &Puzzle, rng: &mut Rng) -> Option<Solution> {
    let rules = Rules::<W>::of(blank);
    let mut grid = Grid::new(&rules, blank);
    let mut filled = Vec::new();
    let mut witness = any_grid(blank.layout(), MAX_EFFORT / 20)?;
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
