//! Makes proper puzzles to order.
//!
//! `refusal` first turns down a request that cannot be met. An attempt starts from a full grid, on
//! which each rule that is wanted sets its constraints. `dig` takes clues away for as long as the
//! request allows, `steer` puts them back to bring out a technique, and `rework` changes the
//! constraints until no clue is needed. For a rare technique, `borrow` starts from a stored puzzle,
//! and `surround` sets cages round a plain one. `judge` tells each how near it is, and ends the search
//! when its budget is spent. `mix` has what depends on which rules go together.
//!
//! `practice` makes a drill from such a puzzle, or from one of those that are `stored`.

#[cfg(feature = "print")]
mod answers;
mod attempts;
mod borrow;
mod dig;
mod disguise;
mod drill;
mod fill;
mod judge;
mod mix;
mod practice;
mod question;
mod refusal;
mod regions;
mod rework;
mod steer;
mod stored;
mod surround;
mod symmetry;
mod target;
#[cfg(test)]
mod tests;

#[cfg(feature = "print")]
pub(crate) use answers::other_answers;
pub(crate) use attempts::make_puzzle;
pub(crate) use disguise::disguised;
pub(crate) use mix::rules_named;
pub(crate) use regions::{boxy_regions, cut as cut_regions};
pub(crate) use stored::{Kind, stored_puzzles};
pub use symmetry::Symmetry;
pub(crate) use target::Target;
