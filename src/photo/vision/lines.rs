//! Measures how much of a line there is along one side of a cell.
//!
//! A grid's lines may be dark or light, or just the step from one tile's colour to the next. All
//! of those make the grey change in the same way along the whole side, which a digit does not.

use super::numbers::{mean, median};
use super::plane::Plane;
use super::point::Point;

/// A cell is crossed in this many steps, or in a few less if it is small.
const STEPS: usize = 28;
const FEWEST_STEPS: f32 = 18.0;
/// A line is looked for this many steps to either side of where it should be.
const REACH: usize = 7;
/// Peaks within this many steps are taken for one line.
const SPREAD: f32 = 6.0;
/// The first and second derivatives of a Gaussian. One answers to a step and the other to a line.
const SLOPE: [f32; 7] = [-0.05, -0.21, -0.3, 0.0, 0.3, 0.21, 0.05];
const BEND: [f32; 7] = [0.08, 0.17, -0.08, -0.34, -0.08, 0.17, 0.08];
/// A change of grey by less than this may be noise, even on a smooth ground.
pub const FAINTEST: f32 = 0.35;

/// For a row of greys, what there is at each: `x` is how much of a step, and `y` how much of a dark
/// line. Three are lost at either end.
pub fn changes(greys: &[f32]) -> impl Iterator<Item = Point> {
    greys.windows(SLOPE.len()).map(|window| {
        let answer = |filter: [f32; 7]| filter.iter().zip(window).map(|(a, b)| a * b).sum();
        Point { x: answer(SLOPE), y: answer(BEND) }
    })
}

#[derive(Clone, Copy)]
pub struct Line {
    /// The step from where it was looked for to where it is.
    pub shift: Point,
    /// From 0 to 1, how well it stands out from the cells beside it.
    pub clarity: f32,
}

/// The line near the side from `start` to `end`, unless that is mostly outside the picture. `across`
/// is the step over one cell.
pub fn line_near(plane: &Plane, start: Point, end: Point, across: Point) -> Option<Line> {
    const PIECES: [[f32; 2]; 6] =
        [[0.08, 0.14], [0.22, 0.3], [0.38, 0.46], [0.54, 0.62], [0.7, 0.78], [0.86, 0.92]];
    // Steps of less than a pixel would see only the blur between two.
    let step = across * (1.0 / across.length().clamp(FEWEST_STEPS, STEPS as f32));
    let crossed = |[one, other]: [Point; 2]| -> Vec<Point> {
        let greys: [f32; STEPS + SLOPE.len()] = std::array::from_fn(|index| {
            let offset = step * (index as f32 - ((STEPS + SLOPE.len()) / 2) as f32);
            (plane.grey(one + offset) + plane.grey(other + offset)) / 2.0
        });
        changes(&greys).collect()
    };
    let places = PIECES.into_iter().map(|shares| {
        shares.map(|share| start.towards(end, 0.5 + (share - 0.5) * plane.line_length))
    });
    let pieces: Vec<_> = places
        .filter(|own| own.iter().all(|&point| plane.greys.contains(point)))
        .map(crossed)
        .collect();
    if 2 * pieces.len() < PIECES.len() {
        return None;
    }
    // A line is only as strong as its weakest piece, measured in the way that they change together.
    let weakest: [f32; STEPS + 1] = std::array::from_fn(|index| {
        let sum = pieces.iter().fold(Point::default(), |sum, piece| sum + piece[index]);
        let least = pieces.iter().map(|piece| piece[index].dot(sum)).fold(f32::MAX, f32::min);
        least.max(0.0) / (sum.length() + f32::MIN_POSITIVE)
    });

    let middle = STEPS / 2;
    let nearness = |index: usize| 1.0 - 0.012 * index.abs_diff(middle).pow(2) as f32;
    let appeal = |&index: &usize| weakest[index] * nearness(index);
    let peak = (middle - REACH..=middle + REACH).max_by(|a, b| appeal(a).total_cmp(&appeal(b)))?;
    let strength = weakest[peak];
    // A wide line has a broad peak, and the gap between two tiles has several. Their middle is wanted.
    let centre_near = |place: f32| {
        let (mut moment, mut mass) = (0.0, f32::MIN_POSITIVE);
        for (index, own) in weakest.iter().enumerate() {
            let closeness = (SPREAD - (index as f32 - place).abs()).clamp(0.0, 1.0);
            let weight = closeness * (own.min(strength) - 0.2 * strength).max(0.0);
            moment += weight * (index as f32 - middle as f32);
            mass += weight;
        }
        middle as f32 + moment / mass
    };
    let centre = centre_near(centre_near(peak as f32));
    // Print that is no line is rough everywhere, and agrees with itself only by chance.
    let roughness = mean(pieces.iter().flatten().map(|change| change.length()));
    let ground = median(weakest) + 0.1 * roughness + FAINTEST;
    let clarity = ((strength - ground) / (strength + ground)).max(0.0);
    Some(Line { shift: step * (centre - middle as f32), clarity })
}
