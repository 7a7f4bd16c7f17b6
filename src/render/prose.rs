//! The words around the boards, the same in every format. Nothing here is escaped yet.

use super::cages;
use super::scene::Scene;
use crate::board::list;
use crate::grade::Grade;
use crate::model::{Candidate, Puzzle};
use crate::trace::{Status, Step, Trace};

pub(super) const START: &str = "The puzzle";
pub(super) const LEGEND: &str = "How to read the pictures";
const BACKTRACKING: &str = "backtracking";

/// A line of a step's text.
#[derive(Clone, Copy)]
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

/// Each line of prose alone, and numbered lines that follow one another together.
pub(super) fn blocks(text: &str) -> Vec<Vec<Line<'_>>> {
    let lines: Vec<_> = lines(text).collect();
    let are_listed =
        |one: &Line, next: &Line| matches!((one, next), (Line::Numbered(..), Line::Numbered(..)));
    lines.chunk_by(are_listed).map(<[_]>::to_vec).collect()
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

pub(super) fn rules(puzzle: &Puzzle) -> String {
    let houses = [
        Some("row"),
        Some("column"),
        Some("box"),
        puzzle.variant.has_windows().then_some("shaded window"),
        puzzle.variant.has_diagonals().then_some("long diagonal"),
    ];
    let houses = list(houses.into_iter().flatten().map(String::from), "and");
    let houses = format!("Each {houses} is a house, and holds every digit once.");
    let cages = "A dashed cage holds no digit twice, and adds up to the sum in its corner.";
    let cages = puzzle.has_cages().then_some(cages).into_iter().chain(cages::remarks(puzzle));
    let more: Vec<_> = cages.chain(["The cell r2c3 is in row 2 and column 3."]).collect();
    format!("{houses} {}", more.join(" "))
}

/// A board's digits, for a reader who cannot see it.
pub(super) fn digits(scene: &Scene) -> String {
    let size = scene.puzzle.size;
    let row = |row: usize| {
        let digits = (0..size.side()).map(|column| scene.grid.digit(size.cell_at(row, column)));
        let labels = digits.map(|digit| digit.map_or("blank".into(), |digit| scene.label(digit)));
        format!("Row {}: {}.", row + 1, labels.collect::<Vec<_>>().join(", "))
    };
    (0..size.side()).map(row).collect::<Vec<_>>().join(" ")
}

/// What changes in a scene, for a reader who cannot see it.
pub(super) fn effects(scene: &Scene) -> String {
    let sentence = |verb: &str, preposition: &str, marks: &[Candidate]| {
        let mark = |mark: &Candidate| {
            let (digit, cell) = (scene.label(mark.digit), scene.puzzle.size.coord(mark.cell));
            format!("{digit} {preposition} {cell}")
        };
        (!marks.is_empty()).then(|| format!("{verb} {}.", list(marks.iter().map(mark), "and")))
    };
    let placed = sentence("Places", "in", &scene.focus.placed);
    let removed = sentence("Removes", "from", &scene.focus.removed);
    placed.into_iter().chain(removed).collect::<Vec<_>>().join(" ")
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
