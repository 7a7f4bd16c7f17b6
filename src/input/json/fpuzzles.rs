//! The JSON of f-puzzles, bare or packed into a link.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::grid::{cell_text, join_rows};
use super::object::{Object, deserialize};
use crate::Error;
use crate::input::limits::{PACKED_BYTES, UNPACKED_CHARS};
use crate::input::text::quote;
use crate::input::{cells, rules};
use crate::model::{Cage, Cell, CellSet, Coord, Draft, Member, Size, Symbols, Variant};

/// The keys that are read here or state no rule. Any other is a rule, even one made up later.
const KNOWN_KEYS: &str = "size grid title author ruleset solution diagonal+ diagonal- killercage \
    extraregion highlightconflicts successmessage disabledlogic truecandidatesoptions id";

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Square {
    value: Option<usize>,
    given: bool,
    region: Option<usize>,
    center_pencil_marks: Vec<usize>,
    given_pencil_marks: Option<Vec<usize>>,
}

#[derive(Deserialize)]
struct Area {
    cells: Vec<Coord>,
    #[serde(default)]
    value: Value,
}

/// Whether a `grid` is rows of objects.
pub fn is_grid(json: &str) -> bool {
    json.chars().filter(|sign| !sign.is_whitespace()).take(3).eq("[[{".chars())
}

pub fn read_link(link: &str) -> Option<Result<Draft, Error>> {
    let marks = ["?load=", "&load=", "/fpuzzles", "=fpuzzles"];
    let packed = marks.into_iter().find_map(|mark| Some(link.split_once(mark)?.1));
    // Every packed object starts alike.
    let packed = packed.filter(|packed| link.contains("load=") || packed.starts_with('N'));
    let packed = packed.or_else(|| link.starts_with("N4Ig").then_some(link))?;
    let json = unpack(packed.split(['&', '#', '?']).next()?);
    Some(json.and_then(|json| read(&Object::parse(&json)?)))
}

fn unpack(packed: &str) -> Result<String, Error> {
    let too_large =
        |what, limit| Error::invalid(format!("the link {what} the limit of {limit} characters"));
    if packed.len() > PACKED_BYTES {
        return Err(too_large("is over", PACKED_BYTES));
    }
    let damaged = || Error::invalid("the f-puzzles link is cut short or damaged");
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
    if has("diagonal+") != has("diagonal-") {
        return Err(rules::unsupported("one diagonal without the other"));
    }
    let mut draft = read_squares(&join_rows("`grid`", &list(object, "grid")?)?)?;
    for cage in list::<Area>(object, "killercage")? {
        draft.cages.push(Cage { cells: cage.cells(draft.size)?, sum: cage.sum()? });
    }
    let has_windows = are_windows(draft.size, &list(object, "extraregion")?)?;
    let variant = Some(Variant::new(has_windows, has("diagonal+")));
    Ok(Draft { variant, title: object.title()?, ..draft })
}

fn list<T: DeserializeOwned>(object: &Object<'_>, key: &str) -> Result<Vec<T>, Error> {
    object.get(key)?.map_or(Ok(Vec::new()), |value| deserialize(key, value))
}

fn read_squares(squares: &[Square]) -> Result<Draft, Error> {
    let size = cells::size_of("`grid`", squares.len())?;
    let mut draft = Draft::new(size, Vec::new());
    draft.symbols = Symbols::counting(size).in_numerals();
    for (index, square) in squares.iter().enumerate() {
        if square.region.is_some_and(|region| region != cells::box_of(size, index)) {
            return Err(rules::unsupported("jigsaw regions"));
        }
        if square.given_pencil_marks.as_ref().is_some_and(|marks| !marks.is_empty()) {
            return Err(rules::unsupported("given pencil marks"));
        }
        let digit =
            square.value.filter(|&value| value > 0).map(|value| size.digit(value)).transpose()?;
        draft.givens.push(digit.filter(|_| square.given));
        draft.entries.push(digit.filter(|_| !square.given));
        // Corner marks say where a digit may go in its box, not all that a cell may hold.
        let notes = square.center_pencil_marks.iter().map(|&value| size.digit(value));
        draft.notes.push((Cell::from_index(index), notes.collect::<Result<_, _>>()?));
    }
    Ok(draft)
}

/// Whether there are extra regions. The only ones supported are the four windows.
fn are_windows(size: Size, regions: &[Area]) -> Result<bool, Error> {
    let regions = regions.iter().map(|region| region.cells(size)).collect::<Result<Vec<_>, _>>()?;
    let has_window = |(top, left): (usize, usize)| {
        regions.contains(
            &(0..9).map(|index| size.cell_at(top + index / 3, left + index % 3)).collect(),
        )
    };
    match regions.len() {
        0 => Ok(false),
        4 if size == Size::Nine && [(1, 1), (1, 5), (5, 1), (5, 5)].into_iter().all(has_window) => {
            Ok(true)
        }
        _ => Err(rules::unsupported("an extraregion other than the four windows")),
    }
}

impl Area {
    fn cells(&self, size: Size) -> Result<CellSet, Error> {
        self.cells.iter().map(|&coord| size.cell(coord)).collect()
    }

    fn sum(&self) -> Result<Option<u16>, Error> {
        let sum = cell_text(&self.value);
        let fault =
            |_| Error::invalid(format!("a cage's sum is {}; expected a number", quote(&sum)));
        (!sum.is_empty()).then(|| sum.parse().map_err(fault)).transpose()
    }
}
