//! How hard a puzzle is for a person: what they must know, and how long it takes.

mod level;
mod minutes;
mod report;
mod waves;
mod windows;

pub use level::Level;
pub use report::{Bottleneck, Grade};
#[cfg(feature = "fitting")]
pub(crate) use {minutes::terms, waves::Toil};
