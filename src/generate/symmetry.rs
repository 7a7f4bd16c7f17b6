//! The patterns that givens can form.

use strum::{Display, EnumString};

use crate::Error;
use crate::model::{Cell, CellSet, Size};

/// The symmetry of a generated puzzle's givens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = Error, parse_err_fn = Error::unknown_name)]
#[non_exhaustive]
pub enum Symmetry {
    /// None, which allows the fewest givens.
    #[default]
    None,
    /// A half turn, as in most newspapers.
    Rotational,
    /// A quarter turn.
    QuarterTurn,
    /// Left mirrors right.
    Mirror,
    /// Top mirrors bottom.
    Flip,
    /// Mirrored in the diagonal that falls from the top left.
    Diagonal,
    /// All of the above.
    Full,
}

impl Symmetry {
    /// Every one there is.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Rotational,
        Self::QuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::Full,
    ];

    /// The cells that must be given together with this one.
    pub(super) fn orbit(self, size: Size, cell: Cell) -> CellSet {
        let (row, column) = size.locate(cell);
        let (far_row, far_column) = (size.side() - 1 - row, size.side() - 1 - column);
        let turns = [(far_row, far_column), (column, far_row), (far_column, row)];
        let mirrors = [(row, far_column), (far_row, column), (column, row), (far_column, far_row)];
        let images: &[_] = match self {
            Self::None => &[],
            Self::Rotational => &turns[..1],
            Self::QuarterTurn => &turns,
            Self::Mirror => &mirrors[..1],
            Self::Flip => &mirrors[1..2],
            Self::Diagonal => &mirrors[2..3],
            Self::Full => &[&turns[..], &mirrors].concat(),
        };
        images
            .iter()
            .map(|&(row, column)| size.cell_at(row, column))
            .collect::<CellSet>()
            .with(cell)
    }
}
