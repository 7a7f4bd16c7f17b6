//! Reasoning from cage sums.

pub(super) mod arithmetic;
mod combination_words;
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
    let cages = grid.rules().sums().take_while(|(_, sum)| sum.is_stated());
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

/// Offers one step that removes all the misfits. The search for a short path is also offered a step
/// for each cell, as those are shorter to explain and one may be all that it needs.
fn offer_misfits<const W: usize>(found: &mut Findings<W>, step: Deduction, misfits: &[Candidate]) {
    if !found.wants_only_best() && !found.wants_all() {
        for in_one_cell in misfits.chunk_by(|one, next| one.cell == next.cell) {
            found.push(step.clone().removing_each(in_one_cell.iter().copied()));
        }
    }
    found.push(step.removing_each(misfits.iter().copied()));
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
        digits.is_within(grid.candidates_in(open)) && can_fill(grid, open, digits)
    });
    sets
}

/// Whether each cell can have a different one of the digits. This is a bipartite matching: a cell
/// takes a free digit, or one whose holder can move on to another.
fn can_fill<const W: usize>(grid: &Grid<W>, cells: CellSet<W>, digits: DigitSet) -> bool {
    fn assign<const W: usize>(
        grid: &Grid<W>,
        cell: Cell,
        untried: &mut DigitSet,
        holders: &mut [Option<Cell>; 16],
    ) -> bool {
        while let Some(digit) = (grid.candidates(cell) & *untried).first() {
            untried.remove(digit);
            if holders[digit.index()].is_none_or(|holder| assign(grid, holder, untried, holders)) {
                holders[digit.index()] = Some(cell);
                return true;
            }
        }
        false
    }
    let mut holders = [None; 16];
    cells.iter().all(|cell| assign(grid, cell, &mut digits.clone(), &mut holders))
}
