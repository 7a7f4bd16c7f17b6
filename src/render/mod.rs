//! Traces, hints and lessons for people: text, SVG, HTML and Markdown.
//!
//! Every function returns strings, and the same ones for the same input. Titles and symbols are
//! escaped, so a puzzle from a stranger is safe to show.
//!
//! ```
//! use hyper_sudoku::render::{self, Ink, Walkthrough};
//! use hyper_sudoku::{HintLevel, Puzzle, Solver};
//!
//! let puzzle: Puzzle = "..1......4..3..2".parse()?;
//! let trace = Solver::new().explain(&puzzle)?;
//! assert!(Walkthrough::new(&trace).text(Ink::Plain)?.contains("Solved in 12 steps."));
//! assert!(render::step_svg(&trace, 0)?.contains("<title>Step 1: "));
//!
//! let hint = Solver::new().hint(&puzzle, HintLevel::Area)?;
//! assert!(render::hint_svg(&puzzle, &hint)?.starts_with("<svg"));
//! # Ok::<(), hyper_sudoku::Error>(())
//! ```

mod boards;
#[cfg(feature = "print")]
mod book;
mod chapters;
mod escape;
mod focus;
mod geometry;
mod hint_picture;
mod html;
mod lessons;
mod lines;
mod markdown;
mod notes;
mod outline;
mod overlay;
mod overview;
mod pencil;
mod prose;
mod replay;
mod scene;
mod summaries;
mod svg;
mod text;
mod walkthrough;

pub use self::boards::{Board, Sign, boards, boards_in};
#[cfg(feature = "print")]
pub(crate) use self::book::Drill;
#[cfg(feature = "print")]
pub use self::book::{Book, Exercise, Paper, Sheet};
pub use self::chapters::Detail;
pub use self::hint_picture::hint_svg;
pub use self::markdown::lessons_markdown;
pub(crate) use self::prose::kind as puzzle_kind;
use self::replay::Replay;
use self::scene::Scene;
pub use self::text::hint_text;
pub use self::walkthrough::Walkthrough;
use crate::board::Rules;
use crate::error::Fault;
use crate::{Error, Language, Lesson, Puzzle, Trace};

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
pub enum Markup {
    /// Text, wrapped at 100 columns.
    Text(Ink),
    /// Markdown, with boards as blocks of text.
    Markdown,
    /// A whole page, with its pictures inline.
    Html,
}

/// A solve or some lessons as Markdown, and the pictures that it links to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tutorial {
    /// The folder that the pictures are in. It is made from what they show, so tutorials can share
    /// a directory.
    pub name: String,
    /// The text.
    pub markdown: String,
    /// The pictures, in the order of the text.
    pub pictures: Vec<Picture>,
}

/// A file that a [`Tutorial`] needs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// Where the Markdown looks for it, relative to itself.
    pub path: String,
    /// Its content.
    pub svg: String,
}

/// A picture of `trace.steps[index]`, on the position just before it.
///
/// # Errors
/// There is no such step, or a step does not fit the puzzle.
pub fn step_svg(trace: &Trace, index: usize) -> Result<String, Error> {
    let rules = Rules::of(&trace.puzzle);
    let replay = Replay::new(Scene::new(&rules, &trace.puzzle, &trace.language), &trace.steps)?;
    let number = index.saturating_add(1);
    let missing = Fault::no_such_step(number, number, trace.steps.len());
    let frame = replay.frames.get(index).ok_or(missing)?;
    Ok(svg::picture(&frame.scene, &frame.title(), &frame.step.text))
}

/// A picture of a puzzle or a position, with nothing marked on it.
pub fn puzzle_svg(puzzle: &Puzzle) -> String {
    puzzle_svg_in(puzzle, &Language::default())
}

/// The same, with its title and description in this language.
pub fn puzzle_svg_in(puzzle: &Puzzle, language: &Language) -> String {
    let rules = Rules::of(puzzle);
    let scene = Scene::new(&rules, puzzle, language);
    svg::picture(&scene, &scene.say(prose::title(puzzle)), &prose::digits(&scene))
}

/// One technique's lesson, with its worked examples.
///
/// # Errors
/// An example's step does not fit its position.
pub fn lesson(lesson: &Lesson, markup: Markup) -> Result<String, Error> {
    match markup {
        Markup::Text(ink) => text::lesson(lesson, ink),
        Markup::Markdown => markdown::lesson(lesson),
        Markup::Html => Ok(html::page(&lesson.name, &lesson.language, &html::lesson(lesson)?)),
    }
}

/// The same, as just the page's [viewer](Walkthrough::html_viewer).
///
/// # Errors
/// An example's step does not fit its position.
pub fn lesson_viewer(lesson: &Lesson) -> Result<String, Error> {
    html::lesson(lesson)
}

/// A table of the techniques. In Markdown and HTML, every lesson follows it.
///
/// # Errors
/// An example's step does not fit its position.
pub fn catalogue(lessons: &[Lesson], markup: Markup) -> Result<String, Error> {
    match markup {
        Markup::Text(ink) => Ok(text::catalogue(lessons, ink)),
        Markup::Markdown => markdown::catalogue(lessons),
        Markup::Html => html::catalogue(lessons),
    }
}
