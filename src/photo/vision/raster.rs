//! Pixels, and the few things that are done to them.
//!
//! The `image` crate has these too, for any kind of pixel. But even unoptimised it doubles what the
//! decoders add to the install, and a 12-megapixel photo then takes over half a second to read.

use super::point::Point;

/// A picture with `N` channels, row by row.
pub struct Raster<const N: usize> {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; N]>,
}

pub type Picture = Raster<3>;

impl<const N: usize> Raster<N> {
    pub fn from_fn(width: usize, height: usize, pixel: impl Fn(usize, usize) -> [u8; N]) -> Self {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| pixel(x, y)));
        }
        Self { width, height, pixels }
    }

    #[inline]
    pub fn at(&self, x: usize, y: usize) -> [u8; N] {
        self.pixels[y * self.width + x]
    }

    pub fn contains(&self, Point { x, y }: Point) -> bool {
        (-0.5..self.width as f32 - 0.5).contains(&x)
            && (-0.5..self.height as f32 - 0.5).contains(&y)
    }

    /// The colour at a point between pixels. Beyond its edge, a picture repeats its last pixels.
    #[inline(always)]
    pub fn sample(&self, point: Point) -> [f32; N] {
        // Places are counted in 256ths of a pixel, since whole numbers are much quicker here.
        let between = |place: f32, length: usize| {
            let fine = ((place * 256.0) as i32).max(0).min(256 * (length as i32 - 1));
            let first = (fine >> 8) as usize;
            (first, (first + 1).min(length - 1), fine & 255)
        };
        let (left, right, across) = between(point.x, self.width);
        let (top, bottom, down) = between(point.y, self.height);
        let corners = [
            self.at(left, top),
            self.at(right, top),
            self.at(left, bottom),
            self.at(right, bottom),
        ];
        let mut colour = [0.0; N];
        for (channel, value) in colour.iter_mut().enumerate() {
            let corner = |index: usize| i32::from(corners[index][channel]);
            let upper = corner(0) * (256 - across) + corner(1) * across;
            let lower = corner(2) * (256 - across) + corner(3) * across;
            *value = (upper * (256 - down) + lower * down) as f32 / 65536.0;
        }
        colour
    }

    /// Each square of `factor` pixels becomes one. Any that are left over at the edges are dropped.
    pub fn shrunk(&self, factor: usize) -> Self {
        let (width, height) = (self.width / factor, self.height / factor);
        let share = 1.0 / (factor * factor) as f32;
        let mut pixels = Vec::with_capacity(width * height);
        for band in self.pixels.chunks_exact((self.width * factor).max(1)) {
            let mut columns = vec![0_i32; N * self.width];
            for row in band.as_flattened().chunks_exact(N * self.width) {
                columns.iter_mut().zip(row).for_each(|(sum, &own)| *sum += i32::from(own));
            }
            pixels.extend(columns.as_chunks::<N>().0.chunks_exact(factor).map(|square| {
                let add = |sums: [i32; N], column: &[i32; N]| {
                    std::array::from_fn(|at| sums[at] + column[at])
                };
                square.iter().fold([0; N], add).map(|sum| (sum as f32 * share + 0.5) as u8)
            }));
        }
        Self { width, height, pixels }
    }

    /// By so many quarters, clockwise.
    pub fn turned(self, quarters: usize) -> Self {
        let once = |old: Self, _| {
            Self::from_fn(old.height, old.width, |x, y| old.at(y, old.height - 1 - x))
        };
        (0..quarters).fold(self, once)
    }

    pub fn mirrored(mut self) -> Self {
        self.pixels.chunks_mut(self.width.max(1)).for_each(<[_]>::reverse);
        self
    }
}
