//! The solver's calls for a player who wants help.

use super::Solver;
use crate::board::{Grid, Rules};
use crate::engine::{Claim, Goal, Technique, available};
use crate::hint::{Check, Hint, HintLevel, Progress, Tutor, describe_each};
use crate::model::{Candidate, PlayerMove, Puzzle};
use crate::techniques::WhatIf;
use crate::{Error, Step};

impl Solver {
    /// Help from the player's position: a mistake if there is one, else the way to the next digit.
    /// Levels 1 to 3 speak of the hardest step on that way. For other questions, see
    /// [`HintOptions`](crate::request::HintOptions).
    ///
    /// ```
    /// use hyper_sudoku::{HintLevel, Solver};
    ///
    /// # let puzzle = "1... ..2. .3.. ...4".parse()?;
    /// let hint = Solver::new().hint(&puzzle, HintLevel::Kind)?;
    /// assert_eq!(hint.text, "Hidden single: a digit with just one place left in a house.");
    /// # Ok::<(), hyper_sudoku::Error>(())
    /// ```
    ///
    /// # Errors
    /// The puzzle is not proper.
    pub fn hint(&self, puzzle: &Puzzle, level: HintLevel) -> Result<Hint, Error> {
        let tutor = self.tutor(puzzle)?;
        tutor.answer(level, |problem| tutor.next_move(problem, Goal::NextPlacement, level))
    }

    /// A hint on the position where the solve is hardest, which is in its
    /// [`position`](Hint::position). At the first level it is a tip that spoils nothing.
    ///
    /// # Errors
    /// The puzzle is not proper.
    pub fn crux(&self, puzzle: &Puzzle, level: HintLevel) -> Result<Hint, Error> {
        let tutor = self.tutor(puzzle)?;
        tutor.answer(level, |problem| tutor.crux(problem, level))
    }

    /// Judges a player's move from their position, whether or not they have made it there yet.
    ///
    /// ```
    /// use hyper_sudoku::{Solver, Verdict};
    ///
    /// let puzzle = "1... ..2. .3.. ...4".parse()?;
    /// let check = Solver::new().check(&puzzle, &"r1c2=3".parse()?)?;
    /// assert_eq!(check.verdict, Verdict::Wrong);
    /// # Ok::<(), hyper_sudoku::Error>(())
    /// ```
    ///
    /// # Errors
    /// The puzzle is not proper, or the move is off its grid or on a given.
    pub fn check(&self, puzzle: &Puzzle, player_move: &PlayerMove) -> Result<Check, Error> {
        let cell = puzzle.size.cell(player_move.cell)?;
        let candidate = Candidate { cell, digit: puzzle.digit_named(&player_move.symbol)? };
        let claim = if player_move.places { Claim::Holds } else { Claim::Fails };
        let mut before = Puzzle { player_move: None, ..puzzle.clone() };
        let sent = before.clone();
        before.entries.retain(|entry| entry.cell != cell);
        before.require_empty(cell)?;
        self.tutor(&before.noting(candidate))?.check(claim(candidate), &sent)
    }

    /// What the finders make of a position, taken on trust: solutions are not counted. This is
    /// for testing a technique on a made-up position; anything else wants a hint with
    /// [`all`](crate::request::HintOptions::all).
    ///
    /// # Panics
    /// It may, if the position is plainly impossible.
    pub fn unchecked_deductions(&self, position: &Puzzle) -> Vec<Step> {
        let rules = Rules::new(
            position.layout(),
            &position.constraints,
            self.pipeline.has_hidden_windows(),
        );
        let moves = available(&self.pipeline, &Grid::new(&rules, position));
        describe_each(self.speller(&rules, position), &moves)
    }

    pub(crate) fn tutor<'a>(&'a self, puzzle: &'a Puzzle) -> Result<Tutor<'a>, Error> {
        // It is a forcing net in other words, so it is left out with them.
        let mut what_if = self.pipeline.clone();
        what_if.retain(|about| about.id == WhatIf::ABOUT.id);
        if what_if.abouts().next().is_some() {
            what_if.insert(WhatIf);
        }
        let mut pipeline = self.pipeline.clone();
        pipeline.fallback &= !self.leaves_out;
        Ok(Tutor::new(pipeline, what_if, self.path, &self.language, Progress::of(puzzle)?))
    }
}
