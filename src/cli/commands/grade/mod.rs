mod columns;
mod rows;
mod summary;

use std::io::{IsTerminal, stderr, stdout};
use std::sync::atomic::Ordering;

use clap::{Args, ValueEnum};
use hyper_sudoku::input::Entry;
use hyper_sudoku::{Error, ErrorKind};
use indicatif::{ProgressBar, ProgressStyle};

use crate::options::{Input, Shared, guessed_variant};
use crate::output::{Exit, Failure, Output, Report};
use columns::KeptColumns;
use summary::Summary;

/// Say how hard puzzles are for a person
#[derive(Args)]
#[command(after_help = "\
Examples:
  hyper grade puzzle.txt
  hyper grade book.txt --format csv > grades.csv
  hyper grade supplier.csv --format csv --keep-columns
  hyper grade book.txt --summary")]
pub struct Grade {
    #[command(flatten)]
    input: Input,
    #[arg(long, short, default_value = "text")]
    format: Format,
    /// Add a histogram of the levels; with json or csv it goes to standard error
    #[arg(long)]
    summary: bool,
    /// With csv: put the columns of the input's table before the grade's
    #[arg(long)]
    keep_columns: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
}

impl Grade {
    pub fn run(self, shared: &Shared, output: &Output) -> Result<(), Failure> {
        if self.keep_columns && self.format != Format::Csv {
            return Err(Failure::usage("--keep-columns needs --format csv"));
        }
        let solver = shared.solver()?;
        let source = self.input.open(output)?;
        let format = self.format;
        let is_guessed = shared.guesses_variant();
        let bar = progress_bar(source.length);
        let position = source.position.clone();
        if !self.keep_columns {
            output.write(rows::header(format))?;
        }
        let work = move |Entry { line, puzzle, id, row: fields, .. }| {
            let grade =
                puzzle.as_ref().map_err(Error::clone).and_then(|puzzle| solver.grade(puzzle));
            let guessed = guessed_variant(is_guessed, &puzzle);
            let is_stuck = grade.as_ref().is_err_and(|error| error.kind() == ErrorKind::Stuck);
            // In JSON, a stuck puzzle gets its trace, which shows how far the techniques went.
            let mut row = if is_stuck
                && format == Format::Json
                && let Ok(puzzle) = &puzzle
                && let Ok(trace) = solver.explain(puzzle)
            {
                Report::json(&trace).exiting(Exit::Unsolved)
            } else {
                rows::row(format, line, puzzle.as_ref().ok(), &grade, guessed)
            };
            if format == Format::Json {
                row = row.echoing(id.as_deref());
            }
            (row, grade.ok(), line, fields)
        };
        let mut summary = Summary::default();
        let mut kept = KeptColumns::default();
        shared.each_puzzle(source, output, work, |(mut row, grade, line, fields)| {
            if self.keep_columns {
                row = kept.put_before(row, line, fields)?;
            }
            summary.count(grade.as_ref());
            if let Some(bar) = &bar
                && summary.total().is_multiple_of(16)
            {
                bar.set_message(summary.total().to_string());
                bar.set_position(position.load(Ordering::Relaxed));
            }
            output.write(row)
        })?;
        bar.iter().for_each(ProgressBar::finish_and_clear);
        match format {
            _ if !self.summary => Ok(()),
            Format::Text => output.write(Report::text(format!("\n{summary}\n"))),
            _ => output.write(Report { warning: Some(summary.to_string()), ..Report::default() }),
        }
    }
}

/// Rows that scroll past on the terminal are their own progress bar.
fn progress_bar(length: Option<u64>) -> Option<ProgressBar> {
    let template = if length.is_some() {
        "{wide_bar} {msg} graded, {eta} left"
    } else {
        "{spinner} {msg} graded"
    };
    let bar = length.map_or_else(ProgressBar::new_spinner, ProgressBar::new);
    (stderr().is_terminal() && !stdout().is_terminal())
        .then_some(bar.with_style(ProgressStyle::with_template(template).ok()?))
}
