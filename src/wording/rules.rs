//! A puzzle's rules, for someone who is about to play it.

use super::{Text, all_of};
use crate::__message as message;
use crate::model::{Further, Puzzle};

/// "row, column, box and shaded window": the houses that need no more words.
pub(crate) fn plain_houses(puzzle: &Puzzle) -> Text {
    let houses = [
        Some(message!("each-row")),
        Some(message!("each-column")),
        Some(if puzzle.layout().is_jigsaw() {
            message!("each-region")
        } else {
            message!("each-box")
        }),
        puzzle.variant.has_windows().then(|| message!("each-window")),
        puzzle.variant.has_diagonals().then(|| message!("each-diagonal")),
    ];
    all_of(houses.into_iter().flatten())
}

/// A sentence for each rule, but for the puzzle's own extra houses: how those are marked depends on
/// where it is shown. `symbols` is "1 to 9", or the like.
pub(crate) fn rules_to_play(puzzle: &Puzzle, symbols: Text) -> Vec<Text> {
    let (variant, jigsaw) = (puzzle.variant, puzzle.layout().is_jigsaw());
    let shaded = variant.further().iter().filter(|own| matches!(own, Further::Shaded(..))).count();
    let has_one_diagonal = variant.has(Further::RisingDiagonal) && !variant.has_diagonals();
    let rules = [
        (true, message!("rules-fill", houses = plain_houses(puzzle), symbols)),
        (shaded == 1, message!("rules-shaded-cells")),
        (shaded > 1, message!("rules-shaded-windows")),
        (has_one_diagonal, message!("rules-diagonal")),
        (variant.has(Further::Groups), message!("rules-groups", jigsaw)),
        (jigsaw, message!("rules-regions")),
    ];
    let of_houses = rules.into_iter().filter_map(|(holds, rule)| holds.then_some(rule));
    of_houses.chain(statements(puzzle)).collect()
}

/// What the rules of the puzzle's constraints say, each sentence once.
pub(crate) fn statements(puzzle: &Puzzle) -> Vec<Text> {
    distinct(puzzle.constraints.iter().map(|own| own.rule().statement(own)))
}

/// The texts in their order, without repeats.
pub(crate) fn distinct(texts: impl Iterator<Item = Text>) -> Vec<Text> {
    let mut kept = Vec::new();
    for text in texts {
        if !kept.contains(&text) {
            kept.push(text);
        }
    }
    kept
}
