//! How much a path asks of its reader.

use crate::board::Grid;
use crate::engine::{Deduction, Move, Premise, Run};
use crate::model::Rating;

/// The fixed cost of a step. Costs are in tenths of a premise, so this is five premises.
const STEP: usize = 50;
const PREMISE: usize = 10;
/// What an unfamiliar pattern costs besides: about as much as two more short steps.
const UNFAMILIAR: usize = 150;
/// Of two steps with as many premises, the one with the lower rating is easier to follow.
const PER_RATING_POINT: f64 = 2.0;

/// What it takes to follow a step, on the position just before it.
pub(crate) fn reading_cost<const W: usize>(deduction: &Deduction, grid: &Grid<W>) -> usize {
    let weight = |premise: &Premise| match *premise {
        // A solved cell takes only a glance.
        Premise::Cell(cell) => usize::from(grid.open().contains(cell)),
        Premise::House(..) | Premise::Constraint(_) => 1,
        Premise::Sum(id) => {
            let sum = grid.rules().sum(id);
            let open = sum.cells().resize() & grid.open();
            // If each removed digit leaves the whole cage, a list of combinations explains the
            // step. Otherwise each target cell is argued separately, in words that mention all the
            // other cells, so the cost grows quickly with the size of the sum.
            let leaves_all =
                |digit| open & grid.places(digit) == deduction.targets_of(digit).resize();
            let is_listed = sum.is_stated() && deduction.removed_digits().iter().all(leaves_all);
            let cases = if is_listed { 0 } else { (deduction.targets().resize() & open).len() };
            open.len() + sum.region.len() + cases * open.len().saturating_sub(2).pow(2)
        }
    };
    let premises: usize = deduction.premises().iter().map(weight).sum();
    let strangeness = if deduction.is_unfamiliar { UNFAMILIAR } else { 0 };
    STEP + strangeness
        + PREMISE * premises
        + (f64::from(deduction.rating()) * PER_RATING_POINT) as usize
}

/// Whether one run is an easier read than another, with no more steps beyond singles and none
/// rated higher.
pub(in crate::engine) fn is_shorter<const W: usize>(run: &Run<W>, than: &Run<W>) -> bool {
    let (own, other) = (PathCost::of(run), PathCost::of(than));
    run.reached_goal
        && own.steps <= other.steps
        && own.hardest <= other.hardest
        && own.cost < other.cost
}

#[derive(Default)]
struct PathCost {
    steps: usize,
    cost: usize,
    hardest: Rating,
}

impl PathCost {
    fn of<const W: usize>(run: &Run<W>) -> Self {
        let mut measures = Self::default();
        let mut grid = run.start.clone();
        for Move { about, deduction, .. } in &run.moves {
            measures.hardest = measures.hardest.max(deduction.rating());
            if !about.is_single {
                measures.steps += 1;
                measures.cost += reading_cost(deduction, &grid);
            }
            deduction.apply(&mut grid);
        }
        measures
    }
}
