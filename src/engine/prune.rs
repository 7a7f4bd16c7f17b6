//! Keeps only the steps that matter. Premises are all that this needs.

use std::collections::BTreeMap;

use super::{BACKTRACKING, Deduction, Move, Part, Premise};
use crate::board::{Grid, Rules};
use crate::model::{Candidate, CellSet, Member};

/// Drops each step that places nothing, unless a later premise covers a candidate that it removed
/// and that no placement in between would have removed anyway. `covered` starts as the
/// candidates, digit by digit, whose going is wanted for its own sake.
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
        // A cited cell that is solved must be solved; to cite every open cell is to say that the
        // others are solved. And search says that no other digit can be placed.
        let whole_cells = step
            .deduction
            .premises()
            .iter()
            .filter(|premise| !matches!(premise, Premise::House(..)));
        let cited: CellSet<W> = whole_cells.map(|premise| premise.scope(rules).0).collect();
        let speaks_for_all = step.about.id == BACKTRACKING.id
            || (step.about.assumes_unique_solution && open.is_within(cited));
        for (earlier, step) in moves[..at].iter().enumerate() {
            let cell = placed(&step.deduction);
            needed[earlier] |= cell.meets(cited) || (speaks_for_all && !cell.is_empty());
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
