//! What is said of a whole solve, before its steps and after them. Nothing here is escaped yet.

use super::chapters::is_routine;
use super::prose::{self, counted};
use crate::engine::BACKTRACKING;
use crate::grade::Grade;
use crate::hint::BOX_NOTES_REMARK;
use crate::trace::{Status, Step, Trace};
use crate::wording::list;

/// How the puzzle goes, and where its key moves are.
pub(super) fn opening(trace: &Trace) -> String {
    let steps = &trace.steps[..];
    let mut sentences = Vec::new();
    if trace.read_as_box_notes {
        sentences.push(BOX_NOTES_REMARK.to_owned());
    }
    let is_solved = trace.status == Status::Solved;
    let harder = steps.iter().filter(|step| !is_routine(step)).count();
    let at_start = steps.iter().take_while(|step| is_routine(step)).count();
    let at_end = steps.iter().rev().take_while(|step| is_routine(step)).count();
    if harder == 0 {
        if is_solved && !steps.is_empty() {
            sentences.push("Singles alone solve this puzzle: every step places a digit.".into());
        }
        return sentences.join(" ");
    }
    sentences.push(match at_start {
        0 => "No single is open at the start.".into(),
        _ => format!("Singles give {}, and then run out.", counted(at_start, "digit")),
    });
    let beyond = format!("{} beyond singles", counted(harder, "step"));
    let keys: Vec<_> = (0..steps.len()).filter(|&at| steps[at].key).collect();
    let described = || list(keys.iter().map(|&at| key_move(steps, at)), "and");
    sentences.push(match keys.len() {
        0 => format!("The solve takes {beyond}."),
        1 if harder == 1 => format!("One key move is enough: {}.", described()),
        1 => format!("The solve takes {beyond}, and turns on {}.", described()),
        count => format!("The solve takes {beyond}, and {count} are key moves: {}.", described()),
    });
    if is_solved && at_end > 0 {
        sentences.push(format!("After step {}, singles finish it.", steps.len() - at_end));
    }
    sentences.join(" ")
}

/// "step 15 (X-wing, which opens 12 digits)".
fn key_move(steps: &[Step], at: usize) -> String {
    let name = prose::name_without_form(&steps[at]);
    match steps[at + 1..].iter().take_while(|step| is_routine(step)).count() {
        0 => format!("step {} ({name})", at + 1),
        count => format!("step {} ({name}, which opens {})", at + 1, counted(count, "digit")),
    }
}

/// How the solve went, a paragraph for each point.
pub(super) fn summary(trace: &Trace) -> Vec<String> {
    let mut points = vec![outcome(trace)];
    let searches = trace.steps.iter().filter(|step| step.technique == BACKTRACKING.id).count();
    if searches > 0 {
        let steps = counted(searches, "step");
        points.push(format!("Backtracking was used in {steps}: that is search, not logic."));
    }
    points.extend(techniques(trace));
    points.extend(trace.grade.as_ref().map(grade));
    points
}

fn outcome(trace: &Trace) -> String {
    let steps = counted(trace.steps.len(), "step");
    let goal = trace.steps.last().and_then(|step| step.placements.first());
    match (trace.status, goal) {
        (Status::Solved, _) => format!("Solved in {steps}."),
        (Status::Partial, Some(goal)) => {
            let cell = trace.puzzle.notation.cell(goal.cell);
            format!("A partial solve: it takes {steps} to fill {cell}.")
        }
        (Status::Partial, None) => format!("A partial solve, of {steps}."),
        (Status::Stuck, _) => format!("Stuck after {steps}: no allowed technique goes further."),
    }
}

fn techniques(trace: &Trace) -> Option<String> {
    let mut steps: Vec<_> = trace.steps.iter().collect();
    steps.sort_by_key(|step| step.rating);
    let mut uses: Vec<(&str, usize)> = Vec::new();
    for name in steps.into_iter().map(prose::name_without_form) {
        match uses.iter_mut().find(|(known, _)| *known == name) {
            Some((_, count)) => *count += 1,
            None => uses.push((name, 1)),
        }
    }
    let counts = uses.iter().map(|(name, count)| format!("{name} ({count})"));
    (!uses.is_empty()).then(|| format!("Techniques, easiest first: {}.", list(counts, "and")))
}

fn grade(Grade { level, rating, minutes, .. }: &Grade) -> String {
    let time = counted(minutes.round().max(1.0) as usize, "minute");
    format!("Grade: {level}, rated {rating}, about {time} for a typical player.")
}
