use hyper_sudoku::plugin::*;

use super::cage::{Cage, MAX_LISTED};
use super::conclusions::Left;
use super::{conclusion_words, totals};

pub(crate) struct CageMustHold;

impl Technique for CageMustHold {
    const ABOUT: About = About::of("cage-must-hold", Rating::tenths(28));

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        rules.has_sums()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let changed = found.changed_cells();
        for total in totals::wanted(&totals::CAGE_SOURCES, Self::ABOUT.rating, grid, found) {
            if totals::has_changed(grid.rules(), total.id, changed)
                && found.wants(Self::ABOUT.rating.plus(total.extra))
                && let Some(Cage { cells, sets, .. }) = Cage::of(grid, total)
                && (total.extra == 0 || sets.len() <= MAX_LISTED)
            {
                let step = |tenths| total.step(Self::ABOUT.rating.plus(tenths));
                Left { grid, cells, sets: &sets }.offer_held(found, step);
            }
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        conclusion_words::tell(step, story);
    }
}
