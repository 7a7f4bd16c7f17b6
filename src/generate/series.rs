//! Keeps a run of generated puzzles free of repeats.

use std::collections::HashSet;

use crate::convert::{Form, write};
use crate::{Error, ErrorKind, Puzzle};

/// So many repeats in a row mean that a small grid has no more such puzzles to give.
const MAX_REPEATS: usize = 1000;

/// The puzzles of a run so far. No two are the same, even in disguise.
///
/// ```
/// let mut series = hyper_sudoku::Series::default();
/// assert!(series.add(&"1... ..2. .3.. ...4".parse()?)?);
/// assert!(!series.add(&"...1 .2.. ..3. 4...".parse()?)?);
/// # Ok::<(), hyper_sudoku::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Series {
    standard_forms: HashSet<String>,
    repeats: usize,
}

impl Series {
    /// Adds the puzzle if it is new, and says whether it was.
    ///
    /// # Errors
    /// It is the thousandth repeat in a row, so there seem to be no others.
    pub fn add(&mut self, puzzle: &Puzzle) -> Result<bool, Error> {
        // One that is too symmetrical to have its standard form found is passed over.
        let is_new =
            write(puzzle, Form::Standard).is_ok_and(|form| self.standard_forms.insert(form));
        self.repeats = if is_new { 0 } else { self.repeats + 1 };
        if self.repeats >= MAX_REPEATS {
            let count = self.standard_forms.len();
            let fault = format!("only {count} such puzzles were found, apart from their disguises");
            return Err(Error::new(ErrorKind::GaveUp, fault));
        }
        Ok(is_new)
    }
}
