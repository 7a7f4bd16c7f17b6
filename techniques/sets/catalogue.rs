//! The almost locked sets of a position, found once for all the techniques that use them.

use std::rc::Rc;

use hyper_sudoku::plugin::*;

use super::super::subsets::kernel::groups_meeting;

/// The cells that a pattern may have in all. While solving, a larger one is passed over, because
/// a chain or net says the same more simply.
pub(super) fn most_cells<const W: usize>(found: &Findings<W>) -> usize {
    if found.wants_all() { 12 } else { 7 }
}

/// The smallest sets are kept if there are more than this, as there can be on 16×16.
const MOST_SETS: usize = 600;

#[derive(Clone, Copy)]
pub(super) struct Als<const W: usize> {
    pub cells: CellSet<W>,
    pub digits: DigitSet,
    pub size: usize,
    /// For each digit, the candidates that go if the set has that digit.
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

    #[inline]
    pub fn seen(&self, digit: Digit) -> CellSet<W> {
        self.seen[digit.index()]
    }

    /// The digits that the two sets cannot both hold.
    #[inline]
    pub fn exclusive(&self, other: &Self, grid: &Grid<W>) -> DigitSet {
        if !self.sight.meets(other.cells) {
            return DigitSet::EMPTY;
        }
        (self.digits & other.digits)
            .filter(|digit| (other.cells & grid.places(digit)).is_within(self.seen(digit)))
    }

    pub fn part(&self) -> Part {
        Part { cells: self.cells.resize(), digits: self.digits }
    }
}

#[derive(Default)]
struct Catalogue<const W: usize> {
    places: [CellSet<W>; 16],
    sets: Rc<Vec<Als<W>>>,
}

/// Every almost locked set that could be in a pattern, smallest first.
pub(super) fn almost_locked_sets<const W: usize>(
    grid: &Grid<W>,
    found: &mut Findings<W>,
) -> Rc<Vec<Als<W>>> {
    let catalogue = found.shared::<Catalogue<W>>();
    let mut catalogue = catalogue.borrow_mut();
    let places = std::array::from_fn(|index| grid.places(Digit::from_index(index)));
    if catalogue.places != places {
        *catalogue =
            Catalogue { places, sets: Rc::new(list(grid, (most_cells(found) - 2).min(7))) };
    }
    Rc::clone(&catalogue.sets)
}

fn list<const W: usize>(grid: &Grid<W>, largest: usize) -> Vec<Als<W>> {
    let mut sets = Vec::new();
    for group in groups_meeting(grid, grid.open()) {
        gather(grid, group, (CellSet::EMPTY, DigitSet::EMPTY, 0), largest, &mut sets);
    }
    sets.sort_unstable();
    sets.dedup();
    sets.truncate(MOST_SETS);
    sets.into_iter().map(|(size, cells, digits)| Als::new(grid, cells, digits, size)).collect()
}

fn gather<const W: usize>(
    grid: &Grid<W>,
    mut rest: CellSet<W>,
    (cells, digits, size): (CellSet<W>, DigitSet, usize),
    largest: usize,
    sets: &mut Vec<(usize, CellSet<W>, DigitSet)>,
) {
    while let Some(cell) = rest.first() {
        rest.remove(cell);
        let (cells, digits, size) = (cells.with(cell), digits | grid.candidates(cell), size + 1);
        let count = digits.len();
        if count == size + 1 {
            sets.push((size, cells, digits));
        }
        if size < largest && count <= largest + 1 {
            gather(grid, rest, (cells, digits, size), largest, sets);
        }
    }
}
