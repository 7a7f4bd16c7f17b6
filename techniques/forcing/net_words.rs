//! A net as numbered lines, each naming the earlier lines that it rests on.

use std::collections::BTreeMap;

use hyper_sudoku::plugin::*;

use super::super::chains::wording::{holds, numbered};
use super::super::killer::arithmetic;
use super::line::{Line, Reason, narrowed, sum_line_follows};

pub(super) fn explain(step: &Deduction, words: &Words) -> String {
    let lines = read_lines(step);
    let texts = (0..lines.len()).map(|at| word_line(words, &lines[..at], &lines[at]));
    format!(
        "Put {} in {} to the test.\n{}That is impossible. Remove {}.",
        words.digits(step.removed_digits()),
        words.cells(step.targets()),
        numbered(texts),
        words.removals(step)
    )
}

/// Each line's conclusion. A part with digits and no cells goes before a side trial.
pub(super) fn parts<const W: usize>(net: &[Line<W>]) -> impl Iterator<Item = Part> + '_ {
    net.iter().flat_map(|line| {
        let opens_side = line.reason == Reason::Supposed && line.side > 0;
        opens_side
            .then_some(Part { cells: CellSet::EMPTY, digits: line.digits })
            .into_iter()
            .chain([line.part()])
    })
}

/// Undoes [`parts`]. Each line takes its premises in turn.
fn read_lines(step: &Deduction) -> Vec<Line<4>> {
    let (mut premises, mut lines, mut side) = (step.premises(), Vec::<Line<4>>::new(), 0);
    for &Part { cells, digits } in step.parts() {
        if cells.is_empty() && !digits.is_empty() {
            side = lines.len();
            continue;
        }
        let reason = match premises.first() {
            _ if side == lines.len() => Reason::Supposed,
            _ if lines.last().is_some_and(|last| last.cells.is_empty()) => Reason::Refuted,
            Some(&premise) if digits.len() < 2 || cells.len() < 2 => Reason::LastOptions(premise),
            Some(&Premise::House(house, _)) => Reason::HiddenSubset(house),
            _ => Reason::NakedSubset,
        };
        side = if reason == Reason::Refuted { 0 } else { side };
        let line = Line { reason, cells, digits, side };
        premises = &premises[line.premises().len()..];
        lines.push(line);
    }
    lines
}

/// For each earlier line that this one rests on, the rivals that it rules out.
fn causes(words: &Words, earlier: &[Line<4>], line: &Line<4>) -> BTreeMap<usize, Vec<Candidate>> {
    let (grid, rules) = (words.grid(), words.rules());
    let mut able: Vec<usize> =
        (0..earlier.len()).filter(|&at| line.may_use(&earlier[at])).collect();
    for at in (0..earlier.len()).filter(|_| line.sum().is_some()) {
        if sum_line_follows(
            grid,
            line,
            able.iter().filter(|&&other| other != at).map(|&other| &earlier[other]),
        ) {
            able.retain(|&other| other != at);
        }
    }
    let mut causes = BTreeMap::<_, Vec<_>>::new();
    for rival in line.rivals(grid) {
        if let Some(&cause) = able.iter().rev().find(|&&at| earlier[at].rules_out(rules, rival)) {
            causes.entry(cause).or_default().push(rival);
            words.show_weak_link(earlier[cause].part(), rival.into());
        }
    }
    causes
}

fn word_line(words: &Words, earlier: &[Line<4>], line: &Line<4>) -> String {
    match (line.reason, earlier.last()) {
        (Reason::Supposed, None) => return format!("Suppose {}.", holds(words, line.part())),
        (Reason::Supposed, _) => {
            return format!("On the side, also suppose {}.", holds(words, line.part()));
        }
        (Reason::Refuted, Some(last)) => {
            let (cell, digit) = (words.cells(line.cells), words.digits(earlier[last.side].digits));
            return format!(
                "So lines {} to {} fall, and {cell} is not {digit}.",
                last.side + 1,
                earlier.len()
            );
        }
        _ => {}
    }
    statement(words, earlier, line, &causes(words, earlier, line)) + "."
}

/// The pairs of cells that must see each other for an earlier line to rule out some rivals.
fn sightings(cause: &Line<4>, rivals: &[Candidate]) -> impl Iterator<Item = (CellSet, CellSet)> {
    rivals.iter().map(|rival| (cause.cells.without(rival.cell), CellSet::of(rival.cell)))
}

/// "(line 2)", with any note on how its cells see the rivals in the same brackets.
fn reference(words: &Words, earlier: &[Line<4>], cause: usize, rivals: &[Candidate]) -> String {
    let via = words.via(sightings(&earlier[cause], rivals));
    let ending = via.strip_prefix(" (").map_or(")".into(), |note| format!("; {note}"));
    format!("(line {}{ending}", cause + 1)
}

fn statement(
    words: &Words,
    earlier: &[Line<4>],
    line: &Line<4>,
    causes: &BTreeMap<usize, Vec<Candidate>>,
) -> String {
    let because = |name: &dyn Fn(&Candidate) -> String| {
        let each = causes.iter().map(|(&cause, rivals)| {
            let reference = reference(words, earlier, cause, rivals);
            format!("{} {reference}", words.any_of(rivals.iter().map(name)))
        });
        let mut each: Vec<_> = each.collect();
        if causes.values().all(|rivals| rivals.len() == 1) {
            return words.any_of(each);
        }
        each.iter_mut().skip(1).for_each(|group| group.insert_str(0, "nor "));
        each.join(", ")
    };
    let by_lines = || {
        let numbers = words.all_of(causes.keys().map(|cause| (cause + 1).to_string()));
        let via =
            words.via(causes.iter().flat_map(|(&at, rivals)| sightings(&earlier[at], rivals)));
        match causes.len() {
            0 => String::new(),
            1 => format!("after line {numbers}{via}, "),
            _ => format!("after lines {numbers}{via}, "),
        }
    };
    let (cells, digits, is_end) = (line.cells, line.digits, line.cells.is_empty());
    if !is_end && line.sum().is_none() && matches!(line.reason, Reason::LastOptions(_)) {
        line.rivals(words.grid())
            .into_iter()
            .for_each(|rival| words.show_strong_link(rival.into(), line.part()));
    }
    match line.reason {
        Reason::LastOptions(Premise::Cell(cell)) => {
            let (cell, lost) = (words.cell(cell), because(&|rival| words.digit(rival.digit)));
            match (causes.is_empty(), is_end) {
                (true, _) => format!("{cell} can only be {}", words.digits(digits)),
                (_, true) => format!("{cell} cannot be {lost}, so it has no digit left"),
                _ => format!("{cell} cannot be {lost}, so it is {}", words.digits(digits)),
            }
        }
        Reason::LastOptions(Premise::House(house, digit)) => {
            let (house, digit) = (words.house(house), words.digit(digit));
            let (left, lost) = (words.any_cell(cells), because(&|rival| words.cell(rival.cell)));
            match (causes.is_empty(), is_end) {
                (true, _) => format!("{house} can have its {digit} only in {left}"),
                (_, true) => {
                    format!("{house} cannot have its {digit} in {lost}, and has no other place")
                }
                _ => format!("{house} cannot have its {digit} in {lost}, so it is in {left}"),
            }
        }
        Reason::LastOptions(Premise::Sum(id)) => {
            let grid = narrowed(words.grid(), line, causes.keys().map(|&cause| &earlier[cause]));
            let sum = words.rules().sum(id);
            let state = (sum.cells() & grid.open()).iter().filter(|&cell| !cells.contains(cell));
            let state = state.map(|cell| {
                format!("{} is {}", words.cell(cell), words.any_digit(grid.candidates(cell)))
            });
            let state = match state.collect::<Vec<_>>() {
                state if state.is_empty() => String::new(),
                state => format!("{}. ", state.join("; ")),
            };
            let lost = words.grid().candidates_in(cells) - digits;
            let ending = match words.cells(cells) {
                _ if is_end => "That cannot be done".into(),
                cell if lost.len() < digits.len() => {
                    format!("So {cell} is not {}", words.any_digit(lost))
                }
                cell => format!("So {cell} is {}", words.any_digit(digits)),
            };
            let source = match earlier.iter().position(|earlier| earlier.sum() == Some(id)) {
                Some(at) => format!("Take the sum of line {} again.", at + 1),
                None => arithmetic::statement(words, sum),
            };
            format!("{source} {}{state}{ending}", by_lines())
        }
        Reason::HiddenSubset(house) => format!(
            "{}{} has only {} for {}, so they hold nothing else",
            by_lines(),
            words.house(house),
            words.cells(cells),
            words.digits(digits)
        ),
        _ => format!(
            "{}{} in {} have only {} left, so they take those digits",
            by_lines(),
            words.cells(cells),
            words.around(cells).unwrap_or_default(),
            words.digits(digits)
        ),
    }
}
