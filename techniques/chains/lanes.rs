//! Sets of candidates, with a bit for each, so that a search can follow hundreds at once.

use hyper_sudoku::plugin::*;

use super::super::subsets::kernel::groups_meeting;
use super::links::Node;

/// How many candidates make a batch. Most positions have a single batch.
pub(super) const LANES: usize = 256;

/// A candidate's place in its batch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lane(usize);

impl Member for Lane {
    fn index(self) -> usize {
        self.0
    }

    fn from_index(index: usize) -> Self {
        Self(index)
    }
}

pub(crate) type Lanes = Set<Lane, { LANES / 64 }>;

/// For each of the `candidates`, those of the `batch` that it clashes with.
pub(super) fn clashes_with<const W: usize>(
    batch: &[Node<W>],
    candidates: &[Node<W>],
    grid: &Grid<W>,
) -> Vec<Lanes> {
    let cell_of = |node: &Node<W>| node.cells.first().expect("a candidate has a cell");
    // The lanes in each cell, of each digit, and in each cell's houses and cage.
    let cell_count = grid.rules().size().side().pow(2);
    let mut in_cell = vec![Lanes::EMPTY; cell_count];
    let mut of_digit = [Lanes::EMPTY; 16];
    let mut around = vec![Lanes::EMPTY; cell_count];
    let mut cells = CellSet::EMPTY;
    for (lane, node) in batch.iter().enumerate() {
        in_cell[cell_of(node).index()].insert(Lane(lane));
        of_digit[node.digit.index()].insert(Lane(lane));
        cells |= node.cells;
    }
    for group in groups_meeting(grid, cells) {
        let lanes: Lanes = group.iter().map(|cell| in_cell[cell.index()]).collect();
        group.iter().for_each(|cell| around[cell.index()] |= lanes);
    }
    // The candidate's own lane is on both sides of the `^`, and so drops out.
    let clashes = |node: &Node<W>| {
        let cell = cell_of(node).index();
        (around[cell] & of_digit[node.digit.index()]) ^ in_cell[cell]
    };
    candidates.iter().map(clashes).collect()
}
