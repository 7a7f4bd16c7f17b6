//! Chains as numbered lines, one inference each.

use hyper_sudoku::plugin::*;

use super::search::LOOP;

/// "r1c1 is 5", or "5 is in r1c1 or r1c2".
pub(crate) fn holds(Part { cells, digits }: Part) -> Text {
    if cells.len() == 1 {
        message!("claim-cell-is", cell = cells, digits)
    } else {
        message!("claim-digit-is-in", digit = digits, cells = any_of(cells))
    }
}

pub(crate) fn fails(Part { cells, digits }: Part) -> Text {
    if cells.len() == 1 {
        message!("claim-cell-is-not", cell = cells, digits = any_of(digits))
    } else {
        message!("claim-digit-is-not-in", digit = digits, cells = any_of(cells))
    }
}

/// The end of a strong link that is false.
pub(super) fn false_end(story: &Story, link: &Inference) -> Part {
    let ruled_out = link.ruled_out(story.grid());
    Part::new(ruled_out.iter().map(|gone| gone.cell).collect::<CellSet>(), ruled_out[0].digit)
}

/// Tells one strong link of a chain, as a line of its own.
pub(crate) fn tell_link(step: &Deduction, story: &mut Story, index: usize) {
    let link = &step.inferences()[index];
    let near = false_end(story, link);
    let Part { cells, digits } = link.holds();
    let consequence = match link.premises().next() {
        Some(Premise::House(house, _)) => {
            message!("claim-house-has", house, digit = digits, cells = any_of(cells))
        }
        _ => message!("claim-it-is", cell = cells, digit = digits),
    };
    story.start_inference(index);
    story.say(match link.causes.first() {
        None => message!("chain-first-link", denial = fails(near), consequence),
        Some(cause) => {
            let via = story.via_clashes([(step.inferences()[cause.line].holds(), near)]);
            message!("chain-next-link", denial = fails(near), via, consequence)
        }
    });
}

pub(super) fn tell(step: &Deduction, story: &mut Story) {
    let links = step.inferences();
    let first = false_end(story, &links[0]);
    let last = links[links.len() - 1].holds();
    let with_each_removal = |end| step.eliminations().iter().map(move |&gone| (end, gone.into()));
    let removals = || [first, last].into_iter().flat_map(with_each_removal);
    let takes_a_condition = removals().any(|(end, gone): (Part, Part)| {
        let by_condition = |own| story.rules().condition_between(own, gone.candidate()?);
        end.candidates().filter_map(by_condition).next().is_some()
    });
    story.say(message!("chain-start", start = first.cells));
    (0..links.len()).for_each(|index| tell_link(step, story, index));
    story.start_line();
    if step.placement().is_some() {
        let line = story.line_number(0);
        story.say(message!("chain-contradicts", line, claim = holds(first)));
    } else if step.form() == Some(LOOP) {
        tell_loop(step, story, first, last);
    } else if first.digits == last.digits && !takes_a_condition {
        let ends = Part { cells: first.cells | last.cells, ..first };
        story.say(message!("chain-ends-agree", claim = holds(ends)));
        story.say_removals_seeing(ends.cells);
    } else {
        story.say(message!(
            "chain-ends-differ",
            claim = holds(first),
            other = holds(last),
            removals = story.removals(),
            via = story.via_clashes(removals())
        ));
    }
}

fn tell_loop(step: &Deduction, story: &mut Story, first: Part, last: Part) {
    story.show_weak_link(last, first);
    story.say(message!(
        "chain-loop",
        denial = fails(first),
        claim = holds(first),
        via = story.via([(last.cells, first.cells)]),
        line = story.line_number(0)
    ));
    // A joint is a weak link: the far end of one line, and the near end of the next.
    let links = step.inferences();
    let next_links = links.iter().cycle().skip(1);
    let joints =
        links.iter().zip(next_links).map(|(link, next)| [link.holds(), false_end(story, next)]);
    let joints: Vec<_> = joints.collect();
    let mut untold = step.eliminations().to_vec();
    for joint in joints {
        let clashes = |gone: &mut Candidate| {
            let mut ends = joint.iter().flat_map(|end| end.candidates());
            ends.all(|end| story.rules().clash(end, *gone))
        };
        let gone: Vec<_> = untold.extract_if(.., clashes).collect();
        if !gone.is_empty() {
            tell_joint(story, joint, &gone);
        }
    }
}

/// One end of a loop's weak link is true, so what clashes with both goes.
fn tell_joint(story: &mut Story, [one, other]: [Part; 2], gone: &[Candidate]) {
    story.start_line();
    if one.digits == other.digits {
        let ends = Part { cells: one.cells | other.cells, ..one };
        story.say(message!("chain-loop-digit", claim = holds(ends)));
        story.say(story.remove_seeing(gone, ends.cells));
    } else {
        let digits = any_of(one.digits | other.digits);
        let others: DigitSet = gone.iter().map(|gone| gone.digit).collect();
        story.say(message!("chain-loop-cell", cell = one.cells, digits, others));
    }
}
