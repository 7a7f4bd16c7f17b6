//! How hard a puzzle is for a person: what they must know, and how long it takes.

mod bands;
mod level;
mod minutes;
mod outline;
mod players;
mod report;
mod ticks;
mod time_factors;
mod windows;

pub use bands::Band;
pub(crate) use bands::Bands;
pub use level::Level;
pub(crate) use outline::StepOutline;
pub use report::{Bottleneck, Grade};
pub(crate) use report::{is_progress, least_level_taking};
#[cfg(feature = "fitting")]
pub(crate) use {minutes::terms, time_factors::TimeFactors};
