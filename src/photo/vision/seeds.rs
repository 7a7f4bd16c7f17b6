//! Finds the places in a plane that look like part of a grid: two sets of evenly spaced lines.

use std::f32::consts::PI;

use super::lines::{FAINTEST, changes};
use super::numbers::{mean, median, quantile};
use super::plane::Plane;
use super::point::Point;

/// The widths of cell, in pixels, that are looked for. Larger cells are found in a smaller plane.
pub const LEAST_CELL: f32 = 12.0;
pub const MOST_CELL: f32 = 29.0;
/// The side of the patch that is looked at, and the distance from one patch to the next.
pub const PATCH: usize = 96;
const STRIDE: usize = 40;
/// Directions are counted in steps of two degrees.
const DIRECTIONS: usize = 90;

/// A crossing of two lines, and the steps from it to the next ones.
pub struct Seed {
    pub crossing: Point,
    pub right: Point,
    pub down: Point,
    promise: f32,
}

impl Seed {
    /// The same place in another plane.
    pub fn moved(&self, from: &Plane, to: &Plane) -> Self {
        let (right, down) =
            (self.right * (from.scale / to.scale), self.down * (from.scale / to.scale));
        Self { crossing: to.locate(from.in_picture(self.crossing)), right, down, ..*self }
    }
}

/// The most promising come first.
pub fn seeds(plane: &Plane) -> Vec<Seed> {
    let slopes = Slopes::of(plane);
    let starts = |length: usize| {
        let room = length.saturating_sub(PATCH);
        (room % STRIDE / 2..=room).step_by(STRIDE)
    };
    let (width, height) = (plane.greys.width, plane.greys.height);
    let patches = starts(height).flat_map(|top| starts(width).map(move |left| (left, top)));
    let mut seeds: Vec<Seed> = patches
        .filter_map(|(left, top)| {
            let middle = Point { x: (left + PATCH / 2) as f32, y: (top + PATCH / 2) as f32 };
            seed_near(plane, middle, slopes.main_directions(left, top)?)
        })
        .collect();
    seeds.sort_by(|one, other| other.promise.total_cmp(&one.promise));
    seeds
}

fn seed_near(plane: &Plane, middle: Point, [right, down]: [Point; 2]) -> Option<Seed> {
    let offset = |index: usize| (index as i32 - PATCH as i32 / 2) as f32;
    let mut patch = Vec::with_capacity(PATCH * PATCH);
    for row in 0..PATCH {
        let centre = middle + down * offset(row);
        patch.extend((0..PATCH).map(|column| plane.grey(centre + right * offset(column))));
    }
    let columns = Spacing::of(&profile(|along, across| patch[along * PATCH + across]))?;
    let rows = Spacing::of(&profile(|along, across| patch[across * PATCH + along]))?;
    Some(Seed {
        crossing: middle + right * columns.nearest_line + down * rows.nearest_line,
        right: right * columns.cell,
        down: down * rows.cell,
        promise: columns.promise.min(rows.promise),
    })
}

/// For each place across a patch, from 0 to 1, how much of the patch's length has a line there.
fn profile(grey: impl Fn(usize, usize) -> f32) -> Vec<f32> {
    const STRIP: usize = 8;
    let strip = |first: usize| -> Vec<f32> {
        let at = |across| mean((first..first + STRIP).map(|along| grey(along, across)));
        changes(&(0..PATCH).map(at).collect::<Vec<_>>()).map(Point::length).collect()
    };
    let strips: Vec<Vec<f32>> = (0..PATCH).step_by(STRIP).map(strip).collect();
    // A faint line must count for about as much as a bold digit.
    let usual = median(strips.iter().flatten().copied()) + FAINTEST;
    let share = |index: usize| {
        let each = || strips.iter().map(|own| own[index] / (own[index] + usual));
        // A row of digits has gaps, so the weaker strips tell it from a line.
        (mean(each()) + quantile(each().collect(), 0.2)) / 2.0
    };
    (0..strips[0].len()).map(share).collect()
}

/// Evenly spaced lines.
struct Spacing {
    cell: f32,
    /// From the middle of the patch.
    nearest_line: f32,
    promise: f32,
}

impl Spacing {
    /// Those that fit a profile best, if any fit.
    fn of(profile: &[f32]) -> Option<Self> {
        const LEAST_PROMISE: f32 = 0.15;
        let (usual, middle) = (mean(profile.iter().copied()), (profile.len() / 2) as f32);
        let mut best: Option<Self> = None;
        let mut cell = LEAST_CELL;
        while cell <= MOST_CELL {
            for first in 0..cell.ceil() as usize {
                let lines = (0..).map(|count| first + (count as f32 * cell + 0.5) as usize);
                let (excess, count) = lines
                    .map_while(|index| profile.get(index))
                    .fold((0.0, 0.0_f32), |(sum, count), own| (sum + own - usual, count + 1.0));
                let promise = excess / count.sqrt();
                if promise > best.as_ref().map_or(LEAST_PROMISE, |best| best.promise) {
                    let from_middle = first as f32 - middle;
                    let nearest_line = from_middle - (from_middle / cell).round() * cell;
                    best = Some(Self { cell, nearest_line, promise });
                }
            }
            cell += 0.25;
        }
        best
    }
}

/// For each pixel, the direction of any edge there, and how sharp it is.
struct Slopes {
    width: usize,
    pixels: Vec<(usize, f32)>,
}

impl Slopes {
    fn of(plane: &Plane) -> Self {
        let (width, greys) = (plane.greys.width, plane.greys.pixels.as_flattened());
        let mut pixels = vec![(0, 0.0); greys.len()];
        let end = greys.len().saturating_sub(width + 1);
        for (at, pixel) in pixels[..end].iter_mut().enumerate().skip(width + 1) {
            // Scharr's filter, which is nearly as true for a slanting edge as for an upright one.
            let rise = |at: usize, by: usize| f32::from(greys[at + by]) - f32::from(greys[at - by]);
            let slope = |by: usize, beside: usize| {
                3.0 * (rise(at - beside, by) + rise(at + beside, by)) + 10.0 * rise(at, by)
            };
            let edge = Point { x: slope(width, 1), y: -slope(1, width) };
            let is_at_side = (at + 1) % width < 2;
            if edge.length() > 24.0 && !is_at_side {
                let turns = (libm::atan2f(edge.y, edge.x) + PI) / PI;
                let direction = (turns * DIRECTIONS as f32 + 0.5) as usize % DIRECTIONS;
                *pixel = (direction, edge.length().sqrt());
            }
        }
        Self { width, pixels }
    }

    /// The two directions, roughly at right angles, that most edges in a patch have. The second is
    /// clockwise of the first.
    fn main_directions(&self, left: usize, top: usize) -> Option<[Point; 2]> {
        /// How far a slanting view can take the two from a right angle.
        const SKEW: usize = 15;
        let mut votes = [0.0; DIRECTIONS];
        for row in self.pixels.chunks(self.width).skip(top).take(PATCH) {
            for &(direction, sharpness) in row.iter().skip(left).take(PATCH) {
                votes[direction] += sharpness;
            }
        }
        let near = |direction: usize| {
            [-2.0, -1.0, 0.0, 1.0, 2.0_f32].map(|by| {
                let own = direction as f32 + by;
                (own, votes[(own + DIRECTIONS as f32) as usize % DIRECTIONS])
            })
        };
        let support = |&direction: &usize| near(direction).iter().map(|own| own.1).sum::<f32>();
        let by_support = |one: &usize, other: &usize| support(one).total_cmp(&support(other));
        let first = (0..DIRECTIONS).max_by(by_support)?;
        let square = first + DIRECTIONS / 2;
        let second = (square - SKEW..=square + SKEW).max_by(by_support)?;
        (support(&second) > 0.0).then(|| {
            [first, second].map(|peak| {
                let moment: f32 = near(peak).iter().map(|(own, votes)| own * votes).sum();
                Point::at_angle(moment / support(&peak) * PI / DIRECTIONS as f32)
            })
        })
    }
}
