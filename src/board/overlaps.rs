//! Where two houses share several cells, kept so that all such pairs are tested at once.
//!
//! Two such houses have three parts: the overlap, and what each has alone. A digit is locked if it
//! has places in the overlap and in just one of the other parts. If a box has its 7s only where it
//! meets a row, the rest of that row loses its 7s. Each cell knows which part of each pair it is
//! in, so one pass over a digit's places finds the parts that they reach, for every pair.

use crate::model::{CellSet, House, Member, Set};

/// A pair's place in [`Overlaps::pairs`].
#[derive(Clone, Copy, Debug)]
struct PairId(usize);

impl Member for PairId {
    fn index(self) -> usize {
        self.0
    }

    fn from_index(index: usize) -> Self {
        Self(index)
    }
}

/// Windows with diagonals have the most pairs, and there is room for those.
type Pairs = Set<PairId, 3>;

/// The pairs for which a cell is in the first house alone, in the second alone, and in both.
#[derive(Clone, Copy, Debug, Default)]
struct Membership {
    first_only: Pairs,
    second_only: Pairs,
    both: Pairs,
}

impl Membership {
    #[inline]
    fn union(self, other: Self) -> Self {
        Self {
            first_only: self.first_only | other.first_only,
            second_only: self.second_only | other.second_only,
            both: self.both | other.both,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Overlaps {
    /// The pairs of houses that share two or more cells.
    pairs: Vec<[House; 2]>,
    by_cell: Vec<Membership>,
}

impl Overlaps {
    pub fn new<const W: usize>(houses: &[(House, CellSet<W>)]) -> Self {
        let all_cells: CellSet<W> = houses.iter().map(|&(_, cells)| cells).collect();
        let mut pairs = Vec::new();
        let mut by_cell = vec![Membership::default(); all_cells.len()];
        for (index, &(first, first_cells)) in houses.iter().enumerate() {
            for &(second, second_cells) in &houses[index + 1..] {
                let overlap = first_cells & second_cells;
                if overlap.len() < 2 {
                    continue;
                }
                let id = PairId(pairs.len());
                pairs.push([first, second]);
                for cell in first_cells - overlap {
                    by_cell[cell.index()].first_only.insert(id);
                }
                for cell in second_cells - overlap {
                    by_cell[cell.index()].second_only.insert(id);
                }
                for cell in overlap {
                    by_cell[cell.index()].both.insert(id);
                }
            }
        }
        assert!(pairs.len() <= Pairs::CAPACITY, "too many overlaps");
        Self { pairs, by_cell }
    }

    /// See [`Rules::confining`](super::Rules::confining).
    #[inline]
    pub fn confining<const W: usize>(&self, cells: CellSet<W>) -> impl Iterator<Item = [House; 2]> {
        let reached = cells
            .iter()
            .fold(Membership::default(), |reached, cell| reached.union(self.by_cell[cell.index()]));
        let locked = reached.both & (reached.first_only ^ reached.second_only);
        locked.iter().map(move |id| {
            let [first, second] = self.pairs[id.index()];
            if reached.second_only.contains(id) { [first, second] } else { [second, first] }
        })
    }
}
