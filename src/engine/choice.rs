//! Which of the moves on offer the easiest-first path takes.
//!
//! Singles are compared on other terms than the rest, so the best of each is kept apart.

use std::cmp::Reverse;

use super::Move;
use super::findings::NO_CEILING;
use super::unused::UnusedEliminations;
use crate::board::Grid;
use crate::engine::{Deduction, Premise};
use crate::model::Rating;

/// How good a single is. Fields count in this order, and lower is better: a harder single beats an
/// easier one that would keep more steps in the explanation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SingleMerit {
    unused_steps_needed: usize,
    rating: Rating,
}

/// How good any other move is. Again, fields count in this order, and lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    rating: Rating,
    pub opens_no_single: bool,
    unused_steps_needed: usize,
    premises: usize,
    eliminations: Reverse<usize>,
}

impl Merit {
    pub fn of<const W: usize>(
        deduction: &Deduction,
        grid: &Grid<W>,
        unused: &UnusedEliminations<W>,
    ) -> Self {
        // A solved cell costs the reader only a glance, so it does not count towards length.
        let is_solved = |premise: &&Premise| match **premise {
            Premise::Cell(cell) => !grid.open().contains(cell),
            _ => false,
        };
        Self {
            rating: deduction.rating,
            opens_no_single: deduction.placement().is_none()
                && !grid.would_open_a_single(deduction.eliminations()),
            unused_steps_needed: unused.count_needed_by(grid.rules(), deduction),
            premises: deduction.premises().iter().filter(|premise| !is_solved(premise)).count(),
            eliminations: Reverse(deduction.eliminations().len()),
        }
    }
}

pub(super) struct BestMove<'p> {
    single: Option<(SingleMerit, Move<'p>)>,
    other: Option<(Merit, Move<'p>)>,
    /// The highest ratings at which a single, and any other move, could still be chosen.
    limit_for_singles: Rating,
    limit_for_others: Rating,
}

impl Default for BestMove<'_> {
    #[inline]
    fn default() -> Self {
        Self {
            single: None,
            other: None,
            limit_for_singles: NO_CEILING,
            limit_for_others: NO_CEILING,
        }
    }
}

impl<'p> BestMove<'p> {
    /// Whether a move of this rating could still be chosen.
    #[inline]
    pub fn wants(&self, rating: Rating, is_single: bool) -> bool {
        rating <= if is_single { self.limit_for_singles } else { self.limit_for_others }
    }

    #[inline]
    pub fn has_single(&self) -> bool {
        self.single.is_some()
    }

    #[inline]
    pub fn offer<const W: usize>(
        &mut self,
        found: Move<'p>,
        grid: &Grid<W>,
        unused: &UnusedEliminations<W>,
    ) {
        let deduction = &found.deduction;
        if found.about.is_single {
            let unused_steps_needed = unused.count_needed_by(grid.rules(), deduction);
            let merit = SingleMerit { unused_steps_needed, rating: deduction.rating };
            if self.single.as_ref().is_none_or(|(best, _)| merit < *best) {
                self.single = Some((merit, found));
                self.update_limits();
            }
            return;
        }
        let merit = Merit::of(deduction, grid, unused);
        if self.other.as_ref().is_none_or(|(best, _)| merit < *best) {
            self.other = Some((merit, found));
            self.update_limits();
        }
    }

    #[inline]
    fn update_limits(&mut self) {
        let to_beat_other = self.other.as_ref().map_or(NO_CEILING, |(best, _)| {
            let is_flawed = best.opens_no_single || best.unused_steps_needed > 0;
            if is_flawed { best.rating } else { best.rating.just_below() }
        });
        (self.limit_for_singles, self.limit_for_others) = (to_beat_other, to_beat_other);
        if let Some((best, _)) = &self.single {
            self.limit_for_others = to_beat_other.min(best.rating.just_below());
            // Until a single needs no unused step, one of any rating may be better.
            if best.unused_steps_needed == 0 {
                self.limit_for_singles = self.limit_for_others;
            }
        }
    }

    /// The easier of the two.
    #[inline]
    pub fn take(&mut self) -> Option<Move<'p>> {
        match (&self.single, &self.other) {
            (Some((single, _)), other)
                if other.as_ref().is_none_or(|(other, _)| single.rating <= other.rating) =>
            {
                self.single.take().map(|(_, single)| single)
            }
            _ => self.other.take().map(|(_, other)| other),
        }
    }
}
