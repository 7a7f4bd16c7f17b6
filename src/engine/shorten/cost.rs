//! How much a path asks of its reader.

use crate::board::{Grid, Sum};
use crate::engine::{Deduction, Move, Premise, Run};
use crate::model::{Candidate, CellSet, Rating};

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
        Premise::Sum(id) => sum_weight(grid.rules().sum(id), deduction, grid),
    };
    let premises: usize = deduction.premises().iter().map(weight).sum();
    let strangeness = if deduction.is_unfamiliar { UNFAMILIAR } else { 0 };
    STEP + strangeness
        + PREMISE * premises
        + (f64::from(deduction.rating()) * PER_RATING_POINT) as usize
}

/// How many premises a sum counts for.
fn sum_weight<const W: usize>(sum: &Sum, deduction: &Deduction, grid: &Grid<W>) -> usize {
    let open = sum.cells().resize() & grid.open();
    // A digit that leaves all the cells is explained by the list of combinations. Any other removal
    // is argued cell by cell, in words that mention the other cells.
    let is_argued = |gone: &&Candidate| {
        let staying = (open & grid.places(gone.digit)) - deduction.targets_of(gone.digit).resize();
        open.contains(gone.cell) && !(staying.is_empty() && grid.is_like_a_cage(sum))
    };
    let argued: CellSet =
        deduction.eliminations().iter().filter(is_argued).map(|gone| gone.cell).collect();
    // Writing a digit in reads better than clearing its cell and then finding a single there.
    let stays = |candidate: &Candidate| !deduction.eliminations().contains(candidate);
    let leaves_a_single = (open & deduction.targets().resize())
        .iter()
        .any(|cell| Premise::Cell(cell).options(grid).filter(stays).count() == 1);
    let combinations = match grid.is_like_a_cage(sum) {
        true => grid.combinations_among(sum, &|cell| grid.candidates(cell)).count(),
        false => 0,
    };
    open.len()
        + combinations / 2
        + derivation_weight(sum, grid)
        + argued.len() * open.len().saturating_sub(1)
        + 4 * usize::from(leaves_a_single)
}

fn derivation_weight<const W: usize>(sum: &Sum, grid: &Grid<W>) -> usize {
    match sum.split_from {
        Some(parts) => {
            4 + parts
                .iter()
                .map(|&part| derivation_weight(grid.rules().sum(part), grid))
                .sum::<usize>()
        }
        None if sum.is_stated() => 0,
        None => sum.region.len() + sum.cells().len() / 2,
    }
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
