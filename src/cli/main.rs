//! The `hyper` command line.

mod advice;
mod batch;
mod commands;
mod context;
mod documents;
mod files;
mod output;
mod pictures;
mod queue;
mod remarks;
mod save;
mod source;

use std::process::ExitCode;

use clap::Parser;

use commands::Cli;
use output::{Failure, Output};

fn main() -> ExitCode {
    let cli = Cli::parse_from(std::env::args_os().map(source::shield_typed_grid));
    let output = Output::new();
    let outcome = cli.run(&output).and_then(|()| Ok(output.flush()?));
    let exit = match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => output.exit(),
        Err(Failure::Stopped(exit, message)) => {
            output.warn(message);
            exit
        }
    };
    ExitCode::from(exit as u8)
}
