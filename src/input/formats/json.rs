//! The puzzle JSON, an app's near miss of it, and a bare array of cells or rows.

use serde_json::{Map, Value};

use crate::Error;
use crate::input::cells::json_grid::{cells_of, read_layers};
use crate::input::cells::rules::Stated;
use crate::input::text::object::{Object, deserialize, restore_numbers, tree};
use crate::model::{Coord, Draft, Position, Size, region_letter};

/// The keys that are passed on to [`Position`] as they are.
const PASSED_KEYS: [&str; 8] =
    ["entries", "symbols", "numerals", "notes", "box_notes", "notation", "cages", "extra_houses"];

pub fn is_own(object: &Object<'_>) -> bool {
    object.grid().is_some() || object.raw("cages").is_some()
}

pub fn read_array(json: &str) -> Result<Draft, Error> {
    let subject = "the array";
    read_layers(subject, &cells_of(subject, &tree(subject, json)?)?, None)
}

/// Respells the object as the puzzle JSON has it, and leaves the rest to [`Position`].
pub fn read(object: &Object<'_>) -> Result<Draft, Error> {
    let stated = Stated::by(object)?;
    let mut members = Map::new();
    for key in PASSED_KEYS {
        members.extend(object.get(key)?.map(|value| (key.to_owned(), value)));
    }
    for key in ["notes", "box_notes", "cages"] {
        members.get_mut(key).into_iter().for_each(restore_numbers);
    }
    if let Some(regions) = object.get("regions")? {
        members.insert("regions".into(), as_labels(regions)?);
    }
    let grid_key = object.grid().map_or("givens", |(key, _)| key);
    let givens = object.get(grid_key)?;
    let subject = format!("`{grid_key}`");
    let mut caged_side = None;
    if let Some(cages) = members.get_mut("cages") {
        let cells = givens.as_ref().and_then(|givens| cells_of(&subject, givens).ok());
        caged_side = name_cells(cages, cells.map(|cells| cells.len().isqrt()))?;
    }
    let givens = match (givens, caged_side) {
        (Some(givens), _) => givens,
        (None, Some(side)) => ".".repeat(side * side).into(),
        (None, None) => return Err(no_givens()),
    };
    let has_symbols = givens.is_string() && members.contains_key("symbols");
    members.insert("givens".into(), givens);
    if !has_symbols {
        respell(&mut members, &subject)?;
    }
    let mut draft = deserialize::<Position>("", members.into())?.into_draft()?;
    draft.states_symbols = has_symbols;
    draft.title = object.title()?;
    stated.apply(draft)
}

/// Regions in an array, of rows or of cells, become a string of letters.
fn as_labels(regions: Value) -> Result<Value, Error> {
    if regions.as_array().is_some_and(Vec::is_empty) {
        return Ok(Value::Null);
    }
    if !regions.is_array() {
        return Ok(regions);
    }
    let labels = cells_of("`regions`", &regions)?;
    let mut distinct = Vec::new();
    let mut letters = String::new();
    for label in &labels {
        if !distinct.contains(&label) {
            distinct.push(label);
        }
        if distinct.len() > Size::Sixteen.side() {
            let expected = "expected a label for each cell, the same throughout a region";
            return Err(Error::unreadable(format!("`regions` has too many labels; {expected}")));
        }
        letters.extend(distinct.iter().position(|&own| own == label).map(region_letter));
    }
    Ok(letters.into())
}

pub fn no_givens() -> Error {
    Error::unreadable("the JSON object has no `givens`; expected a string of cells")
}

/// Rewrites the grids, whatever their shape, as strings, and states the symbols found in them.
fn respell(members: &mut Map<String, Value>, subject: &str) -> Result<(), Error> {
    let givens = cells_of(subject, &members["givens"])?;
    let entries = members.remove("entries").filter(|entries| entries != "");
    let entries = entries.map(|entries| cells_of("`entries`", &entries)).transpose()?;
    let Draft { symbols, givens, entries, .. } = read_layers(subject, &givens, entries.as_deref())?;
    members.insert("givens".into(), symbols.spell(givens).into());
    members.insert("entries".into(), symbols.spell(entries).into());
    members.insert("symbols".into(), symbols.spelling().into());
    members.entry("numerals").or_insert(symbols.uses_numerals().into());
    Ok(())
}

/// Rewrites each cage's `[row, column]` pairs as `r1c1`. Gives the side of the smallest grid that
/// holds the cages. `side` is that of the givens, if there are any.
fn name_cells(cages: &mut Value, side: Option<usize>) -> Result<Option<usize>, Error> {
    let lists = cages.as_array_mut().into_iter().flatten();
    let mut cells: Vec<_> =
        lists.filter_map(|cage| cage.get_mut("cells")?.as_array_mut()).flatten().collect();
    let pair = |cell: &Value| serde_json::from_value::<[u8; 2]>(cell.clone()).ok();
    let numbers: Vec<_> = cells.iter().filter_map(|cell| pair(cell)).flatten().collect();
    let from_zero = numbers.contains(&0);
    if let Some(last) = numbers.iter().max().map(|&last| usize::from(last)) {
        let reaches_edge = side.map_or(Size::from_side(last).is_some(), |side| side == last);
        if !from_zero && !reaches_edge {
            let cause = "it is unclear whether the cages' rows and columns count from 0 or from 1";
            return Err(Error::unreadable(format!("{cause}; write each cell as r1c1")));
        }
    }
    for cell in &mut cells {
        if let Some(pair) = pair(cell) {
            let [row, column] = pair.map(|number| usize::from(number) + usize::from(from_zero));
            **cell = format!("r{row}c{column}").into();
        }
    }
    let coords = cells.iter().filter_map(|cell| cell.as_str()?.parse::<Coord>().ok());
    let Some(last) = coords.map(|cell| cell.row.max(cell.column)).max() else { return Ok(None) };
    Ok(Size::ALL.iter().map(|size| size.side()).find(|&side| side >= usize::from(last)))
}
