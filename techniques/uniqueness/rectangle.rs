use hyper_sudoku::plugin::*;

use super::super::subsets::kernel::tight_choices;
use super::rectangle_words::{
    self, HIDDEN, RECTANGLE, SUBSET, TYPE_1, TYPE_2, TYPE_3, TYPE_4, TYPE_5, TYPE_6,
};

pub(crate) struct UniqueRectangle;

impl Technique for UniqueRectangle {
    const ABOUT: About =
        About::of("unique-rectangle", Rating::tenths(45)).assuming_unique_solution();

    /// Any swap could clash with a cell that a corner sees from a distance.
    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        !rules.has_sight()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        for_each_rectangle(grid, |rectangle| {
            rectangle.find_types_1_2_5(found);
            rectangle.subset_with_roof(found);
            rectangle.confined_digit(found);
        });
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        rectangle_words::tell(step, story);
    }
}

/// Four open cells that could all hold one pair, which could then be swapped.
struct Rectangle<'g, const W: usize> {
    grid: &'g Grid<'g, W>,
    /// In order around the rectangle.
    corners: [Cell; 4],
    cells: CellSet<W>,
    pair: [Digit; 2],
    /// The corners that have other candidates, and those candidates.
    roof: CellSet<W>,
    extras: DigitSet,
}

fn line<const W: usize>(rules: &Rules<W>, cell: Cell, kind: HouseKind) -> House {
    (rules.houses_of(cell) & rules.family(kind)).first().expect("every cell has a row and a column")
}

/// Every form needs a corner with just the pair, so the search starts from those.
fn for_each_rectangle<const W: usize>(grid: &Grid<W>, mut visit: impl FnMut(&Rectangle<W>)) {
    let rules = grid.rules();
    let bare = grid.cells_with_candidates(2);
    let row = |cell| rules.cells(line(rules, cell, HouseKind::Row));
    let column = |cell| rules.cells(line(rules, cell, HouseKind::Column));
    for first in bare {
        let Some(pair) = grid.candidates(first).pair() else { continue };
        // A rectangle with several such corners is found from the first of them.
        let others = (grid.places(pair[0]) & grid.places(pair[1])).without(first)
            - (bare - bare.after(first));
        for across in others & row(first) {
            for down in others & column(first) {
                let Some(opposite) = (others & column(across) & row(down)).first() else {
                    continue;
                };
                let corners = [first, across, opposite, down];
                if survives_swap(rules, corners) {
                    let cells = corners.into_iter().collect();
                    let extras = grid.candidates_in(cells) - grid.candidates(first);
                    visit(&Rectangle { grid, corners, cells, pair, roof: cells - bare, extras });
                }
            }
        }
    }
}

/// Whether swapping the rectangle's two digits would keep every rule. Opposite corners hold the
/// same digit, so each house and cage must have as many corners of one diagonal as of the other. A
/// window that has just one corner, for example, would lose a digit in the swap. No
/// corner may be in a condition, such as a dot.
fn survives_swap<const W: usize>(rules: &Rules<W>, corners: [Cell; 4]) -> bool {
    let [a, b, c, d] = corners.map(|cell| rules.houses_of(cell) & rules.drawn_houses());
    let balanced = |cage: &CellSet<W>| {
        let [a, b, c, d] = corners.map(|cell| u8::from(cage.contains(cell)));
        a + c == b + d
    };
    let is_free = !corners.iter().any(|&cell| rules.conditions().touched().contains(cell));
    a | c == b | d && a & c == b & d && is_free && rules.groups().iter().all(balanced)
}

impl<const W: usize> Rectangle<'_, W> {
    fn deduction(&self, form: &'static str, harder_by: usize) -> Deduction {
        Deduction::new(UniqueRectangle::ABOUT.rating.plus(harder_by))
            .in_form(form)
            .citing_cells(self.cells)
            .with_role(RECTANGLE, Part::new(self.cells, DigitSet::from_iter(self.pair)))
    }

    fn roof_is_diagonal(&self) -> bool {
        [0, 1]
            .iter()
            .any(|&at| self.roof == CellSet::of(self.corners[at]).with(self.corners[at + 2]))
    }

    fn roof_is_side(&self) -> bool {
        self.roof.pair().is_some() && !self.roof_is_diagonal()
    }

    /// Types 1, 2 and 5.
    fn find_types_1_2_5(&self, found: &mut Findings<W>) {
        if self.roof.single().is_some() {
            let [x, y] = self.pair;
            found.push(self.deduction(TYPE_1, 0).removing(self.roof, x).removing(self.roof, y));
        } else if let Some(extra) = self.extras.single() {
            let (form, harder_by) = if self.roof_is_side() { (TYPE_2, 0) } else { (TYPE_5, 1) };
            found.push(self.deduction(form, harder_by).clearing(
                self.grid,
                self.grid.rules().common_peers(self.roof),
                extra,
            ));
        }
    }

    /// Type 3.
    fn subset_with_roof(&self, found: &mut Findings<W>) {
        let grid = self.grid;
        let rules = grid.rules();
        if !self.roof_is_side() || self.extras.single().is_some() {
            return;
        }
        for house in rules.houses_around(self.roof) {
            let others = (rules.cells(house) & grid.open()) - self.cells;
            let with_extras = |cell| grid.candidates(cell) | self.extras;
            for size in self.extras.len() - 1..others.len().min(4) {
                tight_choices(others, with_extras, size, size + 1, |cells, digits| {
                    let rest = rules.cells(house) - self.cells - cells;
                    if digits.len() > size && grid.candidates_in(rest).meets(digits) {
                        let subset = Figure::in_house(house, Part::new(cells, digits));
                        let mut step = self
                            .deduction(TYPE_3, size)
                            .citing_cells(cells)
                            .with_role(SUBSET, subset);
                        for digit in digits {
                            step = step.clearing(grid, rest, digit);
                        }
                        found.push(step);
                    }
                });
            }
        }
    }

    /// Types 4 and 6, and the hidden form.
    fn confined_digit(&self, found: &mut Findings<W>) {
        let grid = self.grid;
        let rules = grid.rules();
        let [x, y] = self.pair;
        for (digit, partner) in [(x, y), (y, x)] {
            let confining = grid.houses_with_places(digit, 2);
            let mut offer = |form, harder_by, houses: &[House], targets: CellSet<W>, removed| {
                if houses.iter().all(|&house| confining.contains(house)) {
                    let premises = houses.iter().map(|&house| Premise::House(house, digit));
                    found.push(
                        self.deduction(form, harder_by).citing(premises).removing(targets, removed),
                    );
                }
            };
            if self.roof_is_side() {
                rules
                    .houses_around(self.roof)
                    .iter()
                    .for_each(|house| offer(TYPE_4, 0, &[house], self.roof, partner));
            }
            let lines = [HouseKind::Row, HouseKind::Column];
            if self.roof_is_diagonal() {
                for kind in lines {
                    offer(
                        TYPE_6,
                        1,
                        &[0, 2].map(|at| line(rules, self.corners[at], kind)),
                        self.roof,
                        digit,
                    );
                }
            }
            for (at, &corner) in self.corners.iter().enumerate() {
                if !self.roof.contains(self.corners[(at + 2) % 4]) {
                    offer(
                        HIDDEN,
                        2,
                        &lines.map(|kind| line(rules, corner, kind)),
                        CellSet::of(corner),
                        partner,
                    );
                }
            }
        }
    }
}
