//! Traces, hints and lessons for people to read.

mod cages;
mod escape;
mod lessons;
mod prose;
mod replay;
mod scene;
mod text;

use self::replay::Replay;
use crate::board::Rules;
use crate::{Error, Hint, Lesson, Trace};

/// Whether text has colour. It says the same either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ink {
    /// Characters only.
    #[default]
    Plain,
    /// With ANSI escape codes, for a terminal.
    Colour,
}

/// How a lesson or the catalogue is written. Each stands alone, with no file beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Text, wrapped at 100 columns.
    Text(Ink),
}

/// A solve as text: the board, the numbered steps, the solution and a summary.
///
/// # Errors
/// A step does not fit the puzzle.
pub fn trace_text(trace: &Trace, ink: Ink) -> Result<String, Error> {
    let rules = Rules::of(&trace.puzzle);
    Ok(text::trace(trace, &Replay::new(&rules, &trace.puzzle, &trace.steps)?, ink))
}

/// A hint's words, and its numbered steps if it has any.
pub fn hint_text(hint: &Hint, ink: Ink) -> String {
    text::hint(hint, ink)
}

/// One technique's lesson, with its worked example.
///
/// # Errors
/// The example's step does not fit its position.
pub fn lesson(lesson: &Lesson, format: Format) -> Result<String, Error> {
    match format {
        Format::Text(ink) => text::lesson(lesson, ink),
    }
}

/// A table of the techniques. In Markdown and HTML, every lesson follows it.
///
/// # Errors
/// An example's step does not fit its position.
pub fn catalogue(lessons: &[Lesson], format: Format) -> Result<String, Error> {
    match format {
        Format::Text(ink) => Ok(text::catalogue(lessons, ink)),
    }
}
