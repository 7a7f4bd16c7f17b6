//! Sudoku Explainer's 729 characters: nine for each cell, which are its candidates in their places.

use crate::Error;
use crate::input::cells::rules::refuse_sukaku;
use crate::model::{Cell, Digit, DigitSet, Draft, Member, Size};

const SIZE: Size = Size::Nine;

pub fn is_own(code: &str) -> bool {
    code.len() == 729 && code.bytes().all(|sign| sign.is_ascii_digit() || sign == b'.')
}

pub fn read(code: &str) -> Result<Draft, Error> {
    if !is_own(code) {
        return Err(Error::unreadable("expected 729 digits and dots, nine for each cell"));
    }
    let mut draft = Draft::new(SIZE, Vec::new());
    for (index, signs) in code.as_bytes().chunks(9).enumerate() {
        let cell = Cell::from_index(index);
        let fault = |cause| {
            Error::unreadable(format!("among 729 candidates, {} {cause}", SIZE.coord(cell)))
        };
        let mut digits = DigitSet::EMPTY;
        for (place, &sign) in signs.iter().enumerate().filter(|(_, sign)| **sign > b'0') {
            if usize::from(sign - b'1') != place {
                return Err(fault("has one out of its place; is this nine puzzles on one line?"));
            }
            digits.insert(Digit::from_index(place));
        }
        if digits.is_empty() {
            return Err(fault("has none"));
        }
        draft.givens.push(digits.single());
        if digits.len() > 1 {
            draft.notes.push((cell, digits));
        }
    }
    refuse_sukaku(&draft)?;
    Ok(draft)
}
