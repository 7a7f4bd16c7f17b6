pub(super) mod reading;

use clap::{Args, ValueEnum};
use hyper_sudoku::{Coord, Puzzle, Status, Trace, render};

use self::reading::{ink, report_parted};
use crate::options::{Input, Shared};
use crate::output::{Exit, Failure, Output, Report};

/// Show the solve, step by step
#[derive(Args)]
#[command(after_help = "\
Examples:
  hyper explain puzzle.txt
  hyper explain puzzle.txt --cell r4c5
  hyper explain classic.txt --variant classic --format json")]
pub struct Explain {
    #[command(flatten)]
    input: Input,
    #[arg(long, short, default_value = "text")]
    format: Format,
    /// Give only the steps that this cell needs
    #[arg(long, value_name = "r4c5")]
    cell: Option<Coord>,
    /// Keep the steps that nothing later needs
    #[arg(long, conflicts_with = "cell")]
    all_steps: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Explain {
    pub fn run(self, shared: &Shared, output: &Output) -> Result<(), Failure> {
        let (solver, cell) = (shared.solver()?.with_all_steps(self.all_steps), self.cell);
        let explain = move |puzzle: Puzzle| match cell {
            Some(cell) => solver.explain_cell(&puzzle, cell),
            None => solver.explain(&puzzle),
        };
        match self.format {
            Format::Json => shared.report_each(&self.input, output, true, move |puzzle| {
                let trace = explain(puzzle)?;
                Ok(Report::json(&trace).exiting(exit(&trace)))
            }),
            Format::Text => {
                let ink = ink();
                report_parted(shared, &self.input, output, move |puzzle| {
                    let trace = explain(puzzle)?;
                    Ok(Report::text(render::trace_text(&trace, ink)?).exiting(exit(&trace)))
                })
            }
        }
    }
}

fn exit(trace: &Trace) -> Exit {
    if trace.status == Status::Stuck { Exit::Unsolved } else { Exit::Well }
}
