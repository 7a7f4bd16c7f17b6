pub(super) mod tutorial;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use hyper_sudoku::input::Entry;
use hyper_sudoku::render::{self, Detail, Walkthrough};
use hyper_sudoku::{Coord, Error, Notation, Path, Puzzle, Solver, Status, Trace};

use crate::options::{Input, Shared, named, range};
use crate::output::{Exit, Failure, Output, Report};
use crate::reading::{ink, report_only, report_parted};
use crate::save::Saver;

/// Show the solve, step by step
#[derive(Args)]
#[command(after_help = "\
Examples:
  hyper explain puzzle.txt
  hyper explain puzzle.txt --detail brief
  hyper explain puzzle.txt --cell r4c5
  hyper explain classic.txt --variant classic --format json
  hyper explain puzzle.txt --format html > solve.html
  hyper explain puzzle.txt --format markdown --output tutorials --name first
  hyper explain puzzle.txt --format svg --steps 12 > step.svg")]
pub struct Explain {
    #[command(flatten)]
    input: Input,
    /// Markdown is a tutorial with its pictures in a folder; HTML is one page that steps through the solve; SVG is the bare puzzle, or the steps in --steps
    #[arg(long, short, default_value = "text")]
    format: Format,
    /// Give only the steps that this cell needs
    #[arg(long, value_name = "r4c5", value_parser = Notation::parse_cell)]
    cell: Option<Coord>,
    /// A searched path with few steps, or always the easiest move [default: short]
    #[arg(long = "path", value_name = "PATH", value_parser = named(Path::ALL))]
    way: Option<Path>,
    /// The key moves only, routine singles folded, or every word; JSON always has every step
    #[arg(long, default_value = "normal", value_parser = named(Detail::ALL))]
    detail: Detail,
    /// Take the easiest path, and keep the steps that nothing later needs
    #[arg(long, conflicts_with = "cell")]
    all_steps: bool,
    /// Save the Markdown and its pictures here [default: print the Markdown, and save the pictures under the current directory]
    #[arg(long = "output", short = 'o', value_name = "DIR")]
    directory: Option<PathBuf>,
    /// The name of the Markdown file in that directory [default: that of its pictures' folder]
    #[arg(long, value_name = "FILE", requires = "directory", value_parser = file_name)]
    name: Option<String>,
    /// The heading [default: the puzzle's own title, and its kind]
    #[arg(long)]
    title: Option<String>,
    /// Show only this step, or these
    #[arg(long, value_name = "A-B", value_parser = step_range)]
    steps: Option<RangeInclusive<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    Markdown,
    Html,
    Svg,
}

fn file_name(name: &str) -> Result<String, &'static str> {
    let is_bare = std::path::Path::new(name).file_name().is_some_and(|own| own == name);
    if is_bare {
        Ok(name.into())
    } else {
        Err("expected a file's name; --output gives its directory")
    }
}

fn step_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let steps = range(text).ok().filter(|steps| *steps.start() > 0);
    steps.ok_or("expected a step's number, or two in rising order, as 12-20")
}

/// What the writer has asked for, ready to go to another thread.
struct Writer {
    solver: Solver,
    cell: Option<Coord>,
    detail: Detail,
    title: Option<String>,
    steps: Option<RangeInclusive<usize>>,
}

impl Writer {
    fn explain(&self, puzzle: &Puzzle) -> Result<Trace, Error> {
        match self.cell {
            Some(cell) => self.solver.explain_cell(puzzle, cell),
            None => self.solver.explain(puzzle),
        }
    }

    /// The puzzle's walk-through in a format, and the exit status that it calls for.
    fn write<T>(
        &self,
        puzzle: &Puzzle,
        format: impl FnOnce(&Walkthrough) -> Result<T, Error>,
    ) -> Result<(T, Exit), Error> {
        let trace = self.explain(puzzle)?;
        let mut walkthrough = Walkthrough::new(&trace).detail(self.detail);
        if let Some(title) = &self.title {
            walkthrough = walkthrough.title(title);
        }
        if let Some(steps) = self.steps.clone() {
            walkthrough = walkthrough.steps(steps);
        }
        Ok((format(&walkthrough)?, exit(&trace)))
    }

    fn report(
        &self,
        puzzle: &Puzzle,
        format: impl FnOnce(&Walkthrough) -> Result<String, Error>,
    ) -> Result<Report, Error> {
        let (text, exit) = self.write(puzzle, format)?;
        Ok(Report::text(text).exiting(exit))
    }

    fn svg(&self, mut puzzle: Puzzle) -> Result<Report, Error> {
        if self.steps.is_some() || self.cell.is_some() {
            return self.report(&puzzle, |walkthrough| walkthrough.svg());
        }
        if let Some(title) = &self.title {
            puzzle = puzzle.with_title(title);
        }
        Ok(Report::text(render::puzzle_svg(&puzzle)))
    }
}

impl Explain {
    pub fn run(self, shared: &Shared, output: &Output) -> Result<(), Failure> {
        self.check_flags().map_err(Failure::usage)?;
        let solver = shared.solver()?.with_path(self.way.unwrap_or_default());
        let writer = Writer {
            solver: solver.with_all_steps(self.all_steps),
            cell: self.cell,
            detail: self.detail,
            title: self.title.clone(),
            steps: self.steps.clone(),
        };
        let input = &self.input;
        match self.format {
            Format::Json => shared.report_json(input, output, move |puzzle| {
                let trace = writer.explain(&puzzle)?;
                Ok(Report::json(&trace).exiting(exit(&trace)))
            }),
            Format::Text => {
                let ink = ink();
                report_parted(shared, input, output, move |puzzle| {
                    writer.report(&puzzle, |walkthrough| walkthrough.text(ink))
                })
            }
            Format::Html => report_only(shared, input, output, "an HTML page", move |puzzle| {
                writer.report(&puzzle, |walkthrough| walkthrough.html())
            }),
            Format::Svg => report_only(shared, input, output, "an SVG picture", move |puzzle| {
                writer.svg(puzzle)
            }),
            Format::Markdown => self.save_tutorials(writer, shared, output),
        }
    }

    fn check_flags(&self) -> Result<(), &'static str> {
        if self.directory.is_some() && self.format != Format::Markdown {
            return Err("--output needs --format markdown; redirect other formats with >");
        }
        if self.format == Format::Json && (self.steps.is_some() || self.title.is_some()) {
            return Err("JSON always holds the whole trace, so it takes no --steps or --title");
        }
        if self.all_steps && self.way == Some(Path::Short) {
            return Err("the short path has no needless steps for --all-steps to keep");
        }
        Ok(())
    }

    fn save_tutorials(
        &self,
        writer: Writer,
        shared: &Shared,
        output: &Output,
    ) -> Result<(), Failure> {
        let work = move |Entry { line, puzzle, .. }| {
            (
                line,
                puzzle
                    .and_then(|puzzle| writer.write(&puzzle, |walkthrough| walkthrough.markdown())),
            )
        };
        let mut is_name_taken = false;
        let source = self.input.open(output)?;
        let saver = Saver::sparing(&source);
        shared.each_puzzle(source, output, work, |(line, written)| {
            let (tutorial, exit) = match written {
                Ok(written) => written,
                Err(error) => return output.write(Report::error(line, &error, false)),
            };
            if is_name_taken {
                let fault =
                    format!("--name is for one puzzle, and the input has a second on line {line}");
                return Err(Failure::usage(fault));
            }
            is_name_taken = self.name.is_some();
            let report =
                tutorial::save(&saver, tutorial, self.directory.as_deref(), self.name.as_deref())?;
            output.write(report.exiting(exit))
        })
    }
}

fn exit(trace: &Trace) -> Exit {
    if trace.status == Status::Stuck { Exit::Unsolved } else { Exit::Well }
}
