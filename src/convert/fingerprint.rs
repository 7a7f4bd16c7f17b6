//! Tells puzzles apart as their standard forms do, but quickly enough to do it for every grade.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::standard;
use crate::board::Mapping;
use crate::model::{Candidate, Cell, Member, Size, Variant};
use crate::{Error, Puzzle};

/// After so many rounds, lines that still look alike are left to the standard form.
const MAX_ROUNDS: usize = 4;

/// A hash of 128 bits that is equal for puzzles that are the same in disguise. It may change with
/// the version, so store the [standard form](super::Form::Standard) instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint([u64; 2]);

impl Fingerprint {
    /// The fingerprint of a puzzle's rules and givens.
    ///
    /// # Errors
    /// It is so symmetrical that the search for its standard form gives up.
    pub fn of(puzzle: &Puzzle) -> Result<Self, Error> {
        let Puzzle { size, variant, .. } = *puzzle;
        let mut hasher = DefaultHasher::new();
        (size, variant).hash(&mut hasher);
        let is_bare = puzzle.constraints.is_empty() && puzzle.layout().is_preset();
        let is_classic = is_bare && variant == Variant::Classic;
        if let Some(grid) = is_classic.then(|| sorted_grid(size, &puzzle.givens)).flatten() {
            hasher.write(&grid);
        } else {
            // Such a Hyper puzzle's standard form is the engine's, and has no progress to drop first.
            let is_unplayed = puzzle.entries.is_empty() && puzzle.notes.is_empty();
            let Puzzle { givens, constraints, regions, extra_houses, .. } = match variant {
                Variant::Hyper if is_bare && is_unplayed => Mapping::canonicalise(puzzle).0,
                _ => standard::of(puzzle)?,
            };
            hasher.write(&grid_of(size, &givens, Member::index));
            (constraints, regions, extra_houses).hash(&mut hasher);
        }
        let first = hasher.finish();
        hasher.write_u8(0);
        Ok(Self([first, hasher.finish()]))
    }
}

/// Each given's value at the place that its cell is sent to, and 0 elsewhere.
fn grid_of(size: Size, givens: &[Candidate], place: impl Fn(Cell) -> usize) -> Vec<u8> {
    let mut grid = vec![0; size.cell_count()];
    for given in givens {
        grid[place(given.cell)] = given.digit.value();
    }
    grid
}

/// A classic puzzle with its rows and columns sorted by traits that no disguise changes, if those
/// tell all of them apart. They nearly always do. A trait is a hash of the traits of what a line or
/// a digit touches, so each round looks one step further.
fn sorted_grid(size: Size, givens: &[Candidate]) -> Option<Vec<u8>> {
    let (side, (height, width)) = (size.side(), size.box_shape());
    let [mut rows, mut columns, mut digits] = [[0_u64; 16]; 3];
    for round in 0..MAX_ROUNDS {
        let (old_rows, old_columns) = (with_bands(&rows, height), with_bands(&columns, width));
        let old_digits = digits;
        for given in givens {
            let ((row, column), digit) = (size.locate(given.cell), given.digit.index());
            let (across, down, value) = (old_rows[row], old_columns[column], old_digits[digit]);
            // Rows and columns are treated alike, so transposing only exchanges their traits.
            rows[row] = rows[row].wrapping_add(mix(mix(down) ^ value ^ across.rotate_left(7)));
            columns[column] =
                columns[column].wrapping_add(mix(mix(across) ^ value ^ down.rotate_left(7)));
            digits[digit] = digits[digit].wrapping_add(mix(across.wrapping_add(down)));
        }
        if round > 0
            && let Some(rows) = places(&rows[..side], height)
            && let Some(columns) = places(&columns[..side], width)
        {
            let sorted = |is_transposed: bool| {
                relabelled(grid_of(size, givens, |cell| {
                    let (row, column) = size.locate(cell);
                    let (row, column) = (rows[row], columns[column]);
                    if is_transposed { column * side + row } else { row * side + column }
                }))
            };
            // Transposing would turn a 6×6's boxes on their sides.
            return Some(sorted(false).min(sorted(height == width)));
        }
    }
    None
}

/// The traits of some lines, each mixed with those of its band.
fn with_bands(lines: &[u64; 16], band_size: usize) -> [u64; 16] {
    let mut mixed = *lines;
    for band in mixed.chunks_exact_mut(band_size) {
        let shared = mix(band_trait(band));
        band.iter_mut().for_each(|line| *line = mix(*line ^ shared));
    }
    mixed
}

fn band_trait(lines: &[u64]) -> u64 {
    lines.iter().fold(0, |sum, &line| sum.wrapping_add(mix(line)))
}

/// Where each line goes when the bands, and the lines of each, are sorted. There must be no tie.
fn places(lines: &[u64], band_size: usize) -> Option<[usize; 16]> {
    let rank = |all: &[u64], own: u64| {
        let is_alone = all.iter().filter(|&&other| other == own).count() == 1;
        is_alone.then(|| all.iter().filter(|&&other| other < own).count())
    };
    let bands: Vec<_> = lines.chunks(band_size).map(band_trait).collect();
    let mut places = [0; 16];
    for (at, band) in lines.chunks(band_size).enumerate() {
        let start = rank(&bands, bands[at])? * band_size;
        for (offset, &line) in band.iter().enumerate() {
            places[at * band_size + offset] = start + rank(band, line)?;
        }
    }
    Some(places)
}

/// The grid with its digits numbered in the order in which they first appear.
fn relabelled(mut grid: Vec<u8>) -> Vec<u8> {
    let (mut names, mut count) = ([0; 17], 0);
    for value in grid.iter_mut().filter(|value| **value > 0) {
        let name = &mut names[usize::from(*value)];
        if *name == 0 {
            count += 1;
            *name = count;
        }
        *value = *name;
    }
    grid
}

/// Scrambles the bits, so that sums of different numbers are seldom equal.
fn mix(number: u64) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let product = number.wrapping_add(ODD).wrapping_mul(ODD);
    product ^ (product >> 29)
}
