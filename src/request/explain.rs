//! The request for a solve, step by step.

use serde::Deserialize;

use super::{CellName, Question};
use crate::error::{Error, Fault};
use crate::{Path, Puzzle, Solver, Status, Trace};

/// Asks for the solve, step by step.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct ExplainOptions {
    /// Give only the steps that this cell needs.
    #[cfg_attr(feature = "cli", arg(long, value_name = "r4c5"))]
    pub cell: Option<CellName>,
    /// Which way through the puzzle to show. The default is short.
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true))]
    pub path: Option<Path>,
    /// Take the easiest path, and keep the steps that nothing later needs.
    #[cfg_attr(feature = "cli", arg(long))]
    pub all_steps: bool,
}

impl Question for ExplainOptions {
    type Answer = Trace;

    fn check(&self) -> Result<(), Error> {
        let rival = match self {
            Self { all_steps: true, cell: Some(_), .. } => "cell",
            Self { all_steps: true, path: Some(Path::Short), .. } => "path",
            _ => return Ok(()),
        };
        Err(Error::conflict(Fault::AllStepsConflict, &["all_steps", rival]))
    }

    fn answer(&self, solver: &Solver, puzzle: &Puzzle) -> Result<Trace, Error> {
        let mut solver = solver.clone();
        solver.all_steps = self.all_steps;
        if let Some(path) = self.path {
            solver = solver.with_path(path);
        }
        match self.cell {
            Some(CellName(cell)) => solver.explain_cell(puzzle, cell),
            None => solver.explain(puzzle),
        }
    }

    fn is_stuck(trace: &Trace) -> bool {
        trace.status == Status::Stuck
    }
}
