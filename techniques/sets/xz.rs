use hyper_sudoku::plugin::*;

use super::als::Als;
use super::catalogue::{Catalogue, SetIds, max_pattern_cells, with_catalogue};
use super::{
    FIRST_SET, SECOND_SET, clearing_peers, introduce, say_either_holds, seeing_all, why_not_both,
};

const DOUBLY_LINKED: &str = "doubly-linked";

/// The digits that the two sets cannot both have.
const LINKS: Role = Role::new("links");

pub(crate) struct AlsXz;

impl Technique for AlsXz {
    const ABOUT: About = About::of("als-xz", Rating::tenths(55));

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        with_catalogue!(find_among, grid, found);
    }

    fn familiar_name(&self, step: &Deduction, _: &Rules) -> Option<Text> {
        let digits = step.role(FIRST_SET).digits | step.role(SECOND_SET).digits;
        let is_wing = step.form().is_none() && step.cited_cells().len() == 4 && digits.len() == 4;
        is_wing.then(|| message!("wxyz-wing"))
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let sets = [FIRST_SET, SECOND_SET].map(|role| step.role(role).part());
        let links = step.role(LINKS).digits;
        introduce(story, 1, sets[0]);
        introduce(story, 2, sets[1]);
        for link in links {
            let why = why_not_both(story, link, sets);
            story.say(message!("als-xz-not-both", link, why));
        }
        if step.form() == Some(DOUBLY_LINKED) {
            return tell_doubly_linked(step, story, sets, links);
        }
        story.say(message!("als-xz-other-digits", link = links, z = step.removed_digits()));
        say_either_holds(step, story, sets[0].cells | sets[1].cells);
    }
}

fn find_among<const W: usize, const N: usize>(
    sets: &Catalogue<W, N>,
    grid: &Grid<W>,
    found: &mut Findings<W>,
) {
    let most = max_pattern_cells(found);
    let changed = sets.meeting(found.changed_cells());
    for id in sets.up_to(most / 2) {
        let one = sets.set(id);
        let sizes = one.size..=most - one.size;
        let Some(largest) = sizes.take_while(|size| found.wants(rating(one.size + size))).last()
        else {
            return;
        };
        let others = partners(grid, sets, one) & sets.up_to(largest).after(id);
        let others = if changed.contains(id) { others } else { others & changed };
        others.iter().for_each(|other| link(grid, found, one, sets.set(other)));
    }
}

fn tell_doubly_linked(step: &Deduction, story: &mut Story, sets: [Part; 2], links: DigitSet) {
    let grid = story.grid();
    story.say(message!("als-xz-doubly-linked", links));
    for digit in step.removed_digits() {
        // A linking digit is in one set or the other, and any other digit in each that has it.
        let [here, there] = sets.map(|set| set.cells & grid.places(digit));
        let is_once = links.contains(digit) || here == there;
        let groups = if is_once { [here | there, CellSet::EMPTY] } else { [here, there] };
        let mut targets = step.targets_of(digit);
        for holders in groups.into_iter().filter(|holders| !holders.is_empty()) {
            let seeing = targets & grid.rules().common_peers(holders);
            targets -= seeing;
            if !seeing.is_empty() {
                story.say(message!(
                    "als-xz-removal",
                    digit,
                    holders = any_of(holders),
                    removals = message!("removal", digits = digit, cells = seeing),
                    targets = seeing.len(),
                    via = story.via([(holders, seeing)])
                ));
            }
        }
    }
}

fn rating(cells: usize) -> Rating {
    AlsXz::ABOUT.rating.plus(match cells {
        ..=4 => 0,
        5 => 8,
        6 => 17,
        _ => 21,
    })
}

/// The sets that could make an ALS-XZ with `set`: each is a [rival](Catalogue::rivals) for one
/// digit, the X, and for another digit is an [ally](Catalogue::allies), the Z, or a rival again.
fn partners<const W: usize, const N: usize>(
    grid: &Grid<W>,
    sets: &Catalogue<W, N>,
    set: &Als<W>,
) -> SetIds<N> {
    let [mut partners, mut all_rivals, mut all_allies] = [SetIds::EMPTY; 3];
    for digit in set.digits {
        let (rivals, allies) = (sets.rivals(set, digit), sets.allies(grid, set, digit));
        partners |= (rivals & all_allies) | ((rivals | allies) & all_rivals);
        all_rivals |= rivals;
        all_allies |= allies;
    }
    partners
}

fn link<const W: usize>(grid: &Grid<W>, found: &mut Findings<W>, one: &Als<W>, other: &Als<W>) {
    let digits = one.digits | other.digits;
    let mut links = DigitSet::EMPTY;
    // What goes if a digit is in either set, and what goes if it is in each set that has it.
    let mut removes_if_in_either = DigitSet::EMPTY;
    let mut removes_if_in_each = DigitSet::EMPTY;
    for digit in digits {
        let (here, there) = (one.seen(grid, digit), other.seen(grid, digit));
        let only_if = |holds| if holds { DigitSet::of(digit) } else { DigitSet::EMPTY };
        links |= only_if((other.cells & grid.places(digit)).is_within(here));
        removes_if_in_either |= only_if(here.meets(there));
        removes_if_in_each |= only_if(!(here | there).is_empty());
    }
    let links = links & other.digits;
    let cells = one.cells | other.cells;
    let new_step = || {
        Deduction::new(rating(one.size + other.size))
            .citing_cells(cells)
            .with_role(FIRST_SET, one.part())
            .with_role(SECOND_SET, other.part())
            .with_role(LINKS, Part::new(cells, links))
    };
    if links.single().is_some() {
        if !removes_if_in_either.is_within(links) {
            let shared = (one.digits & other.digits) - links;
            found.push(clearing_peers(new_step(), grid, cells, shared));
        }
    } else if removes_if_in_either.meets(links) || !removes_if_in_each.is_within(links) {
        let mut step = new_step().in_form(DOUBLY_LINKED);
        for digit in digits {
            let cleared = if links.contains(digit) {
                seeing_all(grid, cells, digit)
            } else {
                let holding = [one, other].into_iter().filter(|set| set.digits.contains(digit));
                holding.map(|set| seeing_all(grid, set.cells, digit)).collect()
            };
            step = step.clearing(grid, cleared, digit);
        }
        found.push(step);
    }
}
