//! Cuts a trial down to the lines that its contradiction needs, and links each to its causes.

use std::collections::BTreeMap;

use hyper_sudoku::plugin::*;
use smallvec::SmallVec;

use super::line::Line;

/// The lines that the last one needs, in order, itself included, unless there are over `most`.
pub(super) fn cut_to_needed<const W: usize>(
    start: &Grid<W>,
    lines: &[Line<W>],
    most: usize,
) -> Option<Vec<Line<W>>> {
    let rules = start.rules();
    // The lines known to be needed and not yet looked into, in order.
    let mut pending = SmallVec::<[usize; 32]>::from_slice(&[0, lines.len() - 1]);
    let mut kept = SmallVec::<[usize; 32]>::new();
    while let Some(at) = pending.pop() {
        kept.push(at);
        if kept.len() + pending.len() > most {
            return None;
        }
        let line = &lines[at];
        let needed_anyway = pending.len();
        if line.reason == Reason::Refuted {
            // It needs its side trial's supposition, and the contradiction just before it.
            pending.extend(lines[at - 1].side_trial.into_iter().chain([at - 1]));
        }
        for rival in line.rivals(start) {
            let rules_it_out = |&earlier: &usize| {
                lines[earlier].rules_out(rules, rival) && line.may_use(&lines[earlier])
            };
            if !pending.iter().any(rules_it_out) {
                pending.extend((0..at).find(rules_it_out));
            }
        }
        if line.sum().is_some() {
            // A sum needs only some of its rivals gone, so try doing without each new cause.
            for place in (needed_anyway..pending.len()).rev() {
                let cause = pending.remove(place);
                if !sum_line_follows(start, line, pending.iter().map(|&earlier| &lines[earlier])) {
                    pending.insert(place, cause);
                }
            }
        }
        pending.sort_unstable();
    }
    Some(kept.iter().rev().map(|&at| lines[at]).collect())
}

/// A cut net as the argument of its step.
pub(super) fn inferences<const W: usize>(start: &Grid<W>, net: &[Line<W>]) -> Vec<Inference> {
    let linked = |(at, line): (usize, &Line<W>)| {
        let mut inference = line.inference(start.rules());
        if line.reason == Reason::Refuted {
            let supposed = net[..at].iter().rposition(|earlier| earlier.reason == Reason::Supposed);
            return inference
                .using(supposed.expect("a side trial has begun"), [])
                .using(at - 1, []);
        }
        for (cause, rivals) in causes(start, &net[..at], line) {
            inference = inference.using(cause, rivals);
        }
        inference
    };
    net.iter().enumerate().map(linked).collect()
}

/// For each earlier line that this one rests on, the rivals that it rules out. The latest line
/// that can rule out a rival is named, as the reader has it freshest in mind.
fn causes<const W: usize>(
    start: &Grid<W>,
    earlier: &[Line<W>],
    line: &Line<W>,
) -> BTreeMap<usize, Vec<Candidate>> {
    let rivals = line.rivals(start);
    let rules_out = |at: usize, rival| earlier[at].rules_out(start.rules(), rival);
    let is_able = |&at: &usize| {
        line.may_use(&earlier[at]) && rivals.iter().any(|&rival| rules_out(at, rival))
    };
    let mut able: Vec<usize> = (0..earlier.len()).filter(is_able).collect();
    if line.sum().is_some() {
        for at in able.clone() {
            let others = able.iter().filter(|&&other| other != at).map(|&other| &earlier[other]);
            if sum_line_follows(start, line, others) {
                able.retain(|&other| other != at);
            }
        }
    }
    let mut causes = BTreeMap::<_, Vec<_>>::new();
    for &rival in &rivals {
        if let Some(&cause) = able.iter().rev().find(|&&at| rules_out(at, rival)) {
            causes.entry(cause).or_default().push(rival);
        }
    }
    causes
}

/// Whether a sum's line follows once `earlier` lines have taken their candidates from its cells.
fn sum_line_follows<'l, const W: usize>(
    start: &Grid<W>,
    line: &Line<W>,
    earlier: impl Iterator<Item = &'l Line<W>> + Clone,
) -> bool {
    let Some(id) = line.sum() else { return false };
    let mut grid = start.clone();
    for rival in line.rivals(start) {
        if earlier.clone().any(|earlier| earlier.rules_out(start.rules(), rival)) {
            grid.eliminate(CellSet::of(rival.cell), rival.digit);
        }
    }
    grid.fitting(start.rules().sum(id)).any(|(cell, digits)| {
        digits.is_empty() || (line.cells.contains(cell) && digits.is_within(line.digits))
    })
}
