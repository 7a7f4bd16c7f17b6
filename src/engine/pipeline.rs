//! The techniques in play, easiest first.

use std::sync::Arc;

use super::rule_steps::RuleSteps;
use super::technique::Finder;
use super::{About, BACKTRACKING, Deduction, Technique, Teller};
use crate::__message as message;
use crate::board::{EachWidth, Grid, Rules};
use crate::model::Rating;
use crate::rules::Rule;
use crate::sorting::InOrder;
use crate::wording::{Language, Text};

/// A deduction, and the technique whose name it carries.
#[derive(Clone)]
pub(crate) struct Move<'p> {
    pub teller: &'p dyn Teller,
    pub about: &'static About,
    /// Whether this is a single whose name depends on the position.
    pub is_named_by_position: bool,
    pub deduction: Deduction,
}

impl Move<'_> {
    /// What players call it.
    pub fn name(&self, rules: &Rules) -> Text {
        self.teller.familiar_name(&self.deduction, rules).unwrap_or_else(|| self.about.name())
    }

    /// "Pointing: a digit whose places in one house all lie in another."
    pub fn name_and_summary(&self, rules: &Rules, language: &Language) -> Text {
        let [_, summary, _] = self.about.words(language);
        match summary.is_empty() {
            true => message!("sentence", clauses = self.name(rules)),
            false => message!("hint-kind", name = self.name(rules), summary),
        }
    }

    /// Its technique's place in an order of preference. One that is not listed comes last.
    pub fn rank(&self, order: &[&str]) -> usize {
        order.iter().position(|&id| id == self.about.id).unwrap_or(order.len())
    }
}

/// A technique as a pipeline holds it. All three pointers lead to the same value.
struct Entry {
    about: &'static About,
    teller: Arc<dyn Teller>,
    finders: EachWidth<Arc<dyn Finder<2>>, Arc<dyn Finder<4>>>,
}

#[derive(Clone)]
pub(crate) struct Pipeline {
    techniques: Vec<Arc<Entry>>,
    /// Their places in that list, in the order in which they run.
    running_order: Vec<usize>,
    pub fallback: bool,
    /// The ids of the techniques that a reader's path prefers to all others, the first most.
    pub order: Vec<&'static str>,
    /// The id of the technique whose absence takes the hidden windows out of the rules.
    teaches_hidden_windows: &'static str,
}

impl Pipeline {
    pub fn new(teaches_hidden_windows: &'static str) -> Self {
        Self {
            techniques: Vec::new(),
            running_order: Vec::new(),
            fallback: true,
            order: Vec::new(),
            teaches_hidden_windows,
        }
    }

    /// Adds a technique after those that are no harder. It replaces one of the same id.
    pub fn insert<T: Technique>(&mut self, technique: T) {
        self.insert_as(&T::ABOUT, technique);
    }

    /// Adds the technique that a rule brings.
    pub fn insert_rule(&mut self, rule: &'static dyn Rule, about: &'static About) {
        self.insert_as(about, RuleSteps { rule, about });
    }

    fn insert_as<T>(&mut self, about: &'static About, technique: T)
    where
        T: Finder<2> + Finder<4> + Teller + 'static,
    {
        let technique = Arc::new(technique);
        self.insert_entry(Entry {
            about,
            finders: EachWidth { narrow: technique.clone(), wide: technique.clone() },
            teller: technique,
        });
    }

    fn insert_entry(&mut self, entry: Entry) {
        let about = entry.about;
        self.techniques.retain(|other| other.about.id != about.id);
        let at = self.techniques.partition_point(|other| other.about.rating <= about.rating);
        self.techniques.insert(at, Arc::new(entry));
        self.reorder();
    }

    pub fn retain(&mut self, keep: impl Fn(&About) -> bool) {
        self.techniques.retain(|entry| keep(entry.about));
        self.reorder();
    }

    /// A direct form moves its technique forward, but an open single still comes first.
    fn reorder(&mut self) {
        let last_single = self.techniques.iter().rposition(|entry| entry.about.is_single);
        self.running_order = (0..self.techniques.len()).collect();
        self.running_order[last_single.map_or(0, |last| last + 1)..]
            .put_in_order_by(|&at| self.techniques[at].about.lowest_rating());
    }

    pub fn abouts(&self) -> impl Iterator<Item = &'static About> + '_ {
        self.techniques.iter().map(|entry| entry.about)
    }

    /// Whether a technique of the pipeline could fire under these rules.
    pub fn can_use(&self, id: &str, rules: &Rules) -> bool {
        self.stages(rules).all.iter().any(|stage| stage.about.id == id)
            || (self.fallback && id == BACKTRACKING.id)
    }

    pub fn has_hidden_windows(&self) -> bool {
        self.abouts().any(|about| about.id == self.teaches_hidden_windows)
    }

    pub(super) fn stages<const W: usize>(&self, rules: &Rules<W>) -> Stages<'_, W> {
        let mut all = Vec::with_capacity(self.techniques.len());
        for &at in &self.running_order {
            let Entry { about, teller, finders } = &*self.techniques[at];
            let (teller, finder) = (&**teller, &**finders.get::<Arc<dyn Finder<W>>>());
            if finder.applies_to(rules) {
                all.push(Stage { teller, finder, about, rating: about.lowest_rating() });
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
    pub teller: &'p dyn Teller,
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
        single.is_named_by_position = false;
        for stage in &self.singles {
            let Some(rating) = stage.finder.claims(grid, &single.deduction) else { continue };
            if !single.is_named_by_position || rating >= single.deduction.rating {
                single.teller = stage.teller;
                single.about = stage.about;
                single.deduction.rating = rating;
                single.is_named_by_position = true;
            }
        }
    }
}
