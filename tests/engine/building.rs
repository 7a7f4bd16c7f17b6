//! A puzzle built and read without JSON.

use hyper_sudoku::{Coord, ErrorKind, Puzzle, Size, Variant};

use crate::common::{bundled, digit_in};

fn at(row: u8, column: u8) -> Coord {
    Coord { row, column }
}

#[test]
fn a_puzzle_read_piece_by_piece_can_be_built_again() {
    for puzzle in [bundled("killer.jsonl").remove(0), bundled("hyper-extreme.txt").remove(0)] {
        let mut built = Puzzle::empty(puzzle.size(), puzzle.variant()).unwrap();
        for cell in (1..=9).rev().flat_map(|row| (1..=9).map(move |column| at(row, column))) {
            built = built.with_given(cell, digit_in(&puzzle, cell)).unwrap();
        }
        for cage in puzzle.cages() {
            built = built.with_cage(cage.cells, cage.sum).unwrap();
        }
        assert_eq!(built, puzzle);
    }
}

#[test]
fn an_entry_replaces_notes_and_can_be_cleared() {
    let noted =
        Puzzle::empty(Size::Four, Variant::X).unwrap().with_notes(at(1, 2), [4, 2]).unwrap();
    assert_eq!(noted.notes()[&at(1, 2)], [2, 4]);
    let filled = noted.with_entry(at(1, 2), Some(2)).unwrap();
    assert_eq!((filled.entries().as_str(), filled.notes().len()), (".2..............", 0));
    assert_eq!(digit_in(&filled.with_entry(at(1, 2), None).unwrap(), at(1, 2)), None);
}

#[test]
fn a_piece_that_does_not_fit_is_refused_with_its_cause() {
    let mini = || "1... ..2. .3.. ...4".parse::<Puzzle>().unwrap();
    let caged = || mini().with_cage([at(1, 1), at(1, 2)], Some(3)).unwrap();
    for (result, cause) in [
        (mini().with_given(at(5, 1), Some(1)), "has no cell r5c1"),
        (mini().with_entry(at(1, 2), Some(5)), "5 is not a digit from 1 to 4"),
        (mini().with_entry(at(1, 1), Some(2)), "differs from the given"),
        (mini().with_box_notes(at(1, 2), [0]), "0 is not a digit"),
        (caged().with_cage([at(1, 2)], None), "two cages overlap in r1c2"),
        (mini().with_cage([at(1, 1), at(1, 2)], Some(8)), "impossible sum"),
        (Puzzle::empty(Size::Six, Variant::Hyper), "need a 9×9 grid"),
    ] {
        let error = result.unwrap_err();
        assert!(error.kind() == ErrorKind::Invalid && error.to_string().contains(cause), "{error}");
    }
}
