//! Reads the rows of one grid.

use super::drawn;
use super::row::{Row, cells};
use super::split::{are_labels, tokens};
use crate::input::text::counted;
use crate::input::{Found, cells, guess};
use crate::model::{Draft, Size};

pub fn read(size: Size, rows: &[Row]) -> Found {
    let (side, line) = (size.side(), rows[0].line);
    if rows.iter().any(|row| row.caged) {
        let message = "the board has cages drawn on it, which are not read; \
                       give the puzzle as JSON or as a killer string";
        return Found::fault(line, message);
    }
    if size == Size::Sixteen
        && rows.len() <= 9
        && rows.len() > 5
        && rows.iter().any(|row| row.width >= 18)
    {
        let message = "the rows are as wide as two grids, but do not part into them; \
                       put one grid below the other";
        return Found::fault(line, message);
    }
    if rows.len() != side {
        let (count, last) = (counted(rows.len(), "row"), rows[rows.len() - 1].line);
        return Found::fault(
            line,
            format!("the grid has {count}, down to line {last}; expected {side}"),
        );
    }
    let mut table: Vec<_> = rows.iter().map(|row| tokens(&row.plain.text)).collect();
    remove_labels(&mut table, side);
    let mut table: Vec<_> = table.iter().map(|tokens| cells(tokens)).collect();
    if let Err(message) = remove_margins(&mut table, side) {
        return Found::fault(line, message);
    }
    if let Some(index) = table.iter().position(|cells| cells.len() != side) {
        let count = counted(table[index].len(), "cell");
        return Found::fault(
            rows[index].line,
            format!("row {} has {count}; expected {side}", index + 1),
        );
    }
    let cells = table.concat();
    match cells::read(size, &cells) {
        Ok(draft) => {
            Found { line, draft: Ok(Draft { variant: drawn::variant(size, rows), ..draft }) }
        }
        Err(bad) => {
            let row = &rows[bad.index / side];
            let column = row.plain.column(cells[bad.index]);
            Found::fault(row.line, format!("column {column}: {}", bad.message))
        }
    }
}

/// Whether the rows are a grid with no digit twice in a column or box.
///
/// This only helps to find a grid's edges. A grid that fails is still read.
pub fn is_sound(size: Size, rows: &[Row]) -> bool {
    read(size, rows).draft.is_ok_and(|draft| guess::is_sound(&draft))
}

pub fn filled_count(row: &Row) -> usize {
    tokens(&row.plain.text).iter().filter(|token| !token.is_empty()).count()
}

/// Drops a first or last column that counts or bullets the rows, if they are too long with it.
fn remove_labels(table: &mut [Vec<&str>], side: usize) {
    for from_end in [false, true] {
        let place = |tokens: &[&str]| if from_end { tokens.len().saturating_sub(1) } else { 0 };
        let ends: Option<Vec<_>> = table.iter().map(|row| row.get(place(row)).copied()).collect();
        let too_long = table.iter().filter(|tokens| cells(tokens).len() > side).count();
        let are_bullets =
            |ends: &[&str]| !from_end && ends.iter().all(|end| matches!(*end, "-" | "*"));
        if 2 * too_long > side && ends.is_some_and(|ends| are_labels(&ends) || are_bullets(&ends)) {
            for tokens in table.iter_mut() {
                tokens.remove(place(tokens));
            }
        }
    }
}

/// Drops the empty columns that a spreadsheet saves beside a grid, or between its boxes.
fn remove_margins(table: &mut [Vec<&str>], side: usize) -> Result<(), &'static str> {
    let width = table[0].len();
    // In a program, a comma follows every row but the last.
    if let [rows @ .., last] = table
        && last.len() == side
        && rows.iter().all(|row| row.iter().position(|cell| cell.is_empty()) == Some(side))
    {
        last.push("");
    }
    if width <= side || table.iter().any(|cells| cells.len() != width) {
        return Ok(());
    }
    let is_empty = |column: &usize| table.iter().all(|cells| cells[*column].is_empty());
    let left = (0..width).take_while(is_empty).count();
    let right = (0..width).rev().take_while(is_empty).count();
    let surplus = width - side;
    if left + right > surplus && left > 0 && right > 0 {
        return Err("empty columns on both sides of the grid leave it unclear where it starts; \
                    write 0 or . in its empty cells");
    }
    if left + right >= surplus {
        for cells in table {
            cells.drain(..left.min(surplus));
            cells.truncate(side);
        }
    } else if side == 9 && width == 11 && [3, 7].iter().all(is_empty) {
        // Empty columns part the boxes.
        for cells in table {
            cells.remove(7);
            cells.remove(3);
        }
    }
    Ok(())
}
