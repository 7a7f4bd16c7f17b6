//! What sums take from the search's position. Quick rather than complete.

use super::propagate::{Dead, State};
use crate::board::{Rules, Sum};
use crate::model::{Cell, CellSet, DigitSet, Member};

/// Derived totals with more cells than this cost more than they prune, unless all must differ.
const MAX_LOOSE_CELLS: usize = 5;

/// A sum in the form that the search wants.
struct Total<const W: usize> {
    cells: CellSet<W>,
    minus: CellSet<W>,
    total: i32,
    /// Every set of digits that makes the total, if no digit can repeat.
    combinations: Option<Vec<DigitSet>>,
}

pub(super) struct Totals<const W: usize>(Vec<Total<W>>);

impl<const W: usize> Totals<W> {
    pub fn new(rules: &Rules<W>) -> Self {
        let prepare = |sum: &Sum| {
            let cells = sum.cells().resize();
            let distinct = sum.minus.is_empty()
                && cells.iter().all(|cell| cells.without(cell).is_within(rules.peers(cell)));
            let combinations = distinct.then(|| rules.combinations(cells.len(), sum.total));
            let total = Total { cells, minus: sum.minus.resize(), total: sum.total, combinations };
            (distinct || cells.len() <= MAX_LOOSE_CELLS).then_some(total)
        };
        Self(rules.sums().filter_map(|(_, sum)| prepare(sum)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How tightly the sums bind a cell, as a first guess at where to branch.
    pub fn grip(&self, cell: Cell) -> u32 {
        let binding = self.0.iter().filter(|total| total.cells.contains(cell));
        binding.map(|total| 10_u32.saturating_sub(total.cells.len() as u32).max(1)).sum()
    }

    /// Narrows the sums whose cells have changed since `seen`, and says whether anything went.
    pub fn narrow<const N: usize>(
        &self,
        rules: &Rules<W>,
        state: &mut State<N, W>,
        seen: &mut [CellSet<W>; N],
        work: &mut u64,
    ) -> Result<bool, Dead> {
        let mut changed = CellSet::EMPTY;
        let mut digits = [DigitSet::EMPTY; 256];
        for (digit, seen) in seen.iter_mut().enumerate() {
            let now = (state.places[digit] & state.open) | state.solved[digit];
            changed |= std::mem::replace(seen, now) ^ now;
            now.iter().for_each(|cell| digits[cell.index()].insert(Member::from_index(digit)));
        }
        *work += (N * W + self.0.len() / 64) as u64 / 2;
        let before = state.places;
        for total in self.0.iter().filter(|total| total.cells.meets(changed)) {
            *work +=
                total.combinations.as_ref().map_or(total.cells.len(), |sets| 1 + sets.len() / 12)
                    as u64;
            let mut narrowing = Narrowing { state, digits: &mut digits };
            match &total.combinations {
                Some(sets) => narrowing.by_combinations(rules, total.cells, sets),
                None => narrowing.by_reach(total),
            }?;
        }
        Ok(state.places != before)
    }
}

/// The position, and the same again cell by cell.
struct Narrowing<'a, const N: usize, const W: usize> {
    state: &'a mut State<N, W>,
    digits: &'a mut [DigitSet; 256],
}

impl<const N: usize, const W: usize> Narrowing<'_, N, W> {
    fn keep(&mut self, cell: Cell, kept: DigitSet) -> Result<(), Dead> {
        let digits = &mut self.digits[cell.index()];
        (*digits - kept).iter().for_each(|digit| self.state.places[digit.index()].remove(cell));
        *digits &= kept;
        if digits.is_empty() { Err(Dead) } else { Ok(()) }
    }

    fn by_combinations(
        &mut self,
        rules: &Rules<W>,
        cells: CellSet<W>,
        sets: &[DigitSet],
    ) -> Result<(), Dead> {
        let open = cells & self.state.open;
        let digits_in =
            |cells: CellSet<W>| cells.iter().map(|cell| self.digits[cell.index()]).collect();
        let (solved, available): (DigitSet, DigitSet) = (digits_in(cells - open), digits_in(open));
        let (mut allowed, mut required, mut possible) = (DigitSet::EMPTY, available, false);
        for rest in sets.iter().filter(|&&set| solved.is_within(set)).map(|&set| set - solved) {
            if rest.is_within(available)
                && open.iter().all(|cell| self.digits[cell.index()].meets(rest))
            {
                (allowed, required, possible) = (allowed | rest, required & rest, true);
            }
        }
        if !possible {
            return Err(Dead);
        }
        open.iter().try_for_each(|cell| self.keep(cell, allowed))?;
        for digit in required {
            let places = self.state.places[digit.index()] & self.state.open;
            if let Some(cell) = (places & open).single() {
                self.keep(cell, DigitSet::of(digit))?;
            }
            for cell in places & rules.common_peers(places & open) {
                self.keep(cell, rules.digits().without(digit))?;
            }
        }
        Ok(())
    }

    /// Works with sets of reachable subtotals, and lets digits repeat.
    fn by_reach(&mut self, total: &Total<W>) -> Result<(), Dead> {
        // A term counts from 0 to N - 1: upwards from its lowest value, whatever its sign.
        let step = |cell: Cell, index: usize| {
            if total.minus.contains(cell) { N - 1 - index } else { index }
        };
        let mut terms = [(Cell::from_index(0), 0_u128); MAX_LOOSE_CELLS];
        let (mut reach, mut target, mut count) = (1_u128, total.total, 0);
        for cell in total.cells {
            terms[count] = (cell, reach);
            count += 1;
            target += if total.minus.contains(cell) { N as i32 } else { -1 };
            let digits = self.digits[cell.index()].iter();
            reach = digits.fold(0, |next, digit| next | reach << step(cell, digit.index()));
        }
        let mut wanted =
            u32::try_from(target).ok().and_then(|at| 1_u128.checked_shl(at)).ok_or(Dead)?;
        for &(cell, reach) in terms[..count].iter().rev() {
            let mut earlier = 0;
            let kept = self.digits[cell.index()].filter(|digit| {
                let from = wanted >> step(cell, digit.index()) & reach;
                earlier |= from;
                from != 0
            });
            self.keep(cell, kept)?;
            wanted = earlier;
        }
        Ok(())
    }
}
