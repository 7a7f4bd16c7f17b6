//! Keeps only the steps that matter. Premises are all that this needs.

use std::collections::BTreeMap;

use super::{BACKTRACKING, Deduction, Move, Part, Premise};
use crate::board::{Grid, Rules};
use crate::model::{Candidate, CellSet, Member};

/// Drops the elimination steps that no later step needs. Placements always stay.
///
/// It walks backwards, keeping in `covered`, digit by digit, the candidates that later steps need
/// to be gone. A step stays if it removes one of those, and its own premises are then added. A
/// placement takes out the candidates that it removes anyway, as no earlier step is needed for
/// them. `covered` starts as the candidates that the goal itself wants removed.
pub(super) fn drop_needless<const W: usize>(
    rules: &Rules<W>,
    moves: &mut Vec<Move>,
    mut covered: [CellSet<W>; 16],
) {
    let Some(first) = moves.iter().position(|step| step.deduction.placement().is_none()) else {
        return;
    };
    let mut needed = vec![true; moves.len()];
    for (at, Move { deduction, .. }) in moves.iter().enumerate().skip(first).rev() {
        if let Some(Candidate { cell, digit }) = deduction.placement() {
            covered[..rules.size().side()].iter_mut().for_each(|cells| cells.remove(cell));
            covered[digit.index()] -= rules.drawn_peers(cell);
        } else {
            let is_covered = |gone: &Candidate| covered[gone.digit.index()].contains(gone.cell);
            needed[at] = deduction.eliminations().iter().any(is_covered);
        }
        if needed[at] {
            for (cells, digits) in deduction.scopes_read(rules) {
                digits.iter().for_each(|digit| covered[digit.index()] |= cells);
            }
        }
    }
    retain(moves, &needed);
}

/// Drops every step, placements too, that the last one does not rest on.
pub(super) fn keep_support_of_last<const W: usize>(start: &Grid<W>, moves: &mut Vec<Move>) {
    let rules = start.rules();
    let removers = removers(start, moves);
    let mut needed = vec![false; moves.len()];
    let mut open = moves.iter().fold(start.open(), |open, step| open - placed(&step.deduction));
    for (at, step) in moves.iter().enumerate().rev() {
        open |= placed(&step.deduction);
        needed[at] |= at + 1 == moves.len();
        if !needed[at] {
            continue;
        }
        // Keep the placement of each solved cell that the step cites, alone or in a sum. Two kinds
        // of step need every earlier placement: a uniqueness step that cites all the open cells,
        // such as BUG+1, and a guess, which claims that logic can place nothing more.
        let whole_cells = step
            .deduction
            .premises()
            .iter()
            .filter(|premise| !matches!(premise, Premise::House(..)));
        let cited: CellSet<W> = whole_cells.map(|premise| premise.scope(rules).0).collect();
        let needs_all_placements = step.about.id == BACKTRACKING.id
            || (step.about.assumes_unique_solution && open.is_within(cited));
        for (earlier, step) in moves[..at].iter().enumerate() {
            let cell = placed(&step.deduction);
            needed[earlier] |= cell.meets(cited) || (needs_all_placements && !cell.is_empty());
        }
        for (cells, digits) in step.deduction.scopes_read(rules) {
            for candidate in (Part { cells: cells.resize(), digits }).candidates() {
                let steps = removers.get(&candidate).map_or(&[][..], Vec::as_slice);
                let earlier = &steps[..steps.partition_point(|&remover| remover < at)];
                // One step that removes the candidate is enough.
                if !earlier.is_empty() && !earlier.iter().any(|&step| needed[step]) {
                    needed[earlier[0]] = true;
                }
            }
        }
    }
    retain(moves, &needed);
}

fn placed<const W: usize>(deduction: &Deduction) -> CellSet<W> {
    deduction.placement().iter().map(|placed| placed.cell).collect()
}

/// For each candidate of the start, every step that would remove it, in order.
fn removers<const W: usize>(start: &Grid<W>, moves: &[Move]) -> BTreeMap<Candidate, Vec<usize>> {
    let mut removers = BTreeMap::<_, Vec<_>>::new();
    for (at, Move { deduction, .. }) in moves.iter().enumerate() {
        for candidate in deduction.all_removed(start) {
            removers.entry(candidate).or_default().push(at);
        }
    }
    removers
}

fn retain(moves: &mut Vec<Move>, needed: &[bool]) {
    let mut needed = needed.iter();
    moves.retain(|_| needed.next() == Some(&true));
}
