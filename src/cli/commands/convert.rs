use clap::Args;
use hyper_sudoku::convert::Form;
use hyper_sudoku::request::ConvertOptions;

use crate::context::{Context, Input, json_line};
use crate::output::{Failure, Report};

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
    #[command(flatten)]
    options: ConvertOptions,
}

impl Convert {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let Self { input, options } = self;
        if options.to == Form::Json {
            return context.write_each(&input, |setup, entry| json_line(setup, &setup.read(entry)));
        }
        let end = if matches!(options.to, Form::Grid | Form::PencilMarks) { "\n\n" } else { "\n" };
        context.write_each(&input, move |setup, entry| {
            let line = entry.line;
            match setup.respond(&options, entry).result {
                Ok(text) => Report::text(text + end),
                // A comment keeps the puzzle's place, and any reader passes over it.
                Err(error) => {
                    let place = if line == 0 { "picture".into() } else { format!("line {line}") };
                    let comment = format!("# {place}: {}{end}", error.kind());
                    Report { text: comment.into(), ..Report::error(line, &error) }
                }
            }
        })
    }
}
