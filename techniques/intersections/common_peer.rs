use hyper_sudoku::plugin::*;

use super::say_confined;

pub(crate) struct CommonPeer;

impl Technique for CommonPeer {
    const ABOUT: About = About::new("common-peer", "Common peer", Rating::tenths(29))
        .summary("a cell that sees every place for a digit in some house")
        .lesson(
            "A house must put a digit in one of its places. A cell that sees every one of those \
             places cannot hold the digit, wherever it ends up.\n\n\
             This is locked candidates made general: the cell may see one place along a row and \
             another through a window, a diagonal or a cage. It is the commonest step beyond \
             singles in hard Hyper puzzles. Look at houses with two or three places for a digit.",
        )
        .example(
            ".5..8..7.....2.....4...5...9.....3.........5682........6..7..9.............8...3.",
        );

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let touched = grid.rules().houses_meeting(found.changed_cells());
        for digit in found.changed_digits() {
            for house in (grid.needing(digit) & touched) - grid.houses_with_places(digit, 1) {
                let places = grid.places_in(house, digit);
                let targets = grid.seen_by(places, digit);
                if !targets.is_empty() && !places.is_empty() {
                    found.push(
                        Deduction::new(Self::ABOUT.rating)
                            .citing([Premise::House(house, digit)])
                            .clearing(grid, grid.rules().common_peers(places), digit),
                    );
                }
            }
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let (house, digit) = step.cited_houses().next().expect("the step cites a house");
        say_confined(story, house, digit);
        story.say_removals_seeing(story.grid().places_in(house, digit));
    }
}
