//! The totals of a Killer: its cages, and those that the rule of 45 derives from them.
//!
//! A 9×9 house adds up to 45. If the cages inside a row make 38 and leave two of its cells over,
//! those cells, the innies, make 7. If the cages that cover a row make 50, their cells outside it,
//! the outies, make 5. The same goes for a region: several houses that share no cell.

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
    /// Whether a rule states it, as a cage does its sum. Otherwise it is derived.
    pub fn is_stated(&self) -> bool {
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
        let mut found = Vec::new();
        extend_combination(DigitSet::EMPTY, self.digits(), count, total, &mut found);
        found
    }
}

/// Adds to `found` each way to extend `chosen` by `count` of the `available` digits that add up
/// to `total`.
fn extend_combination(
    chosen: DigitSet,
    available: DigitSet,
    count: usize,
    total: i32,
    found: &mut Vec<DigitSet>,
) {
    if count == 0 {
        if total == 0 {
            found.push(chosen);
        }
        return;
    }
    for digit in available {
        let value = i32::from(digit.value());
        // The digits still to come are all larger than this one.
        if value * count as i32 > total {
            break;
        }
        let larger = available.after(digit);
        extend_combination(chosen.with(digit), larger, count - 1, total - value, found);
    }
}

/// The cages' own sums, then the derived ones, smallest first. No sum comes twice.
///
/// Which totals come out does not depend on how the puzzle is turned, so a deduction made on one
/// form of a puzzle can cite the same total on another.
pub(super) fn sums<const W: usize>(rules: &Rules<W>, cages: &[Cage]) -> Vec<Sum> {
    use HouseKind::{Box, Column, Diagonal, Extra, Row, Window};

    let cages: Vec<_> = cages.iter().filter_map(SummedCage::of).collect();
    let mut derived = Vec::new();
    for kind in [Row, Column, Box, Window, Diagonal, Extra] {
        for region in regions(rules, rules.family(kind), &cages) {
            derive(rules, region, &cages, &mut derived);
        }
    }
    derived.sort_by_cached_key(|sum| (sum.cells().len(), sum.region.len()));

    let own = cages.iter().map(SummedCage::sum);
    let mut seen = BTreeSet::new();
    own.chain(derived).filter(|sum| seen.insert((sum.plus, sum.minus))).collect()
}

/// A cage whose total is known.
struct SummedCage {
    cells: CellSet,
    total: i32,
}

impl SummedCage {
    fn of(cage: &Cage) -> Option<Self> {
        Some(Self { cells: cage.cells, total: i32::from(cage.sum?) })
    }

    fn sum(&self) -> Sum {
        Sum { plus: self.cells, minus: CellSet::EMPTY, total: self.total, region: HouseSet::EMPTY }
    }
}

/// The sets of disjoint houses of a family that cages join into one piece. If no cage joins two
/// houses, their combined total follows from their separate ones, so it is not worth deriving.
fn regions<const W: usize>(
    rules: &Rules<W>,
    family: HouseSet,
    cages: &[SummedCage],
) -> Vec<HouseSet> {
    let houses_by_cage: Vec<_> =
        cages.iter().map(|cage| rules.houses_meeting(cage.cells.resize()) & family).collect();
    let one_house_larger = |&region: &HouseSet| {
        let joined: HouseSet =
            houses_by_cage.iter().copied().filter(|houses| houses.meets(region)).collect();
        let disjoint = joined.filter(|house| !rules.cells(house).meets(rules.area(region)));
        disjoint.iter().map(move |house| region.with(house))
    };

    // A layer is all the regions of one size. It is taken whole or not at all, so that the limit
    // cuts the same regions however the puzzle is turned.
    let mut regions = Vec::new();
    let mut layer: BTreeSet<_> = family.iter().map(HouseSet::of).collect();
    while !layer.is_empty() && regions.len() + layer.len() <= MAX_REGIONS {
        regions.extend(&layer);
        layer = layer.iter().flat_map(one_house_larger).collect();
    }
    regions
}

/// Adds to `derived` the short sums that follow from a region's total.
///
/// A cage inside the region is always subtracted from that total. One that crosses its edge is
/// either left alone, which makes innies of its cells inside, or subtracted, which makes outies of
/// its cells outside.
fn derive<const W: usize>(
    rules: &Rules<W>,
    region: HouseSet,
    cages: &[SummedCage],
    derived: &mut Vec<Sum>,
) {
    let area = rules.area(region).resize();
    let subtract = |sum: Sum, cage: &SummedCage| Sum {
        plus: sum.plus - cage.cells,
        minus: sum.minus | (cage.cells - area),
        total: sum.total - cage.total,
        region,
    };
    let side = rules.size().side();
    let house_total = side * (side + 1) / 2;
    let total = (region.len() * house_total) as i32;
    let whole = Sum { plus: area, minus: CellSet::EMPTY, total, region };
    let (inside, crossing): (Vec<_>, Vec<_>) = cages
        .iter()
        .filter(|cage| cage.cells.meets(area))
        .partition(|cage| cage.cells.is_within(area));
    let innies = inside.into_iter().fold(whole, subtract);
    let outies = crossing.iter().copied().fold(innies, subtract);

    // Try each crossing cage both ways, and drop a sum as soon as it is sure to be too long.
    let mut sums = vec![innies];
    let mut undecided: CellSet = crossing.iter().map(|cage| cage.cells).collect();
    for cage in crossing {
        undecided -= cage.cells;
        sums = sums.into_iter().flat_map(|sum| [sum, subtract(sum, cage)]).collect();
        sums.retain(|sum| (sum.cells() - undecided).len() <= MAX_MIXED_CELLS);
    }
    // Innies alone, or outies alone, may be longer than a mixture.
    for sum in [innies, outies] {
        if sum.plus.is_empty() || sum.minus.is_empty() {
            sums.push(sum);
        }
    }
    sums.retain(|sum| (1..=MAX_CELLS).contains(&sum.cells().len()));
    derived.extend(sums.into_iter().map(without_negative_total));
}

/// Turns `a - b = -3` into `b - a = 3`.
fn without_negative_total(sum: Sum) -> Sum {
    if sum.total < 0 {
        Sum { plus: sum.minus, minus: sum.plus, total: -sum.total, region: sum.region }
    } else {
        sum
    }
}
