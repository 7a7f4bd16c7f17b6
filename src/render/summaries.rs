//! What a brief outline says in place of chains and nets. It goes by a step's data, never its words.

use super::overview::counted_techniques;
use super::replay::Frame;
use crate::__message as message;
use crate::engine::removals_text;
use crate::model::{Candidate, CellSet};
use crate::trace::{Highlights, TextLine};
use crate::wording::{Text, all_of, sentences};

/// A net of up to this many lines is short enough to be told in full.
const LONGEST_TOLD: usize = 8;

/// What a long net supposes, where that breaks, and what goes. `None` for any other step.
pub(super) fn long_net(Frame { number, step, scene }: &Frame) -> Option<Text> {
    let size = scene.puzzle.size;
    let lines: Vec<_> = step.lines.iter().filter(|line| line.number.is_some()).collect();
    let supposition = |line: &TextLine| {
        let [mark] = line.highlights.as_ref()?.found_true[..] else { return None };
        let is_tested = line.uses.is_empty() && step.eliminations.contains(&mark);
        mark.candidate(size).ok().filter(|_| is_tested)
    };
    if lines.len() <= LONGEST_TOLD {
        return None;
    }
    // A case runs from its supposition to a line that finds nothing true: the contradiction.
    let is_in_same_case = |line: &&TextLine, next: &&TextLine| {
        supposition(next).is_none()
            || line.highlights.as_ref().is_some_and(|own| !own.found_true.is_empty())
    };
    let mut said = Vec::new();
    for case in lines.chunk_by(is_in_same_case) {
        let Candidate { cell, digit } = supposition(case[0])?;
        let Highlights { found_true, found_false, .. } = case.last()?.highlights.as_ref()?;
        let cells: CellSet =
            found_false.iter().filter_map(|own| size.cell(own.cell).ok()).collect();
        if !found_true.is_empty() || cells.is_empty() {
            return None;
        }
        said.push(message!("summary-of-case", cell, digit, lines = case.len(), cells));
    }
    said.push(message!("remove", removals = removals_text(&scene.focus.removed)));
    said.push(message!("summary-of-net-in-full", number = *number));
    Some(sentences(said))
}

/// "Among the steps: Cage chain (3) and Forcing net (12).", if any of the steps has numbered lines.
pub(super) fn chains(frames: &[Frame]) -> Option<Text> {
    let steps = frames.iter().map(|frame| frame.step);
    let chains = steps.filter(|step| step.lines.iter().any(|line| line.number.is_some()));
    let counts = counted_techniques(chains);
    (!counts.is_empty()).then(|| message!("chapter-chains", techniques = all_of(counts)))
}
