//! The search's position, and what follows from it without a guess.
//!
//! The search copies its position at every branch, so it keeps less than a `Grid` does.

use crate::board::{CellCounts, Rules};
use crate::model::{Candidate, Cell, CellSet, Digit, DigitSet, HouseSet, Member};

/// The position has no solution.
pub(super) struct Contradiction;

/// Where each of up to `N` digits stands or may stand. The arrays are indexed by digit.
#[derive(Clone, Copy)]
pub(super) struct State<const N: usize, const W: usize> {
    pub open: CellSet<W>,
    /// Where each digit may go. Filling a cell does not take it out of these sets, so only their
    /// open cells mean anything.
    pub places: [CellSet<W>; N],
    pub solved: [CellSet<W>; N],
    /// The houses that do not have the digit yet.
    needing: [HouseSet; N],
    /// The places at the last look for hidden singles. A digit is skipped until they change.
    places_at_singles_scan: [CellSet<W>; N],
    /// The houses that had two places for the digit at that look.
    pub two_places: [HouseSet; N],
    /// The places at the last look for locked candidates.
    places_at_locked_scan: [CellSet<W>; N],
}

impl<const N: usize, const W: usize> State<N, W> {
    /// The empty grid. On one with fewer than `N` digits, the spare digits have no places.
    pub fn new(rules: &Rules<W>) -> Self {
        let all = rules.size().cells();
        let side = rules.size().side();
        // No digit has these places, so the first look for hidden singles skips none.
        let never_scanned = CellSet::first_n(CellSet::<W>::CAPACITY);
        Self {
            open: all,
            places: std::array::from_fn(|digit| if digit < side { all } else { CellSet::EMPTY }),
            solved: [CellSet::EMPTY; N],
            needing: std::array::from_fn(|digit| {
                if digit < side { rules.houses() } else { HouseSet::EMPTY }
            }),
            places_at_singles_scan: [never_scanned; N],
            two_places: [HouseSet::EMPTY; N],
            places_at_locked_scan: [all; N],
        }
    }

    #[inline]
    pub fn has(&self, Candidate { cell, digit }: Candidate) -> bool {
        (self.places[digit.index()] & self.open).contains(cell)
    }

    #[inline]
    pub fn place(&mut self, rules: &Rules<W>, Candidate { cell, digit }: Candidate) {
        self.open.remove(cell);
        self.solved[digit.index()].insert(cell);
        self.places[digit.index()] -= rules.peers(cell);
        self.needing[digit.index()] -= rules.houses_of(cell);
    }

    /// Places a digit in several cells at once, all of which must have it as a candidate.
    /// It is a contradiction if two of them see each other.
    #[inline]
    fn place_all(
        &mut self,
        rules: &Rules<W>,
        digit: usize,
        cells: CellSet<W>,
    ) -> Result<(), Contradiction> {
        let nothing = (CellSet::EMPTY, HouseSet::EMPTY);
        let (peers, houses) = cells.iter().fold(nothing, |(peers, houses), cell| {
            (peers | rules.peers(cell), houses | rules.houses_of(cell))
        });
        self.open -= cells;
        self.solved[digit] |= cells;
        self.places[digit] -= peers;
        self.needing[digit] -= houses;
        if peers.meets(cells) { Err(Contradiction) } else { Ok(()) }
    }

    /// Places singles until there is none.
    #[inline]
    pub fn place_singles(&mut self, rules: &Rules<W>) -> Result<(), Contradiction> {
        loop {
            self.place_naked_singles(rules)?;
            if self.open.is_empty() || !self.place_hidden_singles(rules)? {
                return Ok(());
            }
        }
    }

    #[inline]
    fn place_naked_singles(&mut self, rules: &Rules<W>) -> Result<(), Contradiction> {
        loop {
            let counts = CellCounts::of(&self.places);
            if !self.open.is_within(counts.once) {
                return Err(Contradiction);
            }
            let singles = self.open - counts.twice;
            if singles.is_empty() {
                return Ok(());
            }
            // The digits that have a single, gathered as bits so that the loop has no branch.
            let mut digit_bits = 0_u32;
            for digit in 0..N {
                digit_bits |= u32::from(self.places[digit].meets(singles)) << digit;
            }
            for digit in DigitSet::from_words([digit_bits.into()]) {
                self.place_all(rules, digit.index(), self.places[digit.index()] & singles)?;
            }
        }
    }

    /// Makes one pass over the digits, and says whether it placed any.
    #[inline]
    fn place_hidden_singles(&mut self, rules: &Rules<W>) -> Result<bool, Contradiction> {
        let before = self.open;
        for digit in 0..N {
            let places = self.places[digit] & self.open;
            if places == self.places_at_singles_scan[digit] {
                continue;
            }
            self.places_at_singles_scan[digit] = places;
            // The houses with at least one, two and three places for the digit.
            let none = HouseSet::EMPTY;
            let (once, twice, thrice) =
                places.fold_many((none, none, none), |(once, twice, thrice), cell| {
                    let houses = rules.houses_of(cell);
                    (once | houses, twice | (once & houses), thrice | (twice & houses))
                });
            if !self.needing[digit].is_within(once) {
                return Err(Contradiction);
            }
            self.two_places[digit] = twice - thrice;
            if once != twice {
                let singles = rules.area(once - twice) & places;
                self.place_all(rules, digit, singles)?;
            }
        }
        Ok(self.open != before)
    }

    /// Removes a digit from the cells that see all its places in a house. Says whether any went.
    pub fn remove_locked(&mut self, rules: &Rules<W>) -> bool {
        let mut progress = false;
        for digit in 0..N {
            let places = self.places[digit] & self.open;
            // Only a house that has lost a place since the last look can give anything new.
            let lost = self.places_at_locked_scan[digit] - places;
            self.places_at_locked_scan[digit] = places;
            let mut removed = CellSet::EMPTY;
            for house in rules.houses_meeting(lost) & self.needing[digit] {
                let in_house = rules.cells(house) & places;
                removed |= in_house.iter().fold(places, |seen, cell| seen & rules.peers(cell));
            }
            self.places[digit] -= removed;
            progress |= !removed.is_empty();
        }
        progress
    }

    /// The candidates of an open cell.
    pub fn digits_of(&self, cell: Cell) -> impl Iterator<Item = Digit> + '_ {
        (0..N).filter(move |&digit| self.places[digit].contains(cell)).map(Digit::from_index)
    }
}
