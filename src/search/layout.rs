//! Whether any grid can fill a layout.

use super::{Count, Solution, count};
use crate::board::{Rules, at_width};
use crate::model::{Candidate, Layout, Variant};

/// A full grid, if one is found within the effort.
pub(crate) fn any_grid(layout: Layout, effort: u64) -> Option<Solution> {
    match at_width!(layout.size, count_grids(layout, effort)) {
        Count::One(grid) | Count::Several(grid, _) => Some(grid),
        Count::None | Count::Unknown => None,
    }
}

/// Any grid can be relabelled to have its first row in order, so only those are tried.
fn count_grids<const W: usize>(layout: Layout, effort: u64) -> Count {
    let in_order = layout.size.cells::<W>().iter().zip(layout.size.digits());
    let first_row: Vec<_> = in_order.map(|(cell, digit)| Candidate { cell, digit }).collect();
    count(&Rules::<W>::new(layout, &[], true), &first_row, effort)
}

/// If no grid can fill the layout, the first part of it that is shown to be at fault.
pub(crate) fn why_unfillable(layout: Layout, effort: u64) -> Option<String> {
    let is_unfillable =
        |part| matches!(at_width!(layout.size, count_grids(part, effort)), Count::None);
    if !is_unfillable(layout) {
        return None;
    }
    let with_first = |count| Layout { extra_houses: &layout.extra_houses[..count], ..layout };
    let cause = if is_unfillable(Layout { variant: Variant::Classic, ..with_first(0) }) {
        "its regions cannot all hold every digit, along with the rows and columns".into()
    } else if is_unfillable(with_first(0)) {
        format!("its regions do not go with the houses of {} rules", layout.variant)
    } else {
        let count =
            (1..=layout.extra_houses.len()).find(|&count| is_unfillable(with_first(count)))?;
        format!("extra house {count} cannot hold every digit, along with the houses before it")
    };
    Some(format!("no grid can fill this layout, whatever its givens: {cause}"))
}
