use std::path::PathBuf;

use clap::Args;
use hyper_sudoku::plugin::About;
use hyper_sudoku::{Notation, Solver, render};
use serde_json::json;

use super::explain::tutorial;
use crate::options::{Format, Shared};
use crate::output::{Failure, Output, Report};
use crate::reading::ink;
use crate::save::Saver;

/// List the techniques, or teach one
#[derive(Args)]
#[command(after_help = "\
Examples:
  hyper techniques
  hyper techniques x-wing
  hyper techniques --format html > techniques.html
  hyper techniques x-wing --format markdown --output lessons")]
pub struct Techniques {
    /// The technique whose lesson to show, by id or by name
    id: Option<String>,
    #[arg(long, short, default_value = "text")]
    format: Format,
    /// Save the Markdown here, with pictures instead of text boards
    #[arg(long = "output", short = 'o', value_name = "DIR")]
    directory: Option<PathBuf>,
}

impl Techniques {
    pub fn run(self, shared: &Shared, output: &Output) -> Result<(), Failure> {
        if self.directory.is_some() && self.format != Format::Markdown {
            return Err(Failure::usage("--output needs --format markdown"));
        }
        let solver = shared.solver()?;
        let notation = shared.notation.unwrap_or_default();
        let format = match self.format {
            Format::Json => return write_json(&solver, self.id.as_deref(), notation, output),
            Format::Text => render::Markup::Text(ink()),
            Format::Markdown => render::Markup::Markdown,
            Format::Html => render::Markup::Html,
        };
        let ids = match &self.id {
            Some(id) => vec![id.as_str()],
            None => solver.techniques().map(|about| about.id).collect(),
        };
        let lessons: Vec<_> =
            ids.iter().map(|id| solver.lesson_in(id, notation)).collect::<Result<_, _>>()?;
        if let Some(directory) = &self.directory {
            let name = if self.id.is_some() { lessons[0].id } else { "techniques" };
            let illustrated = render::lessons_markdown(&lessons)?;
            return output.write(tutorial::save(
                &Saver::default(),
                illustrated,
                Some(directory),
                Some(name),
            )?);
        }
        let text = match self.id {
            Some(_) => render::lesson(&lessons[0], format)?,
            None => render::catalogue(&lessons, format)?,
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
