//! The puzzle JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::parts::{distinct_cells, regions_from_text};
use super::puzzle::safe_title;
use super::{
    Cage, Cell, Coord, Digit, DigitSet, Draft, Member, Notation, Puzzle, Size, Symbols, Variant,
};
use crate::Error;

/// A puzzle or a player's position. Only `givens` is required; unknown keys are passed over.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(transform = limit_by_size))]
pub(crate) struct Position {
    /// The rules. The default is `hyper` for a 9×9 grid without cages, regions or extra houses,
    /// else `classic`.
    #[serde(default)]
    variant: Option<Variant>,
    /// One symbol a cell in reading order, with `.` for a blank.
    givens: String,
    /// A jigsaw: a label for each cell, the same throughout a region. Regions replace the boxes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    /// Further sets of cells that hold every digit once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    extra_houses: Option<Vec<Vec<Coord>>>,
    /// The symbol of each digit, lowest first.
    #[serde(default)]
    symbols: Option<String>,
    /// Whether text shows digits as the numbers 1 to 16 rather than as their symbols.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    numerals: bool,
    /// How words and pictures name cells. The default is `rc`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    notation: Option<Notation>,
    /// The player's digits, in the form of `givens`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    /// The candidates that the player has left in a cell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    notes: Option<Notes>,
    /// Snyder notation: a digit marked in a box can go only in the cells so marked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    box_notes: Option<Notes>,
    /// Killer cages.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cages: Option<Vec<CageJson>>,
    /// A title or comment.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
}

type Notes = BTreeMap<Coord, Vec<usize>>;

/// Cells that hold no digit twice.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Cage"))]
struct CageJson {
    /// What the cells add up to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = 136)))]
    sum: Option<u16>,
    #[cfg_attr(feature = "schema", schemars(length(min = 1), extend("uniqueItems" = true)))]
    cells: Vec<Coord>,
}

impl Position {
    pub fn into_draft(self) -> Result<Draft, Error> {
        let count = self.givens.chars().count();
        let size = Size::from_cell_count(count).ok_or_else(|| {
            Error::invalid(format!("`givens` has {count} cells; expected 16, 36, 81 or 256"))
        })?;
        let symbols = match &self.symbols {
            Some(spelling) => Symbols::new(size, spelling)?,
            None => Symbols::usual(size),
        };
        let mut draft = Draft::new(size, read_grid("givens", &self.givens, size, &symbols)?);
        if let Some(entries) = self.entries.filter(|entries| !entries.is_empty()) {
            draft.entries = read_grid("entries", &entries, size, &symbols)?;
        }
        if let Some(labels) = self.regions.filter(|labels| !labels.is_empty()) {
            draft.regions = regions_from_text(size, &labels)?;
            // Regions that turn out to be the usual boxes still say that these are all the houses.
            draft.variant = Some(Variant::Classic);
        }
        for cells in self.extra_houses.unwrap_or_default() {
            draft.extra_houses.push(distinct_cells(size, "an extra house", cells)?);
        }
        draft.notes = read_notes(self.notes, size)?;
        draft.has_numbered_notes = true;
        draft.box_notes = read_notes(self.box_notes, size)?;
        draft.notation = self.notation.unwrap_or_default();
        for cage in self.cages.unwrap_or_default() {
            draft.cages.push(Cage::at(size, cage.cells, cage.sum)?);
        }
        let symbols = if self.numerals { symbols.in_numerals() } else { symbols };
        Ok(Draft { variant: self.variant.or(draft.variant), symbols, title: self.title, ..draft })
    }
}

fn read_notes(notes: Option<Notes>, size: Size) -> Result<Vec<(Cell, DigitSet)>, Error> {
    let mut read = Vec::new();
    for (coord, values) in notes.unwrap_or_default() {
        let digits: Result<_, _> = values.into_iter().map(|value| size.digit(value)).collect();
        read.push((size.cell(coord)?, digits?));
    }
    Ok(read)
}

fn write_notes(notes: BTreeMap<Coord, Vec<u8>>) -> Option<Notes> {
    let widen = |values: Vec<u8>| values.into_iter().map(usize::from).collect();
    let notes: Notes = notes.into_iter().map(|(cell, values)| (cell, widen(values))).collect();
    (!notes.is_empty()).then_some(notes)
}

fn read_grid(
    key: &str,
    grid: &str,
    size: Size,
    symbols: &Symbols,
) -> Result<Vec<Option<Digit>>, Error> {
    let count = grid.chars().count();
    let wanted = size.cell_count();
    if count != wanted {
        return Err(Error::invalid(format!("`{key}` has {count} cells; expected {wanted}")));
    }
    let read = |(index, sign)| match symbols.digit(sign) {
        None if !matches!(sign, '.' | '0') => Err(Error::invalid(format!(
            "`{key}` has {sign:?} in {}; expected `.` or one of {}",
            size.coord(Member::from_index(index)),
            symbols.spelling()
        ))),
        digit => Ok(digit),
    };
    grid.chars().enumerate().map(read).collect()
}

impl TryFrom<Position> for Puzzle {
    type Error = Error;

    fn try_from(position: Position) -> Result<Self, Error> {
        position.into_draft()?.finish(None)
    }
}

impl From<Puzzle> for Position {
    fn from(puzzle: Puzzle) -> Self {
        let cages = puzzle.cages().into_iter();
        let cages = cages.map(|cage| CageJson { sum: cage.sum, cells: cage.cells });
        Self {
            variant: Some(puzzle.variant),
            givens: puzzle.givens(),
            regions: puzzle.regions(),
            extra_houses: Some(puzzle.extra_houses()).filter(|houses| !houses.is_empty()),
            symbols: Some(puzzle.symbols.spelling()),
            numerals: puzzle.symbols.uses_numerals(),
            entries: (!puzzle.entries.is_empty()).then(|| puzzle.entries()),
            notation: (puzzle.notation != Notation::default()).then_some(puzzle.notation),
            notes: write_notes(puzzle.notes()),
            box_notes: write_notes(puzzle.box_notes()),
            cages: puzzle.has_cages().then(|| cages.collect()),
            title: puzzle.title.and_then(safe_title),
        }
    }
}

/// Adds to the schema what depends on the grid's size, which is told by the length of `givens`.
#[cfg(feature = "schema")]
fn limit_by_size(schema: &mut schemars::Schema) {
    use serde_json::{Value, json};

    let of_size = |&size: &Size| {
        let side = size.side();
        let count = size.cell_count();
        let line = if side > 9 { "([1-9]|1[0-6])".into() } else { format!("[1-{side}]") };
        let cell = json!({"pattern": format!("^[rR]0*{line}[cC]0*{line}$")});
        let notes = json!({
            "propertyNames": cell,
            "additionalProperties": {"items": {"minimum": 1, "maximum": side}},
        });
        let variants = Variant::ALL.iter().filter(|variant| variant.check_fits(size).is_ok());
        let variants: Vec<_> =
            variants.map(|variant| json!(variant)).chain([Value::Null]).collect();
        let signs = if side > 9 { "0-9A-Pa-p".into() } else { format!("0-{side}") };
        let grid = json!({"pattern": format!("^[.{signs}]*$")});
        json!({
            "properties": {
                "variant": {"enum": variants},
                "givens": {"minLength": count, "maxLength": count},
                "entries": {"pattern": format!("^(.{{{count}}})?$")},
                "regions": {"pattern": format!("^((\\s*\\S){{{count}}}\\s*)?$")},
                "symbols": {"minLength": side, "maxLength": side, "pattern": "^[^.\\s]*$"},
                "extra_houses": {"items": {"minItems": side, "maxItems": side, "items": cell}},
                "notes": notes,
                "box_notes": notes,
                "cages": {"items": {"properties": {"cells": {"maxItems": side, "items": cell}}}},
            },
            "if": {"properties": {"symbols": {"type": "null"}}},
            "then": {"properties": {"givens": grid, "entries": grid}},
        })
    };
    schema.insert("anyOf".into(), Size::ALL.iter().map(of_size).collect());
}
