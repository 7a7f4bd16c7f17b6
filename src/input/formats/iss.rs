//! Interactive Sudoku Solver's string, bare or after `q=` in a link.
//!
//! Each constraint is a dot, its name, and its arguments with `~` before each. Givens have no name:
//! `.Windoku.Cage~12~R1C1~R1C2.~R1C9_4~R2C2_7`.

use crate::Error;
use crate::input::cells::cages::take_windows;
use crate::input::cells::rules::unsupported;
use crate::input::text::show::quote;
use crate::model::{Cage, Cell, CellSet, Coord, Draft, Member, Size, Symbols, Variant};

fn constraints(code: &str) -> &str {
    let query = code.split(['?', '&']).find_map(|parameter| parameter.strip_prefix("q="));
    query.unwrap_or(code)
}

pub fn is_own(code: &str) -> bool {
    let cells = code.matches("~R").count();
    cells >= 8 || (cells > 0 && constraints(code).starts_with('.'))
}

/// Whether the line is a single constraint, and so may be one of a list with a line for each.
pub fn is_one_constraint(line: &str) -> bool {
    let Some(constraint) = line.trim().strip_prefix('.') else { return false };
    let is_name = |sign: char| sign.is_ascii_alphabetic();
    let is_bare_name = constraint.len() > 4
        && constraint.starts_with(char::is_uppercase)
        && constraint.chars().all(is_name)
        && constraint.contains(char::is_lowercase);
    !constraint.contains(['.', ' ']) && (constraint.contains('~') || is_bare_name)
}

pub fn read(code: &str) -> Result<Draft, Error> {
    let items = constraints(code).split('.').filter(|item| !item.is_empty());
    let items: Vec<Vec<_>> = items.map(|item| item.split('~').collect()).collect();
    let size = match items.iter().find(|item| item[0] == "Shape") {
        Some(item) => read_shape(&item[1..].join("~"))?,
        None => Size::Nine,
    };
    let mut draft = Draft::new(size, vec![None; size.cell_count()]);
    draft.symbols = Symbols::counting(size).in_numerals();
    let mut has_windows = false;
    let mut diagonals = [false; 2];
    for item in &items {
        match item[..] {
            ["Shape", ..] => {}
            ["Windoku"] => has_windows = true,
            ["Diagonal", "1"] => diagonals[0] = true,
            ["Diagonal", "-1"] => diagonals[1] = true,
            ["" | "Given" | "Givens", ref givens @ ..] => {
                givens.iter().try_for_each(|given| add_given(&mut draft, given))?;
            }
            ["AllDifferent", ref cells @ ..] => {
                draft.cages.push(Cage { cells: read_cells(size, cells)?, sum: None });
            }
            ["Cage", sum, ref cells @ ..] => {
                let sum: u16 = sum.parse().map_err(|_| damaged(sum, "a cage's sum"))?;
                let cells = read_cells(size, cells)?;
                draft.cages.push(Cage { cells, sum: (sum > 0).then_some(sum) });
            }
            _ => return Err(unsupported(&quote(item[0]))),
        }
    }
    if diagonals[0] != diagonals[1] {
        return Err(unsupported("one diagonal without the other"));
    }
    has_windows |= take_windows(size, &mut draft.cages);
    Ok(Draft { variant: Some(Variant::new(has_windows, diagonals[0])), ..draft })
}

fn read_shape(shape: &str) -> Result<Size, Error> {
    let mut sizes = Size::ALL.iter().copied();
    let size = sizes.find(|size| shape == format!("{0}x{0}", size.side()));
    size.ok_or_else(|| unsupported(&format!("the shape {}", quote(shape))))
}

fn add_given(draft: &mut Draft, given: &str) -> Result<(), Error> {
    let fault = || damaged(given, "a given, such as R1C9_4");
    let (cell, value) = given.split_once('_').ok_or_else(fault)?;
    if value.contains('_') {
        return Err(unsupported("given pencil marks"));
    }
    let cell = read_cell(draft.size, cell)?;
    let digit = draft.size.digit(value.parse().map_err(|_| fault())?)?;
    match draft.givens[cell.index()].replace(digit) {
        Some(other) if other != digit => {
            Err(Error::unreadable(format!("{} has two givens", draft.size.coord(cell))))
        }
        _ => Ok(()),
    }
}

fn read_cells(size: Size, names: &[&str]) -> Result<CellSet, Error> {
    names.iter().map(|name| read_cell(size, name)).collect()
}

/// A row or column is one character, so 10 to 16 are `a` to `g`.
fn read_cell(size: Size, name: &str) -> Result<Cell, Error> {
    let number = |sign: u8| char::from(sign).to_digit(17).map(|number| number as u8);
    if let [b'R', row, b'C', column] = *name.as_bytes()
        && let (Some(row), Some(column)) = (number(row), number(column))
    {
        return size.cell(Coord { row, column });
    }
    Err(damaged(name, "a cell, such as R1C9"))
}

fn damaged(part: &str, expected: &str) -> Error {
    Error::unreadable(format!("the constraint string has {}; expected {expected}", quote(part)))
}
