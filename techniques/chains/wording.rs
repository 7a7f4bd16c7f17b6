//! Chains as numbered lines, one inference each.

use hyper_sudoku::plugin::*;

use super::search::LOOP;

/// "r1c1 is 5", or "5 is in r1c1 or r1c2".
pub(crate) fn holds(words: &Words, node: Part) -> String {
    let (cells, digit) = (words.any_cell(node.cells), words.digits(node.digits));
    if node.cells.len() == 1 {
        format!("{cells} is {digit}")
    } else {
        format!("{digit} is in {cells}")
    }
}

fn fails(words: &Words, node: Part) -> String {
    let (cells, digit) = (words.any_cell(node.cells), words.digits(node.digits));
    if node.cells.len() == 1 {
        format!("{cells} is not {digit}")
    } else {
        format!("{digit} is not in {cells}")
    }
}

/// What a strong link gives once its first end is false.
fn consequence(words: &Words, premise: Premise, [from, to]: [Part; 2]) -> String {
    words.show_strong_link(from, to);
    let digit = words.digit(to.digit());
    match premise {
        Premise::House(house, _) => {
            format!("{} has its {digit} in {}", words.house(house), words.any_cell(to.cells))
        }
        _ => format!("it is {digit}"),
    }
}

/// The line for a strong link whose first end is ruled out by `known`.
pub(crate) fn next_line(words: &Words, known: Part, premise: Premise, link: [Part; 2]) -> String {
    words.show_weak_link(known, link[0]);
    let via = words.via([(known.cells, link[0].cells)]);
    format!("Then {}{via}, so {}.", fails(words, link[0]), consequence(words, premise, link))
}

pub(crate) fn numbered(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().zip(1..).map(|(line, number)| format!("{number}. {line}\n")).collect()
}

/// The numbered lines of a chain whose parts are the ends of its links.
pub(super) fn lines(step: &Deduction, words: &Words) -> String {
    let (links, _) = step.parts().as_chunks::<2>();
    let line = |(at, (&premise, &link)): (usize, (&Premise, &[Part; 2]))| match at {
        0 => format!("If {}, {}.", fails(words, link[0]), consequence(words, premise, link)),
        _ => next_line(words, links[at - 1][1], premise, link),
    };
    numbered(step.premises().iter().zip(links).enumerate().map(line))
}

/// The cells from which a step removes a node's digit, with the node's cells.
fn sighting(step: &Deduction, words: &Words, node: Part) -> (CellSet, CellSet) {
    (node.cells, step.targets_of(node.digit()) & words.rules().common_peers(node.cells))
}

pub(super) fn explain(step: &Deduction, words: &Words) -> String {
    let (first, last) = (step.parts()[0], step.parts()[step.parts().len() - 1]);
    let lines = lines(step, words);
    let ending = if step.placement().is_some() {
        format!("That goes against line 1, so {}.", holds(words, first))
    } else if step.form() == Some(LOOP) {
        loop_ending(step, words, first, last)
    } else if first.digits == last.digits {
        let ends = Part { cells: first.cells | last.cells, ..first };
        format!("So {}. {}", holds(words, ends), words.remove_seeing(step, ends.cells))
    } else {
        format!(
            "So {}. Remove {}, which both of those rule out{}.",
            either(words, first, last),
            words.removals(step),
            words.via([first, last].map(|end| sighting(step, words, end)))
        )
    };
    format!("Follow the chain from {}.\n{lines}{ending}", words.cells(first.cells))
}

fn either(words: &Words, one: Part, other: Part) -> String {
    format!("either {}, or {}", holds(words, one), holds(words, other))
}

fn loop_ending(step: &Deduction, words: &Words, first: Part, last: Part) -> String {
    words.show_weak_link(last, first);
    let joints =
        step.parts()[1..].chunks(2).map(|joint| [joint[0], joint.get(1).copied().unwrap_or(first)]);
    let removes_something = |joint: &[Part; 2]| {
        let ends = || joint.iter().flat_map(|end| end.candidates());
        step.eliminations().iter().any(|&gone| ends().all(|end| words.rules().clash(end, gone)))
    };
    let joints: Vec<_> = joints.filter(removes_something).collect();
    format!(
        "Then {}{}, which is where line 1 began. So the chain is a loop, and can be read from any line: {}. \
         Remove what both sides of a choice rule out{}: {}.",
        fails(words, first),
        words.via([(last.cells, first.cells)]),
        joints.iter().map(|&[one, other]| either(words, one, other)).collect::<Vec<_>>().join("; "),
        words.via(joints.iter().flatten().map(|&end| sighting(step, words, end))),
        words.removals(step)
    )
}
