//! The weak links along which a search can go on. Most are dead ends, and are never listed.

use std::ops::Range;

use hyper_sudoku::plugin::*;

use super::graph::{Graph, Node, NodeId};

/// Where the chains that are wanted start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Starts {
    /// With a strong link. Then only a weak link between two strong ones is of use.
    StrongLinks,
    /// At any candidate. Then so is one that leads from anywhere to a strong link.
    Anywhere,
}

/// Each weak link is listed once, under one of its two ends.
pub(super) struct WeakLinks {
    /// A node, and where in `targets` the other ends of its links are.
    lists: Vec<(NodeId, Range<usize>)>,
    /// All those lists end to end, so that a list needs no allocation of its own.
    targets: Vec<u16>,
}

impl WeakLinks {
    pub fn new<const W: usize>(grid: &Grid<W>, graph: &Graph<W>, starts: Starts) -> Self {
        let mut linked = [CellSet::<W>::EMPTY; 16];
        for link in graph.strong.iter().filter(|link| link.from < graph.candidate_count) {
            let node = &graph.nodes[link.from];
            linked[node.digit.index()] |= node.cells;
        }
        // The candidates that a link may still lead to, by digit and by cell.
        let mut cells_left = linked;
        let mut digits_left = [DigitSet::EMPTY; 256];
        for digit in graph.digits {
            if starts == Starts::Anywhere {
                cells_left[digit.index()] = grid.places(digit);
            }
            cells_left[digit.index()]
                .iter()
                .for_each(|cell| digits_left[cell.index()].insert(digit));
        }

        let mut links = Self {
            lists: Vec::with_capacity(graph.nodes.len()),
            targets: Vec::with_capacity(2048),
        };
        for id in graph.candidate_count..graph.nodes.len() {
            let Node { digit, seen, .. } = graph.nodes[id];
            let cells = seen & cells_left[digit.index()];
            cells.iter().for_each(|cell| links.add(graph.id(Candidate { cell, digit })));
            let earlier = (graph.candidate_count..id).rev();
            for group in earlier.take_while(|&group| graph.nodes[group].digit == digit) {
                if graph.nodes[group].cells.is_within(seen) {
                    links.add(group);
                }
            }
            links.end_list(id);
        }
        for digit in graph.digits {
            linked[digit.index()].iter().for_each(|cell| {
                // This candidate lists all its links, so no later one lists them again.
                cells_left[digit.index()].remove(cell);
                digits_left[cell.index()].remove(digit);
                let id = graph.id(Candidate { cell, digit });
                let cells = graph.nodes[id].seen & cells_left[digit.index()];
                cells.iter().for_each(|cell| links.add(graph.id(Candidate { cell, digit })));
                let digits = digits_left[cell.index()];
                digits.iter().for_each(|digit| links.add(graph.id(Candidate { cell, digit })));
                links.end_list(id);
            });
        }
        links
    }

    #[inline]
    fn add(&mut self, target: NodeId) {
        self.targets.push(target as u16);
    }

    /// Files the targets added since the last list under a node.
    #[inline]
    fn end_list(&mut self, node: NodeId) {
        let start = self.lists.last().map_or(0, |(_, targets)| targets.end);
        if self.targets.len() > start {
            self.lists.push((node, start..self.targets.len()));
        }
    }

    /// Nodes, each with some that it clashes with. The caller must follow each link both ways.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (NodeId, impl Iterator<Item = NodeId>)> {
        self.lists.iter().map(|(node, targets)| {
            (*node, self.targets[targets.clone()].iter().map(|&id| NodeId::from(id)))
        })
    }
}
