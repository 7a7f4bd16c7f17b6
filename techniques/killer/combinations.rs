use hyper_sudoku::plugin::*;

use super::cage::Cage;
use super::conclusions::Left;
use super::{conclusion_words, totals};

pub(crate) struct CageCombinations;

impl Technique for CageCombinations {
    const ABOUT: About = About::of("cage-combinations", Rating::tenths(24));

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        rules.has_sums()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let changed = found.changed_cells();
        let totals =
            totals::stated(grid).filter(|own| totals::has_changed(grid.rules(), own.id, changed));
        for Cage { total, cells, sets } in totals.filter_map(|total| Cage::of(grid, total)) {
            let step = |tenths| total.step(Self::ABOUT.rating.plus(tenths));
            Left { grid, cells, sets: &sets }.offer_within(found, step);
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        conclusion_words::tell(step, story);
    }
}
