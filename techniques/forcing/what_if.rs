//! A forcing net for a beginner, who keeps no pencil marks. It is not in the pipeline: hints use it
//! to follow a wrong digit to its clash, and each line names every digit that blocks.

use hyper_sudoku::plugin::*;

use super::super::singles::reasons::{closed_to, kept_out};
use super::net::{ForcingNet, refute_with};
use super::net_words::{self, reference};
use super::trial::Tools;

pub(crate) struct WhatIf;

impl Technique for WhatIf {
    const ABOUT: About = About::new(ForcingNet::ABOUT.id, "What if", ForcingNet::ABOUT.rating);

    /// It uses the simplest tools that will do, although harder ones might take fewer lines.
    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let mut refuted = [CellSet::EMPTY; 16];
        for tools in [Tools::Singles, Tools::Intersections, Tools::Subsets] {
            refute_with(tools, grid, found, &mut refuted);
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        net_words::tell(step, story, tell_plainly);
    }
}

fn tell_plainly(net: &[Inference], index: usize, story: &mut Story) {
    let grid = story.grid();
    let line = &net[index];
    let Part { cells, digits } = line.holds();
    let (mut reasons, ending) = match line.reason {
        Reason::LastOptions(Premise::Cell(cell)) => {
            story.say(text!("look at {cell}.", cell));
            let reasons = kept_out(story, cell, grid.rules().digits() - grid.candidates(cell));
            (
                reasons,
                if digits.is_empty() { text!("no digit") } else { text!("only {digits}", digits) },
            )
        }
        Reason::LastOptions(Premise::House(house, digit)) => {
            story.say(text!("{house} needs {one}.", house, one = a_digit(digit)));
            let closed = (grid.rules().cells(house) & grid.open()) - grid.places(digit);
            let reasons = closed_to(story, digit, closed);
            (reasons, if cells.is_empty() { text!("no place for it") } else { any_of(cells) })
        }
        _ => return net_words::tell_inference(net, index, story),
    };
    reasons.extend(line.causes.iter().map(|cause| supposed_blocker(net, line, cause, story)));
    if !reasons.is_empty() {
        story.say(text!("{reasons}.", reasons = clauses(reasons)));
    }
    story.say(text!("that leaves {ending}.", ending));
}

/// A clause for what an earlier line rules out.
fn supposed_blocker(net: &[Inference], line: &Inference, cause: &Cause, story: &Story) -> Text {
    let is_about_a_cell = matches!(line.reason, Reason::LastOptions(Premise::Cell(_)));
    let lost: Text = if is_about_a_cell {
        all_of(cause.rules_out.iter().map(|rival| rival.digit))
    } else {
        all_of(cause.rules_out.iter().map(|rival| rival.cell))
    };
    let reference = reference(net, cause, story);
    match net[cause.line].holds().candidate() {
        None => text!(
            "{lost} because {claim} {reference}",
            lost = ruled_out(is_about_a_cell, lost),
            claim = claim(&net[cause.line]),
            reference
        ),
        Some(Candidate { cell, digit }) if cause.rules_out[0].cell == cell => {
            text!("{cell} is taken by the {digit} {reference}", cell, digit, reference)
        }
        Some(Candidate { cell, digit }) if is_about_a_cell => {
            text!("it sees the {digit} in {cell} {reference}", digit, cell, reference)
        }
        Some(Candidate { cell, digit }) => {
            text!(
                "the {digit} in {cell} {reference} rules out {lost}",
                digit,
                cell,
                reference,
                lost
            )
        }
    }
}

fn ruled_out(is_about_a_cell: bool, lost: Text) -> Text {
    if is_about_a_cell {
        text!("it loses {lost}", lost)
    } else {
        text!("it cannot go in {lost}", lost)
    }
}

/// What a line that fills no single cell has found.
fn claim(line: &Inference) -> Text {
    let Part { cells, digits } = line.holds();
    match (cells.len(), digits.len()) {
        (1, _) => text!("{cells} is {digits}", cells, digits = any_of(digits)),
        (_, 1) => text!("one of {cells} is {digits}", cells, digits),
        _ => text!("{cells} take {digits}", cells, digits),
    }
}
