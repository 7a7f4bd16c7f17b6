//! The almost locked sets of a position, found once for all the techniques that use them.

use std::rc::Rc;

use hyper_sudoku::plugin::*;

use super::super::numbering::Numbering;
use super::super::snapshot::{Snapshot, snapshot};
use super::als::{Als, sets_meeting};

/// The cells that a pattern may have in all. While solving, a larger one is passed over, because
/// a chain or net says the same more simply.
pub(super) fn most_cells<const W: usize>(found: &Findings<W>) -> usize {
    if found.wants_all() { 12 } else { 7 }
}

const LARGEST_SET: usize = 7;

/// The smallest sets are kept if there are more than this, as there can be on 16×16.
const MAX_SETS: usize = 600;

/// A set's place in the catalogue. Smaller sets come first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SetId(usize);

impl Member for SetId {
    fn index(self) -> usize {
        self.0
    }

    fn from_index(index: usize) -> Self {
        Self(index)
    }
}

pub(super) type SetIds = Set<SetId, { MAX_SETS.div_ceil(64) }>;

/// The sets, and tables that answer a question about all of them at once.
pub(super) struct Catalogue<const W: usize> {
    places: Snapshot<W>,
    sets: Vec<Als<W>>,
    /// By size, the sets that are no larger.
    up_to: [SetIds; LARGEST_SET + 1],
    with_cell: Vec<SetIds>,
    numbering: Numbering<W>,
    /// By candidate, the sets that rule it out if they have its digit.
    seeing: Vec<SetIds>,
}

impl<const W: usize> Catalogue<W> {
    /// Every almost locked set that could be in a pattern.
    pub fn of(grid: &Grid<W>, found: &mut Findings<W>) -> Rc<Self> {
        let (shared, places) = (found.shared::<Option<Rc<Self>>>(), snapshot(grid));
        let mut shared = shared.borrow_mut();
        let stale = shared.take_if(|known| known.places != places);
        let largest = (most_cells(found) - 2).min(LARGEST_SET);
        let build = || Rc::new(Self::new(grid, Self::list(grid, stale.as_deref(), largest)));
        Rc::clone(shared.get_or_insert_with(build))
    }

    /// Only the sets with a cell that has changed need be looked for, if `stale` left none out.
    fn list(grid: &Grid<W>, stale: Option<&Self>, largest: usize) -> Vec<Als<W>> {
        let (mut sets, mut changed) = (Vec::with_capacity(MAX_SETS), grid.open());
        if let Some(stale) = stale.filter(|stale| stale.sets.len() < MAX_SETS) {
            let lost = |digit: Digit| stale.places[digit.index()] - grid.places(digit);
            changed = grid.rules().digits().iter().map(lost).collect();
            sets.extend(stale.sets.iter().filter(|set| !set.cells.meets(changed)));
        }
        sets.extend(sets_meeting(grid, changed & grid.open(), largest));
        sets.sort_by_key(|set| set.size);
        sets.truncate(MAX_SETS);
        sets
    }

    fn new(grid: &Grid<W>, sets: Vec<Als<W>>) -> Self {
        let rules = grid.rules();
        let mut with_cell = vec![SetIds::EMPTY; rules.size().side().pow(2)];
        let mut with_digit = [SetIds::EMPTY; 16];
        for (at, set) in sets.iter().enumerate() {
            set.cells.iter().for_each(|cell| with_cell[cell.index()].insert(SetId(at)));
            set.digits.iter().for_each(|digit| with_digit[digit.index()].insert(SetId(at)));
        }
        let mut seeing = Vec::with_capacity(256);
        let numbering = Numbering::new(grid, rules.digits(), |Candidate { cell, digit }| {
            let unseen = (grid.places(digit) - rules.peers(cell)).iter();
            let spoiled: SetIds = unseen.map(|cell| with_cell[cell.index()]).collect();
            seeing.push(with_digit[digit.index()] - spoiled);
        });
        let up_to = std::array::from_fn(|size| {
            SetIds::first_n(sets.partition_point(|set| set.size <= size))
        });
        Self { places: snapshot(grid), sets, up_to, with_cell, numbering, seeing }
    }

    #[inline]
    pub fn set(&self, id: SetId) -> &Als<W> {
        &self.sets[id.0]
    }

    /// The sets of at most `size` cells.
    #[inline]
    pub fn up_to(&self, size: usize) -> SetIds {
        self.up_to[size.min(LARGEST_SET)]
    }

    /// The sets that have one of the cells.
    pub fn meeting(&self, cells: CellSet<W>) -> SetIds {
        cells.iter().map(|cell| self.with_cell[cell.index()]).collect()
    }

    /// The sets that cannot have one of a set's digits if it does.
    #[inline]
    pub fn rivals(&self, set: &Als<W>, digit: Digit) -> SetIds {
        let holders = (set.cells & self.places[digit.index()]).iter();
        holders.fold(self.up_to(LARGEST_SET), |all, cell| all & self.seeing(cell, digit))
    }

    /// The sets that, by having one of a set's digits, rule out a candidate that it does too.
    #[inline]
    pub fn allies(&self, grid: &Grid<W>, set: &Als<W>, digit: Digit) -> SetIds {
        set.seen(grid, digit).iter().map(|cell| self.seeing(cell, digit)).collect()
    }

    #[inline]
    fn seeing(&self, cell: Cell, digit: Digit) -> SetIds {
        self.seeing[self.numbering.of(Candidate { cell, digit })]
    }
}
