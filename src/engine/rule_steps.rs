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

    /// All that the conditions rule out on an empty grid, such as 5 on a black dot, in one step.
    fn opening<const W: usize>(&self, grid: &Grid<W>) -> Deduction {
        let (rules, nothing) = (grid.rules(), CellSet::EMPTY);
        let mut step = Deduction::new(self.about.rating);
        for id in self.own_conditions(rules) {
            for cell in rules.conditions().area(id) {
                if grid.allowed_by(id, cell, nothing) != rules.digits() {
                    step = narrowing(step, grid, id, cell, nothing);
                }
            }
        }
        step
    }
}

impl<const W: usize> Finder<W> for RuleSteps {
    fn applies_to(&self, rules: &Rules<W>) -> bool {
        self.own_conditions(rules).next().is_some()
    }

    fn find(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let (rules, changed) = (grid.rules(), found.changed_cells());
        let mut needs_opening = false;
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
                let lost_anyway = lost(CellSet::EMPTY);
                needs_opening |= !lost_anyway.is_empty();
                let lost_to_digits = lost(solved);
                if lost_to_digits != lost_anyway {
                    found.push(narrowing(
                        Deduction::new(self.about.rating),
                        grid,
                        id,
                        cell,
                        solved,
                    ));
                }
                if all_lost != lost_to_digits {
                    let step = Deduction::new(self.about.rating.plus(FROM_CANDIDATES));
                    found.push(narrowing(step, grid, id, cell, others));
                }
            }
        }
        if needs_opening {
            found.push(self.opening(grid));
        }
    }

    fn claims(&self, _: &Grid<W>, _: &Deduction) -> Option<Rating> {
        None
    }
}

/// Adds to a step all that a condition rules out in one cell, going by the `known` cells.
fn narrowing<const W: usize>(
    step: Deduction,
    grid: &Grid<W>,
    id: ConditionId,
    cell: Cell,
    known: CellSet<W>,
) -> Deduction {
    let lost = grid.rules().digits() - grid.allowed_by(id, cell, known);
    let step = step.citing_condition(id).citing_cells(known);
    lost.iter().fold(step, |step, digit| step.clearing(grid, CellSet::of(cell), digit))
}

impl Teller for RuleSteps {
    fn tell(&self, step: &Deduction, story: &mut Story) {
        let mut said = Vec::new();
        for id in step.cited_conditions() {
            for cell in story.rules().conditions().area(id) & step.targets() {
                let gone = step.eliminations().iter().filter(|gone| gone.cell == cell);
                let allowed = story.grid().allowed_by(id, cell, step.cited_cells());
                let mut lost = story.rules().digits() - allowed;
                // In the opening step, all cells of a kind then get the same sentence.
                if !step.cited_cells().is_empty() {
                    lost &= gone.map(|gone| gone.digit).collect();
                }
                let reason =
                    (!lost.is_empty()).then(|| story.why_condition_rules_out(id, cell, lost));
                if let Some(reason) = reason.filter(|reason| !said.contains(reason)) {
                    story.say(reason.clone());
                    said.push(reason);
                }
            }
        }
        story.say_removals();
    }

    fn familiar_name(&self, _: &Deduction, _: &Rules) -> Option<Text> {
        None
    }
}
