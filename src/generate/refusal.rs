//! Refuses a request that no puzzle can meet, before any work is spent on it.

use std::ops::RangeInclusive;

use super::target::Target;
use crate::engine::{About, BACKTRACKING};
use crate::error::{Advice, Error, Fault};
use crate::grade::{Level, least_level_taking};
use crate::model::{Puzzle, Size, Variant};

/// The smallest side on which a solve can need each of these. On a smaller one, the other cells of a
/// subset's house, or the other lines of a fish's digit, make an easier pattern that removes the same.
const LEAST_SIDES: [(&str, usize); 5] = [
    ("naked-triple", 6),
    ("swordfish", 6),
    ("naked-quad", 8),
    ("hidden-quad", 8),
    ("jellyfish", 8),
];

impl Target {
    /// Fails if no puzzle could meet the request, as far as that can be told at once.
    pub fn check(&self) -> Result<(), Error> {
        if self.drill && self.needs.len() != 1 {
            return Err(Error::from(Fault::DrillNeedsOne).advising(Advice::NameTechnique));
        }
        if let Some(need) = self.hardest_need()
            && let least = Level::of_rating(need.lowest_rating())
            && let Some(level) = self.level.filter(|&level| level < least)
        {
            let (least, asked) = (least.into(), level.into());
            return Err(Fault::LevelTooEasy { id: need.id, least, asked }.into());
        }
        if let (Some(need), Some(band)) = (self.hardest_need(), self.band)
            && self.is_above_band(need.lowest_rating(), 0.0)
        {
            let band = self.solver.bands.0[band].name.clone();
            return Err(Fault::BandOutOfReach { id: need.id, band }.into());
        }
        if self.minutes.as_ref().is_some_and(|minutes| *minutes.end() <= 0.0) {
            return Err(Fault::MinutesOutOfRange.into());
        }
        if let (Some(minutes), Some(asked)) = (&self.minutes, self.level)
            && let has_marks = self.rules.iter().any(|rule| !rule.is_for_whole_grid())
            && let least = least_level_taking(*minutes.start(), self.blank.size, has_marks)
            && asked < least
        {
            return Err(
                Fault::MinutesAboveLevel { least: least.into(), asked: asked.into() }.into()
            );
        }
        if let Some(need) = self.needs.iter().find(|need| self.is_never_needed(need)) {
            return Err(Fault::NeverNeeded { id: need.id }.into());
        }
        self.check_clues()?;
        self.check_mix()
    }

    fn check_clues(&self) -> Result<(), Error> {
        let Some(clues) = &self.clues else { return Ok(()) };
        let Puzzle { size, variant, .. } = self.blank;
        let is_classic =
            size == Size::Nine && variant == Variant::Classic && self.blank.layout().is_preset();
        // No classic puzzle has 16 clues. In any other, two digits that never show could swap.
        let least = match (self.rules.is_empty(), is_classic) {
            (false, _) => 0,
            (true, true) => 17,
            (true, false) => size.side() - 1,
        };
        let most = size.cell_count() - 1;
        if *clues.end() < least || *clues.start() > most {
            return Err(Fault::CluesOutOfRange { least, most }.into());
        }
        if !self.allows_symmetric_count(clues) {
            return Err(Fault::CluesAgainstSymmetry.into());
        }
        Ok(())
    }

    /// Whether, with all techniques in play, others always do this one's work.
    fn is_never_needed(&self, need: &About) -> bool {
        let side = self.blank.size.side();
        let is_too_large = |&(id, least)| id == need.id && side < least;
        let is_too_large =
            self.blank.variant == Variant::Classic && LEAST_SIDES.iter().any(is_too_large);
        // The nets finish the hardest 9×9 puzzles that are known.
        let is_guessing = need.id == BACKTRACKING.id && side <= 9;
        self.rules.is_empty() && (is_too_large || is_guessing) && self.has_all_techniques()
    }

    /// Whether the symmetry allows any of these numbers of givens.
    fn allows_symmetric_count(&self, clues: &RangeInclusive<usize>) -> bool {
        let mut is_allowed = vec![false; self.blank.size.cell_count() + 1];
        is_allowed[0] = true;
        for orbit in self.symmetry.orbits(self.blank.size) {
            for count in (orbit.len()..is_allowed.len()).rev() {
                is_allowed[count] |= is_allowed[count - orbit.len()];
            }
        }
        (0..is_allowed.len()).any(|count| is_allowed[count] && clues.contains(&count))
    }
}
