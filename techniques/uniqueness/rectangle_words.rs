//! The wording of each form of the unique rectangle.

use hyper_sudoku::plugin::*;

pub(super) const TYPE_1: &str = "type 1";
pub(super) const TYPE_2: &str = "type 2";
pub(super) const TYPE_3: &str = "type 3";
pub(super) const TYPE_4: &str = "type 4";
pub(super) const TYPE_5: &str = "type 5";
pub(super) const TYPE_6: &str = "type 6";
pub(super) const HIDDEN: &str = "hidden";

pub(super) fn explain(step: &Deduction, words: &Words) -> String {
    let Part { cells, digits: pair } = step.parts()[0];
    let grid = words.grid();
    let roof = cells.filter(|cell| grid.candidates(cell) != pair);
    let extras = grid.candidates_in(roof) - pair;
    let argument = match step.form() {
        Some(TYPE_1) => {
            format!(
                "Only {} has another candidate. Remove {}.",
                words.cells(roof),
                words.removals(step)
            )
        }
        Some(TYPE_2 | TYPE_5) => format!(
            "The only way out is {} in {}. {}",
            words.digits(extras),
            words.any_cell(roof),
            words.remove_seeing(step, roof)
        ),
        Some(TYPE_3) => {
            let helpers = step.cited_cells() - cells;
            format!(
                "So {} is {}. In {}, {} take {} between them. Remove {}.",
                words.any_cell(roof),
                words.any_digit(extras),
                words.around(roof | helpers | step.targets()).expect("the subset shares a house"),
                words.all_of(
                    ["that cell".into()]
                        .into_iter()
                        .chain(helpers.iter().map(|cell| words.cell(cell)))
                ),
                words.digits(extras | grid.candidates_in(helpers)),
                words.removals(step)
            )
        }
        _ => confined_digit(step, words, roof),
    };
    format!(
        "If {} held only {}, the two digits could be swapped to give a second solution. {argument}",
        words.cells(cells),
        words.digits(pair)
    )
}

fn confined_digit(step: &Deduction, words: &Words, roof: CellSet) -> String {
    let Part { cells, digits: pair } = step.parts()[0];
    let confined: DigitSet = step.cited_houses().map(|(_, digit)| digit).collect();
    let houses = words.houses(step.cited_houses().map(|(house, _)| house).collect());
    let (digit, partner) = (words.digits(confined), words.digits(pair - confined));
    let (floor, targets) = (words.cells(cells - roof), step.targets());
    let argument = match step.form() {
        Some(TYPE_4) => format!(
            "{floor} have no other candidates. In {houses}, {digit} can go only in {}. \
             Whichever is {digit}, {partner} in the other would complete the pattern",
            words.any_cell(roof)
        ),
        Some(TYPE_6) => format!(
            "{floor} have no other candidates. In {houses}, {digit} can go only in the rectangle, so {digit} in \
             {} would make both {digit}, and complete the pattern",
            words.any_cell(roof)
        ),
        _ => {
            let lines = words.rules().area(step.cited_houses().map(|(house, _)| house).collect());
            format!(
                "In {houses}, {digit} can go only in the rectangle. If {} were {partner}, then {} would be \
                 {digit} and {} would be {partner}, completing the pattern",
                words.cells(targets),
                words.cells((cells & lines) - targets),
                words.cells(cells - lines)
            )
        }
    };
    format!("{argument}. Remove {}.", words.removals(step))
}
