use hyper_sudoku::plugin::*;

use super::{
    arithmetic, combination_words, last_digit, live_combinations, misfit_words, misfits,
    offer_misfits,
};

/// More open cells than this are too many to weigh by hand.
const MAX_OPEN_CELLS: usize = 5;

pub(crate) struct RuleOf45;

impl Technique for RuleOf45 {
    const ABOUT: About = About::of("rule-of-45", Rating::tenths(20));

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        rules.has_sums()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let changed = found.changed_cells();
        let totals = grid.rules().sums();
        let totals =
            totals.filter(|(_, sum)| !sum.is_stated() && sum.cells().resize().meets(changed));
        let open_cells = |sum: &Sum| (sum.cells().resize() & grid.open()).len();
        let mut totals: Vec<_> = totals.map(|(id, sum)| (open_cells(sum), id, sum)).collect();
        totals.retain(|(count, ..)| (1..=MAX_OPEN_CELLS).contains(count));
        totals.sort_by_key(|&(count, ..)| count);
        for (count, id, sum) in totals {
            if !found.wants(rating(sum, count)) {
                continue;
            }
            let step = Deduction::new(rating(sum, count)).citing([Premise::Sum(id)]);
            if count > 1 {
                offer_misfits(found, step, &misfits(grid, sum).collect::<Vec<_>>());
            } else if let Some(last) = last_digit(grid, sum) {
                found.push(step.by_plain_arithmetic().placing(last));
            }
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let sum = arithmetic::cited_sum(step, story);
        arithmetic::say_statement(story, sum);
        if step.placement().is_some() {
            return;
        }
        let mut misfits = step.eliminations().to_vec();
        if let Some((house, used)) = as_a_cage(story.grid(), sum)
            && !step.removed_digits().is_within(used)
        {
            story.say(message!("sum-in-one-house", house));
            combination_words::tell(story, sum, |sets| message!("combinations-of-total", sets));
            let unused = any_of(step.removed_digits() - used);
            story.say(message!("sum-lacks", digits = unused));
            misfits.retain(|misfit| used.contains(misfit.digit));
        }
        if !misfits.is_empty() {
            misfit_words::tell(story, sum, &misfits);
        }
        story.say_removals();
    }
}

/// If a sum's open cells are all added and share a drawn house, they differ as a cage's do, and a
/// short list of combinations can explain it. Returns that house and the digits in the list.
fn as_a_cage(grid: &Grid, sum: &Sum) -> Option<(House, DigitSet)> {
    let rules = grid.rules();
    let open = sum.cells() & grid.open();
    if !open.is_within(sum.plus) {
        return None;
    }
    let house = (rules.houses_around(open) & rules.drawn_houses()).first()?;
    let sets = live_combinations(grid, sum);
    (sets.len() <= combination_words::MAX_LISTED).then(|| (house, sets.into_iter().collect()))
}

/// Rises with the open cells to weigh, the houses to add up, and the cells already filled in.
fn rating(sum: &Sum, open: usize) -> Rating {
    let for_cells = [0, 13, 20, 32, 45][open - 1];
    let for_difference = if sum.minus.is_empty() { 0 } else { 5 };
    RuleOf45::ABOUT
        .rating
        .plus(for_cells + for_difference + 2 * (sum.region.len() - 1) + (sum.cells().len() - open))
}
