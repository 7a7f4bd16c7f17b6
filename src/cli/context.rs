//! What every command works with: the shared flags, and the way through an input's puzzles.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use hyper_sudoku::Solver;
use hyper_sudoku::input::Entry;
use hyper_sudoku::request::{Question, Response, Setup, SharedOptions};

use crate::batch;
use crate::files::{load_puzzle, load_text};
use crate::output::{Exit, Failure, Output, Report};
use crate::pictures;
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
    /// A publisher's choices, as JSON: language, notation, order, without, bands and messages
    #[arg(long, value_name = "FILE")]
    profile: Option<PathBuf>,
    /// Messages in Fluent that replace the language's own; `hyper messages` prints those
    #[arg(long, value_name = "FILE")]
    messages: Option<PathBuf>,
    /// How many puzzles to work on at once. The default is one for each core.
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct Input {
    /// A file of text or a picture, `-` for standard input (the default), or the text itself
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
        let SharedFlags { mut options, progress, profile, messages, jobs } = flags;
        // Each stage can fail, and is reported in as much of the user's words as is known by then.
        output.set_language(options.language_for_errors());
        if let Some(path) = profile {
            options.profile = Some(load_text(&path)?.parse()?);
            output.set_language(options.language_for_errors());
        }
        options.messages = messages.map(|path| load_text(&path)).transpose()?;
        options.progress = progress.map(|path| load_puzzle(&path, output)).transpose()?;
        let setup = Setup::new(options, Solver::new())?;
        output.set_language(setup.language().clone());
        let jobs = jobs.or_else(|| std::thread::available_parallelism().ok());
        Ok(Self { setup, jobs: jobs.unwrap_or(NonZeroUsize::MIN), output: output.clone() })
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
        mut consume: impl FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let setup = self.setup.clone();
        let entries = setup.entries(source);
        let work = move |entry| (pictures::notices(&entry), work(&setup, entry));
        batch::run(entries, self.jobs, &self.output, work, |(notices, result)| {
            consume(result)?;
            notices.into_iter().try_for_each(|notice| self.output.write(Report::warning(notice)))
        })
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
