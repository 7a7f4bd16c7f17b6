//! Reasoning from cage sums.

pub(super) mod arithmetic;
mod combinations;
mod last_cell;
mod misfit_words;
mod must_hold;
mod rule_of_45;

pub(super) use combinations::CageCombinations;
pub(super) use last_cell::CageLastCell;
pub(super) use must_hold::CageMustHold;
pub(super) use rule_of_45::RuleOf45;

use hyper_sudoku::plugin::*;

/// The cages with sums, and their open cells, where something has changed.
fn changed_cages<'g, const W: usize>(
    grid: &'g Grid<W>,
    found: &Findings<W>,
) -> impl Iterator<Item = (SumId, &'g Sum, CellSet<W>)> + use<'g, W> {
    let changed = found.changed_cells();
    let cages = grid.rules().sums().take_while(|(_, sum)| sum.is_cage());
    cages
        .filter(move |(_, sum)| sum.plus.resize().meets(changed))
        .map(|(id, sum)| (id, sum, sum.plus.resize() & grid.open()))
}

/// The candidates of a sum's cells that take part in no way of making it.
fn misfits<'g, const W: usize>(
    grid: &'g Grid<W>,
    sum: &Sum,
) -> impl Iterator<Item = Candidate> + use<'g, W> {
    grid.fitting(sum).flat_map(|(cell, digits)| {
        (grid.candidates(cell) - digits).iter().map(move |digit| Candidate { cell, digit })
    })
}

/// The digit that a sum's one open cell must be.
fn last_digit<const W: usize>(grid: &Grid<W>, sum: &Sum) -> Option<Candidate> {
    grid.fitting(sum)
        .next()
        .and_then(|(cell, digits)| Some(Candidate { cell, digit: digits.single()? }))
}

/// The sets of digits that the open cells of a cage can still take.
fn live_combinations<const W: usize>(grid: &Grid<W>, cage: &Sum) -> Vec<DigitSet> {
    let open = cage.plus.resize() & grid.open();
    let mut sets = grid.rules().combinations(open.len(), grid.remainder(cage));
    sets.retain(|&digits| {
        digits.is_within(grid.candidates_in(open)) && can_seat(grid, open, digits)
    });
    sets
}

/// Whether each cell can have a different one of the digits, by augmenting paths.
fn can_seat<const W: usize>(grid: &Grid<W>, cells: CellSet<W>, digits: DigitSet) -> bool {
    fn seat<const W: usize>(
        grid: &Grid<W>,
        cell: Cell,
        untried: &mut DigitSet,
        seats: &mut [Option<Cell>; 16],
    ) -> bool {
        while let Some(digit) = (grid.candidates(cell) & *untried).first() {
            untried.remove(digit);
            if seats[digit.index()].is_none_or(|sitter| seat(grid, sitter, untried, seats)) {
                seats[digit.index()] = Some(cell);
                return true;
            }
        }
        false
    }
    let mut seats = [None; 16];
    cells.iter().all(|cell| seat(grid, cell, &mut digits.clone(), &mut seats))
}
