use hyper_sudoku::plugin::*;

use super::cage::{Cage, in_all, in_any, live_sets};
use super::combination_words::{self, Opening};
use super::conclusions::HELD;
use super::{arithmetic, conclusion_words};

/// A longer cage, or one with more combinations, is no plainer than the two that it is made of.
const MAX_CELLS: usize = 6;
const MAX_COMBINATIONS: usize = 2;

pub(crate) struct JoinedCages;

impl Technique for JoinedCages {
    const ABOUT: About = About::of("joined-cages", Rating::tenths(30));

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        rules.has_sums()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let cages = Cage::wanted(Self::ABOUT.rating, grid, found);
        for house in grid.rules().drawn_houses() {
            let is_inside = |cage: &&Cage<W>| cage.cells.is_within(grid.rules().cells(house));
            let inside: Vec<_> = cages.iter().filter(is_inside).collect();
            for (at, one) in inside.iter().enumerate() {
                for other in &inside[at + 1..] {
                    offer(grid, found, [one, other], house);
                }
            }
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let grid = story.grid();
        let cage = |at: usize| Cage::cited(grid, step.premises()[at]).expect("two cages are cited");
        let (one, other) = (cage(0), cage(1));
        for part in [&one, &other] {
            if part.cells != story.rules().sum(part.total.id).cells() || part.total.extra > 0 {
                arithmetic::say_statement(story, part.total.id);
            }
        }
        let (cells, total) = (one.cells | other.cells, one.total.rest + other.total.rest);
        story.say(message!(
            "joined-share",
            one = arithmetic::name_of_open_cells(story, &one.total),
            other = arithmetic::name_of_open_cells(story, &other.total),
            house = story.around(cells),
            count = cells.len(),
            total
        ));
        let sets = combination_words::tell_sets(story, cells, total, Opening::Stated);
        conclusion_words::tell_held(step, story, cells, &sets);
    }
}

fn offer<const W: usize>(
    grid: &Grid<W>,
    found: &mut Findings<W>,
    [one, other]: [&Cage<W>; 2],
    house: House,
) {
    let rules = grid.rules();
    let cells = one.cells | other.cells;
    let least = JoinedCages::ABOUT.rating.plus(one.total.extra + other.total.extra);
    if one.cells.meets(other.cells) || cells.len() > MAX_CELLS || !found.wants(least) {
        return;
    }
    let sets = live_sets(grid, cells, one.total.rest + other.total.rest);
    if !(1..=MAX_COMBINATIONS).contains(&sets.len()) {
        return;
    }
    let (held, unused) = (in_all(&sets), rules.digits() - in_any(&sets));
    let rest_of_house = rules.cells(house) - cells;
    let newly_held = held - in_all(&one.sets) - in_all(&other.sets);
    let is_news = newly_held.meets(grid.candidates_in(rest_of_house))
        || unused.meets(in_any(&one.sets) | in_any(&other.sets));
    if is_news {
        let mut step = Deduction::new(least.plus(2 * (sets.len() - 1)))
            .citing([one.premise(), other.premise()])
            .with_role(HELD, Part::new(cells, held));
        step = unused.iter().fold(step, |step, digit| step.clearing(grid, cells, digit));
        found.push(held.iter().fold(step, |step, digit| step.clearing(grid, rest_of_house, digit)));
    }
}
