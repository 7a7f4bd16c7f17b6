use hyper_sudoku::plugin::*;

use super::{arithmetic, changed_cages, last_digit};

/// It is rated below a hidden single, so that a last cell is never argued in any longer way.
pub(crate) struct CageLastCell;

impl Technique for CageLastCell {
    const ABOUT: About = About::new("cage-last-cell", "Last cell of a cage", Rating::tenths(11))
        .summary("a cage whose sum gives away its one empty cell")
        .single()
        .lesson(
            "The digits of a cage add up to the sum in its corner. When one of its cells is empty, \
             take the other digits from the sum: what is left goes in that cell.\n\n\
             A cage of one cell simply gives its digit away.",
        )
        .example(
            "9<GH<<L<69<^<E<<^^S<JEW<F<^^>^^^^^9<^<8^3^I^E9<^<^>^M^DG<<BC<^<^BF<^^G5E>^^9<>^^^",
        );

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        !rules.cages().is_empty()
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
        let cage = Text::cage(sum.plus);
        let Candidate { cell, digit } = step.placement().expect("the last cell is filled");
        let held = arithmetic::held(story, sum);
        if held.is_empty() {
            return story.say(text!(
                "{cage} has one cell, so {cell} is {digit}.",
                cage,
                cell,
                digit
            ));
        }
        let taken = joined(sum.plus.iter().filter_map(|other| grid.digit(other)), " − ");
        story.say(text!("{cage} has {held}.", cage, held));
        story.say(text!(
            "so {cell} = {total} − {taken} = {digit}.",
            cell,
            total = sum.total,
            taken,
            digit
        ));
    }
}
