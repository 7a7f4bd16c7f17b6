use hyper_sudoku::plugin::*;

use super::{only_place, reasons};

const IN_BLOCK: Rating = Rating::tenths(12);
const IN_LINE: Rating = Rating::tenths(15);

pub(crate) struct HiddenSingle;

impl Technique for HiddenSingle {
    const ABOUT: About = About::of("hidden-single", IN_BLOCK).single();

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let rules = grid.rules();
        let blocks = rules.family(HouseKind::Box) | rules.family(HouseKind::Window);
        for (houses, rating) in [(blocks, IN_BLOCK), (rules.drawn_houses() - blocks, IN_LINE)] {
            for digit in rules.digits() {
                for house in grid.houses_with_places(digit, 1) & houses {
                    found.push(only_place(grid, house, digit, rating));
                    if !found.wants(rating) {
                        return;
                    }
                }
            }
        }
    }

    fn claims<const W: usize>(&self, grid: &Grid<W>, single: &Deduction) -> Option<Rating> {
        let &[Premise::House(house, _)] = single.premises() else { return None };
        let is_block = matches!(
            grid.rules().kind(house),
            HouseKind::Box | HouseKind::Window | HouseKind::HiddenWindow
        );
        let rating = if is_block { IN_BLOCK } else { IN_LINE };
        (!grid.houses_with_open_cells(1).contains(house)).then_some(rating)
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        reasons::tell_only_place(step, story);
    }
}
