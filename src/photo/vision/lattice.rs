//! The crossings of a grid's lines, followed outwards from one cell to the next.
//!
//! Nothing here assumes that the lines are straight, so a creased or curled page is followed too.

use super::SIDE;
use super::lines::{Line, line_near};
use super::numbers::{mean, median, quantile};
use super::plane::Plane;
use super::point::Point;
use super::seeds::Seed;

/// The least clarity that a new row's lines must have.
const LEAST_CLARITY: f32 = 0.15;
/// A row that is this clear, and about as clear as the last, is taken without a look at the other sides.
const GOOD_ENOUGH: f32 = 0.4;

/// Rows of crossings. Code is written for the rows, or for the bottom one, and the lattice is
/// [turned](Self::turned) for the rest.
#[derive(Clone)]
pub struct Lattice(Vec<Vec<Point>>);

impl Lattice {
    /// Grows by whichever row or column is clearest, until it has nine each way or no more are seen.
    pub fn grown(plane: &Plane, seed: &Seed) -> Self {
        let steps = [-1.0, 0.0, 1.0];
        let row = |down| steps.map(|right| seed.crossing + seed.right * right + seed.down * down);
        let mut lattice = Self(steps.map(|down| row(down).to_vec()).to_vec());
        lattice = lattice.settled(plane);
        let mut last_clarity = 1.0;
        loop {
            let mut best: Option<(Self, f32)> = None;
            // The side that grew last is tried last, so that the lattice stays about square.
            for turned in lattice.turned().turnings().iter().filter(|own| own.rows() < SIDE) {
                let (longer, clarity) = turned.with_another_row(plane);
                if clarity > best.as_ref().map_or(LEAST_CLARITY, |(_, highest)| *highest) {
                    best = Some((longer, clarity));
                }
                if clarity > GOOD_ENOUGH.max(0.9 * last_clarity) {
                    break;
                }
            }
            let Some(found) = best else { return lattice.settled(plane).settled(plane) };
            (lattice, last_clarity) = found;
        }
    }

    /// These two count cells.
    pub fn rows(&self) -> usize {
        self.0.len() - 1
    }

    pub fn columns(&self) -> usize {
        self.0[0].len() - 1
    }

    /// The place that is so many cells across and down. It may be a little outside.
    #[inline]
    pub fn at(&self, across: f32, down: f32) -> Point {
        let column = (across as usize).min(self.columns() - 1);
        let row = (down as usize).min(self.rows() - 1);
        let on = |line: &[Point]| line[column].towards(line[column + 1], across - column as f32);
        on(&self.0[row]).towards(on(&self.0[row + 1]), down - row as f32)
    }

    pub fn middle(&self) -> Point {
        self.at(self.columns() as f32 / 2.0, self.rows() as f32 / 2.0)
    }

    /// From the first crossing, clockwise.
    pub fn corners(&self) -> [Point; 4] {
        let (top, bottom) = (&self.0[0], &self.0[self.rows()]);
        [top[0], top[self.columns()], bottom[self.columns()], bottom[0]]
    }

    /// The length of a side, on average.
    pub fn side(&self) -> f32 {
        let corners = self.corners();
        mean((0..4).map(|index| (corners[index] - corners[(index + 1) % 4]).length()))
    }

    /// Whether a point is on it, or within a cell of it.
    pub fn is_near(&self, point: Point) -> bool {
        let (corners, cell) = (self.corners(), self.side() / self.rows() as f32);
        (0..4).all(|at| {
            let side = corners[(at + 1) % 4] - corners[at];
            side.cross(point - corners[at]) > -cell * side.length()
        })
    }

    pub fn mapped(&self, change: impl Fn(Point) -> Point) -> Self {
        Self(self.0.iter().map(|row| row.iter().map(|&own| change(own)).collect()).collect())
    }

    /// The same crossings, read as if the picture were turned a quarter clockwise.
    pub fn turned(&self) -> Self {
        let column = |index: usize| self.0.iter().rev().map(|row| row[index]).collect();
        Self((0..=self.columns()).map(column).collect())
    }

    /// As it is, and turned once, twice and three times.
    pub fn turnings(&self) -> Vec<Self> {
        std::iter::successors(Some(self.clone()), |own| Some(own.turned())).take(4).collect()
    }

    /// How clear its inner lines are. Every other line of a lattice that is too fine is not there, so
    /// the faint ones count.
    pub fn clarity(&self, plane: &Plane) -> f32 {
        let inner = |own: &Self| -> Vec<f32> {
            (1..own.rows()).map(|row| clarity_of(&own.line(plane, row))).collect()
        };
        let lines = [inner(self), inner(&self.turned())].concat();
        (mean(lines.iter().copied()) * quantile(lines, 0.25)).sqrt()
    }

    /// How much one cell's side differs from the next one's, as a share of it: in general, and at most.
    pub fn unevenness(&self) -> (f32, f32) {
        let turned = self.turned();
        let kink = |own: &[Point]| {
            let (first, second) = (own[1] - own[0], own[2] - own[1]);
            (second - first).length() / first.length().max(second.length())
        };
        let kinks = || self.0.iter().chain(&turned.0).flat_map(|row| row.windows(3)).map(kink);
        (mean(kinks()), kinks().fold(0.0, f32::max))
    }

    /// With each crossing moved part of the way to the middle of its neighbours.
    pub fn smoothed(&self) -> Self {
        let along_rows = |lattice: &Self| {
            let mut smooth = lattice.clone();
            for (new, old) in smooth.0.iter_mut().zip(&lattice.0) {
                for (own, three) in new[1..].iter_mut().zip(old.windows(3)) {
                    *own = own.towards(three[0].towards(three[2], 0.5), 0.6);
                }
            }
            smooth
        };
        along_rows(&along_rows(self).turned())
    }

    /// With its lines made exactly level and plumb, if they nearly are, as in a screenshot.
    pub fn straightened(&self) -> Option<Self> {
        let xs = (0..=self.columns()).map(|column| median(self.0.iter().map(|row| row[column].x)));
        let ys = self.0.iter().map(|row| median(row.iter().map(|own| own.y)));
        let (xs, ys) = (with_even_ends(xs.collect()), with_even_ends(ys.collect()));
        let straight =
            Self(ys.iter().map(|&y| xs.iter().map(|&x| Point { x, y }).collect()).collect());
        // Single crossings jitter, but a tilt or a slanting view moves a whole quarter the same way.
        let drift = |(own, ideal): (Self, Self)| {
            let half = SIDE / 2;
            let quarter = (1..=half).flat_map(|row| (1..=half).map(move |column| (row, column)));
            let strays = quarter.map(|(row, column)| own.0[row][column] - ideal.0[row][column]);
            strays.fold(Point::default(), |sum, stray| sum + stray).length() / (half * half) as f32
        };
        let drift = mean(self.turnings().into_iter().zip(straight.turnings()).map(drift));
        (drift < 0.0024 * self.side()).then_some(straight)
    }

    /// Whether there are more rows and also more columns.
    pub fn goes_on(&self, plane: &Plane) -> bool {
        let least = 0.75 * self.clarity(plane);
        let has_more = |own: &Self| own.with_another_row(plane).1 > least;
        let more: Vec<bool> = self.turnings().iter().map(has_more).collect();
        (more[0] || more[2]) && (more[1] || more[3])
    }

    /// With each crossing moved onto its lines.
    fn settled(mut self, plane: &Plane) -> Self {
        for _ in 0..2 {
            (0..=self.rows()).for_each(|row| _ = self.settle_row(plane, row));
            self = self.turned();
        }
        self
    }

    /// Moves a row of crossings up or down onto its line.
    fn settle_row(&mut self, plane: &Plane, row: usize) -> Vec<Option<Line>> {
        let line = self.line(plane, row);
        for (index, crossing) in self.0[row].iter_mut().enumerate() {
            *crossing = *crossing + agreed_shift(&line, index as f32 - 0.5);
        }
        line
    }

    /// With a row added at the bottom, and how clearly that row is seen.
    fn with_another_row(&self, plane: &Plane) -> (Self, f32) {
        let last = self.rows();
        let beyond = |(&above, &end): (&Point, &Point)| above.towards(end, 1.5);
        let mut longer = self.clone();
        longer.0.push(self.0[last - 2].iter().zip(&self.0[last]).map(beyond).collect());
        let line = longer.settle_row(plane, last + 1);

        let (top, bottom) = (&longer.0[last], &longer.0[last + 1]);
        let rung = |index: usize| {
            let left = index.min(self.columns() - 1);
            line_near(plane, top[index], bottom[index], top[left + 1] - top[left])
        };
        let rungs: Vec<_> = (0..top.len()).map(rung).collect();
        for (index, crossing) in longer.0[last + 1].iter_mut().enumerate() {
            *crossing = *crossing + agreed_shift(&rungs, index as f32);
        }
        // The rungs tell most, since the outermost line may be cut off or not drawn, and since
        // a line of print can pass for one.
        let rungs = median(rungs.iter().flatten().map(|rung| rung.clarity));
        let line = if line.iter().any(Option::is_some) { clarity_of(&line) } else { rungs };
        (longer, rungs * (0.7 + 0.3 * line))
    }

    /// What is seen along each cell of a row of crossings.
    fn line(&self, plane: &Plane, row: usize) -> Vec<Option<Line>> {
        let (own, above) = (&self.0[row], row.min(self.rows() - 1));
        let across = |index: usize| self.0[above + 1][index] - self.0[above][index];
        let along = |index: usize| line_near(plane, own[index], own[index + 1], across(index));
        (0..self.columns()).map(along).collect()
    }
}

/// An app may draw no line round its grid, so the outermost are put where the inner ones point.
fn with_even_ends(mut places: Vec<f32>) -> Vec<f32> {
    let last = places.len() - 1;
    let cell = (places[last - 1] - places[1]) / (last - 2) as f32;
    (places[0], places[last]) = (places[1] - cell, places[last - 1] + cell);
    places
}

fn clarity_of(line: &[Option<Line>]) -> f32 {
    mean(line.iter().flatten().map(|piece| piece.clarity))
}

/// The shift that the pieces round a place in their list agree on. Near and clear ones count most.
fn agreed_shift(pieces: &[Option<Line>], place: f32) -> Point {
    // With no clear piece nearby, the crossing stays where it is.
    let (mut sum, mut total) = (Point::default(), 0.03);
    for (index, piece) in pieces.iter().enumerate() {
        if let Some(Line { shift, clarity }) = *piece {
            let weight = clarity * clarity / (1.0 + 0.3 * (index as f32 - place).powi(4));
            (sum, total) = (sum + shift * weight, total + weight);
        }
    }
    sum * (1.0 / total)
}
