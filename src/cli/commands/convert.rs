use clap::Args;
use hyper_sudoku::convert::{Form, write};
use hyper_sudoku::input::Entry;

use crate::options::{Input, Shared, named};
use crate::output::{Failure, Output, Report};

/// Write puzzles out for another program, or in a form that shows duplicates
#[derive(Args)]
#[command(after_help = "\
Examples:
  hyper convert puzzle.txt --to f-puzzles
  hyper convert saves.opensudoku --to json
  hyper convert book.txt --to standard | sort | uniq -d")]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// Only json and f-puzzles hold the rules; standard is equal for a puzzle and its disguises
    #[arg(long, value_name = "FORM", ignore_case = true, value_parser = named(Form::ALL))]
    to: Form,
}

impl Convert {
    pub fn run(self, shared: &Shared, output: &Output) -> Result<(), Failure> {
        let form = self.to;
        let end = if matches!(form, Form::Grid | Form::PencilMarks) { "\n\n" } else { "\n" };
        let work = move |Entry { line, puzzle, id, .. }| match puzzle
            .and_then(|puzzle| write(&puzzle, form))
        {
            Ok(text) if form == Form::Json => Report::text(text + end).echoing(id.as_deref()),
            Ok(text) => Report::text(text + end),
            Err(error) if form == Form::Json => {
                Report::error(line, &error, true).echoing(id.as_deref())
            }
            // A comment keeps the puzzle's place, and any reader passes over it.
            Err(error) => {
                let comment = format!("# line {line}: {}{end}", error.kind());
                Report { text: comment.into(), ..Report::error(line, &error, false) }
            }
        };
        shared.each_puzzle(self.input.open(output)?, output, work, |report| output.write(report))
    }
}
