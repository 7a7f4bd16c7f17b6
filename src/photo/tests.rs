//! What is made of a sighting. `tests/input/pictures.rs` has real pictures.

use super::interpret::{Interpreted, interpret};
use super::sighting::{PREFIX, SeenCell, SeenNotes, Sighting};
use crate::{Coord, Variant};

/// Proper as classic. Its solution starts 532746198, and it is still proper without its r1c1.
const GIVENS: &str =
    "53....19.89..352.....8.23....65.8...4...7...6...6.49....49.7.....548..19.79....4.";
const R1C1: usize = 0;
const R1C3: usize = 2;
const R2C1: usize = 9;

fn cell(chances: &[(usize, f32)]) -> SeenCell {
    let chance = |digit| chances.iter().find(|own| own.0 == digit).map_or(0.0, |own| own.1);
    SeenCell {
        chances: std::array::from_fn(chance),
        notes: SeenNotes::None,
        is_handwritten: false,
        has_cage: false,
        has_mark: false,
        is_cut_off: false,
    }
}

/// [`GIVENS`], seen clearly but for one cell.
fn seen_with(place: usize, chances: &[(usize, f32)]) -> Sighting {
    let clear = |sign: char| cell(&[(sign.to_digit(10).unwrap_or(0) as usize, 1.0)]);
    let mut cells: Vec<SeenCell> = GIVENS.chars().map(clear).collect();
    cells[place] = cell(chances);
    Sighting {
        corners: [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]],
        cells,
        entry_choices: vec![Vec::new()],
        has_windows: false,
        has_diagonals: false,
        has_odd_walls: false,
    }
}

fn names(cells: &[Coord]) -> Vec<String> {
    cells.iter().map(Coord::to_string).collect()
}

fn fault(Interpreted { draft, .. }: Interpreted) -> (&'static str, Vec<String>) {
    let error = draft.unwrap_err();
    (error.code(), names(error.cells()))
}

#[test]
fn the_solver_settles_a_doubtful_digit() {
    let Interpreted { draft, reading } = interpret(&seen_with(R2C1, &[(3, 0.9), (8, 0.1)]), None);
    assert_eq!(draft.unwrap().finish(None).unwrap().givens(), GIVENS);
    assert_eq!(names(&reading.settled), ["r2c1"]);
}

#[test]
fn a_clear_digit_is_never_mended() {
    let read = interpret(&seen_with(R2C1, &[(3, 0.99), (8, 0.01)]), None);
    let puzzle = read.draft.unwrap().finish(None).unwrap();
    assert_eq!(&puzzle.givens()[R2C1..=R2C1], "3");
    assert_eq!(crate::solve(&puzzle).unwrap_err().code(), "givens-clash");
}

#[test]
fn two_proper_readings_are_a_doubt() {
    let read = interpret(&seen_with(R1C1, &[(0, 0.6), (5, 0.4)]), None);
    assert_eq!(fault(read), ("doubtful-picture", vec!["r1c1".into()]));
}

#[test]
fn a_doubt_that_no_likely_digit_settles_keeps_the_grid_as_read() {
    let read = interpret(&seen_with(R2C1, &[(3, 0.7), (9, 0.3)]), None);
    assert_eq!(&read.reading.position.givens()[R2C1..=R2C1], "3");
    assert_eq!(fault(read), ("doubtful-picture", vec!["r2c1".into()]));
}

#[test]
fn an_entry_is_not_changed_to_fit_the_solution() {
    let entered = |chances: &[(usize, f32)]| {
        let entry_choices = vec![vec![R1C3], Vec::new()];
        interpret(&Sighting { entry_choices, ..seen_with(R1C3, chances) }, None)
    };
    assert_eq!(&entered(&[(7, 0.95), (2, 0.05)]).reading.position.entries()[..3], "..7");
    assert_eq!(fault(entered(&[(7, 0.6), (2, 0.4)])), ("doubtful-picture", vec!["r1c3".into()]));
}

#[test]
fn a_cell_beyond_the_edge_is_a_doubt_even_if_the_rest_is_proper() {
    let mut seen = seen_with(R1C1, &[(0, 1.0)]);
    seen.cells[R1C1].is_cut_off = true;
    assert_eq!(fault(interpret(&seen, None)), ("doubtful-picture", vec!["r1c1".into()]));
}

#[test]
fn named_rules_win_over_shading() {
    let seen = Sighting { has_windows: true, ..seen_with(R1C1, &[(5, 1.0)]) };
    let rules = |chosen| {
        let position = interpret(&seen, chosen).reading.position;
        (position.variant(), position.is_variant_detected())
    };
    assert_eq!(rules(None), (Variant::Hyper, true));
    assert_eq!(rules(Some(Variant::Classic)), (Variant::Classic, false));
}

#[test]
fn marks_on_a_proper_puzzle_are_a_remark_and_are_not_taken_for_notes() {
    let mut seen = seen_with(R1C1, &[(5, 1.0)]);
    seen.cells[..9].iter_mut().for_each(|cell| cell.has_cage = true);
    seen.cells[R1C3].notes = SeenNotes::Clear(vec![1, 7]);
    let Interpreted { draft, reading } = interpret(&seen, None);
    assert!(draft.unwrap().notes.is_empty());
    assert_eq!((reading.unread_marks.len(), reading.remarks().len()), (9, 1));
}

#[test]
fn a_forged_sighting_is_refused() {
    let mut seen = seen_with(R1C1, &[(5, 1.0)]);
    seen.cells.pop();
    let forged = format!("{PREFIX}{}", serde_json::json!({"Ok": [seen]}));
    assert_eq!(super::read(forged.as_bytes(), None).err().unwrap().code(), "unreadable");
}
