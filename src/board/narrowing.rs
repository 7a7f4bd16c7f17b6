//! What conditions make of the candidates on a grid.

use smallvec::SmallVec;

use super::{ConditionId, Grid};
use crate::model::{Candidate, Cell, CellSet, DigitSet};

impl<const W: usize> Grid<'_, W> {
    /// For each [cell](crate::plugin::Constraint::all_cells) of a condition, its candidates, or its digit if it is
    /// solved. A cell that is not `known` has every digit.
    pub fn candidates_of(&self, id: ConditionId, known: CellSet<W>) -> SmallVec<[DigitSet; 4]> {
        let digits = |&cell| match known.contains(cell) {
            true if self.open().contains(cell) => self.candidates(cell),
            true => self.digit(cell).into_iter().collect(),
            false => self.rules().digits(),
        };
        self.rules().conditions().get(id).all_cells().iter().map(digits).collect()
    }

    /// The digits that a condition allows in one of its cells, going by those of its other cells
    /// that are `known`. The cell's own candidates play no part.
    pub fn allowed_by(&self, id: ConditionId, cell: Cell, known: CellSet<W>) -> DigitSet {
        let conditions = self.rules().conditions();
        let mut candidates = self.candidates_of(id, known.without(cell));
        conditions.narrow(id, &mut candidates);
        if candidates.contains(&DigitSet::EMPTY) {
            return DigitSet::EMPTY;
        }
        candidates[conditions.get(id).place_of(cell)]
    }

    /// The grid without what conditions rule out by the digits on the board alone.
    pub(crate) fn narrowed_by_conditions(&self) -> Self {
        let (rules, mut narrowed) = (self.rules(), self.clone());
        let solved = rules.size().cells() - self.open();
        for cell in self.open() {
            for &id in rules.conditions().on(cell) {
                let lost = self.candidates(cell) - self.allowed_by(id, cell, solved);
                lost.iter().for_each(|digit| narrowed.eliminate(CellSet::of(cell), digit));
            }
        }
        narrowed
    }

    /// The candidates that clash with all of the options, and with at least one only by a condition.
    /// They are in order.
    pub fn conflicting_with_all(&self, options: &[Candidate]) -> Vec<Candidate> {
        let rules = self.rules();
        let mut targets = Vec::new();
        for &option in options {
            for (cell, digits, _) in rules.conditions().ruled_out_by(option) {
                let live =
                    (digits & self.candidates(cell)).iter().map(|digit| Candidate { cell, digit });
                targets.extend(live.filter(|&target| !rules.clash_plainly(option, target)));
            }
        }
        targets.retain(|&target| options.iter().all(|&option| rules.clash(option, target)));
        targets.sort_unstable();
        targets.dedup();
        targets
    }
}
