//! The rule of 45.
//!
//! A 9×9 house adds up to 45. If the cages inside a row make 38 and leave two of its cells over,
//! those cells, the innies, make 7. If the cages that cover a row make 50, their cells outside it,
//! the outies, make 5. The same goes for a region: several houses that share no cell.

use std::collections::{BTreeSet, HashSet};

use fnv::FnvBuildHasher;

use super::{HouseKind, Rules, Sum, SumId};
use crate::model::{CellSet, HouseSet, Member};

/// A total with more open cells says too little to be worth a look.
const MAX_OPEN_CELLS: usize = 8;
/// The same, for a difference of innies and outies.
const MAX_OPEN_IN_A_DIFFERENCE: usize = 5;
/// With more cells than this, the solved ones included, a total is too much to work out by hand.
const MAX_CELLS: usize = 10;
/// How many sets of houses of one kind are tried. This is all of them up to 9×9.
const MAX_REGIONS: usize = 512;

/// Some houses, and the cages that meet them.
#[derive(Debug)]
pub(super) struct Region {
    /// The houses' total, less the cages that lie wholly inside them.
    innies: Sum,
    crossing: Vec<Crossing>,
}

/// A cage that crosses the edge of a region. It is either left alone, which makes innies of its
/// cells inside, or subtracted, which makes outies of its cells outside.
#[derive(Debug)]
struct Crossing {
    inside: CellSet,
    outside: CellSet,
    total: i32,
}

impl<const W: usize> Rules<W> {
    /// The totals that the rule of 45 gives, if they have few of the `open` cells. Those with the
    /// fewest come first. Of several that say the same of the open cells, the simplest is kept.
    pub fn innies_and_outies(&self, open: CellSet<W>) -> Vec<SumId> {
        if !self.has_sums() {
            return Vec::new();
        }
        let open = open.resize();
        let mut sums = Vec::new();
        self.regions().iter().for_each(|region| region.add_short_sums(open, &mut sums));
        sums.sort_by_cached_key(|sum| {
            ((sum.cells() & open).len(), 2 * sum.region.len() + sum.cells().len())
        });

        // The open cells decide the total, whichever way round the equation is written.
        let terms = |sum: &Sum| {
            let (plus, minus) = (sum.plus & open, sum.minus & open);
            (plus.max(minus), plus.min(minus))
        };
        let mut known: HashSet<_, FnvBuildHasher> =
            self.stated_sums().map(|(_, sum)| terms(sum)).collect();
        // That a house's open cells make what it lacks is no news.
        known.extend(
            self.houses().iter().map(|own| (self.cells(own).resize() & open, CellSet::EMPTY)),
        );
        sums.retain(|sum| known.insert(terms(sum)));
        sums.into_iter().map(|sum| self.derived_id(sum.without_negative_total())).collect()
    }

    /// The stated sums that were taken from its houses to give a total of the rule of 45.
    pub fn subtracted_for(&self, sum: &Sum) -> impl Iterator<Item = &Sum> {
        let counted = self.area(sum.region).resize() ^ sum.cells();
        self.separate_sums().filter(move |cage| cage.plus.is_within(counted))
    }

    /// The stated sums that the rule of 45 uses: those that only add, and that overlap no other.
    fn separate_sums(&self) -> impl Iterator<Item = &Sum> {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        let adding = || self.stated_sums().map(|(_, sum)| sum).filter(|sum| sum.minus.is_empty());
        for sum in adding() {
            twice |= once & sum.plus;
            once |= sum.plus;
        }
        adding().filter(move |sum| !sum.plus.meets(twice))
    }
}

impl Region {
    /// Every region that can give a short total. Which those are does not depend on how the puzzle
    /// is turned.
    pub fn all<const W: usize>(rules: &Rules<W>) -> Vec<Self> {
        use HouseKind::{Box, Column, Diagonal, Extra, Row, Window};

        let cages: Vec<_> = rules.separate_sums().collect();
        let side = rules.size().side();
        let house_total = side * (side + 1) / 2;
        let mut regions = Vec::new();
        for kind in [Row, Column, Box, Window, Diagonal, Extra] {
            for houses in joined_houses(rules, rules.family(kind), &cages) {
                let total = (houses.len() * house_total) as i32;
                let whole = Sum::stated(rules.area(houses).resize(), CellSet::EMPTY, total);
                regions.extend(Self::new(Sum { region: houses, ..whole }, &cages));
            }
        }
        regions
    }

    /// `None` if even its shortest total has too many cells.
    fn new(whole: Sum, cages: &[&Sum]) -> Option<Self> {
        let area = whole.plus;
        let mut region = Self { innies: whole, crossing: Vec::new() };
        for cage in cages.iter().filter(|cage| cage.plus.meets(area)) {
            let cage =
                Crossing { inside: cage.plus & area, outside: cage.plus - area, total: cage.total };
            if cage.outside.is_empty() {
                region.innies = cage.subtracted_from(region.innies);
            } else {
                region.crossing.push(cage);
            }
        }
        let saved = |cage: &Crossing| cage.inside.len().saturating_sub(cage.outside.len());
        let fewest = region.innies.plus.len() - region.crossing.iter().map(saved).sum::<usize>();
        (fewest <= MAX_CELLS).then_some(region)
    }

    fn add_short_sums(&self, open: CellSet, sums: &mut Vec<Sum>) {
        let undecided = self.crossing.iter().map(|cage| cage.inside).collect();
        Choices { open, sums }.decide(self.innies, &self.crossing, undecided);
    }
}

impl Crossing {
    fn subtracted_from(&self, sum: Sum) -> Sum {
        Sum {
            plus: sum.plus - self.inside,
            minus: sum.minus | self.outside,
            total: sum.total - self.total,
            ..sum
        }
    }
}

/// Tries each crossing cage both ways, and drops a sum as soon as it is sure to be too long.
struct Choices<'s> {
    open: CellSet,
    sums: &'s mut Vec<Sum>,
}

impl Choices<'_> {
    /// `undecided` are the cells that `cages` have inside the region.
    fn decide(&mut self, sum: Sum, cages: &[Crossing], undecided: CellSet) {
        let (plus, minus) = (sum.plus - undecided, sum.minus);
        let is_difference = plus.meets(self.open) && minus.meets(self.open);
        let most = if is_difference { MAX_OPEN_IN_A_DIFFERENCE } else { MAX_OPEN_CELLS };
        // Each cage to come adds at least one cell.
        let is_too_long = (plus | minus).len() + cages.len() > MAX_CELLS;
        let open_count = ((plus | minus) & self.open).len();
        if is_too_long || open_count > most {
            return;
        }
        let Some((cage, rest)) = cages.split_first() else {
            return self.sums.extend((open_count > 0).then_some(sum));
        };
        // Once one side of a cage is solved, its other side would add nothing but length.
        let is_open = [cage.inside, cage.outside].map(|side| side.meets(self.open));
        let (may_stay, may_go) = match is_open {
            [true, true] => (true, true),
            [true, false] => (false, true),
            [false, true] => (true, false),
            [false, false] => {
                let stays = cage.inside.len() <= cage.outside.len();
                (stays, !stays)
            }
        };
        if may_stay {
            self.decide(sum, rest, undecided - cage.inside);
        }
        if may_go {
            self.decide(cage.subtracted_from(sum), rest, undecided - cage.inside);
        }
    }
}

/// The sets of disjoint houses of a family that cages join into one piece. If no cage joins two
/// houses, their combined total follows from their separate ones, so it is not worth deriving.
fn joined_houses<const W: usize>(
    rules: &Rules<W>,
    family: HouseSet,
    cages: &[&Sum],
) -> Vec<HouseSet> {
    // By house, the houses that a cage joins to it, and those that share a cell with it.
    let mut joined = [HouseSet::EMPTY; 64];
    let mut overlapping = [HouseSet::EMPTY; 64];
    for cage in cages {
        let houses = rules.houses_meeting(cage.plus.resize()) & family;
        houses.iter().for_each(|house| joined[house.index()] |= houses);
    }
    family.iter().for_each(|own| overlapping[own.index()] = rules.houses_meeting(rules.cells(own)));
    let one_house_larger = |&region: &HouseSet| {
        let reached = |table: &[HouseSet; 64]| -> HouseSet {
            region.iter().map(|house| table[house.index()]).collect()
        };
        (reached(&joined) - reached(&overlapping)).iter().map(move |house| region.with(house))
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
