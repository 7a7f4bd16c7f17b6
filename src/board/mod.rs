//! The rules as tables, and the candidate grid that they act on.

mod canonical;
mod counts;
mod fit;
mod grid;
mod house_ids;
mod overlaps;
mod rules;
mod sums;

pub(crate) use canonical::Mapping;
pub(crate) use counts::{CellCounts, HouseCounts};
pub use grid::Grid;
pub use rules::Rules;
pub use sums::{Sum, SumId};

pub use crate::model::HouseKind;

/// Calls `$function::<W>(…)` with the narrowest cell set that holds a grid of `$size`.
macro_rules! at_width {
    ($size:expr, $($function:ident)::+($($argument:expr),*)) => {
        if $size.cell_count() <= 128 {
            $($function)::+::<2>($($argument),*)
        } else {
            $($function)::+::<4>($($argument),*)
        }
    };
}
pub(crate) use at_width;
