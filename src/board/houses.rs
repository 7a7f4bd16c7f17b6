//! The houses of each size and variant. This is the only place where a variant becomes cells.

use crate::model::{CellSet, Size, Variant};

/// What shape a house has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A box.
    Box,
    /// One of Hyper's four shaded windows.
    Window,
    /// One of the two long diagonals.
    Diagonal,
    /// One of the five houses that the shaded windows imply.
    HiddenWindow,
}

impl HouseKind {
    pub(super) const COUNT: usize = Self::HiddenWindow as usize + 1;

    /// Whether the house is a row, a column or a diagonal.
    pub fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column | Self::Diagonal)
    }
}

// Hyper splits the rows, and likewise the columns, into three sets: those that the first windows
// span, those that the last span, and those left over. Any set of rows crossed with any set of
// columns is a house. Four of the nine are shaded, and the other five are the hidden windows.
const FIRST: [usize; 3] = [1, 2, 3];
const LAST: [usize; 3] = [5, 6, 7];
const REST: [usize; 3] = [0, 4, 8];

/// Every house, kind by kind. Hidden windows come last, so that leaving them out renumbers nothing.
pub(super) fn houses(size: Size, variant: Variant) -> Vec<(HouseKind, CellSet)> {
    let side = size.side();
    let (box_height, box_width) = size.box_shape();
    // A house, from a function that gives the row and column of its nth cell.
    let house = |nth_cell: &dyn Fn(usize) -> (usize, usize)| -> CellSet {
        (0..side).map(nth_cell).map(|(row, column)| size.cell_at(row, column)).collect()
    };
    let window = |rows: [usize; 3], columns: [usize; 3]| house(&|n| (rows[n / 3], columns[n % 3]));

    let mut houses = Vec::new();
    for row in 0..side {
        houses.push((HouseKind::Row, house(&|column| (row, column))));
    }
    for column in 0..side {
        houses.push((HouseKind::Column, house(&|row| (row, column))));
    }
    for top in (0..side).step_by(box_height) {
        for left in (0..side).step_by(box_width) {
            houses.push((HouseKind::Box, house(&|n| (top + n / box_width, left + n % box_width))));
        }
    }
    if variant.has_windows() {
        let shaded = [(FIRST, FIRST), (FIRST, LAST), (LAST, FIRST), (LAST, LAST)];
        for (rows, columns) in shaded {
            houses.push((HouseKind::Window, window(rows, columns)));
        }
    }
    if variant.has_diagonals() {
        houses.push((HouseKind::Diagonal, house(&|row| (row, row))));
        houses.push((HouseKind::Diagonal, house(&|row| (row, side - 1 - row))));
    }
    if variant.has_windows() {
        let hidden = [(FIRST, REST), (LAST, REST), (REST, FIRST), (REST, LAST), (REST, REST)];
        for (rows, columns) in hidden {
            houses.push((HouseKind::HiddenWindow, window(rows, columns)));
        }
    }
    houses
}
