//! Opens the time model to the program that fits it.

use crate::engine::{Canonical, Goal};
use crate::grade::{TimeFactors, terms};
use crate::search::unique_solution;
use crate::{Error, Puzzle, Solver};

impl Solver {
    /// What the model's weights are multiplied by. This changes with the model.
    #[doc(hidden)]
    pub fn time_terms(&self, puzzle: &Puzzle) -> Result<[f64; 3], Error> {
        let solution = unique_solution(puzzle)?;
        let canonical = Canonical::<4>::new(self.problem(puzzle, &solution));
        let run = canonical.trimmed_run(Goal::FullGrid)?;
        Ok(terms(&TimeFactors::of(&run)))
    }
}
