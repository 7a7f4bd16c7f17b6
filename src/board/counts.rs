//! Counters for all houses, or all cells, at once.

use crate::model::{CellSet, HouseSet};

/// A count from 0 to 16 for every house, kept in bit planes: plane `k` is the set of houses whose
/// count has bit `k` set. A house with a count of 5, binary 101, is in planes 0 and 2.
///
/// Updating all of a cell's houses, or asking which counts are 1, is then a handful of word
/// operations.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct HouseCounts<const W: usize> {
    planes: [HouseSet; 5],
}

impl<const W: usize> HouseCounts<W> {
    /// The planes in use. Only wide grids can need the fifth.
    const PLANES: usize = if W == 2 { 4 } else { 5 };

    /// Adds 1 to the count of each of the houses.
    #[inline]
    pub fn increment(&mut self, houses: HouseSet) {
        let mut carry = houses;
        for plane in &mut self.planes[..Self::PLANES] {
            *plane ^= carry;
            // A bit that went from 1 to 0 carries into the next plane.
            carry -= *plane;
        }
    }

    /// Takes 1 from the count of each of the houses.
    #[inline]
    pub fn decrement(&mut self, houses: HouseSet) {
        let mut borrow = houses;
        for plane in &mut self.planes[..Self::PLANES] {
            *plane ^= borrow;
            // A bit that went from 0 to 1 borrows from the next plane.
            borrow &= *plane;
        }
    }

    /// Those of `houses` whose count is `count`.
    #[inline]
    pub fn exactly(&self, count: usize, houses: HouseSet) -> HouseSet {
        let fits_in_planes = count >> Self::PLANES == 0;
        let houses = if fits_in_planes { houses } else { HouseSet::EMPTY };
        // Keep the houses that agree with `count` in every bit.
        self.planes[..Self::PLANES].iter().enumerate().fold(houses, |matching, (bit, &plane)| {
            if (count >> bit) & 1 == 1 { matching & plane } else { matching - plane }
        })
    }
}

/// Which cells are in at least one, two, and up to five of some sets. Given the places of each digit,
/// `once - twice` is the cells with exactly one candidate.
#[derive(Clone, Copy, Default)]
pub(crate) struct CellCounts<const W: usize> {
    pub once: CellSet<W>,
    pub twice: CellSet<W>,
    pub thrice: CellSet<W>,
    pub four_times: CellSet<W>,
    pub five_times: CellSet<W>,
}

impl<const W: usize> CellCounts<W> {
    // Once this is inlined, the counts that are not read cost nothing.
    #[inline(always)]
    pub fn of(sets: &[CellSet<W>]) -> Self {
        sets.iter().fold(Self::default(), |counts, &set| Self {
            five_times: counts.five_times | (counts.four_times & set),
            four_times: counts.four_times | (counts.thrice & set),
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
        let few = HouseSet::first_n(1);
        let all = HouseSet::first_n(3);
        let mut counts = HouseCounts::<4>::default();
        for _ in 0..16 {
            counts.increment(all);
        }
        assert_eq!(counts.exactly(16, all), all);
        for _ in 0..15 {
            counts.decrement(few);
        }
        assert_eq!(counts.exactly(1, all), few);
        assert_eq!(counts.exactly(16, all), all - few);
    }
}
