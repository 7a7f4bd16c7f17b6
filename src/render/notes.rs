//! The combinations that can make a total, as a player notes them and crosses them out.

use crate::Error;
use crate::board::Grid;
use crate::model::{Candidate, CellSet, DigitSet, Size};
use crate::trace::Combinations;

/// [`Combinations`] whose cells and digits are on the board.
#[derive(Clone)]
pub(super) struct Notes {
    pub cells: CellSet,
    pub sum: i32,
    pub left: Vec<DigitSet>,
    pub struck: Vec<DigitSet>,
}

impl Notes {
    pub fn new(size: Size, combinations: &Combinations) -> Result<Self, Error> {
        let set = |values: &Vec<u8>| -> Result<DigitSet, Error> {
            values.iter().map(|&value| size.digit(value.into())).collect()
        };
        Ok(Self {
            cells: super::focus::cells(size, &combinations.cells)?,
            sum: combinations.sum,
            left: combinations.left.iter().map(set).collect::<Result<_, _>>()?,
            struck: combinations.struck.iter().map(set).collect::<Result<_, _>>()?,
        })
    }

    /// Each set, and whether it is struck. Those that are left come first.
    pub fn sets(&self) -> impl Iterator<Item = (DigitSet, bool)> + '_ {
        let left = self.left.iter().map(|&set| (set, false));
        left.chain(self.struck.iter().map(|&set| (set, true)))
    }

    /// The digits of all the sets, struck or not.
    pub fn digits(&self) -> DigitSet {
        self.sets().map(|(set, _)| set).collect()
    }

    /// What is still worth noting once a step is made, which has left this `grid`. A digit that it
    /// has `placed` in one of the cells leaves the sets that have it, and rules out the others.
    pub fn carried(&self, grid: &Grid, placed: &[Candidate]) -> Option<Self> {
        let mut notes = Self { struck: Vec::new(), ..self.clone() };
        for placed in placed.iter().filter(|placed| self.cells.contains(placed.cell)) {
            notes.cells.remove(placed.cell);
            notes.sum = notes.sum.saturating_sub(placed.digit.value().into());
            notes.left.retain(|set| set.contains(placed.digit));
            notes.left.iter_mut().for_each(|set| set.remove(placed.digit));
        }
        let possible: DigitSet = notes.cells.iter().map(|cell| grid.candidates(cell)).collect();
        notes.left.retain(|set| set.is_within(possible));
        // One cell's combinations are its pencil marks.
        (notes.cells.len() > 1 && !notes.left.is_empty()).then_some(notes)
    }
}
