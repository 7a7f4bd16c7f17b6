//! Help from the player's own position, in stages that give away no more than was asked for.

mod mistakes;
mod next_move;
mod proof;
mod wire;

pub(crate) use mistakes::Mistakes;
pub(crate) use next_move::{available, next_move};
pub use wire::{Hint, HintLevel, HintStatus};

use crate::board::{HouseKind, Rules};
use crate::model::{CellSet, HouseSet};

/// The boxes that hold some cells: an area that gives no cell away.
fn boxes_of(rules: &Rules, cells: CellSet) -> HouseSet {
    rules.houses_meeting(cells) & rules.family(HouseKind::Box)
}
