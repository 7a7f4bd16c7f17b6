//! The almost locked sets of a position, found once for all the techniques that use them.

use std::rc::Rc;

use hyper_sudoku::plugin::*;

use super::super::snapshot::{Snapshot, snapshot};
use super::super::subsets::kernel::groups_meeting;

/// The cells that a pattern may have in all. While solving, a larger one is passed over, because
/// a chain or net says the same more simply.
pub(super) fn most_cells<const W: usize>(found: &Findings<W>) -> usize {
    if found.wants_all() { 12 } else { 7 }
}

/// The smallest sets are kept if there are more than this, as there can be on 16×16.
const MOST_SETS: usize = 600;

pub(super) struct Als<const W: usize> {
    pub cells: CellSet<W>,
    pub digits: DigitSet,
    pub size: usize,
    /// For each digit, the cells that lose it if the set has it. Some may have lost it since.
    seen: [CellSet<W>; 16],
    /// All of those together.
    sight: CellSet<W>,
}

impl<const W: usize> Als<W> {
    fn new(grid: &Grid<W>, cells: CellSet<W>, digits: DigitSet, size: usize) -> Self {
        let mut set =
            Self { cells, digits, size, seen: [CellSet::EMPTY; 16], sight: CellSet::EMPTY };
        for digit in digits {
            set.seen[digit.index()] = grid.seen_by(cells & grid.places(digit), digit);
            set.sight |= set.seen[digit.index()];
        }
        set
    }

    /// The candidates that go if the set has the digit.
    #[inline]
    pub fn seen(&self, grid: &Grid<W>, digit: Digit) -> CellSet<W> {
        self.seen[digit.index()] & grid.places(digit)
    }

    /// The digits that the two sets cannot both hold.
    #[inline]
    pub fn exclusive(&self, other: &Self, grid: &Grid<W>) -> DigitSet {
        if !self.sight.meets(other.cells) {
            return DigitSet::EMPTY;
        }
        (self.digits & other.digits)
            .filter(|digit| (other.cells & grid.places(digit)).is_within(self.seen[digit.index()]))
    }

    pub fn part(&self) -> Part {
        Part { cells: self.cells.resize(), digits: self.digits }
    }
}

#[derive(Default)]
struct Catalogue<const W: usize> {
    /// The places of each digit when `sets` were brought up to date, unless some were left out.
    places: Option<Snapshot<W>>,
    sets: Sets<W>,
}

pub(super) type Sets<const W: usize> = Rc<Vec<Rc<Als<W>>>>;

/// Every almost locked set that could be in a pattern, smallest first.
pub(super) fn almost_locked_sets<const W: usize>(
    grid: &Grid<W>,
    found: &mut Findings<W>,
) -> Sets<W> {
    let catalogue = found.shared::<Catalogue<W>>();
    let Catalogue { places, sets } = &mut *catalogue.borrow_mut();
    let now = snapshot(grid);
    let lost = |before: Snapshot<W>| {
        before.into_iter().zip(now).map(|(before, now)| before - now).collect()
    };
    let changed = places.map_or(CellSet::first_n(grid.rules().size().side().pow(2)), lost);
    if !changed.is_empty() {
        let sets = Rc::make_mut(sets);
        sets.retain(|set| !set.cells.meets(changed));
        sets.extend(sets_meeting(grid, changed & grid.open(), (most_cells(found) - 2).min(7)));
        sets.sort_by_key(|set| set.size);
        *places = (sets.len() < MOST_SETS).then_some(now);
        sets.truncate(MOST_SETS);
    }
    Rc::clone(sets)
}

/// The sets that have one of `cells`.
fn sets_meeting<const W: usize>(
    grid: &Grid<W>,
    cells: CellSet<W>,
    largest: usize,
) -> impl Iterator<Item = Rc<Als<W>>> {
    let mut sets = Vec::new();
    for mut rest in groups_meeting(grid, cells) {
        for cell in rest & cells {
            rest.remove(cell);
            gather(grid, rest, (1, CellSet::of(cell), grid.candidates(cell)), largest, &mut sets);
        }
    }
    sets.sort_unstable();
    sets.dedup();
    sets.into_iter()
        .take(MOST_SETS)
        .map(|(size, cells, digits)| Rc::new(Als::new(grid, cells, digits, size)))
}

/// A set's size, cells and digits.
type Sketch<const W: usize> = (usize, CellSet<W>, DigitSet);

fn gather<const W: usize>(
    grid: &Grid<W>,
    mut rest: CellSet<W>,
    sketch: Sketch<W>,
    largest: usize,
    sets: &mut Vec<Sketch<W>>,
) {
    let (size, cells, digits) = sketch;
    if digits.len() == size + 1 {
        sets.push(sketch);
    }
    while let Some(cell) = rest.first().filter(|_| size < largest) {
        rest.remove(cell);
        let digits = digits | grid.candidates(cell);
        if digits.has_at_most(largest + 1) {
            gather(grid, rest, (size + 1, cells.with(cell), digits), largest, sets);
        }
    }
}
