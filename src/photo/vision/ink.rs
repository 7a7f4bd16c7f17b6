//! Splits a cell's ink into pencil marks, and reads each by itself. Apps lay them out in many ways, so a mark's place
//! says nothing.
//!
//! A note that is missed would make the player's notes look wrong. So if any ink in the cell is
//! not a clear digit, none of them is taken.

use super::board::{Board, CELL};
use super::colours::{Colours, distance};
use super::network::{GLIMPSE, guess};
use super::numbers::quantile;
use super::point::Point;
use super::raster::Raster;
use super::{SeenNotes, likeliest};

const SIDE: usize = CELL as usize;
/// How much of the boldest ink a pixel needs to be part of a stroke, and to be of any concern.
const STROKE: f32 = 0.5;
const TRACE: f32 = 0.25;
/// In levels of grey.
pub const FAINTEST_NOTE: f32 = 40.0;
/// A blot of fewer pixels is dirt.
const SPECK: usize = 14;
/// Anything smaller is dirt, and anything larger may be a given.
const HEIGHTS: std::ops::RangeInclusive<usize> = SIDE / 10..=SIDE / 3;
/// The least chance at which a mark is clear.
const CLEAR: f32 = 0.97;

/// For each pixel of a cell, how much ink it has. The boldest is about 1, and the lines round it are 0.
pub struct Ink(Vec<f32>);

impl Ink {
    pub fn of(board: &Board, cell: usize, colours: &Colours) -> Self {
        let colour = |at: usize| board.colour(cell, (at % SIDE) as i32, (at / SIDE) as i32);
        let mut ink: Vec<f32> =
            (0..SIDE * SIDE).map(|at| distance(colour(at), colours.paper)).collect();
        erase_sides(&mut ink, TRACE * colours.contrast().max(60.0));
        erase_diagonals(&mut ink);
        let inner = (0..ink.len()).filter(|&at| is_inside_rim(at)).map(|at| ink[at]);
        let boldest = quantile(inner.collect(), 0.996).max(FAINTEST_NOTE);
        Self(ink.into_iter().map(|own| own / boldest).collect())
    }

    /// From the top of all the strokes to their bottom.
    pub fn height(&self) -> usize {
        let pixels: Vec<usize> =
            self.blots(STROKE).into_iter().flat_map(|own| own.pixels).collect();
        if pixels.is_empty() { 0 } else { Blot::of(pixels).height() }
    }

    pub fn notes(&self) -> SeenNotes {
        // Faint ink joins the parts of a thin digit, but may also join two bold ones.
        let strokes = self.blots(STROKE);
        let mut marks = Vec::new();
        for trace in self.blots(TRACE) {
            let parts = strokes.iter().filter(|own| trace.pixels.contains(&own.pixels[0]));
            match parts.clone().count() < 2 || trace.width() <= trace.height() {
                true => marks.push(trace),
                false => marks.extend(parts.cloned()),
            }
        }
        let Some(tallest) = marks.iter().map(Blot::height).max() else { return SeenNotes::None };
        let mut digits = Vec::new();
        for mark in &marks {
            let is_tall = HEIGHTS.contains(&mark.height()) && 10 * mark.height() > 7 * tallest;
            let is_like_a_digit =
                is_tall && (mark.height() / 6..=mark.height()).contains(&mark.width());
            match is_like_a_digit.then(|| self.digit_of(mark)).flatten() {
                Some(digit) if !digits.contains(&digit) => digits.push(digit),
                _ => return SeenNotes::Unclear,
            }
        }
        SeenNotes::Clear(digits)
    }

    /// The patches of touching pixels that have this much ink.
    fn blots(&self, least: f32) -> Vec<Blot> {
        let mut is_left: Vec<bool> = self.0.iter().map(|&own| own >= least).collect();
        let mut blots = Vec::new();
        for start in 0..is_left.len() {
            let (mut pixels, mut waiting) = (Vec::new(), vec![start]);
            while let Some(at) = waiting.pop() {
                // The outermost pixels have no ink, so a pixel that has any has all its neighbours.
                if std::mem::take(&mut is_left[at]) {
                    pixels.push(at);
                    waiting.extend(around(at));
                }
            }
            if pixels.len() >= SPECK && pixels.iter().any(|&at| is_inside_rim(at)) {
                blots.push(Blot::of(pixels));
            }
        }
        blots
    }

    /// Shows the mark to the model alone, and as large as a given.
    fn digit_of(&self, mark: &Blot) -> Option<usize> {
        let side = mark.height() * 9 / 5;
        let mut alone = Raster { width: side, height: side, pixels: vec![[255]; side * side] };
        // All that is in its box is shown, since a hairline may be fainter than a trace.
        let in_row = |row: usize| (mark.left - 1..=mark.right + 1).map(move |own| row * SIDE + own);
        for at in (mark.top - 1..=mark.bottom + 1).flat_map(in_row) {
            let x = at % SIDE + (side - mark.width()) / 2 - mark.left;
            let y = at / SIDE + (side - mark.height()) / 2 - mark.top;
            alone.pixels[y * side + x] = [(255.0 - 200.0 * self.0[at]) as u8];
        }
        let place = |own: usize| (own as f32 + 0.5) * side as f32 / GLIMPSE as f32 - 0.5;
        let point = |at: usize| Point { x: place(at % GLIMPSE), y: place(at / GLIMPSE) };
        let guess = guess(&std::array::from_fn(|at| alone.sample(point(at))[0]));
        let digit = likeliest(&guess.digits);
        (digit > 0 && guess.digits[digit] >= CLEAR && guess.handwriting < 0.9).then_some(digit)
    }
}

/// A line, or a cursor's frame, has more than the `least` ink all along a side. It goes, with whatever
/// is beyond it.
fn erase_sides(ink: &mut [f32], least: f32) {
    let sides: [fn(usize, usize) -> usize; 4] = [
        |depth, along| depth * SIDE + along,
        |depth, along| (SIDE - 1 - depth) * SIDE + along,
        |depth, along| along * SIDE + depth,
        |depth, along| along * SIDE + SIDE - 1 - depth,
    ];
    let depths = sides.map(|place| {
        let is_line = |&depth: &usize| ink_all_along(ink, |along| place(depth, along)) > least;
        (0..SIDE / 6).rev().find(is_line).map_or(1, |last| last + 2)
    });
    for (place, depth) in sides.into_iter().zip(depths) {
        (0..depth * SIDE).for_each(|own| ink[place(own / SIDE, own % SIDE)] = 0.0);
    }
}

/// The diagonals of an X are fainter than the notes that lie over them, so those are left whole.
fn erase_diagonals(ink: &mut [f32]) {
    const HALF_WIDTH: usize = 5;
    let diagonals: [fn(usize) -> usize; 2] = [|row| row, |row| SIDE - 1 - row];
    let levels = diagonals.map(|column| ink_all_along(ink, |row| row * SIDE + column(row)));
    for (column, level) in diagonals.into_iter().zip(levels) {
        for (at, own) in ink.iter_mut().enumerate() {
            if (at % SIDE).abs_diff(column(at / SIDE)) <= HALF_WIDTH && *own < 1.4 * level {
                *own = 0.0;
            }
        }
    }
}

/// How much ink there is nearly everywhere on a path across the cell.
fn ink_all_along(ink: &[f32], path: impl Fn(usize) -> usize) -> f32 {
    quantile((SIDE / 8..SIDE - SIDE / 8).map(|along| ink[path(along)]).collect(), 0.12)
}

/// What stays near the sides of a cell is left over from its lines.
fn is_inside_rim(at: usize) -> bool {
    [at % SIDE, at / SIDE].iter().all(|own| (SIDE / 7..SIDE - SIDE / 7).contains(own))
}

/// A pixel and its eight neighbours.
fn around(at: usize) -> impl Iterator<Item = usize> {
    [at - SIDE, at, at + SIDE].into_iter().flat_map(|own| own - 1..=own + 1)
}

#[derive(Clone)]
struct Blot {
    pixels: Vec<usize>,
    left: usize,
    top: usize,
    right: usize,
    bottom: usize,
}

impl Blot {
    fn of(pixels: Vec<usize>) -> Self {
        let (columns, rows) =
            (pixels.iter().map(|at| at % SIDE), pixels.iter().map(|at| at / SIDE));
        let (left, right) = (columns.clone().fold(SIDE, usize::min), columns.fold(0, usize::max));
        let (top, bottom) = (rows.clone().fold(SIDE, usize::min), rows.fold(0, usize::max));
        Self { pixels, left, top, right, bottom }
    }

    fn width(&self) -> usize {
        self.right + 1 - self.left
    }

    fn height(&self) -> usize {
        self.bottom + 1 - self.top
    }
}
