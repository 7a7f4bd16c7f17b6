//! A JSON object whose members are parsed only when they are asked for.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

use super::limits::{JSON_KEYS, JSON_VALUE_BYTES};
use super::show;
use crate::Error;
use crate::error::excerpt;

/// What a JSON key or a table's column that holds the puzzle is called, likeliest first.
pub const PUZZLE_NAMES: [&str; 13] = [
    "puzzle", "puzzles", "quizzes", "quiz", "question", "mission", "problem", "grid", "board",
    "sudoku", "givens", "clues", "cells",
];
pub const TITLE_NAMES: [&str; 4] = ["title", "name", "comment", "id"];
/// Keys for a list of puzzles, besides those for one.
const LIST_NAMES: [&str; 8] =
    ["grids", "boards", "games", "sudokus", "items", "data", "newboard", "value"];

/// The members that are not null, by their keys in lower case.
pub struct Object<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Object<'a> {
    pub fn parse(json: &'a str) -> Result<Self, Error> {
        let members: BTreeMap<String, &RawValue> = parse(json)?;
        if members.len() > JSON_KEYS {
            let message = format!("the object is over the limit of {JSON_KEYS} keys");
            return Err(Error::unreadable(message));
        }
        let stated = members.into_iter().filter(|(_, value)| value.get() != "null");
        Ok(Self(stated.map(|(key, value)| (key.trim().to_lowercase(), value)).collect()))
    }

    /// A member's JSON text.
    pub fn raw(&self, key: &str) -> Option<&'a str> {
        self.0.get(key).map(|value| value.get())
    }

    pub fn get(&self, key: &str) -> Result<Option<Value>, Error> {
        self.raw(key).map(|json| tree(&format!("`{key}`"), json)).transpose()
    }

    /// The keys whose values are not false, zero or empty.
    pub fn keys_in_force(&self) -> impl Iterator<Item = &str> {
        let is_off = |json: &str| {
            json == "false"
                || json.trim_matches(['[', ']', '{', '}', '"', '0', ' ', '\t', '\n']).is_empty()
        };
        self.0.iter().filter(move |(_, value)| !is_off(value.get())).map(|(key, _)| key.as_str())
    }

    /// The key and the JSON text of the member that holds the grid, or further puzzles.
    pub fn grid(&self) -> Option<(&'static str, &'a str)> {
        let names = ["givens"].into_iter().chain(PUZZLE_NAMES).chain(LIST_NAMES);
        let mut members = names.filter_map(|key| Some((key, self.raw(key)?)));
        // A key such as `clues` may hold a count instead.
        members.find(|(_, json)| json.starts_with(['"', '[', '{']))
    }

    /// Whether this member is rows of objects, an object a cell.
    pub fn has_cell_objects(&self, key: &str) -> bool {
        let signs = self.raw(key).unwrap_or_default().chars();
        signs.filter(|sign| !sign.is_whitespace()).take(3).eq("[[{".chars())
    }

    /// The `id`, as JSON text. A number keeps all its digits, however many.
    pub fn id(&self) -> Option<String> {
        Some(match self.get("id").ok()?? {
            Value::Number(_) => self.raw("id")?.into(),
            other => show::json(&other),
        })
    }

    pub fn title(&self) -> Result<Option<String>, Error> {
        let is_text = |key: &&str| self.raw(key).is_some_and(|json| !json.starts_with(['[', '{']));
        let Some(key) = TITLE_NAMES.into_iter().find(is_text) else { return Ok(None) };
        Ok(match self.get(key)? {
            Some(Value::String(title)) => show::title(&title),
            other => other.map(|number| number.to_string()),
        })
    }
}

pub fn parse<'a, T: serde::Deserialize<'a>>(json: &'a str) -> Result<T, Error> {
    serde_json::from_str(json).map_err(|error| Error::unreadable(syntax_error(&error)))
}

/// The cause of a syntax error, without its place.
pub fn syntax_error(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let cause = match message.split(" at line ").next() {
        Some(cause) if !error.is_eof() => cause,
        _ => "it ends too soon; expected a closing quote or bracket",
    };
    format!("the JSON is broken: {}", excerpt(cause, 120))
}

/// Turns `"15"` and `15.0`, as forms and spreadsheets export them, back into `15`.
pub fn restore_numbers(value: &mut Value) {
    match value {
        Value::Array(values) => values.iter_mut().for_each(restore_numbers),
        Value::Object(members) => members.values_mut().for_each(restore_numbers),
        Value::String(text) => {
            if let Ok(number) = text.trim().parse::<u16>() {
                *value = number.into();
            }
        }
        Value::Number(number) if number.is_f64() => {
            if let Some(Ok(whole)) = number.to_string().strip_suffix(".0").map(str::parse::<u16>) {
                *value = whole.into();
            }
        }
        _ => {}
    }
}

/// Builds a type from the value of `key`, with the path to any fault.
pub fn deserialize<T: DeserializeOwned>(key: &str, value: Value) -> Result<T, Error> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let path = excerpt(error.path().to_string().trim_matches('.'), 40);
        let cause = excerpt(&error.inner().to_string(), 120);
        Error::unreadable(format!("`{key}{path}`: {cause}"))
    })
}

/// Parses a part that is small enough to build.
pub fn tree(subject: &str, json: &str) -> Result<Value, Error> {
    if json.len() > JSON_VALUE_BYTES {
        let limit = JSON_VALUE_BYTES >> 10;
        return Err(Error::unreadable(format!("{subject} is over the limit of {limit} KiB")));
    }
    parse(json)
}
