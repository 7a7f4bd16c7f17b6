//! A solve as a document, at a chosen level of detail.

use strum::{Display, EnumString};

use super::chapters::{Chapter, chapters};
use super::replay::Replay;
use super::{Ink, Tutorial, html, markdown, text};
use crate::board::Rules;
use crate::{Error, Trace};

/// How much of a solve is put into words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = Error, parse_err_fn = Error::unknown_name)]
#[non_exhaustive]
pub enum Detail {
    /// The key moves only.
    Brief,
    /// Routine singles are folded into runs, once their kind has been shown, unless a key move
    /// opens them. A solve of singles alone is worded in full.
    #[default]
    Normal,
    /// Every word of every step.
    Full,
}

impl Detail {
    /// Every one there is.
    pub const ALL: &[Self] = &[Self::Brief, Self::Normal, Self::Full];
}

/// A trace to be written out. Each format fails if a step does not fit the puzzle.
///
/// ```
/// use hyper_sudoku::render::{Detail, Ink, Walkthrough};
///
/// # let puzzle = "1... ..2. .3.. ...4".parse()?;
/// let trace = hyper_sudoku::Solver::new().explain(&puzzle)?;
/// let text = Walkthrough::new(&trace).detail(Detail::Brief).text(Ink::Plain)?;
/// assert!(text.contains("12 digits placed."));
/// # Ok::<(), hyper_sudoku::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Walkthrough<'a> {
    trace: &'a Trace,
    detail: Detail,
}

impl<'a> Walkthrough<'a> {
    /// The trace at the normal level of detail.
    pub fn new(trace: &'a Trace) -> Self {
        Self { trace, detail: Detail::default() }
    }

    /// Sets the level of detail.
    #[must_use]
    pub fn detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    /// As text: the board, how the solve goes, its steps, the solution and a summary.
    pub fn text(self, ink: Ink) -> Result<String, Error> {
        self.write(|replay, chapters| text::trace(self.trace, replay, chapters, ink))
    }

    /// As one page that steps through the solve, and needs no other file.
    pub fn html(self) -> Result<String, Error> {
        self.write(|replay, chapters| html::trace(self.trace, replay, chapters))
    }

    /// As a tutorial in Markdown.
    pub fn markdown(self) -> Result<Tutorial, Error> {
        self.write(|replay, chapters| markdown::tutorial(self.trace, self.detail, replay, chapters))
    }

    fn write<T>(self, format: impl FnOnce(&Replay, &[Chapter]) -> T) -> Result<T, Error> {
        let Trace { puzzle, steps, .. } = self.trace;
        let rules = Rules::of(puzzle);
        let replay = Replay::new(&rules, puzzle, steps)?;
        Ok(format(&replay, &chapters(&replay.frames, self.detail)))
    }
}
