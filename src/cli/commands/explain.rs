mod tutorial;

use std::path::PathBuf;

use clap::Args;
use hyper_sudoku::render::{Detail, Walkthrough};
use hyper_sudoku::{Coord, Error, Notation, Path, Puzzle, Status, Trace};

use crate::options::{Format, Input, Shared, named};
use crate::output::{Exit, Failure, Output, Report};
use crate::reading::{ink, report_only, report_parted};

/// Show the solve, step by step
#[derive(Args)]
#[command(after_help = "\
Examples:
  hyper explain puzzle.txt
  hyper explain puzzle.txt --detail brief
  hyper explain puzzle.txt --cell r4c5
  hyper explain classic.txt --variant classic --format json
  hyper explain puzzle.txt --format html > solve.html
  hyper explain puzzle.txt --format markdown --output tutorials")]
pub struct Explain {
    #[command(flatten)]
    input: Input,
    /// Markdown is a tutorial with its pictures in a folder; HTML is one page that steps through the solve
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
}

impl Explain {
    pub fn run(self, shared: &Shared, output: &Output) -> Result<(), Failure> {
        if self.directory.is_some() && self.format != Format::Markdown {
            return Err(Failure::usage(
                "--output needs --format markdown; redirect other formats with >",
            ));
        }
        if self.all_steps && self.way == Some(Path::Short) {
            return Err(Failure::usage(
                "the short path has no needless steps for --all-steps to keep",
            ));
        }
        let solver =
            shared.solver()?.with_path(self.way.unwrap_or_default()).with_all_steps(self.all_steps);
        let Self { cell, detail, .. } = self;
        let explain = move |puzzle: Puzzle| match cell {
            Some(cell) => solver.explain_cell(&puzzle, cell),
            None => solver.explain(&puzzle),
        };
        match self.format {
            Format::Json => shared.report_each(&self.input, output, true, move |puzzle| {
                let trace = explain(puzzle)?;
                Ok(Report::json(&trace).exiting(exit(&trace)))
            }),
            Format::Text => {
                let ink = ink();
                report_parted(shared, &self.input, output, move |puzzle| {
                    let trace = explain(puzzle)?;
                    let text = Walkthrough::new(&trace).detail(detail).text(ink)?;
                    Ok(Report::text(text).exiting(exit(&trace)))
                })
            }
            Format::Html => {
                report_only(shared, &self.input, output, "an HTML page", move |puzzle| {
                    let trace = explain(puzzle)?;
                    let page = Walkthrough::new(&trace).detail(detail).html()?;
                    Ok(Report::text(page).exiting(exit(&trace)))
                })
            }
            Format::Markdown => {
                let work = move |line, puzzle: Result<Puzzle, Error>| {
                    let written = puzzle.and_then(&explain).and_then(|trace| {
                        Ok((Walkthrough::new(&trace).detail(detail).markdown()?, exit(&trace)))
                    });
                    written.map_err(|error| Report::error(line, &error, false))
                };
                shared.each_puzzle(self.input.open(output)?, output, work, |written| {
                    output.write(match written {
                        Ok((written, exit)) => {
                            tutorial::save(written, self.directory.as_deref())?.exiting(exit)
                        }
                        Err(report) => report,
                    })
                })
            }
        }
    }
}

fn exit(trace: &Trace) -> Exit {
    if trace.status == Status::Stuck { Exit::Unsolved } else { Exit::Well }
}
