//! A grid as JSON: a string, a list of cells, or a list of rows.

use serde_json::Value;
use serde_json::value::RawValue;

use super::alphabet::{self, Alphabet, is_mini};
use super::row::MAX_ROW_CELLS;
use crate::Error;
use crate::input::text::plain::{Plain, signs};
use crate::model::{Draft, Size};
use crate::wording::counted;

/// Whether an array is one grid's cells or rows, rather than a list of puzzles.
pub fn is_one_grid(values: &[&RawValue]) -> bool {
    let mostly = |test: &dyn Fn(&str) -> bool| {
        2 * values.iter().filter(|value| test(value.get())).count() > values.len()
    };
    let is_cell = |json: &str| json.len() <= 5 && !json.starts_with(['[', '{']);
    let row = |json: &str| {
        let is_flat = json.len() < 1000 && !json.contains('{') && json.matches('[').count() <= 1;
        let row = row_cells(&serde_json::from_str(is_flat.then_some(json)?).ok()?);
        (row.len() <= MAX_ROW_CELLS && row.iter().all(|cell| cell.len() <= 3)).then_some(row)
    };
    // Sixteen cells that stop at 4 are a puzzle of their own.
    let is_wide = |row: &[String]| {
        row.len() < 14
            || !row.concat().chars().all(is_mini)
            || row.iter().any(|cell| cell.len() > 1)
    };
    let is_row = |json: &str| row(json).is_some_and(|row| is_wide(&row));
    values.is_empty() || mostly(&is_cell) || (values.len() <= MAX_ROW_CELLS && mostly(&is_row))
}

/// Reads givens and entries in one alphabet, since either may lack the symbol that tells it.
pub fn read_layers(
    subject: &str,
    givens: &[String],
    entries: Option<&[String]>,
) -> Result<Draft, Error> {
    let size = alphabet::size_of(subject, givens.len())?;
    if let Some(entries) = entries.filter(|entries| entries.len() != givens.len()) {
        let count = counted(entries.len(), "cell");
        let wanted = givens.len();
        return Err(Error::unreadable(format!("`entries` has {count}; expected {wanted}")));
    }
    let all: Vec<_> =
        givens.iter().chain(entries.unwrap_or_default()).map(String::as_str).collect();
    let (givens, entries) = all.split_at(givens.len());
    let alphabet = Alphabet::of(size, &all);
    let read = |subject, cells| {
        let draft = alphabet.read(cells);
        draft.map_err(|bad| Error::unreadable(format!("in {subject}, {}", bad.message)))
    };
    Ok(Draft { entries: read("`entries`", entries)?.givens, ..read(subject, givens)? })
}

/// The text of each cell, in reading order.
pub fn cells_of(subject: &str, grid: &Value) -> Result<Vec<String>, Error> {
    let is_row =
        |value: &Value| value.is_array() || value.as_str().is_some_and(|row| row.len() > 3);
    match grid {
        Value::Array(rows) if rows.len() <= MAX_ROW_CELLS && rows.iter().any(is_row) => {
            join_rows(subject, &rows.iter().map(row_cells).collect::<Vec<_>>())
        }
        Value::Array(_) | Value::String(_) => Ok(row_cells(grid)),
        _ => Err(Error::unreadable(format!(
            "{subject} is not a grid; expected a string or an array"
        ))),
    }
}

/// Checks that the rows make a square of a known size.
pub fn join_rows<T: Clone>(subject: &str, rows: &[Vec<T>]) -> Result<Vec<T>, Error> {
    let width = rows.get(rows.len() / 2).map_or(0, Vec::len);
    let side = Size::from_side(rows.len()).or(Size::from_side(width)).map(Size::side);
    if side != Some(rows.len()) {
        let expected = side.map_or("4, 6, 9 or 16".into(), |side| side.to_string());
        let count = counted(rows.len(), "row");
        return Err(Error::unreadable(format!("{subject} has {count}; expected {expected}")));
    }
    if let Some(index) = rows.iter().position(|row| row.len() != rows.len()) {
        let count = counted(rows[index].len(), "cell");
        let fault = format!("row {} has {count}; expected {}", index + 1, rows.len());
        return Err(Error::unreadable(format!("in {subject}, {fault}")));
    }
    Ok(rows.concat())
}

fn row_cells(row: &Value) -> Vec<String> {
    match row {
        Value::Array(cells) => cells.iter().map(cell_text).collect(),
        Value::String(row) => string_cells(&Plain::new(row).text),
        _ => vec![cell_text(row)],
    }
}

fn string_cells(text: &str) -> Vec<String> {
    let words: Vec<_> =
        text.split([' ', '\t', ',', '|', '/']).filter(|word| !word.is_empty()).collect();
    let are_numbers = matches!(words.len(), 16 | 256) && words.iter().all(|word| word.len() <= 2);
    let spaces_are_blanks = matches!(text.len(), 9 | 81) && !text.contains(['.', '0']);
    if are_numbers {
        words.into_iter().map(String::from).collect()
    } else if spaces_are_blanks {
        signs(text).map(|sign| sign.trim().into()).collect()
    } else {
        words.into_iter().flat_map(signs).map(String::from).collect()
    }
}

pub fn cell_text(cell: &Value) -> String {
    match cell {
        Value::Null => String::new(),
        Value::String(text) => Plain::new(text).text.trim().into(),
        _ => cell.to_string(),
    }
}
