//! Subsets: N cells that can hold only N digits (naked), or N digits with only N places (hidden).

mod hidden;
pub(super) mod kernel;
mod naked;

pub(super) use hidden::HiddenSubset;
pub(super) use naked::NakedSubset;

use hyper_sudoku::plugin::Role;

const SUBSET: Role = Role::new("subset");
