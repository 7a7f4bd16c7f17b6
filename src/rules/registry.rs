//! The rules that are known by name: the built-in ones, and any that a plug-in has added.

use std::sync::{PoisonError, RwLock};

use super::{BUILT_IN, CAGES, Rule};

/// This is shared by the whole program, because serde gives a puzzle's reader no context.
static ADDED: RwLock<Vec<&'static dyn Rule>> = RwLock::new(Vec::new());

/// Makes a rule known to the whole program. Puzzles and traces that name it can then be read, and
/// each [`Solver`](crate::Solver) that is made from now on has its technique. It does nothing if a
/// rule with this id is known already.
pub fn register(rule: &'static dyn Rule) {
    let mut added = ADDED.write().unwrap_or_else(PoisonError::into_inner);
    if BUILT_IN.iter().chain(&*added).all(|other| other.id() != rule.id()) {
        added.push(rule);
    }
}

pub(crate) fn known() -> Vec<&'static dyn Rule> {
    [BUILT_IN, &ADDED.read().unwrap_or_else(PoisonError::into_inner)].concat()
}

/// Any rule, whether or not `constraints` can name it.
pub(crate) fn with_id(id: &str) -> Option<&'static dyn Rule> {
    known().into_iter().chain([CAGES]).find(|rule| rule.id() == id)
}

/// The rule that comes with a variant's name.
pub(crate) fn implied_by(variant: &str) -> Option<&'static dyn Rule> {
    (variant == "killer").then_some(CAGES)
}
