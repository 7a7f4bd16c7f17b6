use hyper_sudoku::plugin::*;

pub(crate) struct WWing;

impl Technique for WWing {
    const ABOUT: About = About::new("w-wing", "W-wing", Rating::tenths(44))
        .summary("two matching pairs joined by a house")
        .lesson(
            "Two cells are each X or Y, and do not see each other. Some house can put X only in \
             cells that see one or the other. If both cells were X, that house would have no place \
             for it. So at least one is Y, and a cell that sees both cannot be Y.\n\n\
             Look for two matching pairs, then for a house with two places that joins them.",
        )
        .example(
            "5...64....7.3..............8......54...8..1........3.....4....1..8.32.9.......5..",
        );

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let (rules, pairs) = (grid.rules(), grid.cells_with_candidates(2));
        for one in pairs {
            let Some([x, y]) = grid.candidates(one).pair() else { continue };
            for other in (pairs.after(one) & grid.places(x) & grid.places(y)) - rules.peers(one) {
                let wings = CellSet::of(one).with(other);
                for (joining, removed) in [(x, y), (y, x)] {
                    let targets = grid.seen_by(wings, removed);
                    if targets.is_empty() {
                        continue;
                    }
                    let unseen = grid.places(joining) - rules.peers(one) - rules.peers(other);
                    for house in grid.needing(joining) - rules.houses_meeting(unseen) {
                        found.push(
                            Deduction::new(Self::ABOUT.rating)
                                .citing_cells(wings)
                                .citing([Premise::House(house, joining)])
                                .removing(targets, removed),
                        );
                    }
                }
            }
        }
    }

    fn explain(&self, step: &Deduction, words: &Words) -> String {
        let (grid, wings) = (words.grid(), step.cited_cells());
        let (house, joining) = step.cited_houses().next().expect("a house joins the wings");
        let places = grid.places_in(house, joining);
        for wing in wings {
            let seen = places & words.rules().peers(wing);
            words.show_weak_link(
                Part::new(seen, joining),
                Candidate { cell: wing, digit: joining }.into(),
            );
        }
        format!(
            "{} are each {}. If both were {joining}, they would rule out {}{}, and {} would have no place for \
             {joining}. So at least one is {}. {}",
            words.cells(wings),
            words.any_digit(grid.candidates_in(wings)),
            words.cells(places),
            words.via([(wings, places)]),
            words.house(house),
            words.digits(step.removed_digits()),
            words.remove_seeing(step, wings),
            joining = words.digit(joining),
        )
    }
}
