//! Tells the user how a picture was read, where they may need to check it.

use hyper_sudoku::input::{Entry, PictureReading};
use hyper_sudoku::plugin::{Text, message};
use hyper_sudoku::{Coord, Error};

/// The grid as it was read, if that is in doubt or is no proper puzzle, and any remarks.
pub fn notices(entry: &Entry) -> Vec<Text> {
    let Some(reading) = &entry.picture else { return Vec::new() };
    let fault = match &entry.puzzle {
        Ok(puzzle) => hyper_sudoku::solve(puzzle).err(),
        Err(error) => Some(error.clone()),
    };
    let shown = fault.map(|fault| as_read(reading, &fault));
    shown.into_iter().chain(reading.remarks()).collect()
}

/// An entry has a `u` before it, as in an .sdx file, so that the grid can be mended and read again.
fn as_read(PictureReading { position, .. }: &PictureReading, fault: &Error) -> Text {
    let mut grid = String::new();
    for (index, (given, entry)) in
        position.givens().chars().zip(position.entries().chars()).enumerate()
    {
        let (row, column) = (index / 9, index % 9);
        if column == 0 {
            grid +=
                if row == 3 || row == 6 { "\n----------+----------+----------\n" } else { "\n" };
        } else if column % 3 == 0 {
            grid += " |";
        }
        let is_marked =
            fault.cells().contains(&Coord { row: row as u8 + 1, column: column as u8 + 1 });
        grid.extend(if entry == '.' { [' ', given] } else { ['u', entry] });
        grid.push(if is_marked { '?' } else { ' ' });
    }
    let grid = grid.split('\n').map(str::trim_end).collect::<Vec<_>>().join("\n");
    let has_entries = position.entries().contains(|sign| sign != '.');
    message!("cli-picture-as-read", variant = position.variant(), has_entries, grid)
}
