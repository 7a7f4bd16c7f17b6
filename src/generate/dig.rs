//! Fills a grid, and takes clues away for as long as the request allows.

use std::borrow::Cow;

use super::fill::{FILLING_TRIES, random_grid};
use super::judge::Judge;
use crate::board::{Grid, Rules};
use crate::model::{Candidate, CellSet, Puzzle};
use crate::rng::Rng;
use crate::search::{Count, Solution};
use crate::sorting::InOrder;
use crate::{Error, Level};

/// A full grid, and a puzzle that is made from it by choosing the givens.
pub(super) struct Clues<'a, const W: usize> {
    pub puzzle: Puzzle,
    pub solution: &'a Solution,
    rules: Cow<'static, Rules<W>>,
    /// Sets of cells that were found to have a second filling. Each must hold a given.
    ambiguous: Vec<CellSet>,
}

impl<'a, const W: usize> Clues<'a, W> {
    pub fn new(puzzle: Puzzle, solution: &'a Solution) -> Self {
        Self { rules: Rules::of(&puzzle), puzzle, solution, ambiguous: Vec::new() }
    }

    pub fn give(&mut self, cells: CellSet) {
        let clue = |cell| Candidate { cell, digit: self.solution.digit(cell) };
        self.puzzle.givens = cells.iter().map(clue).collect();
    }
}

impl<const W: usize> Judge<'_, W> {
    /// Fills cells at random, each with a digit that leaves a solution, until only one is left.
    /// `witness` is any grid that meets the rules.
    pub fn full_grid(&mut self, mut witness: Solution, rng: &mut Rng) -> Solution {
        let constraints = self.target.grid_constraints();
        let blank = &Puzzle { constraints, ..self.target.blank.clone() };
        if !blank.constraints.is_empty() {
            let mut tries = FILLING_TRIES;
            let grid = random_grid(blank, &mut tries, rng);
            self.spend((FILLING_TRIES - tries) as u64);
            if let Some(grid) = grid {
                return grid;
            }
        }
        let rules = Rules::<W>::of(blank);
        let mut grid = Grid::new(&rules, blank);
        let mut filled = Vec::new();
        for cell in rng.shuffled(grid.open()) {
            let mut chosen = Candidate { cell, digit: rng.shuffled(grid.candidates(cell))[0] };
            match self.count(&rules, &[&filled[..], &[chosen]].concat()) {
                Count::One(solution) => return solution,
                Count::Several(solution, _) => witness = solution,
                Count::None | Count::Unknown => chosen.digit = witness.digit(cell),
            }
            filled.push(chosen);
            grid.place(chosen);
        }
        witness
    }

    /// The sets of cells that are given or taken away together, in a random order.
    pub fn orbits(&self, rng: &mut Rng) -> Vec<CellSet> {
        rng.shuffled(self.target.symmetry.orbits(self.target.blank.size))
    }

    /// Makes these the givens, unless they are already known to be too few, and says whether they
    /// have one solution.
    pub fn is_proper_with(&mut self, given: CellSet, clues: &mut Clues<W>) -> bool {
        if clues.ambiguous.iter().any(|cells| !cells.meets(given)) {
            return false;
        }
        clues.give(given);
        let count = self.count(&clues.rules, &clues.puzzle.givens);
        if let Count::Several(other, _) = &count
            && other != clues.solution
        {
            let cells: CellSet = clues.puzzle.size.cells();
            clues
                .ambiguous
                .push(cells.filter(|cell| other.digit(cell) != clues.solution.digit(cell)));
        }
        matches!(count, Count::One(_))
    }

    /// The givens without each of the orbits, in turn, that leaves enough of them and a proper puzzle.
    pub fn without_any_of(
        &mut self,
        orbits: &[CellSet],
        mut given: CellSet,
        clues: &mut Clues<W>,
    ) -> CellSet {
        for &orbit in orbits {
            let fewer = given - orbit;
            if fewer != given
                && fewer.len() >= self.target.min_clues()
                && self.is_proper_with(fewer, clues)
            {
                given = fewer;
            }
        }
        given
    }

    /// Takes away each of the clues `given` that leaves the puzzle proper and not too hard, and gives
    /// one of the puzzles on the way that meet the request.
    pub fn dig(
        &mut self,
        mut given: CellSet,
        mut clues: Clues<W>,
        rng: &mut Rng,
    ) -> Result<Option<Puzzle>, Error> {
        let target = self.target;
        let mut met = Vec::new();
        // A given on a mark takes from what the mark has to tell, so those go first.
        let listed = clues.puzzle.constraints.iter().filter(|own| own.is_listed());
        let marked: CellSet = listed.map(|own| own.area()).collect();
        let mut orbits = self.orbits(rng);
        orbits.put_in_order_by(|orbit| !orbit.meets(marked));
        orbits.retain(|orbit| orbit.meets(given));
        // Where each trial is slow, up to an eighth of the clues go at a time, and half as many
        // whenever that makes the puzzle too hard.
        let mut stride = if target.is_slow() { orbits.len() } else { 1 };
        let mut untried = &orbits[..];
        while !untried.is_empty() {
            stride = stride.min(untried.len().div_ceil(8));
            let (next, rest) = untried.split_at(stride);
            let fewer = self.without_any_of(next, given, &mut clues);
            if fewer != given {
                clues.give(fewer);
                let trial = self.try_out(&clues.puzzle, clues.solution)?;
                if !trial.is_too_hard(target) {
                    given = fewer;
                    met.extend(trial.meets(target, &clues.puzzle).then_some((given, trial)));
                } else if stride > 1 {
                    stride /= 2;
                    continue;
                }
            }
            // No level is above extreme, and to go on would only make each trial slower.
            if target.is_slow() && target.level == Some(Level::Extreme) && !met.is_empty() {
                break;
            }
            untried = rest;
        }
        // The last has the fewest clues, and is the hardest that the request allows. That suits
        // one that should live by its constraints, but other puzzles should span their level or
        // range, and not keep to one end of it.
        let is_range = target.level.is_some()
            || target.band.is_some()
            || target.clues.is_some()
            || target.minutes.is_some();
        let most = if target.clues.is_some() {
            usize::MAX
        } else {
            clues.puzzle.size.cell_count() * 4 / 9
        };
        let choices = met.iter().filter(|(given, _)| given.len() <= most).count();
        if target.rules.is_empty() && is_range && choices > 0 {
            met.truncate(met.len() - rng.below(choices));
        }
        let Some((given, trial)) = met.pop() else { return Ok(None) };
        clues.give(given);
        self.accept(&clues.puzzle, clues.solution, &trial)
    }
}
