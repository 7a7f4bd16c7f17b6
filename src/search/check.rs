//! Makes sure that a puzzle is proper, and says why not.

use super::{Count, MAX_EFFORT, Solution, count, why_unfillable};
use crate::board::{Rules, at_width};
use crate::model::{Candidate, CellSet, Puzzle, Variant};
use crate::wording::{Speller, Text, list};
use crate::{Error, ErrorKind};

/// A longer list of cells would be no help in a sentence.
const MAX_NAMED_SUSPECTS: usize = 8;

/// The puzzle's one solution, as a grid string in its own symbols. Entries and notes play no part.
///
/// ```
/// let puzzle = "1... ..2. .3.. ...4".parse()?;
/// assert_eq!(hyper_sudoku::solve(&puzzle)?, "1243342143122134");
/// # Ok::<(), hyper_sudoku::Error>(())
/// ```
///
/// # Errors
/// The puzzle has no solution, has several, or is past the limit on search effort.
pub fn solve(puzzle: &Puzzle) -> Result<String, Error> {
    Ok(unique_solution(puzzle)?.spell(puzzle))
}

pub(crate) fn unique_solution(puzzle: &Puzzle) -> Result<Solution, Error> {
    if !puzzle.layout().is_preset() {
        // With few givens, a layout that no grid fills would take the search all of its effort.
        match at_width!(puzzle.size, count_for(puzzle, MAX_EFFORT / 200)) {
            Count::One(solution) => return Ok(solution),
            Count::Several(..) => {}
            Count::None | Count::Unknown => {
                if let Some(problem) = why_unfillable(puzzle.layout(), MAX_EFFORT / 20) {
                    return Err(Error::new(ErrorKind::NoSolution, problem + &other_rules(puzzle)));
                }
            }
        }
    }
    let (kind, problem, cells) = match at_width!(puzzle.size, count_for(puzzle, MAX_EFFORT)) {
        Count::One(solution) => return Ok(solution),
        Count::None => return Err(no_solution(puzzle)),
        Count::Several(first, other) => {
            let mut digits = [first.digit(other.cell), other.digit];
            digits.sort_unstable();
            let [one, another] = digits.map(|digit| puzzle.symbols.label(digit));
            let cell = puzzle.cell_name(other.cell);
            let variant = puzzle.variant;
            let problem = format!(
                "the puzzle has more than one solution under {variant} rules: \
                 {cell} is {one} in one and {another} in another"
            );
            (ErrorKind::MultipleSolutions, problem, CellSet::of(other.cell))
        }
        Count::Unknown => {
            let problem = "the search reached its limit before it could count the solutions";
            return Err(Error::new(ErrorKind::GaveUp, problem));
        }
    };
    Err(Error::new(kind, problem + &other_rules(puzzle)).in_cells(puzzle.size.coords(cells)))
}

fn count_for<const W: usize>(puzzle: &Puzzle, effort: u64) -> Count {
    count(&Rules::<W>::of(puzzle), &puzzle.givens, effort)
}

/// Names the givens that clash, or else other rules that fit, or else the givens that may be wrong.
fn no_solution(puzzle: &Puzzle) -> Error {
    let advice = other_rules(puzzle);
    let error = |problem: String, cells: CellSet| {
        Error::new(ErrorKind::NoSolution, problem + &advice).in_cells(puzzle.size.coords(cells))
    };
    let rules = Rules::<4>::of(puzzle);
    if let Some((one, other)) = first_clash(&rules, &puzzle.givens) {
        let cells = CellSet::of(one.cell).with(other.cell);
        let shared = Text::around(&rules, cells);
        let problem = format!(
            "{} and {} both hold {} in {}",
            puzzle.cell_name(one.cell),
            puzzle.cell_name(other.cell),
            puzzle.symbols.label(one.digit),
            Speller { rules: &rules, puzzle }.string(shared.unwrap_or_default())
        );
        return error(problem, cells);
    }
    let variant = puzzle.variant;
    let problem = format!("no given repeats, yet the puzzle has no solution under {variant} rules");
    if !advice.is_empty() {
        return error(problem, CellSet::EMPTY);
    }
    let suspects = at_width!(puzzle.size, suspect_givens(puzzle));
    let which = match suspects.len() {
        0 => return error(problem, suspects),
        1..=MAX_NAMED_SUSPECTS => list(suspects.iter().map(|cell| puzzle.cell_name(cell)), "or"),
        count => format!("among {count} of them"),
    };
    error(format!("{problem}; if just one given is wrong, it is {which}"), suspects)
}

/// The givens without which the puzzle may have a solution. A single mistyped one is among them.
fn suspect_givens<const W: usize>(puzzle: &Puzzle) -> CellSet {
    let rules = Rules::<W>::of(puzzle);
    let mut suspects = CellSet::EMPTY;
    for (at, given) in puzzle.givens.iter().enumerate() {
        let mut others = puzzle.givens.clone();
        others.remove(at);
        if !matches!(count(&rules, &others, MAX_EFFORT / 2000), Count::None) {
            suspects.insert(given.cell);
        }
    }
    suspects
}

/// The first two equal digits in one drawn house or cage.
fn first_clash(rules: &Rules, filled: &[Candidate]) -> Option<(Candidate, Candidate)> {
    filled.iter().find_map(|&one| {
        let peers = rules.drawn_peers(one.cell);
        let other =
            filled.iter().find(|other| other.digit == one.digit && peers.contains(other.cell));
        Some((one, *other?))
    })
}

/// Advice, if the puzzle is proper under some other variant.
fn other_rules(puzzle: &Puzzle) -> String {
    let effort = MAX_EFFORT / if puzzle.layout().is_preset() { 20 } else { 400 };
    let is_proper = |&&variant: &&Variant| {
        variant != puzzle.variant
            && puzzle.clone().with_variant(variant).is_ok_and(|other| {
                matches!(at_width!(other.size, count_for(&other, effort)), Count::One(_))
            })
    };
    let flags = Variant::ALL.iter().filter(is_proper).map(|variant| format!("--variant {variant}"));
    match list(flags, "or") {
        flags if flags.is_empty() => flags,
        flags => format!("; it is a proper puzzle under other rules, so pass {flags}"),
    }
}
