//! Explanations as data. These types are the JSON trace.

mod eureka;
mod highlights;
mod key_moves;
mod narrate;
mod wire;

pub use highlights::{Arrow, Highlights, Link, RoleHighlight};
pub(crate) use key_moves::{mark_key_moves, mark_sticking_point};
pub(crate) use narrate::Narrator;
pub use wire::{Combinations, Fact, Houses, Mark, Status, Step, TextLine, Trace};
pub(crate) use wire::{FORMAT, UNIQUE_SOLUTION, VERSION};
