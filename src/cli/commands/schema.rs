use clap::Args;
use hyper_sudoku::request::Document;

use crate::output::{Failure, Output, Report};

/// Print the JSON Schema of a position or of a result
#[derive(Args)]
#[command(after_help = "Example:\n  hyper schema trace > trace.schema.json")]
pub struct Schema {
    of: Document,
}

impl Schema {
    pub fn run(self, output: &Output) -> Result<(), Failure> {
        output.write(Report::text(format!("{:#}\n", self.of.schema())))
    }
}
