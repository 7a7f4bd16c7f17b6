//! A grid's size, and the extra houses that its rules add.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::{Cell, CellSet, Coord, Digit, DigitSet, Member};
use crate::Error;

/// Which houses a puzzle has besides rows, columns and boxes. Killer is any of these plus cages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(Display, EnumString)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = Error, parse_err_fn = Error::unknown_name)]
#[non_exhaustive]
pub enum Variant {
    /// None.
    Classic,
    /// The four shaded windows.
    Hyper,
    /// The two long diagonals.
    X,
    /// Windows and diagonals.
    HyperX,
}

impl Variant {
    /// Every one there is.
    pub const ALL: &[Self] = &[Self::Classic, Self::Hyper, Self::X, Self::HyperX];

    pub(crate) fn new(windows: bool, diagonals: bool) -> Self {
        match (windows, diagonals) {
            (false, false) => Self::Classic,
            (true, false) => Self::Hyper,
            (false, true) => Self::X,
            (true, true) => Self::HyperX,
        }
    }

    pub(crate) fn has_windows(self) -> bool {
        matches!(self, Self::Hyper | Self::HyperX)
    }

    pub(crate) fn has_diagonals(self) -> bool {
        matches!(self, Self::X | Self::HyperX)
    }

    pub(crate) fn check_fits(self, size: Size) -> Result<(), Error> {
        if self.has_windows() && size != Size::Nine {
            let side = size.side();
            return Err(Error::invalid(format!(
                "the windows of {self} rules need a 9×9 grid, and this one is {side}×{side}"
            )));
        }
        Ok(())
    }
}

/// How many cells a row has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Size {
    /// 4×4.
    Four = 4,
    /// 6×6, with boxes of two rows by three columns.
    Six = 6,
    /// 9×9.
    Nine = 9,
    /// 16×16.
    Sixteen = 16,
}

impl Size {
    /// Every one there is.
    pub const ALL: &[Self] = &[Self::Four, Self::Six, Self::Nine, Self::Sixteen];

    /// The size with this many cells in a row, if there is one.
    pub fn from_side(side: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|size| size.side() == side)
    }

    pub(crate) fn from_cell_count(count: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|size| size.cell_count() == count)
    }

    /// How many cells a row has, which is also how many digits there are.
    #[inline]
    pub fn side(self) -> usize {
        self as usize
    }

    #[inline]
    pub(crate) fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    /// A box's rows and columns.
    pub(crate) const fn box_shape(self) -> (usize, usize) {
        match self {
            Self::Four => (2, 2),
            Self::Six => (2, 3),
            Self::Nine => (3, 3),
            Self::Sixteen => (4, 4),
        }
    }

    #[inline]
    pub(crate) fn digits(self) -> DigitSet {
        DigitSet::first_n(self.side())
    }

    #[inline]
    pub(crate) fn cells<const W: usize>(self) -> CellSet<W> {
        CellSet::first_n(self.cell_count())
    }

    /// The cell at a row and column counted from 0.
    #[inline]
    pub(crate) fn cell_at(self, row: usize, column: usize) -> Cell {
        Cell::from_index(row * self.side() + column)
    }

    /// A cell's row and column, counted from 0.
    #[inline]
    pub(crate) fn locate(self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.side(), cell.index() % self.side())
    }

    pub(crate) fn coord(self, cell: Cell) -> Coord {
        let (row, column) = self.locate(cell);
        Coord { row: row as u8 + 1, column: column as u8 + 1 }
    }

    pub(crate) fn coords(self, cells: CellSet) -> Vec<Coord> {
        cells.iter().map(|cell| self.coord(cell)).collect()
    }

    pub(crate) fn cell(self, coord: Coord) -> Result<Cell, Error> {
        let row = usize::from(coord.row);
        let column = usize::from(coord.column);
        let side = self.side();
        if (1..=side).contains(&row) && (1..=side).contains(&column) {
            Ok(self.cell_at(row - 1, column - 1))
        } else {
            Err(Error::invalid(format!("a {side}×{side} grid has no cell {coord}")))
        }
    }

    /// The digit with this value.
    pub(crate) fn digit(self, value: usize) -> Result<Digit, Error> {
        let side = self.side();
        if (1..=side).contains(&value) {
            Ok(Digit::from_index(value - 1))
        } else {
            Err(Error::invalid(format!("{value} is not a digit from 1 to {side}")))
        }
    }
}
