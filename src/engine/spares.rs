//! The moves that a scan finds besides the best one.
//!
//! Most of a hard solve's time would go on showing, after every step, that nothing easier applies.
//! But that matters only until the hardest step is known: a move that is no harder than an earlier
//! one cannot change the rating. So a scan keeps all such moves that it meets, and the solve makes
//! those that still apply, with singles in between, before it scans again.

use super::Move;
use super::choice::Merit;
use super::shorten::Plan;
use crate::board::{Grid, Rules};
use crate::model::Rating;
use crate::sorting::InOrder;

/// A solve with no step of this rating is quick anyway, so it always takes the easiest move.
const KEPT_FROM: Rating = Rating::tenths(55);
/// A spare is at most this many tenths above the easiest. Longer chains and nets take more time to
/// find than they save.
const MAX_TENTHS_HARDER: usize = 1;

pub(super) struct Spares<'p> {
    are_wanted: bool,
    /// The highest rating of a move that is kept.
    limit: Option<Rating>,
    /// The lowest rating of those that have been.
    easiest: Option<Rating>,
    moves: Vec<(Merit, Move<'p>)>,
}

impl<'p> Spares<'p> {
    /// `is_free` says that the solve fills the grid, and that nothing else decides its order.
    /// The techniques for sums and conditions choose their steps for how they read, so a puzzle
    /// that has those keeps none.
    pub fn new<const W: usize>(rules: &Rules<W>, is_free: bool) -> Self {
        let are_wanted = is_free && !rules.has_sums() && rules.conditions().is_empty();
        Self { are_wanted, limit: None, easiest: None, moves: Vec::new() }
    }

    #[inline]
    pub fn note_step(&mut self, rating: Rating) {
        if self.are_wanted && rating >= KEPT_FROM {
            self.limit = self.limit.max(Some(rating));
        }
    }

    /// Whether a move of this rating, other than a single, would be kept.
    #[inline]
    pub fn wants(&self, rating: Rating) -> bool {
        Some(rating) <= self.limit
            && self.easiest.is_none_or(|easiest| rating <= easiest.plus(MAX_TENTHS_HARDER))
    }

    #[inline]
    pub fn easiest(&self) -> Option<Rating> {
        self.easiest
    }

    pub fn keep(&mut self, merit: Merit, found: Move<'p>) {
        let rating = found.deduction.rating();
        self.easiest = Some(self.easiest.map_or(rating, |easiest| easiest.min(rating)));
        self.moves.push((merit, found));
    }

    /// The moves kept, if there are any. They were found on `grid`. Those that open a single come
    /// first, as that often makes the others needless.
    #[inline]
    pub fn take_plan<const W: usize>(&mut self, grid: &Grid<W>) -> Option<Plan<'p, W>> {
        self.easiest.take()?;
        self.moves.put_in_order_by(|&(merit, _)| (merit.opens_no_single, merit));
        Some(Plan::of(self.moves.drain(..).map(|(_, found)| found), grid))
    }
}
