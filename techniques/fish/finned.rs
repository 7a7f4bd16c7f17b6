use hyper_sudoku::plugin::*;

use super::super::one_digit::suspects;
use super::{Net, fish, premise_and_consequence};

pub(crate) struct FinnedFish<const N: usize>;

impl<const N: usize> Technique for FinnedFish<N> {
    const ABOUT: About = match N {
        2 => About::new("finned-x-wing", "Finned X-wing", Rating::tenths(41))
            .summary("an X-wing but for a few extra places")
            .lesson(
                "This is an X-wing but for a few extra places, called fins. Either a fin holds the \
                 digit, or the X-wing is real. A cell that the X-wing would clear, and that also \
                 sees every fin, loses the digit both ways.\n\n\
                 It still works when a corner of the X-wing is missing, a form known as sashimi.",
            )
            .example(
                "....6......1.....2.69...7.8.3...5..1.2.....9.............31..49.................3",
            ),
        3 => About::new("finned-swordfish", "Finned swordfish", Rating::tenths(54))
            .summary("a swordfish but for a few extra places")
            .lesson(
                "This is a swordfish but for a few extra places, called fins. Either a fin holds \
                 the digit, or the swordfish is real. A cell that the swordfish would clear, and \
                 that also sees every fin, loses the digit both ways.\n\n\
                 The fins usually sit together in one box or window.",
            )
            .example(
                "....75..6.5.2..8....7.1....6..........2..........5.2...96..85.......93....3......",
            ),
        _ => About::new("finned-jellyfish", "Finned jellyfish", Rating::tenths(58))
            .summary("a jellyfish but for a few extra places")
            .lesson(
                "This is a jellyfish but for a few extra places, called fins. Either a fin holds \
                 the digit, or the jellyfish is real. A cell that the jellyfish would clear, and \
                 that also sees every fin, loses the digit both ways.\n\n\
                 Look for it only when the smaller fish have nothing to give.",
            )
            .example(
                "68....51......4.....1.........6.......3..8.4........85.9..........4.6....2.......",
            ),
    };

    /// Works back from a target: were it true, N bases would have to share N - 1 covers.
    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let rules = grid.rules();
        for (digit, cells) in suspects(grid, found) {
            for (target, net) in
                cells.iter().flat_map(|cell| Net::of_lines(rules).map(|net| (cell, net)))
            {
                let own = rules.houses_of(target);
                let net = Net { bases: net.bases - own, ..net };
                net.cast(grid, digit, rules.peers(target), (N, N - 1), |bases, covers| {
                    let covers = covers | (own & net.covers);
                    let places = rules.area(bases) & grid.places(digit);
                    let fins = places - rules.area(covers);
                    if !fins.is_empty() && (rules.houses_meeting(places) & covers).len() == N {
                        found.push(
                            fish(rules, Self::ABOUT.rating, digit, bases, covers)
                                .with_parts([Part::new(fins, digit)])
                                .removing(
                                    (grid.seen_by(fins, digit) & rules.area(covers)) - places,
                                    digit,
                                ),
                        );
                    }
                });
            }
        }
    }

    fn explain(&self, step: &Deduction, words: &Words) -> String {
        let [premise, consequence] = premise_and_consequence(step, words, N);
        let fins = step.parts()[N];
        let (the_fins, a_fin, every_fin) = if fins.cells.len() == 1 {
            ("the fin", "the fin", "the fin")
        } else {
            ("the fins", "a fin", "every fin")
        };
        let covers = step.parts()[..N].iter().filter(|cover| cover.cells.meets(step.targets()));
        let covers = covers.flat_map(|cover| words.rules().houses_around(cover.cells));
        let (is, sees) = if step.targets().len() == 1 { ("is", "sees") } else { ("are", "see") };
        format!(
            "{premise}, or in {the_fins} {}. Either {a_fin} is {}, or {consequence}. {} {is} in {}, \
             and {sees} {every_fin}{}. So either way, remove {}.",
            words.cells(fins.cells),
            words.digits(fins.digits),
            words.cells(step.targets()),
            words.any_of(covers.map(|cover| words.house(cover))),
            words.via([(fins.cells, step.targets())]),
            words.removals(step),
        )
    }
}
