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

/// There is room for all the pairs of a 9×9 with windows and diagonals.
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
    /// The pairs that there was no room for, with their houses' cells. They are tested one by one.
    further_pairs: Vec<[(House, CellSet); 2]>,
}

impl Overlaps {
    pub fn new<const W: usize>(houses: &[(House, CellSet<W>)]) -> Self {
        let all_cells: CellSet<W> = houses.iter().map(|&(_, cells)| cells).collect();
        let mut pairs = Vec::new();
        let mut further_pairs = Vec::new();
        let mut by_cell = vec![Membership::default(); all_cells.len()];
        for (index, &(first, first_cells)) in houses.iter().enumerate() {
            for &(second, second_cells) in &houses[index + 1..] {
                let overlap = first_cells & second_cells;
                if overlap.len() < 2 {
                    continue;
                }
                if pairs.len() == Pairs::CAPACITY {
                    further_pairs
                        .push([(first, first_cells.resize()), (second, second_cells.resize())]);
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
        Self { pairs, by_cell, further_pairs }
    }

    /// See [`Rules::confining`](super::Rules::confining).
    #[inline]
    pub fn confining<const W: usize>(&self, cells: CellSet<W>) -> impl Iterator<Item = [House; 2]> {
        let reached = cells.fold_many(Membership::default(), |reached, cell| {
            reached.union(self.by_cell[cell.index()])
        });
        let locked = reached.both & (reached.first_only ^ reached.second_only);
        let quick = locked.iter().map(move |id| {
            let [first, second] = self.pairs[id.index()];
            if reached.second_only.contains(id) { [first, second] } else { [second, first] }
        });
        quick.chain(
            self.further_pairs.iter().filter_map(move |pair| locked_pair(pair, cells.resize())),
        )
    }
}

fn locked_pair(pair: &[(House, CellSet); 2], cells: CellSet) -> Option<[House; 2]> {
    let [(first, first_cells), (second, second_cells)] = *pair;
    if !cells.meets(first_cells & second_cells) {
        return None;
    }
    match (cells.meets(first_cells - second_cells), cells.meets(second_cells - first_cells)) {
        (false, true) => Some([first, second]),
        (true, false) => Some([second, first]),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Layout, Size, Variant};
    use crate::rng::Rng;

    #[test]
    fn pairs_past_the_room_are_found_as_well() {
        let houses = Layout::preset(Size::Sixteen, Variant::DisjointGroups).houses();
        let numbered = |(index, &(_, cells))| (House::from_index(index), cells);
        let houses: Vec<_> = houses.iter().enumerate().map(numbered).collect();
        let overlaps = Overlaps::new(&houses);
        assert!(!overlaps.further_pairs.is_empty());
        let mut rng = Rng::new(1, 0);
        for _ in 0..20 {
            let cells: CellSet =
                rng.shuffled(Size::Sixteen.cells::<4>()).into_iter().take(40).collect();
            let mut expected = Vec::new();
            for &(one, own) in &houses {
                for &(other, theirs) in
                    houses.iter().filter(|(_, theirs)| (own & *theirs).len() > 1)
                {
                    if cells.meets(own)
                        && (cells & own).is_within(theirs)
                        && cells.meets(theirs - own)
                    {
                        expected.push([one, other]);
                    }
                }
            }
            let mut found: Vec<_> = overlaps.confining(cells).collect();
            found.sort_unstable();
            assert_eq!(found, expected);
        }
    }
}
