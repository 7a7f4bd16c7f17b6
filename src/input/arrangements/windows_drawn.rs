//! A Hyper board with its windows drawn in, between the cells and across the walls of the boxes.
//!
//! ```text
//! +---------+---------+---------+
//! |         | 3       |         |
//! |   +-----|--+   +--|-----+   |
//! |   |     | 7|   |  | 3   |   |
//! ```

use std::io::Read;

use crate::input::cells::alphabet;
use crate::input::record::Found;
use crate::input::text::lines::Lines;
use crate::input::text::plain::Plain;
use crate::model::{Draft, Size, Variant};

/// Nine rows, the four edges of windows and the two borders between bands.
const BOARD_LINES: usize = 15;

/// Reads the board below `top`, which is its upper border.
pub fn read<R: Read>(top: &str, lines: &mut Lines<R>) -> Option<Found> {
    let indent = top.find('+')?;
    let box_width = top.trim().len().checked_sub(4)? / 3;
    let is_board = top.trim().len() == 3 * box_width + 4 && matches!(box_width, 9 | 12 | 15);
    if !is_board || !is_window_edge(&Plain::new(&lines.peek(1)?.text).text) {
        return None;
    }
    let first_line = lines.peek(0)?.number;
    let mut cells = Vec::new();
    let mut edges = Vec::new();
    for index in 0..BOARD_LINES {
        let line = Plain::new(&lines.peek(index)?.text).text;
        if is_window_edge(&line) {
            edges.push(cells.len() / 9);
        } else if !line.contains("--") && !line.contains("++") {
            for column in 0..9 {
                // The frame and each wall before the cell take one character.
                let start = indent + 1 + column / 3 + column * box_width / 3;
                let cell = line.get(start..start + box_width / 3)?;
                cells.push(cell.trim_matches([' ', '|']).to_owned());
            }
        }
    }
    if cells.len() != 81 || edges != [1, 4, 5, 8] {
        return None;
    }
    lines.skip(BOARD_LINES);
    let cells: Vec<_> = cells.iter().map(String::as_str).collect();
    Some(match alphabet::read(Size::Nine, &cells) {
        Ok(draft) => Found::new(first_line, Ok(Draft { variant: Some(Variant::Hyper), ..draft })),
        Err(bad) => Found::fault(first_line, bad.message),
    })
}

/// Whether the line draws the top or bottom of two windows, which stop short of the frame.
fn is_window_edge(line: &str) -> bool {
    let line = line.trim();
    line.starts_with("| ")
        && line.matches('+').count() >= 4
        && !line.contains(char::is_alphanumeric)
}
