//! How a deduction cites the conditions of constraints.

use super::Deduction;
use crate::board::{ConditionId, Rules};
use crate::engine::{Inference, Part, Premise, Reason};
use crate::model::Candidate;

impl Deduction {
    /// Adds a premise for a condition, unless it has one.
    #[must_use]
    pub fn citing_condition(mut self, id: ConditionId) -> Self {
        self.cite_once(Premise::Constraint(id));
        self
    }

    /// The conditions that it cites, in the order given.
    pub fn cited_conditions(&self) -> impl Iterator<Item = ConditionId> + '_ {
        self.premises.iter().filter_map(|premise| match *premise {
            Premise::Constraint(id) => Some(id),
            _ => None,
        })
    }

    /// Given that one of the `options` is true, removes `targets` that clash with them all, and cites
    /// the conditions that this takes.
    #[must_use]
    pub fn removing_conflicts<const W: usize>(
        mut self,
        rules: &Rules<W>,
        options: &[Candidate],
        targets: &[Candidate],
    ) -> Self {
        for &target in targets {
            options.iter().for_each(|&option| self.cite_conflict(rules, option, target));
        }
        self.removing_each(targets.iter().copied())
    }

    /// Cites what the lines of a chain or net take from conditions, so that no finder has to: the
    /// conflicts that are its weak links, and the cells of each condition that is a line's reason.
    pub(crate) fn cite_conditions_of_lines<const W: usize>(&mut self, rules: &Rules<W>) {
        let lines = self.inferences().to_vec();
        let is_cause =
            |at| lines.iter().flat_map(|line| &line.causes).any(|cause| cause.line == at);
        for (at, line) in lines.iter().enumerate() {
            if let Reason::LastOptions(Premise::Constraint(id)) = line.reason {
                let cells = rules.conditions().area(id).iter();
                cells.for_each(|cell| self.cite_once(Premise::Cell(cell)));
            }
            for cause in &line.causes {
                self.cite_conflicts(rules, &lines[cause.line], &cause.rules_out);
            }
            // A line that leads to no other ends a chain, and rules out what the step removes.
            if !is_cause(at) {
                self.cite_conflicts(rules, line, &self.eliminations.clone());
            }
        }
    }

    /// Only a line that finds one digit rules anything out by a conflict.
    fn cite_conflicts<const W: usize>(
        &mut self,
        rules: &Rules<W>,
        line: &Inference,
        rivals: &[Candidate],
    ) {
        let holds: Part = line.holds();
        for &rival in rivals {
            if holds.digits.len() == 1 && holds.candidates().all(|own| rules.clash(own, rival)) {
                holds.candidates().for_each(|own| self.cite_conflict(rules, own, rival));
            }
        }
    }

    fn cite_conflict<const W: usize>(
        &mut self,
        rules: &Rules<W>,
        one: Candidate,
        other: Candidate,
    ) {
        if let Some(id) = rules.condition_between(one, other) {
            self.cite_once(Premise::Constraint(id));
        }
    }

    fn cite_once(&mut self, premise: Premise) {
        if !self.premises.contains(&premise) {
            self.premises.push(premise);
        }
    }
}
