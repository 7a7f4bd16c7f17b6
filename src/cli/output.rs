//! Standard output, standard error and the exit status.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anstream::{AutoStream, ColorChoice};
use hyper_sudoku::plugin::{Text, message};
use hyper_sudoku::request::Response;
use hyper_sudoku::{Error, ErrorKind, Language};
use serde::Serialize;

use crate::advice::describe;

/// The exit status. A run ends with the worst that it has met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Success = 0,
    Unsolved = 1,
    BadInput = 2,
}

impl Exit {
    pub fn of<T>(response: &Response<T>) -> Self {
        match &response.result {
            Ok(_) if response.is_stuck => Self::Unsolved,
            Ok(_) => Self::Success,
            Err(error) => error.into(),
        }
    }
}

impl From<&Error> for Exit {
    fn from(error: &Error) -> Self {
        match error.kind() {
            ErrorKind::Mistake => Self::Success,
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
    Stopped(Exit, Text),
}

impl Failure {
    pub fn usage(message: Text) -> Self {
        Self::Stopped(Exit::BadInput, message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::usage(message!("cli-cannot-write-output", cause = error.to_string())),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Stopped(Exit::from(&error), describe(&error))
    }
}

/// What one puzzle adds to the output.
#[derive(Default)]
pub struct Report {
    pub text: Vec<u8>,
    /// A line to follow the text. Like the warning, it is spelled when it is written.
    pub words: Option<Text>,
    pub warning: Option<Text>,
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

    /// A warning about a puzzle that has no answer. A player's mistake is an answer of a kind, so
    /// it goes to standard output.
    pub fn error(line: usize, error: &Error) -> Self {
        let report = if error.kind() == ErrorKind::Mistake {
            Self::words(message!("cli-mistake", error = describe(error)))
        } else {
            Self::warning(on_line(line, describe(error)))
        };
        report.exiting(error.into())
    }

    pub fn words(words: Text) -> Self {
        Self { words: Some(words), ..Self::default() }
    }

    pub fn warning(warning: impl Into<Option<Text>>) -> Self {
        Self { warning: warning.into(), ..Self::default() }
    }

    pub fn exiting(self, exit: Exit) -> Self {
        Self { exit, ..self }
    }
}

/// A picture has no lines, so its words stand alone.
pub fn on_line(line: usize, words: Text) -> Text {
    if line == 0 { words } else { message!("cli-on-line", line, words) }
}

/// A handle on the buffered output. Clones share the buffer.
#[derive(Clone)]
pub struct Output(Arc<Mutex<Shared>>);

struct Shared {
    writer: BufWriter<Stdout>,
    exit: Exit,
    language: Language,
}

impl Output {
    pub fn new() -> Self {
        let writer = BufWriter::with_capacity(1 << 16, io::stdout());
        let shared = Shared { writer, exit: Exit::Success, language: Language::default() };
        Self(Arc::new(Mutex::new(shared)))
    }

    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set_language(&self, language: Language) {
        self.lock().language = language;
    }

    /// Whether standard output shows colour, by the usual signs and environment variables.
    pub fn shows_colour() -> bool {
        AutoStream::auto(io::stdout()).current_choice() != ColorChoice::Never
    }

    pub fn write(&self, report: Report) -> Result<(), Failure> {
        {
            let Shared { writer, exit, language } = &mut *self.lock();
            *exit = report.exit.max(*exit);
            writer.write_all(&report.text)?;
            if let Some(words) = report.words {
                writeln!(writer, "{}", language.say(words))?;
            }
        }
        if let Some(warning) = report.warning {
            self.flush()?;
            self.warn(warning);
        }
        Ok(())
    }

    pub fn flush(&self) -> io::Result<()> {
        self.lock().writer.flush()
    }

    pub fn warn(&self, message: Text) {
        let message = self.lock().language.say(message);
        // With standard error gone there is nowhere left to complain.
        let _ = writeln!(io::stderr(), "hyper: {message}");
    }

    pub fn exit(&self) -> Exit {
        self.lock().exit
    }
}
