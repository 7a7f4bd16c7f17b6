//! Where a run stops.

use crate::board::Grid;
use crate::model::{Candidate, Cell, CellSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    FullGrid,
    NextPlacement,
    Cell(Cell),
    /// The candidate has gone.
    Without(Candidate),
}

impl Goal {
    /// `open_at_start` are the cells that were empty when the run began.
    #[inline]
    pub(super) fn is_reached<const W: usize>(
        self,
        grid: &Grid<W>,
        open_at_start: CellSet<W>,
    ) -> bool {
        match self {
            Self::FullGrid => grid.open().is_empty(),
            Self::NextPlacement => grid.open() != open_at_start || grid.open().is_empty(),
            Self::Cell(cell) => !grid.open().contains(cell),
            Self::Without(candidate) => !grid.has(candidate),
        }
    }
}
