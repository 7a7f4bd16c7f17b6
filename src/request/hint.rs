//! The request for help from a player's position.

use std::num::NonZeroUsize;

use serde::Deserialize;

use super::{CellDigit, CellName, Question};
use crate::error::{Error, Fault};
use crate::{Hint, HintLevel, HintStatus, Puzzle, Solver};

/// Asks for help from the player's position.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct HintOptions {
    /// 1 what kind of move, which is the default; 2 where to look; 3 which digit or cells; 4 the
    /// whole reasoning.
    #[cfg_attr(feature = "cli", arg(long, short))]
    pub level: Option<HintLevel>,
    /// List every deduction available now, in full.
    #[cfg_attr(feature = "cli", arg(long))]
    pub all: bool,
    /// Help with this cell, rather than with the easiest one.
    #[cfg_attr(feature = "cli", arg(long, value_name = "r4c4"))]
    pub cell: Option<CellName>,
    /// Explain why this cell cannot hold this digit.
    #[cfg_attr(feature = "cli", arg(long, value_name = "r4c4=5"))]
    pub why_not: Option<CellDigit>,
    /// Give the whole reasoning only as far as this step.
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub step: Option<NonZeroUsize>,
}

impl HintOptions {
    fn needs_whole_reasoning(&self) -> bool {
        self.all || self.why_not.is_some() || self.step.is_some()
    }
}

impl Question for HintOptions {
    type Answer = Hint;

    fn check(&self) -> Result<(), Error> {
        let questions = [self.all, self.cell.is_some(), self.why_not.is_some()];
        if questions.into_iter().filter(|&is_asked| is_asked).count() > 1 {
            return Err(Fault::SeveralQuestions.into());
        }
        // Someone who asked for a nudge must not be given the answer.
        let is_nudge = self.level.is_some_and(|level| level < HintLevel::Reasoning);
        if is_nudge && self.needs_whole_reasoning() {
            return Err(Fault::LevelTooLow.into());
        }
        Ok(())
    }

    fn answer(&self, solver: &Solver, puzzle: &Puzzle) -> Result<Hint, Error> {
        let level = if self.needs_whole_reasoning() {
            HintLevel::Reasoning
        } else {
            self.level.unwrap_or(HintLevel::Kind)
        };
        let hint = if let Some(CellName(cell)) = self.cell {
            solver.hint_for_cell(puzzle, cell, level)?
        } else if let Some(CellDigit { cell, symbol }) = &self.why_not {
            solver.why_not(puzzle, *cell, puzzle.digit_named(symbol)?)?
        } else if self.all {
            solver.all_hints(puzzle)?
        } else {
            solver.hint(puzzle, level)?
        };
        Ok(match self.step {
            Some(step) => hint.up_to_step(step.get()),
            None => hint,
        })
    }

    fn is_stuck(hint: &Hint) -> bool {
        hint.status == HintStatus::Stuck
    }
}
