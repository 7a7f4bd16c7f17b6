use std::io::{self, BufRead, BufReader, Read};

use clap::Args;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use hyper_sudoku::Proof;
use hyper_sudoku::plugin::{Text, message, series};

use crate::context::{Context, Input, TextOrJson, json_line};
use crate::output::{Failure, Report, on_line};
use crate::source::Source;

/// The longest trace that is read. That of an extreme Killer can come to half of this.
const MAX_BYTES: usize = 32 << 20;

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
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let decoded = DecodeReaderBytesBuilder::new().build(context.open(&self.input)?);
        let mut documents = Documents { source: BufReader::new(decoded), line: 0 };
        let mut is_empty = true;
        while let Some((line, text)) = documents.next()? {
            is_empty = false;
            let (setup, json) = (&context.setup, String::from_utf8_lossy(&text));
            context.output.write(match self.format {
                TextOrJson::Json => json_line(setup, &setup.verify(line, &json)),
                TextOrJson::Text => match setup.prove(&json) {
                    Ok(proof) => Report::words(on_line(line, summary(proof))),
                    Err(error) => Report::error(line, &error),
                },
            })?;
        }
        if is_empty { Err(Failure::usage(message!("cli-no-trace"))) } else { Ok(()) }
    }
}

fn summary(Proof { proved, searched, rating_unchecked, .. }: Proof) -> Text {
    let steps = match searched {
        0 => message!("cli-all-proved", proved),
        _ => message!("cli-some-proved", proved, searched),
    };
    series([steps].into_iter().chain(rating_unchecked.then(|| message!("cli-rating-unchecked"))))
}

/// Splits the input into traces, one a line or indented over many. A line that starts with `{`
/// starts another, so a damaged trace cannot swallow the next.
struct Documents {
    source: BufReader<DecodeReaderBytes<Source, Vec<u8>>>,
    line: usize,
}

impl Documents {
    /// The next trace's line and text.
    fn next(&mut self) -> Result<Option<(usize, Vec<u8>)>, Failure> {
        let unreadable = |error: io::Error| {
            Failure::usage(message!("input-read-failed", cause = error.to_string()))
        };
        let mut start = None;
        let mut text = Vec::new();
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
                let limit = message!("cli-trace-limit", mib = MAX_BYTES >> 20);
                return Err(Failure::usage(on_line(self.line, limit)));
            }
            if start.is_none() && !text[from..].trim_ascii().is_empty() {
                start = Some(self.line);
            }
        }
        Ok(start.map(|line| (line, text)))
    }
}
