use hyper_sudoku::plugin::*;

use super::{arithmetic, changed_cages, last_digit};

/// It is rated below a hidden single, so that a last cell is never argued in any longer way.
pub(crate) struct CageLastCell;

impl Technique for CageLastCell {
    const ABOUT: About = About::of("cage-last-cell", Rating::tenths(11)).single();

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        rules.has_sums()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        for (id, cage, _) in
            changed_cages(grid, found).filter(|(_, _, open)| open.single().is_some())
        {
            if let Some(last) = last_digit(grid, cage) {
                found.push(
                    Deduction::new(Self::ABOUT.rating)
                        .citing([Premise::Sum(id)])
                        .by_plain_arithmetic()
                        .placing(last),
                );
            }
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let grid = story.grid();
        let sum = arithmetic::cited_sum(step, story);
        let cage = Text::group(sum.plus);
        let Candidate { cell, digit } = step.placement().expect("the last cell is filled");
        let held = arithmetic::held(story, sum);
        if held.is_empty() {
            return story.say(message!("cage-of-one", cage, cell, digit));
        }
        let taken = joined(sum.plus.iter().filter_map(|other| grid.digit(other)), " − ");
        story.say(message!("cage-last-digit", cage, held, cell, total = sum.total, taken, digit));
    }
}
