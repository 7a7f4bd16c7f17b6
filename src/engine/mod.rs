//! Runs techniques over a grid, and keeps the steps that matter. It knows no technique by name.

mod course;
mod debt;
mod deduction;
mod fallback;
mod findings;
mod memory;
mod pipeline;
mod prune;
mod run;
mod technique;
mod words;

pub(crate) use course::{Canonical, Course};
pub use deduction::{Deduction, Part, Premise};
pub(crate) use fallback::BACKTRACKING;
pub use findings::Findings;
pub(crate) use pipeline::{Move, Pipeline};
pub(crate) use run::{Goal, Run};
pub use technique::{About, Technique};
pub(crate) use technique::{AnyTechnique, Compiled, Width};
pub use words::Words;
pub(crate) use words::{Mentions, Removals};
