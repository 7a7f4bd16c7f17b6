use hyper_sudoku::plugin::*;

/// More ways to fill two cells than this are not listed.
const MAX_WAYS: usize = 4;

/// A digit that a condition cannot do without, and that other cells therefore lose.
pub(crate) struct ConstraintMustHold;

impl Technique for ConstraintMustHold {
    const ABOUT: About =
        About::of("constraint-must-hold", Rating::tenths(29)).example(super::EXAMPLE);

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        !rules.conditions().is_empty()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let (rules, changed) = (grid.rules(), found.changed_cells());
        for id in rules.conditions().ids() {
            let area = rules.conditions().area(id).resize();
            if !area.meets(changed) {
                continue;
            }
            for digit in grid.candidates_in(area) {
                let places = area & grid.places(digit);
                if places.len() < 2
                    || area.meets(grid.solved(digit))
                    || grid.seen_by(places, digit).is_empty()
                {
                    continue;
                }
                let mut without = grid.candidates_of(id, area);
                without.iter_mut().for_each(|digits| digits.remove(digit));
                rules.conditions().narrow(id, &mut without);
                if without.contains(&DigitSet::EMPTY) {
                    let step =
                        Deduction::new(Self::ABOUT.rating).citing_condition(id).citing_cells(area);
                    found.push(step.clearing(grid, rules.common_peers(places), digit));
                }
            }
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let id = step.cited_conditions().next().expect("the step cites a condition");
        let (cells, digit) = (step.cited_cells(), step.eliminations()[0].digit);
        let (name, places) = (story.condition_name(id), cells & story.grid().places(digit));
        let ways = ways_to_fill(story.grid(), id);
        story.say(if (1..=MAX_WAYS).contains(&ways.len()) {
            let written = |way: DigitSet| joined(["{".into(), joined(way, ","), "}".into()], "");
            let ways = any_of(ways.into_iter().map(written));
            message!("constraint-ways", name, ways, places = any_of(places), digit)
        } else {
            message!("constraint-holds-digit", name, digit, places = any_of(places))
        });
        story.say_removals_seeing(places);
    }
}

/// The pairs of digits that meet a condition of two cells. A larger one has none listed.
fn ways_to_fill(grid: &Grid, id: ConditionId) -> Vec<DigitSet> {
    let condition = grid.rules().conditions().get(id);
    let &[first, second] = condition.all_cells() else { return Vec::new() };
    let mut ways = Vec::new();
    for one in Premise::Cell(first).options(grid) {
        for other in Premise::Cell(second).options(grid) {
            let values = [one, other].map(|own| Some(own.digit.value()));
            if condition.rule().holds(condition, &values) && !grid.rules().clash_plainly(one, other)
            {
                ways.push(DigitSet::of(one.digit).with(other.digit));
            }
        }
    }
    ways.sort_unstable();
    ways.dedup();
    ways
}
