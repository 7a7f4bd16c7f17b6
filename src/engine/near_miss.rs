//! How near a solve comes to needing a technique. The generator steers by this.

use super::findings::{NO_CEILING, Purpose};
use super::scan::list_moves;
use super::{About, Run};
use crate::model::Rating;

impl<const W: usize> Run<'_, '_, W> {
    /// Looks at each position where an untrimmed run has to take its hardest step so far, from
    /// the rating `least` on. Of those in which the technique has a move too, it gives the rating of
    /// the last one's step.
    ///
    /// For example, a jellyfish that is still there when only a naked triple is easier has come
    /// nearer than one that a naked pair spoils.
    pub fn nearest_miss(&self, technique: &About, least: Rating) -> Option<Rating> {
        let mut grid = self.start.clone();
        let (mut hardest, mut nearest) = (least.just_below(), None);
        for step in &self.moves {
            let rating = step.deduction.rating();
            if !step.about.is_routine() && rating > hardest && hardest < technique.rating {
                hardest = rating;
                let purpose = Purpose::UpTo(NO_CEILING);
                let (moves, _) = list_moves(&grid, &self.stages, purpose, |stage| {
                    stage.about.id == technique.id
                });
                if !moves.is_empty() {
                    nearest = Some(rating);
                }
            }
            step.deduction.apply(&mut grid);
        }
        nearest
    }
}
