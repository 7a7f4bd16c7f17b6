use std::io::Read;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use hyper_sudoku::input::read_progress;
use hyper_sudoku::{Coord, Error, HintLevel, HintStatus, Notation, Puzzle, Solver, render};

use crate::options::{Input, Shared};
use crate::output::{Exit, Failure, Output, Report};
use crate::reading::{ink, report_only, report_parted};
use crate::source::Source;

/// Help from the player's own position
#[derive(Args)]
#[command(after_help = "\
Examples:
  hyper hint puzzle.txt --progress mine.txt --level 2
  hyper hint position.json --step 1
  hyper hint position.json --cell r4c4 --level 3
  hyper hint position.json --why-not r4c4=5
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
    #[arg(long, group = "question")]
    all: bool,
    /// Help with this cell, rather than with the easiest one
    #[arg(long, group = "question", value_name = "r4c4", value_parser = Notation::parse_cell)]
    cell: Option<Coord>,
    /// Explain why this cell cannot hold this digit
    #[arg(long, group = "question", value_name = "r4c4=5", value_parser = parse_candidate)]
    why_not: Option<(Coord, String)>,
    /// Give the whole reasoning only as far as this step
    #[arg(long, value_name = "N", conflicts_with = "all", value_parser = clap::value_parser!(u16).range(1..))]
    step: Option<u16>,
    /// The player's grid so far, with or without the givens, or with pencil marks
    #[arg(long, value_name = "FILE")]
    progress: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    Svg,
}

/// The digit stays a symbol until the puzzle is known.
fn parse_candidate(text: &str) -> Result<(Coord, String), String> {
    let (cell, symbol) = text.split_once('=').ok_or("expected a cell and a digit, as r4c4=5")?;
    let cell = Notation::parse_cell(cell).map_err(|error| error.to_string())?;
    Ok((cell, symbol.trim().into()))
}

/// What the player wants to know.
enum Question {
    Next(HintLevel),
    Cell(Coord, HintLevel),
    WhyNot(Coord, String),
    All,
}

impl Question {
    fn answer(&self, solver: &Solver, puzzle: &Puzzle) -> Result<hyper_sudoku::Hint, Error> {
        match self {
            Self::Next(level) => solver.hint(puzzle, *level),
            Self::Cell(cell, level) => solver.hint_for_cell(puzzle, *cell, *level),
            Self::WhyNot(cell, symbol) => {
                solver.why_not(puzzle, *cell, puzzle.digit_named(symbol)?)
            }
            Self::All => solver.all_hints(puzzle),
        }
    }
}

impl Hint {
    fn question(&self) -> Result<Question, Failure> {
        let reasoning_flags = [
            ("--all", self.all),
            ("--why-not", self.why_not.is_some()),
            ("--step", self.step.is_some()),
        ];
        let level = match (reasoning_flags.iter().find(|(_, is_set)| *is_set), self.level) {
            (None, level) => HintLevel::try_from(level.unwrap_or(1))?,
            (Some(_), None | Some(4)) => HintLevel::Reasoning,
            (Some((flag, _)), Some(_)) => {
                let fault =
                    format!("{flag} gives the whole reasoning, so it goes only with --level 4");
                return Err(Failure::usage(fault));
            }
        };
        Ok(match (self.cell, self.why_not.clone()) {
            (Some(cell), _) => Question::Cell(cell, level),
            (_, Some((cell, symbol))) => Question::WhyNot(cell, symbol),
            _ if self.all => Question::All,
            _ => Question::Next(level),
        })
    }

    pub fn run(self, shared: &Shared, output: &Output) -> Result<(), Failure> {
        let solver = shared.solver()?;
        let question = self.question()?;
        let progress = self.progress.as_deref().map(|path| load(path, output)).transpose()?;
        let Self { step, format, .. } = self;
        let ignore_notes = shared.ignore_notes;
        let ink = ink();
        let answer = move |mut puzzle: Puzzle| {
            if let Some(progress) = &progress {
                puzzle = read_progress(&puzzle, progress)?;
            }
            if ignore_notes {
                puzzle = puzzle.without_notes();
            }
            let mut hint = question.answer(&solver, &puzzle)?;
            if let Some(step) = step {
                hint = hint.up_to_step(step.into());
            }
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
            Format::Json => shared.report_json(&self.input, output, answer),
            Format::Svg => report_only(shared, &self.input, output, "an SVG picture", answer),
        }
    }
}

/// The bytes of the progress. They are read for each puzzle, in that puzzle's symbols.
fn load(path: &Path, output: &Output) -> Result<Vec<u8>, Failure> {
    const MAX_BYTES: u64 = 16 << 20;
    let mut bytes = Vec::new();
    let read = Source::open(Some(path), output)?.take(MAX_BYTES).read_to_end(&mut bytes);
    read.map_err(|error| Failure::usage(format!("cannot read --progress: {error}")))?;
    Ok(bytes)
}
