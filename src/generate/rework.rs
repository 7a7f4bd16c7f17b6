//! Sets a puzzle's constraints, and searches for some with which it needs no givens.

use super::judge::{Judge, NO_PROGRESS, SETTING_UP_WORK, Trial};
use super::target::Target;
use crate::board::Rules;
use crate::model::{Cell, Member, Puzzle};
use crate::rng::Rng;
use crate::rules::{Constraint, Plan};
use crate::search::{Count, Solution};
use crate::{Error, Level};

/// How often one grid's constraints are changed before another grid is tried.
const REWORKS: usize = 40;
/// How many more changes it gets whenever the puzzle comes nearer to needing a technique.
const REWORKS_WHEN_NEARER: usize = 160;

impl Target {
    /// A puzzle without givens, with new constraints that the solution meets.
    pub(super) fn set_on(&self, solution: &Solution, rng: &mut Rng) -> Puzzle {
        self.holding(&self.set(&mut self.plan(solution, rng)))
    }

    fn plan<'a>(&'a self, solution: &'a Solution, rng: &'a mut Rng) -> Plan<'a> {
        let level = self.level.or(self.hardest_need().map(|need| Level::of_rating(need.rating)));
        let Self { ref blank, ref rules, symmetry, .. } = *self;
        let (size, drawn) = (blank.size, Default::default());
        Plan { size, blank, solution, symmetry, level, rules, rng, drawn }
    }

    /// The constraints of each setter in turn.
    fn set(&self, plan: &mut Plan) -> Vec<Vec<Constraint>> {
        self.setters().map(|(rule, setter)| setter.set(rule, plan)).collect()
    }

    fn holding(&self, by_setter: &[Vec<Constraint>]) -> Puzzle {
        Puzzle { constraints: by_setter.concat(), ..self.blank.clone() }
    }
}

impl<const W: usize> Judge<'_, W> {
    /// Changes the constraints where two solutions differ, or anywhere if the puzzle is proper but
    /// not as was asked. If techniques are wanted, it goes back on a change that leads away from them.
    pub fn rework(&mut self, solution: &Solution, rng: &mut Rng) -> Result<Option<Puzzle>, Error> {
        let target = self.target;
        let plan = &mut target.plan(solution, rng);
        let mut by_setter = target.set(plan);
        let mut nearest: Option<(Trial, Vec<Vec<Constraint>>)> = None;
        let mut reworks_left = REWORKS;
        while reworks_left > 0 {
            reworks_left -= 1;
            self.spend(SETTING_UP_WORK * target.scale());
            if !self.has_work_left() {
                break;
            }
            let puzzle = target.holding(&by_setter);
            let mut each = target.setters().zip(&by_setter);
            let mut cell = Cell::from_index(plan.rng.below(puzzle.size.cell_count()));
            match self.count(&Rules::<W>::of(&puzzle), &[]) {
                Count::Several(_, differing) if nearest.is_none() => cell = differing.cell,
                Count::One(_) if each.all(|((_, setter), own)| setter.is_fair(own, plan)) => {
                    let trial = self.try_out(&puzzle, solution)?;
                    if let Some(accepted) = self.accept(&puzzle, solution, &trial)? {
                        return Ok(Some(accepted));
                    }
                    let before = nearest.as_ref().map(|(own, _)| own);
                    if trial.progress() > before.map_or(NO_PROGRESS, Trial::progress) {
                        reworks_left = REWORKS_WHEN_NEARER;
                        nearest = Some((trial, by_setter.clone()));
                    } else if before.is_some_and(|before| trial.is_as_near_as(before)) {
                        nearest = Some((trial, by_setter.clone()));
                    }
                }
                _ => {}
            }
            if let Some((_, constraints)) = &nearest {
                by_setter.clone_from(constraints);
            }
            for ((_, setter), own) in target.setters().zip(&mut by_setter) {
                *own = setter.rework(own, cell, plan);
            }
        }
        Ok(None)
    }
}
