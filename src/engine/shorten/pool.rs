//! Every deduction that the search has met.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use fnv::FnvBuildHasher;

use super::action::{Action, Plan};
use super::reading_cost;
use crate::board::Grid;
use crate::engine::Move;
use crate::model::{CellSet, Rating};

/// A deduction's place in the [`Pool`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ActionId(usize);

#[derive(Default)]
pub(super) struct Pool<'p, const W: usize> {
    actions: Vec<Action<W>>,
    costs: Vec<usize>,
    moves: Vec<Move<'p>>,
    ids: HashMap<Action<W>, ActionId, FnvBuildHasher>,
    /// The positions whose deductions are all here, each as the places of every digit.
    listed: HashSet<Vec<CellSet<W>>, FnvBuildHasher>,
}

impl<'p, const W: usize> Pool<'p, W> {
    /// Adds a move found on `grid`. If the pool has one with the same conditions and effects, the
    /// [easier](Self::ease) one stays: an XY-wing, say, and not the chain of its three cells.
    pub fn add(&mut self, found: Move<'p>, grid: &Grid<W>) -> ActionId {
        let cost = reading_cost(&found.deduction, grid);
        match self.ids.entry(Action::new(&found, grid)) {
            Entry::Occupied(known) => {
                let ActionId(at) = *known.get();
                if (found.deduction.rating(), cost)
                    < (self.moves[at].deduction.rating(), self.costs[at])
                {
                    self.costs[at] = cost;
                    self.moves[at] = found;
                }
                ActionId(at)
            }
            Entry::Vacant(new) => {
                let id = ActionId(self.actions.len());
                self.actions.push(new.key().clone());
                self.costs.push(cost);
                self.moves.push(found);
                *new.insert(id)
            }
        }
    }

    /// Records that a position's deductions are about to be added. Returns false on a repeat.
    pub fn mark_listed(&mut self, grid: &Grid<W>) -> bool {
        self.listed.insert(places(grid))
    }

    pub fn is_listed(&self, grid: &Grid<W>) -> bool {
        self.listed.contains(&places(grid))
    }

    /// Lower is easier: the rating counts first, and then the cost.
    pub fn ease(&self, id: ActionId) -> (Rating, usize) {
        (self.moves[id.0].deduction.rating(), self.costs[id.0])
    }

    pub fn found(&self, id: ActionId) -> &Move<'p> {
        &self.moves[id.0]
    }

    pub fn len(&self) -> usize {
        self.actions.len()
    }

    #[inline]
    pub fn action(&self, id: ActionId) -> &Action<W> {
        &self.actions[id.0]
    }

    pub fn cost(&self, ids: &[ActionId]) -> usize {
        ids.iter().map(|id| self.costs[id.0]).sum()
    }

    pub fn applying(&self, grid: &Grid<W>) -> Vec<ActionId> {
        (0..self.len()).map(ActionId).filter(|&id| self.action(id).applies(grid)).collect()
    }

    pub fn plan(&self, ids: &[ActionId]) -> Plan<'p, W> {
        let planned = |id: &ActionId| (self.actions[id.0].clone(), self.moves[id.0].clone());
        Plan { moves: ids.iter().map(planned).collect() }
    }
}

fn places<const W: usize>(grid: &Grid<W>) -> Vec<CellSet<W>> {
    grid.rules().digits().iter().map(|digit| grid.places(digit)).collect()
}
