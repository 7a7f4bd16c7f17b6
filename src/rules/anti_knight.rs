//! Anti-knight: cells that are a chess knight's move apart differ.

use crate::Size;
use crate::plugin::*;

const MOVES: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

pub(super) struct AntiKnight;

impl Rule for AntiKnight {
    fn id(&self) -> &'static str {
        "anti-knight"
    }

    fn keys(&self) -> Keys {
        Keys::NONE
    }

    fn symmetries(&self) -> Symmetries {
        Symmetries { relabelling: true, ..Symmetries::TURNING }
    }

    fn sees(&self, cell: Cell, size: Size) -> CellSet {
        size.moves_from(cell, &MOVES)
    }

    fn title(&self, _: Setting) -> Text {
        message!("title-anti-knight")
    }

    fn statement(&self, _: &Constraint) -> Text {
        message!("anti-knight-rule")
    }

    fn name(&self, _: &Constraint) -> Text {
        message!("anti-knight-move")
    }
}
