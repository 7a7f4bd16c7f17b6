use std::io::{BufRead, BufReader, Read};

use clap::Args;
use hyper_sudoku::{Proof, Trace, verify};
use serde_json::json;

use crate::options::{Input, Shared, TextOrJson};
use crate::output::{Exit, Failure, Output, Report};
use crate::source::Source;

/// The longest trace that is read. The longest that `explain` writes is a few megabytes.
const MAX_BYTES: usize = 12 << 20;

/// Prove each step of JSON traces from its premises
#[derive(Args)]
#[command(after_help = "\
Examples:
  hyper verify trace.json
  hyper explain puzzles.txt --format json | hyper verify")]
pub struct Verify {
    #[command(flatten)]
    input: Input,
    #[arg(long, short, default_value = "text")]
    format: TextOrJson,
}

impl Verify {
    pub fn run(self, _: &Shared, output: &Output) -> Result<(), Failure> {
        let mut documents = Documents { source: BufReader::new(self.input.open(output)?), line: 0 };
        let as_json = self.format == TextOrJson::Json;
        let mut is_empty = true;
        while let Some((line, text)) = documents.next()? {
            is_empty = false;
            output.write(
                match serde_json::from_slice::<Trace>(&text).map(|trace| verify(&trace)) {
                    Ok(Ok(proof)) if as_json => Report::json_with_status("proved", &proof),
                    Ok(Ok(proof)) => Report::text(format!("line {line}: {}\n", summary(proof))),
                    Ok(Err(fault)) => Report::error(line, &fault, as_json),
                    Err(error) => not_a_trace(line, &error, as_json),
                },
            )?;
        }
        if is_empty { Err(Failure::usage("the input holds no trace")) } else { Ok(()) }
    }
}

fn summary(Proof { proved, searched, .. }: Proof) -> String {
    match searched {
        0 => format!("all {proved} steps proved"),
        _ => format!(
            "{proved} steps proved; {searched} by backtracking, which agree with the solution"
        ),
    }
}

fn not_a_trace(line: usize, error: &serde_json::Error, as_json: bool) -> Report {
    let cause: String =
        error.to_string().chars().take(200).filter(|sign| !sign.is_control()).collect();
    let message = format!("this is not a trace from `hyper explain --format json`: {cause}");
    let report = if as_json {
        Report::json_with_status("invalid", &json!({"error": message, "line": line}))
    } else {
        Report { warning: Some(format!("line {line}: {message}")), ..Report::default() }
    };
    report.exiting(Exit::BadInput)
}

/// Splits the input into traces, one a line or indented over many. A line that starts with `{`
/// starts another, so a damaged trace cannot swallow the next.
struct Documents {
    source: BufReader<Source>,
    line: usize,
}

impl Documents {
    /// The next trace's line and text.
    fn next(&mut self) -> Result<Option<(usize, Vec<u8>)>, Failure> {
        let unreadable = |error| Failure::usage(format!("cannot read the input: {error}"));
        let (mut start, mut text) = (None, Vec::new());
        while let Some(&first) = self.source.fill_buf().map_err(unreadable)?.first() {
            if first == b'{' && start.is_some() {
                break;
            }
            let from = text.len();
            (&mut self.source)
                .take((MAX_BYTES + 1 - from) as u64)
                .read_until(b'\n', &mut text)
                .map_err(unreadable)?;
            self.line += 1;
            if text.len() > MAX_BYTES {
                return Err(Failure::usage(format!(
                    "line {}: a trace may have at most {} MiB",
                    self.line,
                    MAX_BYTES >> 20
                )));
            }
            if self.line == 1 && text.starts_with("\u{feff}".as_bytes()) {
                text.drain(..3);
            }
            start = start.or((!text[from..].trim_ascii().is_empty()).then_some(self.line));
        }
        Ok(start.map(|line| (line, text)))
    }
}
