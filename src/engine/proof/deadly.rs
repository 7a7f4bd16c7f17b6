//! Patterns that would give a second solution, and so cannot occur.

use super::Effort;
use crate::Error;
use crate::board::Grid;
use crate::engine::{Part, Premise};
use crate::model::{Candidate, CellSet};

/// Tries each deadly pattern on the cited cells, and says whether `follows` accepts one. `follows`
/// is given the candidates of which one must be true to avoid the pattern. For a rectangle on 1 and
/// 2, those are all the other digits in its four corners.
pub(super) fn any_pattern(
    grid: &Grid,
    cited: CellSet,
    givens: CellSet,
    effort: &mut Effort,
    mut follows: impl FnMut(&[Candidate], &mut Effort) -> Result<bool, Error>,
) -> Result<bool, Error> {
    // A swap could clash with any cell that is seen from a distance.
    if grid.rules().has_sight() {
        return Ok(false);
    }
    if grid.open().is_within(cited)
        && let Some(extra) = bug_plus_one_candidate(grid)
        && follows(&[extra], effort)?
    {
        return Ok(true);
    }
    let rules = grid.rules();
    let cells = cited - givens - rules.conditions().touched();
    let size = rules.size();
    let groups = || {
        rules
            .drawn_houses()
            .iter()
            .map(|house| rules.cells(house))
            .chain(rules.groups().iter().copied())
    };
    for (first, last) in
        cells.iter().flat_map(|first| cells.after(first).iter().map(move |last| (first, last)))
    {
        effort.spend(100)?;
        let (top, left) = size.locate(first);
        let (bottom, right) = size.locate(last);
        let falling = CellSet::of(first).with(last);
        let rising = CellSet::of(size.cell_at(top, right)).with(size.cell_at(bottom, left));
        let is_rectangle = top < bottom && left < right && rising.is_within(cells);
        // Swapping the two digits must leave every house and group with the digits that it had.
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
fn bug_plus_one_candidate(grid: &Grid) -> Option<Candidate> {
    let rules = grid.rules();
    if !rules.groups().is_empty() || !rules.conditions().is_empty() {
        return None;
    }
    let cell = (grid.open() - grid.cells_with_candidates(2)).single()?;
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
