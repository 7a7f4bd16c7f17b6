use hyper_sudoku::plugin::*;

use super::{arithmetic, last_digit, live_combinations, misfit_words, misfits};

/// More open cells than this are too many to weigh by hand.
const MAX_OPEN_CELLS: usize = 5;

pub(crate) struct RuleOf45;

impl Technique for RuleOf45 {
    const ABOUT: About = About::new("rule-of-45", "Rule of 45", Rating::tenths(20))
        .summary("cells whose total follows from whole houses less their cages")
        .lesson(
            "Every house of a 9×9 grid adds up to 45, two add up to 90, and so on. Take away the \
             cages that lie wholly inside, and you have the total of the cells left over, the \
             innies. Or add up cages that cover the houses, and the excess is the total of the \
             cells that stick out, the outies. Counting some of the crossing cages and not others \
             gives the difference of innies and outies.\n\n\
             One such cell is solved outright. A few act as a new cage, except that cells which do \
             not see each other may repeat a digit. A house adds up to 10 on 4×4, 21 on 6×6 and \
             136 on 16×16.",
        )
        .example(
            "7<<F<D<CC9U<^6I<^^^^^<^^7<YH9<PM5H<^^>>^^^^^^K7<>^S^>^^<5<>^<N<^^C8D<>^AD<^^8<<>^",
        );

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        !rules.cages().is_empty()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let rules = grid.rules();

        let changed = found.changed_cells();
        for count in 1..=MAX_OPEN_CELLS {
            for (id, sum) in rules
                .sums()
                .filter(|(_, sum)| !sum.is_cage() && sum.cells().resize().meets(changed))
            {
                if (sum.cells().resize() & grid.open()).len() != count
                    || !found.wants(rating(sum, count))
                {
                    continue;
                }
                let step = Deduction::new(rating(sum, count)).citing([Premise::Sum(id)]);
                if count > 1 {
                    found.push(step.removing_each(misfits(grid, sum)));
                } else if let Some(last) = last_digit(grid, sum) {
                    found.push(step.placing(last));
                }
            }
        }
    }

    fn explain(&self, step: &Deduction, words: &Words) -> String {
        let sum = arithmetic::cited_sum(step, words);
        let statement = arithmetic::statement(words, sum);
        if step.placement().is_some() {
            return statement;
        }
        let ending = like_a_cage(step, words, sum);
        format!("{statement} {}", ending.unwrap_or_else(|| misfit_words::explain(step, words, sum)))
    }
}

/// Cells that share a house act as a cage, and a few combinations say it all at once.
fn like_a_cage(step: &Deduction, words: &Words, sum: &Sum) -> Option<String> {
    let (rules, open) = (words.rules(), sum.cells() & words.grid().open());
    let house = (rules.houses_around(open) & rules.drawn_houses()).first();
    let house = house.filter(|_| open.is_within(sum.plus))?;
    let sets = live_combinations(words.grid(), sum);
    let is_enough = sets.iter().all(|set| !set.meets(step.removed_digits()));
    (is_enough && sets.len() <= arithmetic::MAX_LISTED).then(|| {
        let unused = arithmetic::unused_digits(step, words, sum);
        format!("Those cells share {}, so their digits differ. {unused}", words.house(house))
    })
}

/// Rises with the open cells to weigh, the houses to add up, and the cells already filled in.
fn rating(sum: &Sum, open: usize) -> Rating {
    let for_cells = [0, 13, 20, 32, 45][open - 1];
    let for_difference = if sum.minus.is_empty() { 0 } else { 5 };
    RuleOf45::ABOUT
        .rating
        .plus(for_cells + for_difference + 2 * (sum.region.len() - 1) + (sum.cells().len() - open))
}
