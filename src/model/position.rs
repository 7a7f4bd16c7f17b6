//! The puzzle JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cage, CellSet, Coord, Digit, Draft, Member, Puzzle, Size, Symbols, Variant};
use crate::Error;

/// A puzzle or a player's position. Only `givens` is required; unknown keys are passed over.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Position {
    /// The rules. The default is `hyper` for a 9×9 grid without cages, else `classic`.
    #[serde(default)]
    variant: Option<Variant>,
    /// One symbol a cell in reading order, with `.` for a blank.
    givens: String,
    /// The symbol of each digit, lowest first.
    #[serde(default)]
    symbols: Option<String>,
    /// Whether text shows digits as the numbers 1 to 16 rather than as their symbols.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    numerals: bool,
    /// The player's digits, in the form of `givens`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    /// The candidates that the player has left in a cell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    notes: Option<BTreeMap<Coord, Vec<usize>>>,
    /// Killer cages.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cages: Option<Vec<CageJson>>,
    /// A title or comment.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
}

/// Cells that hold no digit twice.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Cage"))]
struct CageJson {
    /// What the cells add up to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sum: Option<u16>,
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
        for (coord, values) in self.notes.unwrap_or_default() {
            let digits: Result<_, _> = values.into_iter().map(|value| size.digit(value)).collect();
            draft.notes.push((size.cell(coord)?, digits?));
        }
        for cage in self.cages.unwrap_or_default() {
            draft.cages.push(cage.read(size)?);
        }
        let symbols = if self.numerals { symbols.in_numerals() } else { symbols };
        Ok(Draft { variant: self.variant, symbols, title: self.title, ..draft })
    }
}

impl CageJson {
    fn read(&self, size: Size) -> Result<Cage, Error> {
        let mut cells = CellSet::EMPTY;
        for &coord in &self.cells {
            let cell = size.cell(coord)?;
            if cells.contains(cell) {
                return Err(Error::invalid(format!("a cage lists {coord} twice")));
            }
            cells.insert(cell);
        }
        Ok(Cage { cells, sum: self.sum })
    }
}

fn read_grid(
    key: &str,
    grid: &str,
    size: Size,
    symbols: &Symbols,
) -> Result<Vec<Option<Digit>>, Error> {
    let (count, wanted) = (grid.chars().count(), size.cell_count());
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
        let size = puzzle.size;
        let notes = puzzle.notes.iter().map(|&(cell, digits)| {
            (size.coord(cell), digits.iter().map(|digit| digit.value().into()).collect())
        });
        let cages = puzzle.cages.iter().map(|cage| CageJson {
            sum: cage.sum,
            cells: cage.cells.iter().map(|cell| size.coord(cell)).collect(),
        });
        Self {
            variant: Some(puzzle.variant),
            givens: puzzle.givens(),
            symbols: Some(puzzle.symbols.spelling()),
            numerals: puzzle.symbols.uses_numerals(),
            entries: (!puzzle.entries.is_empty()).then(|| puzzle.spell(&puzzle.entries)),
            notes: (!puzzle.notes.is_empty()).then(|| notes.collect()),
            cages: puzzle.has_cages().then(|| cages.collect()),
            title: puzzle.title,
        }
    }
}
