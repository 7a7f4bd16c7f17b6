//! One digit, N houses that need it, and N houses that they must supply it to.

mod finned;
mod plain;

pub(super) use finned::FinnedFish;
pub(super) use plain::Fish;

use hyper_sudoku::plugin::*;

use super::subsets::kernel::tight_choices;

/// The tenths added when a fish is not simply rows against columns, which is much harder to see.
const MIXED: usize = 12;

/// Two sets of houses that cross: bases need the digit, and covers receive it.
#[derive(Clone, Copy)]
struct Net {
    bases: HouseSet,
    covers: HouseSet,
}

impl Net {
    /// Rows cross columns. A diagonal can be a base beside either.
    fn of_lines<const W: usize>(rules: &Rules<W>) -> [Self; 2] {
        Self::both_ways(rules, rules.family(HouseKind::Row), rules.family(HouseKind::Column))
    }

    /// Boxes cross windows, where there are any.
    fn of_blocks<const W: usize>(rules: &Rules<W>) -> impl Iterator<Item = Self> {
        let windows = rules.family(HouseKind::Window) | rules.family(HouseKind::HiddenWindow);
        Self::both_ways(rules, rules.family(HouseKind::Box), windows)
            .into_iter()
            .filter(move |_| !windows.is_empty())
    }

    fn both_ways<const W: usize>(rules: &Rules<W>, one: HouseSet, other: HouseSet) -> [Self; 2] {
        let diagonals = rules.family(HouseKind::Diagonal);
        [(one, other), (other, one)]
            .map(|(bases, covers)| Self { bases: bases | diagonals, covers })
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
    let is_plain = line_noun(rules, bases).is_some() && line_noun(rules, covers).is_some();
    let step = if is_plain {
        Deduction::new(rating)
    } else {
        Deduction::new(rating.plus(MIXED)).in_form("on mixed houses")
    };
    step.citing(bases.iter().map(|base| Premise::House(base, digit)))
        .with_parts(covers.iter().map(|cover| Part::new(rules.cells(cover), digit)))
}

/// "rows" or "columns", if the houses are all one or the other.
fn line_noun<const W: usize>(rules: &Rules<W>, houses: HouseSet) -> Option<&'static str> {
    let lines = [(HouseKind::Row, "rows"), (HouseKind::Column, "columns")];
    lines.into_iter().find(|&(kind, _)| houses.is_within(rules.family(kind))).map(|(_, noun)| noun)
}

/// "In rows 2 and 5, 7 can go only in columns 3 and 8", and what follows if that is so.
fn premise_and_consequence(step: &Deduction, words: &Words, size: usize) -> [String; 2] {
    let (rules, digit) = (words.rules(), step.parts()[0].digit());
    let bases: HouseSet = step.cited_houses().map(|(base, _)| base).collect();
    let covers: HouseSet =
        step.parts()[..size].iter().map(|cover| rules.houses_around(cover.cells)).collect();
    let (label, all) = (words.digit(digit), ["both", "all three", "all four"][size - 2]);
    if let (Some(base_noun), Some(cover_noun)) = (line_noun(rules, bases), line_noun(rules, covers))
    {
        return [
            format!("In {}, {label} can go only in {}", words.houses(bases), words.houses(covers)),
            format!("those {base_noun} supply the {label} of {all} {cover_noun}"),
        ];
    }
    // Houses of mixed shapes are hard to picture, so their cells are spelled out.
    let places = rules.area(bases) & rules.area(covers) & words.grid().places(digit);
    [
        format!("In {}, {label} can go only in {}", words.houses(bases), words.any_cell(places)),
        format!(
            "those cells, which lie in {}, supply the {label} of {all} of these",
            words.houses(covers)
        ),
    ]
}
