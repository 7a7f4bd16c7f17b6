//! The technique that a rule brings: one of its conditions takes digits from one of its cells.

use super::technique::Finder;
use super::{About, Deduction, Findings, Story, Teller};
use crate::board::{ConditionId, Grid, Rules};
use crate::model::{Cell, CellSet, Rating};
use crate::rules::Rule;
use crate::wording::Text;

/// The tenths that a step is harder if it reads pencil marks, and not just digits on the board.
const FROM_CANDIDATES: usize = 2;

pub(super) struct RuleSteps {
    pub rule: &'static dyn Rule,
    pub about: &'static About,
}

impl RuleSteps {
    fn own_conditions<const W: usize>(
        &self,
        rules: &Rules<W>,
    ) -> impl Iterator<Item = ConditionId> {
        let conditions = rules.conditions();
        conditions.ids().filter(|&id| conditions.get(id).rule().id() == self.rule.id())
    }
}

impl<const W: usize> Finder<W> for RuleSteps {
    fn applies_to(&self, rules: &Rules<W>) -> bool {
        self.own_conditions(rules).next().is_some()
    }

    fn find(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let (rules, changed) = (grid.rules(), found.changed_cells());
        for id in self.own_conditions(rules) {
            let area = rules.conditions().area(id).resize();
            if !area.meets(changed) {
                continue;
            }
            for cell in area & grid.open() {
                let lost = |known| grid.candidates(cell) - grid.allowed_by(id, cell, known);
                let (others, solved) = (area.without(cell), area - grid.open());
                let all_lost = lost(others);
                if all_lost.is_empty() {
                    continue;
                }
                let lost_to_digits = lost(solved);
                if !lost_to_digits.is_empty() {
                    found.push(narrowing(self.about.rating, grid, id, cell, solved));
                }
                if all_lost != lost_to_digits {
                    let rating = self.about.rating.plus(FROM_CANDIDATES);
                    found.push(narrowing(rating, grid, id, cell, others));
                }
            }
        }
    }

    fn claims(&self, _: &Grid<W>, _: &Deduction) -> Option<Rating> {
        None
    }
}

/// The step for all that a condition rules out in one cell, going by the `known` cells.
fn narrowing<const W: usize>(
    rating: Rating,
    grid: &Grid<W>,
    id: ConditionId,
    cell: Cell,
    known: CellSet<W>,
) -> Deduction {
    let lost = grid.rules().digits() - grid.allowed_by(id, cell, known);
    let step = Deduction::new(rating).citing_condition(id).citing_cells(known);
    lost.iter().fold(step, |step, digit| step.clearing(grid, CellSet::of(cell), digit))
}

impl Teller for RuleSteps {
    fn tell(&self, step: &Deduction, story: &mut Story) {
        let id = step.cited_conditions().next().expect("the step cites a condition");
        let cell = step.eliminations()[0].cell;
        story.say(story.why_condition_rules_out(id, cell, step.removed_digits()));
        story.say_removals();
    }

    fn familiar_name(&self, _: &Deduction, _: &Rules) -> Option<Text> {
        None
    }
}
