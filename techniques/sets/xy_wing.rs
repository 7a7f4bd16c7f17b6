use hyper_sudoku::plugin::*;

use super::catalogue::{Als, almost_locked_sets, most_cells};
use super::{either_holds, exclusion, introduce};

pub(crate) struct AlsXyWing;

impl Technique for AlsXyWing {
    const ABOUT: About = About::new("als-xy-wing", "ALS-XY-wing", Rating::tenths(75))
        .summary("three almost locked sets in a row")
        .lesson(
            "This is an XY-wing whose three cells have grown into almost locked sets: N cells of \
             one house or cage that take all but one of N + 1 digits.\n\n\
             The middle set cannot share X with the first, nor Y with the last. It goes without \
             only one digit, so it has X or Y. Then the first or the last set loses a digit, and \
             takes all its others. If Z is a candidate of both, it goes from cells that see all \
             its places in the two.",
        )
        .example(
            ".......6....82..59....3.......17......7.........9...4..1.....9.......1...26......",
        );

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let (sets, most) = (almost_locked_sets(grid, found), most_cells(found));
        // Many wings give the same removal, and only the first is of interest.
        let mut removed = [CellSet::EMPTY; 16];
        let mut wings = Vec::new();
        for pivot in sets.iter().take_while(|pivot| pivot.size + 2 <= most) {
            wings.clear();
            for wing in sets.iter().take_while(|wing| pivot.size + wing.size < most) {
                wings.extend(pivot.exclusive(wing, grid).iter().map(|digit| (&**wing, digit)));
            }
            for (at, &(one, x)) in wings.iter().enumerate() {
                for &(other, y) in &wings[at + 1..] {
                    let size = pivot.size + one.size + other.size;
                    if size > most || !found.wants(rating(size)) {
                        break;
                    }
                    for digit in (one.digits & other.digits)
                        .without(x)
                        .without(y)
                        .filter(|_| x != y && one.cells != other.cells)
                    {
                        let targets = one.seen(grid, digit) & other.seen(grid, digit);
                        let known =
                            if found.wants_all() { removed[digit.index()] } else { CellSet::EMPTY };
                        if !targets.is_within(known) {
                            removed[digit.index()] |= targets;
                            found.push(
                                wing(pivot, [(one, x), (other, y)], size).removing(targets, digit),
                            );
                        }
                    }
                }
            }
        }
    }

    fn explain(&self, step: &Deduction, words: &Words) -> String {
        let &[one, pivot, other, x, y] = step.parts() else {
            unreachable!("there are three sets and two links")
        };
        format!(
            "{} {} {} {} {} The second has {}, so the first or the third goes without that digit and \
             takes all its others. {}",
            introduce(words, "first", one),
            introduce(words, "second", pivot),
            introduce(words, "third", other),
            exclusion(words, x.digit(), "The first two", [one, pivot]),
            exclusion(words, y.digit(), "The last two", [pivot, other]),
            words.any_digit(x.digits | y.digits),
            either_holds(step, words, one.cells | other.cells)
        )
    }
}

fn rating(cells: usize) -> Rating {
    AlsXyWing::ABOUT.rating.plus(cells.saturating_sub(4).min(4))
}

fn wing<const W: usize>(
    pivot: &Als<W>,
    [(one, x), (other, y)]: [(&Als<W>, Digit); 2],
    size: usize,
) -> Deduction {
    Deduction::new(rating(size))
        .citing_cells(pivot.cells | one.cells | other.cells)
        .with_parts([one.part(), pivot.part(), other.part()])
        .with_parts([x, y].map(|link| Part::new(pivot.cells, link)))
}
