//! The totals of a Killer: its cages, and those that the rule of 45 derives from them.

use std::collections::BTreeSet;

use super::{HouseKind, Rules};
use crate::model::{Cage, CellSet, DigitSet, HouseSet};

/// Longer totals say too little to be worth a look.
const MAX_CELLS: usize = 8;
/// The same, for a difference of innies and outies.
const MAX_MIXED_CELLS: usize = 5;
/// How many sets of houses of one kind are tried. This is all of them up to 9×9.
const MAX_REGIONS: usize = 512;

/// Stands for one of [`Rules::sums`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SumId(u32);

impl SumId {
    pub(super) fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// The digits in `plus`, less those in `minus`, make `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sum {
    /// The cells that are added.
    pub plus: CellSet,
    /// The cells that are taken away.
    pub minus: CellSet,
    /// What they come to.
    pub total: i32,
    /// The houses whose known total, less their cages, gives this one. Empty for a cage itself.
    pub region: HouseSet,
}

impl Sum {
    /// Whether this is a cage's own sum.
    pub fn is_cage(&self) -> bool {
        self.region.is_empty()
    }

    /// Every cell that takes part.
    pub fn cells(&self) -> CellSet {
        self.plus | self.minus
    }
}

impl<const W: usize> Rules<W> {
    /// Every set of `count` different digits that adds up to `total`, in ascending order.
    pub fn combinations(&self, count: usize, total: i32) -> Vec<DigitSet> {
        fn extend(
            set: DigitSet,
            from: DigitSet,
            count: usize,
            total: i32,
            sets: &mut Vec<DigitSet>,
        ) {
            if count == 0 {
                sets.extend((total == 0).then_some(set));
                return;
            }
            for digit in
                from.iter().take_while(|digit| i32::from(digit.value()) * count as i32 <= total)
            {
                let rest = total - i32::from(digit.value());
                extend(set.with(digit), from.after(digit), count - 1, rest, sets);
            }
        }
        let mut sets = Vec::new();
        extend(DigitSet::EMPTY, self.digits(), count, total, &mut sets);
        sets
    }
}

/// Which totals come out does not depend on how the puzzle is turned, so a deduction made on one
/// form of a puzzle can cite the same total on another.
pub(super) fn sums<const W: usize>(rules: &Rules<W>, cages: &[Cage]) -> Vec<Sum> {
    let summed: Vec<_> =
        cages.iter().filter_map(|cage| Some((cage.cells, i32::from(cage.sum?)))).collect();
    let mut derived = Vec::new();
    use HouseKind::{Box, Column, Diagonal, Row, Window};
    for kind in [Row, Column, Box, Window, Diagonal] {
        for region in regions(rules, rules.family(kind), &summed) {
            derive(rules, region, &summed, &mut derived);
        }
    }
    derived.sort_by_key(|sum| (sum.cells().len(), sum.region.len()));

    let own = summed.iter().map(|&(plus, total)| Sum {
        plus,
        minus: CellSet::EMPTY,
        total,
        region: HouseSet::EMPTY,
    });
    let mut seen = BTreeSet::new();
    own.chain(derived).filter(|sum| seen.insert((sum.plus, sum.minus))).collect()
}

/// The sets of disjoint houses of a family that cages join into one piece.
fn regions<const W: usize>(
    rules: &Rules<W>,
    family: HouseSet,
    cages: &[(CellSet, i32)],
) -> Vec<HouseSet> {
    let spans: Vec<_> =
        cages.iter().map(|(cells, _)| rules.houses_meeting(cells.resize()) & family).collect();
    let mut regions = Vec::new();
    let mut layer: BTreeSet<_> = family.iter().map(HouseSet::of).collect();
    while !layer.is_empty() && regions.len() + layer.len() <= MAX_REGIONS {
        regions.extend(&layer);
        let grow = |&region: &HouseSet| {
            let joined: HouseSet =
                spans.iter().copied().filter(|span| span.meets(region)).collect();
            let apart = joined.filter(|house| !rules.cells(house).meets(rules.area(region)));
            apart.iter().map(move |house| region.with(house))
        };
        layer = layer.iter().flat_map(grow).collect();
    }
    regions
}

/// A cage that crosses the region's edge is either left out, which makes innies of its cells
/// inside, or counted, which makes outies of its cells outside.
fn derive<const W: usize>(
    rules: &Rules<W>,
    region: HouseSet,
    cages: &[(CellSet, i32)],
    derived: &mut Vec<Sum>,
) {
    let area = rules.area(region).resize();
    let side = rules.size().side();
    let count = |sum: Sum, &(cells, total): &(CellSet, i32)| Sum {
        plus: sum.plus - cells,
        minus: sum.minus | (cells - area),
        total: sum.total - total,
        region,
    };
    let total = (region.len() * side * (side + 1) / 2) as i32;
    let whole = Sum { plus: area, minus: CellSet::EMPTY, total, region };
    let (inside, crossing): (Vec<_>, Vec<_>) = cages
        .iter()
        .filter(|(cells, _)| cells.meets(area))
        .partition(|cage| cage.0.is_within(area));
    let innies = inside.into_iter().fold(whole, count);
    let outies = crossing.iter().copied().fold(innies, count);

    let mut mixed = vec![innies];
    let mut undecided: CellSet = crossing.iter().map(|(cells, _)| *cells).collect();
    for cage in crossing {
        undecided -= cage.0;
        mixed = mixed.into_iter().flat_map(|sum| [sum, count(sum, cage)]).collect();
        mixed.retain(|sum| (sum.cells() - undecided).len() <= MAX_MIXED_CELLS);
    }
    mixed.extend(
        [innies, outies].into_iter().filter(|sum| sum.plus.is_empty() || sum.minus.is_empty()),
    );
    mixed.retain(|sum| (1..=MAX_CELLS).contains(&sum.cells().len()));
    derived.extend(mixed.into_iter().map(|sum| {
        if sum.total < 0 {
            Sum { plus: sum.minus, minus: sum.plus, total: -sum.total, region }
        } else {
            sum
        }
    }));
}
