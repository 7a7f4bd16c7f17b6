use std::collections::HashMap;
use std::path::PathBuf;

use clap::Args;
use hyper_sudoku::convert::{Form, write};
use hyper_sudoku::render::{Book, Paper};
use hyper_sudoku::request::{GradeOptions, Response, Setup};

use crate::advice::describe;
use crate::context::{Context, Input};
use crate::output::{Exit, Failure, Report};
use crate::save::Saver;

/// Make a book of puzzles, as a PDF for a print shop
#[derive(Args)]
#[command(after_help = "\
Examples:
  hyper print puzzles.txt --output book.pdf
  hyper print killers.jsonl --output book.pdf --title 'Killers' --paper 6x9 --per-page 1")]
pub struct Print {
    #[command(flatten)]
    input: Input,
    /// The PDF to write; one that is there already is kept as FILE.pdf.1.bak
    #[arg(long = "output", short = 'o', value_name = "FILE.pdf")]
    file: PathBuf,
    /// The title on the first page
    #[arg(long, default_value = "Sudoku")]
    title: String,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// How many puzzles share a page [default: as many as leave room to write in]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    per_page: Option<u8>,
    /// Leave out the solutions at the back
    #[arg(long)]
    no_solutions: bool,
}

impl Print {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        // A slip in the arguments must not put the book in the place of its puzzles.
        if !self.file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf")) {
            return Err(Failure::usage("the name given to --output must end in .pdf"));
        }
        let (source, output) = (context.open(&self.input)?, &context.output);
        let saver = Saver::sparing(&source);
        saver.check(&self.file)?;
        let mut book = Book::new(&self.title).paper(self.paper).solutions(!self.no_solutions);
        if let Some(count) = self.per_page {
            book = book.per_page(count.into());
        }
        let grade = |setup: &Setup, entry| {
            let Response { line, puzzle, result, .. } =
                setup.respond(&GradeOptions::default(), entry);
            let form = puzzle.as_ref().and_then(|puzzle| write(puzzle, Form::Standard).ok());
            let puzzle = || puzzle.expect("a question with an answer had a puzzle");
            (line, form, result.map(|graded| (graded.grade.level, puzzle())))
        };
        let mut lines_by_form = HashMap::new();
        context.each_entry(source, grade, |(line, form, graded)| {
            if let Err(error) = graded.and_then(|(level, puzzle)| book.add(puzzle, level)) {
                let report = Report::warning(format!("line {line}: {}", describe(&error)));
                return output.write(report.exiting(Exit::from(&error).max(Exit::Unsolved)));
            }
            let earlier = form.and_then(|form| lines_by_form.insert(form, line));
            let warning = earlier.map(|earlier| {
                format!("line {line}: the same puzzle as line {earlier}, perhaps in disguise")
            });
            output.write(Report::warning(warning))
        })?;
        // A book that lacks a puzzle has wrong numbers from there on.
        if output.exit() != Exit::Success {
            let advice = "no book was written; mend or remove those puzzles";
            return Err(Failure::Stopped(output.exit(), advice.into()));
        }
        let warning = saver.write(&self.file, &book.pdf()?)?;
        output.write(Report::warning(warning))
    }
}
