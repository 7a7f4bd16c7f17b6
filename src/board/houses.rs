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

/// The lines that the first windows span, those that the last span, and those left over.
const FIRST: [usize; 3] = [1, 2, 3];
const LAST: [usize; 3] = [5, 6, 7];
const REST: [usize; 3] = [0, 4, 8];

/// Every house, kind by kind. Hidden windows come last, so that leaving them out renumbers nothing.
pub(super) fn houses(size: Size, variant: Variant) -> Vec<(HouseKind, CellSet)> {
    let side = size.side();
    let (height, width) = size.box_shape();
    let house = |place: &dyn Fn(usize) -> (usize, usize)| -> CellSet {
        (0..side).map(place).map(|(row, column)| size.cell_at(row, column)).collect()
    };
    let crossing =
        |(rows, columns): ([usize; 3], [usize; 3])| house(&|at| (rows[at / 3], columns[at % 3]));

    let mut houses = Vec::new();
    houses.extend((0..side).map(|row| (HouseKind::Row, house(&|at| (row, at)))));
    houses.extend((0..side).map(|column| (HouseKind::Column, house(&|at| (at, column)))));
    houses.extend((0..side).map(|number| {
        let (top, left) = (number / height * height, number % height * width);
        (HouseKind::Box, house(&|at| (top + at / width, left + at % width)))
    }));
    if variant.has_windows() {
        let shaded = [(FIRST, FIRST), (FIRST, LAST), (LAST, FIRST), (LAST, LAST)];
        houses.extend(shaded.map(|lines| (HouseKind::Window, crossing(lines))));
    }
    if variant.has_diagonals() {
        houses.push((HouseKind::Diagonal, house(&|at| (at, at))));
        houses.push((HouseKind::Diagonal, house(&|at| (at, side - 1 - at))));
    }
    if variant.has_windows() {
        let hidden = [(FIRST, REST), (LAST, REST), (REST, FIRST), (REST, LAST), (REST, REST)];
        houses.extend(hidden.map(|lines| (HouseKind::HiddenWindow, crossing(lines))));
    }
    houses
}
