//! Makes a puzzle from a stored one, for a pattern that a search seldom comes upon.
//!
//! The stored puzzle is disguised, and then drifts: its givens change a few at a time, and its
//! solution with them, for as long as its solve still uses the technique. They drift towards the
//! symmetry that is asked for.

use super::dig::Clues;
use super::disguise::disguised;
use super::judge::Judge;
use super::stored::{Kind, stored_puzzles};
use super::target::Target;
use crate::Error;
use crate::board::{Grid, Rules};
use crate::model::{Candidate, Cell, CellSet, Puzzle};
use crate::rng::Rng;
use crate::search::{Count, Solution, unique_solution};
use crate::sorting::InOrder;

/// A puzzle drifts until it has gone for this much work without becoming more symmetrical.
const DRIFTING_WORK: u64 = 250_000;

impl Target {
    /// The stored puzzles that a request for a plain 9×9 could start from.
    pub(super) fn to_borrow(&self) -> Vec<Puzzle> {
        match self.hardest_need() {
            Some(need) if self.rules.is_empty() && self.blank.is_plain_nine() && !self.drill => {
                stored_puzzles(need.id, Kind::of(&self.blank))
            }
            _ => Vec::new(),
        }
    }

    /// The cells of the orbits that are only partly given.
    fn lopsided_cells(&self, puzzle: &Puzzle) -> CellSet {
        let given: CellSet = puzzle.given_cells();
        let orbits = given.iter().map(|cell| self.symmetry.orbit(puzzle.size, cell));
        orbits.filter(|orbit| !orbit.is_within(given)).collect()
    }
}

impl<const W: usize> Judge<'_, W> {
    pub fn borrow(&mut self, stored: &[Puzzle], rng: &mut Rng) -> Result<Option<Puzzle>, Error> {
        let chosen = &stored[rng.below(stored.len())];
        let start = Puzzle { givens: disguised(chosen, rng).givens, ..self.target.blank.clone() };
        let Some((puzzle, solution)) = self.drift(start, rng)? else { return Ok(None) };
        let given = puzzle.given_cells();
        match self.dig(given, Clues::new(puzzle.clone(), &solution), rng)? {
            None => self.walk(given, &mut Clues::new(puzzle, &solution), rng),
            found => Ok(found),
        }
    }

    /// Gives nothing if the puzzle stays lopsided, or takes a step above the ceiling before it comes
    /// to the technique.
    fn drift(
        &mut self,
        mut puzzle: Puzzle,
        rng: &mut Rng,
    ) -> Result<Option<(Puzzle, Solution)>, Error> {
        let rules = Rules::<W>::of(&puzzle);
        let mut solution = unique_solution(&puzzle)?;
        let mut trial = self.try_out(&puzzle, &solution)?;
        if trial.needs_met == 0 {
            self.spend(DRIFTING_WORK);
            return Ok(None);
        }
        let mut lopsided = self.target.lopsided_cells(&puzzle);
        let mut last_gain = self.work_left();
        while self.has_work_left() && last_gain - self.work_left() < DRIFTING_WORK {
            let changed = with_other_givens(&puzzle, &rules, lopsided, rng);
            let now_lopsided = self.target.lopsided_cells(&changed);
            self.spend(1);
            if changed.givens != puzzle.givens
                && now_lopsided.len() <= lopsided.len()
                && let Count::One(own) = self.count(&rules, &changed.givens)
                && let next = self.try_out(&changed, &own)?
                && next.needs_met >= trial.needs_met
                && next.empty_cells <= trial.empty_cells
            {
                if now_lopsided.len() < lopsided.len() {
                    last_gain = self.work_left();
                }
                (puzzle, solution, trial, lopsided) = (changed, own, next, now_lopsided);
            }
        }
        Ok(lopsided.is_empty().then_some((puzzle, solution)))
    }
}

/// The puzzle with up to two of its givens taken away, and up to two candidates given. Half of those
/// changes are in the `preferred` cells, if they can be.
fn with_other_givens<const W: usize>(
    puzzle: &Puzzle,
    rules: &Rules<W>,
    preferred: CellSet,
    rng: &mut Rng,
) -> Puzzle {
    let choose = |cells: CellSet, rng: &mut Rng| -> Option<Cell> {
        let is_narrowed = cells.meets(preferred) && rng.below(2) == 0;
        rng.shuffled(if is_narrowed { cells & preferred } else { cells }).pop()
    };
    let mut changed = puzzle.clone();
    for _ in 0..rng.below(3) {
        let cell = choose(changed.given_cells(), rng);
        changed.givens.retain(|given| Some(given.cell) != cell);
    }
    let grid = Grid::new(rules, &changed);
    for _ in 0..rng.below(3) {
        if let Some(cell) = choose(puzzle.size.cells() - changed.given_cells(), rng)
            && let Some(digit) = rng.shuffled(grid.candidates(cell)).pop()
        {
            changed.givens.push(Candidate { cell, digit });
        }
    }
    changed.givens.put_in_order();
    changed
}
