//! All the candidates of a position, kept to see later what has changed.

use hyper_sudoku::plugin::*;

/// The places of each digit, by its index.
pub(super) type Snapshot<const W: usize> = [CellSet<W>; 16];

#[inline]
pub(super) fn snapshot<const W: usize>(grid: &Grid<W>) -> Snapshot<W> {
    let mut places = [CellSet::EMPTY; 16];
    grid.rules().digits().iter().for_each(|digit| places[digit.index()] = grid.places(digit));
    places
}
