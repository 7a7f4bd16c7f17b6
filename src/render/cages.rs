//! Cages as they are drawn: in connected pieces, each with a label.

use crate::model::{Cell, CellSet, Puzzle, Size};

/// Cells of one cage that are joined by their sides.
pub(super) struct Piece {
    pub cells: CellSet,
    /// The sum or `?`, on the first piece. The pieces of a split cage share a letter.
    pub label: String,
}

pub(super) fn pieces(puzzle: &Puzzle) -> Vec<Piece> {
    let mut letters = ('a'..='z').chain('A'..='Z').cycle();
    let mut pieces = Vec::new();
    for cage in &puzzle.cages {
        let parts = connected_parts(puzzle.size, cage.cells);
        let letter: String = letters.by_ref().take(usize::from(parts.len() > 1)).collect();
        let mut sum = cage.sum.map_or("?".into(), |sum| sum.to_string());
        for cells in parts {
            pieces.push(Piece { cells, label: std::mem::take(&mut sum) + &letter });
        }
    }
    pieces
}

/// What a reader must be told about the labels, beyond that they are sums.
pub(super) fn remarks(puzzle: &Puzzle) -> impl Iterator<Item = &'static str> {
    let remarks = [
        (puzzle.cages.iter().any(|cage| cage.sum.is_none()), "A cage marked ? has no sum."),
        (pieces(puzzle).len() > puzzle.cages.len(), "Pieces with the same letter are one cage."),
    ];
    remarks.into_iter().filter_map(|(applies, remark)| applies.then_some(remark))
}

fn connected_parts(size: Size, mut cells: CellSet) -> Vec<CellSet> {
    let touch = |one: Cell, other: Cell| {
        let (one, other) = (size.locate(one), size.locate(other));
        one.0.abs_diff(other.0) + one.1.abs_diff(other.1) == 1
    };
    let mut parts = Vec::new();
    while let Some(first) = cells.first() {
        let (mut part, mut fringe) = (CellSet::EMPTY, CellSet::of(first));
        while !fringe.is_empty() {
            part |= fringe;
            cells -= fringe;
            fringe = cells.filter(|cell| fringe.iter().any(|reached| touch(cell, reached)));
        }
        parts.push(part);
    }
    parts
}
