use hyper_sudoku::plugin::*;

use super::{only_place, reasons};

pub(crate) struct FullHouse;

impl Technique for FullHouse {
    const ABOUT: About = About::of("full-house", Rating::tenths(10)).single();

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let rules = grid.rules();
        for house in grid.houses_with_open_cells(1) & rules.drawn_houses() {
            if !found.wants(Self::ABOUT.rating) {
                return;
            }
            if let Some(digit) = grid.candidates_in(rules.cells(house) & grid.open()).first() {
                found.push(only_place(grid, house, digit, Self::ABOUT.rating));
            }
        }
    }

    fn claims<const W: usize>(&self, grid: &Grid<W>, single: &Deduction) -> Option<Rating> {
        let &[Premise::House(house, _)] = single.premises() else { return None };
        grid.houses_with_open_cells(1).contains(house).then_some(Self::ABOUT.rating)
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        reasons::tell_only_place(step, story);
    }
}
