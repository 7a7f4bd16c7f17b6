//! Where things are in a picture.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::model::{Candidate, Cell, CellSet, Member, Puzzle, Size};

pub(super) const CELL: f32 = 72.0;
/// Room for the row and column labels, above the grid and to its left.
pub(super) const MARGIN: f32 = 30.0;
/// Room for the outer line.
const RIM: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Point(pub f32, pub f32);

impl Point {
    pub fn length(self) -> f32 {
        (self.0 * self.0 + self.1 * self.1).sqrt()
    }

    /// The direction to another point, one unit long.
    pub fn towards(self, other: Self) -> Self {
        (other - self) * (1.0 / (other - self).length().max(f32::EPSILON))
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self(-self.1, self.0)
    }

    /// In whole units, which are fine enough and keep files small.
    pub fn rounded(self) -> (i32, i32) {
        (self.0.round() as i32, self.1.round() as i32)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (x, y) = self.rounded();
        write!(formatter, "{x} {y}")
    }
}

/// The measures of one puzzle's board.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub size: Size,
    /// The part of a cell that its digits may use: cages take some of it.
    room_corner: Point,
    room: Point,
}

impl Layout {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (room_corner, room) = if puzzle.has_cages() {
            (Point(8.0, 18.0), Point(56.0, 48.0))
        } else {
            (Point(5.0, 5.0), Point(62.0, 62.0))
        };
        Self { size: puzzle.size, room_corner, room }
    }

    /// The picture's width and height.
    pub fn extent(self) -> f32 {
        MARGIN + self.size.side() as f32 * CELL + RIM
    }

    /// Where the lines before a row and a column cross.
    pub fn crossing(row: usize, column: usize) -> Point {
        Point(MARGIN, MARGIN) + Point(column as f32, row as f32) * CELL
    }

    pub fn corner(self, cell: Cell) -> Point {
        let (row, column) = self.size.locate(cell);
        Self::crossing(row, column)
    }

    pub fn digit_centre(self, cell: Cell) -> Point {
        self.corner(cell) + self.room_corner + self.room * 0.5
    }

    pub fn digit_radius(self) -> f32 {
        (self.room.1 * 0.45).round()
    }

    pub fn mark_centre(self, Candidate { cell, digit }: Candidate) -> Point {
        let columns = self.size.box_shape().1;
        let (row, column) = (digit.index() / columns, digit.index() % columns);
        let Point(across, down) = self.mark_pitch();
        let offset = Point((column as f32 + 0.5) * across, (row as f32 + 0.5) * down);
        self.corner(cell) + self.room_corner + offset
    }

    pub fn mark_radius(self) -> f32 {
        let Point(across, down) = self.mark_pitch();
        (across.min(down) / 2.0).ceil().min(12.0)
    }

    fn mark_pitch(self) -> Point {
        let (rows, columns) = self.size.box_shape();
        Point(self.room.0 / columns as f32, self.room.1 / rows as f32)
    }

    /// Path data that covers some cells.
    pub fn area(self, cells: CellSet) -> String {
        cells.iter().map(|cell| format!("M{}h{CELL}v{CELL}h-{CELL}z", self.corner(cell))).collect()
    }

    /// Path data for a line that runs `inset` inside the edge of some cells, of any shape.
    pub fn outline(self, cells: CellSet, inset: f32) -> String {
        let mut path = String::new();
        for cell in cells {
            let centre = self.corner(cell) + Point(CELL, CELL) * 0.5;
            let is_inside = |offset: Point| self.covers(cells, centre + offset * CELL);
            for out in [Point(0.0, -1.0), Point(1.0, 0.0), Point(0.0, 1.0), Point(-1.0, 0.0)] {
                let end = |along: Point| {
                    let overshoot = match (is_inside(along), is_inside(along + out)) {
                        (false, _) => -inset,
                        (true, false) => 0.0,
                        (true, true) => inset,
                    };
                    centre + out * (CELL / 2.0 - inset) + along * (CELL / 2.0 + overshoot)
                };
                if !is_inside(out) {
                    path += &format!("M{} {}", end(out.turned() * -1.0), end(out.turned()));
                }
            }
        }
        path
    }

    fn covers(self, cells: CellSet, point: Point) -> bool {
        let Point(column, row) = (point - Self::crossing(0, 0)) * (1.0 / CELL);
        let lines = 0.0..self.size.side() as f32;
        lines.contains(&row)
            && lines.contains(&column)
            && cells.contains(self.size.cell_at(row as usize, column as usize))
    }
}
