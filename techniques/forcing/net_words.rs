//! A net as numbered lines, each naming the earlier lines that it rests on.
//!
//! Each inference says why it holds, what it finds, and which candidates each earlier line has
//! ruled out for it. Its line is just those three things in words: see [`tell_inference`].

use hyper_sudoku::plugin::*;

use super::super::chains::wording::holds;
use super::super::killer::arithmetic;

/// `tell_line` words the inference at an index, on the line that has been started for it.
pub(super) fn tell(
    step: &Deduction,
    story: &mut Story,
    tell_line: fn(&[Inference], usize, &mut Story),
) {
    let Candidate { cell, digit } = step.eliminations()[0];
    story.say(text!("put {digit} in {cell} to the test.", digit, cell));
    for index in 0..step.inferences().len() {
        story.start_inference(index);
        tell_line(step.inferences(), index, story);
    }
    story.start_line();
    story.say(text!("that is impossible."));
    story.say_removals();
}

pub(super) fn tell_inference(net: &[Inference], index: usize, story: &mut Story) {
    let line = &net[index];
    let Part { cells, digits } = line.holds();
    let sentence = match line.reason {
        Reason::Supposed if index == 0 => text!("suppose {claim}.", claim = holds(line.holds())),
        Reason::Supposed => {
            text!("on the side, also suppose {claim}.", claim = holds(line.holds()))
        }
        Reason::Refuted => refutation(net, line, story),
        Reason::LastOptions(Premise::Cell(cell)) => last_digit(net, line, cell, story),
        Reason::LastOptions(Premise::House(house, digit)) => {
            last_places(net, line, house, digit, story)
        }
        Reason::LastOptions(Premise::Sum(id)) => return tell_sum(net, index, id, story),
        Reason::HiddenSubset(house) => text!(
            "{after}{house} has only {cells} for {digits}, so they hold nothing else.",
            after = after_causes(net, line, story),
            house,
            cells,
            digits
        ),
        Reason::NakedSubset => text!(
            "{after}{cells} in {group} have only {digits} left, so they take those digits.",
            after = after_causes(net, line, story),
            cells,
            group = story.around(cells).expect("a subset shares a house"),
            digits
        ),
        _ => unreachable!("a net has no other reason"),
    };
    story.say(sentence);
}

fn refutation(net: &[Inference], line: &Inference, story: &Story) -> Text {
    let [supposition, contradiction] = [0, 1].map(|cause| line.causes[cause].line);
    let Part { cells, digits } = net[supposition].holds();
    text!(
        "that is impossible, so drop lines {first} to {last}: {cells} is not {digits}.",
        first = story.line_number(supposition),
        last = story.line_number(contradiction),
        cells,
        digits
    )
}

fn last_digit(net: &[Inference], line: &Inference, cell: Cell, story: &Story) -> Text {
    let digit = line.holds().digits;
    let lost = losses(net, line, story, |rival| rival.digit.into());
    if line.conclusion == Conclusion::Contradiction {
        text!("{cell} cannot be {lost}, so it has no digit left.", cell, lost)
    } else if line.causes.is_empty() {
        text!("{cell} can only be {digit}.", cell, digit)
    } else {
        text!("{cell} cannot be {lost}, so it is {digit}.", cell, lost, digit)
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
        text!(
            "{house} cannot have its {digit} in {lost}, and has no other place.",
            house,
            digit,
            lost
        )
    } else if line.causes.is_empty() {
        text!("{house} can have its {digit} only in {left}.", house, digit, left)
    } else {
        text!(
            "{house} cannot have its {digit} in {lost}, so it is in {left}.",
            house,
            digit,
            lost,
            left
        )
    }
}

fn tell_sum(net: &[Inference], index: usize, id: SumId, story: &mut Story) {
    let line = &net[index];
    let sum = story.rules().sum(id);
    match net[..index].iter().position(|earlier| earlier.reason == line.reason) {
        Some(at) => {
            story.say(text!("take the sum of line {line} again.", line = story.line_number(at)))
        }
        None => arithmetic::say_statement(story, sum),
    }

    let mut narrowed = story.grid().clone();
    for gone in line.ruled_out(story.grid()) {
        narrowed.eliminate(CellSet::of(gone.cell), gone.digit);
    }
    // If an earlier line has narrowed a cell, list only the digits that it left there, even if this
    // line does not need that. Otherwise the two lines would seem to disagree.
    for earlier in net[..index].iter().map(Inference::holds).filter(|part| part.cells.len() == 1) {
        for digit in story.rules().digits() - earlier.digits {
            narrowed.eliminate(earlier.cells, digit);
        }
    }
    let Part { cells: cell, digits } = line.holds();
    let others = (sum.cells() & narrowed.open()) - cell;
    let lost = story.grid().candidates_in(cell) - digits;
    let conclusion = if line.conclusion == Conclusion::Contradiction {
        text!("the total cannot be made")
    } else if lost.len() < digits.len() {
        text!("{cell} is not {lost}", cell, lost = any_of(lost))
    } else {
        text!("{cell} is {digits}", cell, digits = any_of(digits))
    };
    let after = after_causes(net, line, story);
    if others.is_empty() {
        story.say(text!("so {after}{conclusion}.", after, conclusion));
    } else {
        story.say(text!(
            "by now, {after}{options}.",
            after,
            options = arithmetic::options(&narrowed, others)
        ));
        story.say(text!("so {conclusion}.", conclusion));
    }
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
        text!("{names} {reference}", names, reference = reference(net, cause, story))
    });
    if line.causes.iter().all(|cause| cause.rules_out.len() == 1) {
        any_of(each)
    } else {
        joined(each, ", nor ")
    }
}

/// "(line 2)", with any note on how its cells see what it rules out in the same brackets.
pub(super) fn reference(net: &[Inference], cause: &Cause, story: &Story) -> Text {
    let line = story.line_number(cause.line);
    match story.unusual_sight(sightings(net, cause)) {
        Some(note) => text!("(line {line}; {note})", line, note),
        None => text!("(line {line})", line),
    }
}

/// "after lines 2 and 4, ", or nothing for a line that uses no other.
fn after_causes(net: &[Inference], line: &Inference, story: &Story) -> Text {
    let numbers = all_of(line.causes.iter().map(|cause| story.line_number(cause.line)));
    let via = story.via(line.causes.iter().flat_map(|cause| sightings(net, cause)));
    match line.causes.len() {
        0 => Text::default(),
        1 => text!("after line {numbers}{via}, ", numbers, via),
        _ => text!("after lines {numbers}{via}, ", numbers, via),
    }
}

/// The pairs of cells that must see each other for an earlier line to rule out what it does.
fn sightings(net: &[Inference], cause: &Cause) -> impl Iterator<Item = (CellSet, CellSet)> {
    let cells = net[cause.line].holds().cells;
    let elsewhere = cause.rules_out.iter().filter(move |rival| !cells.contains(rival.cell));
    elsewhere.map(move |rival| (cells, CellSet::of(rival.cell)))
}
