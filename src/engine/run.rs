//! The solving loop: easiest technique first, starting over after each success.

use super::fallback::fix_a_cell;
use super::findings::Purpose;
use super::memory::Memory;
use super::pipeline::{Stage, Stages};
use super::scan::{best_move, best_single, list_moves, preferred_move};
use super::shorten::Plan;
use super::spares::Spares;
use super::{About, Deduction, Goal, Move, Pipeline, Premise, pencilling};
use crate::Error;
use crate::board::Grid;
use crate::error::Fault;
use crate::model::{Candidate, Cell, Puzzle};
use crate::search::Solution;

/// A technique's conclusion that the solution contradicts.
pub(crate) struct Unsound {
    about: &'static About,
    pub(super) candidate: Candidate,
    was_placed: bool,
}

impl Unsound {
    #[inline]
    pub fn check(found: &Move, solution: &Solution) -> Result<(), Self> {
        let is_true = |&candidate: &Candidate| solution.holds(candidate);
        let Move { about, deduction, .. } = found;
        if let Some(candidate) = deduction.placement().filter(|placed| !is_true(placed)) {
            return Err(Self { about, candidate, was_placed: true });
        }
        match deduction.eliminations().iter().find(|gone| is_true(gone)) {
            Some(&candidate) => Err(Self { about, candidate, was_placed: false }),
            None => Ok(()),
        }
    }

    pub fn into_error(self, puzzle: &Puzzle) -> Error {
        let cell = puzzle.cell_name(self.candidate.cell);
        let digit = puzzle.symbols.label(self.candidate.digit);
        let technique = self.about.id;
        if self.was_placed {
            Fault::UnsoundPlacement { technique, digit, cell }.into()
        } else {
            Fault::UnsoundRemoval { technique, digit, cell }.into()
        }
    }
}

/// The steps from one position towards a goal.
pub(crate) struct Run<'a, 'p, const W: usize> {
    pub start: Grid<'a, W>,
    pub moves: Vec<Move<'p>>,
    pub reached_goal: bool,
    /// What open-ended searches [spent](super::Findings::spend).
    pub effort: u64,
    /// Whether [`trim`](Self::trim) has found any step needless.
    pub(super) has_dropped_steps: bool,
    pub(super) stages: Stages<'p, W>,
    pub(super) goal: Goal,
}

impl<'a, 'p, const W: usize> Run<'a, 'p, W> {
    /// Solves from `start`. It takes a move of the techniques in `order` wherever there is one.
    /// Otherwise, wherever no single is open it takes a move of the plan, if it has one that
    /// applies, and else the easiest move. A scan's [spare moves](Spares) become the plan.
    pub(super) fn new(
        pipeline: &'p Pipeline,
        start: Grid<'a, W>,
        goal: Goal,
        order: &[&str],
        mut plan: Plan<'p, W>,
        solution: &Solution,
    ) -> Result<Self, Unsound> {
        let stages = pipeline.stages(start.rules());
        let mut memory = Memory::for_a_solve(stages.all.len(), start.rules(), solution);
        let is_free = goal == Goal::FullGrid && order.is_empty() && plan.is_empty();
        let mut spares = Spares::new(start.rules(), is_free);
        let mut grid = start.clone();
        let mut moves: Vec<Move> = Vec::with_capacity(start.open().len() + 16);
        while !goal.is_reached(&grid, start.open()) {
            let mut next = None;
            if let Goal::Cell(cell) = goal {
                next = easy_placement_in(cell, &grid, &stages, order);
            }
            if let (None, Some(last)) = (&next, moves.last()) {
                next = single_given_by(&last.deduction, &grid, &stages);
            }
            if next.is_none() && !order.is_empty() {
                next = preferred_move(&grid, &stages, &mut memory, order);
            }
            if next.is_none() && !plan.is_empty() {
                next = best_single(&grid, &stages, &mut memory);
                next = next.or_else(|| plan.take_next(&grid));
            }
            if next.is_none() {
                next = best_move(&grid, &stages, &mut memory, &mut spares);
                if let Some(found) = spares.take_plan(&grid) {
                    plan = found;
                    next = plan.take_next(&grid);
                }
            }
            if next.is_none() && pipeline.fallback {
                if grid.rules().has_sums() {
                    grid = take_back_idle_search(&start, &mut moves);
                    memory = memory.after_a_guess();
                }
                next = fix_a_cell(&grid, solution);
            }
            let Some(next) = next else { break };
            spares.note_step(next.deduction.rating());
            // A plan's pencilling has been joined already.
            if next.about.is_pencilling && plan.is_empty() {
                for mut own in pencilling::moves(next.about, &grid, &stages, goal) {
                    own.deduction.keep_effects_on(&grid);
                    if own.deduction.has_effect() {
                        make(own, &mut grid, &mut memory, &mut moves, solution)?;
                    }
                }
            } else {
                make(next, &mut grid, &mut memory, &mut moves, solution)?;
            }
        }
        let reached_goal = goal.is_reached(&grid, start.open());
        let effort = memory.effort_spent;
        Ok(Self { start, moves, reached_goal, effort, has_dropped_steps: false, stages, goal })
    }

    /// Moves that were found in another way, and reach the goal.
    pub(super) fn of_moves(
        start: Grid<'a, W>,
        moves: Vec<Move<'p>>,
        goal: Goal,
        stages: Stages<'p, W>,
    ) -> Self {
        Self { start, moves, reached_goal: true, effort: 0, has_dropped_steps: false, stages, goal }
    }
}

#[inline(always)]
fn make<'p, const W: usize>(
    next: Move<'p>,
    grid: &mut Grid<W>,
    memory: &mut Memory<W>,
    moves: &mut Vec<Move<'p>>,
    solution: &Solution,
) -> Result<(), Unsound> {
    Unsound::check(&next, solution)?;
    memory.record(grid, &next.deduction);
    next.deduction.apply(grid);
    moves.push(next);
    Ok(())
}

/// Undoes the moves from the first chain or net after the last placement, and returns the position
/// that is left. A hard Killer can have dozens of those before a guess, and they placed nothing.
fn take_back_idle_search<'a, const W: usize>(
    start: &Grid<'a, W>,
    moves: &mut Vec<Move>,
) -> Grid<'a, W> {
    let placed = moves.iter().rposition(|own| own.deduction.placement().is_some());
    let mut idle = placed.map_or(0, |at| at + 1)..moves.len();
    let first = idle.find(|&at| !moves[at].deduction.inferences().is_empty());
    moves.truncate(first.unwrap_or(moves.len()));
    let mut grid = start.clone();
    moves.iter().for_each(|own| own.deduction.apply(&mut grid));
    grid
}

/// The hidden single that a direct form has just given.
#[inline]
fn single_given_by<'p, const W: usize>(
    last: &Deduction,
    grid: &Grid<W>,
    stages: &Stages<'p, W>,
) -> Option<Move<'p>> {
    let (house, digit) = last.direct_single()?;
    let (singles, _) = list_moves(grid, stages, Purpose::All, |stage| stage.about.is_single);
    let is_given = |single: &Move| single.deduction.premises() == [Premise::House(house, digit)];
    // A cage's last cell may be the same cell, and is plainer.
    let placed = singles.iter().find(|single| is_given(single))?.deduction.placement();
    let same_cell = singles.into_iter().filter(|single| single.deduction.placement() == placed);
    same_cell
        .filter(|single| is_given(single) || single.deduction.is_plain_arithmetic())
        .min_by_key(|single| single.deduction.rating())
}

/// The easiest move that fills a cell and is no harder than a single. Taking it at once keeps the
/// cell's explanation short.
fn easy_placement_in<'p, const W: usize>(
    cell: Cell,
    grid: &Grid<W>,
    stages: &Stages<'p, W>,
    order: &[&str],
) -> Option<Move<'p>> {
    let hardest = stages.all[..stages.singles_end].last()?.about.rating;
    let is_easy = |stage: &Stage<W>| stage.about.rating <= hardest;
    let (easy, _) = list_moves(grid, stages, Purpose::All, is_easy);
    easy.into_iter()
        .filter(|found| found.deduction.placement().is_some_and(|placed| placed.cell == cell))
        .min_by_key(|found| (found.rank(order), found.deduction.rating()))
}
