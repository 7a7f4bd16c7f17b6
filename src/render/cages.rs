//! Cages as they are drawn: in connected pieces, each with a label.

use crate::__message as message;
use crate::model::{CellSet, Puzzle};
use crate::wording::Text;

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
    for cage in puzzle.each_cage() {
        let parts = puzzle.size.connected_parts(cage.cells);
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
pub(super) fn remarks(puzzle: &Puzzle) -> impl Iterator<Item = Text> {
    let mut remarks = Vec::new();
    if puzzle.each_cage().any(|cage| cage.sum.is_none()) {
        remarks.push(message!("board-cage-without-sum"));
    }
    if pieces(puzzle).len() > puzzle.each_cage().count() {
        remarks.push(message!("board-split-cage"));
    }
    remarks.into_iter()
}
