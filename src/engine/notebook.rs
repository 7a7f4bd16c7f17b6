//! What a Killer player writes beside the grid: the totals worked out, and each cage's combinations.
//!
//! It belongs to the words alone. A deduction cites all that it needs, whatever was said before, so
//! the notebook only spares the reader a second telling.

use crate::board::{Grid, Sum};
use crate::model::{CellSet, DigitSet};

/// The combinations of some open cells, as one step leaves them.
pub(crate) struct Note {
    pub cells: CellSet,
    pub total: i32,
    pub left: Vec<DigitSet>,
    pub struck: Vec<DigitSet>,
}

/// What one step has written down.
#[derive(Default)]
pub(crate) struct Page {
    /// The sums that it has derived, each with its cells that were open then.
    pub sums: Vec<(Sum, CellSet)>,
    pub notes: Vec<Note>,
}

impl Page {
    /// A second note on the same cells goes on from the first.
    pub fn write(&mut self, note: Note) {
        match self.notes.iter_mut().find(|own| own.cells == note.cells) {
            Some(own) => {
                own.left.retain(|set| note.left.contains(set));
                let is_new = |set: &DigitSet| !own.struck.contains(set);
                let newly_struck: Vec<_> = note.struck.into_iter().filter(is_new).collect();
                own.struck.extend(newly_struck);
            }
            None => self.notes.push(note),
        }
    }
}

/// A page for each step so far.
#[derive(Default)]
pub(crate) struct Notebook(pub Vec<Page>);

impl Notebook {
    /// The number of the step that derived a sum, and its cells that were open then. It may
    /// have come to the same equation in another way.
    pub fn derivation(&self, sum: &Sum) -> Option<(usize, CellSet)> {
        self.0.iter().enumerate().find_map(|(at, page)| {
            let &(_, open) =
                page.sums.iter().find(|(own, _)| (own.plus, own.minus) == (sum.plus, sum.minus))?;
            Some((at + 1, open))
        })
    }

    /// The number of the latest step with a note on these cells, and what is left of that note. It
    /// may have had more cells, which have been solved since.
    pub fn combinations(&self, grid: &Grid, open: CellSet) -> Option<(usize, Vec<DigitSet>)> {
        self.0.iter().enumerate().rev().find_map(|(at, page)| {
            let note = page.notes.iter().find(|note| note.cells & grid.open() == open)?;
            let placed: DigitSet = note.cells.iter().filter_map(|cell| grid.digit(cell)).collect();
            let fitting = note.left.iter().filter(|&&set| placed.is_within(set));
            Some((at + 1, fitting.map(|&set| set - placed).collect()))
        })
    }
}
