//! The groups of one digit, and their links.
//!
//! If row 1 has its 5s in r1c1, r1c2 and r1c7, the first box splits them: either r1c7 is 5, or one
//! of the group r1c1 and r1c2 is, and then the rest of that box is not.
//!
//! Finding groups is the slowest part of building a graph, and a step seldom changes more than a
//! digit or two. So each digit's groups are kept until its places change.

use hyper_sudoku::plugin::*;

use super::links::{Node, NodeId, StrongLink, WeakLink};

/// One digit's nodes and links. The ids in the links are indices into `nodes`, not graph ids.
#[derive(Default)]
pub(super) struct Groups<const W: usize> {
    /// The places that all this was found for.
    places: CellSet<W>,
    /// The digit's candidates, and then its groups.
    pub nodes: Vec<Node<W>>,
    candidate_count: usize,
    /// By cell, the id of its candidate.
    ids: Vec<u16>,
    /// One direction of each strong link that has a group.
    pub strong: Vec<StrongLink>,
    /// Each weak link that has a group. The group comes first.
    pub weak: Vec<WeakLink>,
}

impl<const W: usize> Groups<W> {
    /// Finds the groups again if the digit's `candidates` have changed.
    pub fn update(&mut self, grid: &Grid<W>, digit: Digit, candidates: &[Node<W>]) {
        if self.places == grid.places(digit) {
            return;
        }
        self.places = grid.places(digit);
        // Each list gets room for the usual case at once, as it is slow to grow them by steps.
        self.nodes.clear();
        self.nodes.reserve(2 * candidates.len());
        self.nodes.extend_from_slice(candidates);
        self.candidate_count = candidates.len();
        self.ids.resize(grid.rules().size().side().pow(2), 0);
        for (id, cell) in (0..).zip(self.places) {
            self.ids[cell.index()] = id;
        }
        self.strong.clear();
        self.strong.reserve(candidates.len());
        let houses: HouseSet = (3..=6).map(|count| grid.houses_with_places(digit, count)).collect();
        for house in houses {
            self.split(grid, house, digit);
        }
        self.weak.clear();
        self.weak.reserve(6 * (self.nodes.len() - self.candidate_count));
        for group in self.candidate_count..self.nodes.len() {
            self.link_weakly(group);
        }
    }

    /// Splits a house's places into those in some other house and the rest, and links the two.
    fn split(&mut self, grid: &Grid<W>, house: House, digit: Digit) {
        let rules = grid.rules();
        let places = grid.places_in(house, digit);
        let node = |cells| Node { cells, digit, seen: grid.seen_by(cells, digit) };
        // A chain can go on from a group only if that rules out something beyond the house.
        let sees_outside = |node: &Node<W>| !node.seen.is_within(places);
        let first_link = self.strong.len();
        for crossing in rules.houses_meeting_twice(places).without(house) {
            let inside = places & rules.cells(crossing);
            let is_same_split = |link: &StrongLink| {
                self.nodes[link.from].cells == inside || self.nodes[link.to].cells == inside
            };
            if inside == places || self.strong[first_link..].iter().any(is_same_split) {
                continue;
            }
            let rest = node(places - inside);
            if rest.cells.single().is_none() && !sees_outside(&rest) {
                continue;
            }
            let group = node(inside);
            if sees_outside(&group) {
                let from = self.find_or_add(group);
                let to = self.find_or_add(rest);
                self.strong.push(StrongLink { from, to, premise: Premise::House(house, digit) });
            }
        }
    }

    /// The id of a node, which is added if it is new.
    fn find_or_add(&mut self, node: Node<W>) -> NodeId {
        if let Some(cell) = node.cells.single() {
            return self.ids[cell.index()].into();
        }
        let groups = &self.nodes[self.candidate_count..];
        if let Some(offset) = groups.iter().position(|group| group.cells == node.cells) {
            return self.candidate_count + offset;
        }
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// Links a group to the candidates and the earlier groups that it rules out.
    fn link_weakly(&mut self, group: NodeId) {
        let seen = self.nodes[group].seen;
        for cell in seen {
            self.weak.push([group as u16, self.ids[cell.index()]]);
        }
        for earlier in self.candidate_count..group {
            if self.nodes[earlier].cells.is_within(seen) {
                self.weak.push([group as u16, earlier as u16]);
            }
        }
    }
}
