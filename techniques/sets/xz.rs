use hyper_sudoku::plugin::*;

use super::als::Als;
use super::catalogue::{Catalogue, SetIds, most_cells};
use super::{either_holds, exclusion, introduce};

const DOUBLY_LINKED: &str = "doubly linked";

pub(crate) struct AlsXz;

impl Technique for AlsXz {
    const ABOUT: About = About::new("als-xz", "ALS-XZ", Rating::tenths(55))
.summary("two almost locked sets that compete for a digit")
        .lesson(
            "An almost locked set is N cells of one house or cage with N + 1 candidates between \
             them: it takes all those digits but one. A cell with two candidates is the smallest.\n\n\
             Take two such sets that cannot both have X, because all their places for X see each \
             other. One of them goes without X, and so takes all its other digits. If Z is a \
             candidate of both, it is in one of them, and goes from cells that see all its places \
             in the two. With two digits like X, both sets are fixed, and more goes.",
        )
        .example("3.28....4.9....5.....5..........6..8.............3...647...58.......7....3.9..4..");

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let (sets, most) = (Catalogue::of(grid, found), most_cells(found));
        let changed = sets.meeting(found.changed_cells());
        for id in sets.up_to(most / 2) {
            let one = sets.set(id);
            let sizes = one.size..=most - one.size;
            let Some(largest) =
                sizes.take_while(|size| found.wants(rating(one.size + size))).last()
            else {
                return;
            };
            let others = partners(grid, &sets, one) & sets.up_to(largest).after(id);
            let others = if changed.contains(id) { others } else { others & changed };
            others.iter().for_each(|other| link(grid, found, one, sets.set(other)));
        }
    }

    fn explain(&self, step: &Deduction, words: &Words) -> String {
        let &[one, other, links] = step.parts() else {
            unreachable!("there are two sets and their links")
        };
        let exclusions =
            links.digits.iter().map(|digit| exclusion(words, digit, "They", [one, other]));
        let exclusions = exclusions.collect::<Vec<_>>().join(" ");
        let start = format!(
            "{} {} {exclusions}",
            introduce(words, "first", one),
            introduce(words, "second", other)
        );
        if step.form().is_none() {
            let ending = either_holds(step, words, one.cells | other.cells);
            return format!(
                "{start} So one of them goes without it, and takes all its other digits. {ending}"
            );
        }
        let (grid, rules) = (words.grid(), words.rules());
        let clears = |digit: Digit| {
            // A linking digit is in one set or the other, and any other digit in each that has it.
            let [here, there] = [one, other].map(|set| set.cells & grid.places(digit));
            let is_once = links.digits.contains(digit) || here == there;
            let holders = if is_once { vec![here | there] } else { vec![here, there] };
            holders.into_iter().filter(|cells| !cells.is_empty()).filter_map(move |cells| {
                let targets = step.targets_of(digit) & rules.common_peers(cells);
                let own = Deduction::new(step.rating()).removing(targets, digit);
                (!targets.is_empty()).then(|| {
                    let place = format!("{} is in {}", words.digit(digit), words.any_cell(cells));
                    format!("{place}. {}", words.remove_seeing(&own, cells))
                })
            })
        };
        format!(
            "{start} So each set has one of {}, and both take all their other digits. That means {}",
            words.digits(links.digits),
            step.removed_digits().iter().flat_map(clears).collect::<Vec<_>>().join(" Also, ")
        )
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

/// The sets that are rivals for one of a set's digits, and rivals or allies for another.
fn partners<const W: usize>(grid: &Grid<W>, sets: &Catalogue<W>, set: &Als<W>) -> SetIds {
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
    let links = one.exclusive(other, grid);
    let (cells, seen_by_both) =
        (one.cells | other.cells, |digit| one.seen(grid, digit) & other.seen(grid, digit));
    let step = || {
        Deduction::new(rating(one.size + other.size)).citing_cells(cells).with_parts([
            one.part(),
            other.part(),
            Part { cells: CellSet::EMPTY, digits: links },
        ])
    };
    if links.single().is_some() {
        for digit in
            ((one.digits & other.digits) - links).filter(|digit| !seen_by_both(digit).is_empty())
        {
            found.push(step().removing(seen_by_both(digit), digit));
        }
    } else {
        let targets = |digit| {
            if links.contains(digit) {
                seen_by_both(digit)
            } else {
                one.seen(grid, digit) | other.seen(grid, digit)
            }
        };
        let digits = (one.digits | other.digits).filter(|digit| !targets(digit).is_empty());
        if !digits.is_empty() {
            found.push(digits.iter().fold(step().in_form(DOUBLY_LINKED), |step, digit| {
                step.removing(targets(digit), digit)
            }));
        }
    }
}
