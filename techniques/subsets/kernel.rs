//! The search behind subsets and fish. It finds N items that have only a few options between them.
//!
//! | Pattern | Items | An item's options |
//! |---|---|---|
//! | naked subset | the cells of a house | its candidates |
//! | hidden subset | the digits that a house needs | its places there |
//! | fish | base houses | the cover houses that hold its places for the digit |

use hyper_sudoku::plugin::*;
use smallvec::SmallVec;

/// Visits every choice of `size` of the items that have at most `max_options` options between them.
/// `visit` gets the items and those options. An item without options is never chosen.
///
/// For a naked pair, both numbers are 2. Of cells with the candidates 12, 12 and 13, only the first
/// two make a choice.
#[inline(always)]
pub(crate) fn tight_choices<A: Member, B: Member, const V: usize, const W: usize>(
    items: Set<A, V>,
    options_of: impl Fn(A) -> Set<B, W>,
    size: usize,
    max_options: usize,
    mut visit: impl FnMut(Set<A, V>, Set<B, W>),
) {
    let mut eligible = SmallVec::<[_; 16]>::new();
    for item in items {
        let options = options_of(item);
        if !options.is_empty() && options.has_at_most(max_options) {
            eligible.push((item, options));
        }
    }
    // Few pairs of items are tight, so the first two are chosen here, where the limits are constants.
    let mut remaining = &eligible[..];
    while let [(first, first_options), rest @ ..] = remaining
        && remaining.len() >= size
    {
        remaining = rest;
        if size == 1 {
            visit(Set::of(*first), *first_options);
            continue;
        }
        for (index, &(second, second_options)) in rest[..=rest.len() + 1 - size].iter().enumerate()
        {
            let options = *first_options | second_options;
            if options.has_at_most(max_options) {
                let pair = Choice { items: Set::of(*first).with(second), options };
                extend(&rest[index + 1..], pair, size - 2, max_options, &mut visit);
            }
        }
    }
}

/// Some items, and all their options together.
struct Choice<A, B, const V: usize, const W: usize> {
    items: Set<A, V>,
    options: Set<B, W>,
}

/// Visits every way to add `wanted` of the `remaining` items to `chosen` within `max_options`.
fn extend<A: Member, B: Member, const V: usize, const W: usize>(
    remaining: &[(A, Set<B, W>)],
    chosen: Choice<A, B, V, W>,
    wanted: usize,
    max_options: usize,
    visit: &mut impl FnMut(Set<A, V>, Set<B, W>),
) {
    if wanted == 0 {
        return visit(chosen.items, chosen.options);
    }
    // An item beyond this one would have too few after it to finish the choice.
    let last = remaining.len() - wanted;
    for (index, &(item, item_options)) in remaining[..=last].iter().enumerate() {
        let options = chosen.options | item_options;
        if options.has_at_most(max_options) {
            let grown = Choice { items: chosen.items.with(item), options };
            extend(&remaining[index + 1..], grown, wanted - 1, max_options, visit);
        }
    }
}

/// The open cells of each house and cage that has one of the cells.
pub(crate) fn groups_meeting<const W: usize>(
    grid: &Grid<W>,
    cells: CellSet<W>,
) -> impl Iterator<Item = CellSet<W>> {
    let rules = grid.rules();
    let open = grid.open();
    let houses = rules.houses_meeting(cells).iter().map(|house| rules.cells(house));
    let cages = rules.groups().iter().copied().filter(move |cage| cage.meets(cells));
    houses.chain(cages).map(move |group| group & open)
}
