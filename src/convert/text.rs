//! The forms in plain text. They hold cells, but no rules.

use crate::Puzzle;
use crate::board::{Grid, Rules};
use crate::model::{DigitSet, Size, Symbols};

/// A reader takes fewer cells of several digits than this for slips, not for pencil marks.
const MIN_NOTED_CELLS: usize = 4;

/// The puzzle's own symbols, unless a reader could not know them.
fn symbols(puzzle: &Puzzle) -> Symbols {
    if puzzle.symbols.are_common() { puzzle.symbols } else { Symbols::usual(puzzle.size) }
}

pub fn line(puzzle: &Puzzle) -> String {
    Puzzle { symbols: symbols(puzzle), ..puzzle.clone() }.givens()
}

pub fn grid(puzzle: &Puzzle) -> String {
    ruled(puzzle.size, &line(puzzle).chars().map(String::from).collect::<Vec<_>>())
}

pub fn pencil_marks(puzzle: &Puzzle) -> String {
    let rules = Rules::<4>::of(puzzle);
    let grid = Grid::new(&rules, puzzle);
    let symbols = symbols(puzzle);
    let digits = |cell| grid.digit(cell).map_or(grid.candidates(cell), DigitSet::of);
    let marks: Vec<_> = puzzle.size.cells::<4>().iter().map(digits).collect();
    let has_notes = marks.iter().filter(|digits| digits.len() > 1).count() >= MIN_NOTED_CELLS;
    let spell = |digits: &DigitSet| match digits.len() {
        0 => ".".to_owned(),
        2.. if !has_notes => ".".to_owned(),
        _ => digits.iter().map(|digit| symbols.sign(digit)).collect(),
    };
    // Two narrow columns of a 4×4 would look like three of a 6×6, with a space for a blank.
    let width = if puzzle.size == Size::Four { 4 } else { 1 };
    let padded = |digits| format!("{:width$}", spell(digits));
    ruled(puzzle.size, &marks.iter().map(padded).collect::<Vec<_>>())
}

/// Sets the cells out in columns, with a frame around each box.
fn ruled(size: Size, cells: &[String]) -> String {
    let side = size.side();
    let (box_height, box_width) = size.box_shape();
    let width_of = |column| cells.iter().skip(column).step_by(side).map(String::len).max();
    let widths: Vec<_> = (0..side).filter_map(width_of).collect();
    let dashes = |widths: &[usize]| "-".repeat(widths.iter().sum::<usize>() + box_width + 1);
    let border =
        format!("+{}+", widths.chunks(box_width).map(dashes).collect::<Vec<_>>().join("+"));
    let mut lines = vec![border.clone()];
    for band in cells.chunks(side * box_height) {
        for row in band.chunks(side) {
            let padded: Vec<_> =
                row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).collect();
            let boxes: Vec<_> = padded.chunks(box_width).map(|cells| cells.join(" ")).collect();
            lines.push(format!("| {} |", boxes.join(" | ")));
        }
        lines.push(border.clone());
    }
    lines.join("\n")
}
