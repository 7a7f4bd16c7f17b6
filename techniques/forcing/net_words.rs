//! A net as numbered lines, each naming the earlier lines that it rests on.
//!
//! Each inference says why it holds, what it finds, and which candidates each earlier line has
//! ruled out for it. Its line is just those three things in words: see [`tell_inference`].

use hyper_sudoku::plugin::*;

use super::super::chains::wording::holds;
use super::sum_words::{is_about_cage_of, say_finding, say_source};

pub(crate) fn tell_net(step: &Deduction, story: &mut Story) {
    tell(step, story, tell_inference);
}

/// `tell_line` words the inference at an index, on the line that has been started for it.
pub(super) fn tell(
    step: &Deduction,
    story: &mut Story,
    tell_line: fn(&[Inference], usize, &mut Story),
) {
    let (cell, digit) = (step.targets(), step.removed_digits());
    story.say(match digit.len() {
        1 => message!("net-start", digit, cell),
        _ => message!("net-start-several", digits = digit, cell),
    });
    for index in 0..step.inferences().len() {
        if index > 0 && starts_a_case(step.inferences(), index) {
            story.start_line();
            story.say(message!("net-end"));
        }
        story.start_inference(index);
        tell_line(step.inferences(), index, story);
    }
    story.start_line();
    story.say(message!("net-end"));
    story.say_removals();
}

/// Whether a line supposes one of the candidates that the step removes. A side trial's supposition
/// never comes straight after a contradiction.
fn starts_a_case(net: &[Inference], index: usize) -> bool {
    net[index].reason == Reason::Supposed
        && (index == 0 || net[index - 1].conclusion == Conclusion::Contradiction)
}

pub(super) fn tell_inference(net: &[Inference], index: usize, story: &mut Story) {
    let line = &net[index];
    let Part { cells, digits } = line.holds();
    let sentence = match line.reason {
        Reason::Supposed if starts_a_case(net, index) => {
            message!("suppose", claim = holds(line.holds()))
        }
        Reason::Supposed => {
            message!("net-side-trial", claim = holds(line.holds()))
        }
        Reason::Refuted => refutation(net, line, story),
        Reason::ImpossiblePattern => no_way_out(net, line, story),
        Reason::LastOptions(Premise::Cell(cell)) => last_digit(net, line, cell, story),
        Reason::LastOptions(Premise::House(house, digit)) => {
            last_places(net, line, house, digit, story)
        }
        Reason::LastOptions(Premise::Sum(id)) => return tell_sum(net, index, id, story),
        Reason::LastOptions(Premise::Constraint(id)) => {
            // What a condition rules out by itself may be said without naming a cell.
            if line.causes.is_empty() && !cells.is_empty() {
                story.say(message!("look-at-cell", cell = cells));
            }
            by_condition(net, line, id, story)
        }
        Reason::HiddenSubset(house) => message!(
            "net-hidden-subset",
            after = after_causes(net, line, story),
            house,
            cells,
            digits
        ),
        Reason::NakedSubset => message!(
            "net-naked-subset",
            after = after_causes(net, line, story),
            cells,
            group = story.around(cells).expect("a subset shares a house"),
            digits
        ),
        _ => unreachable!("a net has no other reason"),
    };
    story.say(sentence);
}

/// The rule's own words, on the candidates that the line's causes leave.
fn by_condition(net: &[Inference], line: &Inference, id: ConditionId, story: &Story) -> Text {
    let (rules, mut narrowed) = (story.rules(), story.grid().clone());
    for cause in &line.causes {
        cause
            .rules_out
            .iter()
            .for_each(|gone| narrowed.eliminate(CellSet::of(gone.cell), gone.digit));
        // The line may need less of a cause than that says, but must not seem to disagree with it.
        let Part { cells, digits } = net[cause.line].holds();
        if cells.len() == 1 {
            (rules.digits() - digits).iter().for_each(|digit| narrowed.eliminate(cells, digit));
        }
    }
    let Part { cells, digits } = line.holds();
    let reason = match cells.first() {
        Some(cell) => {
            let lost = story.grid().candidates(cell) - digits;
            story.why_condition_rules_out_on(&narrowed, id, cell, lost)
        }
        None => {
            let condition = rules.conditions().get(id);
            let left = narrowed.candidates_of(id, condition.area());
            let claim = |(&cell, digits)| message!("claim-cell-is", cell, digits = any_of(digits));
            let options = clauses(condition.all_cells().iter().zip(left).map(claim));
            message!("net-condition-fails", options, name = story.condition_name(id))
        }
    };
    message!("net-condition", after = after_causes(net, line, story), reason)
}

fn refutation(net: &[Inference], line: &Inference, story: &Story) -> Text {
    let [supposition, contradiction] = [0, 1].map(|cause| line.causes[cause].line);
    let Part { cells, digits } = net[supposition].holds();
    message!(
        "net-side-trial-fails",
        first = story.line_number(supposition),
        last = story.line_number(contradiction),
        cell = cells,
        digit = digits
    )
}

fn no_way_out(net: &[Inference], line: &Inference, story: &Story) -> Text {
    let name = |&Candidate { cell, digit }: &Candidate| message!("net-guardian", digit, cell);
    let lost = line.causes.iter().map(|cause| {
        let options = all_of(cause.rules_out.iter().map(name));
        message!("net-loss", options, reference = reference(net, cause, story))
    });
    message!("net-no-guardian", lost = series(lost))
}

fn last_digit(net: &[Inference], line: &Inference, cell: Cell, story: &Story) -> Text {
    let digit = line.holds().digits;
    let lost = losses(net, line, story, |rival| rival.digit.into());
    if line.conclusion == Conclusion::Contradiction {
        message!("net-cell-empty", cell, lost)
    } else if line.causes.is_empty() {
        message!("net-cell-only", cell, digit)
    } else {
        message!("net-cell-left", cell, lost, digit)
    }
}

fn last_places(
    net: &[Inference],
    line: &Inference,
    house: House,
    digit: Digit,
    story: &Story,
) -> Text {
    let left = any_of(line.holds().cells);
    let lost = losses(net, line, story, |rival| rival.cell.into());
    if line.conclusion == Conclusion::Contradiction {
        message!("net-house-empty", house, digit, lost)
    } else if line.causes.is_empty() {
        message!("net-house-only", house, digit, left)
    } else {
        message!("net-house-left", house, digit, lost, left)
    }
}

fn tell_sum(net: &[Inference], index: usize, id: SumId, story: &mut Story) {
    say_source(net, index, id, story);
    let after = after_causes(net, &net[index], story);
    say_finding(&net[index], id, story, |options| {
        Some(message!("net-sum-options", after, options))
    });
}

/// "1 (line 1), 5 (line 3) or 7 (line 4)": the options that earlier lines rule out, by `name`.
fn losses(
    net: &[Inference],
    line: &Inference,
    story: &Story,
    name: fn(&Candidate) -> Text,
) -> Text {
    let each = line.causes.iter().map(|cause| {
        let names = any_of(cause.rules_out.iter().map(name));
        message!("net-loss", options = names, reference = reference(net, cause, story))
    });
    if line.causes.iter().all(|cause| cause.rules_out.len() == 1) {
        any_of(each)
    } else {
        none_of(each)
    }
}

/// "(line 2)", with any note on how its cells see what it rules out in the same brackets.
pub(super) fn reference(net: &[Inference], cause: &Cause, story: &Story) -> Text {
    let line = story.line_number(cause.line);
    match story.unusual_sight(sightings(net, cause)) {
        Some(note) => message!("net-reference-with-note", line, note),
        None => message!("net-reference", line),
    }
}

/// "after lines 2 and 4", or nothing for a line that uses no other.
fn after_causes(net: &[Inference], line: &Inference, story: &Story) -> Text {
    if line.causes.is_empty() {
        return Text::default();
    }
    let lines = all_of(line.causes.iter().map(|cause| story.line_number(cause.line)));
    let pairs = line.causes.iter().flat_map(|cause| sightings(net, cause));
    let via = story
        .via(pairs.filter(|&(one, other)| !is_about_cage_of(line, one | other, story.rules())));
    message!("net-after", lines, via)
}

/// The pairs of cells that must see each other for an earlier line to rule out what it does.
fn sightings(net: &[Inference], cause: &Cause) -> impl Iterator<Item = (CellSet, CellSet)> {
    let cells = net[cause.line].holds().cells;
    let elsewhere = cause.rules_out.iter().filter(move |rival| !cells.contains(rival.cell));
    elsewhere.map(move |rival| (cells, CellSet::of(rival.cell)))
}
