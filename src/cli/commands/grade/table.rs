//! Grades as a table for people.

use std::collections::HashMap;

use hyper_sudoku::plugin::{Text, message, series};
use hyper_sudoku::request::{Graded, Response, Setup};
use hyper_sudoku::{Grade, Language, Level};
use textwrap::core::display_width;

use super::rows::most_used;
use crate::advice::describe;
use crate::remarks::remarks_on;

/// The words that every row repeats are spelled once, so that a long table costs little.
pub struct Table {
    language: Language,
    header: [String; 6],
    /// Of all columns but the last. The band's is 0 if there are no bands.
    widths: [usize; 5],
    levels: HashMap<Level, String>,
    techniques: HashMap<&'static str, String>,
    comma: String,
}

impl Table {
    pub fn new(setup: &Setup) -> Self {
        let language = setup.language().clone();
        let header = [
            message!("cli-column-line"),
            message!("cli-column-level"),
            if setup.bands().is_empty() { Text::default() } else { message!("cli-column-band") },
            message!("cli-column-rating"),
            message!("cli-column-minutes"),
            message!("cli-column-why"),
        ]
        .map(|name| language.say(name));
        let levels: HashMap<_, _> =
            Level::ALL.iter().map(|&own| (own, language.say(own))).collect();
        let techniques = setup.catalogue().into_iter().map(|entry| {
            (
                entry.id,
                language.say(message!("cli-grade-technique", id = entry.id, name = entry.name)),
            )
        });
        let least =
            [6, widest(levels.values()), widest(setup.bands().iter().map(|band| &band.name)), 4, 5];
        Self {
            widths: std::array::from_fn(|column| least[column].max(display_width(&header[column]))),
            techniques: techniques.collect(),
            comma: language.say(message!("list-comma")),
            language,
            header,
            levels,
        }
    }

    pub fn header(&self) -> String {
        self.line(self.header.each_ref().map(String::as_str))
    }

    pub fn row(&self, response: &Response<Graded>) -> String {
        let Response { line, puzzle, result, .. } = response;
        let line = if *line == 0 { "-".into() } else { line.to_string() };
        let grade = match result {
            Ok(graded) => &graded.grade,
            Err(error) => {
                let status = error.kind().to_string();
                let why = message!("cli-grade-failed", status, error = describe(error));
                let why = series(std::iter::once(why).chain(remarks_on(response)));
                return self.line([&line, "-", "-", "-", "-", &self.language.say(why)]);
            }
        };
        let detected = puzzle.as_ref().filter(|puzzle| puzzle.is_variant_detected());
        let remarks = [
            detected.map(|puzzle| message!("cli-grade-rules", variant = puzzle.variant())),
            grade.from_progress.then(|| message!("cli-grade-from-progress")),
            grade.read_as_box_notes.then(|| message!("cli-grade-box-notes")),
            grade.notes_set_aside.then(|| message!("cli-grade-notes-set-aside")),
            grade.extrapolated.then(|| message!("cli-grade-extrapolated")),
            Some(self.reasons(grade)),
            (grade.needs_windows == Some(false) && grade.hardest.is_some())
                .then(|| message!("cli-grade-no-windows")),
        ];
        self.line([
            &line,
            &self.levels[&grade.level],
            grade.band.as_deref().unwrap_or_default(),
            &grade.rating.to_string(),
            &format!("{:.1}", grade.minutes),
            &self.language.say(series(remarks_on(response).chain(remarks.into_iter().flatten()))),
        ])
    }

    fn reasons(&self, grade: &Grade) -> Text {
        let (Some(hardest), Some(bottleneck)) = (&grade.hardest, grade.bottleneck) else {
            return message!("cli-grade-full");
        };
        let name = |id: &str| self.techniques.get(id).map_or("", String::as_str);
        message!(
            "cli-grade-hardest",
            technique = name(hardest).to_owned(),
            step = bottleneck.step,
            empty = bottleneck.empty_cells,
            uses = most_used(grade, name, &self.comma)
        )
    }

    fn line(&self, cells: [&str; 6]) -> String {
        const IS_NUMBER: [bool; 5] = [true, false, false, true, true];
        let mut line = String::with_capacity(64 + cells[5].len());
        for ((cell, width), is_number) in cells.into_iter().zip(self.widths).zip(IS_NUMBER) {
            if width > 0 {
                let room = " ".repeat(width.saturating_sub(display_width(cell)));
                line.extend(if is_number { [&room, cell, "  "] } else { [cell, &room, "  "] });
            }
        }
        line + cells[5] + "\n"
    }
}

/// In the columns of a terminal, of which a Chinese character takes two.
pub fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(|text| display_width(text)).max().unwrap_or(0)
}
