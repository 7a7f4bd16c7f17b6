//! A player's progress, which is written in the symbols of its puzzle.
//!
//! A few entries cannot show their own alphabet: a lone `1` is the first digit of a 16×16 in
//! `1-9A-G`, and the second of one in `0-F`.

use super::stream::Stream;
use crate::Error;
use crate::error::Place;
use crate::model::{Digit, Draft, Member, Puzzle, Symbols};

/// The puzzle, with the grid in `progress` as the player's digits and notes.
///
/// The grid may be in any format, with or without the givens, and is read in the puzzle's symbols.
pub(crate) fn read_progress(puzzle: &Puzzle, progress: &[u8]) -> Result<Puzzle, Error> {
    let counting = Symbols::counting(puzzle.size);
    let text = str::from_utf8(progress).ok().filter(|text| !text.trim_start().starts_with('{'));
    let (mut draft, symbols) = match text {
        // The readers know only the usual alphabets, so any other is turned into one first.
        Some(text) if !puzzle.symbols.are_common() => {
            let sign = |sign| puzzle.symbols.digit(sign).map_or(sign, |digit| counting.sign(digit));
            (only_grid(text.chars().map(sign).collect::<String>().as_bytes())?, counting)
        }
        _ => (only_grid(progress)?, puzzle.symbols),
    };
    let is_guessed = !draft.states_symbols && !draft.symbols.uses_numerals();
    if draft.size == puzzle.size
        && is_guessed
        && symbols.are_common()
        && !has_givens_of(&draft, puzzle)
    {
        respell(&mut draft, symbols)?;
    }
    puzzle.clone().with_progress(&draft.finish(None)?)
}

fn only_grid(progress: &[u8]) -> Result<Draft, Error> {
    let mut stream = Stream::new(progress);
    match (stream.next(), stream.next()) {
        (Some(found), None) => {
            found.draft.map_err(|error| error.at(Place::Progress { line: found.line }))
        }
        _ => Err(Error::unreadable("the progress must hold one grid")),
    }
}

/// Whether the grid repeats all of the puzzle's givens, which shows that it was read rightly.
fn has_givens_of(draft: &Draft, puzzle: &Puzzle) -> bool {
    let mut givens = puzzle.givens.iter();
    givens.len() > 0 && givens.all(|given| draft.givens[given.cell.index()] == Some(given.digit))
}

/// Gives each sign the value that it has in `symbols`.
fn respell(draft: &mut Draft, symbols: Symbols) -> Result<(), Error> {
    let guessed = std::mem::replace(&mut draft.symbols, symbols);
    let value = |digit: Digit| match guessed.sign(digit) {
        sign if symbols.digit(sign).is_some() => Ok(symbols.digit(sign)),
        '0' => Ok(None),
        sign => {
            let expected = format!("expected one of the puzzle's symbols, {}", symbols.spelling());
            Err(Error::unreadable(format!("the progress has {sign:?}; {expected}")))
        }
    };
    for cell in draft.givens.iter_mut().chain(&mut draft.entries) {
        if let Some(digit) = *cell {
            *cell = value(digit)?;
        }
    }
    if !draft.has_numbered_notes {
        for (_, notes) in &mut draft.notes {
            *notes = notes
                .iter()
                .filter_map(|digit| value(digit).transpose())
                .collect::<Result<_, _>>()?;
        }
    }
    Ok(())
}
