//! A step's words as lines to lay out. Nothing here is escaped yet.

use crate::trace::{Step, TextLine};

#[derive(Clone)]
pub(super) struct Line {
    /// For an inference of a chain or net.
    pub number: Option<usize>,
    pub words: String,
}

impl Line {
    pub fn prose(words: impl Into<String>) -> Self {
        Self { number: None, words: words.into() }
    }
}

pub(super) fn lines(step: &Step) -> Vec<Line> {
    // A saved trace may have only `text`, and a program may have reworded that.
    if TextLine::spell_all(&step.lines) != step.text {
        return step.text.lines().map(Line::prose).collect();
    }
    let line = |line: &TextLine| {
        let spans = line.spans.iter().skip(usize::from(line.number.is_some()));
        Line { number: line.number, words: spans.map(|span| span.text.as_str()).collect() }
    };
    step.lines.iter().map(line).collect()
}

/// Each line of prose alone, and numbered lines that follow one another together.
pub(super) fn blocks(lines: &[Line]) -> impl Iterator<Item = &[Line]> {
    lines.chunk_by(|one, next| one.number.is_some() && next.number.is_some())
}
