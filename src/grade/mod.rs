//! How hard a puzzle is for a person: what they must know, and how long it takes.

mod level;
mod minutes;
mod players;
mod report;
mod ticks;
mod toil;
mod windows;

pub use level::Level;
pub use report::{Bottleneck, Grade};
#[cfg(feature = "fitting")]
pub(crate) use {minutes::terms, toil::Toil};
