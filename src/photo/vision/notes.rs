//! Decides which cells of a screenshot have pencil marks, from the model's guess and the cell's ink.

use super::board::Board;
use super::colours::Colours;
use super::ink::{FAINTEST_NOTE, Ink};
use super::network::{Guess, surely};
use super::numbers::median;
use super::{CELLS, SeenNotes, likeliest};

/// The chance at which a cell of a screenshot is expected to have notes.
const LIKELY_NOTES: f32 = 0.3;

/// A few large notes may escape the model, and a bit of a line may pass for a 1, so both have a say.
pub fn notes_in_screenshot(
    board: &Board,
    cell: usize,
    colours: &Colours,
    guess: &Guess,
) -> SeenNotes {
    let is_expected = guess.notes > LIKELY_NOTES;
    if !is_expected && colours.contrast() < FAINTEST_NOTE {
        return SeenNotes::None;
    }
    match Ink::of(board, cell, colours).notes() {
        SeenNotes::Clear(digits) if is_expected || digits != [1] => SeenNotes::Clear(digits),
        SeenNotes::Unclear if is_expected => SeenNotes::Unclear,
        _ => SeenNotes::None,
    }
}

/// A lone note in the middle of its cell looks just like a digit in small print. Only the size of the
/// other digits tells which it is.
pub fn tell_notes_from_small_print(board: &Board, colours: &[Colours], guesses: &mut [Guess]) {
    let is_filled = |cell: usize| likeliest(&guesses[cell].digits) > 0;
    let inked = (0..CELLS).filter(|&cell| is_filled(cell) || guesses[cell].notes > LIKELY_NOTES);
    let inks: Vec<_> = inked.map(|cell| (cell, Ink::of(board, cell, &colours[cell]))).collect();
    let digits = inks.iter().filter(|(cell, _)| is_filled(*cell));
    let usual = median(digits.map(|(_, ink)| ink.height() as f32));
    for (cell, ink) in inks {
        let (guess, size) = (&mut guesses[cell], ink.height() as f32 / usual);
        let is_filled = likeliest(&guess.digits) > 0;
        let is_odd = if is_filled { size < 0.66 } else { (0.85..1.15).contains(&size) };
        // A faint digit may measure small because only a part of it is seen, but that part is no clear note.
        if is_odd
            && let SeenNotes::Clear(marks) = ink.notes()
            && let [mark] = marks[..]
        {
            guess.digits = surely(if is_filled { 0 } else { mark });
            guess.notes = f32::from(is_filled);
        }
    }
}
