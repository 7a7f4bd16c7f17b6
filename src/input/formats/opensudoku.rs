//! OpenSudoku's `<game>`: a puzzle of a collection, or a saved game.

use super::{line, spread};
use crate::Error;
use crate::input::cells::alphabet::require_81;
use crate::input::record::Element;
use crate::input::text::limits::TEXT_LINE_BYTES;
use crate::input::text::plain::Plain;
use crate::input::text::show::{self, quote};
use crate::model::{Cell, DigitSet, Draft, Member, Size, Variant};

pub fn is_own(element: &Element) -> bool {
    element.name == "game"
}

pub fn read(game: &Element) -> Result<Draft, Error> {
    let data = game.attribute("data").or(game.attribute("cells_data"));
    let data = data.ok_or_else(|| Error::unreadable("the <game> has no `data` or `cells_data`"))?;
    let draft = match data.strip_prefix("version:") {
        _ if data.len() > TEXT_LINE_BYTES => return Err(line::too_long()),
        Some(saved) => read_saved(saved.trim_start())?,
        None => read_text(&Plain::new(data))?,
    };
    let note = game.attribute("note").or(game.attribute("user_note"));
    // The app knows no other rules.
    Ok(Draft { variant: Some(Variant::Classic), title: note.and_then(show::title), ..draft })
}

fn read_text(data: &Plain) -> Result<Draft, Error> {
    if spread::is_own(data) { spread::read(data) } else { line::read(data) }
}

/// A saved game is its version, then `value|notes|editable|` for each cell. Version 4 adds a
/// second kind of notes after the first, and version 5 a colour after that.
fn read_saved(saved: &str) -> Result<Draft, Error> {
    let size = Size::Nine;
    let (version, cells) = saved.split_once(char::is_whitespace).unwrap_or((saved, ""));
    // The app passes over empty fields, and version 2 may have one after a cell's notes.
    let fields: Vec<_> =
        cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    let (per_cell, kinds_of_notes) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => {
            let message = format!("the saved game has version {}; expected 1 to 5", quote(version));
            return Err(Error::unreadable(message));
        }
    };
    require_81("the saved game", fields.len() / per_cell)?;
    if !fields.len().is_multiple_of(per_cell) {
        return Err(Error::unreadable("the saved game has fields left over after its 81 cells"));
    }
    let mut draft = Draft::new(size, Vec::new());
    for (index, fields) in fields.chunks(per_cell).enumerate() {
        let is_editable = number(fields[per_cell - 1], 1)? == 1;
        draft.push_cell(size.digit(number(fields[0], 9)?).ok(), is_editable);
        let notes = fields[1..=kinds_of_notes].iter().map(|notes| read_notes(size, version, notes));
        draft.notes.push((Cell::from_index(index), notes.collect::<Result<_, _>>()?));
    }
    Ok(draft)
}

/// Version 1 lists the digits, and later ones give a bit for each.
fn read_notes(size: Size, version: &str, notes: &str) -> Result<DigitSet, Error> {
    match (version, notes) {
        (_, "-") => Ok(DigitSet::EMPTY),
        ("1", _) => notes.split_terminator(',').map(|note| size.digit(number(note, 9)?)).collect(),
        _ => number(notes, 511)
            .map(|bits| size.digits().filter(|digit| bits >> digit.index() & 1 == 1)),
    }
}

fn number(field: &str, max: usize) -> Result<usize, Error> {
    field.parse().ok().filter(|&number| number <= max).ok_or_else(|| {
        let field = quote(field);
        Error::unreadable(format!("the saved game has {field}; expected a number up to {max}"))
    })
}
