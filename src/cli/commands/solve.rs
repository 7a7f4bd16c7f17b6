use clap::Args;
use hyper_sudoku::{Error, Puzzle, solve};
use serde::Serialize;

use crate::options::{Input, Shared, TextOrJson};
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
        let as_json = self.format == TextOrJson::Json;
        let work = move |line, puzzle: Result<Puzzle, Error>| match puzzle
            .and_then(|puzzle| solve(&puzzle))
        {
            Ok(solution) if as_json => Report::json(&Solved { status: "solved", solution }),
            Ok(solution) => Report::text(solution + "\n"),
            Err(error) if as_json => Report::error(line, &error, true),
            Err(error) => Report {
                text: format!("{}\n", error.kind()).into(),
                ..Report::error(line, &error, false)
            },
        };
        shared.each_puzzle(self.input.open(output)?, output, work, |report| output.write(report))
    }
}
