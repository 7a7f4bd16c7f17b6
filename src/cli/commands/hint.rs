use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use hyper_sudoku::input::Reader;
use hyper_sudoku::{HintLevel, HintStatus, Puzzle, render};

use crate::options::{Input, Shared};
use crate::output::{Exit, Failure, Output, Report};
use crate::reading::{ink, report_only, report_parted};
use crate::source::Source;

/// Help from the player's own position
#[derive(Args)]
#[command(after_help = "\
Examples:
  hyper hint puzzle.txt --progress mine.txt --level 2
  hyper hint position.json --all --format json
  hyper hint position.json --level 4 --format svg > hint.svg")]
pub struct Hint {
    #[command(flatten)]
    input: Input,
    #[arg(long, short, default_value = "text")]
    format: Format,
    /// 1 what kind of move; 2 where to look; 3 which digit or cells; 4 the whole reasoning [default: 1]
    #[arg(long, short, value_parser = clap::value_parser!(u8).range(1..=4))]
    level: Option<u8>,
    /// List every deduction available now, in full
    #[arg(long)]
    all: bool,
    /// The player's grid so far, with or without the givens, or with pencil marks
    #[arg(long, value_name = "FILE")]
    progress: Option<PathBuf>,
    /// Pass over the notes, for a player whose notes are partial
    #[arg(long)]
    ignore_notes: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    Svg,
}

impl Hint {
    pub fn run(self, shared: &Shared, output: &Output) -> Result<(), Failure> {
        let (solver, level) = (shared.solver()?, HintLevel::try_from(self.level.unwrap_or(1))?);
        if self.all && self.level.is_some() && level != HintLevel::Reasoning {
            return Err(Failure::usage(
                "--all gives the whole reasoning, so it goes only with --level 4",
            ));
        }
        let progress =
            self.progress.as_deref().map(|path| read_progress(path, output)).transpose()?;
        let Self { all, ignore_notes, format, .. } = self;
        let ink = ink();
        let answer = move |mut puzzle: Puzzle| {
            if let Some(progress) = &progress {
                puzzle = puzzle.with_progress(progress)?;
            }
            if ignore_notes {
                puzzle = puzzle.without_notes();
            }
            let hint = if all { solver.all_hints(&puzzle) } else { solver.hint(&puzzle, level) }?;
            let exit = if hint.status == HintStatus::Stuck { Exit::Unsolved } else { Exit::Well };
            let report = match format {
                Format::Text => Report::text(render::hint_text(&hint, ink)),
                Format::Json => Report::json(&hint),
                Format::Svg => Report::text(render::hint_svg(&puzzle, &hint)?),
            };
            Ok(report.exiting(exit))
        };
        match format {
            Format::Text => report_parted(shared, &self.input, output, answer),
            Format::Json => shared.report_each(&self.input, output, true, answer),
            Format::Svg => report_only(shared, &self.input, output, "an SVG picture", answer),
        }
    }
}

fn read_progress(path: &Path, output: &Output) -> Result<Puzzle, Failure> {
    let mut entries = Reader::new(Source::open(Some(path), output)?, None);
    match (entries.next(), entries.next()) {
        (Some(entry), None) => entry
            .puzzle
            .map_err(|error| Failure::usage(format!("--progress, line {}: {error}", entry.line))),
        _ => Err(Failure::usage("--progress must hold one grid")),
    }
}
