use clap::Args;
use hyper_sudoku::plugin::About;
use hyper_sudoku::{Notation, Solver, render};
use serde_json::json;

use crate::options::{Format, Shared};
use crate::output::{Failure, Output, Report};
use crate::reading::ink;

/// List the techniques, or teach one
#[derive(Args)]
#[command(after_help = "\
Examples:
  hyper techniques
  hyper techniques x-wing
  hyper techniques --format html > techniques.html")]
pub struct Techniques {
    /// The technique whose lesson to show, by id or by name
    id: Option<String>,
    #[arg(long, short, default_value = "text")]
    format: Format,
}

impl Techniques {
    pub fn run(self, shared: &Shared, output: &Output) -> Result<(), Failure> {
        let solver = shared.solver()?;
        let notation = shared.notation.unwrap_or_default();
        let format = match self.format {
            Format::Json => return write_json(&solver, self.id.as_deref(), notation, output),
            Format::Text => render::Format::Text(ink()),
            Format::Markdown => render::Format::Markdown,
            Format::Html => render::Format::Html,
        };
        let text = match self.id {
            Some(id) => render::lesson(&solver.lesson_in(&id, notation)?, format)?,
            None => {
                let lessons = solver.techniques().map(|about| solver.lesson_in(about.id, notation));
                render::catalogue(&lessons.collect::<Result<Vec<_>, _>>()?, format)?
            }
        };
        output.write(Report::text(text))
    }
}

fn write_json(
    solver: &Solver,
    id: Option<&str>,
    notation: Notation,
    output: &Output,
) -> Result<(), Failure> {
    if let Some(id) = id {
        return output.write(Report::json(&solver.lesson_in(id, notation)?));
    }
    solver.techniques().try_for_each(|&About { id, name, rating, summary, .. }| {
        let entry = json!({"id": id, "name": name, "rating": rating, "summary": summary});
        output.write(Report::json(&entry))
    })
}
