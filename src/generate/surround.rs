//! Builds a Killer round a pattern that has nothing to do with cages.
//!
//! Cages tell so much that a Killer seldom needs a swordfish. So this starts from a plain puzzle that
//! does, in the position where it is stuck. A cage whose cells are all filled there cannot help, so
//! the swordfish is still needed. Other cages are set only if that stays so. Then the givens go, as
//! far as the cages can take their place.

use super::dig::Clues;
use super::judge::Judge;
use super::target::Target;
use crate::Error;
use crate::board::Rules;
use crate::model::{CellSet, Puzzle};
use crate::rng::Rng;
use crate::rules::Constraint;
use crate::search::unique_solution;
use crate::sorting::InOrder;

/// How many times the grid is cut into cages, for those that fit in the gaps.
const CUTS: usize = 12;

impl Target {
    /// A Killer's request without its cages, if it has techniques and they need none.
    pub(super) fn to_surround(&self) -> Option<Self> {
        let plain = Rules::new(self.blank.layout(), &[], true);
        let applies = self.needs.iter().all(|need| self.solver.pipeline.can_use(need.id, &plain));
        let is_killer = !self.rules.is_empty() && !self.has_listed_rule();
        (is_killer && applies && !self.needs.is_empty()).then(|| Self {
            rules: Vec::new(),
            level: None,
            band: None,
            clues: None,
            minutes: None,
            drill: false,
            ..self.clone()
        })
    }
}

impl<const W: usize> Judge<'_, W> {
    /// `plain` is a puzzle for the request [without its cages](Target::to_surround).
    pub fn surround(&mut self, plain: Puzzle, rng: &mut Rng) -> Result<Option<Puzzle>, Error> {
        let solution = &unique_solution(&plain)?;
        let mut given = self.filled_before_need(&plain, solution)?;
        let mut clues = Clues::new(plain, solution);
        for orbit in self.orbits(rng).into_iter().filter(move |orbit| !orbit.is_within(given)) {
            clues.give(given | orbit);
            if self.uses_needs(&clues)? {
                given |= orbit;
            }
        }
        clues.give(given);
        let mut taken = CellSet::EMPTY;
        for _ in 0..CUTS {
            let offered = self.target.set_on(solution, rng).constraints;
            for group in self.symmetric_groups(offered) {
                let area: CellSet = group.iter().map(Constraint::area).collect();
                if area.meets(taken) {
                    continue;
                }
                let count = clues.puzzle.constraints.len();
                clues.puzzle.constraints.extend(group);
                if area.is_within(given) || self.uses_needs(&clues)? {
                    taken |= area;
                } else {
                    clues.puzzle.constraints.truncate(count);
                }
            }
        }
        let mut puzzle = clues.puzzle;
        puzzle.constraints.put_in_order_by(|cage| cage.area().first());
        let whole_orbits = self.orbits(rng).into_iter().filter(|orbit| orbit.is_within(given));
        self.dig(whole_orbits.collect(), Clues::new(puzzle, solution), rng)
    }

    fn uses_needs(&mut self, clues: &Clues<W>) -> Result<bool, Error> {
        Ok(self.try_out(&clues.puzzle, clues.solution)?.grade.is_some())
    }

    /// Each cage with its images under the symmetry. A cage of one cell is only a given, and is left out.
    fn symmetric_groups(&self, mut cages: Vec<Constraint>) -> Vec<Vec<Constraint>> {
        let Target { symmetry, blank, .. } = self.target;
        cages.retain(|cage| cage.cells().len() > 1);
        let mut groups = Vec::new();
        while let Some(first) = cages.first() {
            let images = symmetry.images(blank.size, first.area());
            groups.push(cages.extract_if(.., |cage| images.contains(&cage.area())).collect());
        }
        groups
    }
}
