//! Text for a terminal.

mod board;
mod ink;
mod lattice;

use textwrap::{Options, WordSplitter};

pub(super) use self::board::board;
use self::board::{rules_key, step_key};
use self::ink::STRONG;
use super::escape::plain;
use super::prose::{self, Line};
use super::replay::Replay;
use super::scene::Scene;
use super::{Ink, lessons};
use crate::trace::{Step, Trace};
use crate::{Error, Hint, Lesson};

const COLUMNS: usize = 100;

pub(super) fn trace(trace: &Trace, replay: &Replay, ink: Ink) -> String {
    let summary = prose::summary(trace).iter().map(|point| paragraph(point)).collect();
    // Steps build on the player's notes, so the first board must show what those leave.
    let start = if trace.puzzle.notes.is_empty() { &replay.start } else { &replay.start.after() };
    parted([
        heading(&prose::title(&trace.puzzle), ink),
        board(start, ink),
        paragraph(&key(start)),
        steps(&trace.steps, ink),
        heading(prose::ending(trace), ink),
        board(&replay.end, ink),
        summary,
    ])
}

pub(super) fn hint(hint: &Hint, ink: Ink) -> String {
    parted([paragraph(&hint.text), steps(hint.steps.as_deref().unwrap_or_default(), ink)])
}

pub(super) fn catalogue(lessons: &[Lesson], ink: Ink) -> String {
    let id_width = lessons.iter().map(|lesson| lesson.id.len()).max().unwrap_or_default();
    let start = |id: &str, rating: &str| format!("{id:id_width$}  {rating:>6}  ");
    let row = |lesson: &Lesson| {
        let colon = if lesson.summary.is_empty() { "" } else { ": " };
        let entry = plain(&[lesson.name, colon, lesson.summary].concat());
        hanging(&start(lesson.id, &lesson.rating.to_string()), &entry)
    };
    let header = ink.paint(STRONG, &(start("ID", "RATING") + "TECHNIQUE"));
    header + "\n" + &lessons.iter().map(row).collect::<String>()
}

pub(super) fn lesson(lesson: &Lesson, ink: Ink) -> Result<String, Error> {
    let mut parts = vec![heading(lesson.name, ink) + &paragraph(&lessons::facts(lesson))];
    parts.extend(prose::paragraphs(lesson.lesson).map(paragraph));
    parts.extend(lessons::draw_example(lesson, |scene, step| {
        parted([
            heading(&lessons::example_title(scene, step), ink),
            board(scene, ink),
            paragraph(&key(scene)),
            self::step("", step, ink),
        ])
    })?);
    Ok(parted(parts))
}

/// The key to a board's signs.
pub(super) fn key(scene: &Scene) -> String {
    format!("{} {}", rules_key(scene), step_key(scene)).trim().into()
}

fn steps(steps: &[Step], ink: Ink) -> String {
    let width = steps.len().to_string().len();
    (1..).zip(steps).map(|(number, each)| step(&format!("{number:>width$}. "), each, ink)).collect()
}

fn step(number: &str, step: &Step, ink: Ink) -> String {
    let name = ink.paint(STRONG, &format!("{}.", plain(prose::name(step))));
    let mut lines = prose::lines(&step.text).peekable();
    let mut text = match lines.next_if(|line| matches!(line, Line::Prose(_))) {
        Some(Line::Prose(opening)) => hanging(number, &format!("{name} {}", plain(opening))),
        _ => hanging(number, &name),
    };
    let margin = " ".repeat(number.len());
    text.extend(lines.map(|line| match line {
        Line::Prose(words) => hanging(&margin, &plain(words)),
        Line::Numbered(number, words) => hanging(&format!("{margin}{number:>3}. "), &plain(words)),
    }));
    text
}

fn heading(text: &str, ink: Ink) -> String {
    hanging("", &ink.paint(STRONG, &plain(text)))
}

fn paragraph(text: &str) -> String {
    if text.is_empty() { String::new() } else { hanging("", &plain(text)) }
}

/// Wraps `text` in the room to the right of `start`.
fn hanging(start: &str, text: &str) -> String {
    let margin = " ".repeat(start.len());
    let options = Options::new(COLUMNS).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options.initial_indent(start).subsequent_indent(&margin)) + "\n"
}

/// The parts that have any text, with a blank line between them.
pub(super) fn parted(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}
