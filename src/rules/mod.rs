//! The rules beyond houses. Each is one file that implements [`Rule`], and a line of the registry.
//!
//! A puzzle lists [`Constraint`]s, which are plain data. All other code asks a constraint's rule
//! what it means, and knows none by name.

mod anti_knight;
mod cage;
mod constraint;
mod json;
mod keys;
mod kropki;
mod registry;
mod rule;
mod setter;

pub use cage::KillerCage;
pub(crate) use cage::{CAGES, Cage, CageJson};
pub use constraint::Constraint;
pub use json::PuzzleConstraint;
pub(crate) use json::check_all;
pub use keys::{Cells, Keys, SecondList, Value};
pub use registry::register;
pub(crate) use registry::{implied_by, known, with_id};
pub use rule::{Medium, Narrowing, Rule, Setting, Symmetries};
pub(crate) use setter::{Plan, Setter};

/// The rules that a puzzle's `constraints` can name. Cages have a key of their own.
const BUILT_IN: &[&dyn Rule] = &[
    &anti_knight::AntiKnight,
    &kropki::WhiteDot,
    &kropki::BlackDot,
    &kropki::NonConsecutive,
    &kropki::NoDoubles,
];
