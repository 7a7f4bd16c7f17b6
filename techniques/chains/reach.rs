//! What each node rules out within so many strong links, for hundreds of candidates at once.

use hyper_sudoku::plugin::*;

use super::graph::{Graph, NodeId, StrongLink};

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

pub(crate) struct Reach<'g, const W: usize> {
    graph: &'g Graph<W>,
    first: NodeId,
    /// `levels[k][node]`: the candidates that are false if the node is true, by at most k links.
    levels: Vec<Vec<Lanes>>,
}

impl<'g, const W: usize> Reach<'g, W> {
    /// One reach for each batch of candidates. Most positions have a single batch.
    pub fn batches(graph: &'g Graph<W>) -> impl Iterator<Item = Self> {
        (0..graph.candidates).step_by(LANES).map(move |first| {
            let mut reach = Self { graph, first, levels: Vec::new() };
            let direct =
                |node| graph.clashes(node).filter_map(|id| reach.lane(id)).collect::<Lanes>();
            reach.levels = vec![(0..graph.nodes.len()).map(direct).collect()];
            reach
        })
    }

    #[inline]
    pub fn lane(&self, id: NodeId) -> Option<Lane> {
        let lane = id.wrapping_sub(self.first);
        (lane < LANES && id < self.graph.candidates).then_some(Lane(lane))
    }

    pub fn candidate(&self, lane: Lane) -> Candidate {
        self.graph.candidate(self.first + lane.0).expect("lanes are single candidates")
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
        let mut if_false = vec![Lanes::EMPTY; last.len()];
        self.graph.strong.iter().for_each(|link| if_false[link.from] |= last[link.to]);
        let onward =
            |(node, &known)| self.graph.clashes(node).fold(known, |lanes, id| lanes | if_false[id]);
        let next: Vec<Lanes> = last.iter().enumerate().map(onward).collect();
        let grew = next != *last;
        self.levels.push(next);
        grew
    }

    /// How many strong links it takes for a node to rule out a candidate that it reaches.
    pub fn distance(&self, node: NodeId, target: Lane) -> usize {
        self.levels.iter().take_while(|level| !level[node].contains(target)).count()
    }

    /// Adds to `links` a shortest way from a node to ruling out a candidate that it reaches.
    pub fn path(&self, mut node: NodeId, target: Lane, links: &mut Vec<StrongLink>) {
        for level in self.levels[..self.distance(node, target)].iter().rev() {
            let leads_on = |link: &&StrongLink| {
                level[link.to].contains(target) && self.graph.clash(node, link.from)
            };
            let link =
                *self.graph.strong.iter().find(leads_on).expect("each level comes from the last");
            links.push(link);
            node = link.to;
        }
    }
}
