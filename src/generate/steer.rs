//! Searches towards the techniques that were asked for.
//!
//! Few puzzles need a given technique and nothing harder, but some hard ones pass through it. So
//! this starts from a puzzle with no clue to spare, and exchanges one clue at a time. Once the
//! solve uses the technique, only exchanges that keep it in use are kept, until the harder steps
//! are gone.

use super::dig::Clues;
use super::judge::Judge;
use crate::Error;
use crate::model::{CellSet, Puzzle};
use crate::rng::Rng;

/// How many starts are made from one full grid.
const STARTS: usize = 30;
/// The exchanges that a start is given to come upon a technique, and then to finish with it.
const CHANGES_TO_FIND: usize = 12;
const CHANGES_TO_FINISH: usize = 1000;
/// An exchange may leave this many more cells unsolved, so that the search can leave a dead end.
const SLACK: usize = 4;
/// How many puzzles of a start may pass the trial and then be turned down.
const MAX_REFUSALS: usize = 3;

impl<const W: usize> Judge<'_, W> {
    pub fn steer(&mut self, mut clues: Clues<W>, rng: &mut Rng) -> Result<Option<Puzzle>, Error> {
        for _ in 0..STARTS {
            let found = self.walk(&mut clues, rng)?;
            if found.is_some() || !self.has_work_left() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    fn walk(&mut self, clues: &mut Clues<W>, rng: &mut Rng) -> Result<Option<Puzzle>, Error> {
        let target = self.target;
        let mut given: CellSet = clues.puzzle.size.cells();
        for orbit in self.orbits(rng) {
            if self.is_proper_with(given - orbit, clues) {
                given -= orbit;
            }
        }
        clues.give(given);
        let mut trial = self.try_out(&clues.puzzle, clues.solution)?;
        if let Some(puzzle) = self.accept(&clues.puzzle, clues.solution, &trial)? {
            return Ok(Some(puzzle));
        }
        let mut refusals = 0;
        for count in 0..CHANGES_TO_FINISH {
            let has_found = trial.needs_met > 0;
            if (!has_found && count >= CHANGES_TO_FIND)
                || refusals == MAX_REFUSALS
                || !self.has_work_left()
            {
                break;
            }
            let needs_clue = trial.is_too_hard(target) || given.len() < target.min_clues();
            let changed = self.exchange(given, needs_clue || has_found, clues, rng);
            if changed == given {
                break;
            }
            clues.give(changed);
            let next = self.try_out(&clues.puzzle, clues.solution)?;
            if let Some(puzzle) = self.accept(&clues.puzzle, clues.solution, &next)? {
                return Ok(Some(puzzle));
            }
            refusals += usize::from(next.meets(target, &clues.puzzle));
            let keeps_ground = !has_found || next.empty_cells <= trial.empty_cells + SLACK;
            if next.needs_met > trial.needs_met
                || (next.needs_met == trial.needs_met && keeps_ground)
            {
                (given, trial) = (changed, next);
            }
        }
        Ok(None)
    }

    /// Gives one more clue if it `adds`, and takes another away if one can be spared.
    fn exchange(
        &mut self,
        given: CellSet,
        adds: bool,
        clues: &mut Clues<W>,
        rng: &mut Rng,
    ) -> CellSet {
        let (old, new): (Vec<_>, Vec<_>) =
            self.orbits(rng).into_iter().partition(|orbit| orbit.meets(given));
        let fuller = match new.first() {
            Some(&orbit) if adds => given | orbit,
            _ => given,
        };
        let min_clues = self.target.min_clues();
        let mut fewer = old.into_iter().map(|orbit| fuller - orbit);
        fewer
            .find(|&fewer| fewer.len() >= min_clues && self.is_proper_with(fewer, clues))
            .unwrap_or(fuller)
    }
}
