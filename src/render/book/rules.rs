//! The rules of the book's puzzles, told once for each kind.

use super::Entry;
use crate::model::{Digit, Further, Member, Puzzle};
use crate::render::{cages, prose};

/// A kind of puzzle, and its rules.
pub(super) struct Kind {
    pub name: String,
    pub sentences: Vec<String>,
}

/// The kinds, in the order of their first puzzles.
pub(super) fn kinds(entries: &[Entry]) -> Vec<Kind> {
    let mut kinds: Vec<Kind> = Vec::new();
    for Entry { puzzle, .. } in entries {
        let name = name(puzzle);
        let at = kinds.iter().position(|kind| kind.name == name).unwrap_or_else(|| {
            kinds.push(Kind { name, sentences: Vec::new() });
            kinds.len() - 1
        });
        for sentence in sentences(puzzle) {
            if !kinds[at].sentences.contains(&sentence) {
                kinds[at].sentences.push(sentence);
            }
        }
    }
    kinds
}

/// Puzzles of one name have the same rules.
pub(super) fn name(puzzle: &Puzzle) -> String {
    let symbols = symbols(puzzle);
    let is_counting = symbols == format!("1 to {}", puzzle.size.side());
    prose::kind(puzzle) + &if is_counting { String::new() } else { format!(" ({symbols})") }
}

/// "1 to 9", "0 to F", or all of them if they are not a usual run.
fn symbols(puzzle: &Puzzle) -> String {
    let label = |index| puzzle.symbols.label(Digit::from_index(index));
    let side = puzzle.size.side();
    if puzzle.symbols.are_common() || puzzle.symbols.uses_numerals() {
        format!("{} to {}", label(0), label(side - 1))
    } else {
        (0..side).map(label).collect::<Vec<_>>().join(" ")
    }
}

fn sentences(puzzle: &Puzzle) -> Vec<String> {
    let (houses, symbols) = (prose::plain_houses(puzzle), symbols(puzzle));
    let mut sentences =
        vec![format!("Fill the grid so that every {houses} holds each of {symbols} once.")];
    let further = puzzle.variant.preset().further;
    let shaded = further.iter().filter(|house| matches!(house, Further::Shaded(..))).count();
    let has_one_diagonal =
        puzzle.variant.has(Further::RisingDiagonal) && !puzzle.variant.has_diagonals();
    let others = [
        (shaded == 1, "So do the shaded cells together."),
        (shaded > 1, "So does each shaded window."),
        (has_one_diagonal, "So does the marked diagonal."),
        (
            puzzle.variant.has(Further::Groups),
            "So do the cells in the same place of every box, such as all the top-left ones.",
        ),
        (puzzle.layout().is_jigsaw(), "Heavy lines mark the regions."),
        (puzzle.has_cages(), prose::CAGE_RULE),
        (
            !puzzle.extra_houses.is_empty(),
            "Where cells carry a small number, such as #1, those with the same number are one more \
             set that holds each digit once, apart from any other shaded cells.",
        ),
    ];
    sentences.extend(
        others.iter().filter(|(holds, _)| *holds).map(|(_, sentence)| sentence.to_string()),
    );
    sentences.extend(cages::remarks(puzzle).map(String::from));
    sentences
}
