use hyper_sudoku::plugin::*;

use super::arithmetic;
use super::totals::Total;

/// It is rated below a hidden single, so that a last cell is never argued in any longer way.
pub(crate) struct CageLastCell;

impl Technique for CageLastCell {
    const ABOUT: About = About::of("cage-last-cell", Rating::tenths(11)).single();

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        rules.has_sums()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        for (id, cage) in grid.rules().stated_sums() {
            if (cage.cells().resize() & grid.open()).single().is_some() {
                let total = Total::of(grid, id);
                offer_last_digit(grid, found, &total, total.step(Self::ABOUT.rating));
            }
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let grid = story.grid();
        let sum = story.rules().sum(arithmetic::cited_total(step, story).id);
        let cage = Text::group(sum.plus);
        let Candidate { cell, digit } = step.placement().expect("the last cell is filled");
        let held = arithmetic::held(story, sum.plus);
        if held.is_empty() {
            return story.say(message!("cage-of-one", cage, cell, digit));
        }
        let taken = joined(sum.plus.iter().filter_map(|other| grid.digit(other)), " − ");
        story.say(message!("cage-last-digit", cage, held, cell, total = sum.total, taken, digit));
    }
}

/// Offers the digit that a total's one open cell must be.
pub(super) fn offer_last_digit<const W: usize>(
    grid: &Grid<W>,
    found: &mut Findings<W>,
    total: &Total<W>,
    step: Deduction,
) {
    let Some(cell) = total.plus.single() else { return };
    let mut digits = grid.candidates(cell).iter();
    if let Some(digit) = digits.find(|digit| i32::from(digit.value()) == total.rest) {
        found.push(step.by_plain_arithmetic().placing(Candidate { cell, digit }));
    }
}
