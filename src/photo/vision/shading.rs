//! Tells whether the windows or the diagonals are shaded.
//!
//! Only neighbouring cells are compared, as the light may change across a page.

use super::board::Colour;
use super::colours::{difference, distance, middle_colour};
use super::numbers::median;
use super::{CELLS, SIDE};

/// The faintest shading that counts, in levels of grey.
const FAINTEST: f32 = 3.5;

pub fn is_on_falling_diagonal(cell: usize) -> bool {
    cell / SIDE == cell % SIDE
}

pub fn is_on_rising_diagonal(cell: usize) -> bool {
    cell / SIDE + cell % SIDE == SIDE - 1
}

/// Each window may have a colour of its own.
pub fn has_windows(papers: &[Colour]) -> bool {
    let shares = [(1, 1), (1, 5), (5, 1), (5, 5)].map(|(top, left)| {
        let (rows, columns) = (top..top + 3, left..left + 3);
        outlined_share(papers, &|own| {
            rows.contains(&(own / SIDE)) && columns.contains(&(own % SIDE))
        })
    });
    // An app's highlight of a row, a column and a box hides some of the outline.
    shares.iter().all(|&share| share >= 0.5) && shares.iter().sum::<f32>() >= 4.0 * 0.7
}

pub fn has_diagonals(papers: &[Colour]) -> bool {
    outlined_share(papers, &|own| is_on_falling_diagonal(own) || is_on_rising_diagonal(own)) >= 0.7
}

/// The share of a shape's outline at which the paper changes, and in the same way.
fn outlined_share(papers: &[Colour], is_inside: &dyn Fn(usize) -> bool) -> f32 {
    let beside = (0..CELLS).filter(|cell| cell % SIDE > 0).map(|cell| (cell - 1, cell));
    let neighbours: Vec<_> = beside.chain((SIDE..CELLS).map(|cell| (cell - SIDE, cell))).collect();
    let changes: Vec<Colour> = neighbours
        .iter()
        .flat_map(|&(one, other)| [(one, other), (other, one)])
        .filter(|&(inner, outer)| is_inside(inner) && !is_inside(outer))
        .map(|(inner, outer)| difference(papers[inner], papers[outer]))
        .collect();
    let usual = middle_colour(&changes);
    let depth = distance(usual, [0.0; 3]);
    // Shading has to be more than the unevenness that the paper has anyway.
    let pairs = neighbours.iter().map(|&(one, other)| distance(papers[one], papers[other]));
    if depth < FAINTEST.max(1.2 * median(pairs)).min(3.0 * FAINTEST) {
        return 0.0;
    }
    let is_like_usual = |own: &&Colour| distance(**own, usual) < distance(**own, [0.0; 3]);
    changes.iter().filter(is_like_usual).count() as f32 / changes.len() as f32
}
