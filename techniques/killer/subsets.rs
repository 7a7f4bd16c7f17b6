//! Killer pairs and triples: a cage that must hold one of some digits works as one cell of a naked
//! subset does.

use hyper_sudoku::plugin::*;
use smallvec::SmallVec;

use super::arithmetic;
use super::blocker_words;
use super::blockers::{Blocker, Survey, confined, cover, picks};
use super::cage::{Cage, in_all};

/// The digits, in the cages and cells that take them between them.
const SHARED: Role = Role::new("shared-out");

pub(crate) struct KillerSubset<const N: usize>;

/// A cell or a cage that takes some of a subset's digits.
struct Holder<const W: usize> {
    premise: Premise,
    cells: CellSet<W>,
    /// How many of them it takes, at least.
    count: usize,
    /// What must strike its other combinations for that, if anything.
    blocker: Blocker,
    tenths: usize,
}

impl<const N: usize> Technique for KillerSubset<N> {
    const ABOUT: About = match N {
        2 => About::of("killer-pair", Rating::tenths(32)),
        _ => About::of("killer-triple", Rating::tenths(40)),
    };

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        rules.has_sums()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        find_subsets(N, Self::ABOUT.rating, grid, found);
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        tell_subset(step, story);
    }
}

fn find_subsets<const W: usize>(
    size: usize,
    least: Rating,
    grid: &Grid<W>,
    found: &mut Findings<W>,
) {
    let survey = Survey::of(grid, found);
    for house in grid.rules().drawn_houses() {
        let open = grid.rules().cells(house) & grid.open();
        let mut holders_by_digits: Vec<(DigitSet, Vec<Holder<W>>)> = Vec::new();
        for (cage, blockers) in survey.cages.iter().zip(&survey.blockers) {
            if !cage.cells.meets(open) || !found.wants(least.plus(cage.total.extra)) {
                continue;
            }
            // A digit that the cage holds outright needs no partner.
            let choice = confined(grid, cage.cells, house) - in_all(&cage.sets);
            for_each_subset(choice, size, DigitSet::EMPTY, &mut |digits| {
                let Some(holder) = cage_as_holder(cage, blockers, digits) else { return };
                match holders_by_digits.iter_mut().find(|(known, _)| *known == digits) {
                    Some((_, holders)) => holders.push(holder),
                    None => holders_by_digits.push((digits, vec![holder])),
                }
            });
        }
        for (digits, mut holders) in holders_by_digits {
            let cage_count = holders.len();
            let is_within =
                |cell| grid.candidates(cell).len() > 1 && grid.candidates(cell).is_within(digits);
            holders.extend(open.filter(is_within).iter().map(|cell| Holder {
                premise: Premise::Cell(cell),
                cells: CellSet::of(cell),
                count: 1,
                blocker: Blocker::default(),
                tenths: 0,
            }));
            let mut offer =
                |team: &[&Holder<W>]| found.push(deduction(grid, house, digits, team, least));
            for first in 0..cage_count {
                complete(
                    &mut SmallVec::from_slice(&[&holders[first]]),
                    &holders[first + 1..],
                    size,
                    &mut offer,
                );
            }
        }
    }
}

fn for_each_subset(from: DigitSet, size: usize, chosen: DigitSet, visit: &mut dyn FnMut(DigitSet)) {
    if size == 0 {
        return visit(chosen);
    }
    from.iter()
        .for_each(|digit| for_each_subset(from.after(digit), size - 1, chosen.with(digit), visit));
}

fn cage_as_holder<const W: usize>(
    cage: &Cage<W>,
    blockers: &[Blocker],
    digits: DigitSet,
) -> Option<Holder<W>> {
    let lacking = picks(&cage.sets, |set| !set.meets(digits));
    let (count, blocker) = if lacking.is_empty() {
        (fewest(&cage.sets, digits), Blocker::default())
    } else if lacking.len() < cage.sets.len() {
        (1, cover(blockers, lacking).filter(|own| own.premises.len() == 1)?)
    } else {
        return None;
    };
    let tenths = cage.total.extra + blocker.tenths;
    Some(Holder { premise: cage.premise(), cells: cage.cells, count, blocker, tenths })
}

/// How many of the digits a cage holds, whichever combination it takes.
fn fewest(sets: &[DigitSet], digits: DigitSet) -> usize {
    sets.iter().map(|&set| (set & digits).len()).min().unwrap_or(0)
}

/// Visits each way to add holders to the team, no two with a cell in common, until it takes `size` digits.
fn complete<'h, const W: usize>(
    team: &mut SmallVec<[&'h Holder<W>; 3]>,
    others: &'h [Holder<W>],
    size: usize,
    visit: &mut dyn FnMut(&[&Holder<W>]),
) {
    let taken: usize = team.iter().map(|holder| holder.count).sum();
    if taken == size {
        return visit(team);
    }
    for (at, next) in others.iter().enumerate() {
        if taken + next.count <= size && team.iter().all(|own| !own.cells.meets(next.cells)) {
            team.push(next);
            complete(team, &others[at + 1..], size, visit);
            team.pop();
        }
    }
}

/// It cites the holders, and then their blockers.
fn deduction<const W: usize>(
    grid: &Grid<W>,
    house: House,
    digits: DigitSet,
    team: &[&Holder<W>],
    least: Rating,
) -> Deduction {
    let cells: CellSet<W> = team.iter().map(|holder| holder.cells).collect();
    let step = Deduction::new(least.plus(team.iter().map(|holder| holder.tenths).sum()))
        .citing(team.iter().map(|holder| holder.premise))
        .citing(team.iter().flat_map(|holder| holder.blocker.premises.iter().copied()))
        .with_role(SHARED, Figure::in_house(house, Part::new(cells, digits)));
    digits
        .iter()
        .fold(step, |step, digit| step.clearing(grid, grid.rules().cells(house) - cells, digit))
}

fn tell_subset(step: &Deduction, story: &mut Story) {
    let grid = story.grid();
    let Figure { houses: house, cells, digits, .. } = step.role(SHARED);
    let mut untold = cells;
    let is_holder = |premise: &&Premise| {
        let is_holder = !untold.is_empty();
        untold -= premise.scope(grid.rules()).0;
        is_holder
    };
    let (holders, blockers) =
        step.premises().split_at(step.premises().iter().take_while(is_holder).count());
    let mut plain_cells = cells;
    for cage in holders.iter().filter_map(|&premise| Cage::cited(grid, premise)) {
        let needs_blockers = fewest(&cage.sets, digits) == 0;
        blocker_words::tell_struck(story, &cage, if needs_blockers { blockers } else { &[] });
        let count = fewest(&cage.sets, digits).max(1);
        let sticks_out = !cage.cells.is_within(grid.rules().area(house));
        let (some, digits) = (any_of(digits), Text::from(digits));
        story.say(match sticks_out {
            true => message!("killer-holds-in-house", count, some, digits, house),
            false => message!("killer-holds", count, some, digits),
        });
        plain_cells -= cage.cells;
    }
    if !plain_cells.is_empty() {
        story.say(message!("sentence", clauses = arithmetic::options(grid, plain_cells)));
    }
    story.say(message!("killer-subset-takes", digits, house));
    story.say_removals();
}
