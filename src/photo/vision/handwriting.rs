//! Tells which cells are written in by hand.

use super::colours::{Colours, brightness};
use super::network::Guess;
use super::numbers::median;

/// One digit with this chance of being handwriting is enough to say that the grid has some.
const SURE: f32 = 0.7;
/// From then on, so is any digit with this chance, or whose ink is this faint beside the print.
const SUSPECT: f32 = 0.15;
const FAINT: f32 = 0.7;

/// `filled` are the cells with a digit, and `entries` those of them in another ink.
pub fn handwritten(
    guesses: &[Guess],
    colours: &[Colours],
    filled: &[usize],
    entries: &[usize],
) -> Vec<usize> {
    let chance = |cell: usize| guesses[cell].handwriting;
    if filled.iter().all(|&cell| chance(cell) < SURE) {
        return Vec::new();
    }
    // A shadow dims the ink and the paper alike.
    let boldness = |cell: usize| {
        let Colours { paper, ink } = colours[cell];
        colours[cell].contrast() / brightness(paper).max(brightness(ink)).max(1.0)
    };
    let of_print =
        median(filled.iter().filter(|&&cell| chance(cell) < SUSPECT).map(|&cell| boldness(cell)));
    let is_handwritten = |&cell: &usize| match filled.contains(&cell) {
        true => {
            chance(cell) >= SUSPECT || boldness(cell) < FAINT * of_print || entries.contains(&cell)
        }
        false => chance(cell) >= 0.5,
    };
    (0..guesses.len()).filter(is_handwritten).collect()
}
