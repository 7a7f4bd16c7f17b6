//! The words around the boards, the same in every format. Nothing here is escaped yet.

use super::cages;
use super::scene::Scene;
use crate::__text as text;
use crate::board::Rules;
use crate::model::{Candidate, Coord, Notation, Puzzle, Variant};
use crate::model::{Extra, Further, HouseKind, Origin};
use crate::trace::Step;
use crate::wording::{Speller, list};

pub(super) fn paragraphs(text: &str) -> impl Iterator<Item = &str> {
    text.split("\n\n").filter(|paragraph| !paragraph.is_empty())
}

/// A trace from another program may have only the id.
pub(super) fn name(step: &Step) -> &str {
    if step.name.is_empty() { &step.technique } else { &step.name }
}

pub(super) fn name_without_form(step: &Step) -> &str {
    let shorter = step.form.as_ref().and_then(|form| step.name.strip_suffix(&format!(", {form}")));
    shorter.unwrap_or(name(step))
}

/// What a step is headed with.
pub(super) fn label(step: &Step) -> String {
    if step.key { format!("{} (key move)", name(step)) } else { name(step).into() }
}

/// "Hyper Sudoku", after the puzzle's own title if it has one.
pub(super) fn title(puzzle: &Puzzle) -> String {
    let kind = kind(puzzle);
    puzzle.title().map_or_else(|| kind.clone(), |title| format!("{title} ({kind})"))
}

pub(super) fn kind(puzzle: &Puzzle) -> String {
    let side = puzzle.size.side();
    let is_classic = puzzle.variant == Variant::Classic && puzzle.layout().is_preset();
    if is_classic && side == 9 && !puzzle.has_cages() {
        return "Classic Sudoku".into();
    }
    let words = [
        (side != 9).then(|| format!("{side}×{side}")),
        Some(puzzle.variant.preset().title.into()).filter(|title: &String| !title.is_empty()),
        puzzle.layout().is_jigsaw().then(|| "Jigsaw".into()),
        puzzle.has_cages().then(|| "Killer".into()),
        Some("Sudoku".into()),
    ];
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub(super) const CAGE_RULE: &str =
    "A dashed cage holds no digit twice, and adds up to the sum in its corner.";

/// "row, column, box and shaded window": the houses that need no more words.
pub(super) fn plain_houses(puzzle: &Puzzle) -> String {
    let houses = [
        Some("row"),
        Some("column"),
        Some(if puzzle.layout().is_jigsaw() { "region" } else { "box" }),
        puzzle.variant.has_windows().then_some("shaded window"),
        puzzle.variant.has_diagonals().then_some("long diagonal"),
    ];
    list(houses.into_iter().flatten().map(String::from), "and")
}

pub(super) fn rules(puzzle: &Puzzle) -> String {
    let houses = plain_houses(puzzle);
    let mut rules = format!("Each {houses} is a house, and holds every digit once. ");
    rules.extend(layout_remarks(puzzle).iter().flat_map(|remark| [remark, " "]));
    if puzzle.has_cages() {
        rules.extend([CAGE_RULE, " "]);
    }
    rules.extend(cages::remarks(puzzle).flat_map(|remark| [remark, " "]));
    rules + &cell_names(puzzle.notation)
}

/// What a reader must be told to find the regions and the rarer houses on the board.
pub(super) fn layout_remarks(puzzle: &Puzzle) -> Vec<String> {
    let layout = puzzle.layout();
    let mut remarks = Vec::new();
    if layout.is_jigsaw() {
        remarks
            .push("A region has heavy walls, and its letter at the top of its first cell.".into());
    }
    if puzzle.variant.has(Further::RisingDiagonal) && !puzzle.variant.has_diagonals() {
        remarks.push("The rising diagonal is a house.".into());
    }
    let rules = Rules::new(layout, &[], false);
    let speller = Speller { rules: &rules, puzzle };
    for (house, Extra { cells, origin }) in
        rules.family(HouseKind::Extra).iter().zip(layout.extras())
    {
        remarks.push(speller.sentence(match origin {
            Origin::Group(0) => text!(
                "cells in the same place of the usual boxes are a house, called a group: \
                 {house} is {cells}.",
                house,
                cells
            ),
            Origin::Group(_) => continue,
            Origin::Shaded(_) | Origin::Own(_) => {
                text!("{house} holds every digit once in {cells}.", house, cells)
            }
        }));
    }
    remarks
}

/// How to read a cell's name.
pub(super) fn cell_names(notation: Notation) -> String {
    let cell = notation.cell(Coord { row: 2, column: 3 });
    format!("The cell {cell} is in row {} and column 3.", notation.row(2))
}

/// A board's digits, for a reader who cannot see it.
pub(super) fn digits(scene: &Scene) -> String {
    let size = scene.puzzle.size;
    let row = |row: usize| {
        let digits = (0..size.side()).map(|column| scene.grid.digit(size.cell_at(row, column)));
        let labels = digits.map(|digit| digit.map_or("blank".into(), |digit| scene.label(digit)));
        format!(
            "Row {}: {}.",
            scene.puzzle.notation.row(row + 1),
            labels.collect::<Vec<_>>().join(", ")
        )
    };
    (0..size.side()).map(row).collect::<Vec<_>>().join(" ")
}

/// What changes in a scene, for a reader who cannot see it.
pub(super) fn effects(scene: &Scene) -> String {
    let sentence = |verb: &str, preposition: &str, marks: &[Candidate]| {
        let mark = |mark: &Candidate| {
            let digit = scene.label(mark.digit);
            let cell = scene.puzzle.cell_name(mark.cell);
            format!("{digit} {preposition} {cell}")
        };
        (!marks.is_empty()).then(|| format!("{verb} {}.", list(marks.iter().map(mark), "and")))
    };
    let placed = sentence("Places", "in", &scene.focus.placed);
    let removed = sentence("Removes", "from", &scene.focus.removed);
    placed.into_iter().chain(removed).collect::<Vec<_>>().join(" ")
}
