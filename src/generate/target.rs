//! What a puzzle must be.

use std::ops::RangeInclusive;

use super::Symmetry;
use crate::Solver;
use crate::engine::{About, BACKTRACKING, Pipeline};
use crate::grade::{Grade, Level};
use crate::model::{Puzzle, Rating};
use crate::rules::{CAGES, Rule};

/// How many times the work of a plain grid it takes to look over a Killer.
const SCALE_OF_CAGES: u64 = 14;
/// Chains make a puzzle extreme. On a large grid, one trial with nets could take all the work.
const CHAINS: Rating = Rating::tenths(75);

#[derive(Clone, Debug)]
pub(crate) struct Target {
    /// An empty grid with the houses wanted.
    pub blank: Puzzle,
    /// Those whose constraints are wanted, in the order in which they are set.
    pub rules: Vec<&'static dyn Rule>,
    pub symmetry: Symmetry,
    pub level: Option<Level>,
    /// The place of a band among the solver's.
    pub band: Option<usize>,
    pub needs: Vec<&'static About>,
    pub clues: Option<RangeInclusive<usize>>,
    pub minutes: Option<RangeInclusive<f64>>,
    pub drill: bool,
    /// The drill's technique as it was typed. "Claiming" asks for one form of locked candidates.
    pub typed_name: String,
    /// The puzzles that a drill may fall back on, if any are kept for such a request.
    pub stored: Option<Vec<Puzzle>>,
    pub solver: Solver,
}

impl Target {
    /// Whether a drill is wanted, and nothing is asked of the puzzle that it comes from.
    pub fn is_any_drill(&self) -> bool {
        let Self { level, band, clues, minutes, .. } = self;
        let has_limits = level.is_some() || band.is_some() || clues.is_some() || minutes.is_some();
        self.drill && !has_limits && self.symmetry == Symmetry::None
    }

    /// Whether the stored puzzles have constraints that cannot be set anew, so that a drill can only
    /// be one of them in disguise.
    pub fn has_only_stored(&self) -> bool {
        let mut stored = self.stored.iter().flatten();
        self.rules.is_empty() && stored.any(|puzzle| !puzzle.constraints.is_empty())
    }

    /// How many times the work of a plain 9×9 it takes to look over one of these grids.
    pub fn scale(&self) -> u64 {
        let by_size = match self.blank.size.side() {
            ..=9 => 1,
            10 | 11 => 2,
            12 | 13 => 4,
            14 | 15 => 8,
            _ => 12,
        };
        match &self.rules[..] {
            [] => by_size,
            // Cages come first, and cover the grid. Other marks are few, and add less to a large one.
            [first, ..] if first.id() == CAGES.id() => by_size * SCALE_OF_CAGES,
            _ => (by_size * 3).max(SCALE_OF_CAGES),
        }
    }

    /// Whether a trial takes longer than one of a 9×9 Killer.
    pub fn is_slow(&self) -> bool {
        self.scale() > SCALE_OF_CAGES
    }

    /// The highest rating that suits the request best, unless its level is the only limit.
    pub fn ceiling(&self) -> Option<Rating> {
        match (self.level, self.hardest_need()) {
            (None, need) => need.map(|need| need.rating),
            (Some(Level::Extreme), None) if self.is_slow() => Some(CHAINS),
            _ => None,
        }
    }

    pub fn has_all_techniques(&self) -> bool {
        let is_in_play = |about: &About| self.solver.techniques().any(|own| own.id == about.id);
        Solver::new().techniques().all(is_in_play)
    }

    pub fn hardest_need(&self) -> Option<&'static About> {
        self.needs.iter().copied().max_by_key(|about| about.rating)
    }

    pub fn highest_level(&self) -> Level {
        let is_open_ended = !self.needs.is_empty() || self.minutes.is_some() || self.band.is_some();
        self.level.unwrap_or(if is_open_ended { Level::Extreme } else { Level::Expert })
    }

    pub fn min_clues(&self) -> usize {
        self.clues.as_ref().map_or(0, |clues| *clues.start())
    }

    /// The techniques of the highest level, or those with a form up to `ceiling`.
    pub fn allowed(&self, ceiling: Option<Rating>) -> Pipeline {
        let mut allowed = self.solver.pipeline.clone();
        allowed.retain(|about| match ceiling {
            Some(ceiling) => about.lowest_rating() <= ceiling || about.is_single,
            None => Level::of_rating(about.lowest_rating()) <= self.highest_level(),
        });
        allowed.retain(|about| about.is_single || !self.is_above_band(about.lowest_rating(), 0.0));
        allowed.fallback &= self.needs.iter().any(|need| need.id == BACKTRACKING.id);
        allowed
    }

    pub(super) fn is_above_band(&self, rating: Rating, minutes: f64) -> bool {
        self.band.is_some_and(|band| self.solver.bands.place(rating, minutes) > band)
    }

    pub fn is_too_hard(&self, grade: &Grade) -> bool {
        grade.level > self.highest_level()
            || self.is_above_band(grade.rating, grade.minutes)
            || self.minutes.as_ref().is_some_and(|minutes| grade.minutes > *minutes.end())
    }

    pub fn is_met_by(&self, puzzle: &Puzzle, grade: &Grade) -> bool {
        !self.is_too_hard(grade)
            && self.level.is_none_or(|level| grade.level == level)
            && self
                .band
                .is_none_or(|band| self.solver.bands.place(grade.rating, grade.minutes) == band)
            && self.needs.iter().all(|need| grade.techniques.contains_key(need.id))
            && self.clues.as_ref().is_none_or(|clues| clues.contains(&puzzle.givens.len()))
            && self.minutes.as_ref().is_none_or(|minutes| minutes.contains(&grade.minutes))
            && grade.needs_windows != Some(false)
    }
}
