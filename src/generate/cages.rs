//! Cuts a full grid into Killer cages.

use super::rng::Rng;
use crate::model::{Cage, Cell, CellSet, DigitSet, Size};
use crate::search::Solution;

/// Cage sizes are drawn from these.
const SIZES: [usize; 8] = [2, 2, 2, 3, 3, 3, 4, 5];

pub(super) fn cut(size: Size, solution: &Solution, rng: &mut Rng) -> Vec<Cage> {
    let fits = |cage: CellSet, cell: Cell| {
        !cage.iter().any(|own| solution.digit(own) == solution.digit(cell))
    };
    let mut free: CellSet = size.cells();
    let mut cages: Vec<CellSet> = Vec::new();
    // The most hemmed-in cell goes first, so that few are left on their own.
    while let Some(start) = rng
        .shuffled(free)
        .into_iter()
        .min_by_key(|&cell| (beside(size, CellSet::of(cell)) & free).len())
    {
        let mut cage = CellSet::of(start);
        free.remove(start);
        for _ in 1..SIZES[rng.below(SIZES.len())] {
            let next =
                rng.shuffled(beside(size, cage) & free).into_iter().find(|&cell| fits(cage, cell));
            cage |= next.into_iter().collect();
            free -= cage;
        }
        let adopts = |other: &&mut CellSet| {
            cage.len() == 1
                && other.len() < 4
                && beside(size, cage).meets(**other)
                && fits(**other, start)
        };
        match cages.iter_mut().find(adopts) {
            Some(other) => *other |= cage,
            None => cages.push(cage),
        }
    }
    cages.sort_by_key(|cage| cage.first());
    let with_sum = |cells: CellSet| {
        let digits: DigitSet = cells.iter().map(|cell| solution.digit(cell)).collect();
        Cage { cells, sum: Some(digits.iter().map(|digit| u16::from(digit.value())).sum()) }
    };
    cages.into_iter().map(with_sum).collect()
}

/// The cells that share an edge with some of the cells.
fn beside(size: Size, cells: CellSet) -> CellSet {
    let around = |cell| {
        let (row, column) = size.locate(cell);
        [
            (row.wrapping_sub(1), column),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
        ]
    };
    let on_grid =
        cells.iter().flat_map(around).filter(|&(row, column)| row.max(column) < size.side());
    on_grid.map(|(row, column)| size.cell_at(row, column)).collect()
}
