//! The depth-first search.

use std::ops::ControlFlow;

use super::propagate::{Dead, State};
use super::totals::Totals;
use crate::board::{CellCounts, Rules};
use crate::model::{Candidate, Cell, CellSet, Digit, Member, Puzzle};

/// The work allowed for one puzzle, in units of about one sum looked at. It is a count, so that
/// results repeat; it comes to a few seconds.
pub(crate) const EFFORT: u64 = 100_000_000;

/// Most searches end before this many branches, and for them the cheapest rules are the fastest.
const QUICK_BRANCHES: u64 = 64;

/// A digit for every cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution([Digit; 256]);

impl Solution {
    pub fn digit(&self, cell: Cell) -> Digit {
        self.0[cell.index()]
    }

    pub fn holds(&self, candidate: Candidate) -> bool {
        self.digit(candidate.cell) == candidate.digit
    }

    /// The grid string, in the puzzle's symbols.
    pub fn spell(&self, puzzle: &Puzzle) -> String {
        puzzle.symbols.spell(self.0[..puzzle.size.cell_count()].iter().copied().map(Some))
    }
}

/// How many solutions there are.
pub(crate) enum Count {
    None,
    One(Solution),
    /// One solution, and a candidate that another has instead.
    Several(Solution, Candidate),
    /// The effort ran out.
    Unknown,
}

/// Counts the ways to complete `filled`, as far as two.
pub(crate) fn count<const W: usize>(rules: &Rules<W>, filled: &[Candidate], effort: u64) -> Count {
    // A fixed number of digits lets the compiler unroll the loops over them.
    if W == 2 {
        Search::<9, W>::run(rules, filled, effort)
    } else {
        Search::<16, W>::run(rules, filled, effort)
    }
}

struct Search<'r, const N: usize, const W: usize> {
    rules: &'r Rules<W>,
    totals: Totals<W>,
    /// How often each cell has been at a dead end of late. Branching there fails soonest.
    blame: [u32; 256],
    branches: u64,
    work: u64,
    effort: u64,
    first: Option<Solution>,
}

impl<'r, const N: usize, const W: usize> Search<'r, N, W> {
    fn run(rules: &'r Rules<W>, filled: &[Candidate], effort: u64) -> Count {
        let mut state = State::<N, W>::new(rules);
        for &candidate in filled {
            if !state.has(candidate) {
                return Count::None;
            }
            state.place(rules, candidate);
        }
        let totals = Totals::new(rules);
        let mut search =
            Self { rules, totals, blame: [0; 256], branches: 0, work: 0, effort, first: None };
        if !search.totals.is_empty() {
            state
                .open
                .iter()
                .for_each(|cell| search.blame[cell.index()] = search.totals.grip(cell));
        }
        match search.explore(&mut state, [CellSet::EMPTY; N], None) {
            ControlFlow::Break(count) => count,
            ControlFlow::Continue(()) => search.first.map_or(Count::None, Count::One),
        }
    }

    fn explore(
        &mut self,
        state: &mut State<N, W>,
        mut seen: [CellSet<W>; N],
        mut branched: Option<Cell>,
    ) -> ControlFlow<Count> {
        loop {
            if self.propagate(state, &mut seen).is_err() {
                branched.into_iter().for_each(|cell| self.blame[cell.index()] += 1);
                return ControlFlow::Continue(());
            }
            if state.open.is_empty() {
                return self.record(state);
            }
            self.branches += 1;
            if self.work > self.effort {
                return ControlFlow::Break(Count::Unknown);
            }
            if self.branches.is_multiple_of(1 << 13) {
                self.blame.iter_mut().for_each(|blame| *blame /= 2);
            }
            let choice = self.choose(state);
            let mut trial = *state;
            trial.place(self.rules, choice);
            self.explore(&mut trial, seen, Some(choice.cell))?;
            state.places[choice.digit.index()].remove(choice.cell);
            branched = Some(choice.cell);
        }
    }

    fn is_quick(&self) -> bool {
        self.branches < QUICK_BRANCHES && self.totals.is_empty()
    }

    #[inline]
    fn propagate(
        &mut self,
        state: &mut State<N, W>,
        seen: &mut [CellSet<W>; N],
    ) -> Result<(), Dead> {
        loop {
            self.work += (N * N * W / 16) as u64;
            state.settle(self.rules)?;
            let narrowed = !self.totals.is_empty()
                && self.totals.narrow(self.rules, state, seen, &mut self.work)?;
            if !narrowed && (state.open.is_empty() || !state.remove_locked(self.rules)) {
                return Ok(());
            }
        }
    }

    fn choose(&self, state: &State<N, W>) -> Candidate {
        let pairs = state.open - CellCounts::of(&state.places).thrice;
        let cell = if self.is_quick() && !pairs.is_empty() {
            pairs.iter().max_by_key(|&cell| (self.rules.peers(cell) & state.open).len())
        } else {
            state.open.iter().max_by_key(|&cell| {
                (self.blame[cell.index()] + 1) * 720 / state.digits_of(cell).count() as u32
            })
        };
        let cell = cell.expect("the grid is not full");
        let paired =
            |&digit: &Digit| state.two_places[digit.index()].meets(self.rules.houses_of(cell));
        let digit = state.digits_of(cell).find(paired).or_else(|| state.digits_of(cell).next());
        Candidate { cell, digit: digit.expect("a settled cell has candidates") }
    }

    fn record(&mut self, state: &State<N, W>) -> ControlFlow<Count> {
        let mut solution = Solution([Digit::from_index(0); 256]);
        for (digit, cells) in state.solved.iter().enumerate() {
            cells.iter().for_each(|cell| solution.0[cell.index()] = Digit::from_index(digit));
        }
        let Some(first) = self.first.take() else {
            self.first = Some(solution);
            return ControlFlow::Continue(());
        };
        let cells = self.rules.size().cells::<W>().iter();
        let mut second = cells.map(|cell| Candidate { cell, digit: solution.digit(cell) });
        let differing = second.find(|&candidate| !first.holds(candidate));
        ControlFlow::Break(Count::Several(first, differing.expect("branches share no solution")))
    }
}
