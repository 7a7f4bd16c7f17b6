//! The solver's calls for a player who wants help.

use super::Solver;
use crate::board::{Grid, Rules};
use crate::engine::{Goal, Technique, available};
use crate::hint::{Hint, HintLevel, Progress, Tutor, describe_each};
use crate::model::{Candidate, Coord, Puzzle};
use crate::techniques::WhatIf;
use crate::{Error, Step};

impl Solver {
    /// Help from the player's position: a mistake if there is one, else the way to the next digit.
    /// Levels 1 to 3 speak of the hardest step on that way.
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

    /// The same help, towards the digit of one cell.
    ///
    /// # Errors
    /// The puzzle is not proper; or the cell is off the grid, or correctly filled already.
    pub fn hint_for_cell(
        &self,
        puzzle: &Puzzle,
        cell: Coord,
        level: HintLevel,
    ) -> Result<Hint, Error> {
        let cell = puzzle.size.cell(cell)?;
        let tutor = self.tutor(puzzle)?;
        tutor.answer(level, |problem| {
            puzzle.require_empty(cell)?;
            tutor.next_move(problem, Goal::Cell(cell), level)
        })
    }

    /// Why a cell cannot hold a digit, from 1 to the grid's size: the digit that blocks it, or the
    /// plainest steps that rule it out. If it is the true digit, the hint says so. A mistake on the
    /// board comes first.
    ///
    /// ```
    /// # let puzzle = "1... ..2. .3.. ...4".parse()?;
    /// let hint = hyper_sudoku::Solver::new().why_not(&puzzle, "r1c2".parse()?, 3)?;
    /// assert_eq!(hint.text, "r1c2 cannot be 3: column 2 already has a 3, in r3c2.");
    /// # Ok::<(), hyper_sudoku::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`hint_for_cell`](Self::hint_for_cell); or there is no such digit.
    pub fn why_not(&self, puzzle: &Puzzle, cell: Coord, digit: u8) -> Result<Hint, Error> {
        let size = puzzle.size;
        let asked = Candidate { cell: size.cell(cell)?, digit: size.digit(digit.into())? };
        let tutor = self.tutor(puzzle)?;
        tutor.answer(HintLevel::Reasoning, |problem| {
            puzzle.require_empty(asked.cell)?;
            tutor.why_not(problem, asked)
        })
    }

    /// Every deduction available in the player's position, easiest first; for chains, the
    /// shortest for each conclusion. A mistake comes first here too.
    ///
    /// # Errors
    /// The puzzle is not proper.
    pub fn all_hints(&self, puzzle: &Puzzle) -> Result<Hint, Error> {
        let tutor = self.tutor(puzzle)?;
        tutor.answer(HintLevel::Reasoning, |problem| tutor.all_moves(problem))
    }

    /// What the finders make of a position, taken on trust: solutions are not counted. This is
    /// for testing a technique on a made-up position; anything else wants
    /// [`all_hints`](Self::all_hints).
    ///
    /// # Panics
    /// It may, if the position is plainly impossible.
    pub fn unchecked_deductions(&self, position: &Puzzle) -> Vec<Step> {
        let rules =
            Rules::new(position.layout(), &position.cages, self.pipeline.has_hidden_windows());
        let moves = available(&self.pipeline, &Grid::new(&rules, position));
        describe_each(&rules, position, &moves)
    }

    fn tutor<'a>(&'a self, puzzle: &'a Puzzle) -> Result<Tutor<'a>, Error> {
        // It is a forcing net in other words, so it is left out with them.
        let mut what_if = self.pipeline.clone();
        what_if.retain(|about| about.id == WhatIf::ABOUT.id);
        if what_if.abouts().next().is_some() {
            what_if.insert(WhatIf);
        }
        Ok(Tutor::new(&self.pipeline, what_if, self.path, Progress::of(puzzle)?))
    }
}
