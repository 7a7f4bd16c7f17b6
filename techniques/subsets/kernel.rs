//! The search behind subsets, fish and almost locked sets: a few items whose options are few.

use hyper_sudoku::plugin::*;
use smallvec::SmallVec;

/// Visits every choice of `size` of the items that have at most `most` options between them.
#[inline]
pub(crate) fn tight_choices<A: Member, B: Member, const V: usize, const W: usize>(
    items: Set<A, V>,
    options: impl Fn(A) -> Set<B, W>,
    size: usize,
    most: usize,
    mut visit: impl FnMut(Set<A, V>, Set<B, W>),
) {
    let mut narrow = SmallVec::<[_; 16]>::new();
    for item in items {
        let options = options(item);
        if !options.is_empty() && options.has_at_most(most) {
            narrow.push((item, options));
        }
    }
    if narrow.len() >= size {
        extend(&narrow, (Set::EMPTY, Set::EMPTY), size, most, &mut visit);
    }
}

fn extend<A: Member, B: Member, const V: usize, const W: usize>(
    items: &[(A, Set<B, W>)],
    (chosen, options): (Set<A, V>, Set<B, W>),
    wanted: usize,
    most: usize,
    visit: &mut impl FnMut(Set<A, V>, Set<B, W>),
) {
    for (at, &(item, own)) in items[..=items.len() - wanted].iter().enumerate() {
        let options = options | own;
        if !options.has_at_most(most) {
            continue;
        }
        if wanted == 1 {
            visit(chosen.with(item), options);
        } else {
            extend(&items[at + 1..], (chosen.with(item), options), wanted - 1, most, visit);
        }
    }
}

/// The open cells of each house and cage that has one of the cells.
pub(crate) fn groups_meeting<const W: usize>(
    grid: &Grid<W>,
    cells: CellSet<W>,
) -> impl Iterator<Item = CellSet<W>> {
    let (rules, open) = (grid.rules(), grid.open());
    let houses = rules.houses_meeting(cells).iter().map(|house| rules.cells(house));
    let cages = rules.cages().iter().copied().filter(move |cage| cage.meets(cells));
    houses.chain(cages).map(move |group| group & open)
}
