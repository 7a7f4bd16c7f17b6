//! A cage as a player sees it: its open cells, and the combinations that they can still take.
//!
//! Innies or outies that all see each other work in just the same way, so they are a `Cage` too.

use std::rc::Rc;

use hyper_sudoku::plugin::*;

use super::super::snapshot::PerPosition;
use super::totals::{self, Total};

/// No total on a 9×9 grid has more combinations than this. A longer list helps nobody.
pub(crate) const MAX_LISTED: usize = 12;
/// A derived total with more open cells than this is not weighed by its combinations.
const MAX_DERIVED_CELLS: usize = 5;

#[derive(Clone)]
pub(crate) struct Cage<const W: usize = 4> {
    pub total: Total<W>,
    pub cells: CellSet<W>,
    /// The combinations that the cells' own candidates allow.
    pub sets: Vec<DigitSet>,
}

impl<const W: usize> Cage<W> {
    /// `None` unless the total has several open cells, which must differ and can make it.
    pub fn of(grid: &Grid<W>, total: Total<W>) -> Option<Self> {
        let cells = total.cells();
        let is_too_long = total.extra > 0 && cells.len() > MAX_DERIVED_CELLS;
        if cells.len() < 2 || is_too_long || !total.is_distinct(grid.rules()) {
            return None;
        }
        let sets = live_sets(grid, cells, total.rest);
        (!sets.is_empty()).then_some(Self { total, cells, sets })
    }

    /// The cage that a step cites.
    pub fn cited(grid: &Grid<W>, premise: Premise) -> Option<Self> {
        let Premise::Sum(id) = premise else { return None };
        Self::of(grid, Total::of(grid, id))
    }

    pub fn premise(&self) -> Premise {
        Premise::Sum(self.total.id)
    }

    /// The cages of a position whose combinations are few enough to list, the derived ones included.
    pub fn all(grid: &Grid<W>, found: &mut Findings<W>) -> Rc<Vec<Self>> {
        let kept = found.shared::<PerPosition<Vec<Self>, W>>();
        kept.borrow_mut().get(grid, |_| Self::listable(grid, totals::all(grid, found)))
    }

    /// Those of them that a technique which is rated from `least` up could use.
    pub fn wanted(least: Rating, grid: &Grid<W>, found: &mut Findings<W>) -> Vec<Self> {
        let mut totals = totals::wanted(&totals::CAGE_SOURCES, least, grid, found);
        totals.retain(|total| found.wants(least.plus(total.extra)));
        Self::listable(grid, totals)
    }

    fn listable(grid: &Grid<W>, totals: Vec<Total<W>>) -> Vec<Self> {
        let cages = totals.into_iter().filter_map(|total| Self::of(grid, total));
        cages.filter(|cage| cage.sets.len() <= MAX_LISTED).collect()
    }
}

/// The sets of different digits with which some cells can make a total.
pub(super) fn live_sets<const W: usize>(
    grid: &Grid<W>,
    cells: CellSet<W>,
    total: i32,
) -> Vec<DigitSet> {
    let sum = Sum::stated(cells.resize(), CellSet::EMPTY, total);
    grid.combinations_among(&sum, &|cell| grid.candidates(cell)).collect()
}

/// The digits that are in any of the sets.
pub(super) fn in_any(sets: &[DigitSet]) -> DigitSet {
    sets.iter().copied().collect()
}

/// The digits that are in all of the sets.
pub(super) fn in_all(sets: &[DigitSet]) -> DigitSet {
    sets.iter().copied().reduce(|common, set| common & set).unwrap_or_default()
}

/// Whether a set can fill the cells with one candidate in its place.
pub(super) fn can_fill_with<const W: usize>(
    grid: &Grid<W>,
    cells: CellSet<W>,
    set: DigitSet,
    Candidate { cell, digit }: Candidate,
) -> bool {
    set.contains(digit) && can_fill(grid, cells.without(cell), set.without(digit))
}

/// Whether each cell can have a different one of the digits. This is a bipartite matching: a cell
/// takes a free digit, or one whose holder can move on to another.
fn can_fill<const W: usize>(grid: &Grid<W>, cells: CellSet<W>, digits: DigitSet) -> bool {
    fn assign<const W: usize>(
        grid: &Grid<W>,
        cell: Cell,
        untried: &mut DigitSet,
        holders: &mut [Option<Cell>; 16],
    ) -> bool {
        while let Some(digit) = (grid.candidates(cell) & *untried).first() {
            untried.remove(digit);
            if holders[digit.index()].is_none_or(|holder| assign(grid, holder, untried, holders)) {
                holders[digit.index()] = Some(cell);
                return true;
            }
        }
        false
    }
    let mut holders = [None; 16];
    cells.iter().all(|cell| assign(grid, cell, &mut digits.clone(), &mut holders))
}
