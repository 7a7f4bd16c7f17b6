//! The depth-first search.
//!
//! It draws the conclusions that need no guess, then picks a candidate and tries it both ways:
//! placed, and then removed. It stops at the second solution.

use std::ops::ControlFlow;

use super::propagate::{Contradiction, State};
use super::totals::Totals;
use crate::board::{CellCounts, Rules};
use crate::model::{Candidate, Cell, CellSet, Digit, Member, Puzzle};

/// The work allowed for one puzzle, in units of about one sum looked at. It is a count, so that
/// results repeat; it comes to a few seconds.
pub(crate) const MAX_EFFORT: u64 = 100_000_000;

/// Most searches end before this many branches, and for them the cheapest way to choose a cell is
/// the fastest.
const QUICK_BRANCHES: u64 = 64;

/// The cells' weights are halved after every so many branches, so that recent dead ends count most.
const BRANCHES_PER_HALVING: u64 = 1 << 13;

/// A search with conditions starts afresh after this many branches, and then after twice as many each
/// time. Its first guesses were made before it knew which cells are hard, and can trap it for long.
const BRANCHES_BEFORE_RESTART: u64 = 100;

/// Scales a weight up before it is divided by a count of candidates, so that little is rounded off.
const WEIGHT_SCALE: u32 = 720;

/// A digit for every cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution([Digit; 256]);

impl Solution {
    /// The solution that has these digits in these cells.
    pub fn of(filled: impl Iterator<Item = Candidate>) -> Self {
        let mut digits = [Digit::from_index(0); 256];
        for Candidate { cell, digit } in filled {
            digits[cell.index()] = digit;
        }
        Self(digits)
    }

    #[inline]
    pub fn digit(&self, cell: Cell) -> Digit {
        self.0[cell.index()]
    }

    #[inline]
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
pub(crate) fn count<const W: usize>(
    rules: &Rules<W>,
    filled: &[Candidate],
    mut effort: u64,
) -> Count {
    count_spending(rules, filled, &mut effort)
}

/// The same, taking the work done from `effort`.
pub(crate) fn count_spending<const W: usize>(
    rules: &Rules<W>,
    filled: &[Candidate],
    effort: &mut u64,
) -> Count {
    // A fixed number of digits lets the compiler unroll the loops over them.
    if W == 2 {
        Search::<9, W>::run(rules, filled, effort)
    } else {
        Search::<16, W>::run(rules, filled, effort)
    }
}

/// One search, on a grid of up to `N` digits.
struct Search<'r, const N: usize, const W: usize> {
    rules: &'r Rules<W>,
    totals: Totals<W>,
    /// Whether there is any sum or condition.
    has_constraints: bool,
    /// For each cell, how often branching on it has lately led straight to a contradiction, or a
    /// condition on it has failed. A heavy cell is a good one to branch on, because a wrong guess
    /// there fails soon.
    weights: [u32; 256],
    branches: u64,
    /// The count of branches at which it next starts afresh.
    restart_at: u64,
    /// The work done so far, in the units of [`MAX_EFFORT`].
    work: u64,
    max_work: u64,
    first_solution: Option<Solution>,
}

impl<'r, const N: usize, const W: usize> Search<'r, N, W> {
    fn run(rules: &'r Rules<W>, filled: &[Candidate], effort: &mut u64) -> Count {
        let mut state = State::<N, W>::new(rules);
        for &candidate in filled {
            if !state.has(candidate) {
                return Count::None;
            }
            state.place(rules, candidate);
        }
        let totals = Totals::new(rules);
        let mut search = Self {
            rules,
            has_constraints: !totals.is_empty() || !rules.conditions().is_empty(),
            totals,
            weights: [0; 256],
            branches: 0,
            restart_at: if rules.conditions().is_empty() {
                u64::MAX
            } else {
                BRANCHES_BEFORE_RESTART
            },
            work: 0,
            max_work: *effort,
            first_solution: None,
        };
        if search.has_constraints {
            for cell in state.open {
                let conditions = rules.conditions().on(cell).len() as u32;
                search.weights[cell.index()] = search.totals.initial_weight(cell) + conditions;
            }
        }
        // A fresh start keeps the weights, and lacks the first guesses that have been fully explored.
        let outcome = loop {
            match search.explore(&mut state, [CellSet::EMPTY; N], None) {
                ControlFlow::Break(Count::Unknown) if search.work <= search.max_work => {
                    search.restart_at = 2 * search.restart_at + BRANCHES_BEFORE_RESTART;
                }
                outcome => break outcome,
            }
        };
        *effort = effort.saturating_sub(search.work);
        match outcome {
            ControlFlow::Break(count) => count,
            ControlFlow::Continue(()) => search.first_solution.map_or(Count::None, Count::One),
        }
    }

    /// Visits every solution of a position. Breaks at a second one, when the effort runs out, or
    /// when it is time to start afresh.
    ///
    /// `seen_by_totals` is the position as [`Totals::narrow`] last saw it, and `branch_cell` is the
    /// cell of the latest guess.
    fn explore(
        &mut self,
        state: &mut State<N, W>,
        mut seen_by_totals: [CellSet<W>; N],
        mut branch_cell: Option<Cell>,
    ) -> ControlFlow<Count> {
        loop {
            if self.propagate(state, &mut seen_by_totals).is_err() {
                for cell in branch_cell.into_iter().chain(std::mem::take(&mut self.totals.blamed)) {
                    self.weights[cell.index()] += 1;
                }
                return ControlFlow::Continue(());
            }
            if state.open.is_empty() {
                return self.record_solution(state);
            }
            self.branches += 1;
            if self.work > self.max_work || self.branches > self.restart_at {
                return ControlFlow::Break(Count::Unknown);
            }
            if self.branches.is_multiple_of(BRANCHES_PER_HALVING) {
                for weight in &mut self.weights {
                    *weight /= 2;
                }
            }
            // Place the guess in a copy of the position, then go round again with it removed.
            let guess = self.choose_guess(state);
            let mut trial = *state;
            trial.place(self.rules, guess);
            self.explore(&mut trial, seen_by_totals, Some(guess.cell))?;
            state.places[guess.digit.index()].remove(guess.cell);
            branch_cell = Some(guess.cell);
        }
    }

    fn is_quick(&self) -> bool {
        self.branches < QUICK_BRANCHES && !self.has_constraints
    }

    /// Applies singles, then sums, then locked candidates, and starts over until nothing changes.
    #[inline]
    fn propagate(
        &mut self,
        state: &mut State<N, W>,
        seen_by_totals: &mut [CellSet<W>; N],
    ) -> Result<(), Contradiction> {
        loop {
            // Roughly what a round of singles costs.
            self.work += (N * N * W / 16) as u64;
            state.place_singles(self.rules)?;
            if self.has_constraints
                && self.totals.narrow(self.rules, state, seen_by_totals, &mut self.work)?
            {
                continue;
            }
            if state.open.is_empty() || !state.remove_locked(self.rules) {
                return Ok(());
            }
        }
    }

    /// The candidate to branch on.
    ///
    /// Early in a search without sums, it is in the two-candidate cell with the most open peers.
    /// Otherwise it is in the cell with the highest weight divided by its number of candidates,
    /// which is the "dom/wdeg" rule of constraint solvers.
    fn choose_guess(&self, state: &State<N, W>) -> Candidate {
        // The singles are placed, so an open cell with fewer than three candidates has two.
        let bivalue = state.open - CellCounts::of(&state.places).thrice;
        let cell = if self.is_quick() && !bivalue.is_empty() {
            bivalue.iter().max_by_key(|&cell| (self.rules.peers(cell) & state.open).len())
        } else {
            state.open.iter().max_by_key(|&cell| {
                let candidate_count = state.digits_of(cell).count() as u32;
                (self.weights[cell.index()] + 1) * WEIGHT_SCALE / candidate_count
            })
        };
        let cell = cell.expect("the grid is not full");

        // A digit with two places in a house is best: removing it here places it in the other.
        let has_two_places =
            |&digit: &Digit| state.two_places[digit.index()].meets(self.rules.houses_of(cell));
        let digit =
            state.digits_of(cell).find(has_two_places).or_else(|| state.digits_of(cell).next());
        Candidate { cell, digit: digit.expect("an open cell has candidates") }
    }

    /// Keeps the first solution and goes on. Breaks at the second, with where it differs.
    fn record_solution(&mut self, state: &State<N, W>) -> ControlFlow<Count> {
        let mut solution = Solution([Digit::from_index(0); 256]);
        for (digit, cells) in state.solved.iter().enumerate() {
            cells.iter().for_each(|cell| solution.0[cell.index()] = Digit::from_index(digit));
        }
        let Some(first) = self.first_solution.take() else {
            self.first_solution = Some(solution);
            return ControlFlow::Continue(());
        };
        let cells = self.rules.size().cells::<W>();
        let mut candidates =
            cells.iter().map(|cell| Candidate { cell, digit: solution.digit(cell) });
        match candidates.find(|&candidate| !first.holds(candidate)) {
            Some(differing) => ControlFlow::Break(Count::Several(first, differing)),
            // After a fresh start, the first may be found again.
            None => {
                self.first_solution = Some(first);
                ControlFlow::Continue(())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_first_guess_does_not_trap_the_search() {
        let json = serde_json::json!({"givens": ".".repeat(81), "constraints": [{"type": "non-consecutive"}]});
        let puzzle: Puzzle = serde_json::from_value(json).unwrap();
        assert!(matches!(
            count(&Rules::<2>::of(&puzzle), &[], MAX_EFFORT / 10),
            Count::Several(..)
        ));
    }
}
