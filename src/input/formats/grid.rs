//! A puzzle written a row a line, with or without borders, labels and pencil marks.

use super::line;
use crate::input::cells::row::{Row, cells, without_id};
use crate::input::cells::rules::refuse_sukaku;
use crate::input::cells::split::{are_labels, tokens};
use crate::input::cells::{alphabet, drawn, guess};
use crate::input::record::Found;
use crate::model::{Draft, Size};
use crate::wording::counted;

pub fn read(size: Size, rows: &[Row]) -> Found {
    let side = size.side();
    let line = rows[0].line;
    // A row by itself is a 4×4 on one line, or what is left of a puzzle.
    if let [Row { plain, .. }] = rows {
        return Found::new(line, line::read_cells(plain, &without_id(&tokens(&plain.text))));
    }
    let table = match cell_table(size, rows) {
        Ok(table) => table,
        Err(message) => return Found::fault(line, message),
    };
    if let Some(index) = table.iter().position(|cells| cells.len() != side) {
        let count = counted(table[index].len(), "cell");
        let message = format!("row {} has {count}; expected {side}", index + 1);
        return Found::fault(rows[index].line, message);
    }
    let cells = table.concat();
    match alphabet::read(size, &cells) {
        Ok(draft) => {
            let variant = refuse_sukaku(&draft).and_then(|()| drawn::variant(size, rows));
            Found::new(line, variant.map(|variant| Draft { variant, ..draft }))
        }
        Err(bad) => {
            let row = &rows[bad.index / side];
            let column = row.plain.column(cells[bad.index]);
            Found::fault(row.line, format!("column {column}: {}", bad.message))
        }
    }
}

/// The cells of each row, if the rows can be one grid.
fn cell_table(size: Size, rows: &[Row]) -> Result<Vec<Vec<&str>>, String> {
    let side = size.side();
    if rows.iter().any(|row| row.above.has_cage_sums) {
        let advice = "give the puzzle as JSON or as a killer string";
        return Err(format!("the board has cages drawn on it, which are not read; {advice}"));
    }
    if drawn::draws_regions(rows) {
        let advice = "give the puzzle as JSON";
        return Err(format!("the board has regions drawn on it, which are not read; {advice}"));
    }
    let is_double_width = size == Size::Sixteen && rows.iter().any(|row| row.width >= 18);
    if is_double_width && (6..=9).contains(&rows.len()) {
        let advice = "put one grid below the other";
        return Err(format!(
            "the rows are as wide as two grids, but do not part into them; {advice}"
        ));
    }
    if rows.len() != side {
        let count = counted(rows.len(), "row");
        let last = rows[rows.len() - 1].line;
        let mut fault = format!("the grid has {count}, down to line {last}; expected {side}");
        if rows.len() + 1 == side && rows[0].above.has_empty_row {
            fault += "; if the empty row above it is its first, write . in those cells";
        }
        return Err(fault);
    }
    let mut table: Vec<_> = rows.iter().map(|row| tokens(&row.plain.text)).collect();
    remove_labels(&mut table, side);
    let mut table: Vec<_> = table.iter().map(|tokens| cells(tokens)).collect();
    // Where blanks are not dots, one after the last cell is a full stop.
    let dots = table.iter().flatten().filter(|&&cell| cell == ".").count();
    if dots == 1 && table[side - 1].get(side..) == Some(&["."]) {
        table[side - 1].pop();
    }
    remove_margins(&mut table, side)?;
    Ok(table)
}

/// Whether the rows are a grid with no digit twice in a column or box.
///
/// This only helps to find a grid's edges. A grid that fails is still read.
pub fn is_sound(size: Size, rows: &[Row]) -> bool {
    read(size, rows).draft.is_ok_and(|draft| guess::is_sound(&draft))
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
