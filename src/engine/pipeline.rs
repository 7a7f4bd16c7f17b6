//! The techniques in play, easiest first.

use std::sync::Arc;

use super::technique::{Compiled, Finder, Width};
use super::{About, AnyTechnique, BACKTRACKING, Deduction};
use crate::board::{Grid, Rules};
use crate::model::Rating;

/// A deduction, and the technique whose name it carries.
#[derive(Clone)]
pub(crate) struct Move<'p> {
    pub technique: &'p dyn AnyTechnique,
    pub about: &'static About,
    /// Whether this is a single whose name depends on the position.
    pub is_claimed: bool,
    pub deduction: Deduction,
}

#[derive(Clone)]
pub(crate) struct Pipeline {
    techniques: Vec<(&'static About, Arc<dyn AnyTechnique>)>,
    /// Their places in that list, in the order in which they run.
    running_order: Vec<usize>,
    pub fallback: bool,
    /// The id of the technique whose absence takes the hidden windows out of the rules.
    teaches_hidden_windows: &'static str,
}

impl Pipeline {
    pub fn new(teaches_hidden_windows: &'static str) -> Self {
        Self {
            techniques: Vec::new(),
            running_order: Vec::new(),
            fallback: true,
            teaches_hidden_windows,
        }
    }

    /// Adds a technique after those that are no harder. It replaces one of the same id.
    pub fn insert(&mut self, technique: Arc<dyn AnyTechnique>) {
        let about = technique.about();
        self.techniques.retain(|(other, _)| other.id != about.id);
        let at = self.techniques.partition_point(|(other, _)| other.rating <= about.rating);
        self.techniques.insert(at, (about, technique));
        self.reorder();
    }

    pub fn retain(&mut self, keep: impl Fn(&About) -> bool) {
        self.techniques.retain(|(about, _)| keep(about));
        self.reorder();
    }

    /// A direct form moves its technique forward, but an open single still comes first.
    fn reorder(&mut self) {
        let last_single = self.techniques.iter().rposition(|(about, _)| about.is_single);
        self.running_order = (0..self.techniques.len()).collect();
        self.running_order[last_single.map_or(0, |last| last + 1)..]
            .sort_by_key(|&at| self.techniques[at].0.lowest_rating());
    }

    pub fn abouts(&self) -> impl Iterator<Item = &'static About> + '_ {
        self.techniques.iter().map(|&(about, _)| about)
    }

    /// Whether a technique of the pipeline could fire under these rules.
    pub fn can_use(&self, id: &str, rules: &Rules) -> bool {
        self.stages(rules).all.iter().any(|stage| stage.about.id == id)
            || (self.fallback && id == BACKTRACKING.id)
    }

    pub fn has_hidden_windows(&self) -> bool {
        self.abouts().any(|about| about.id == self.teaches_hidden_windows)
    }

    pub(super) fn stages<const W: usize>(&self, rules: &Rules<W>) -> Stages<'_, W>
    where
        Width<W>: Compiled<W>,
    {
        let mut all = Vec::with_capacity(self.techniques.len());
        for &at in &self.running_order {
            let (about, technique) = &self.techniques[at];
            let technique = technique.as_ref();
            let finder = Width::finder(technique);
            if finder.applies_to(rules) {
                all.push(Stage { technique, finder, about, rating: about.lowest_rating() });
            }
        }
        let singles = all.iter().filter(|stage| stage.about.is_single).copied().collect();
        let singles_end =
            all.iter().rposition(|stage| stage.about.is_single).map_or(0, |last| last + 1);
        Stages { all, singles, singles_end }
    }
}

/// A technique, ready to run at one width.
#[derive(Clone, Copy)]
pub(super) struct Stage<'p, const W: usize> {
    pub technique: &'p dyn AnyTechnique,
    pub finder: &'p dyn Finder<W>,
    pub about: &'static About,
    /// Nothing that it finds is rated lower.
    pub rating: Rating,
}

pub(super) struct Stages<'p, const W: usize> {
    pub all: Vec<Stage<'p, W>>,
    singles: Vec<Stage<'p, W>>,
    /// No stage from this one on is a single.
    pub singles_end: usize,
}

impl<'p, const W: usize> Stages<'p, W> {
    /// Gives a single the name and rating that fit it in this position.
    #[inline]
    pub fn name_single(&self, grid: &Grid<W>, single: &mut Move<'p>) {
        single.is_claimed = false;
        for stage in &self.singles {
            let Some(rating) = stage.finder.claims(grid, &single.deduction) else { continue };
            if !single.is_claimed || rating >= single.deduction.rating {
                single.technique = stage.technique;
                single.about = stage.about;
                single.deduction.rating = rating;
                single.is_claimed = true;
            }
        }
    }
}
