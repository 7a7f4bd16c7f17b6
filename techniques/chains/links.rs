//! The nodes and links that chains are made of.
//!
//! A node is a claim, such as "r1c1 is 5". A strong link joins two nodes of which at least one is
//! true, such as the only two places for 5 in a row. A weak link joins two that clash: they cannot
//! both be true. A chain takes strong and weak links in turn.

use hyper_sudoku::plugin::*;

/// A node's place in a graph's list of nodes.
pub(crate) type NodeId = usize;

/// A claim that a digit is in one of some cells: a candidate, or a group of them.
#[derive(Clone, Copy)]
pub(crate) struct Node<const W: usize> {
    pub cells: CellSet<W>,
    pub digit: Digit,
    /// The cells that lose the digit if the claim is true.
    pub seen: CellSet<W>,
}

impl<const W: usize> Node<W> {
    pub fn part(self) -> Part {
        Part::new(self.cells, self.digit)
    }

    /// Whether the two cannot both be true, leaving conditions aside.
    #[inline]
    pub fn clashes_with(&self, other: &Self) -> bool {
        if self.digit == other.digit {
            other.cells.is_within(self.seen)
        } else {
            self.cells == other.cells && self.cells.single().is_some()
        }
    }
}

/// By the premise, if `from` is false then `to` is true.
#[derive(Clone, Copy)]
pub(crate) struct StrongLink {
    pub from: NodeId,
    pub to: NodeId,
    pub premise: Premise,
}

/// Two nodes that clash. There are thousands of these, so the ids are kept small.
pub(super) type WeakLink = [u16; 2];
