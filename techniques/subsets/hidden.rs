use hyper_sudoku::plugin::*;

use super::kernel::tight_choices;

pub(crate) struct HiddenSubset<const N: usize>;

impl<const N: usize> Technique for HiddenSubset<N> {
    const ABOUT: About = match N {
        2 => About::new("hidden-pair", "Hidden pair", Rating::tenths(34))
.summary("two digits with the same two places in a house")
            .lesson(
                "If a house can put two digits only in the same two cells, those digits fill both \
                 cells. So every other candidate goes from them.\n\n\
                 Note where each digit can go in a house, and look for two with the same two places.",
            )
            .example("7.............8.6..4.67................5.....4....6...1..7.9..8.....2.........5.9"),
        3 => About::new("hidden-triple", "Hidden triple", Rating::tenths(40))
.summary("three digits with three places between them in a house")
            .lesson(
                "If a house can put three digits only in the same three cells, those digits fill \
                 all three. So every other candidate goes from them.\n\n\
                 No digit needs all three places. Start from the digits with the fewest.",
            )
            .example("4..............9.4..9.17.8........2......1....8....3.....5.......7...8.......2..9"),
        _ => About::new("hidden-quad", "Hidden quad", Rating::tenths(54))
.summary("four digits with four places between them in a house")
            .lesson(
                "If a house can put four digits only in the same four cells, those digits fill all \
                 four. So every other candidate goes from them.\n\n\
                 It is rare: unless the house is nearly empty, its other cells form a naked subset \
                 that is easier to see.",
            )
            .example("3..7...2.5............9...8..3...86...45.....6.8...4....741.2...............7...."),
    };

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let rules = grid.rules();
        let mut narrow = [HouseSet::EMPTY; 16];
        for digit in rules.digits() {
            narrow[digit.index()] =
                (2..=N).map(|count| grid.houses_with_places(digit, count)).collect();
        }
        let changed: HouseSet =
            found.changed_digits().iter().map(|digit| narrow[digit.index()]).collect();
        let crowded: HouseSet = (0..=N).map(|count| grid.houses_with_open_cells(count)).collect();
        for house in (rules.houses_meeting(found.changed_cells()) & changed) - crowded {
            let digits = rules.digits().filter(|digit| narrow[digit.index()].contains(house));
            tight_choices(
                digits,
                |digit| grid.places_in(house, digit),
                N,
                N,
                |digits, cells| {
                    let others = grid.candidates_in(cells) - digits;
                    if !others.is_empty() {
                        let premises = digits.iter().map(|digit| Premise::House(house, digit));
                        let subset = Deduction::new(Self::ABOUT.rating).citing(premises);
                        found.push(others.iter().fold(subset, |step, other| {
                            step.removing(cells & grid.places(other), other)
                        }));
                    }
                },
            );
        }
    }

    fn explain(&self, step: &Deduction, words: &Words) -> String {
        let house = step.cited_houses().map(|(house, _)| house).collect();
        let digits = step.cited_houses().map(|(_, digit)| digit).collect();
        let cells = step.cited_houses().map(|(house, digit)| words.grid().places_in(house, digit));
        format!(
            "{} can put {} only in {}, so those digits fill those cells. Remove {}.",
            words.houses(house),
            words.digits(digits),
            words.cells(cells.collect()),
            words.removals(step)
        )
    }
}
