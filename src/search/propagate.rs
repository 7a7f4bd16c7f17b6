//! The search's own light position, and what follows from it without a choice.

use crate::board::{CellCounts, Rules};
use crate::model::{Candidate, Cell, CellSet, Digit, DigitSet, HouseSet, Member};

/// The position has no solution.
pub(super) struct Dead;

/// Where each of up to `N` digits stands or may stand.
#[derive(Clone, Copy)]
pub(super) struct State<const N: usize, const W: usize> {
    pub open: CellSet<W>,
    /// Only the open cells in these sets mean anything.
    pub places: [CellSet<W>; N],
    pub solved: [CellSet<W>; N],
    needing: [HouseSet; N],
    /// The places at the last look for hidden singles, and the houses that then had two.
    scanned: [CellSet<W>; N],
    pub two_places: [HouseSet; N],
    /// The places at the last look for digits locked in a house.
    locked: [CellSet<W>; N],
}

impl<const N: usize, const W: usize> State<N, W> {
    pub fn new(rules: &Rules<W>) -> Self {
        let (all, side) = (rules.size().cells(), rules.size().side());
        Self {
            open: all,
            places: std::array::from_fn(|digit| if digit < side { all } else { CellSet::EMPTY }),
            solved: [CellSet::EMPTY; N],
            needing: std::array::from_fn(|digit| {
                if digit < side { rules.houses() } else { HouseSet::EMPTY }
            }),
            scanned: [CellSet::first_n(64 * W); N],
            two_places: [HouseSet::EMPTY; N],
            locked: [all; N],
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
    #[inline]
    fn place_all(&mut self, rules: &Rules<W>, digit: usize, cells: CellSet<W>) -> Result<(), Dead> {
        let (peers, houses) = cells.iter().fold((CellSet::EMPTY, HouseSet::EMPTY), |seen, cell| {
            (seen.0 | rules.peers(cell), seen.1 | rules.houses_of(cell))
        });
        self.open -= cells;
        self.solved[digit] |= cells;
        self.places[digit] -= peers;
        self.needing[digit] -= houses;
        if peers.meets(cells) { Err(Dead) } else { Ok(()) }
    }

    /// Places singles until there is none.
    #[inline]
    pub fn settle(&mut self, rules: &Rules<W>) -> Result<(), Dead> {
        loop {
            self.place_naked_singles(rules)?;
            if self.open.is_empty() || !self.place_hidden_singles(rules)? {
                return Ok(());
            }
        }
    }

    #[inline]
    fn place_naked_singles(&mut self, rules: &Rules<W>) -> Result<(), Dead> {
        loop {
            let counts = CellCounts::of(&self.places);
            if !self.open.is_within(counts.once) {
                return Err(Dead);
            }
            let singles = self.open - counts.twice;
            if singles.is_empty() {
                return Ok(());
            }
            let digits = (0..N).fold(0_u32, |digits, digit| {
                digits | u32::from(self.places[digit].meets(singles)) << digit
            });
            for digit in DigitSet::from_words([digits.into()]) {
                self.place_all(rules, digit.index(), self.places[digit.index()] & singles)?;
            }
        }
    }

    #[inline]
    fn place_hidden_singles(&mut self, rules: &Rules<W>) -> Result<bool, Dead> {
        let before = self.open;
        for digit in 0..N {
            let places = self.places[digit] & self.open;
            if places == self.scanned[digit] {
                continue;
            }
            self.scanned[digit] = places;
            let none = HouseSet::EMPTY;
            let (once, twice, thrice) = places.iter().fold((none, none, none), |counts, cell| {
                let houses = rules.houses_of(cell);
                (counts.0 | houses, counts.1 | (counts.0 & houses), counts.2 | (counts.1 & houses))
            });
            if !self.needing[digit].is_within(once) {
                return Err(Dead);
            }
            self.two_places[digit] = twice - thrice;
            if once != twice {
                self.place_all(rules, digit, rules.area(once - twice) & places)?;
            }
        }
        Ok(self.open != before)
    }

    /// Removes a digit from the cells that see all its places in a house. Says whether any went.
    pub fn remove_locked(&mut self, rules: &Rules<W>) -> bool {
        let mut progress = false;
        for digit in 0..N {
            let places = self.places[digit] & self.open;
            let changed = std::mem::replace(&mut self.locked[digit], places) - places;
            let mut gone = CellSet::EMPTY;
            for house in rules.houses_meeting(changed) & self.needing[digit] {
                let own = rules.cells(house) & places;
                gone |= own.iter().fold(places, |seen, cell| seen & rules.peers(cell));
            }
            self.places[digit] -= gone;
            progress |= !gone.is_empty();
        }
        progress
    }

    pub fn digits_of(&self, cell: Cell) -> impl Iterator<Item = Digit> + '_ {
        (0..N).filter(move |&digit| self.places[digit].contains(cell)).map(Digit::from_index)
    }
}
