//! N cells and N digits that belong to each other.

mod hidden;
pub(super) mod kernel;
mod naked;

pub(super) use hidden::HiddenSubset;
pub(super) use naked::NakedSubset;

use hyper_sudoku::plugin::Role;

const SUBSET: Role = Role::new("subset");
