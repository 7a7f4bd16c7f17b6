//! What all rules with conditions share. None of these techniques knows a rule by name.

mod common_conflict;
mod must_hold;
mod notes;
mod single;
mod string;

pub(super) use common_conflict::CommonConflict;
pub(super) use must_hold::ConstraintMustHold;
pub(super) use notes::ConstraintNotes;
pub(super) use single::ConstrainedSingle;
pub(super) use string::ConstraintString;

use hyper_sudoku::plugin::*;

/// A Kropki puzzle on which each of them is needed.
const EXAMPLE: &str = include_str!("example.json");

/// Several conditions may give the same sentence, as black dots do on what they never hold.
fn say_each_once(story: &mut Story, sentences: Vec<Text>) {
    for (at, sentence) in sentences.iter().enumerate() {
        if !sentences[..at].contains(sentence) {
            story.say(sentence.clone());
        }
    }
}
