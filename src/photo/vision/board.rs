//! A grid cut out of its picture and pressed flat, so that every cell is the same square.

use super::SIDE;
use super::colours::brightness;
use super::lattice::Lattice;
use super::network::{GLIMPSE, Glimpse};
use super::numbers::mean;
use super::raster::Picture;

/// The side of a cell in pixels, and how much is kept round the grid.
pub const CELL: i32 = 84;
const MARGIN: i32 = 12;
/// How many of these pixels one of a glimpse is across.
const COARSENESS: i32 = 3;

pub type Colour = [f32; 3];

pub struct Board(Picture);

impl Board {
    pub fn cut_out(picture: &Picture, lattice: &Lattice) -> Self {
        let side = (SIDE as i32 * CELL + 2 * MARGIN) as usize;
        let in_cells = |pixel: usize| (pixel as f32 + 0.5 - MARGIN as f32) / CELL as f32;
        Self(Picture::from_fn(side, side, |x, y| {
            picture.sample(lattice.at(in_cells(x), in_cells(y))).map(|own| (own + 0.5) as u8)
        }))
    }

    /// By so many quarters, clockwise.
    pub fn turned(self, quarters: usize) -> Self {
        Self(self.0.turned(quarters))
    }

    /// `x` and `y` count from the cell's top left, and may be a little outside it.
    #[inline]
    pub fn colour(&self, cell: usize, x: i32, y: i32) -> Colour {
        let place = |index: usize, own: i32| (MARGIN + index as i32 * CELL + own) as usize;
        self.0.at(place(cell % SIDE, x), place(cell / SIDE, y)).map(f32::from)
    }

    /// The cell with a little of its neighbours, as the model was trained to see it. A `nudge` of
    /// some pixels gives a second look.
    pub fn glimpse(&self, cell: usize, nudge: (i32, i32)) -> Glimpse {
        let start = (CELL - COARSENESS * GLIMPSE as i32) / 2;
        std::array::from_fn(|index| {
            let left = start + nudge.0 + COARSENESS * (index % GLIMPSE) as i32;
            let top = start + nudge.1 + COARSENESS * (index / GLIMPSE) as i32;
            let pixels = (0..COARSENESS * COARSENESS)
                .map(|own| self.colour(cell, left + own % COARSENESS, top + own / COARSENESS));
            mean(pixels.map(brightness))
        })
    }
}
