//! The link graph that every chain technique searches.

use std::rc::Rc;

use hyper_sudoku::plugin::*;

use super::super::numbering::Numbering;
use super::super::snapshot::PerPosition;
use super::groups::Groups;
use super::lanes::{LANES, Lanes, clashes_with};
use super::links::{Node, NodeId, StrongLink, WeakLink};

#[derive(Clone)]
pub(crate) struct Graph<const W: usize> {
    /// The single candidates, then the groups, digit by digit.
    pub nodes: Vec<Node<W>>,
    /// How many of the nodes are single candidates.
    pub candidate_count: usize,
    /// Each link, followed by its reverse. Those without groups come first.
    pub strong: Vec<StrongLink>,
    /// The digits that take part.
    pub digits: DigitSet,
    /// The weak links with a group at one end or both. The first id of each is a group.
    pub(super) weak_with_groups: Vec<WeakLink>,
    /// The weak links that conditions make between candidates, each both ways, in order.
    pub(super) conflicts: Vec<WeakLink>,
    /// `clashes[batch][node]` is the candidates of that batch that the node clashes with. A batch
    /// is up to [`LANES`] consecutive candidates.
    pub(super) clashes: Vec<Vec<Lanes>>,
    numbering: Rc<Numbering<W>>,
}

/// What the chain techniques keep during a solve.
#[derive(Default)]
struct GraphCache<const W: usize> {
    plain: PerPosition<Graph<W>, W>,
    full: PerPosition<Graph<W>, W>,
}

impl<const W: usize> Graph<W> {
    /// The graph of the links within cells and houses, built once for a position.
    pub fn plain(grid: &Grid<W>, found: &mut Findings<W>) -> Rc<Self> {
        found.shared::<GraphCache<W>>().borrow_mut().plain.get(grid, |_| {
            Self::unlinked(grid, grid.rules().digits())
                .linking_cells(grid, grid.cells_with_candidates(2))
                .linking_houses(grid)
        })
    }

    /// The same with groups as well.
    pub fn full(grid: &Grid<W>, found: &mut Findings<W>) -> Rc<Self> {
        let plain = Self::plain(grid, found);
        let kept = found.shared::<GraphCache<W>>();
        kept.borrow_mut().full.get(grid, |_| plain.as_ref().clone().linking_groups(grid, found))
    }

    /// The candidates of some digits, with no strong link yet.
    pub fn unlinked(grid: &Grid<W>, digits: DigitSet) -> Self {
        let graph = Self::by_sight(grid, digits);
        if grid.rules().conditions().is_empty() { graph } else { graph.with_conflicts(grid) }
    }

    /// The same, with no weak link through a dot or another condition. A pattern whose argument
    /// needs its cells to see each other must use this.
    pub fn by_sight(grid: &Grid<W>, digits: DigitSet) -> Self {
        let mut nodes = Vec::with_capacity(256);
        let numbering = Numbering::new(grid, digits, |Candidate { cell, digit }| {
            let seen = grid.places(digit) & grid.rules().peers(cell);
            nodes.push(Node { cells: CellSet::of(cell), digit, seen });
        });
        let graph = Self {
            conflicts: Vec::new(),
            candidate_count: nodes.len(),
            clashes: nodes.chunks(LANES).map(|batch| clashes_with(batch, &nodes, grid)).collect(),
            nodes,
            strong: Vec::with_capacity(256),
            digits,
            weak_with_groups: Vec::new(),
            numbering: Rc::new(numbering),
        };
        if grid.rules().has_sight() { graph.with_distant_peers() } else { graph }
    }

    /// Adds the clashes between cells that see each other, but lie in no house or group.
    fn with_distant_peers(mut self) -> Self {
        for id in 0..self.candidate_count {
            let Node { seen, digit, .. } = self.nodes[id];
            Part::new(seen, digit).candidates().for_each(|rival| self.add_clash(id, rival));
        }
        self
    }

    fn add_clash(&mut self, id: NodeId, rival: Candidate) {
        let rival = self.id(rival);
        self.clashes[rival / LANES][id].insert(Member::from_index(rival % LANES));
    }

    fn with_conflicts(mut self, grid: &Grid<W>) -> Self {
        for id in 0..self.candidate_count {
            let own = self.candidate(id).expect("there are no groups yet");
            for (cell, digits, _) in grid.rules().conditions().ruled_out_by(own) {
                for digit in digits & grid.candidates(cell) & self.digits {
                    let rival = Candidate { cell, digit };
                    self.conflicts.push([id as u16, self.id(rival) as u16]);
                    self.add_clash(id, rival);
                }
            }
        }
        self.conflicts.put_in_order();
        self
    }

    /// Links the two candidates of each of the cells.
    pub fn linking_cells(mut self, grid: &Grid<W>, cells: CellSet<W>) -> Self {
        for cell in cells {
            if let Some(digits) = grid.candidates(cell).pair() {
                let [one, other] = digits.map(|digit| self.id(Candidate { cell, digit }));
                self.add_strong_link(one, other, Premise::Cell(cell));
            }
        }
        self
    }

    /// Links a digit's places in each house that has only two.
    pub fn linking_houses(mut self, grid: &Grid<W>) -> Self {
        for digit in self.digits {
            let mut houses = grid.houses_with_places(digit, 2);
            while let Some(house) = houses.first() {
                let places = grid.places_in(house, digit);
                let cells = places.pair().expect("the house has two places");
                let [one, other] = cells.map(|cell| self.id(Candidate { cell, digit }));
                self.add_strong_link(one, other, Premise::House(house, digit));
                // Any other house around the two cells would give the same link.
                houses -= grid.rules().houses_around(places);
            }
        }
        self
    }

    /// Adds each digit's [`Groups`].
    pub fn linking_groups(mut self, grid: &Grid<W>, found: &mut Findings<W>) -> Self {
        let kept = found.shared::<[Groups<W>; 16]>();
        self.nodes.reserve(self.candidate_count);
        self.strong.reserve(2 * self.candidate_count);
        self.weak_with_groups.reserve(4 * self.candidate_count);
        let mut first_candidate = 0;
        for digit in self.digits {
            let groups = &mut kept.borrow_mut()[digit.index()];
            let count = grid.places(digit).len();
            groups.update(grid, digit, &self.nodes[first_candidate..][..count]);

            let first_group = self.nodes.len();
            let id = |local: usize| {
                if local < count { first_candidate + local } else { first_group + local - count }
            };
            self.nodes.extend_from_slice(&groups.nodes[count..]);
            for link in &groups.strong {
                self.add_strong_link(id(link.from), id(link.to), link.premise);
            }
            let weak = groups.weak.iter().map(|link| link.map(|end| id(end.into()) as u16));
            self.weak_with_groups.extend(weak);
            first_candidate += count;
        }
        // A group clashes with whatever all its candidates do.
        for clashes in &mut self.clashes {
            clashes.reserve(self.nodes.len() - self.candidate_count);
            for &Node { cells, digit, .. } in &self.nodes[self.candidate_count..] {
                let own = |cell| clashes[self.numbering.of(Candidate { cell, digit })];
                let all = Lanes::first_n(LANES);
                clashes.push(cells.iter().fold(all, |common, cell| common & own(cell)));
            }
        }
        self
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
            || self.conflicts.binary_search(&[one as u16, other as u16]).is_ok()
    }

    #[inline]
    fn add_strong_link(&mut self, one: NodeId, other: NodeId, premise: Premise) {
        let link = StrongLink { from: one, to: other, premise };
        self.strong.extend([link, StrongLink { from: other, to: one, premise }]);
    }
}
