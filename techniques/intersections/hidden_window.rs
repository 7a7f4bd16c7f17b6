use hyper_sudoku::plugin::*;

use super::super::singles::{only_place, reasons};

pub(crate) struct HiddenWindow;

impl Technique for HiddenWindow {
    const ABOUT: About = About::new("hidden-window", "Hidden window", Rating::tenths(29))
        .summary("one of the five unshaded houses that the windows imply")
        .lesson(
            "Hyper Sudoku has five more houses than it shows. Rows 2-4 hold three 7s. The two top \
             windows take one each, so the third is in column 1, 5 or 9. The same goes for every \
             digit, so those nine cells hold each digit once: they are a hidden window.\n\n\
             Rows 6-8, columns 2-4 and columns 6-8 each give another. The fifth is what remains: \
             the nine cells where rows 1, 5 and 9 cross columns 1, 5 and 9. A digit that stands in \
             a hidden window leaves its other cells, and a digit with one place in it goes there. \
             Harder techniques use hidden windows like any other house.",
        )
        .example(
            "...8.6..3.1.............6....9.58....5.........89...........3.6........92..4.....",
        );

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        !rules.family(HouseKind::HiddenWindow).is_empty()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let (rules, rating) = (grid.rules(), Self::ABOUT.rating);
        let windows = rules.family(HouseKind::HiddenWindow);

        let changed = found.changed_digits();
        for digit in changed {
            for window in grid.houses_with_places(digit, 1) & windows {
                found.push(only_place(grid, window, digit, rating));
            }
        }
        for window in windows {
            let cells = rules.cells(window);
            let stale = changed
                .filter(|digit| grid.solved(digit).meets(cells) && grid.places(digit).meets(cells));
            let sweep = |digits: DigitSet| {
                digits.iter().fold(Deduction::new(rating), |step, digit| {
                    step.citing_cells(grid.solved(digit) & cells)
                        .removing(grid.places(digit) & cells, digit)
                })
            };
            // One digit is enough if it leads to a placement. Otherwise one step serves for all.
            stale.iter().for_each(|digit| found.push(sweep(DigitSet::of(digit))));
            if stale.len() > 1 && !found.wants_all() {
                found.push(sweep(stale));
            }
        }
    }

    fn explain(&self, step: &Deduction, words: &Words) -> String {
        if step.placement().is_some() {
            return reasons::only_place(step, words);
        }
        let (grid, rules, blockers) = (words.grid(), words.rules(), step.cited_cells());
        let window = rules.houses_around(blockers) & rules.family(HouseKind::HiddenWindow);
        let held = step.removed_digits().iter().map(|digit| {
            format!("{} in {}", words.a_digit(digit), words.cells(grid.solved(digit) & blockers))
        });
        format!(
            "{} already has {}. Remove {}.",
            words.houses(window),
            words.all_of(held),
            words.removals(step)
        )
    }
}
