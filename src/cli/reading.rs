//! Output for people to read, from an input that may hold many puzzles.

use hyper_sudoku::input::Entry;
use hyper_sudoku::render::Ink;
use hyper_sudoku::{Error, Puzzle};

use crate::options::{Input, Shared};
use crate::output::{Failure, Output, Report};

pub fn ink() -> Ink {
    if Output::shows_colour() { Ink::Colour } else { Ink::Plain }
}

/// Writes each puzzle's text, with a rule that names the puzzle before all but the first.
pub fn report_parted(
    shared: &Shared,
    input: &Input,
    output: &Output,
    answer: impl Fn(Puzzle) -> Result<Report, Error> + Send + Sync + 'static,
) -> Result<(), Failure> {
    let is_guessed = shared.guesses_variant();
    let answer = move |puzzle: Puzzle| {
        let rules = format!("Read under {} rules.\n\n", puzzle.variant());
        let mut report = answer(puzzle)?;
        if is_guessed {
            report.text.splice(..0, rules.bytes());
        }
        Ok(report)
    };
    let mut number = 0;
    shared.each_puzzle(input.open(output)?, output, with_line(answer), |(line, report)| {
        number += 1;
        if number > 1 {
            let name = format!("════ Puzzle {number}, line {line} ");
            output.write(Report::text(format!("\n{name:═<60}\n\n")))?;
        }
        output.write(report)
    })
}

/// Writes a `document` that has room for one puzzle, or nothing if the input holds more.
pub fn report_only(
    shared: &Shared,
    input: &Input,
    output: &Output,
    document: &str,
    answer: impl Fn(Puzzle) -> Result<Report, Error> + Send + Sync + 'static,
) -> Result<(), Failure> {
    let mut only = None;
    shared.each_puzzle(input.open(output)?, output, with_line(answer), |(line, report)| {
        if only.replace(report).is_some() {
            let second = format!("the input has a second on line {line}");
            return Err(Failure::usage(format!("{document} shows one puzzle, and {second}")));
        }
        Ok(())
    })?;
    output.write(only.unwrap_or_default())
}

fn with_line(
    answer: impl Fn(Puzzle) -> Result<Report, Error>,
) -> impl Fn(Entry) -> (usize, Report) {
    move |Entry { line, puzzle, .. }| {
        (line, puzzle.and_then(&answer).unwrap_or_else(|error| Report::error(line, &error, false)))
    }
}
