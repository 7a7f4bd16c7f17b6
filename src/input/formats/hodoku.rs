//! HoDoKu's line: `:technique:digits:CELLS:REMOVED:…`, or just `CELLS:REMOVED`.
//!
//! In CELLS, `+` comes before each of the player's entries. REMOVED lists the candidates that are
//! gone, each as digit, row and column: `411` is the 4 of r1c1.

use super::line;
use crate::Error;
use crate::board::Rules;
use crate::input::cells::alphabet::require_81;
use crate::input::cells::words::{could_hold_puzzle, is_joined_by_plus};
use crate::input::text::plain::{Plain, is_number};
use crate::input::text::show::{self, quote};
use crate::model::{Cell, Coord, Digit, DigitSet, Draft, Member, Size, Variant};

const SIZE: Size = Size::Nine;

/// The parts of such a line.
struct Fields<'a> {
    is_library: bool,
    cells: &'a str,
    removed: &'a str,
    /// All the text after REMOVED.
    rest: &'a str,
}

impl<'a> Fields<'a> {
    fn of(line: &'a Plain) -> Self {
        let text = line.text.trim().trim_matches(['"', '`']);
        let library = match text.splitn(4, ':').collect::<Vec<_>>()[..] {
            ["", _technique, _digits, position] => Some(position),
            _ => None,
        };
        let position = library.unwrap_or(text);
        let end_of = |text: &str, ends: &[char]| text.find(ends).unwrap_or(text.len());
        let (cells, rest) = position.split_at(end_of(position, &[':', ' ', '\t', '#']));
        let (removed, rest) = match rest.strip_prefix(':') {
            Some(rest) => rest.split_at(end_of(rest, &[':', '\t', '#'])),
            None => ("", rest),
        };
        Self { is_library: library.is_some(), cells, removed, rest }
    }
}

pub fn is_own(line: &Plain) -> bool {
    let Fields { is_library, cells, removed, .. } = Fields::of(line);
    let is_cell = |sign| matches!(sign, '0'..='9' | '.' | '+');
    if cells.len() < 40 || 10 * cells.matches(is_cell).count() < 9 * cells.len() {
        return false;
    }
    let has_entries = cells.contains('+') && !is_joined_by_plus(cells);
    // One number after a colon is more likely an id.
    let has_removed = removed.trim().contains(' ')
        && removed.split_whitespace().all(|word| candidate(word).is_some());
    is_library || has_entries || has_removed
}

pub fn read(line: &Plain) -> Result<Draft, Error> {
    let Fields { is_library, cells, removed, rest } = Fields::of(line);
    let mut draft = read_cells(cells)?;
    for word in removed.split_whitespace() {
        let (cell, digit) = candidate(word).ok_or_else(|| {
            let expected = "expected a digit, a row and a column, such as 411";
            Error::unreadable(format!("a removed candidate is {}; {expected}", quote(word)))
        })?;
        remove(&mut draft, cell, digit)?;
    }
    if rest.split([':', ' ']).any(could_hold_puzzle) {
        return Err(line::second_puzzle());
    }
    // The fields after REMOVED hold the step that HoDoKu expects, which is no part of the position.
    let comment =
        if rest.starts_with(':') { rest.split_once('#').unwrap_or_default().1 } else { rest };
    draft.title = show::comment(comment);
    // Other programs write the short form too, and some of them know variants.
    draft.variant = is_library.then_some(Variant::Classic);
    Ok(draft)
}

fn read_cells(cells: &str) -> Result<Draft, Error> {
    require_81("the puzzle", cells.chars().filter(|&sign| sign != '+').count())?;
    let mut draft = Draft::new(SIZE, Vec::new());
    let mut signs = cells.chars();
    while let Some(first) = signs.next() {
        let is_entry = first == '+';
        let sign = if is_entry { signs.next().unwrap_or(first) } else { first };
        let digit = draft.symbols.digit(sign);
        if digit.is_none() && (is_entry || !matches!(sign, '.' | '0')) {
            let cell = SIZE.coord(Cell::from_index(draft.givens.len().min(80)));
            let expected = "expected a digit, \"+\" and a digit, or \".\"";
            return Err(Error::unreadable(format!("{cell} has {sign:?}; {expected}")));
        }
        draft.push_cell(digit, is_entry);
    }
    Ok(draft)
}

fn candidate(word: &str) -> Option<(Cell, Digit)> {
    match *word.as_bytes() {
        [digit, row, column] if is_number(word) => {
            let cell = SIZE.cell(Coord { row: row - b'0', column: column - b'0' }).ok()?;
            Some((cell, SIZE.digit(usize::from(digit - b'0')).ok()?))
        }
        _ => None,
    }
}

/// Takes the digit out of the cell's notes, which start as what the givens leave. Entries are left
/// out of that, so that a wrong entry does not make the notes wrong too.
fn remove(draft: &mut Draft, cell: Cell, digit: Digit) -> Result<(), Error> {
    if draft.givens[cell.index()].or(draft.entries[cell.index()]).is_some() {
        return Ok(());
    }
    let index = draft.notes.iter().position(|&(noted, _)| noted == cell).unwrap_or_else(|| {
        let peers = Rules::<4>::preset(SIZE, Variant::Classic, false).peers(cell);
        let seen: DigitSet = peers.iter().filter_map(|peer| draft.givens[peer.index()]).collect();
        draft.notes.push((cell, SIZE.digits() - seen));
        draft.notes.len() - 1
    });
    let (_, notes) = &mut draft.notes[index];
    notes.remove(digit);
    if notes.is_empty() {
        return Err(Error::unreadable(format!(
            "every candidate of {} is removed",
            SIZE.coord(cell)
        )));
    }
    Ok(())
}
