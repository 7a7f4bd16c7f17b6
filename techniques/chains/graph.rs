//! The link graph that every chain technique searches.

use std::ops::Range;
use std::rc::Rc;

use hyper_sudoku::plugin::*;

use super::super::numbering::Numbering;
use super::super::snapshot::{Snapshot, snapshot};

/// A node's place in [`Graph::nodes`].
pub(crate) type NodeId = usize;

/// A claim that a digit is in one of some cells: a candidate, or a group of them.
#[derive(Clone, Copy)]
pub(crate) struct Node<const W: usize> {
    pub cells: CellSet<W>,
    pub digit: Digit,
    /// The cells that lose the digit if the claim is true.
    seen: CellSet<W>,
}

impl<const W: usize> Node<W> {
    pub fn part(self) -> Part {
        Part::new(self.cells, self.digit)
    }

    /// Whether the two cannot both be true.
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
    /// The single candidates, then the groups, digit by digit.
    pub nodes: Vec<Node<W>>,
    pub candidates: usize,
    /// Both directions of each link; those without groups come first.
    pub strong: Vec<StrongLink>,
    /// Each weak link is listed once, under either end: a node, and its stretch of `far_ends`.
    weak: Vec<(NodeId, Range<usize>)>,
    far_ends: Vec<u16>,
    numbering: Numbering<W>,
}

impl<const W: usize> Graph<W> {
    /// The graph with every kind of link, built once for a position.
    pub fn full(grid: &Grid<W>, found: &mut Findings<W>) -> Rc<Self> {
        let (shared, places) = (found.shared::<Option<(Snapshot<W>, Rc<Self>)>>(), snapshot(grid));
        let mut shared = shared.borrow_mut();
        shared.take_if(|(before, _)| *before != places);
        let build = || (places, Rc::new(Self::build(grid, Links::all(grid), true)));
        Rc::clone(&shared.get_or_insert_with(build).1)
    }

    /// A graph that has a weak link only if one of its ends is also the end of a strong link.
    pub fn new(grid: &Grid<W>, links: Links<W>) -> Self {
        Self::build(grid, links, false)
    }

    fn build(grid: &Grid<W>, links: Links<W>, every_node: bool) -> Self {
        let mut nodes = Vec::with_capacity(512);
        let numbering = Numbering::new(grid, links.digits, |Candidate { cell, digit }| {
            let seen = grid.places(digit) & grid.rules().peers(cell);
            nodes.push(Node { cells: CellSet::of(cell), digit, seen });
        });
        let mut graph = Self {
            candidates: nodes.len(),
            nodes,
            strong: Vec::with_capacity(768),
            weak: Vec::with_capacity(512),
            far_ends: Vec::with_capacity(4096),
            numbering,
        };
        graph.link_candidates(grid, links);
        for digit in links.digits.filter(|_| links.groups) {
            let first_group = graph.nodes.len();
            graph.link_groups(grid, digit);
            graph.add_weak_links_of_groups(first_group);
        }
        let mut linked = if every_node { snapshot(grid) } else { [CellSet::EMPTY; 16] };
        for link in graph.strong.iter().filter(|link| !every_node && link.from < graph.candidates) {
            let Node { cells, digit, .. } = graph.nodes[link.from];
            linked[digit.index()] |= cells;
        }
        graph.add_weak_links_of_candidates(grid, links.digits, linked);
        graph
    }

    #[inline]
    pub fn id(&self, candidate: Candidate) -> NodeId {
        self.numbering.of(candidate)
    }

    pub fn candidate(&self, id: NodeId) -> Option<Candidate> {
        Some(Candidate { cell: self.nodes[id].cells.single()?, digit: self.nodes[id].digit })
    }

    /// Nodes, each with some that it clashes with. A weak link comes once, under either end.
    #[inline]
    pub fn weak_links(&self) -> impl Iterator<Item = (NodeId, impl Iterator<Item = NodeId>)> {
        let far_ends = |at: &Range<usize>| self.far_ends[at.clone()].iter().map(|&id| id.into());
        self.weak.iter().map(move |(node, at)| (*node, far_ends(at)))
    }

    #[inline]
    pub fn clash(&self, one: NodeId, other: NodeId) -> bool {
        self.nodes[one].clashes_with(&self.nodes[other])
    }

    /// The candidates that are false if either node is true.
    pub fn common_clashes(
        &self,
        one: NodeId,
        other: NodeId,
    ) -> impl Iterator<Item = Candidate> + '_ {
        (0..self.candidates)
            .filter(move |&id| self.clash(one, id) && self.clash(other, id))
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
            let node = |cells| Node { cells, digit, seen: grid.seen_by(cells, digit) };
            let is_useful = |node: &Node<W>| !node.seen.is_within(places);
            for other in rules.houses_meeting_twice(places).without(house) {
                let rest = node(places - rules.cells(other));
                if !(rest.cells.single().is_some() || is_useful(&rest)) || rest.cells.is_empty() {
                    continue;
                }
                let group = node(places & rules.cells(other));
                if is_useful(&group) {
                    let [one, other] = [group, rest].map(|node| self.intern(node, first_group));
                    self.link(one, other, Premise::House(house, digit));
                }
            }
        }
    }

    fn intern(&mut self, node: Node<W>, first_group: NodeId) -> NodeId {
        if let Some(cell) = node.cells.single() {
            return self.id(Candidate { cell, digit: node.digit });
        }
        let known = self.nodes[first_group..].iter().position(|group| group.cells == node.cells);
        known.map(|at| first_group + at).unwrap_or_else(|| {
            self.nodes.push(node);
            self.nodes.len() - 1
        })
    }

    /// `linked` has the candidates that need their weak links, by digit.
    fn add_weak_links_of_candidates(
        &mut self,
        grid: &Grid<W>,
        digits: DigitSet,
        linked: Snapshot<W>,
    ) {
        let mut done_in_cell = [DigitSet::EMPTY; 256];
        for digit in digits {
            let mut done = CellSet::EMPTY;
            for cell in linked[digit.index()] {
                let (id, start) = (self.id(Candidate { cell, digit }), self.far_ends.len());
                done.insert(cell);
                done_in_cell[cell.index()].insert(digit);
                let mut add = |other| self.far_ends.push(self.numbering.of(other) as u16);
                (self.nodes[id].seen - done).iter().for_each(|cell| add(Candidate { cell, digit }));
                let mates = (grid.candidates(cell) & digits) - done_in_cell[cell.index()];
                mates.iter().for_each(|digit| add(Candidate { cell, digit }));
                self.weak.push((id, start..self.far_ends.len()));
            }
        }
    }

    /// The groups from `first` on are those of one digit.
    fn add_weak_links_of_groups(&mut self, first: NodeId) {
        for id in first..self.nodes.len() {
            let (Node { digit, seen, .. }, start) = (self.nodes[id], self.far_ends.len());
            let mut add = |other: NodeId| self.far_ends.push(other as u16);
            seen.iter().for_each(|cell| add(self.numbering.of(Candidate { cell, digit })));
            (first..id).filter(|&group| self.nodes[group].cells.is_within(seen)).for_each(add);
            self.weak.push((id, start..self.far_ends.len()));
        }
    }
}
