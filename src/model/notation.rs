//! How cells are named for people.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::Coord;
use crate::Error;

/// How words and pictures name cells and rows. Data always names a cell as `r4c5`.
///
/// ```
/// use hyper_sudoku::{Coord, Notation};
///
/// let cell = Coord { row: 2, column: 5 };
/// assert_eq!(Notation::Rc.cell(cell), "r2c5");
/// assert_eq!(Notation::A1.cell(cell), "B5");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(Display, EnumString)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(description = "How words and pictures name cells."))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = Error, parse_err_fn = Error::unknown_name)]
#[non_exhaustive]
pub enum Notation {
    /// Rows and columns are numbered: r2c5.
    #[default]
    Rc,
    /// Rows are lettered from A, with no letter skipped: B5.
    A1,
}

impl Notation {
    /// Every one there is.
    pub const ALL: &[Self] = &[Self::Rc, Self::A1];

    /// A cell's name.
    pub fn cell(self, cell: Coord) -> String {
        match self {
            Self::Rc => cell.to_string(),
            Self::A1 => format!("{}{}", self.row(cell.row.into()), cell.column),
        }
    }

    /// The label of a row, counted from 1.
    pub(crate) fn row(self, row: usize) -> String {
        let letter = ('A'..='Z').nth(row.wrapping_sub(1));
        match (self, letter) {
            (Self::A1, Some(letter)) => letter.into(),
            _ => row.to_string(),
        }
    }

    /// Reads a cell that a person has typed, in either notation.
    ///
    /// # Errors
    /// It is neither like `r2c5` nor like `B5`.
    pub fn parse_cell(name: &str) -> Result<Coord, Error> {
        let mut characters = name.trim().chars();
        let letter = characters.next().map(|letter| letter.to_ascii_uppercase());
        let row = ('A'..='P').position(|label| Some(label) == letter);
        match (row, characters.as_str().parse()) {
            (Some(row), Ok(column @ 1..)) => Ok(Coord { row: row as u8 + 1, column }),
            _ => name.parse().map_err(|error| Error::invalid(format!("{error}, or as D5"))),
        }
    }
}
