use clap::{Args, ValueEnum};

use crate::options::Shared;
use crate::output::{Failure, Output, Report};

/// List the techniques, or teach one
#[derive(Args)]
#[command(after_help = "\
Examples:
  hyper techniques
  hyper techniques x-wing")]
pub struct Techniques {
    /// The technique whose lesson to show
    id: Option<String>,
    #[arg(long, short, default_value = "json")]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Json,
}

impl Techniques {
    pub fn run(self, shared: &Shared, output: &Output) -> Result<(), Failure> {
        let solver = shared.solver()?;
        match (self.id, self.format) {
            (Some(id), Format::Json) => output.write(Report::json(&solver.lesson(&id)?)),
            (None, Format::Json) => solver.techniques().try_for_each(|about| {
                let (id, name, rating, summary) = (about.id, about.name, about.rating, about.summary);
                output.write(Report::json(&serde_json::json!({"id": id, "name": name, "rating": rating, "summary": summary})))
            }),
        }
    }
}
