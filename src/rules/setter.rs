//! How a rule's constraints are set on a full grid, for a new puzzle.

use std::fmt::Debug;

use super::Constraint;
use crate::model::{Cell, Size};
use crate::rng::Rng;
use crate::search::Solution;
use crate::{Level, Symmetry};

/// Makes one rule's constraints. The generator fills the grid, chooses the givens and judges the
/// result.
pub trait Setter: Debug + Sync {
    /// A constraint that stands for those not yet made, to tell which techniques can apply.
    fn sample(&self) -> Constraint;

    /// Random constraints that the plan's solution meets.
    fn set(&self, plan: &mut Plan) -> Vec<Constraint>;

    /// Its constraints again, with new ones at and around a cell. The puzzle had a second digit
    /// there, or was not as asked.
    fn rework(&self, _own: &[Constraint], _cell: Cell, plan: &mut Plan) -> Vec<Constraint> {
        self.set(plan)
    }

    /// Whether it is worth trying for a puzzle of this level that has no givens.
    fn can_replace_givens(&self, _level: Option<Level>) -> bool {
        false
    }

    /// Whether a puzzle without givens may have these constraints: they are no givens in disguise.
    fn is_fair(&self, _own: &[Constraint], _plan: &Plan) -> bool {
        true
    }
}

/// The full grid that constraints are set on, and what was asked of the puzzle.
pub struct Plan<'a> {
    pub(crate) size: Size,
    pub(crate) solution: &'a Solution,
    pub(crate) symmetry: Symmetry,
    pub(crate) level: Option<Level>,
    pub(crate) rng: &'a mut Rng,
}
