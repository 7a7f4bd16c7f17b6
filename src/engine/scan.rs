//! Runs the techniques over one position, for the best move or for a list of moves.

use super::choice::BestMove;
use super::findings::{NO_CEILING, Purpose};
use super::memory::Memory;
use super::pipeline::{Stage, Stages};
use super::spares::Spares;
use super::{Findings, Move};
use crate::board::Grid;
use crate::model::Rating;

/// A technique that reads sums starts early, and its ratings rise a long way. It would weigh its
/// longest totals before the next technique had its turn, so the easy moves are looked for first.
const CEILINGS: [Rating; 4] =
    [Rating::tenths(24), Rating::tenths(29), Rating::tenths(40), NO_CEILING];

/// The easiest move, and among equals one that leads to a placement. If `spares` wants that move,
/// it goes there instead, with the others that were found on the way.
///
/// The stages run easiest first, and the scan stops as soon as no later one could do better. Every
/// kind of single gets its turn, since a harder single can make for a shorter explanation. If there
/// is any single, nothing after the singles is tried.
#[inline]
pub(super) fn best_move<'p, const W: usize>(
    grid: &Grid<W>,
    stages: &Stages<'p, W>,
    memory: &mut Memory<W>,
    spares: &mut Spares<'p>,
) -> Option<Move<'p>> {
    if !grid.rules().has_sums() {
        return best_move_up_to(NO_CEILING, grid, stages, memory, spares);
    }
    CEILINGS.iter().find_map(|&ceiling| best_move_up_to(ceiling, grid, stages, memory, spares))
}

fn best_move_up_to<'p, const W: usize>(
    ceiling: Rating,
    grid: &Grid<W>,
    stages: &Stages<'p, W>,
    memory: &mut Memory<W>,
    spares: &mut Spares<'p>,
) -> Option<Move<'p>> {
    let mut found = Findings::new(grid, stages, memory, Purpose::Best);
    found.ceiling = ceiling;
    for (index, stage) in stages.all[..stages.singles_end].iter().enumerate() {
        if found.choice.wants(stage.rating, stage.about.is_single) {
            found.run_stage(index);
        } else if !found.choice.wants(stage.rating, true) {
            // A sum's step that is easier than a single is taken as one, before any direct form.
            return found.choice.take();
        }
    }
    if found.choice.has_single() {
        return found.choice.take();
    }
    found.spares = Some(spares);
    for (index, stage) in stages.all.iter().enumerate().skip(stages.singles_end) {
        let easiest_spare = found.spares.as_ref().and_then(|spares| spares.easiest());
        let is_beaten = easiest_spare.is_some_and(|rating| rating <= stage.rating);
        if is_beaten || stage.rating > ceiling || !found.choice.wants(stage.rating, false) {
            break;
        }
        found.run_stage(index);
    }
    found.choice.take()
}

/// The best of the singles alone.
pub(super) fn best_single<'p, const W: usize>(
    grid: &Grid<W>,
    stages: &Stages<'p, W>,
    memory: &mut Memory<W>,
) -> Option<Move<'p>> {
    let mut found = Findings::new(grid, stages, memory, Purpose::Best);
    for (index, stage) in stages.all[..stages.singles_end].iter().enumerate() {
        if stage.about.is_single && found.choice.wants(stage.rating, true) {
            found.run_stage(index);
        }
    }
    found.choice.take()
}

/// The best move of the first technique in `order` that has any.
pub(super) fn preferred_move<'p, const W: usize>(
    grid: &Grid<W>,
    stages: &Stages<'p, W>,
    memory: &mut Memory<W>,
    order: &[&str],
) -> Option<Move<'p>> {
    order.iter().find_map(|&id| {
        let index = stages.all.iter().position(|stage| stage.about.id == id)?;
        if !stages.all[index].about.is_single {
            let mut found = Findings::new(grid, stages, memory, Purpose::Best);
            found.run_stage(index);
            return found.choice.take();
        }
        // A single is named by the position, so its finder's best may go by another name.
        let (singles, _) = list_moves(grid, stages, Purpose::All, |stage| stage.about.id == id);
        let mut choice = BestMove::default();
        for single in singles.into_iter().filter(|single| single.about.id == id) {
            choice.offer(single, grid, &memory.unused);
        }
        choice.take()
    })
}

/// Every move of the chosen stages, and the effort that they [spent](Findings::spend).
pub(super) fn list_moves<'p, const W: usize>(
    grid: &Grid<W>,
    stages: &Stages<'p, W>,
    purpose: Purpose,
    is_chosen: impl Fn(&Stage<W>) -> bool,
) -> (Vec<Move<'p>>, u64) {
    let mut memory = Memory::new(stages.all.len());
    let mut found = Findings::new(grid, stages, &mut memory, purpose);
    for (index, stage) in stages.all.iter().enumerate() {
        if is_chosen(stage) {
            found.run_stage(index);
        }
    }
    (found.listed, memory.effort_spent)
}
