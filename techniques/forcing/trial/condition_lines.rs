//! The lines that dots and other conditions add to a trial.

use hyper_sudoku::plugin::*;

use super::super::line::Line;
use super::{Look, Trial};

impl<const W: usize> Trial<'_, '_, W> {
    /// Adds a line for each cell that a condition narrows. Returns any that can no longer be met.
    pub(super) fn narrow_conditions(&mut self) -> Option<ConditionId> {
        let conditions = self.grid.rules().conditions();
        let changed = self.changed(Look::Conditions);
        for id in conditions.ids().filter(|&id| conditions.area(id).resize().meets(changed)) {
            let area = conditions.area(id).resize();
            self.effort += area.len() as u64;
            let before = self.grid.candidates_of(id, area);
            if before.contains(&DigitSet::EMPTY) {
                // A cell with no digit left is plainer, and the next round finds it.
                return None;
            }
            let mut after = before.clone();
            conditions.narrow(id, &mut after);
            if after.contains(&DigitSet::EMPTY) {
                return Some(id);
            } else if after == before {
                continue;
            }
            for cell in area & self.grid.open() {
                let allowed = self.grid.allowed_by(id, cell, area);
                let candidates = self.grid.candidates(cell);
                if candidates.meets(allowed) && !candidates.is_within(allowed) {
                    let reason = Reason::LastOptions(Premise::Constraint(id));
                    self.add(Line::new(reason, CellSet::of(cell), allowed));
                }
            }
        }
        None
    }
}
