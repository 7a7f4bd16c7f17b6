//! Plays some of the pool's deductions out, with singles in between.

use smallvec::SmallVec;

use super::pool::{ActionId, Pool};
use crate::board::Grid;
use crate::engine::Goal;
use crate::model::{Candidate, CellSet};

pub(super) type ActionIds = SmallVec<[ActionId; 16]>;

#[derive(Clone)]
pub(super) struct Playout<'a, const W: usize> {
    pub grid: Grid<'a, W>,
    /// The deductions made so far, in order.
    pub taken: ActionIds,
    /// Those that are to be made as soon as they apply.
    pub waiting: ActionIds,
    goal: Goal,
    open_at_start: CellSet<W>,
}

impl<'a, const W: usize> Playout<'a, W> {
    pub fn new(start: &Grid<'a, W>, goal: Goal) -> Self {
        Self {
            grid: start.clone(),
            taken: ActionIds::new(),
            waiting: ActionIds::new(),
            goal,
            open_at_start: start.open(),
        }
    }

    #[inline]
    pub fn is_finished(&self) -> bool {
        self.goal.is_reached(&self.grid, self.open_at_start)
    }

    #[inline]
    pub fn take(&mut self, id: ActionId, pool: &Pool<W>) {
        pool.action(id).apply(&mut self.grid);
        self.taken.push(id);
    }

    /// Goes on until the goal is reached or nothing applies. Returns how many moves that made.
    pub fn advance(&mut self, pool: &Pool<W>) -> usize {
        let open = self.grid.open().len();
        let taken = self.taken.len();
        while !self.is_finished() {
            if place_singles(&mut self.grid) {
                continue;
            }
            let applies = |&id: &ActionId| pool.action(id).applies(&self.grid);
            let Some(at) = self.waiting.iter().position(applies) else { break };
            let id = self.waiting.remove(at);
            self.take(id, pool);
        }
        (open - self.grid.open().len()) + (self.taken.len() - taken)
    }

    /// How many candidates are left.
    pub fn candidates(&self) -> usize {
        self.grid.rules().digits().iter().map(|digit| self.grid.places(digit).len()).sum()
    }
}

/// Places some singles, and says whether there were any. For speed, it tests for the built-in kinds
/// directly and does not ask the pipeline. If the pipeline has other singles, the plan may fit it
/// less well, but is never wrong.
#[inline]
fn place_singles<const W: usize>(grid: &mut Grid<W>) -> bool {
    let rules = grid.rules();
    let before = grid.open();
    place_plain_singles(grid);
    // Scanning the sums is as slow as all the above and finds least, so it is done only when
    // nothing else was placed.
    if grid.open() != before {
        return true;
    }
    for (_, sum) in rules.stated_sums() {
        if let Some(cell) = (sum.plus.resize() & grid.open()).single()
            && let Ok(digit) = rules.size().digit(grid.remainder(sum) as usize)
        {
            grid.place(Candidate { cell, digit });
        }
    }
    if !rules.conditions().is_empty() {
        place_constrained_singles(grid);
    }
    grid.open() != before
}

#[inline]
fn place_plain_singles<const W: usize>(grid: &mut Grid<W>) {
    let rules = grid.rules();
    for cell in grid.cells_with_candidates(1) {
        if let Some(digit) = grid.candidates(cell).first() {
            grid.place(Candidate { cell, digit });
        }
    }
    for digit in rules.digits() {
        for house in grid.houses_with_places(digit, 1) & rules.drawn_houses() {
            if let Some(cell) = grid.places_in(house, digit).first() {
                grid.place(Candidate { cell, digit });
            }
        }
    }
}

/// The singles that appear once each digit on the board has ruled out what conflicts with it.
fn place_constrained_singles<const W: usize>(grid: &mut Grid<W>) {
    let rules = grid.rules();
    let mut narrowed = grid.clone();
    for digit in rules.digits() {
        for cell in grid.solved(digit) {
            for (other, lost, _) in rules.conditions().ruled_out_by(Candidate { cell, digit }) {
                for gone in lost & narrowed.candidates(other) {
                    narrowed.eliminate(CellSet::of(other), gone);
                }
            }
        }
    }
    place_plain_singles(&mut narrowed);
    for digit in rules.digits() {
        for cell in narrowed.solved(digit) - grid.solved(digit) {
            grid.place(Candidate { cell, digit });
        }
    }
}
