//! The marks that a rule puts on the board, whatever the format that draws them.

use super::{Cell, CellSet};

/// Something drawn on the board or beside it. A rule says which shapes show a constraint, and
/// pictures, text boards and books each draw those in their own way.
///
/// A label is a few characters at most, such as a sum, and may be empty.
///
/// ```
/// use hyper_sudoku::plugin::{Cell, Shape};
///
/// /// A clue that is read along a row or a column, from the edge where the cells start.
/// fn clue(cells: &[Cell], total: u16) -> Shape {
///     Shape::Clue { first: cells[0], second: cells[1], label: total.to_string() }
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// A dashed line round some cells.
    ///
    /// Cells that are not all joined by their sides get a line round each piece. The pieces then
    /// share a letter, so one that is labelled 12 has `12a` on its first piece and `a` on the rest.
    Outline {
        /// The cells inside it.
        cells: CellSet,
        /// It goes in the corner of the first cell.
        label: String,
    },
    /// A dot on the side that two cells share.
    Dot {
        /// The cells, in either order.
        between: [Cell; 2],
        /// Its colour.
        shade: Shade,
        /// It goes inside the dot.
        label: String,
    },
    /// A label outside the grid, at the start of a line of cells.
    Clue {
        /// The cell at the edge of the grid, which the clue is next to.
        first: Cell,
        /// The next cell of the line. It says which way the line runs.
        second: Cell,
        /// What it says.
        label: String,
    },
}

/// How a [`Shape`] is filled. Text and print have no other colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shade {
    /// White, with a black edge.
    White,
    /// Solid black.
    Black,
}
