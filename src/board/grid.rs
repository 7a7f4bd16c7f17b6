//! The candidate grid.

use super::{CellCounts, HouseCounts, Rules};
use crate::model::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet, Member, Puzzle};

/// A position: the solved cells, and the candidates of the open ones.
///
/// A placed digit leaves its drawn houses and its cage at once. It leaves a hidden window only
/// through a step, because players must be told why.
#[derive(Debug)]
pub struct Grid<'r, const W: usize = 4> {
    rules: &'r Rules<W>,
    open: CellSet<W>,
    /// By cell. Nested only because a length cannot be `64 * W`.
    candidates: [[DigitSet; 64]; W],
    /// This and the next three are by digit.
    places: [CellSet<W>; 16],
    solved: [CellSet<W>; 16],
    needing: [HouseSet; 16],
    place_counts: [HouseCounts<W>; 16],
    open_counts: HouseCounts<W>,
}

// The derived `clone` copies the arrays an element at a time, and grids are cloned a great deal.
impl<const W: usize> Clone for Grid<'_, W> {
    #[inline]
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<'r, const W: usize> Grid<'r, W> {
    /// What the puzzle's givens, entries and notes leave.
    pub(crate) fn new(rules: &'r Rules<W>, puzzle: &Puzzle) -> Self {
        let mut grid = Self {
            rules,
            open: rules.size().cells(),
            candidates: [[DigitSet::EMPTY; 64]; W],
            places: [CellSet::EMPTY; 16],
            solved: [CellSet::EMPTY; 16],
            needing: [rules.houses(); 16],
            place_counts: [HouseCounts::default(); 16],
            open_counts: HouseCounts::default(),
        };
        let mut blocked = [CellSet::EMPTY; 16];
        puzzle.filled().for_each(|Candidate { cell, digit }| {
            grid.open.remove(cell);
            grid.solved[digit.index()].insert(cell);
            grid.needing[digit.index()] -= rules.houses_of(cell);
            blocked[digit.index()] |= rules.drawn_peers(cell);
        });
        for &(cell, noted) in &puzzle.notes {
            (rules.digits() - noted).iter().for_each(|digit| blocked[digit.index()].insert(cell));
        }
        grid.open.iter().for_each(|cell| grid.open_counts.increment(rules.houses_of(cell)));
        for digit in rules.digits() {
            let places = grid.open - blocked[digit.index()];
            let mut counts = HouseCounts::<W>::default();
            places.fold_many((), |(), cell| {
                grid.candidates.as_flattened_mut()[cell.index()].insert(digit);
                counts.increment(rules.houses_of(cell));
            });
            grid.places[digit.index()] = places;
            grid.place_counts[digit.index()] = counts;
        }
        grid
    }

    /// The puzzle with this grid's digits as entries, and notes only where those do not tell all.
    pub(crate) fn as_position(&self, puzzle: &Puzzle) -> Puzzle {
        let cells = puzzle.size.cells::<W>().iter();
        let solved = cells.filter_map(|cell| Some(Candidate { cell, digit: self.digit(cell)? }));
        let entries = solved.filter(|solved| !puzzle.givens.contains(solved)).collect();
        let mut position = Puzzle { entries, notes: Vec::new(), ..puzzle.clone() };
        let unmarked = Self::new(self.rules, &position);
        let narrowed = self.open.filter(|cell| self.candidates(cell) != unmarked.candidates(cell));
        position.notes = narrowed.iter().map(|cell| (cell, self.candidates(cell))).collect();
        position
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> &'r Rules<W> {
        self.rules
    }

    /// The cells without a digit.
    #[inline]
    pub fn open(&self) -> CellSet<W> {
        self.open
    }

    /// An open cell's candidates. A solved cell has none.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates.as_flattened()[cell.index()]
    }

    /// The candidates of several cells together.
    #[inline]
    pub fn candidates_in(&self, cells: CellSet<W>) -> DigitSet {
        cells.iter().map(|cell| self.candidates(cell)).collect()
    }

    /// Whether a candidate is still there.
    #[inline]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// A solved cell's digit.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.rules.digits().iter().find(|&digit| self.solved(digit).contains(cell))
    }

    /// The cells where a digit stands.
    #[inline]
    pub fn solved(&self, digit: Digit) -> CellSet<W> {
        self.solved[digit.index()]
    }

    /// The open cells that have a digit as a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet<W> {
        self.places[digit.index()]
    }

    /// Where a house can put a digit. Empty if it has the digit already.
    #[inline]
    pub fn places_in(&self, house: House, digit: Digit) -> CellSet<W> {
        if self.needing(digit).contains(house) {
            self.places(digit) & self.rules.cells(house)
        } else {
            CellSet::EMPTY
        }
    }

    /// The houses that still need a digit.
    #[inline]
    pub fn needing(&self, digit: Digit) -> HouseSet {
        self.needing[digit.index()]
    }

    /// The houses that need a digit and have exactly `count` places for it.
    #[inline]
    pub fn houses_with_places(&self, digit: Digit, count: usize) -> HouseSet {
        self.place_counts[digit.index()].exactly(count, self.needing(digit))
    }

    /// The houses with exactly `count` open cells.
    #[inline]
    pub fn houses_with_open_cells(&self, count: usize) -> HouseSet {
        self.open_counts.exactly(count, self.rules.houses())
    }

    /// The open cells with exactly `count` candidates.
    #[inline(always)]
    pub fn cells_with_candidates(&self, count: usize) -> CellSet<W> {
        // A fixed length lets the loop unroll. A digit that is not in use has no places.
        let counts = CellCounts::of(&self.places[..if W == 2 { 9 } else { 16 }]);
        match count {
            0 => self.open - counts.once,
            1 => counts.once - counts.twice,
            2 => counts.twice - counts.thrice,
            3 => counts.thrice - counts.four_times,
            4 => counts.four_times - counts.five_times,
            _ => counts.five_times.filter(|cell| self.candidates(cell).len() == count),
        }
    }

    /// The candidates of `digit` that go if it is in one of `cells`.
    #[inline]
    pub fn seen_by(&self, cells: CellSet<W>, digit: Digit) -> CellSet<W> {
        cells.iter().fold(self.places(digit), |seen, cell| seen & self.rules.peers(cell))
    }

    /// Whether removing some candidates would leave a cell with one, or a drawn house with one
    /// place for a digit.
    pub(crate) fn would_open_a_single(&self, gone: &[Candidate]) -> bool {
        gone.iter().any(|&Candidate { cell, digit }| {
            let mut left = self.candidates(cell);
            let mut counts = self.place_counts[digit.index()];
            for other in gone {
                if other.cell == cell {
                    left.remove(other.digit);
                }
                if other.digit == digit {
                    counts.decrement(self.rules.houses_of(other.cell));
                }
            }
            let houses =
                self.rules.houses_of(cell) & self.rules.drawn_houses() & self.needing(digit);
            left.single().is_some() || !counts.exactly(1, houses).is_empty()
        })
    }

    /// Solves a cell with one of its candidates.
    #[inline]
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let houses = self.rules.houses_of(cell);
        for own in std::mem::take(&mut self.candidates.as_flattened_mut()[cell.index()]) {
            self.places[own.index()].remove(cell);
            self.place_counts[own.index()].decrement(houses);
        }
        self.open.remove(cell);
        self.open_counts.decrement(houses);
        self.solved[digit.index()].insert(cell);
        self.needing[digit.index()] -= houses;
        self.eliminate(self.rules.drawn_peers(cell), digit);
    }

    /// Removes a digit from the candidates of some cells.
    #[inline]
    pub fn eliminate(&mut self, cells: CellSet<W>, digit: Digit) {
        let rules = self.rules;
        let gone = self.places(digit) & cells;
        self.places[digit.index()] -= gone;
        // Counting in a local copy keeps the counts in registers.
        let mut counts = self.place_counts[digit.index()];
        gone.iter().for_each(|cell| {
            self.candidates.as_flattened_mut()[cell.index()].remove(digit);
            counts.decrement(rules.houses_of(cell));
        });
        self.place_counts[digit.index()] = counts;
    }
}
