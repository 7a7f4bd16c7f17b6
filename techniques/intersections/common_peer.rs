use hyper_sudoku::plugin::*;

use super::say_confined;

pub(crate) struct CommonPeer;

impl Technique for CommonPeer {
    const ABOUT: About = About::of("common-peer", Rating::tenths(29));

    /// With rows, columns and boxes alone, every such step is one of locked candidates.
    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        let plain = [HouseKind::Row, HouseKind::Column, HouseKind::Box];
        let plain: HouseSet = plain.into_iter().map(|kind| rules.family(kind)).collect();
        rules.houses() != plain
            || rules.is_jigsaw()
            || !rules.groups().is_empty()
            || rules.has_sight()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let touched = grid.rules().houses_meeting(found.changed_cells());
        for digit in found.changed_digits() {
            for house in (grid.needing(digit) & touched) - grid.houses_with_places(digit, 1) {
                let places = grid.places_in(house, digit);
                // Usually the first two places leave no target.
                let mut targets = grid.places(digit) - places;
                let keeps_a_target = |cell| {
                    targets &= grid.rules().peers(cell);
                    !targets.is_empty()
                };
                if places.iter().all(keeps_a_target) && !places.is_empty() {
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
