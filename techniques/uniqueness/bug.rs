use hyper_sudoku::plugin::*;

pub(crate) struct BugPlusOne;

impl Technique for BugPlusOne {
    const ABOUT: About = About::of("bug-plus-one", Rating::tenths(56)).assuming_unique_solution();

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        rules.groups().is_empty() && rules.conditions().is_empty() && !rules.has_sight()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let rules = grid.rules();
        let Some(cell) = (grid.open() - grid.cells_with_candidates(2)).single() else { return };
        if grid.candidates(cell).len() != 3 {
            return;
        }
        let is_grave = |extra: Digit| {
            rules.digits().iter().all(|digit| {
                let own = if digit == extra { rules.houses_of(cell) } else { HouseSet::EMPTY };
                let even = (grid.houses_with_places(digit, 2) - own)
                    | (grid.houses_with_places(digit, 3) & own);
                (grid.needing(digit) & rules.drawn_houses()).is_within(even)
            })
        };
        if let Some(digit) = grid.candidates(cell).iter().find(|&digit| is_grave(digit)) {
            found.push(
                Deduction::new(Self::ABOUT.rating)
                    .citing_cells(grid.open())
                    .placing(Candidate { cell, digit }),
            );
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let Candidate { cell, digit } = step.placement().expect("the extra candidate is placed");
        story.say(message!("bug-plus-one-step", cell, digit));
    }
}
