//! The almost locked sets of a position, found once for all the techniques that use them.

use std::rc::Rc;

use hyper_sudoku::plugin::*;

use super::super::numbering::Numbering;
use super::super::snapshot::{PerPosition, Snapshot, snapshot};
use super::als::{Als, add_sets_meeting};

/// The cells that a pattern may have in all. While solving, a larger one is passed over, because
/// a chain or net says the same more simply.
pub(super) fn max_pattern_cells<const W: usize>(found: &Findings<W>) -> usize {
    if found.wants_all() { 12 } else { 7 }
}

/// The most cells that one set may have.
const MAX_SET_SIZE: usize = 7;

/// Calls `$find(catalogue, grid, found)`. The catalogue has room for so many words of 64 sets, and
/// keeps the smallest if there are more, as there can be on 16×16. A 9×9 solve has about 200, and is
/// quicker with tables to match.
macro_rules! with_catalogue {
    ($find:ident, $grid:ident, $found:ident) => {
        if W == 2 {
            $find(&Catalogue::<W, 6>::of($grid, $found), $grid, $found)
        } else {
            $find(&Catalogue::<W, 10>::of($grid, $found), $grid, $found)
        }
    };
}
pub(super) use with_catalogue;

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

pub(super) type SetIds<const N: usize> = Set<SetId, N>;

/// The sets, and tables that answer a question about all of them at once.
pub(super) struct Catalogue<const W: usize, const N: usize> {
    /// The position that the catalogue is for.
    places: Snapshot<W>,
    sets: Vec<Als<W>>,
    /// By size, the sets that are no larger.
    up_to: [SetIds<N>; MAX_SET_SIZE + 1],
    /// By cell, the sets that have it.
    with_cell: Vec<SetIds<N>>,
    numbering: Numbering<W>,
    /// By a candidate's number, the sets that rule it out if they have its digit.
    seeing: Vec<SetIds<N>>,
}

impl<const W: usize, const N: usize> Catalogue<W, N> {
    const MAX_SETS: usize = 64 * N;

    /// Every almost locked set that could be in a pattern.
    pub fn of(grid: &Grid<W>, found: &mut Findings<W>) -> Rc<Self> {
        // Leave room for at least two cells in the pattern's other sets.
        let max_size = (max_pattern_cells(found) - 2).min(MAX_SET_SIZE);
        let build =
            |previous: Option<&Self>| Self::new(grid, Self::find_sets(grid, previous, max_size));
        found.shared::<PerPosition<Self, W>>().borrow_mut().get(grid, build)
    }

    /// The sets of up to `max_size` cells, smallest first.
    ///
    /// A set whose cells have lost no candidate is still a set. So if the `previous` catalogue was
    /// not cut short, those are taken from it, and only the changed cells are searched.
    fn find_sets(grid: &Grid<W>, previous: Option<&Self>, max_size: usize) -> Vec<Als<W>> {
        let mut sets = Vec::with_capacity(Self::MAX_SETS);
        let mut changed = grid.open();
        if let Some(previous) = previous
            && previous.sets.len() < Self::MAX_SETS
        {
            let lost = |digit: Digit| previous.places[digit.index()] - grid.places(digit);
            changed = grid.rules().digits().iter().map(lost).collect();
            sets.extend(previous.sets.iter().filter(|set| !set.cells.meets(changed)));
        }
        add_sets_meeting(grid, changed & grid.open(), max_size, &mut sets);
        sets.sort_by_key(|set| set.size);
        sets.truncate(Self::MAX_SETS);
        sets
    }

    fn new(grid: &Grid<W>, sets: Vec<Als<W>>) -> Self {
        let rules = grid.rules();
        let mut with_cell = vec![SetIds::EMPTY; rules.size().side().pow(2)];
        let mut with_digit = [SetIds::EMPTY; 16];
        for (index, set) in sets.iter().enumerate() {
            let id = SetId(index);
            set.cells.iter().for_each(|cell| with_cell[cell.index()].insert(id));
            set.digits.iter().for_each(|digit| with_digit[digit.index()].insert(id));
        }
        let mut seeing = Vec::with_capacity(256);
        let numbering = Numbering::new(grid, rules.digits(), |Candidate { cell, digit }| {
            // A set rules the candidate out unless it could put the digit in a cell that does not
            // see it. The candidate's own cell is one of those.
            let unseen = grid.places(digit) - rules.peers(cell);
            let with_unseen =
                unseen.fold_many(SetIds::EMPTY, |sets, cell| sets | with_cell[cell.index()]);
            seeing.push(with_digit[digit.index()] - with_unseen);
        });
        let up_to = std::array::from_fn(|size| {
            SetIds::first_n(sets.partition_point(|set| set.size <= size))
        });
        Self { places: snapshot(grid), sets, up_to, with_cell, numbering, seeing }
    }

    #[inline]
    pub fn set(&self, id: SetId) -> &Als<W> {
        &self.sets[id.index()]
    }

    /// The sets of at most `size` cells.
    #[inline]
    pub fn up_to(&self, size: usize) -> SetIds<N> {
        self.up_to[size.min(MAX_SET_SIZE)]
    }

    /// The sets that have one of the cells.
    pub fn meeting(&self, cells: CellSet<W>) -> SetIds<N> {
        cells.iter().map(|cell| self.with_cell[cell.index()]).collect()
    }

    /// The sets that have `digit` as a candidate, but cannot hold it if `set` does: all their
    /// places for it see all of `set`'s. This is the X of an ALS-XZ.
    #[inline]
    pub fn rivals(&self, set: &Als<W>, digit: Digit) -> SetIds<N> {
        let places = set.cells & self.places[digit.index()];
        let all = self.up_to(MAX_SET_SIZE);
        places.iter().fold(all, |rivals, cell| rivals & self.seeing(cell, digit))
    }

    /// The sets that share a target with `set`: some candidate of `digit` goes whichever of the two
    /// holds that digit. This is the Z of an ALS-XZ.
    #[inline]
    pub fn allies(&self, grid: &Grid<W>, set: &Als<W>, digit: Digit) -> SetIds<N> {
        set.seen(grid, digit).iter().map(|cell| self.seeing(cell, digit)).collect()
    }

    /// The sets that rule a candidate out if they hold its digit.
    #[inline]
    fn seeing(&self, cell: Cell, digit: Digit) -> SetIds<N> {
        self.seeing[self.numbering.of(Candidate { cell, digit })]
    }
}
