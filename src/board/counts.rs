//! Counters for all houses, or all cells, at once.

use crate::model::{CellSet, HouseSet};

/// A count from 0 to 16 for every house, kept as one set for each binary place. Updating all of a
/// cell's houses, or asking which counts are 1, is then a handful of word operations.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct HouseCounts<const W: usize>([HouseSet; 5]);

impl<const W: usize> HouseCounts<W> {
    /// Only 16×16 needs the fifth.
    const PLACES: usize = if W == 2 { 4 } else { 5 };

    #[inline]
    pub fn raise(&mut self, mut carry: HouseSet) {
        for place in &mut self.0[..Self::PLACES] {
            *place ^= carry;
            carry -= *place;
        }
    }

    #[inline]
    pub fn lower(&mut self, mut borrow: HouseSet) {
        for place in &mut self.0[..Self::PLACES] {
            *place ^= borrow;
            borrow &= *place;
        }
    }

    /// Those of `houses` whose count is `count`.
    #[inline]
    pub fn exactly(&self, count: usize, houses: HouseSet) -> HouseSet {
        let houses = if count >> Self::PLACES == 0 { houses } else { HouseSet::EMPTY };
        self.0[..Self::PLACES].iter().enumerate().fold(houses, |houses, (bit, &place)| {
            if count >> bit & 1 == 1 { houses & place } else { houses - place }
        })
    }
}

/// Which cells are in at least one, two and three of some sets.
#[derive(Clone, Copy, Default)]
pub(crate) struct CellCounts<const W: usize> {
    pub once: CellSet<W>,
    pub twice: CellSet<W>,
    pub thrice: CellSet<W>,
}

impl<const W: usize> CellCounts<W> {
    #[inline]
    pub fn of(sets: &[CellSet<W>]) -> Self {
        sets.iter().fold(Self::default(), |counts, &set| Self {
            thrice: counts.thrice | (counts.twice & set),
            twice: counts.twice | (counts.once & set),
            once: counts.once | set,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn house_counts_go_up_to_sixteen_and_back() {
        let (few, all) = (HouseSet::first_n(1), HouseSet::first_n(3));
        let mut counts = HouseCounts::<4>::default();
        (0..16).for_each(|_| counts.raise(all));
        assert_eq!(counts.exactly(16, all), all);
        (0..15).for_each(|_| counts.lower(few));
        assert_eq!((counts.exactly(1, all), counts.exactly(16, all)), (few, all - few));
    }
}
