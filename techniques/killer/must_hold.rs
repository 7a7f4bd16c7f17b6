use hyper_sudoku::plugin::*;

use super::super::intersections::HiddenWindow;
use super::{arithmetic, changed_cages, combination_words, live_combinations};

const RATING: Rating = Rating::tenths(28);

/// The places in the cage of the digits that it must hold.
const HELD: Role = Role::new("held");

pub(crate) struct CageMustHold;

impl Technique for CageMustHold {
    const ABOUT: About = About::of("cage-must-hold", RATING);

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        rules.has_sums()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let rules = grid.rules();
        for (id, cage, open) in changed_cages(grid, found).filter(|(_, _, open)| open.len() > 1) {
            let sets = live_combinations(grid, cage).into_iter();
            let Some(held) = sets.reduce(|all, set| all & set).filter(|held| !held.is_empty())
            else {
                continue;
            };
            let new_step = |rating, digits| {
                Deduction::new(rating)
                    .citing([Premise::Sum(id)])
                    .with_role(HELD, Part::new(open, digits))
            };
            // One step tells of all the digits, as the combinations are then listed only once.
            let mut plain = new_step(RATING, held);
            let mut by_hidden_windows = new_step(HiddenWindow::ABOUT.rating, held);
            for digit in held {
                let places = open & grid.places(digit);
                if let Some(cell) = places.single() {
                    found.push(
                        new_step(RATING, DigitSet::of(digit)).placing(Candidate { cell, digit }),
                    );
                    continue;
                }
                let cleared = rules.common_peers(places);
                let in_sight = cleared.filter(|cell| places.is_within(rules.drawn_peers(cell)));
                plain = plain.clearing(grid, in_sight, digit);
                by_hidden_windows = by_hidden_windows.clearing(grid, cleared, digit);
            }
            if by_hidden_windows.eliminations().len() > plain.eliminations().len() {
                found.push(by_hidden_windows);
            }
            found.push(plain);
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let grid = story.grid();
        let cage = arithmetic::cited_sum(step, story);
        combination_words::tell_cage(story, cage);
        if let Some(Candidate { cell, digit }) = step.placement() {
            return story.say(message!("cage-holds-in-cell", digit, cell));
        }
        let mut untold = step.removed_digits();
        story.say(message!("cage-holds", digits = untold));
        while let Some(first) = untold.first() {
            let places = cage.plus & grid.places(first);
            let digits = untold.filter(|digit| cage.plus & grid.places(digit) == places);
            untold -= digits;
            let mut gone = step.eliminations().to_vec();
            gone.retain(|gone| digits.contains(gone.digit));
            story.say(message!("cage-confined", digits, places = any_of(places)));
            story.say(story.remove_seeing(&gone, places));
        }
    }
}
