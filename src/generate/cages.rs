//! Cuts a full grid into Killer cages.

use crate::model::{Cage, Cell, CellSet, Size};
use crate::rng::Rng;
use crate::search::Solution;

/// Cage sizes are drawn from these, so most cages have two or three cells.
const SIZES: [usize; 8] = [2, 2, 2, 3, 3, 3, 4, 5];

/// A cell that is left on its own may join a cage of up to this many cells.
const MAX_SIZE_TO_JOIN: usize = 3;

/// Covers the grid with random connected cages, none of which has a digit twice.
pub(super) fn cut(size: Size, solution: &Solution, rng: &mut Rng) -> Vec<Cage> {
    let mut free: CellSet = size.cells();
    let mut cages: Vec<CellSet> = Vec::new();
    while let Some(start) = most_enclosed(size, free, rng) {
        let mut cage = CellSet::of(start);
        free.remove(start);
        let wanted_size = SIZES[rng.below(SIZES.len())];
        for _ in 1..wanted_size {
            let choices = rng.shuffled(neighbours(size, cage) & free);
            if let Some(cell) = choices.into_iter().find(|&cell| can_join(solution, cage, cell)) {
                cage.insert(cell);
                free.remove(cell);
            }
        }

        // A cage of one cell gives its digit away, so it joins a neighbour if it can.
        let has_room = |other: CellSet| {
            other.len() <= MAX_SIZE_TO_JOIN
                && neighbours(size, cage).meets(other)
                && can_join(solution, other, start)
        };
        if cage.len() == 1
            && let Some(index) = cages.iter().copied().position(has_room)
        {
            cages[index].insert(start);
        } else {
            cages.push(cage);
        }
    }
    cages.sort_by_key(|cage| cage.first());
    cages.into_iter().map(|cells| with_sum(solution, cells)).collect()
}

/// A free cell with the fewest free neighbours. Starting each cage at one leaves few cells on
/// their own.
fn most_enclosed(size: Size, free: CellSet, rng: &mut Rng) -> Option<Cell> {
    let free_neighbours = |&cell: &Cell| (neighbours(size, CellSet::of(cell)) & free).len();
    rng.shuffled(free).into_iter().min_by_key(free_neighbours)
}

/// Whether a cell's digit is not in the cage yet.
fn can_join(solution: &Solution, cage: CellSet, cell: Cell) -> bool {
    cage.iter().all(|member| solution.digit(member) != solution.digit(cell))
}

fn with_sum(solution: &Solution, cells: CellSet) -> Cage {
    let sum = cells.iter().map(|cell| u16::from(solution.digit(cell).value())).sum();
    Cage { cells, sum: Some(sum) }
}

/// The cells that share an edge with some of the cells.
fn neighbours(size: Size, cells: CellSet) -> CellSet {
    let last = size.side() - 1;
    let mut neighbours = CellSet::EMPTY;
    for cell in cells {
        let (row, column) = size.locate(cell);
        if row > 0 {
            neighbours.insert(size.cell_at(row - 1, column));
        }
        if row < last {
            neighbours.insert(size.cell_at(row + 1, column));
        }
        if column > 0 {
            neighbours.insert(size.cell_at(row, column - 1));
        }
        if column < last {
            neighbours.insert(size.cell_at(row, column + 1));
        }
    }
    neighbours
}
