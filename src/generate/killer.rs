//! Searches for cages that make a Killer without givens.

use super::cages::Cutter;
use super::judge::{Judge, SETTING_UP_WORK};
use crate::Error;
use crate::board::Rules;
use crate::model::{Cell, Member, Puzzle};
use crate::rng::Rng;
use crate::search::Count;

/// How often one grid's cages are changed before another grid is tried.
const RECUTS: usize = 40;

impl<const W: usize> Judge<'_, W> {
    /// Changes the cages where two solutions differ, or anywhere if the puzzle is proper but not
    /// as was asked.
    pub fn recut(&mut self, cutter: &Cutter, rng: &mut Rng) -> Result<Option<Puzzle>, Error> {
        let mut puzzle = Puzzle { constraints: cutter.cut(rng), ..self.target.blank.clone() };
        for _ in 0..RECUTS {
            self.spend(SETTING_UP_WORK * self.target.scale());
            if !self.has_work_left() {
                break;
            }
            let mut cell = Cell::from_index(rng.below(puzzle.size.cell_count()));
            match self.count(&Rules::<W>::of(&puzzle), &[]) {
                Count::Several(_, differing) => cell = differing.cell,
                Count::One(_) if self.has_few_lone_cells(&puzzle) => {
                    let trial = self.try_out(&puzzle, cutter.solution)?;
                    if let Some(accepted) = self.accept(&puzzle, cutter.solution, &trial)? {
                        return Ok(Some(accepted));
                    }
                }
                _ => {}
            }
            puzzle.constraints = cutter.recut(&puzzle.constraints, cell, rng);
        }
        Ok(None)
    }

    /// A cage of one cell is a given in all but name. One orbit of them is allowed besides the
    /// centre, and on a 16×16 two.
    fn has_few_lone_cells(&self, puzzle: &Puzzle) -> bool {
        let size = puzzle.size;
        let orbit = self.target.symmetry.orbit(size, size.cell_at(0, 1)).len();
        let lone = puzzle.each_cage().filter(|cage| cage.cells.len() == 1).count();
        lone <= 1 + orbit * size.side().div_ceil(9)
    }
}
