//! Where two houses share several cells, kept so that all such pairs are tested at once.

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
struct Sides {
    first: Pairs,
    second: Pairs,
    both: Pairs,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Overlaps {
    pairs: Vec<[House; 2]>,
    by_cell: Vec<Sides>,
}

impl Overlaps {
    pub fn new<const W: usize>(houses: &[(House, CellSet<W>)]) -> Self {
        let all: CellSet<W> = houses.iter().map(|&(_, cells)| cells).collect();
        let (mut pairs, mut by_cell) = (Vec::new(), vec![Sides::default(); all.len()]);
        for (at, &(first, one)) in houses.iter().enumerate() {
            for &(second, other) in
                houses[at + 1..].iter().filter(|(_, other)| (one & *other).len() > 1)
            {
                let id = PairId(pairs.len());
                pairs.push([first, second]);
                (one - other).iter().for_each(|cell| by_cell[cell.index()].first.insert(id));
                (other - one).iter().for_each(|cell| by_cell[cell.index()].second.insert(id));
                (one & other).iter().for_each(|cell| by_cell[cell.index()].both.insert(id));
            }
        }
        assert!(pairs.len() <= Pairs::first_n(usize::MAX).len(), "too many overlaps");
        Self { pairs, by_cell }
    }

    /// See [`Rules::confining`](super::Rules::confining).
    #[inline]
    pub fn confining<const W: usize>(&self, cells: CellSet<W>) -> impl Iterator<Item = [House; 2]> {
        let met = cells.iter().fold(Sides::default(), |met, cell| {
            let Sides { first, second, both } = self.by_cell[cell.index()];
            Sides { first: met.first | first, second: met.second | second, both: met.both | both }
        });
        (met.both & (met.first ^ met.second)).iter().map(move |id| {
            let [first, second] = self.pairs[id.0];
            if met.second.contains(id) { [first, second] } else { [second, first] }
        })
    }
}
