//! The solving loop: easiest technique first, starting over after each success.

use std::collections::{BTreeMap, BTreeSet};

use super::fallback::fix_a_cell;
use super::memory::Memory;
use super::pipeline::Stages;
use super::prune::{drop_needless, keep_support_of_last};
use super::technique::{Compiled, Width};
use super::{Findings, Move, Pipeline};
use crate::board::Grid;
use crate::model::{Cell, Digit};

/// Where a run stops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    FullGrid,
    NextPlacement,
    Cell(Cell),
}

/// The steps from one position towards a goal.
pub(crate) struct Run<'a, 'p, const W: usize> {
    pub start: Grid<'a, W>,
    pub moves: Vec<Move<'p>>,
    pub reached_goal: bool,
    stages: Stages<'p, W>,
    goal: Goal,
}

impl<'a, 'p, const W: usize> Run<'a, 'p, W>
where
    Width<W>: Compiled<W>,
{
    /// Solves from `start`. Only the fallback reads `truth`.
    pub fn new(
        pipeline: &'p Pipeline,
        start: Grid<'a, W>,
        goal: Goal,
        truth: impl Fn(Cell) -> Digit,
    ) -> Self {
        let stages = pipeline.stages(start.rules());
        let mut memory = Memory::new(stages.all.len());
        let mut grid = start.clone();
        let mut moves = Vec::with_capacity(start.open().len() + 16);
        let reached_goal = loop {
            let direct = match goal {
                Goal::Cell(cell) if !grid.open().contains(cell) => break true,
                Goal::NextPlacement if grid.open() != start.open() => break true,
                _ if grid.open().is_empty() => break true,
                Goal::Cell(cell) => single_in(cell, &grid, &stages),
                _ => None,
            };
            let next = direct
                .or_else(|| Findings::best(&grid, &stages, &mut memory))
                .or_else(|| fix_a_cell(&grid, &truth).filter(|_| pipeline.fallback));
            let Some(next) = next else { break false };
            memory.record(&grid, &next.deduction);
            next.deduction.apply(&mut grid);
            moves.push(next);
        };
        Self { start, moves, reached_goal, stages, goal }
    }

    /// Every deduction that the position allows, easiest first. One that argues from the same
    /// premises as an earlier one, and adds nothing, is the same pattern under a vaguer name.
    pub fn available(pipeline: &'p Pipeline, grid: &Grid<W>) -> Vec<Move<'p>> {
        let mut moves = Findings::all(grid, &pipeline.stages(grid.rules()), |_| true);
        moves.sort_by_key(|found| found.deduction.rating());
        let mut concluded = BTreeMap::<_, BTreeSet<_>>::new();
        moves.retain(|Move { deduction, .. }| {
            let mut premises = deduction.premises().to_vec();
            premises.sort_unstable();
            let known = concluded.entry(premises).or_default();
            let before = known.len();
            known.extend(deduction.eliminations().iter().copied().chain(deduction.placement()));
            known.len() > before
        });
        moves
    }

    /// Drops the steps that the goal does not need. A stuck run keeps what it had found at the end.
    pub fn trim(&mut self) {
        let before = self.moves.len();
        if self.reached_goal && matches!(self.goal, Goal::Cell(_)) {
            keep_support_of_last(&self.start, &mut self.moves);
        }
        drop_needless(self.start.rules(), &mut self.moves, !self.reached_goal);
        if self.moves.len() < before {
            // Fewer steps leave more candidates, and a single's name depends on those.
            let mut grid = self.start.clone();
            for step in &mut self.moves {
                if step.about.is_single {
                    self.stages.name_single(&grid, step);
                }
                step.deduction.apply(&mut grid);
            }
        }
    }
}

/// The easiest single that fills a cell. Taking it at once keeps the cell's explanation short.
fn single_in<'p, const W: usize>(
    cell: Cell,
    grid: &Grid<W>,
    stages: &Stages<'p, W>,
) -> Option<Move<'p>> {
    let singles = Findings::all(grid, stages, |stage| stage.about.is_single).into_iter();
    singles
        .filter(|single| single.deduction.placement().is_some_and(|placed| placed.cell == cell))
        .min_by_key(|single| single.deduction.rating())
}
