//! The link graph that every chain technique searches.

use std::rc::Rc;

use hyper_sudoku::plugin::*;

use super::super::snapshot::{Snapshot, snapshot};
/// A node's place in [`Graph::nodes`].
pub(crate) type NodeId = usize;

/// A claim that a digit is in one of some cells: a candidate, or a group of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Node<const W: usize> {
    pub cells: CellSet<W>,
    pub digit: Digit,
}

impl<const W: usize> Node<W> {
    pub fn part(self) -> Part {
        Part::new(self.cells, self.digit)
    }
}

/// By the premise, if `from` is false then `to` is true.
#[derive(Clone, Copy)]
pub(crate) struct StrongLink {
    pub from: NodeId,
    pub to: NodeId,
    pub premise: Premise,
}

/// Which strong links a graph has.
#[derive(Clone, Copy)]
pub(crate) struct Links<const W: usize> {
    /// The digits that take part at all.
    pub digits: DigitSet,
    /// The two-candidate cells that link their candidates.
    pub cells: CellSet<W>,
    /// Whether houses with two places link them.
    pub houses: bool,
    /// Whether houses whose places fall in two groups link those.
    pub groups: bool,
}

impl<const W: usize> Links<W> {
    pub fn all(grid: &Grid<W>) -> Self {
        Self {
            digits: grid.rules().digits(),
            cells: grid.cells_with_candidates(2),
            houses: true,
            groups: true,
        }
    }
}

pub(crate) struct Graph<const W: usize> {
    /// The single candidates, then the groups.
    pub nodes: Vec<Node<W>>,
    pub candidates: usize,
    /// Both directions of each link; those without groups come first.
    pub strong: Vec<StrongLink>,
    ids: Vec<[u16; 16]>,
    /// For each node in turn, the nodes that it rules out. `clash_starts` says where each begins.
    clashes: Vec<u16>,
    clash_starts: Vec<usize>,
}

impl<const W: usize> Graph<W> {
    /// The graph with every kind of link, built once for a position.
    pub fn full(grid: &Grid<W>, found: &mut Findings<W>) -> Rc<Self> {
        let (shared, places) = (found.shared::<Option<(Snapshot<W>, Rc<Self>)>>(), snapshot(grid));
        let mut shared = shared.borrow_mut();
        shared.take_if(|(before, _)| *before != places);
        Rc::clone(
            &shared
                .get_or_insert_with(|| (places, Rc::new(Self::build(grid, Links::all(grid), true))))
                .1,
        )
    }

    /// A graph in which only the ends of strong links know what they rule out.
    pub fn new(grid: &Grid<W>, links: Links<W>) -> Self {
        Self::build(grid, links, false)
    }

    fn build(grid: &Grid<W>, links: Links<W>, every_node: bool) -> Self {
        let mut graph = Self {
            nodes: Vec::with_capacity(512),
            candidates: 0,
            strong: Vec::with_capacity(512),
            ids: vec![[0; 16]; 64 * W],
            clashes: Vec::with_capacity(4096),
            clash_starts: Vec::with_capacity(512),
        };
        for digit in links.digits {
            grid.places(digit).iter().for_each(|cell| {
                graph.ids[cell.index()][digit.index()] = graph.nodes.len() as u16;
                graph.nodes.push(Node { cells: CellSet::of(cell), digit });
            });
        }
        graph.candidates = graph.nodes.len();
        graph.link_candidates(grid, links);
        let mut groups = [const { 0..0 }; 16];
        for digit in links.digits.filter(|_| links.groups) {
            let start = graph.nodes.len();
            graph.link_groups(grid, digit);
            groups[digit.index()] = start..graph.nodes.len();
        }
        let mut linked = vec![every_node; graph.nodes.len()];
        graph.strong.iter().for_each(|link| linked[link.from] = true);
        for (id, linked) in linked.into_iter().enumerate() {
            graph.clash_starts.push(graph.clashes.len());
            if linked {
                graph.add_clashes(
                    grid,
                    links.digits,
                    id,
                    groups[graph.nodes[id].digit.index()].clone(),
                );
            }
        }
        graph.clash_starts.push(graph.clashes.len());
        graph
    }

    #[inline]
    pub fn id(&self, Candidate { cell, digit }: Candidate) -> NodeId {
        self.ids[cell.index()][digit.index()].into()
    }

    pub fn candidate(&self, id: NodeId) -> Option<Candidate> {
        Some(Candidate { cell: self.nodes[id].cells.single()?, digit: self.nodes[id].digit })
    }

    /// The nodes that are false if this one is true.
    #[inline]
    pub fn clashes(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        self.clashes[self.clash_starts[id]..self.clash_starts[id + 1]].iter().map(|&id| id.into())
    }

    pub fn clash(&self, one: NodeId, other: NodeId) -> bool {
        self.clashes(one).any(|id| id == other)
    }

    /// The candidates that are false if either node is true.
    pub fn common_clashes(
        &self,
        one: NodeId,
        other: NodeId,
    ) -> impl Iterator<Item = Candidate> + '_ {
        self.clashes(one)
            .filter(move |&id| self.clash(other, id))
            .filter_map(|id| self.candidate(id))
    }

    fn link(&mut self, one: NodeId, other: NodeId, premise: Premise) {
        self.strong.push(StrongLink { from: one, to: other, premise });
        self.strong.push(StrongLink { from: other, to: one, premise });
    }

    fn link_candidates(&mut self, grid: &Grid<W>, links: Links<W>) {
        for cell in links.cells {
            if let Some(digits) = grid.candidates(cell).pair() {
                let [one, other] = digits.map(|digit| self.id(Candidate { cell, digit }));
                self.link(one, other, Premise::Cell(cell));
            }
        }
        for digit in links.digits.filter(|_| links.houses) {
            for house in grid.houses_with_places(digit, 2) {
                if let Some(cells) = grid.places_in(house, digit).pair() {
                    let [one, other] = cells.map(|cell| self.id(Candidate { cell, digit }));
                    self.link(one, other, Premise::House(house, digit));
                }
            }
        }
    }

    /// Splits a house's places into those in some other house, and the rest.
    fn link_groups(&mut self, grid: &Grid<W>, digit: Digit) {
        let (rules, first_group) = (grid.rules(), self.nodes.len());
        for house in
            (3..=6).map(|count| grid.houses_with_places(digit, count)).collect::<HouseSet>()
        {
            let places = grid.places_in(house, digit);
            let (_, shared) =
                places.iter().fold((HouseSet::EMPTY, HouseSet::EMPTY), |(once, twice), cell| {
                    (once | rules.houses_of(cell), twice | (once & rules.houses_of(cell)))
                });
            for other in shared.without(house) {
                let (group, rest) = (places & rules.cells(other), places - rules.cells(other));
                let is_useful = |cells| !(grid.seen_by(cells, digit) - places).is_empty();
                if rest.is_empty()
                    || !is_useful(group)
                    || !(rest.single().is_some() || is_useful(rest))
                {
                    continue;
                }
                let [one, other] =
                    [group, rest].map(|cells| self.intern(Node { cells, digit }, first_group));
                self.link(one, other, Premise::House(house, digit));
            }
        }
    }

    fn intern(&mut self, node: Node<W>, first_group: NodeId) -> NodeId {
        if let Some(cell) = node.cells.single() {
            return self.id(Candidate { cell, digit: node.digit });
        }
        (first_group..self.nodes.len()).find(|&id| self.nodes[id] == node).unwrap_or_else(|| {
            self.nodes.push(node);
            self.nodes.len() - 1
        })
    }

    fn add_clashes(
        &mut self,
        grid: &Grid<W>,
        digits: DigitSet,
        id: NodeId,
        groups: std::ops::Range<NodeId>,
    ) {
        let Node { cells, digit } = self.nodes[id];
        let seen = grid.seen_by(cells, digit);
        seen.iter().for_each(|cell| self.clashes.push(self.ids[cell.index()][digit.index()]));
        if let Some(cell) = cells.single() {
            let mates = (grid.candidates(cell) & digits).without(digit);
            mates.iter().for_each(|mate| self.clashes.push(self.ids[cell.index()][mate.index()]));
        }
        self.clashes.extend(
            groups
                .filter(|&group| self.nodes[group].cells.is_within(seen))
                .map(|group| group as u16),
        );
    }
}
