//! The link graph that every chain technique searches.
//!
//! A node is a claim, such as "r1c1 is 5". A strong link joins two nodes of which at least one is
//! true, such as the only two places for 5 in a row. A weak link joins two that clash: they cannot
//! both be true. A chain takes strong and weak links in turn.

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
    pub seen: CellSet<W>,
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
    /// How many of the nodes are single candidates.
    pub candidate_count: usize,
    /// Both directions of each link; those without groups come first.
    pub strong: Vec<StrongLink>,
    /// The digits that take part.
    pub digits: DigitSet,
    numbering: Numbering<W>,
}

/// The last full graph that was built, and the position that it is for.
struct CachedGraph<const W: usize> {
    places: Snapshot<W>,
    graph: Rc<Graph<W>>,
}

impl<const W: usize> Graph<W> {
    /// The graph with every kind of link, built once for a position.
    pub fn full(grid: &Grid<W>, found: &mut Findings<W>) -> Rc<Self> {
        let places = snapshot(grid);
        let cache = found.shared::<Option<CachedGraph<W>>>();
        let mut cache = cache.borrow_mut();
        if let Some(cached) = cache.as_ref()
            && cached.places == places
        {
            return Rc::clone(&cached.graph);
        }
        // The old graph goes first, so that the new one can reuse its memory.
        *cache = None;
        let graph = Rc::new(Self::new(grid, Links::all(grid)));
        *cache = Some(CachedGraph { places, graph: Rc::clone(&graph) });
        graph
    }

    pub fn new(grid: &Grid<W>, links: Links<W>) -> Self {
        let mut nodes = Vec::with_capacity(512);
        let numbering = Numbering::new(grid, links.digits, |Candidate { cell, digit }| {
            let seen = grid.places(digit) & grid.rules().peers(cell);
            nodes.push(Node { cells: CellSet::of(cell), digit, seen });
        });
        let mut graph = Self {
            candidate_count: nodes.len(),
            nodes,
            strong: Vec::with_capacity(768),
            digits: links.digits,
            numbering,
        };
        graph.link_within_cells(grid, links.cells);
        if links.houses {
            graph.link_within_houses(grid, links.digits);
        }
        if links.groups {
            for digit in links.digits {
                graph.link_groups(grid, digit);
            }
        }
        graph
    }

    /// The node of a single candidate.
    #[inline]
    pub fn id(&self, candidate: Candidate) -> NodeId {
        self.numbering.of(candidate)
    }

    /// The candidate that a node is, unless it is a group.
    pub fn candidate(&self, id: NodeId) -> Option<Candidate> {
        let node = &self.nodes[id];
        Some(Candidate { cell: node.cells.single()?, digit: node.digit })
    }

    /// Whether two nodes cannot both be true.
    #[inline]
    pub fn clash(&self, one: NodeId, other: NodeId) -> bool {
        self.nodes[one].clashes_with(&self.nodes[other])
    }

    fn add_strong_link(&mut self, one: NodeId, other: NodeId, premise: Premise) {
        self.strong.push(StrongLink { from: one, to: other, premise });
        self.strong.push(StrongLink { from: other, to: one, premise });
    }

    /// Links the two candidates of each of the cells.
    fn link_within_cells(&mut self, grid: &Grid<W>, cells: CellSet<W>) {
        for cell in cells {
            if let Some(digits) = grid.candidates(cell).pair() {
                let [one, other] = digits.map(|digit| self.id(Candidate { cell, digit }));
                self.add_strong_link(one, other, Premise::Cell(cell));
            }
        }
    }

    /// Links a digit's places in each house that has only two.
    fn link_within_houses(&mut self, grid: &Grid<W>, digits: DigitSet) {
        for digit in digits {
            for house in grid.houses_with_places(digit, 2) {
                if let Some(cells) = grid.places_in(house, digit).pair() {
                    let [one, other] = cells.map(|cell| self.id(Candidate { cell, digit }));
                    self.add_strong_link(one, other, Premise::House(house, digit));
                }
            }
        }
    }

    /// Splits a house's places into those in some other house and the rest, and links the two.
    ///
    /// If row 1 has its 5s in r1c1, r1c2 and r1c7, the first box splits them: either r1c7 is 5, or
    /// one of the group r1c1 and r1c2 is, and then the rest of that box is not.
    fn link_groups(&mut self, grid: &Grid<W>, digit: Digit) {
        let rules = grid.rules();
        let first_group = self.nodes.len();
        let node = |cells| Node { cells, digit, seen: grid.seen_by(cells, digit) };
        let houses: HouseSet = (3..=6).map(|count| grid.houses_with_places(digit, count)).collect();
        for house in houses {
            let places = grid.places_in(house, digit);
            // A chain can go on from a group only if that rules out something beyond the house.
            let sees_outside = |node: &Node<W>| !node.seen.is_within(places);
            for crossing in rules.houses_meeting_twice(places).without(house) {
                let rest = node(places - rules.cells(crossing));
                let is_rest_useful = rest.cells.single().is_some() || sees_outside(&rest);
                if !is_rest_useful || rest.cells.is_empty() {
                    continue;
                }
                let group = node(places & rules.cells(crossing));
                if sees_outside(&group) {
                    let group = self.find_or_add(group, first_group);
                    let rest = self.find_or_add(rest, first_group);
                    self.add_strong_link(group, rest, Premise::House(house, digit));
                }
            }
        }
    }

    /// The id of a node, which is added if it is new. Its digit's groups start at `first_group`.
    fn find_or_add(&mut self, node: Node<W>, first_group: NodeId) -> NodeId {
        if let Some(cell) = node.cells.single() {
            return self.id(Candidate { cell, digit: node.digit });
        }
        let groups = &self.nodes[first_group..];
        if let Some(offset) = groups.iter().position(|group| group.cells == node.cells) {
            return first_group + offset;
        }
        self.nodes.push(node);
        self.nodes.len() - 1
    }
}
