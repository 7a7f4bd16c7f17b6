//! What is seen in a picture, before any rule of Sudoku is applied to it.
//!
//! In the npm package this passes as JSON, from the reader's WebAssembly to the engine's.

use serde::{Deserialize, Serialize};

/// A picture may have this many bytes.
pub const MAX_BYTES: usize = 64 << 20;
/// What stands before the JSON, so that the engine knows it from a user's text.
pub const PREFIX: &str = "\0sighting";

pub const SIDE: usize = 9;
pub const CELLS: usize = SIDE * SIDE;
/// A grid with fewer digits or marks than this is empty, but for some dirt.
pub const FEWEST_CLUES: usize = 4;

#[derive(Clone, Copy)]
pub enum FileKind {
    Png,
    Jpeg,
    WebP,
}

impl FileKind {
    /// How a file of each kind starts. A `?` is any byte.
    pub const STARTS: [(Self, &[u8]); 3] =
        [(Self::Png, b"\x89PNG"), (Self::Jpeg, b"\xff\xd8\xff"), (Self::WebP, b"RIFF????WEBP")];
}

/// Whether some bytes agree with a start, as far as both go.
pub fn agrees(bytes: &[u8], start: &[u8]) -> bool {
    start.iter().zip(bytes).all(|(own, byte)| own == byte || *own == b'?')
}

/// The grids of a picture, in reading order. There is at least one.
pub type Sight = Result<Vec<Sighting>, Unseen>;

/// Why a picture shows no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unseen {
    NotAPicture,
    Damaged { cause: String },
    TooManyBytes { mib: usize },
    TooManyPixels { megapixels: usize },
    NoGrid,
    OtherSize,
}

/// One 9×9 grid, the right way up. A cell's number counts from 0, in reading order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sighting {
    /// From its top left, clockwise. Each is a share of the picture's width and of its height.
    pub corners: [[f32; 2]; 4],
    pub cells: Vec<SeenCell>,
    /// The sets of cells that may be a player's entries, going by their colours. The likeliest is first.
    pub entry_choices: Vec<Vec<usize>>,
    pub has_windows: bool,
    pub has_diagonals: bool,
    /// Whether its thick lines stray from the boxes, as a jigsaw's do.
    pub has_odd_walls: bool,
}

impl Sighting {
    pub fn cells_where(&self, test: impl Fn(usize, &SeenCell) -> bool) -> Vec<usize> {
        (0..CELLS).filter(|&cell| test(cell, &self.cells[cell])).collect()
    }

    /// Whether it is neither a solution nor an empty grid.
    pub fn looks_like_a_puzzle(&self) -> bool {
        let digits = self.cells_where(|_, cell| likeliest(&cell.chances) > 0).len();
        let marks = self.cells_where(|_, cell| cell.has_cage || cell.has_mark).len();
        digits < CELLS && digits + marks >= FEWEST_CLUES
    }

    /// One that has come as JSON may not be.
    pub fn is_well_formed(&self) -> bool {
        let has_digits = |cell: &SeenCell| match &cell.notes {
            SeenNotes::Clear(notes) => notes.iter().all(|digit| (1..=SIDE).contains(digit)),
            _ => true,
        };
        self.cells.len() == CELLS
            && self.cells.iter().all(has_digits)
            && !self.entry_choices.is_empty()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeenCell {
    /// The chance that it is empty, and that it holds each digit from 1 to 9.
    pub chances: [f32; 10],
    pub notes: SeenNotes,
    pub is_handwritten: bool,
    pub has_cage: bool,
    /// A line, a dot or the like, other than a diagonal.
    pub has_mark: bool,
    /// Whether too much of it is beyond the edge of the picture.
    pub is_cut_off: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeenNotes {
    None,
    Unclear,
    Clear(Vec<usize>),
}

/// The index of the highest chance.
pub fn likeliest(chances: &[f32]) -> usize {
    (1..chances.len()).fold(0, |best, own| if chances[own] > chances[best] { own } else { best })
}
