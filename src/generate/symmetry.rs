//! The patterns that givens can form.

use serde::Deserialize;
use smallvec::SmallVec;

use crate::model::{Cell, CellSet, Size};

/// The symmetry of a generated puzzle's givens and cages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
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
    /// The cells that must be given together with this one.
    pub(crate) fn orbit(self, size: Size, cell: Cell) -> CellSet {
        self.maps(size, cell).into_iter().collect()
    }

    /// All the sets of cells that are given together.
    pub(crate) fn orbits(self, size: Size) -> impl Iterator<Item = CellSet> {
        size.cells::<4>().iter().filter_map(move |cell| {
            let orbit = self.orbit(size, cell);
            (orbit.first() == Some(cell)).then_some(orbit)
        })
    }

    /// The shape, and each of its images. Some may be the same.
    pub(crate) fn images(self, size: Size, shape: CellSet) -> Vec<CellSet> {
        let mut images = Vec::new();
        for cell in shape {
            let mapped = self.maps(size, cell);
            images.resize(mapped.len(), CellSet::EMPTY);
            images.iter_mut().zip(mapped).for_each(|(image, cell)| image.insert(cell));
        }
        images
    }

    /// Where each of the symmetry's maps takes a cell, always in the same order.
    fn maps(self, size: Size, cell: Cell) -> SmallVec<[Cell; 8]> {
        let (row, column) = size.locate(cell);
        let far_row = size.side() - 1 - row;
        let far_column = size.side() - 1 - column;

        let half_turn = size.cell_at(far_row, far_column);
        let clockwise = size.cell_at(column, far_row);
        let anticlockwise = size.cell_at(far_column, row);
        let mirrored = size.cell_at(row, far_column);
        let flipped = size.cell_at(far_row, column);
        let across_diagonal = size.cell_at(column, row);
        let across_antidiagonal = size.cell_at(far_column, far_row);

        let images: &[Cell] = match self {
            Self::None => &[],
            Self::Rotational => &[half_turn],
            Self::QuarterTurn => &[half_turn, clockwise, anticlockwise],
            Self::Mirror => &[mirrored],
            Self::Flip => &[flipped],
            Self::Diagonal => &[across_diagonal],
            Self::Full => &[
                half_turn,
                clockwise,
                anticlockwise,
                mirrored,
                flipped,
                across_diagonal,
                across_antidiagonal,
            ],
        };
        images.iter().copied().chain([cell]).collect()
    }
}
