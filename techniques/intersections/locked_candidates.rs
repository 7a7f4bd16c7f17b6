use hyper_sudoku::plugin::*;

use super::HiddenWindow;

const POINTING: Rating = Rating::tenths(26);
const CLAIMING: Rating = Rating::tenths(28);

pub(crate) struct LockedCandidates;

impl Technique for LockedCandidates {
    const ABOUT: About = About::new("locked-candidates", "Locked candidates", POINTING)
        .summary("a digit whose places in one house all lie in another")
        .lesson(
            "Where two houses overlap, suppose that one of them can put a digit only in the \
             overlap. Then the digit is in the overlap, and that is also the other house's copy. \
             So the rest of the other house cannot have it.\n\n\
             From a box or window to a line this is called pointing; from a line it is called \
             claiming. In Hyper Sudoku, windows and boxes overlap too.",
        )
        .example(
            ".5.1..6..2.....5..........7.7.....3...872......24.....8......9...6...............",
        );

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let rules = grid.rules();
        let touched = rules.houses_meeting(found.changed_cells());
        for digit in found.changed_digits() {
            if !found.wants(POINTING) {
                return;
            }
            // No two houses share more than four cells.
            let narrow: HouseSet =
                (2..=4).map(|count| grid.houses_with_places(digit, count)).collect();
            for house in narrow & touched {
                let places = grid.places_in(house, digit);
                for other in rules.houses_around(places).without(house) {
                    let targets = (rules.cells(other) & grid.places(digit)) - places;
                    if !targets.is_empty() {
                        let step = Deduction::new(rating(rules, house, other));
                        found.push(
                            step.citing([Premise::House(house, digit)]).removing(targets, digit),
                        );
                    }
                }
            }
        }
    }

    fn explain(&self, step: &Deduction, words: &Words) -> String {
        let (house, digit) = step.cited_houses().next().expect("the step cites a house");
        let places = words.grid().places_in(house, digit);
        let other = words
            .around(places | step.targets())
            .expect("the targets share a house with the places");
        format!(
            "In {}, {} can go only in {}, {} in {other}. So it is nowhere else in {other}. Remove {}.",
            words.house(house),
            words.digit(digit),
            words.any_cell(places),
            if places.len() == 2 { "both" } else { "all" },
            words.removals(step),
        )
    }
}

fn rating<const W: usize>(rules: &Rules<W>, house: House, other: House) -> Rating {
    if !HouseSet::of(house).with(other).is_within(rules.drawn_houses()) {
        HiddenWindow::ABOUT.rating
    } else if rules.kind(house).is_line() {
        CLAIMING
    } else {
        POINTING
    }
}
