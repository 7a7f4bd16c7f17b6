//! What each node rules out within so many strong links, for hundreds of candidates at once.
//!
//! This is a breadth-first search from every candidate together. Each candidate has one bit, its
//! lane, and each node has the set of lanes that it rules out. At level 0 those are the candidates
//! that it clashes with. Then, if A clashes with B and a strong link joins B to C, A being true
//! makes B false and C true. So at the next level A also rules out whatever C does.

use std::rc::Rc;
use std::slice::ChunksExact;

use hyper_sudoku::plugin::*;

use super::graph::Graph;
use super::lanes::{LANES, Lane, Lanes};
use super::links::{NodeId, StrongLink, WeakLink};
use super::weak::{Starts, weak_links};

/// Few searches go further, so most have all the room that they need from the start.
const USUAL_LEVELS: usize = 7;

/// The search for one batch of candidates.
pub(crate) struct Reach<'g, const W: usize> {
    graph: &'g Graph<W>,
    weak: Rc<Vec<WeakLink>>,
    /// The candidate in lane 0. The others follow in the order of their ids.
    first: NodeId,
    /// Level after level, and in each node by node: the candidates that are false if the node is
    /// true, by at most as many links as the level's number. Beyond level 0 this is known only for the
    /// nodes where chains [start](Starts) or pass.
    levels: Vec<Lanes>,
    /// By node, the candidates that are false if it is false, by one link more than `levels` has.
    if_false: Vec<Lanes>,
}

impl<'g, const W: usize> Reach<'g, W> {
    /// One reach for each batch of candidates.
    pub fn batches(
        grid: &'g Grid<W>,
        graph: &'g Graph<W>,
        starts: Starts,
    ) -> impl Iterator<Item = Self> {
        let weak = Rc::new(weak_links(grid, graph, starts));
        graph.clashes.iter().enumerate().map(move |(batch, clashes)| {
            let mut levels = Vec::with_capacity(USUAL_LEVELS * clashes.len());
            levels.extend_from_slice(clashes);
            let if_false = vec![Lanes::EMPTY; clashes.len()];
            let mut reach =
                Self { graph, weak: Rc::clone(&weak), first: batch * LANES, levels, if_false };
            reach.follow_strong_links();
            reach
        })
    }

    fn follow_strong_links(&mut self) {
        let if_false = &mut self.if_false[..];
        let level = &self.levels[self.levels.len() - if_false.len()..][..if_false.len()];
        // If one end of a strong link is false, the other is true.
        for [link, _reverse] in self.graph.strong.as_chunks().0 {
            if_false[link.from] |= level[link.to];
            if_false[link.to] |= level[link.from];
        }
    }

    fn each_level(&self) -> ChunksExact<'_, Lanes> {
        self.levels.chunks_exact(self.if_false.len())
    }

    /// A node's lane, if it is a single candidate in this batch.
    #[inline]
    pub fn lane(&self, id: NodeId) -> Option<Lane> {
        // An id before the batch wraps round to a huge lane, so one comparison tests both ends.
        let lane = id.wrapping_sub(self.first);
        (lane < LANES && id < self.graph.candidate_count).then_some(Lane::from_index(lane))
    }

    /// The candidate in a lane.
    pub fn candidate(&self, lane: Lane) -> Candidate {
        self.graph.candidate(self.first + lane.index()).expect("lanes are single candidates")
    }

    /// What a node rules out directly.
    #[inline]
    pub fn direct(&self, node: NodeId) -> Lanes {
        self.levels[node]
    }

    /// What a node rules out with the links followed so far.
    #[inline]
    pub fn furthest(&self, node: NodeId) -> Lanes {
        self.levels[self.levels.len() - self.if_false.len() + node]
    }

    /// Follows one more strong link, and says whether that reached anything new.
    pub fn extend(&mut self) -> bool {
        let (count, end) = (self.if_false.len(), self.levels.len());
        self.levels.extend_from_within(end - count..);
        let (last, next) = self.levels[end - count..].split_at_mut(count);
        let (next, if_false) = (&mut next[..count], &self.if_false[..count]);
        // If either end of a weak link is true, the other is false.
        for link in self.weak.iter() {
            let [one, other] = link.map(NodeId::from);
            next[one] |= if_false[other];
            next[other] |= if_false[one];
        }
        let grew = next != last;
        self.follow_strong_links();
        grew
    }

    /// The candidates that some node rules out, whether it is true or false.
    pub fn ruled_out_either_way(&self) -> Lanes {
        self.levels
            .iter()
            .zip(&self.if_false)
            .map(|(&if_true, &if_false)| if_true & if_false)
            .collect()
    }

    /// How many strong links it takes for a node to rule out a candidate that it reaches.
    pub fn distance(&self, node: NodeId, target: Lane) -> usize {
        let mut at = node;
        let mut distance = 0;
        while !self.levels[at].contains(target) {
            at += self.if_false.len();
            distance += 1;
        }
        distance
    }

    /// Adds to `links` a shortest way from a node to ruling out a candidate that it reaches.
    pub fn path(&self, mut node: NodeId, target: Lane, links: &mut Vec<StrongLink>) {
        // Walk down the levels. At each, take a strong link whose start the node makes false, and
        // whose end is one link nearer to the target.
        let distance = self.distance(node, target);
        for level in self.each_level().take(distance).rev() {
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
