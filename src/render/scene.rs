//! What one picture shows, checked against its puzzle. Every format draws from this.

use super::focus::Focus;
use crate::board::{Grid, Rules};
use crate::error::Flaw;
use crate::model::{Candidate, Cell, CellSet, Digit, DigitSet, Puzzle};
use crate::trace::{Step, TextLine};
use crate::wording::{Language, Speller, Text};
use crate::{Error, Hint, HintLevel};

/// A position, and what stands out on it.
#[derive(Clone)]
pub(super) struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub language: &'a Language,
    pub grid: Grid<'a>,
    pub pencil: Pencil,
    pub focus: Focus,
    /// An early hint has none: it would say more than the hint does.
    pub has_legend: bool,
}

/// Which pencil marks are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pencil {
    None,
    PlayersNotes,
    Candidates,
}

impl<'a> Scene<'a> {
    /// The position as the player has it.
    pub fn new(rules: &'a Rules, puzzle: &'a Puzzle, language: &'a Language) -> Self {
        let grid = Grid::new(rules, puzzle);
        Self {
            puzzle,
            language,
            grid,
            pencil: Pencil::PlayersNotes,
            focus: Focus::default(),
            has_legend: false,
        }
    }

    /// Worked-out candidates would give the move away, so a hint has only the player's notes.
    pub fn of_hint(rules: &'a Rules, puzzle: &'a Puzzle, hint: &'a Hint) -> Result<Self, Error> {
        let mut focus = Focus::new(rules, &hint.highlights)?;
        focus.cage =
            hint.focus.cage.and_then(|at| puzzle.each_cage().nth(at)).map(|cage| cage.cells);
        let digit = |&value: &u8| puzzle.size.digit(value.into());
        focus.digits = hint.focus.digits.iter().map(digit).collect::<Result<_, _>>()?;
        let mut scene = Self { focus, ..Self::new(rules, puzzle, &hint.language) };
        // To ask where a digit can go is to send the eye to the copies of it on the board.
        if hint.level == HintLevel::Focus {
            let copies = scene.focus.digits.iter().map(|digit| scene.grid.solved(digit));
            scene.focus.blockers |= copies.collect();
        }
        Ok(scene)
    }

    /// A step on this position.
    pub fn showing(&self, step: &Step) -> Result<Self, Error> {
        let size = self.puzzle.size;
        let focus = Focus::of_step(&self.grid, step)?;
        if focus.placed.len() > 1 {
            return Err(Flaw::SeveralPlacements.into());
        }
        if let Some(absent) = focus.placed.iter().find(|&&placed| !self.grid.has(placed)) {
            let (cell, digit) = (size.coord(absent.cell), absent.digit.value());
            return Err(Flaw::NotACandidate { cell, digit }.into());
        }
        let pencil = if self.needs_candidates(&focus) { Pencil::Candidates } else { Pencil::None };
        Ok(Self { pencil, focus, has_legend: true, ..self.clone() })
    }

    /// One numbered line of the step that this scene shows.
    pub fn showing_line(&self, step: &Step, line: &TextLine) -> Result<Self, Error> {
        Ok(Self { focus: Focus::of_line(self.rules(), step, line)?, ..self.clone() })
    }

    /// A placement that the digits on the board explain is clearer without pencil marks.
    fn needs_candidates(&self, focus: &Focus) -> bool {
        let [placed] = focus.placed[..] else { return true };
        let rules = self.rules();
        let was_removed = |cell: Cell, digit: Digit| {
            !self.grid.has(Candidate { cell, digit })
                && !self.grid.solved(digit).meets(rules.drawn_peers(cell))
        };
        let lost_any = |cell| rules.digits().iter().any(|digit| was_removed(cell, digit));
        let rivals = if focus.cells.is_empty() { rules.area(focus.houses) } else { CellSet::EMPTY };
        !focus.removed.is_empty()
            || !focus.connections.is_empty()
            || !focus.found_true.is_empty()
            || focus.candidates.iter().any(|candidate| candidate.cell != placed.cell)
            || focus.cells.iter().any(lost_any)
            || (rivals & self.grid.open()).iter().any(|cell| was_removed(cell, placed.digit))
    }

    /// The position once the effects in focus have been applied.
    pub fn after(&self) -> Self {
        let mut grid = self.grid.clone();
        for removed in &self.focus.removed {
            grid.eliminate(CellSet::of(removed.cell), removed.digit);
        }
        self.focus.placed.iter().for_each(|&placed| grid.place(placed));
        Self { grid, pencil: Pencil::Candidates, focus: Focus::default(), ..*self }
    }

    pub fn rules(&self) -> &'a Rules {
        self.grid.rules()
    }

    /// Spells a text in the reader's language, and in the puzzle's symbols and notation.
    pub fn say(&self, text: impl Into<Text>) -> String {
        Speller { rules: self.rules(), puzzle: self.puzzle, language: self.language }.string(text)
    }

    pub fn label(&self, digit: Digit) -> String {
        self.puzzle.symbols.label(digit)
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.givens.iter().any(|given| given.cell == cell)
    }

    pub fn placed_in(&self, cell: Cell) -> Option<Digit> {
        self.focus.placed.iter().find(|placed| placed.cell == cell).map(|placed| placed.digit)
    }

    /// On a map of houses, the place among the roles of the house that a cell is in.
    pub fn mapped_role(&self, cell: Cell) -> Option<usize> {
        if !self.focus.is_map {
            return None;
        }
        self.focus.roles.iter().position(|role| role.houses.meets(self.rules().houses_of(cell)))
    }

    /// Those of a cell's pencil marks that are the player's cell notes.
    pub fn cell_notes(&self, cell: Cell) -> DigitSet {
        self.noted(&self.puzzle.notes, cell)
    }

    /// Those of a cell's pencil marks that are the player's box notes.
    pub fn box_notes(&self, cell: Cell) -> DigitSet {
        self.noted(&self.puzzle.box_notes, cell)
    }

    fn noted(&self, notes: &[(Cell, DigitSet)], cell: Cell) -> DigitSet {
        match (self.pencil, notes.iter().find(|(noted, _)| *noted == cell)) {
            (Pencil::PlayersNotes, Some(&(_, digits))) => digits,
            _ => DigitSet::EMPTY,
        }
    }

    pub fn pencil_marks(&self, cell: Cell) -> DigitSet {
        match self.pencil {
            Pencil::None => DigitSet::EMPTY,
            Pencil::Candidates => self.grid.candidates(cell),
            Pencil::PlayersNotes => self.cell_notes(cell) | self.box_notes(cell),
        }
    }
}
