//! Almost locked sets: N cells of one house or cage with N + 1 candidates between them.

mod als;
mod catalogue;
mod sue_de_coq;
mod xy_wing;
mod xz;

pub(super) use sue_de_coq::SueDeCoq;
pub(super) use xy_wing::AlsXyWing;
pub(super) use xz::AlsXz;

use hyper_sudoku::plugin::*;

/// "The first set, r1c1 and r1c2 in row 1, takes all but one of 2, 5 and 7."
fn introduce(words: &Words, ordinal: &str, set: Part) -> String {
    let cells = words.cells(set.cells);
    match words.around(set.cells).filter(|_| set.cells.len() > 1) {
        Some(group) => format!(
            "The {ordinal} set, {cells} in {group}, takes all but one of {}.",
            words.digits(set.digits)
        ),
        None => format!("The {ordinal} set, just {cells}, is {}.", words.any_digit(set.digits)),
    }
}

/// Why two sets, which `both` names, cannot both hold a digit.
fn exclusion(words: &Words, digit: Digit, both: &str, sets: [Part; 2]) -> String {
    let [here, there] = sets.map(|set| set.cells & words.grid().places(digit));
    words.show_weak_link(Part::new(here, digit), Part::new(there, digit));
    format!(
        "{both} cannot both have {}, as {} {} {}{}.",
        words.digit(digit),
        words.cells(here),
        if here.len() == 1 { "sees" } else { "see" },
        words.cells(there),
        words.via([(here, there)])
    )
}

/// The ending for two sets of which one takes all its digits but those that link them.
fn either_holds(step: &Deduction, words: &Words, cells: CellSet) -> String {
    let digit = step.eliminations()[0].digit;
    let holders = cells & words.grid().places(digit);
    format!(
        "That puts {} in {}. {}",
        words.digit(digit),
        words.any_cell(holders),
        words.remove_seeing(step, holders)
    )
}
