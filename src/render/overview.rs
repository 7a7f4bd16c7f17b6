//! What is said of a whole solve, before its steps and after them. Nothing here is escaped yet.

use super::chapters::is_routine;
use super::prose;
use super::replay::Frame;
use crate::engine::BACKTRACKING;
use crate::grade::{Grade, is_progress};
use crate::hint::BOX_NOTES_REMARK;
use crate::trace::{Status, Trace};
use crate::wording::{counted, list};

/// How the puzzle goes, and where its key moves are. `frames` are those of the whole trace.
pub(super) fn opening(trace: &Trace, frames: &[Frame]) -> String {
    let mut sentences = Vec::new();
    if trace.read_as_box_notes {
        sentences.push(BOX_NOTES_REMARK.to_owned());
    }
    let is_solved = trace.status == Status::Solved;
    let at_start = count_leading_singles(frames.iter());
    let at_end = count_leading_singles(frames.iter().rev());
    let Some(first_harder) = frames.get(at_start) else {
        if is_solved && !frames.is_empty() {
            let aim = if is_progress(&trace.puzzle) {
                "finish this position"
            } else {
                "solve this puzzle"
            };
            sentences.push(format!("Singles alone {aim}: every step places a digit."));
        }
        return sentences.join(" ");
    };
    let have_run_out = first_harder.step.placements.is_empty() && !has_a_single(first_harder);
    sentences.extend(match (at_start, have_run_out) {
        (0, true) => Some("No single is open at the start.".into()),
        (0, false) => None,
        (_, true) => {
            Some(format!("Singles give {}, and then run out.", counted(at_start, "digit")))
        }
        (1, false) => Some("A single gives the first digit.".into()),
        (_, false) => Some(format!("Singles give the first {at_start} digits.")),
    });
    sentences.push(harder_steps(trace.status, frames));
    if is_solved && at_end > 0 {
        sentences.push(format!("After step {}, singles finish it.", frames.len() - at_end));
    }
    sentences.join(" ")
}

fn count_leading_singles<'f>(frames: impl Iterator<Item = &'f Frame<'f>>) -> usize {
    frames.take_while(|frame| is_routine(frame.step)).count()
}

/// Whether a single is available before this step. A path does not always take one: it may be
/// aiming at one cell, or that kind of single may not be allowed.
fn has_a_single(frame: &Frame) -> bool {
    let (grid, rules) = (&frame.scene.grid, frame.scene.rules());
    let has_one_place = |digit| grid.houses_with_places(digit, 1).meets(rules.drawn_houses());
    !grid.cells_with_candidates(1).is_empty()
        || rules.digits().iter().any(has_one_place)
        || rules.cages().iter().any(|&cage| (cage & grid.open()).len() == 1)
}

fn harder_steps(status: Status, frames: &[Frame]) -> String {
    let harder = frames.iter().filter(|frame| !is_routine(frame.step)).count();
    let is_stuck = status == Status::Stuck;
    let solve = if is_stuck { "Before it is stuck, the solve" } else { "The solve" };
    let takes = format!("{solve} takes {} beyond singles", counted(harder, "step"));
    let keys: Vec<_> = (0..frames.len()).filter(|&at| frames[at].step.key).collect();
    let described = list(keys.iter().map(|&at| key_move(frames, at)), "and");
    match keys.len() {
        0 => format!("{takes}."),
        1 if harder == 1 && !is_stuck => format!("One key move is enough: {described}."),
        1 => format!("{takes}, and turns on {described}."),
        count => format!("{takes}, and {count} are key moves: {described}."),
    }
}

/// "step 15 (X-wing, which opens 12 digits)".
fn key_move(frames: &[Frame], at: usize) -> String {
    let Frame { number, step, .. } = frames[at];
    let name = prose::name_without_form(step);
    let opened = count_leading_singles(frames[at + 1..].iter());
    // A single that was there already is not this step's doing.
    if opened == 0 || has_a_single(&frames[at]) {
        return format!("step {number} ({name})");
    }
    format!("step {number} ({name}, which opens {})", counted(opened, "digit"))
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

fn grade(Grade { level, rating, minutes, from_progress, .. }: &Grade) -> String {
    let time = counted(minutes.round().max(1.0) as usize, "minute");
    let graded = if *from_progress { "Grade of what is left after your progress" } else { "Grade" };
    format!("{graded}: {level}, rated {rating}, about {time} for a typical player.")
}
