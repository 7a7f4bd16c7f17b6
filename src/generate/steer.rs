//! Searches towards the techniques that were asked for.
//!
//! Few puzzles need a given technique and nothing harder, but many have its pattern somewhere, beside
//! an easier move. So this starts from a puzzle with no clue to spare, and exchanges one clue at a
//! time. It keeps the exchanges that leave the pattern no further from being needed. Once the solve
//! uses the technique, it keeps those that leave it in use, until the harder steps are gone.

use super::dig::Clues;
use super::judge::{Judge, NO_PROGRESS, Trial};
use crate::Error;
use crate::model::{CellSet, Puzzle};
use crate::rng::Rng;

/// How many starts are made from one full grid.
const STARTS: usize = 30;
/// The exchanges that a start is given to come upon a pattern, to get nearer to needing it, and to
/// finish once it does.
const CHANGES_TO_FIND: usize = 12;
const CHANGES_TO_GET_NEARER: usize = 200;
const CHANGES_TO_FINISH: usize = 1000;
/// How many puzzles of a start may pass the trial and then be turned down.
const MAX_REFUSALS: usize = 3;

/// How many changes in a row may bring a search no nearer.
fn patience(trial: &Trial) -> usize {
    match trial {
        Trial { needs_met: 1.., .. } => CHANGES_TO_FINISH,
        Trial { nearest_miss: Some(_), .. } => CHANGES_TO_GET_NEARER,
        _ => CHANGES_TO_FIND,
    }
}

impl<const W: usize> Judge<'_, W> {
    pub fn steer(&mut self, mut clues: Clues<W>, rng: &mut Rng) -> Result<Option<Puzzle>, Error> {
        for _ in 0..STARTS {
            let given =
                self.without_any_of(&self.orbits(rng), clues.puzzle.size.cells(), &mut clues);
            let found = self.walk(given, &mut clues, rng)?;
            if found.is_some() || !self.has_work_left() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// Steers from these givens, which make a proper puzzle.
    pub fn walk(
        &mut self,
        mut given: CellSet,
        clues: &mut Clues<W>,
        rng: &mut Rng,
    ) -> Result<Option<Puzzle>, Error> {
        let target = self.target;
        clues.give(given);
        let mut trial = self.try_out(&clues.puzzle, clues.solution)?;
        if let Some(puzzle) = self.accept(&clues.puzzle, clues.solution, &trial)? {
            return Ok(Some(puzzle));
        }
        let (mut refusals, mut idle_changes) = (0, 0);
        while idle_changes < patience(&trial) && refusals < MAX_REFUSALS && self.has_work_left() {
            idle_changes += 1;
            let has_found = trial.progress() > NO_PROGRESS;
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
            if next.is_as_near_as(&trial) {
                if next.progress() > trial.progress() {
                    idle_changes = 0;
                }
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
