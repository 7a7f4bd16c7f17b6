//! Lets the solver settle the digits that the model is not sure of.
//!
//! A wrong digit nearly always leaves a puzzle with no solution, and a missing one often leaves it
//! with several. So of the likely readings, usually just one is proper.

use super::sighting::{SeenCell, likeliest};
use crate::board::Rules;
use crate::model::{Candidate, Cell, Digit, Member, Size, Variant};
use crate::search::{Count, MAX_EFFORT, count};
use crate::sorting::InOrder;

/// A cell that is read with this chance is clear, and is never changed. It may be the player's mistake.
const CLEAR: f32 = 0.98;
/// A reading is taken only if it is at least this likely, beside the likeliest.
const LEAST_LIKELIHOOD: f32 = 0.004;
/// A second proper reading is a rival if it is at least this likely, beside the first.
const RIVAL: f32 = 0.05;
/// The model does not know that a digit agrees with the solution, which one that is not there rarely
/// does. So among proper readings, an empty cell is less likely than the model thinks.
const EMPTY_WEIGHT: f32 = 0.35;
const MOST_READINGS: usize = 300;
const EFFORT: u64 = MAX_EFFORT / 500;

pub enum Settled {
    /// The digit of each cell, or 0.
    Proper(Vec<usize>),
    /// The cells in which proper readings differ.
    Rivals(Vec<usize>),
    Improper,
}

pub fn is_clear(cell: &SeenCell) -> bool {
    cell.chances[likeliest(&cell.chances)] >= CLEAR
}

/// Looks for the reading whose givens make a proper puzzle. `entries` are no givens.
pub fn settle(cells: &[SeenCell], entries: &[usize], variant: Variant) -> Settled {
    let rules = Rules::<2>::preset(Size::Nine, variant, true);
    let is_proper = |reading: &&Reading| {
        let digits = reading.digits.iter().enumerate();
        let givens = digits.filter(|&(cell, &digit)| digit > 0 && !entries.contains(&cell));
        let given = |(cell, digit): (usize, &usize)| Candidate {
            cell: Cell::from_index(cell),
            digit: Digit::from_index(digit - 1),
        };
        matches!(count(rules, &givens.map(given).collect::<Vec<_>>(), EFFORT), Count::One(_))
    };
    let readings = readings(cells, entries);
    let likely = readings.iter().take_while(|own| own.likelihood >= LEAST_LIKELIHOOD);
    let Some((place, best)) = likely.enumerate().find(|(_, own)| is_proper(own)) else {
        return Settled::Improper;
    };
    let near = readings[place + 1..].iter().filter(|own| own.likelihood >= RIVAL * best.likelihood);
    let rivals: Vec<&Reading> = near.filter(is_proper).collect();
    let differs = |&cell: &usize| rivals.iter().any(|own| own.digits[cell] != best.digits[cell]);
    match rivals.is_empty() {
        true => Settled::Proper(best.digits.clone()),
        false => Settled::Rivals((0..cells.len()).filter(differs).collect()),
    }
}

struct Reading {
    digits: Vec<usize>,
    /// Beside the likeliest reading, whose own is 1.
    likelihood: f32,
}

/// The likeliest come first.
fn readings(cells: &[SeenCell], entries: &[usize]) -> Vec<Reading> {
    let digits = cells.iter().map(|cell| likeliest(&cell.chances)).collect();
    let mut readings = vec![Reading { digits, likelihood: 1.0 }];
    for (index, cell) in cells.iter().enumerate() {
        if is_clear(cell) || entries.contains(&index) {
            continue;
        }
        let mut weights = cell.chances;
        weights[0] *= EMPTY_WEIGHT;
        let highest = weights[likeliest(&weights)];
        let mut longer = Vec::new();
        for reading in &readings {
            for (digit, weight) in weights.into_iter().enumerate() {
                let likelihood = reading.likelihood * weight / highest;
                if likelihood >= RIVAL * LEAST_LIKELIHOOD {
                    let mut digits = reading.digits.clone();
                    digits[index] = digit;
                    longer.push(Reading { digits, likelihood });
                }
            }
        }
        // The bits of positive floats are in the same order as the floats.
        longer.put_in_order_by(|own| std::cmp::Reverse(own.likelihood.to_bits()));
        longer.truncate(MOST_READINGS);
        readings = longer;
    }
    readings
}
