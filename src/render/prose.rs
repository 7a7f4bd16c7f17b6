//! The words around the boards, the same in every format. Nothing here is escaped yet.

use crate::board::list;
use crate::grade::Grade;
use crate::model::Puzzle;
use crate::trace::{Status, Step, Trace};

const BACKTRACKING: &str = "backtracking";

/// A line of a step's text.
pub(super) enum Line<'a> {
    Prose(&'a str),
    /// One inference of a chain.
    Numbered(u16, &'a str),
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.lines().map(|line| {
        let numbered = |(number, rest): (&str, _)| Some(Line::Numbered(number.parse().ok()?, rest));
        line.split_once(". ").and_then(numbered).unwrap_or(Line::Prose(line))
    })
}

pub(super) fn paragraphs(text: &str) -> impl Iterator<Item = &str> {
    text.split("\n\n").filter(|paragraph| !paragraph.is_empty())
}

/// A trace from another program may have only the id.
pub(super) fn name(step: &Step) -> &str {
    if step.name.is_empty() { &step.technique } else { &step.name }
}

/// "Hyper Sudoku", after the puzzle's own title if it has one.
pub(super) fn title(puzzle: &Puzzle) -> String {
    let side = puzzle.size.side();
    let words = [
        (side != 9).then(|| format!("{side}×{side}")),
        puzzle.variant.has_windows().then(|| "Hyper".into()),
        puzzle.variant.has_diagonals().then(|| "Diagonal".into()),
        puzzle.has_cages().then(|| "Killer".into()),
        Some("Sudoku".into()),
    ];
    let kind = words.into_iter().flatten().collect::<Vec<_>>().join(" ");
    puzzle.title().map_or_else(|| kind.clone(), |title| format!("{title} ({kind})"))
}

/// The heading of the last board.
pub(super) fn ending(trace: &Trace) -> &'static str {
    if trace.status == Status::Solved { "Solution" } else { "Position reached" }
}

/// How the solve went, a paragraph for each point.
pub(super) fn summary(trace: &Trace) -> Vec<String> {
    let searches = trace.steps.iter().filter(|step| step.technique == BACKTRACKING).count();
    let search = (searches > 0).then(|| {
        let steps = counted(searches, "step");
        format!("Backtracking was used in {steps}: that is search, not logic.")
    });
    let points = [Some(outcome(trace)), search, techniques(trace), trace.grade.as_ref().map(grade)];
    points.into_iter().flatten().collect()
}

fn outcome(trace: &Trace) -> String {
    let steps = counted(trace.steps.len(), "step");
    let goal = trace.steps.last().and_then(|step| step.placements.first());
    match (trace.status, goal) {
        (Status::Solved, _) => format!("Solved in {steps}."),
        (Status::Partial, Some(goal)) => {
            format!("A partial solve: it takes {steps} to fill {}.", goal.cell)
        }
        (Status::Partial, None) => format!("A partial solve, of {steps}."),
        (Status::Stuck, _) => format!("Stuck after {steps}: no allowed technique goes further."),
    }
}

fn techniques(trace: &Trace) -> Option<String> {
    let mut steps: Vec<_> = trace.steps.iter().collect();
    steps.sort_by_key(|step| step.rating);
    let mut uses: Vec<(&str, usize)> = Vec::new();
    for step in steps {
        let without_form = name(step).split(", ").next().unwrap_or_default();
        match uses.iter_mut().find(|(known, _)| *known == without_form) {
            Some((_, count)) => *count += 1,
            None => uses.push((without_form, 1)),
        }
    }
    let counts = uses.iter().map(|(name, count)| format!("{name} ({count})"));
    (!uses.is_empty()).then(|| format!("Techniques, easiest first: {}.", list(counts, "and")))
}

fn grade(Grade { level, rating, minutes, .. }: &Grade) -> String {
    let time = counted(minutes.round().max(1.0) as usize, "minute");
    format!("Grade: {level}, rated {rating}, about {time} for a typical player.")
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
