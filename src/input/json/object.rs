//! A JSON object: the puzzle JSON, an app's near miss of it, or a wrapper around puzzles.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::{Content, fpuzzles, grid, parse};
use crate::Error;
use crate::input::limits::{JSON_KEYS, JSON_VALUE_BYTES};
use crate::input::table::{PUZZLE_NAMES, TITLE_NAMES};
use crate::input::text::{self, excerpt};
use crate::input::{one_line, rules};
use crate::model::{Draft, Position};

/// Keys for a list of puzzles, besides those for one.
const LIST_NAMES: [&str; 8] =
    ["grids", "boards", "games", "sudokus", "items", "data", "newboard", "value"];

/// Whether the text has a key, in quotes or bare, that puzzles stand under.
pub fn names_puzzle(text: &str) -> bool {
    text.split(':').rev().skip(1).any(|before| {
        let before = before.trim_end_matches([' ', '"', '\'']);
        let key = before.rsplit(|sign: char| !sign.is_alphanumeric()).next().unwrap_or(before);
        PUZZLE_NAMES.iter().any(|name| name.eq_ignore_ascii_case(key))
    })
}

/// An object's members, still unparsed, by their keys in lower case.
pub struct Object<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Object<'a> {
    pub fn parse(json: &'a str) -> Result<Self, Error> {
        let members: BTreeMap<String, &RawValue> = parse(json)?;
        if members.len() > JSON_KEYS {
            return Err(Error::invalid(format!(
                "the object is over the limit of {JSON_KEYS} keys"
            )));
        }
        let stated = members.into_iter().filter(|(_, value)| value.get() != "null");
        Ok(Self(stated.map(|(key, value)| (key.trim().to_lowercase(), value)).collect()))
    }

    pub fn get(&self, key: &str) -> Result<Option<Value>, Error> {
        self.0.get(key).map(|value| tree(&format!("`{key}`"), value.get())).transpose()
    }

    /// The keys whose values are not false or empty.
    pub fn keys_in_force(&self) -> impl Iterator<Item = &str> {
        let is_off = |json: &str| {
            json == "false"
                || json.trim_matches(['[', ']', '{', '}', '"', '0', ' ', '\t', '\n']).is_empty()
        };
        self.0.iter().filter(move |(_, value)| !is_off(value.get())).map(|(key, _)| key.as_str())
    }

    pub fn read(&self) -> Result<Content<'a>, Error> {
        let mut names = ["givens"].into_iter().chain(PUZZLE_NAMES).chain(LIST_NAMES);
        // A key such as `clues` may hold a count.
        let holds_grid = |value: &&&RawValue| value.get().starts_with(['"', '[', '{']);
        let Some((key, value)) =
            names.find_map(|key| Some((key, *self.0.get(key).filter(holds_grid)?)))
        else {
            return Err(Error::invalid(
                "the JSON object has no `givens`; expected a string of cells",
            ));
        };
        if key == "grid" && fpuzzles::is_grid(value.get()) {
            return Ok(fpuzzles::read(self)?.into());
        }
        if let Some(rule) =
            self.keys_in_force().map(rules::squeezed).find(|key| rules::is_unsupported(key))
        {
            return Err(rules::unsupported(&rule));
        }
        let is_list = match value.get().as_bytes()[0] {
            _ if key == "givens" => false,
            b'[' => !grid::is_one_grid(&parse::<Vec<_>>(value.get())?),
            first => first == b'{',
        };
        match is_list {
            true => Ok(Content::List(vec![value], self.variant()?)),
            false => Ok(self.read_position(key)?.into()),
        }
    }

    pub fn title(&self) -> Result<Option<String>, Error> {
        let is_text =
            |key: &&str| self.0.get(*key).is_some_and(|value| !value.get().starts_with(['[', '{']));
        let Some(key) = TITLE_NAMES.into_iter().find(is_text) else { return Ok(None) };
        Ok(self.get(key)?.and_then(|title| {
            text::title(&title.as_str().map_or_else(|| title.to_string(), String::from))
        }))
    }

    /// Respells the grids as the puzzle JSON has them, and leaves the rest to [`Position`].
    fn read_position(&self, grid_key: &str) -> Result<Draft, Error> {
        let mut members = Map::new();
        for (name, key) in [
            ("givens", grid_key),
            ("entries", "entries"),
            ("symbols", "symbols"),
            ("numerals", "numerals"),
            ("notes", "notes"),
            ("box_notes", "box_notes"),
            ("notation", "notation"),
            ("cages", "cages"),
        ] {
            members.extend(self.get(key)?.map(|value| (name.to_owned(), value)));
        }
        let draft = match members["givens"].as_str() {
            Some(_) if members.contains_key("symbols") => read_members(members),
            Some(code) if code.contains(':') => one_line::read_field(code),
            _ => read_members(respelled(members, &format!("`{grid_key}`"))?),
        }?;
        rules::apply(&self.variant()?, Draft { title: self.title()?, ..draft })
    }

    fn variant(&self) -> Result<String, Error> {
        Ok(self.get("variant")?.as_ref().map(grid::cell_text).unwrap_or_default())
    }
}

fn read_members(mut members: Map<String, Value>) -> Result<Draft, Error> {
    for key in ["notes", "box_notes", "cages"] {
        members.get_mut(key).into_iter().for_each(restore_numbers);
    }
    deserialize::<Position>("", members.into())?.into_draft()
}

/// Turns `"15"` and `15.0`, as forms and spreadsheets export them, back into `15`.
fn restore_numbers(value: &mut Value) {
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

fn respelled(mut members: Map<String, Value>, subject: &str) -> Result<Map<String, Value>, Error> {
    let givens = grid::cells_of(subject, &members["givens"])?;
    let entries = members.remove("entries").filter(|entries| entries != "");
    let entries = entries.map(|entries| grid::cells_of("`entries`", &entries)).transpose()?;
    let Draft { symbols, givens, entries, .. } =
        grid::read_layers(subject, &givens, entries.as_deref())?;
    members.insert("givens".into(), symbols.spell(givens).into());
    members.insert("entries".into(), symbols.spell(entries).into());
    members.insert("symbols".into(), symbols.spelling().into());
    members.entry("numerals").or_insert(symbols.uses_numerals().into());
    Ok(members)
}

/// Builds a type from the value of `key`, with the path to any fault.
pub fn deserialize<T: DeserializeOwned>(key: &str, value: Value) -> Result<T, Error> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let path = excerpt(error.path().to_string().trim_matches('.'), 40);
        let cause = excerpt(&error.inner().to_string(), 120)
            .replace("usize", "a digit")
            .replace("u16", "a sum");
        Error::invalid(format!("`{key}{path}`: {cause}"))
    })
}

/// Parses a part that is small enough to build.
pub fn tree(subject: &str, json: &str) -> Result<Value, Error> {
    if json.len() > JSON_VALUE_BYTES {
        let limit = JSON_VALUE_BYTES >> 10;
        return Err(Error::invalid(format!("{subject} is over the limit of {limit} KiB")));
    }
    parse(json)
}
