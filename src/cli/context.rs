//! What every command works with: the shared flags, and the way through an input's puzzles.

use std::io::Read;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use hyper_sudoku::Solver;
use hyper_sudoku::input::Entry;
use hyper_sudoku::request::{PuzzleText, Question, Response, Setup, SharedOptions};

use crate::batch;
use crate::output::{Exit, Failure, Output, Report};
use crate::source::Source;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

#[derive(Args)]
#[command(next_help_heading = "Shared options")]
pub struct SharedFlags {
    #[command(flatten)]
    options: SharedOptions,
    /// The player's grid so far, with or without the givens, or with pencil marks
    #[arg(long, value_name = "FILE")]
    progress: Option<PathBuf>,
    /// How many puzzles to work on at once. The default is one for each core.
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct Input {
    /// A file, `-` for standard input (the default), or the text itself
    #[arg(value_name = "INPUT")]
    input: Option<PathBuf>,
}

pub struct Context {
    pub setup: Setup,
    pub jobs: NonZeroUsize,
    pub output: Output,
}

impl Context {
    pub fn new(flags: SharedFlags, output: &Output) -> Result<Self, Failure> {
        let SharedFlags { options, progress, jobs } = flags;
        let progress = progress.map(|path| load_puzzle(&path, output)).transpose()?;
        let jobs = jobs.or_else(|| std::thread::available_parallelism().ok());
        Ok(Self {
            setup: Setup::new(SharedOptions { progress, ..options }, Solver::new())?,
            jobs: jobs.unwrap_or(NonZeroUsize::MIN),
            output: output.clone(),
        })
    }

    pub fn open(&self, Input { input }: &Input) -> Result<Source, Failure> {
        Source::open(input.as_deref(), &self.output)
    }

    /// Gives `consume` the result of `work` on each entry of the source, in order. `work` runs on
    /// several threads.
    pub fn each_entry<T: Send + 'static>(
        &self,
        source: Source,
        work: impl Fn(&Setup, Entry) -> T + Send + Sync + 'static,
        consume: impl FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let setup = self.setup.clone();
        let entries = setup.entries(source);
        batch::run(entries, self.jobs, &self.output, move |entry| work(&setup, entry), consume)
    }

    /// Writes what `report` makes of each entry of the input.
    pub fn write_each(
        &self,
        input: &Input,
        report: impl Fn(&Setup, Entry) -> Report + Send + Sync + 'static,
    ) -> Result<(), Failure> {
        self.each_entry(self.open(input)?, report, |report| self.output.write(report))
    }

    /// Writes a line of JSON for each puzzle: its answer, or the error in its place.
    pub fn write_json(
        &self,
        input: &Input,
        question: impl Question + Send + Sync + 'static,
    ) -> Result<(), Failure> {
        self.write_each(input, move |setup, entry| {
            json_line(setup, &setup.respond(&question, entry))
        })
    }
}

pub fn json_line(setup: &Setup, response: &Response<impl serde::Serialize>) -> Report {
    Report::text(setup.to_json(response) + "\n").exiting(Exit::of(response))
}

/// The text of a flag's puzzle, which is a file or is typed in.
pub fn load_puzzle(path: &Path, output: &Output) -> Result<PuzzleText, Failure> {
    const MAX_BYTES: u64 = 16 << 20;
    let mut bytes = Vec::new();
    let read = Source::open(Some(path), output)?.take(MAX_BYTES).read_to_end(&mut bytes);
    read.map_err(|error| Failure::usage(format!("cannot read {path:?}: {error}")))?;
    Ok(PuzzleText(bytes))
}
