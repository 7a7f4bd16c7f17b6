//! Runs techniques over a grid, and keeps the steps that matter. It knows no technique by name:
//! only the fallback, which reads the solution, is its own.

mod about;
mod argument;
mod available;
mod choice;
mod crux;
mod deduction;
mod fallback;
mod findings;
mod goal;
mod justify;
mod memory;
mod notebook;
mod pencilling;
mod phrases;
mod picture;
mod pipeline;
mod premise;
pub(crate) mod proof;
mod prune;
mod removals;
mod replay;
mod rule_steps;
mod run;
mod scan;
mod shorten;
mod solve_path;
mod story;
mod technique;
#[cfg(test)]
mod tests;
mod trim;
mod unused;

pub use about::About;
pub use argument::{Cause, Conclusion, Figure, Inference, Reason, Role};
pub(crate) use available::{available, moves_removing};
pub(crate) use crux::{cells_with_a_single, crux};
pub use deduction::Deduction;
pub(crate) use fallback::BACKTRACKING;
pub use findings::Findings;
pub(crate) use goal::Goal;
pub(crate) use justify::Claim;
pub(crate) use notebook::{Note, Notebook, Page};
pub(crate) use phrases::removals as removals_text;
pub(crate) use picture::Picture;
pub(crate) use pipeline::{Move, Pipeline};
pub use premise::{Part, Premise};
pub(crate) use removals::Removals;
pub(crate) use run::{Run, Unsound};
pub(crate) use shorten::reading_cost;
pub use solve_path::Path;
pub(crate) use solve_path::{Canonical, Problem};
pub use story::Story;
pub(crate) use story::StoryLine;
pub use technique::Technique;
pub(crate) use technique::Teller;
