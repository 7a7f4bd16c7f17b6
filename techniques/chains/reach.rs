//! What each node rules out within so many strong links, for hundreds of candidates at once.
//!
//! This is a breadth-first search from every candidate together. Each candidate has one bit, its
//! lane, and each node has the set of lanes that it rules out. At level 0 those are the candidates
//! that it clashes with. Then, if A clashes with B and a strong link joins B to C, A being true
//! makes B false and C true. So at the next level A also rules out whatever C does.

use std::rc::Rc;

use hyper_sudoku::plugin::*;

use super::super::subsets::kernel::groups_meeting;
use super::graph::{Graph, Node, NodeId, StrongLink};
use super::weak::{Starts, WeakLinks};

/// How many candidates one batch follows.
const LANES: usize = 256;

/// A candidate's place in the batch that a [`Reach`] follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lane(usize);

impl Member for Lane {
    fn index(self) -> usize {
        self.0
    }

    fn from_index(index: usize) -> Self {
        Self(index)
    }
}

pub(crate) type Lanes = Set<Lane, { LANES / 64 }>;

/// The search for one batch of candidates.
pub(crate) struct Reach<'g, const W: usize> {
    graph: &'g Graph<W>,
    weak: Rc<WeakLinks>,
    /// The candidate in lane 0. The others follow in the order of their ids.
    first: NodeId,
    /// `levels[k][node]`: the candidates that are false if the node is true, by at most k links.
    /// Beyond level 0 this is known only for the nodes where chains [start](Starts) or pass.
    levels: Vec<Vec<Lanes>>,
    /// By node, the candidates that are false if it is false, by one link more than `levels` has.
    if_false: Vec<Lanes>,
}

impl<'g, const W: usize> Reach<'g, W> {
    /// One reach for each batch of candidates. Most positions have a single batch.
    pub fn batches(
        grid: &'g Grid<W>,
        graph: &'g Graph<W>,
        starts: Starts,
    ) -> impl Iterator<Item = Self> {
        let weak = Rc::new(WeakLinks::new(grid, graph, starts));
        (0..graph.candidate_count).step_by(LANES).map(move |first| {
            let if_false = vec![Lanes::EMPTY; graph.nodes.len()];
            let mut reach = Self {
                graph,
                weak: Rc::clone(&weak),
                first,
                levels: Vec::with_capacity(8),
                if_false,
            };
            reach.add_level(reach.clashes(grid));
            reach
        })
    }

    /// Level 0: for each node, the candidates that it clashes with.
    fn clashes(&self, grid: &Grid<W>) -> Vec<Lanes> {
        let graph = self.graph;
        // The lanes in each cell, of each digit, and in the cells that each cell sees.
        let cell_count = grid.rules().size().side().pow(2);
        let mut in_cell = vec![Lanes::EMPTY; cell_count];
        let mut of_digit = [Lanes::EMPTY; 16];
        let mut in_peers = vec![Lanes::EMPTY; cell_count];
        let mut cells = CellSet::EMPTY;
        for (lane, node) in
            graph.nodes[self.first..graph.candidate_count].iter().take(LANES).enumerate()
        {
            node.cells.iter().for_each(|cell| in_cell[cell.index()].insert(Lane(lane)));
            of_digit[node.digit.index()].insert(Lane(lane));
            cells |= node.cells;
        }
        for group in groups_meeting(grid, cells) {
            let lanes: Lanes = (group & cells).iter().map(|cell| in_cell[cell.index()]).collect();
            group.iter().for_each(|cell| in_peers[cell.index()] |= lanes);
        }
        let clashes = |node: &Node<W>| {
            let same_digit = of_digit[node.digit.index()];
            let seen_from = |cell: Cell| in_peers[cell.index()] - in_cell[cell.index()];
            match node.cells.single() {
                Some(cell) => (seen_from(cell) & same_digit) | (in_cell[cell.index()] - same_digit),
                None => node.cells.iter().fold(same_digit, |lanes, cell| lanes & seen_from(cell)),
            }
        };
        graph.nodes.iter().map(clashes).collect()
    }

    fn add_level(&mut self, level: Vec<Lanes>) {
        // If one end of a strong link is false, the other is true.
        self.graph.strong.iter().for_each(|link| self.if_false[link.from] |= level[link.to]);
        self.levels.push(level);
    }

    /// A node's lane, if it is a single candidate in this batch.
    #[inline]
    pub fn lane(&self, id: NodeId) -> Option<Lane> {
        // An id before the batch wraps round to a huge lane, so one comparison tests both ends.
        let lane = id.wrapping_sub(self.first);
        (lane < LANES && id < self.graph.candidate_count).then_some(Lane(lane))
    }

    /// The candidate in a lane.
    pub fn candidate(&self, lane: Lane) -> Candidate {
        self.graph.candidate(self.first + lane.index()).expect("lanes are single candidates")
    }

    /// What a node rules out directly.
    #[inline]
    pub fn direct(&self, node: NodeId) -> Lanes {
        self.levels[0][node]
    }

    /// What a node rules out with the links followed so far.
    #[inline]
    pub fn furthest(&self, node: NodeId) -> Lanes {
        self.levels[self.levels.len() - 1][node]
    }

    /// Follows one more strong link, and says whether that reached anything new.
    pub fn extend(&mut self) -> bool {
        let last = &self.levels[self.levels.len() - 1];
        let mut next = last.clone();
        let if_false = &self.if_false[..next.len()];
        // If either end of a weak link is true, the other is false. Each link is listed only
        // once, so both ends are updated here.
        for (node, others) in self.weak.iter() {
            let if_node_false = if_false[node];
            let if_others_false = others.fold(Lanes::EMPTY, |lanes, other| {
                next[other] |= if_node_false;
                lanes | if_false[other]
            });
            next[node] |= if_others_false;
        }
        let grew = next != *last;
        self.add_level(next);
        grew
    }

    /// The candidates that some node rules out, whether it is true or false.
    pub fn ruled_out_either_way(&self) -> Lanes {
        self.levels[0]
            .iter()
            .zip(&self.if_false)
            .map(|(&if_true, &if_false)| if_true & if_false)
            .collect()
    }

    /// How many strong links it takes for a node to rule out a candidate that it reaches.
    pub fn distance(&self, node: NodeId, target: Lane) -> usize {
        self.levels.iter().take_while(|level| !level[node].contains(target)).count()
    }

    /// Adds to `links` a shortest way from a node to ruling out a candidate that it reaches.
    pub fn path(&self, mut node: NodeId, target: Lane, links: &mut Vec<StrongLink>) {
        // Walk down the levels. At each, take a strong link whose start the node makes false, and
        // whose end is one link nearer to the target.
        let distance = self.distance(node, target);
        for level in self.levels[..distance].iter().rev() {
            let leads_nearer = |link: &&StrongLink| {
                level[link.to].contains(target) && self.graph.clash(node, link.from)
            };
            let link = self.graph.strong.iter().find(leads_nearer);
            let link = *link.expect("each level comes from the last");
            links.push(link);
            node = link.to;
        }
    }
}
