use hyper_sudoku::plugin::*;

use super::conclusions::offer_removals;
use super::totals::{self, Total};
use super::{arithmetic, conclusion_words};

/// Two cells are plainer by their candidates.
const MIN_CELLS: usize = 3;

pub(crate) struct Parity;

impl Technique for Parity {
    const ABOUT: About = About::of("parity", Rating::tenths(29));

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        rules.has_sums()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let parities = Parities::of(grid);
        for total in totals::wanted(&totals::ALL_SOURCES, Self::ABOUT.rating, grid, found) {
            let count = total.cells().len();
            if count >= MIN_CELLS
                && let Some((cell, is_odd)) = parities.last_cell(&total)
            {
                let wrong = grid.candidates(cell).filter(|digit| is_odd != self::is_odd(digit));
                let gone: Vec<_> = wrong.iter().map(|digit| Candidate { cell, digit }).collect();
                let step = total.step(Self::ABOUT.rating.plus(2 * (count - MIN_CELLS)));
                offer_removals(grid, found, step, &gone, |_| Vec::new());
            }
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let total = arithmetic::cited_total(step, story);
        let parities = Parities::of(story.grid());
        let (cell, is_odd) = parities.last_cell(&total).expect("one cell's parity is open");
        let known = [(parities.odd, true), (parities.even, false)]
            .map(|(cells, is_odd)| (cells & total.cells(), is_odd));
        let claims = known.into_iter().filter(|(cells, _)| !cells.is_empty());
        let claims = clauses(claims.map(|(cells, is_odd)| message!("claim-parity", cells, is_odd)));
        arithmetic::say_statement(story, total.id);
        story.say(message!("sentence", clauses = claims));
        story.say(message!("parity-so", total = total.rest, cell, is_odd));
        match step.placement() {
            Some(_) => conclusion_words::say_placement(step, story),
            None => story.say_removals(),
        }
    }
}

fn is_odd(digit: Digit) -> bool {
    digit.value() % 2 == 1
}

/// The open cells whose candidates are all odd, and those whose candidates are all even.
struct Parities<const W: usize> {
    odd: CellSet<W>,
    even: CellSet<W>,
}

impl<const W: usize> Parities<W> {
    fn of(grid: &Grid<W>) -> Self {
        let odd_digits = grid.rules().digits().filter(is_odd);
        let without =
            |digits: DigitSet| grid.open() - digits.iter().map(|own| grid.places(own)).collect();
        Self { odd: without(grid.rules().digits() - odd_digits), even: without(odd_digits) }
    }

    /// The one cell of a total that could be either, and whether it must be odd. Subtracting a
    /// digit changes the parity just as adding it does.
    fn last_cell(&self, total: &Total<W>) -> Option<(Cell, bool)> {
        let cell = (total.cells() - self.odd - self.even).single()?;
        Some((cell, (total.rest + (total.cells() & self.odd).len() as i32) % 2 != 0))
    }
}
