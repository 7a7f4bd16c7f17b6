//! Options are the command line's flags. These are the ones that several calls share.

use std::borrow::Cow;
use std::sync::LazyLock;

use hyper_sudoku::input::{self, Entry, Reader, read_progress};
use hyper_sudoku::{Error, Notation, Puzzle, Solver};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::failure::Failure;
use crate::names::{Named, Rules};

/// Reads a call's options. A name may be written `no_fallback`, `noFallback` or `no-fallback`, and one
/// that the call does not have is refused.
pub fn parse<T: Default + Serialize + DeserializeOwned>(json: &str) -> Result<T, Failure> {
    let given: Map<String, Value> = serde_json::from_str(json)
        .map_err(|_| Failure::invalid("the options must be an object"))?;
    if given.is_empty() {
        return Ok(T::default());
    }
    let defaults = serde_json::to_value(T::default()).unwrap_or_default();
    let known = || defaults.as_object().into_iter().flat_map(Map::keys);
    let letters = |name: &str| name.to_ascii_lowercase().replace(['_', '-'], "");
    let mut options = Map::new();
    let mut parsed = T::default();
    for (name, value) in given {
        let wanted = letters(&name);
        let Some(key) = known().find(|key| letters(key) == wanted) else {
            return Err(Failure::invalid(format!("this call has no option {name:?}")));
        };
        // They are read after each one is added, so that a fault is known by its option's name.
        options.insert(key.clone(), value);
        parsed = T::deserialize(&options)
            .map_err(|error| Failure::invalid(format!("`{name}`: {error}")))?;
    }
    Ok(parsed)
}

/// Several values, or one, or in one string with commas between them.
#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
#[serde(untagged, expecting = "expected a name, or a list of names")]
pub enum List {
    Joined(String),
    Each(Vec<String>),
}

pub fn items(list: &Option<List>) -> Vec<&str> {
    match list {
        None => Vec::new(),
        Some(List::Joined(text)) => text.split(',').map(str::trim).collect(),
        Some(List::Each(items)) => items.iter().map(String::as_str).collect(),
    }
}

/// A puzzle that is an option's value: text in any format, or a position.
pub fn text_of(puzzle: &Value) -> String {
    puzzle.as_str().map_or_else(|| puzzle.to_string(), String::from)
}

/// How to read a puzzle.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ReadOptions {
    /// The rules. The default is what the input states; else hyper for a plain 9×9 grid, and classic
    /// for any other.
    pub variant: Option<Named<Rules>>,
    /// Read only this format.
    input_format: Option<Named<input::Format>>,
    /// How words and pictures name cells: `rc` as r2c5, `a1` as B5.
    notation: Option<Named<Notation>>,
    /// Pass over the player's notes.
    ignore_notes: Option<bool>,
    /// The player's grid so far, as text or a position.
    progress: Option<Value>,
}

impl ReadOptions {
    pub fn rules(&self) -> Option<Rules> {
        self.variant.map(|Named(rules)| rules)
    }

    pub fn entries(&self, text: &str) -> impl Iterator<Item = Entry> {
        let mut reader = Reader::new(text.as_bytes(), self.rules().and_then(Rules::variant));
        if self.rules() == Some(Rules::Auto) {
            reader = reader.with_auto_variant();
        }
        if let Some(Named(format)) = self.input_format {
            reader = reader.with_format(format);
        }
        reader.map(|mut entry| {
            entry.puzzle = entry.puzzle.and_then(|puzzle| self.adjust(puzzle));
            entry
        })
    }

    fn adjust(&self, mut puzzle: Puzzle) -> Result<Puzzle, Error> {
        if let Some(Named(notation)) = self.notation {
            puzzle = puzzle.with_notation(notation);
        }
        if let Some(progress) = &self.progress {
            puzzle = read_progress(&puzzle, text_of(progress).as_bytes())?;
        }
        if self.ignore_notes == Some(true) {
            puzzle = puzzle.without_notes();
        }
        if self.rules() == Some(Rules::Killer) { puzzle.require_cages() } else { Ok(puzzle) }
    }

    pub fn only_entry(&self, text: &str) -> Result<Entry, Failure> {
        let mut entries = self.entries(text);
        match (entries.next(), entries.next()) {
            (Some(entry), None) => Ok(entry),
            (Some(entry), _) if entry.puzzle.is_err() => Ok(entry),
            _ => Err(Failure::invalid("the text holds several puzzles; `read` gives each of them")),
        }
    }
}

/// Which techniques may be used.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SolverOptions {
    /// Use only these techniques.
    techniques: Option<List>,
    /// Leave these techniques out.
    without: Option<List>,
    /// Stop as stuck instead of backtracking.
    no_fallback: Option<bool>,
}

impl SolverOptions {
    pub fn solver(&self) -> Result<Cow<'static, Solver>, Error> {
        // Building one takes a good part of the time that an easy grade does.
        static FULL: LazyLock<Solver> = LazyLock::new(Solver::new);
        if let Self { techniques: None, without: None, no_fallback: None } = self {
            return Ok(Cow::Borrowed(&FULL));
        }
        let without = items(&self.without);
        let mut solver =
            FULL.clone().with_fallback(self.no_fallback != Some(true)).without(&without)?;
        if self.techniques.is_some() {
            solver =
                solver.only(items(&self.techniques).iter().filter(|id| !without.contains(id)))?;
        }
        Ok(Cow::Owned(solver))
    }
}
