//! What a user is told of how their picture was read.

use serde::Serialize;

use crate::__message as message;
use crate::model::{Coord, Puzzle};
use crate::wording::{Text, all_of};

/// How a puzzle was read from a photo or a screenshot.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PictureReading {
    /// The grid as far as it was read, even if that is in doubt.
    #[serde(skip)]
    pub position: Puzzle,
    /// The grid's corners in the picture, clockwise from r1c1. Each is a share of the picture's width,
    /// and one of its height.
    pub corners: [[f64; 2]; 4],
    /// Cells that were unclear, and were read in the one way that makes a proper puzzle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub settled: Vec<Coord>,
    /// Cells whose pencil marks were unclear, and are left out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unread_notes: Vec<Coord>,
    /// Cells with cages or other marks, which were not read. The puzzle is proper without them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unread_marks: Vec<Coord>,
}

impl PictureReading {
    /// A sentence for each of its lists that has any cells.
    pub fn remarks(&self) -> Vec<Text> {
        let cells = |list: &[Coord]| all_of(list.iter().copied());
        let Self { settled, unread_notes, unread_marks, .. } = self;
        let remarks = [
            (settled, message!("picture-settled", cells = cells(settled))),
            (unread_notes, message!("picture-unread-notes", count = unread_notes.len())),
            (unread_marks, message!("picture-unread-marks")),
        ];
        remarks.into_iter().filter(|(list, _)| !list.is_empty()).map(|(_, words)| words).collect()
    }
}
