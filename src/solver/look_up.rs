//! Finds a technique by what a person has typed.

use super::Solver;
use crate::engine::About;
use crate::error::Fault;
use crate::{Advice, Error};

/// How alike two names must be, by Jaro-Winkler, for one to be offered as a fix for the other.
const MIN_LIKENESS: f64 = 0.8;

impl Solver {
    /// The technique with this id, or with this name as steps show it: "X-wing", or
    /// "Unique rectangle, type 2".
    pub(crate) fn technique(&self, typed: &str) -> Result<&'static About, Error> {
        if let Some(about) = self.find(typed) {
            return Ok(about);
        }
        if let Some(about) = Self::new().find(typed) {
            return Err(Fault::TechniqueLeftOut { id: about.id }.into());
        }
        let nearest = self.nearest(typed).map(|about| about.id);
        let error = Error::from(Fault::UnknownTechnique { typed: typed.into(), nearest });
        Err(error.advising(nearest.is_none().then_some(Advice::ListTechniques)))
    }

    pub(super) fn look_up<S: AsRef<str>>(
        &self,
        ids: impl IntoIterator<Item = S>,
    ) -> Result<Vec<&'static str>, Error> {
        ids.into_iter().map(|id| Ok(self.technique(id.as_ref())?.id)).collect()
    }

    fn find(&self, typed: &str) -> Option<&'static About> {
        let without_form = typed.split_once(", ").map_or(typed, |(name, _)| name).trim();
        let has_name = |about: &&About| {
            [typed, without_form].iter().any(|name| about.name.eq_ignore_ascii_case(name))
        };
        let by_id = self.techniques().find(|about| about.id == typed);
        by_id.or_else(|| self.techniques().find(has_name))
    }

    fn nearest(&self, typed: &str) -> Option<&'static About> {
        let typed = typed.to_lowercase();
        let likeness = |about: &About| {
            let by_name = strsim::jaro_winkler(&about.name.to_lowercase(), &typed);
            // Someone who types "kite" has left words out, and misspelled none.
            let by_word = if about.id.split('-').any(|word| word == typed) { 0.9 } else { 0.0 };
            strsim::jaro_winkler(about.id, &typed).max(by_name).max(by_word)
        };
        let alike = self.techniques().filter(|about| likeness(about) >= MIN_LIKENESS);
        alike.min_by(|one, other| likeness(other).total_cmp(&likeness(one)))
    }
}
