//! The solving loop: easiest technique first, starting over after each success.

use std::collections::BTreeMap;

use super::fallback::fix_a_cell;
use super::memory::Memory;
use super::pipeline::Stages;
use super::prune::{drop_needless, keep_support_of_last};
use super::technique::{Compiled, Width};
use super::{Findings, Move, Pipeline, Premise};
use crate::board::Grid;
use crate::model::{Candidate, Cell, CellSet, Digit, Member};

/// Where a run stops.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    FullGrid,
    NextPlacement,
    Cell(Cell),
    /// The candidate has gone.
    Without(Candidate),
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
                Goal::Without(candidate) if !grid.has(candidate) => break true,
                Goal::NextPlacement if grid.open() != start.open() => break true,
                _ if grid.open().is_empty() => break true,
                Goal::Cell(cell) => single_in(cell, &grid, &stages),
                _ => None,
            };
            let next = direct
                .or_else(|| Findings::best(&grid, &stages, &mut memory))
                .or_else(|| pipeline.fallback.then(|| fix_a_cell(&grid, &truth)).flatten());
            let Some(next) = next else { break false };
            memory.record(&grid, &next.deduction);
            next.deduction.apply(&mut grid);
            moves.push(next);
        };
        Self { start, moves, reached_goal, stages, goal }
    }

    /// Every deduction that the position allows, easiest first. One is left out if earlier ones
    /// draw all its conclusions from its premises, or from fewer: it is a padded pattern, or the
    /// same one under a vaguer name.
    pub fn available(pipeline: &'p Pipeline, grid: &Grid<W>) -> Vec<Move<'p>> {
        let mut moves = Findings::all(grid, &pipeline.stages(grid.rules()), |_| true, None);
        moves.sort_by_key(|found| found.deduction.rating());
        let mut reasons = BTreeMap::<Candidate, Vec<Vec<Premise>>>::new();
        moves.retain(|Move { deduction, .. }| {
            let is_cited = |premise: &Premise| deduction.premises().contains(premise);
            let mut is_news = false;
            for &conclusion in deduction.eliminations().iter().chain(&deduction.placement()) {
                let known = reasons.entry(conclusion).or_default();
                if !known.iter().any(|premises| premises.iter().all(is_cited)) {
                    known.push(deduction.premises().to_vec());
                    is_news = true;
                }
            }
            is_news
        });
        moves
    }

    /// Every deduction that removes one of the targets, with the easier techniques first.
    pub fn removing(
        pipeline: &'p Pipeline,
        grid: &Grid<W>,
        targets: &[Candidate],
    ) -> Vec<Move<'p>> {
        let mut moves =
            Findings::all(grid, &pipeline.stages(grid.rules()), |_| true, Some(targets));
        moves.retain(|found| {
            found.deduction.eliminations().iter().any(|gone| targets.contains(gone))
        });
        moves
    }

    /// Drops the steps that the goal does not need. A stuck run keeps what it had found at the end.
    pub fn trim(&mut self) {
        let whole = (self.reached_goal && matches!(self.goal, Goal::Cell(_) | Goal::Without(_)))
            .then(|| self.moves.clone());
        if whole.is_some() {
            keep_support_of_last(&self.start, &mut self.moves);
        }
        let names_fit = self.drop_needless(whole.is_some());
        // A full house cannot do without the rest of its house if no other single may stand in.
        if let Some(whole) = whole.filter(|_| !names_fit) {
            self.moves = whole;
            self.drop_needless(false);
        }
    }

    /// Says whether every single still has a name that fits.
    fn drop_needless(&mut self, has_gaps: bool) -> bool {
        let (rules, before) = (self.start.rules(), self.moves.len());
        let mut wanted_gone =
            [if self.reached_goal { CellSet::EMPTY } else { rules.size().cells() }; 16];
        if let Goal::Without(Candidate { cell, digit }) = self.goal {
            wanted_gone[digit.index()].insert(cell);
        }
        drop_needless(rules, &mut self.moves, wanted_gone);
        if self.moves.len() == before && !has_gaps {
            return true;
        }
        // Fewer steps leave more candidates, and a single's name depends on those.
        let (mut grid, mut names_fit) = (self.start.clone(), true);
        for step in &mut self.moves {
            if step.about.is_single {
                let was_claimed = step.is_claimed;
                self.stages.name_single(&grid, step);
                names_fit &= step.is_claimed || !was_claimed;
            }
            step.deduction.apply(&mut grid);
        }
        names_fit
    }
}

/// The easiest move that fills a cell and is no harder than a single. Taking it at once keeps the
/// cell's explanation short.
fn single_in<'p, const W: usize>(
    cell: Cell,
    grid: &Grid<W>,
    stages: &Stages<'p, W>,
) -> Option<Move<'p>> {
    let hardest = stages.all[..stages.singles_end].last()?.about.rating;
    let easy = Findings::all(grid, stages, |stage| stage.about.rating <= hardest, None).into_iter();
    easy.filter(|found| found.deduction.placement().is_some_and(|placed| placed.cell == cell))
        .min_by_key(|found| found.deduction.rating())
}
