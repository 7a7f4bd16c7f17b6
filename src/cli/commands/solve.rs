use clap::Args;
use hyper_sudoku::input::Entry;
use hyper_sudoku::solve;
use serde::Serialize;

use crate::options::{Input, Shared, TextOrJson, guessed_variant};
use crate::output::{Failure, Output, Report};

/// Print the solution alone, having proved that there is no other
#[derive(Args)]
#[command(after_help = "\
Examples:
  hyper solve puzzle.txt
  hyper solve classics.txt --variant classic --format json")]
pub struct Solve {
    #[command(flatten)]
    input: Input,
    /// In text, a puzzle without one solution gets its status in its place
    #[arg(long, short, default_value = "text")]
    format: TextOrJson,
}

#[derive(Serialize)]
struct Solved {
    status: &'static str,
    solution: String,
}

impl Solve {
    pub fn run(self, shared: &Shared, output: &Output) -> Result<(), Failure> {
        if self.format == TextOrJson::Json {
            return shared.report_json(&self.input, output, |puzzle| {
                Ok(Report::json(&Solved { status: "solved", solution: solve(&puzzle)? }))
            });
        }
        let is_guessed = shared.guesses_variant();
        let work = move |Entry { line, puzzle, .. }| {
            let guessed = guessed_variant(is_guessed, &puzzle);
            match (puzzle.and_then(|puzzle| solve(&puzzle)), guessed) {
                (Ok(solution), Some(variant)) => Report::text(format!("{solution}\t{variant}\n")),
                (Ok(solution), None) => Report::text(solution + "\n"),
                (Err(error), _) => {
                    let status = format!("{}\n", error.kind());
                    Report { text: status.into(), ..Report::error(line, &error, false) }
                }
            }
        };
        shared.each_puzzle(self.input.open(output)?, output, work, |report| output.write(report))
    }
}
