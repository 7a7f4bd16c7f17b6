//! The rules that a new puzzle is to have: whether they go together, and whether it needs them all.

use super::fill::{FILLING_TRIES, random_grid};
use super::judge::{Judge, SETTING_UP_WORK};
use super::stored::Kind;
use super::target::Target;
use crate::Level;
use crate::board::Rules;
use crate::error::{Advice, Error, Fault};
use crate::model::{Puzzle, Rating};
use crate::rng::Rng;
use crate::rules::{CAGES, Constraint, Rule, Setter, known};
use crate::search::{Count, MAX_EFFORT, Solution, any_grid, count_grids};
use crate::sorting::InOrder;
use crate::wording::{all_of, any_of};

/// The rules with these ids, in the order in which they are set: whatever order they were named in,
/// those that leave no choice of where their marks go come first.
pub(crate) fn rules_named(ids: &[&str]) -> Result<Vec<&'static dyn Rule>, Error> {
    let mut rules = [vec![CAGES], known()].concat();
    rules.retain(|rule| rule.setter().is_some());
    if let Some(typed) = ids.iter().find(|&&id| rules.iter().all(|rule| rule.id() != id)) {
        let known = any_of(rules.iter().map(|rule| rule.id().to_owned()));
        return Err(Fault::UnknownRule { typed: typed.into(), known }.into());
    }
    rules.retain(|rule| ids.contains(&rule.id()));
    rules.put_in_order_by(|rule| (rule.id() != CAGES.id(), !rule.is_for_whole_grid()));
    Ok(rules)
}

impl Target {
    pub(super) fn setters(&self) -> impl Iterator<Item = (&'static dyn Rule, &'static dyn Setter)> {
        self.rules.iter().filter_map(|&rule| Some((rule, rule.setter()?)))
    }

    /// Whether it is worth trying for a puzzle without givens, and with no step above `ceiling`.
    pub(super) fn may_lack_givens(&self, ceiling: Option<Rating>) -> bool {
        let level = self.level.or(ceiling.map(Level::of_rating));
        self.min_clues() == 0 && self.setters().any(|(_, setter)| setter.can_replace_givens(level))
    }

    /// Those that the grid must be filled under. Any others are set on it afterwards.
    pub fn grid_constraints(&self) -> Vec<Constraint> {
        let binding = self.setters().filter(|(_, setter)| setter.binds_grid(&self.rules));
        binding.map(|(rule, _)| Constraint::new(rule, [], None)).collect()
    }

    /// Any full grid, if a search finds one.
    ///
    /// # Errors
    /// None is found under the rules for the whole grid.
    pub fn witness(&self, rng: &mut Rng) -> Result<Option<Solution>, Error> {
        let (layout, constraints) = (self.blank.layout(), self.grid_constraints());
        if constraints.is_empty() {
            return Ok(any_grid(layout, &[], MAX_EFFORT / 20));
        }
        let rules = all_of(constraints.iter().map(|own| own.rule().id().to_owned()));
        // A short count soon shows most mixes to be impossible, if they are.
        let mut count = count_grids(layout, &constraints, MAX_EFFORT / 500);
        if matches!(count, Count::Unknown) {
            let blank = Puzzle { constraints: constraints.clone(), ..self.blank.clone() };
            count = match random_grid(&blank, &mut (20 * FILLING_TRIES), rng) {
                Some(grid) => Count::One(grid),
                None => count_grids(layout, &constraints, MAX_EFFORT / 10),
            };
        }
        match count {
            Count::One(grid) | Count::Several(grid, _) => Ok(Some(grid)),
            Count::None => Err(Fault::UnfillableRules { rules }.into()),
            Count::Unknown => Err(Fault::NoGridFound { rules }.into()),
        }
    }

    /// Fails if a technique that is asked for cannot occur under these rules, or if no step of the
    /// level that is asked for could use one of the rules.
    pub fn check_mix(&self) -> Result<(), Error> {
        if self.has_only_stored() || (self.needs.is_empty() && !self.has_listed_rule()) {
            return Ok(());
        }
        let sample = self.sample();
        if let Some(need) = self.needs.iter().find(|need| !self.can_use(need.id, &sample)) {
            let cage = Kind { rule: Some(CAGES.id()), ..Kind::CLASSIC }.sample();
            let advice = self.can_use(need.id, cage.as_slice()).then_some(Advice::AddCages);
            return Err(Error::from(Fault::TechniqueDoesNotApply { id: need.id }).advising(advice));
        }
        for rule in self.rules.iter().filter(|rule| rule.id() != CAGES.id()) {
            let own: Vec<_> =
                sample.iter().filter(|own| own.rule().id() == rule.id()).cloned().collect();
            if let Some(id) = self.pencilled_need(*rule, &own) {
                return Err(Fault::NeverNeeded { id }.into());
            }
            if let (Some(asked), Some(least)) = (self.level, self.least_level(&own))
                && asked < least
            {
                let (least, asked) = (least.into(), asked.into());
                return Err(Fault::LevelTooEasy { id: rule.id(), least, asked }.into());
            }
        }
        Ok(())
    }

    /// A rule's own technique, if it is asked for although pencilling leaves it nothing to do. That is
    /// so when each of the rule's conditions is about one cell.
    fn pencilled_need(&self, rule: &dyn Rule, constraints: &[Constraint]) -> Option<&'static str> {
        let id = rule.technique()?.id;
        let mut conditions =
            constraints.iter().flat_map(|own| rule.conditions(own, self.blank.setting()));
        let is_pencilled = self.has_all_techniques()
            && !constraints.is_empty()
            && conditions.all(|condition| condition.all_cells().len() == 1);
        (is_pencilled && !self.drill && self.needs.iter().any(|need| need.id == id)).then_some(id)
    }

    /// Constraints that stand for those not yet made, to tell which techniques can apply.
    fn sample(&self) -> Vec<Constraint> {
        let Some(grid) = any_grid(self.blank.layout(), &[], MAX_EFFORT / 20) else {
            return Vec::new();
        };
        // Each has the board to itself, so that none is left without a place.
        let mut rng = Rng::new(0, 0);
        let alone = |&rule| Self { rules: vec![rule], ..self.clone() }.set_on(&grid, &mut rng);
        self.rules.iter().map(alone).flat_map(|puzzle| puzzle.constraints).collect()
    }

    fn can_use(&self, id: &str, constraints: &[Constraint]) -> bool {
        self.solver.pipeline.can_use(id, &Rules::new(self.blank.layout(), constraints, true))
    }

    /// The level of the easiest step that only these constraints give, unless any step can use them.
    fn least_level(&self, constraints: &[Constraint]) -> Option<Level> {
        let (first, size) = (constraints.first()?, self.blank.size);
        let sees = !first.rule().sees(size.cell_at(0, 0), size).is_empty();
        if sees || first.rule().group(first).is_some() {
            return None;
        }
        let [with, without] =
            [constraints, &[]].map(|own| Rules::new(self.blank.layout(), own, true));
        let pipeline = &self.solver.pipeline;
        let own = pipeline.abouts().filter(|about| {
            pipeline.can_use(about.id, &with) && !pipeline.can_use(about.id, &without)
        });
        own.map(|about| Level::of_rating(about.lowest_rating())).min()
    }

    /// Whether it is more than a Killer. One of those is a Killer even if its givens would do alone.
    pub(super) fn has_listed_rule(&self) -> bool {
        self.rules.iter().any(|rule| rule.id() != CAGES.id())
    }
}

impl<const W: usize> Judge<'_, W> {
    /// Whether the puzzle would be proper without one of its rules. `if_unknown` is the answer
    /// when a quick search cannot tell.
    pub fn has_spare_rule(&mut self, puzzle: &Puzzle, if_unknown: bool) -> bool {
        let target = self.target;
        let is_spare = |rule: &&dyn Rule| {
            let mut others = puzzle.constraints.clone();
            others.retain(|own| own.rule().id() != rule.id());
            if others.len() == puzzle.constraints.len() {
                return true;
            }
            self.spend(SETTING_UP_WORK * target.scale());
            match self
                .count_anyway(&Rules::<W>::new(puzzle.layout(), &others, true), &puzzle.givens)
            {
                Count::One(_) => true,
                // Without its dots, a negative rule forbids the solution.
                Count::Several(..) | Count::None => false,
                Count::Unknown => if_unknown,
            }
        };
        target.has_listed_rule() && target.rules.iter().any(is_spare)
    }
}
