//! Patterns that would give a second solution, and so cannot occur.

use super::Effort;
use crate::Error;
use crate::board::Grid;
use crate::engine::{Part, Premise};
use crate::model::{Candidate, CellSet};

/// Whether `follows` holds for some deadly pattern on the cited cells. It is given the candidates
/// of which one must be true to avoid the pattern.
pub(super) fn any_pattern(
    grid: &Grid,
    cited: CellSet,
    givens: CellSet,
    effort: &mut Effort,
    mut follows: impl FnMut(&[Candidate], &mut Effort) -> Result<bool, Error>,
) -> Result<bool, Error> {
    if grid.open().is_within(cited)
        && let Some(extra) = way_out_of_grave(grid)
        && follows(&[extra], effort)?
    {
        return Ok(true);
    }
    let (rules, cells) = (grid.rules(), cited - givens);
    let size = rules.size();
    let groups = || {
        rules
            .drawn_houses()
            .iter()
            .map(|house| rules.cells(house))
            .chain(rules.cages().iter().copied())
    };
    for (first, last) in
        cells.iter().flat_map(|first| cells.after(first).iter().map(move |last| (first, last)))
    {
        effort.spend(100)?;
        let ((top, left), (bottom, right)) = (size.locate(first), size.locate(last));
        let falling = CellSet::of(first).with(last);
        let rising = CellSet::of(size.cell_at(top, right)).with(size.cell_at(bottom, left));
        let is_rectangle = top < bottom && left < right && rising.is_within(cells);
        if !is_rectangle || !groups().all(|group| (group & falling).len() == (group & rising).len())
        {
            continue;
        }
        for (x, y) in
            rules.digits().iter().flat_map(|x| rules.digits().after(x).iter().map(move |y| (x, y)))
        {
            let others =
                Part { cells: falling | rising, digits: rules.digits().without(x).without(y) };
            if follows(&others.candidates().collect::<Vec<_>>(), effort)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// The candidate without which every cell, and every digit of every house, has two options or none.
fn way_out_of_grave(grid: &Grid) -> Option<Candidate> {
    let rules = grid.rules();
    let cell = (grid.open() - grid.cells_with_candidates(2))
        .single()
        .filter(|_| rules.cages().is_empty())?;
    Premise::Cell(cell).options(grid).find(|&extra| {
        let houses = rules.drawn_houses().iter();
        let spots = houses
            .flat_map(|house| rules.digits().iter().map(move |digit| Premise::House(house, digit)));
        let mut spots = spots.chain([Premise::Cell(cell)]);
        spots.all(|spot| {
            matches!(spot.options(grid).filter(|&option| option != extra).count(), 0 | 2)
        })
    })
}
