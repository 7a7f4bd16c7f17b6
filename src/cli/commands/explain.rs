use clap::{Args, ValueEnum};
use hyper_sudoku::{Coord, Status};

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
    #[arg(long, short, default_value = "json")]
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
    Json,
}

impl Explain {
    pub fn run(self, shared: &Shared, output: &Output) -> Result<(), Failure> {
        let (solver, cell) = (shared.solver()?.with_all_steps(self.all_steps), self.cell);
        shared.report_each(&self.input, output, self.format == Format::Json, move |puzzle| {
            let trace = cell.map_or_else(
                || solver.explain(&puzzle),
                |cell| solver.explain_cell(&puzzle, cell),
            )?;
            let exit = if trace.status == Status::Stuck { Exit::Unsolved } else { Exit::Well };
            Ok(Report::json(&trace).exiting(exit))
        })
    }
}
