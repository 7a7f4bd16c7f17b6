//! The JSON of f-puzzles, bare or packed into a link.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::line;
use crate::Error;
use crate::input::cells::alphabet;
use crate::input::cells::cages::take_windows;
use crate::input::cells::json_grid::{cell_text, join_rows};
use crate::input::cells::rules;
use crate::input::text::limits::{PACKED_BYTES, UNPACKED_CHARS};
use crate::input::text::object::{Object, deserialize, restore_numbers};
use crate::input::text::show::quote;
use crate::model::{
    Cage, Cell, CellSet, Coord, Draft, HouseKind, Layout, Member, Size, Symbols, Variant, Whole,
    regions_from_labels,
};

/// The keys that are read here or state no rule. Any other is a rule, even one made up later.
/// A `cage` is only a drawn outline or a note.
const KNOWN_KEYS: &str = "size grid title author ruleset solution diagonal+ diagonal- killercage \
    extraregion highlightconflicts successmessage disabledlogic truecandidatesoptions id \
    metadata cage disjointgroups";

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Square {
    value: Option<Whole<usize>>,
    given: bool,
    /// Absent for the cell's usual box, and `null` for no box at all.
    #[serde(deserialize_with = "present")]
    region: Option<Option<Whole<usize>>>,
    center_pencil_marks: Vec<Whole<usize>>,
    given_pencil_marks: Option<Vec<Whole<usize>>>,
}

#[derive(Deserialize)]
struct Area {
    #[serde(default)]
    cells: Vec<Coord>,
    #[serde(default)]
    value: Value,
}

fn present<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Option<Whole<usize>>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

pub fn is_own(object: &Object<'_>) -> bool {
    object.grid().is_some_and(|(key, _)| key == "grid") && object.has_cell_objects("grid")
}

pub fn is_link(link: &str) -> bool {
    packed_part(link).is_some()
}

/// What follows f-puzzles' `load=`, or SudokuPad's prefix `fpuz` or `fpuzzles`.
fn packed_part(link: &str) -> Option<&str> {
    let loaded = || link.split_once("?load=").or_else(|| link.split_once("&load="));
    // Every packed object starts with the same letters.
    let prefixed =
        || link.find("fpuzzlesN").map(|at| at + 8).or(link.find("fpuzN").map(|at| at + 4));
    let packed = match loaded() {
        _ if link.starts_with("N4Ig") => link,
        Some((_, packed)) => packed,
        None => &link[prefixed()?..],
    };
    packed.split(['&', '#', '?']).next()
}

pub fn read_link(link: &str) -> Result<Draft, Error> {
    // In a link, `+` is often taken for a space on the way.
    let json = unpack(&packed_part(link).unwrap_or(link).replace(' ', "+"))?;
    read(&Object::parse(&json)?)
}

fn unpack(packed: &str) -> Result<String, Error> {
    let too_large =
        |what, limit| Error::unreadable(format!("the link {what} the limit of {limit} characters"));
    if packed.len() > PACKED_BYTES {
        return Err(too_large("is over", PACKED_BYTES));
    }
    let damaged = || Error::unreadable("the f-puzzles link is cut short or damaged");
    // The unpacker stops at the end of its data, and would not notice a puzzle stuck to that.
    if packed.bytes().rev().take_while(|sign| sign.is_ascii_digit() || *sign == b'.').count() > 30 {
        return Err(line::second_puzzle());
    }
    let units = lz_str::decompress_from_base64(packed).ok_or_else(damaged)?;
    if units.len() > UNPACKED_CHARS {
        return Err(too_large("unpacks to more than", UNPACKED_CHARS));
    }
    String::from_utf16(&units).ok().filter(|json| json.starts_with('{')).ok_or_else(damaged)
}

pub fn read(object: &Object<'_>) -> Result<Draft, Error> {
    let is_known = |key: &&str| KNOWN_KEYS.split(' ').any(|known| known == *key);
    if let Some(rule) = object.keys_in_force().find(|key| !is_known(key)) {
        return Err(rules::unsupported(&quote(rule)));
    }
    let has = |key| object.keys_in_force().any(|own| own == key);
    let mut draft = read_squares(&join_rows("`grid`", &list(object, "grid")?)?)?;
    for cage in list::<Area>(object, "killercage")?.iter().filter(|cage| !cage.cells.is_empty()) {
        draft.cages.push(Cage { cells: cage.cells(draft.size)?, sum: cage.sum()? });
    }
    let size = draft.size;
    let mut houses = Vec::new();
    for region in list::<Area>(object, "extraregion")? {
        houses.push(region.cells(size)?);
    }
    if take_windows(size, &mut draft.cages) {
        houses.extend(further_houses(size, Variant::Hyper));
    }
    let diagonals = ["diagonal-", "diagonal+"].into_iter().zip(further_houses(size, Variant::X));
    houses.extend(diagonals.filter(|&(key, _)| has(key)).map(|(_, cells)| cells));
    if has("disjointgroups") {
        if !draft.regions.is_empty() {
            // There f-puzzles counts places within each region, and not within the usual boxes.
            return Err(rules::unsupported("disjointgroups on a jigsaw"));
        }
        houses.extend(further_houses(size, Variant::DisjointGroups));
    }
    let variant = fullest_variant(size, &houses);
    let named = further_houses(size, variant);
    houses.retain(|house| !named.contains(house));
    Ok(Draft { variant: Some(variant), extra_houses: houses, title: object.title()?, ..draft })
}

/// The houses that a variant draws besides rows, columns and boxes.
fn further_houses(size: Size, variant: Variant) -> Vec<CellSet> {
    let kinds = [HouseKind::Window, HouseKind::Diagonal, HouseKind::Extra];
    kinds.into_iter().flat_map(|kind| Layout::preset(size, variant).family(kind)).collect()
}

/// The variant that accounts for the most of these houses, and has no others.
fn fullest_variant(size: Size, houses: &[CellSet]) -> Variant {
    let fitting = Variant::ALL.iter().copied().filter(|variant| variant.check_fits(size).is_ok());
    fitting
        .filter(|&variant| further_houses(size, variant).iter().all(|house| houses.contains(house)))
        .max_by_key(|&variant| further_houses(size, variant).len())
        .unwrap_or(Variant::Classic)
}

fn list<T: DeserializeOwned>(object: &Object<'_>, key: &str) -> Result<Vec<T>, Error> {
    let Some(mut value) = object.get(key)? else { return Ok(Vec::new()) };
    restore_numbers(&mut value);
    deserialize(key, value)
}

fn read_squares(squares: &[Square]) -> Result<Draft, Error> {
    let size = alphabet::size_of("`grid`", squares.len())?;
    let mut draft = Draft::new(size, Vec::new());
    draft.symbols = Symbols::counting(size).in_numerals();
    let mut regions = Vec::new();
    for (index, square) in squares.iter().enumerate() {
        let region = square.region.unwrap_or(Some(Whole(size.box_of(Cell::from_index(index)))));
        regions.push(region.ok_or_else(|| rules::unsupported("a cell that is in no box"))?);
        if square.given_pencil_marks.as_ref().is_some_and(|marks| !marks.is_empty()) {
            return Err(rules::unsupported("given pencil marks"));
        }
        let value = square.value.map(|Whole(value)| value).filter(|&value| value > 0);
        draft.push_cell(value.map(|value| size.digit(value)).transpose()?, !square.given);
        // Corner marks say where a digit may go in its box, not all that a cell may hold.
        let notes = square.center_pencil_marks.iter().map(|&Whole(value)| size.digit(value));
        draft.notes.push((Cell::from_index(index), notes.collect::<Result<_, _>>()?));
    }
    draft.regions = regions_from_labels(size, &regions)?;
    // A value in every cell is the solution, which the setter left there.
    if squares.iter().all(|square| square.value.is_some_and(|Whole(value)| value > 0)) {
        draft.entries.clear();
        draft.notes.clear();
    }
    Ok(draft)
}

impl Area {
    fn cells(&self, size: Size) -> Result<CellSet, Error> {
        self.cells.iter().map(|&coord| size.cell(coord)).collect()
    }

    fn sum(&self) -> Result<Option<u16>, Error> {
        let sum = cell_text(&self.value);
        let fault =
            |_| Error::unreadable(format!("a cage's sum is {}; expected a number", quote(&sum)));
        (!sum.is_empty() && sum != "0").then(|| sum.parse().map_err(fault)).transpose()
    }
}
