//! Which pencil marks are worth drawing.
//!
//! Where rules other than houses do the work, most cells start with nearly every digit, and nobody
//! writes those down. Nor does anybody write a digit only to cross it out because it is in no
//! combination.

use super::scene::Scene;
use crate::model::{Candidate, Cell, CellSet, DigitSet};
use crate::trace::{Fact, Step};

/// Which pencil marks are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pencil {
    None,
    PlayersNotes,
    Candidates,
}

impl Scene<'_> {
    pub fn pencil_marks(&self, cell: Cell) -> DigitSet {
        match self.pencil {
            Pencil::None => DigitSet::EMPTY,
            Pencil::Candidates if self.is_left_blank(cell) => DigitSet::EMPTY,
            Pencil::Candidates => self.grid.candidates(cell) - self.focus.unwritten(cell),
            Pencil::PlayersNotes => self.cell_notes(cell) | self.box_notes(cell),
        }
    }

    /// Whether a cell goes without its candidates, because they are too many to tell anything.
    pub fn is_left_blank(&self, cell: Cell) -> bool {
        self.pencil == Pencil::Candidates
            && self.has_nearly_every_digit(cell)
            && !self.focus.telling.contains(cell)
            && !self.focus.marked_cells().contains(cell)
    }

    /// On a 9×9, that is seven or more.
    fn has_nearly_every_digit(&self, cell: Cell) -> bool {
        let marks = self.grid.candidates(cell) - self.focus.unwritten(cell);
        !self.puzzle.constraints.is_empty() && 9 * marks.len() >= 7 * self.puzzle.size.side()
    }

    /// Whether a candidate has gone for a reason that the digits on the board do not show.
    pub(super) fn was_removed(&self, candidate: Candidate) -> bool {
        let Candidate { cell, digit } = candidate;
        !self.grid.has(candidate) && !self.grid.solved(digit).meets(self.rules().drawn_peers(cell))
    }

    /// Settles which cells' marks the step in focus needs.
    pub(super) fn weigh_marks(&mut self, step: &Step) {
        if self.puzzle.constraints.is_empty() {
            return;
        }
        let (rules, size) = (self.rules(), self.puzzle.size);
        let mut cited = CellSet::EMPTY;
        for fact in &step.premises {
            match fact {
                Fact::Cell { cell } => cited |= size.cell(*cell).into_iter().collect(),
                Fact::House { house, digit } => {
                    let houses = super::focus::houses(rules, std::slice::from_ref(house));
                    let (Ok(houses), Ok(digit)) = (houses, size.digit((*digit).into())) else {
                        continue;
                    };
                    let cells = rules.area(houses) & self.grid.open();
                    self.focus.telling |=
                        cells.filter(|cell| self.was_removed(Candidate { cell, digit }));
                }
                _ => {}
            }
        }
        // A total reads every candidate of its cells, and a ring on each would pick out nothing.
        let noted = self.focus.noted_cells();
        let is_read_whole = |cell: Cell| {
            let is_used = |digit| self.focus.candidates.contains(&Candidate { cell, digit });
            (self.grid.candidates(cell) - self.focus.unwritten(cell)).iter().all(is_used)
                && (noted.contains(cell) || self.has_nearly_every_digit(cell))
        };
        let unringed = (self.grid.open() - cited).filter(is_read_whole);
        let used: CellSet = self.focus.candidates.iter().map(|used| used.cell).collect();
        // The cells of a total have a tint of their own.
        self.focus.cells = (self.focus.cells | (unringed & used)) - noted;
        self.focus.candidates.retain(|used| !unringed.contains(used.cell));
    }
}
