//! The flags that several commands share.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::LazyLock;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use hyper_sudoku::input::{self, Entry, Reader};
use hyper_sudoku::{Error, Notation, Puzzle, Solver, Variant};

use crate::batch;
use crate::output::{Failure, Output, Report};
use crate::source::Source;

/// What `--variant` takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    Named(Variant),
    Killer,
    Auto,
}

impl Rules {
    /// The variant, unless it is left to each puzzle.
    pub fn variant(self) -> Option<Variant> {
        match self {
            Self::Named(variant) => Some(variant),
            Self::Killer => Some(Variant::Classic),
            Self::Auto => None,
        }
    }
}

impl ValueEnum for Rules {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Rules>> = LazyLock::new(|| {
            let named = Variant::ALL.iter().copied().map(Rules::Named);
            named.chain([Rules::Killer, Rules::Auto]).collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match *self {
            Self::Named(Variant::Hyper) => PossibleValue::new("hyper")
                .alias("windoku")
                .help("Classic, plus four shaded windows"),
            Self::Named(Variant::X) => {
                PossibleValue::new("x").alias("diagonal").help("Classic, plus the two diagonals")
            }
            Self::Named(variant) => PossibleValue::new(variant.to_string()),
            Self::Killer => {
                PossibleValue::new("killer").help("Classic, and the puzzle must have cages")
            }
            Self::Auto => PossibleValue::new("auto")
                .help("A plain 9×9 grid is hyper if it is proper so, else classic, else x"),
        })
    }
}

/// Reads a flag's value such as `24-30`, or `24` alone.
pub fn range<T: FromStr + PartialOrd>(text: &str) -> Result<RangeInclusive<T>, &'static str> {
    let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (low.trim().parse(), high.trim().parse()) {
        (Ok(low), Ok(high)) if low <= high => Ok(low..=high),
        _ => Err("expected a number, or two in rising order, as 24-30"),
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

/// The formats of a command that writes documents.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Markdown,
    Html,
}

#[derive(Args)]
#[command(next_help_heading = "Shared options")]
pub struct Shared {
    /// The rules [default: what the input states; else hyper for a plain 9×9 grid, classic for others]
    #[arg(long, global = true, ignore_case = true)]
    pub variant: Option<Rules>,
    /// Read only this format [default: tell each puzzle's format by its content]
    #[arg(long, global = true, ignore_case = true, value_name = "FORMAT")]
    #[arg(value_parser = named(input::Format::ALL))]
    input_format: Option<input::Format>,
    /// How words and pictures name cells: rc as r2c5, a1 as B5 [default: rc]
    #[arg(long, global = true, ignore_case = true, value_parser = named(Notation::ALL))]
    pub notation: Option<Notation>,
    /// Pass over the player's notes
    #[arg(long, global = true)]
    pub ignore_notes: bool,
    /// How many puzzles to work on at once [default: one for each core]
    #[arg(long, short, global = true, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Use only these techniques
    #[arg(long, global = true, value_name = "ID,...", value_delimiter = ',')]
    techniques: Option<Vec<String>>,
    /// Leave these techniques out
    #[arg(long, global = true, value_name = "ID,...", value_delimiter = ',')]
    without: Vec<String>,
    /// Stop as stuck instead of backtracking
    #[arg(long, global = true)]
    no_fallback: bool,
}

#[derive(Args)]
pub struct Input {
    /// A file, `-` for standard input (the default), or the text itself
    #[arg(value_name = "INPUT")]
    path: Option<PathBuf>,
}

impl Input {
    pub fn open(&self, output: &Output) -> Result<Source, Failure> {
        Source::open(self.path.as_deref(), output)
    }
}

impl Shared {
    pub fn jobs(&self) -> NonZeroUsize {
        self.jobs.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }

    pub fn solver(&self) -> Result<Solver, Failure> {
        let advise =
            |error: Error| Failure::usage(format!("{error} (`hyper techniques` lists them)"));
        let solver = Solver::new()
            .with_fallback(!self.no_fallback)
            .without(&self.without)
            .map_err(advise)?;
        match &self.techniques {
            Some(ids) => {
                solver.only(ids.iter().filter(|id| !self.without.contains(id))).map_err(advise)
            }
            None => Ok(solver),
        }
    }

    /// Gives `consume` the result of `work` on each entry of the source.
    pub fn each_puzzle<T: Send + 'static>(
        &self,
        source: Source,
        output: &Output,
        work: impl Fn(Entry) -> T + Send + Sync + 'static,
        consume: impl FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let needs_cages = self.variant == Some(Rules::Killer);
        let Self { notation, ignore_notes, .. } = *self;
        let checked = move |mut entry: Entry| {
            let mut puzzle = entry.puzzle;
            if needs_cages {
                puzzle = puzzle.and_then(Puzzle::require_cages);
            }
            if let Some(notation) = notation {
                puzzle = puzzle.map(|puzzle| puzzle.with_notation(notation));
            }
            if ignore_notes {
                puzzle = puzzle.map(Puzzle::without_notes);
            }
            entry.puzzle = puzzle;
            work(entry)
        };
        let mut reader = Reader::new(source, self.variant.and_then(Rules::variant));
        if self.guesses_variant() {
            reader = reader.with_auto_variant();
        }
        if let Some(format) = self.input_format {
            reader = reader.with_format(format);
        }
        batch::run(reader, self.jobs(), output, checked, consume)
    }

    /// Whether each result must say which rules it is under.
    pub fn guesses_variant(&self) -> bool {
        self.variant == Some(Rules::Auto)
    }

    /// Writes `answer`'s line of JSON for each puzzle, or the error in its place.
    pub fn report_json(
        &self,
        input: &Input,
        output: &Output,
        answer: impl Fn(Puzzle) -> Result<Report, Error> + Send + Sync + 'static,
    ) -> Result<(), Failure> {
        let is_guessed = self.guesses_variant();
        let work = move |Entry { line, puzzle, id, .. }| {
            let guessed = guessed_variant(is_guessed, &puzzle);
            let report = puzzle.and_then(&answer);
            let report = report.unwrap_or_else(|error| Report::error(line, &error, true));
            report.stating(guessed).echoing(id.as_deref())
        };
        self.each_puzzle(input.open(output)?, output, work, |report| output.write(report))
    }
}

/// The puzzle's variant, if the result has to state it.
pub fn guessed_variant(is_guessed: bool, puzzle: &Result<Puzzle, Error>) -> Option<Variant> {
    match puzzle {
        Ok(puzzle) if is_guessed => Some(puzzle.variant()),
        _ => None,
    }
}

/// Parses one of the library's enums, and lists its names in the help.
pub fn named<T>(all: &[T]) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = Error> + Display + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().map(T::to_string)).try_map(|name| name.parse::<T>())
}
