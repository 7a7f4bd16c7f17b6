//! The links of a cage chain: what one claim alone leads to, by one cell, house or sum.
//!
//! A claim is that a cell is some digit, that a digit is in one of a few cells, or that a cage is
//! one combination.

use std::collections::HashMap;

use fnv::FnvBuildHasher;
use hyper_sudoku::plugin::*;

use super::super::forcing::line::{Effect, Line};
use super::super::forcing::sums::{OpenSum, Sums};

/// A sum is a link only if it has at most this many open cells, or one fewer if it is derived.
const MAX_OPEN_CELLS: usize = 4;
/// The most places that a house may be left with for a digit.
const MAX_PLACES: usize = 3;

/// A claim's place among those that have been met.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ClaimId(usize);

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub premise: Premise,
    pub to: ClaimId,
}

struct Claim<const W: usize> {
    part: Part,
    effect: Effect<W>,
    /// Worked out when first asked for.
    links: Option<Vec<Link>>,
}

pub(super) struct Links<'g, const W: usize> {
    pub grid: &'g Grid<'g, W>,
    sums: &'g Sums<'g, W>,
    /// The sums that may be links, each with the digits that it holds in any case.
    short: Vec<(&'g OpenSum<W>, DigitSet)>,
    claims: Vec<Claim<W>>,
    ids: HashMap<(CellSet<W>, DigitSet), ClaimId, FnvBuildHasher>,
}

impl<'g, const W: usize> Links<'g, W> {
    pub fn new(grid: &'g Grid<'g, W>, sums: &'g Sums<'g, W>) -> Self {
        let up_to = |most| move |sum: &&OpenSum<W>| (2..=most).contains(&sum.cells.len());
        let stated = sums.stated.iter().filter(up_to(MAX_OPEN_CELLS));
        let derived = sums.derived.iter().filter(up_to(MAX_OPEN_CELLS - 1));
        let held = |sum| (sum, sums.judge(sum, |cell| grid.candidates(cell), &mut 0).held);
        let short = stated.chain(derived).map(held).collect();
        Self { grid, sums, short, claims: Vec::new(), ids: HashMap::default() }
    }

    /// The claims whose denial may start a chain: each candidate, and each digit of a cage.
    pub fn starts(&self) -> Vec<Line<W>> {
        let grid = self.grid;
        let candidates = grid.open().iter().flat_map(|cell| Premise::Cell(cell).options(grid));
        let mut starts: Vec<_> =
            candidates.map(|own| Line::placing(Reason::Supposed, own)).collect();
        for &(sum, held) in self.short.iter().filter(|(sum, _)| sum.is_like_a_cage) {
            for digit in grid.candidates_in(sum.cells) - held {
                let cells = sum.cells & grid.places(digit);
                if cells.len() > 1 && !grid.seen_by(cells, digit).is_empty() {
                    starts.push(Line::new(Reason::Supposed, cells, digit.into()));
                }
            }
        }
        starts
    }

    pub fn claim(&self, id: ClaimId) -> Part {
        self.claims[id.0].part
    }

    #[inline]
    pub fn effect(&self, id: ClaimId) -> Effect<W> {
        self.claims[id.0].effect
    }

    pub fn from(&mut self, id: ClaimId) -> &[Link] {
        if self.claims[id.0].links.is_none() {
            self.claims[id.0].links = Some(self.after(self.effect(id)));
        }
        self.claims[id.0].links.as_deref().unwrap_or_default()
    }

    /// What follows in one link once these candidates have gone.
    pub fn after(&mut self, effect: Effect<W>) -> Vec<Link> {
        let (grid, rules) = (self.grid, self.grid.rules());
        let mut lost = [DigitSet::EMPTY; 256];
        let mut changed = CellSet::EMPTY;
        let mut found = Vec::new();
        for digit in rules.digits() {
            let gone = effect.cells_losing(digit) & grid.places(digit);
            gone.iter().for_each(|cell| lost[cell.index()].insert(digit));
            changed |= gone;
            for house in rules.houses_meeting(gone) & grid.needing(digit) {
                let cells = grid.places_in(house, digit) - gone;
                if !cells.is_empty() && cells.has_at_most(MAX_PLACES) {
                    found.push((Premise::House(house, digit), cells, digit.into()));
                }
            }
        }
        let left = |cell: Cell| grid.candidates(cell) - lost[cell.index()];
        for cell in changed.filter(|cell| left(cell).single().is_some()) {
            found.push((Premise::Cell(cell), CellSet::of(cell), left(cell)));
        }
        for &(sum, held_anyway) in self.short.iter().filter(|(sum, _)| sum.cells.meets(changed)) {
            let verdict = self.sums.judge(sum, left, &mut 0);
            let mut claim = |cells, digits| found.push((Premise::Sum(sum.id), cells, digits));
            let misfits = self.sums.misfits(sum, verdict);
            for (cell, digits) in misfits.filter(|&(cell, own)| (left(cell) - own).len() == 1) {
                claim(CellSet::of(cell), left(cell) - digits);
            }
            let held = verdict.held - held_anyway;
            if !held.is_empty() && verdict.held.len() == sum.cells.len() {
                claim(sum.cells, verdict.held);
            }
            for digit in held {
                let cells = sum.cells.filter(|cell| left(cell).contains(digit));
                // A cell that has only this digit left needs no sum to say so.
                if cells.iter().all(|cell| left(cell).len() > 1) {
                    claim(cells, digit.into());
                }
            }
        }
        found
            .into_iter()
            .filter_map(|(premise, cells, digits)| self.link(premise, cells, digits))
            .collect()
    }

    /// `None` for a digit in several cells that rules nothing out.
    fn link(&mut self, premise: Premise, cells: CellSet<W>, digits: DigitSet) -> Option<Link> {
        if let (None, Some(digit)) = (cells.single(), digits.single())
            && self.grid.seen_by(cells, digit).is_empty()
        {
            return None;
        }
        let to = *self.ids.entry((cells, digits)).or_insert_with(|| {
            let line = Line::new(Reason::LastOptions(premise), cells, digits);
            let effect = line.effect(self.grid.rules());
            self.claims.push(Claim { part: line.part(), effect, links: None });
            ClaimId(self.claims.len() - 1)
        });
        Some(Link { premise, to })
    }
}
