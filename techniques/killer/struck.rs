//! The techniques that strike combinations from outside a cage, and say what the others then give.

use hyper_sudoku::plugin::*;

use super::blockers::{
    Blocker, HOUSE_TENTHS, Picks, Survey, cover, locking_houses, picks, unstruck,
};
use super::cage::{Cage, can_fill_with};
use super::conclusion_words;
use super::conclusions::Left;

pub(crate) struct LockedInCage;

impl Technique for LockedInCage {
    const ABOUT: About = About::of("locked-in-cage", Rating::tenths(29));

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        rules.has_sums()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        for cage in &Cage::wanted(Self::ABOUT.rating, grid, found) {
            for blocker in worthwhile(grid, cage, &locking_houses(grid, cage)) {
                let least = Self::ABOUT.rating.plus(blocker.tenths - HOUSE_TENTHS);
                offer(grid, found, cage, &blocker, least);
            }
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        conclusion_words::tell(step, story);
    }
}

pub(crate) struct CageBlocker;

impl Technique for CageBlocker {
    const ABOUT: About = About::of("cage-blocker", Rating::tenths(33));

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        rules.has_sums()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let survey = Survey::of(grid, found);
        for (cage, blockers) in survey.cages.iter().zip(&survey.blockers) {
            for blocker in worthwhile(grid, cage, blockers) {
                if !blocker.premises.iter().all(|premise| matches!(premise, Premise::House(..))) {
                    // The plainest blocker, one cell, adds three tenths.
                    offer(grid, found, cage, &blocker, Rating::tenths(30).plus(blocker.tenths));
                }
            }
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        conclusion_words::tell(step, story);
    }
}

/// The choices of blockers that strike enough for some candidate to go.
fn worthwhile<const W: usize>(
    grid: &Grid<W>,
    cage: &Cage<W>,
    blockers: &[Blocker],
) -> Vec<Blocker> {
    let mut choices: Vec<Blocker> = Vec::new();
    if blockers.is_empty() {
        return choices;
    }
    let mut try_striking = |wanted: Picks| {
        if let Some(choice) = cover(blockers, wanted)
            && choice.struck != Picks::first_n(cage.sets.len())
            && choices.iter().all(|known| known.premises != choice.premises)
        {
            choices.push(choice);
        }
    };
    for digit in grid.candidates_in(cage.cells) {
        let places = cage.cells & grid.places(digit);
        if places.len() == 1 || !grid.seen_by(places, digit).is_empty() {
            try_striking(picks(&cage.sets, |set| !set.contains(digit)));
        }
        try_striking(picks(&cage.sets, |set| set.contains(digit)));
        for cell in places {
            let candidate = Candidate { cell, digit };
            try_striking(picks(&cage.sets, |set| can_fill_with(grid, cage.cells, set, candidate)));
        }
    }
    choices
}

fn offer<const W: usize>(
    grid: &Grid<W>,
    found: &mut Findings<W>,
    cage: &Cage<W>,
    blocker: &Blocker,
    least: Rating,
) {
    if !found.wants(least.plus(cage.total.extra)) {
        return;
    }
    let step =
        |tenths| cage.total.step(least.plus(tenths)).citing(blocker.premises.iter().copied());
    let left = Left { grid, cells: cage.cells, sets: &unstruck(&cage.sets, blocker.struck) };
    left.offer_within(found, step);
    left.offer_held(found, |tenths| step(tenths + 2));
}
