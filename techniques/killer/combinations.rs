use hyper_sudoku::plugin::*;

use super::{arithmetic, changed_cages, live_combinations, misfit_words, misfits};

const UNUSED_DIGIT: Rating = Rating::tenths(24);
const MISPLACED_DIGIT: Rating = Rating::tenths(31);

pub(crate) struct CageCombinations;

impl Technique for CageCombinations {
    const ABOUT: About = About::new("cage-combinations", "Cage combinations", UNUSED_DIGIT)
        .summary("digits that cannot help to make a cage's sum")
        .lesson(
            "A cage holds no digit twice, so few sets of digits make its sum: two cells make 4 \
             only as 1+3, and three make 23 only as 6+8+9. List the sets that the candidates still \
             allow. A digit in none of them goes from the whole cage.\n\n\
             A digit can also go from just one cell, when the other cells cannot make up the rest. \
             Very small and very large sums are the places to start.",
        )
        .example(
            "7<<F<D<CC9U<^6I<^^^^^<^^7<YH9<PM5H<^^>>^^^^^^K7<>^S^>^^<5<>^<N<^^C8D<>^AD<^^8<<>^",
        );

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        !rules.cages().is_empty()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        for (id, cage, open) in changed_cages(grid, found).filter(|(_, _, open)| open.len() > 1) {
            let step = |rating| Deduction::new(rating).citing([Premise::Sum(id)]);
            let unused =
                grid.candidates_in(open) - live_combinations(grid, cage).into_iter().collect();
            if !unused.is_empty() {
                found.push(unused.iter().fold(step(UNUSED_DIGIT), |step, digit| {
                    step.removing(open & grid.places(digit), digit)
                }));
            }
            if found.wants(MISPLACED_DIGIT) {
                found.push(step(MISPLACED_DIGIT).removing_each(
                    misfits(grid, cage).filter(|misfit| !unused.contains(misfit.digit)),
                ));
            }
        }
    }

    fn explain(&self, step: &Deduction, words: &Words) -> String {
        let cage = arithmetic::cited_sum(step, words);
        let ending = if step.rating() == UNUSED_DIGIT {
            arithmetic::unused_digits(step, words, cage)
        } else {
            misfit_words::explain(step, words, cage)
        };
        format!("{} {ending}", arithmetic::statement(words, cage))
    }
}
