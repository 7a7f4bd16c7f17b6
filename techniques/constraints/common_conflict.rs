use hyper_sudoku::plugin::*;

use super::super::intersections::say_confined;

/// No candidate clashes with more options than this, unless one condition alone rules it out.
const MAX_OPTIONS: usize = 5;

/// A candidate that clashes with every option of a cell or a house, and with some by a condition.
pub(crate) struct CommonConflict;

impl Technique for CommonConflict {
    const ABOUT: About = About::of("common-conflict", Rating::tenths(32)).example(super::EXAMPLE);

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        !rules.conditions().is_empty()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let cells = grid.open() & found.changed_cells();
        let mut choices: Vec<_> = cells.iter().map(Premise::Cell).collect();
        for digit in found.changed_digits() {
            let houses = grid.needing(digit) & grid.rules().houses_meeting(found.changed_cells());
            choices.extend(houses.iter().map(|house| Premise::House(house, digit)));
        }
        for choice in choices {
            let options: Vec<_> = choice.options(grid).collect();
            if !(2..=MAX_OPTIONS).contains(&options.len()) {
                continue;
            }
            let mut targets = grid.conflicting_with_all(&options);
            targets.retain(|&target| !is_plain_narrowing(grid, choice, target));
            for in_one_cell in targets.chunk_by(|one, next| one.cell == next.cell) {
                let step = Deduction::new(Self::ABOUT.rating).citing([choice]);
                found.push(step.removing_conflicts(grid.rules(), &options, in_one_cell));
            }
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let choice = step.premises()[0];
        let options = Part {
            cells: choice.options(story.grid()).map(|own| own.cell).collect(),
            digits: choice.options(story.grid()).map(|own| own.digit).collect(),
        };
        match choice {
            Premise::House(house, digit) => say_confined(story, house, digit),
            _ => story.say(message!(
                "cell-is",
                cell = options.cells,
                digits = any_of(options.digits)
            )),
        }
        let pairs = || step.eliminations().iter().map(|&gone| (options, Part::from(gone)));
        pairs().for_each(|(options, gone)| story.show_weak_link(options, gone));
        let (removals, via) = (story.removals(), story.via_clashes(pairs()));
        story.say(message!("common-conflict-step", removals, via));
    }
}

/// Whether one condition does it all, which its rule says in better words.
fn is_plain_narrowing<const W: usize>(grid: &Grid<W>, choice: Premise, target: Candidate) -> bool {
    let Premise::Cell(cell) = choice else { return false };
    let mut own = grid.rules().conditions().on(target.cell).iter();
    own.any(|&id| !grid.allowed_by(id, target.cell, CellSet::of(cell)).contains(target.digit))
}
