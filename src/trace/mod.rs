//! Explanations as data. These types are the JSON trace.

mod narrate;
mod wire;

pub(crate) use narrate::{Narrator, coords, house_table, introduce_hidden_window};
pub use wire::{Arrow, Fact, Highlights, Houses, Link, Mark, Status, Step, Trace};
pub(crate) use wire::{FORMAT, UNIQUE_SOLUTION, VERSION};
