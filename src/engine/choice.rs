//! Which of the moves on offer the easiest-first path takes.
//!
//! Singles are compared on other terms than the rest, so the best of each is kept apart.

use std::cmp::Reverse;

use super::Move;
use super::unused::UnusedEliminations;
use crate::board::Grid;
use crate::engine::Premise;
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
struct Merit {
    rating: Rating,
    opens_no_single: bool,
    unused_steps_needed: usize,
    premises: usize,
    eliminations: Reverse<usize>,
}

#[derive(Default)]
pub(super) struct BestMove<'p> {
    single: Option<(SingleMerit, Move<'p>)>,
    other: Option<(Merit, Move<'p>)>,
}

impl<'p> BestMove<'p> {
    /// Whether a move of this rating could still be chosen.
    #[inline]
    pub fn wants(&self, rating: Rating, is_single: bool) -> bool {
        let may_beat_single = self.single.as_ref().is_none_or(|(best, _)| {
            rating < best.rating || (is_single && best.unused_steps_needed > 0)
        });
        let may_beat_other = self.other.as_ref().is_none_or(|(best, _)| {
            let is_flawed = best.opens_no_single || best.unused_steps_needed > 0;
            rating < best.rating || (rating == best.rating && is_flawed)
        });
        may_beat_single && may_beat_other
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
        let unused_steps_needed = unused.count_needed_by(grid.rules(), deduction);
        if found.about.is_single {
            let merit = SingleMerit { unused_steps_needed, rating: deduction.rating };
            if self.single.as_ref().is_none_or(|(best, _)| merit < *best) {
                self.single = Some((merit, found));
            }
            return;
        }
        // A solved cell costs the reader only a glance, so it does not count towards length.
        let is_solved = |premise: &&Premise| match **premise {
            Premise::Cell(cell) => !grid.open().contains(cell),
            _ => false,
        };
        let merit = Merit {
            rating: deduction.rating,
            opens_no_single: deduction.placement().is_none()
                && !grid.would_open_a_single(deduction.eliminations()),
            unused_steps_needed,
            premises: deduction.premises().iter().filter(|premise| !is_solved(premise)).count(),
            eliminations: Reverse(deduction.eliminations().len()),
        };
        if self.other.as_ref().is_none_or(|(best, _)| merit < *best) {
            self.other = Some((merit, found));
        }
    }

    /// The easier of the two.
    #[inline]
    pub fn take(self) -> Option<Move<'p>> {
        match (self.single, self.other) {
            (Some((single, _)), Some((merit, other))) if merit.rating < single.rating => {
                Some(other)
            }
            (Some((_, single)), _) => Some(single),
            (None, other) => other.map(|(_, other)| other),
        }
    }
}
