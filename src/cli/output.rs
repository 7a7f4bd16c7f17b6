//! Standard output, standard error and the exit status.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anstream::{AutoStream, ColorChoice};
use hyper_sudoku::{Error, ErrorKind, Variant};
use serde::Serialize;
use serde_json::json;

/// The exit status. A run ends with the worst that it has met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Well = 0,
    Unsolved = 1,
    BadInput = 2,
}

impl From<&Error> for Exit {
    fn from(error: &Error) -> Self {
        match error.kind() {
            ErrorKind::Mistake => Self::Well,
            ErrorKind::Invalid => Self::BadInput,
            _ => Self::Unsolved,
        }
    }
}

/// What ends a run early.
#[derive(Debug)]
pub enum Failure {
    /// Whoever was reading has had enough.
    ClosedPipe,
    Stopped(Exit, String),
}

impl Failure {
    pub fn usage(message: impl Into<String>) -> Self {
        Self::Stopped(Exit::BadInput, message.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::usage(format!("cannot write the output: {error}")),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Stopped(Exit::from(&error), error.to_string())
    }
}

/// What one puzzle adds to the output.
#[derive(Default)]
pub struct Report {
    pub text: Vec<u8>,
    pub warning: Option<String>,
    pub exit: Exit,
}

impl Report {
    pub fn text(text: impl Into<Vec<u8>>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// One line of JSON.
    pub fn json(value: &impl Serialize) -> Self {
        let mut text = Vec::with_capacity(512);
        serde_json::to_writer(&mut text, value).expect("results have only string keys");
        text.push(b'\n');
        Self::text(text)
    }

    /// A JSON object with a status before the fields of `value`.
    pub fn json_with_status(status: &str, value: &impl Serialize) -> Self {
        #[derive(Serialize)]
        struct WithStatus<'a, T> {
            status: &'a str,
            #[serde(flatten)]
            value: T,
        }
        Self::json(&WithStatus { status, value })
    }

    /// A puzzle that has no answer: a line of JSON in its place, or a warning. A player's mistake
    /// is an answer of a kind, so it goes to standard output.
    pub fn error(line: usize, error: &Error, as_json: bool) -> Self {
        let report = match error.kind() {
            ErrorKind::Mistake if as_json => {
                let fields =
                    json!({"text": error.to_string(), "cells": error.cells(), "line": line});
                Self::json_with_status("mistake", &fields)
            }
            ErrorKind::Mistake => Self::text(format!(
                "There is a mistake: {error}. `hyper hint --level 4` says why.\n"
            )),
            kind if as_json && !error.cells().is_empty() => {
                let fields =
                    json!({"error": error.to_string(), "cells": error.cells(), "line": line});
                Self::json_with_status(&kind.to_string(), &fields)
            }
            kind => Self::fault(line, kind, &error.to_string(), as_json),
        };
        report.exiting(error.into())
    }

    pub fn fault(line: usize, kind: ErrorKind, message: &str, as_json: bool) -> Self {
        if as_json {
            Self::json_with_status(&kind.to_string(), &json!({"error": message, "line": line}))
        } else {
            Self { warning: Some(format!("line {line}: {message}")), ..Self::default() }
        }
    }

    /// Adds the rules that `--variant auto` found, if it was given, to a line of JSON.
    pub fn stating(self, variant: Option<Variant>) -> Self {
        self.with_field("variant", variant.map(|variant| format!("\"{variant}\"")).as_deref())
    }

    /// Adds the input's `id`, which is JSON text, to a line of JSON.
    pub fn echoing(self, id: Option<&str>) -> Self {
        self.with_field("id", id)
    }

    fn with_field(mut self, name: &str, json: Option<&str>) -> Self {
        if let Some(json) = json
            && self.text.ends_with(b"}\n")
        {
            self.text.truncate(self.text.len() - 2);
            self.text.extend(format!(",\"{name}\":{json}}}\n").bytes());
        }
        self
    }

    pub fn exiting(self, exit: Exit) -> Self {
        Self { exit, ..self }
    }
}

/// A handle on the buffered output. Clones share the buffer.
#[derive(Clone)]
pub struct Output(Arc<Mutex<(BufWriter<Stdout>, Exit)>>);

impl Output {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new((BufWriter::with_capacity(1 << 16, io::stdout()), Exit::Well))))
    }

    fn lock(&self) -> MutexGuard<'_, (BufWriter<Stdout>, Exit)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether standard output shows colour, by the usual signs and environment variables.
    pub fn shows_colour() -> bool {
        AutoStream::auto(io::stdout()).current_choice() != ColorChoice::Never
    }

    pub fn write(&self, report: Report) -> Result<(), Failure> {
        {
            let (writer, exit) = &mut *self.lock();
            *exit = report.exit.max(*exit);
            writer.write_all(&report.text)?;
        }
        if let Some(warning) = report.warning {
            self.flush()?;
            self.warn(&warning);
        }
        Ok(())
    }

    pub fn flush(&self) -> io::Result<()> {
        self.lock().0.flush()
    }

    pub fn warn(&self, message: &str) {
        // With standard error gone there is nowhere left to complain.
        let _ = writeln!(io::stderr(), "hyper: {message}");
    }

    pub fn exit(&self) -> Exit {
        self.lock().1
    }
}
