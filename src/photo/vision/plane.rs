//! The picture in grey, at one of the sizes at which a grid is looked for.

use super::colours::brightness;
use super::point::Point;
use super::raster::{Picture, Raster};

/// From the corner of a pixel to its middle.
const HALF: Point = Point { x: 0.5, y: 0.5 };

pub struct Plane {
    pub greys: Raster<1>,
    /// How many of the picture's pixels one of these is across.
    pub scale: f32,
    /// How much of a cell's side a line is expected to take. Some apps leave out the crossings.
    pub line_length: f32,
}

impl Plane {
    pub fn of(&Picture { width, height, ref pixels }: &Picture) -> Self {
        let pixels = pixels.iter().map(|own| [brightness(own.map(f32::from)) as u8]).collect();
        Self { greys: Raster { width, height, pixels }, scale: 1.0, line_length: 1.0 }
    }

    pub fn halved(&self) -> Self {
        Self { greys: self.greys.shrunk(2), scale: 2.0 * self.scale, ..*self }
    }

    /// Where a point of this plane is in the picture.
    pub fn in_picture(&self, point: Point) -> Point {
        (point + HALF) * self.scale - HALF
    }

    /// Where a point of the picture is in this plane.
    pub fn locate(&self, point: Point) -> Point {
        (point + HALF) * (1.0 / self.scale) - HALF
    }

    #[inline]
    pub fn grey(&self, point: Point) -> f32 {
        self.greys.sample(point)[0]
    }
}
