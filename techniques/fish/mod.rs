//! One digit, N houses that need it, and N houses that they must supply it to.

mod finned;
mod plain;

pub(super) use finned::FinnedFish;
pub(super) use plain::Fish;

use hyper_sudoku::plugin::*;

use super::subsets::kernel::tight_choices;

/// Two sets of houses that cross: bases need the digit, and covers receive it.
#[derive(Clone, Copy)]
struct Net {
    bases: HouseSet,
    covers: HouseSet,
}

impl Net {
    /// Rows cross columns, and boxes cross windows. A diagonal can be a base beside any of them.
    fn all<const W: usize>(rules: &Rules<W>) -> impl Iterator<Item = Self> {
        let [rows, columns, boxes, diagonals] =
            [HouseKind::Row, HouseKind::Column, HouseKind::Box, HouseKind::Diagonal]
                .map(|kind| rules.family(kind));
        let windows = rules.family(HouseKind::Window) | rules.family(HouseKind::HiddenWindow);
        [(rows, columns), (columns, rows), (boxes, windows), (windows, boxes)]
            .into_iter()
            .filter(|(bases, covers)| !bases.is_empty() && !covers.is_empty())
            .map(move |(bases, covers)| Self { bases: bases | diagonals, covers })
    }

    /// Visits each `size` bases whose places, `ignored` ones aside, lie in `reach` covers.
    #[inline]
    fn cast<const W: usize>(
        self,
        grid: &Grid<W>,
        digit: Digit,
        ignored: CellSet<W>,
        (size, reach): (usize, usize),
        mut visit: impl FnMut(HouseSet, HouseSet),
    ) {
        let rules = grid.rules();
        let covers_of =
            |base| rules.houses_meeting(grid.places_in(base, digit) - ignored) & self.covers;
        let bases = (self.bases & grid.needing(digit)) - grid.houses_with_places(digit, 1);
        tight_choices(bases, covers_of, size, reach, |bases, covers| {
            let places = rules.area(bases) & grid.places(digit);
            let apart = || {
                bases.iter().map(|base| grid.places_in(base, digit).len()).sum::<usize>()
                    == places.len()
            };
            if (places - ignored).is_within(rules.area(covers)) && covers.len() == reach && apart()
            {
                visit(bases, covers);
            }
        });
    }
}

/// Cites the bases, and keeps each cover as a part.
fn fish<const W: usize>(
    rules: &Rules<W>,
    rating: Rating,
    digit: Digit,
    bases: HouseSet,
    covers: HouseSet,
) -> Deduction {
    Deduction::new(rating)
        .citing(bases.iter().map(|base| Premise::House(base, digit)))
        .with_parts(covers.iter().map(|cover| Part::new(rules.cells(cover), digit)))
}

/// The digit, the bases and the covers of a fish, in words.
fn anatomy(step: &Deduction, words: &Words, size: usize) -> [String; 3] {
    let bases = step.cited_houses().map(|(base, _)| base).collect();
    let covers = step.parts()[..size].iter().map(|cover| words.rules().houses_around(cover.cells));
    [words.digit(step.parts()[0].digit()), words.houses(bases), words.houses(covers.collect())]
}
