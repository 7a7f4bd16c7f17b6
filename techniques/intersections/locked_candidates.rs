use hyper_sudoku::plugin::*;
use smallvec::SmallVec;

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
        for digit in rules.digits() {
            if !found.wants(POINTING) {
                return;
            }
            let mut pairs: SmallVec<[_; 16]> = rules.confining(grid.places(digit)).collect();
            pairs.sort_unstable();
            for [house, other] in pairs {
                let (places, rating) = (grid.places_in(house, digit), rating(rules, house, other));
                // A single is no pattern, and a hidden window may have the digit already.
                if !places.has_at_most(1) && found.wants(rating) {
                    let step = Deduction::new(rating).citing([Premise::House(house, digit)]);
                    found.push(
                        step.removing((rules.cells(other) & grid.places(digit)) - places, digit),
                    );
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
