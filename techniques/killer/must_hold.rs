use hyper_sudoku::plugin::*;

use super::super::intersections::HiddenWindow;
use super::{arithmetic, changed_cages, live_combinations};

pub(crate) struct CageMustHold;

impl Technique for CageMustHold {
    const ABOUT: About = About::new(
        "cage-must-hold",
        "Digit that a cage must hold",
        Rating::tenths(28),
    )
    .summary("a digit that is in every way of making a cage's sum")
    .lesson(
        "If every set of digits that can still fill a cage has a certain digit, the cage holds \
             it. Three cells that make 8 are 1+2+5 or 1+3+4, so one of them is 1.\n\n\
             The digit then goes from any cell that sees all its places in the cage, just as with \
             locked candidates.",
    )
    .example("C<6A<IA<JJ<^6>^D<^H^<^DE<^^^J<8^^F<L6<^^F<^>^^8F<^H<>^P^^O<3F<<^<^^8^N<B^^F<^>^^^");

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        !rules.cages().is_empty()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        for (id, cage, open) in changed_cages(grid, found).filter(|(_, _, open)| open.len() > 1) {
            for digit in live_combinations(grid, cage)
                .into_iter()
                .reduce(|all, set| all & set)
                .unwrap_or_default()
            {
                let step = |rating| Deduction::new(rating).citing([Premise::Sum(id)]);
                let places = open & grid.places(digit);
                if let Some(cell) = places.single() {
                    found.push(step(Self::ABOUT.rating).placing(Candidate { cell, digit }));
                    continue;
                }
                let targets = grid.seen_by(places, digit);
                let plain = targets.filter(|cell| places.is_within(grid.rules().drawn_peers(cell)));
                found.push(step(Self::ABOUT.rating).removing(plain, digit));
                if targets != plain {
                    found.push(step(HiddenWindow::ABOUT.rating).removing(targets, digit));
                }
            }
        }
    }

    fn explain(&self, step: &Deduction, words: &Words) -> String {
        let cage = arithmetic::cited_sum(step, words);
        let digit = step.placement().unwrap_or_else(|| step.eliminations()[0]).digit;
        let places = cage.plus & words.grid().places(digit);
        let start = format!(
            "{} {} So the cage must hold {}, and it can go only in {}.",
            arithmetic::statement(words, cage),
            arithmetic::combinations(words, cage),
            words.a_digit(digit),
            words.any_cell(places)
        );
        if step.placement().is_some() {
            start
        } else {
            format!("{start} {}", words.remove_seeing(step, places))
        }
    }
}
