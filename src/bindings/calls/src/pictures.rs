//! The calls that teach and draw.

use hyper_sudoku::render::{self, Detail, Ink, Walkthrough};
use hyper_sudoku::{Hint, Lesson, Notation, Rating, Solver, Trace};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::failure::Failure;
use crate::names::Named;
use crate::options::ReadOptions;
use crate::{json, to_json};

/// An entry of the catalogue.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Technique {
    /// Its id in traces and options.
    id: &'static str,
    /// Its name for people.
    name: &'static str,
    /// The rating of its easiest form.
    rating: Rating,
    /// What to look for, in a phrase.
    summary: &'static str,
}

pub fn techniques() -> String {
    let solver = Solver::new();
    let entries = solver.techniques().map(|about| Technique {
        id: about.id,
        name: about.name,
        rating: about.rating,
        summary: about.summary,
    });
    json(&entries.collect::<Vec<_>>())
}

/// The options of `lesson`.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LessonOptions {
    /// How the worked example names cells.
    notation: Option<Named<Notation>>,
}

impl LessonOptions {
    fn lesson(&self, id: &str) -> Result<Lesson, Failure> {
        let notation = self.notation.map(|Named(notation)| notation);
        Ok(Solver::new().lesson_in(id, notation.unwrap_or_default())?)
    }
}

pub fn lesson(id: &str, options: &LessonOptions) -> Result<String, Failure> {
    Ok(json(&options.lesson(id)?))
}

pub fn lesson_viewer(id: &str, options: &LessonOptions) -> Result<String, Failure> {
    to_json(render::lesson_viewer(&options.lesson(id)?))
}

/// How a trace is written out.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "lowercase")]
enum Format {
    #[default]
    Text,
    Html,
    Viewer,
    Svg,
}

/// The options of `walkthrough`.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct WalkthroughOptions {
    /// `text`, the default; `html`, a whole page; `viewer`, that page's markup for a page of your own;
    /// or `svg`, a board for each step.
    format: Option<Format>,
    /// The key moves only, routine singles folded, or every word.
    detail: Option<Named<Detail>>,
    /// The heading.
    title: Option<String>,
    /// The first and the last step to show, counted from 1.
    steps: Option<[usize; 2]>,
}

pub fn walkthrough(trace: &str, options: &WalkthroughOptions) -> Result<String, Failure> {
    let trace: Trace = trace.parse()?;
    let detail = options.detail.map(|Named(detail)| detail);
    let mut walkthrough = Walkthrough::new(&trace).detail(detail.unwrap_or_default());
    if let Some(title) = &options.title {
        walkthrough = walkthrough.title(title);
    }
    if let Some([first, last]) = options.steps {
        walkthrough = walkthrough.steps(first..=last);
    }
    to_json(match options.format.unwrap_or_default() {
        Format::Text => walkthrough.text(Ink::Plain),
        Format::Html => walkthrough.html(),
        Format::Viewer => walkthrough.html_viewer(),
        Format::Svg => walkthrough.svg(),
    })
}

/// The options of `picture` and `boards`.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PictureOptions {
    #[serde(flatten)]
    read: ReadOptions,
    /// A hint for this position, to draw on it.
    #[cfg_attr(test, schemars(with = "Option<Hint>"))]
    hint: Option<Value>,
}

impl PictureOptions {
    /// Reading it from text, as traces are, spares the npm package a second reader of steps.
    fn hint(&self) -> Result<Option<Hint>, Failure> {
        let hint = self.hint.as_ref().map(|hint| serde_json::from_str(&hint.to_string()));
        hint.transpose().map_err(|error| Failure::invalid(format!("`hint`: {error}")))
    }
}

pub fn picture(text: &str, options: &PictureOptions) -> Result<String, Failure> {
    let puzzle = options.read.only_entry(text)?.puzzle?;
    match &options.hint()? {
        Some(hint) => to_json(render::hint_svg(&puzzle, hint)),
        None => Ok(json(&render::puzzle_svg(&puzzle))),
    }
}

pub fn boards(text: &str, options: &PictureOptions) -> Result<String, Failure> {
    to_json(render::boards(&options.read.only_entry(text)?.puzzle?, options.hint()?.as_ref()))
}
