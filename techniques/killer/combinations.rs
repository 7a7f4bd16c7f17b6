use hyper_sudoku::plugin::*;

use super::{
    arithmetic, changed_cages, combination_words, live_combinations, misfit_words, misfits,
    offer_misfits,
};

const UNUSED_DIGIT: Rating = Rating::tenths(24);
const MISPLACED_DIGIT: Rating = Rating::tenths(31);

pub(crate) struct CageCombinations;

impl Technique for CageCombinations {
    const ABOUT: About = About::of("cage-combinations", UNUSED_DIGIT);

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        rules.has_sums()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        for (id, cage, open) in changed_cages(grid, found).filter(|(_, _, open)| open.len() > 1) {
            let step = |rating| Deduction::new(rating).citing([Premise::Sum(id)]);
            let unused =
                grid.candidates_in(open) - live_combinations(grid, cage).into_iter().collect();
            let in_cage = Part::new(open, unused);
            found.push(step(UNUSED_DIGIT).removing_each(in_cage.candidates()));
            if found.wants(MISPLACED_DIGIT) {
                let misplaced = misfits(grid, cage).filter(|misfit| !unused.contains(misfit.digit));
                offer_misfits(found, step(MISPLACED_DIGIT), &misplaced.collect::<Vec<_>>());
            }
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let cage = arithmetic::cited_sum(step, story);
        if step.rating() == UNUSED_DIGIT {
            combination_words::tell_cage(story, cage);
            story.say(message!("cage-left-over", removals = story.removals()));
        } else if let Some((cell, digits)) = reserved_cell(step, story.grid(), cage) {
            combination_words::tell_cage(story, cage);
            let digits = any_of(digits);
            story.say(message!("cage-reserved-cell", digits, cell));
            story.say_removals();
        } else {
            arithmetic::say_statement(story, cage);
            misfit_words::tell(story, cage, step.eliminations());
            story.say_removals();
        }
    }
}

/// The step's one cell, and the digits that it is kept for, if every combination has a digit that
/// no other cell can hold. That is plainer than trying the cell's other digits one by one.
fn reserved_cell(step: &Deduction, grid: &Grid, cage: &Sum) -> Option<(Cell, DigitSet)> {
    let cell = step.targets().single()?;
    let sets = live_combinations(grid, cage);
    let elsewhere = grid.candidates_in(cage.plus.without(cell));
    let own = sets.iter().copied().collect::<DigitSet>() - elsewhere;
    let is_enough = sets.iter().all(|set| set.meets(own)) && !own.meets(step.removed_digits());
    (is_enough && sets.len() <= combination_words::MAX_LISTED).then_some((cell, own))
}
