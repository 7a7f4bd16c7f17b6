//! Cages as they are drawn: in connected pieces, each with a label.

use crate::model::{Cell, CellSet, Puzzle, Size};

/// Cells of one cage that are joined by their sides.
pub(super) struct Piece {
    pub cells: CellSet,
    /// The sum or `?`, on the first piece. The pieces of a split cage share a letter.
    pub label: String,
}

/// The pieces of every cage. Most cages are one piece, labelled with the sum. A 12 cage whose cells
/// meet only at a corner is two, labelled `12a` and `a`.
pub(super) fn pieces(puzzle: &Puzzle) -> Vec<Piece> {
    let mut letters = ('a'..='z').chain('A'..='Z').cycle();
    let mut pieces = Vec::new();
    for cage in &puzzle.cages {
        let parts = connected_parts(puzzle.size, cage.cells);
        let letter = if parts.len() > 1 { letters.next() } else { None };
        let sum = cage.sum.map_or("?".into(), |sum| sum.to_string());
        for (index, cells) in parts.into_iter().enumerate() {
            let mut label = if index == 0 { sum.clone() } else { String::new() };
            if let Some(letter) = letter {
                label.push(letter);
            }
            pieces.push(Piece { cells, label });
        }
    }
    pieces
}

/// What a reader must be told about the labels, beyond that they are sums.
pub(super) fn remarks(puzzle: &Puzzle) -> impl Iterator<Item = &'static str> {
    let mut remarks = Vec::new();
    if puzzle.cages.iter().any(|cage| cage.sum.is_none()) {
        remarks.push("A cage marked ? has no sum.");
    }
    if pieces(puzzle).len() > puzzle.cages.len() {
        remarks.push("Pieces with the same letter are one cage.");
    }
    remarks.into_iter()
}

/// Splits cells into the parts that are joined by their sides, with a flood fill for each.
fn connected_parts(size: Size, cells: CellSet) -> Vec<CellSet> {
    let mut parts = Vec::new();
    let mut unreached = cells;
    while let Some(first) = unreached.first() {
        let mut part = CellSet::EMPTY;
        let mut frontier = CellSet::of(first);
        while !frontier.is_empty() {
            part |= frontier;
            unreached -= frontier;
            frontier = unreached
                .filter(|cell| frontier.iter().any(|reached| share_a_side(size, cell, reached)));
        }
        parts.push(part);
    }
    parts
}

fn share_a_side(size: Size, one: Cell, other: Cell) -> bool {
    let (row, column) = size.locate(one);
    let (other_row, other_column) = size.locate(other);
    row.abs_diff(other_row) + column.abs_diff(other_column) == 1
}
