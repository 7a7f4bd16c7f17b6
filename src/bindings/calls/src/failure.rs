//! What a call gives when it has no answer.

use hyper_sudoku::{Coord, Error, ErrorKind, Variant};
use serde::Serialize;
use serde_json::value::RawValue;

/// Why there is no answer, as the command line's line of JSON has it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Failure {
    /// `invalid`, `no-solution`, `multiple-solutions`, `gave-up`, `mistake`, `stuck`, `unproved`,
    /// or for a bug `unsound` or `internal`.
    status: Box<str>,
    /// The cause in plain words, unless it is a mistake.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    error: Option<Box<str>>,
    /// The player's mistake, in plain words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    text: Option<Box<str>>,
    /// The cells at fault.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cells: Vec<Coord>,
    /// The line of the input, if the fault is the input's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// With the variant `auto`: the rules that the puzzle was read under.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<Variant>,
    /// The input's `id`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<Box<RawValue>>,
}

impl Failure {
    pub fn new(status: &str, cause: String) -> Self {
        let cause = cause.into_boxed_str();
        let is_mistake = status == ErrorKind::Mistake.to_string();
        let (text, error) = if is_mistake { (Some(cause), None) } else { (None, Some(cause)) };
        Self {
            status: status.into(),
            error,
            text,
            cells: Vec::new(),
            line: None,
            variant: None,
            id: None,
        }
    }

    pub fn invalid(cause: impl Into<String>) -> Self {
        Self::new(&ErrorKind::Invalid.to_string(), cause.into())
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self {
            cells: error.cells().into(),
            ..Self::new(&error.kind().to_string(), error.to_string())
        }
    }
}
