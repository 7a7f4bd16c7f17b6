//! The rules of the book's puzzles, told once for each kind.

use crate::__message as message;
use crate::model::{Digit, Member, Puzzle};
use crate::render::prose;
use crate::wording::{Language, Text, joined, rules_to_play};

/// A kind of puzzle, and its rules.
pub(super) struct Kind {
    pub name: String,
    pub sentences: Vec<String>,
}

/// The kinds, in the order of their first puzzles.
pub(super) fn kinds<'a>(
    puzzles: impl Iterator<Item = &'a Puzzle>,
    language: &Language,
) -> Vec<Kind> {
    let mut kinds: Vec<Kind> = Vec::new();
    for puzzle in puzzles {
        let name = language.say(name(puzzle));
        let at = kinds.iter().position(|kind| kind.name == name).unwrap_or_else(|| {
            kinds.push(Kind { name, sentences: Vec::new() });
            kinds.len() - 1
        });
        for sentence in sentences(puzzle).into_iter().map(|own| language.say(own)) {
            if !kinds[at].sentences.contains(&sentence) {
                kinds[at].sentences.push(sentence);
            }
        }
    }
    kinds
}

/// Puzzles of one name have the same rules.
pub(super) fn name(puzzle: &Puzzle) -> Text {
    let is_counting =
        labels(puzzle).into_iter().eq((1..=puzzle.size.side()).map(|own| own.to_string()));
    match is_counting {
        true => prose::kind(puzzle),
        false => message!("with-remark", words = prose::kind(puzzle), remark = symbols(puzzle)),
    }
}

fn labels(puzzle: &Puzzle) -> Vec<String> {
    (0..puzzle.size.side()).map(|index| puzzle.symbols.label(Digit::from_index(index))).collect()
}

/// "1 to 9", "0 to F", or all of them if they are not a usual run.
fn symbols(puzzle: &Puzzle) -> Text {
    let labels = labels(puzzle);
    if puzzle.symbols.are_common() || puzzle.symbols.uses_numerals() {
        message!("symbols-run", first = labels.first().cloned(), last = labels.last().cloned())
    } else {
        joined(labels, " ")
    }
}

fn sentences(puzzle: &Puzzle) -> Vec<Text> {
    let mut sentences = rules_to_play(puzzle, symbols(puzzle));
    sentences.extend((!puzzle.extra_houses.is_empty()).then(|| message!("book-numbered-houses")));
    sentences.extend(prose::picture_key(puzzle));
    sentences
}
