//! Rules are drawn from their shapes alone, in every format.

use hyper_sudoku::plugin::*;
use hyper_sudoku::render::{Book, Ink, Walkthrough, boards, puzzle_svg};
use hyper_sudoku::{Level, Puzzle, Size};
use serde_json::json;

use crate::puzzles::*;

/// A clue outside the grid gives the first digit of its line.
struct Nearest;

impl Rule for Nearest {
    fn id(&self) -> &'static str {
        "nearest"
    }

    fn keys(&self) -> Keys {
        Keys { cells: Cells::Directed, value: Value::Required, ..Keys::NONE }
    }

    fn holds(&self, clue: &Constraint, digits: &[Option<u8>]) -> bool {
        digits[0].is_none_or(|digit| Some(digit.into()) == clue.value())
    }

    fn title(&self, _: Setting) -> Text {
        text!("Nearest")
    }

    fn statement(&self, _: &Constraint) -> Text {
        text!("A clue is the first digit of its line.")
    }

    fn name(&self, clue: &Constraint) -> Text {
        text!("the clue at {cell}", cell = clue.cells()[0])
    }

    fn draw(&self, clue: &Constraint, _: Size) -> Vec<Shape> {
        let label = clue.value().unwrap().to_string();
        vec![Shape::Clue { first: clue.cells()[0], second: clue.cells()[1], label }]
    }
}

/// Its solution is 1234 3412 2143 4321.
fn with_every_shape() -> Puzzle {
    register(&Nearest);
    let clue = |cells: [&str; 2], value| json!({"type": "nearest", "cells": cells, "value": value});
    from_json(json!({
        "givens": "12..3..2.1.3..2.",
        "cages": [{"sum": 7, "cells": ["r4c1", "r4c2"]}],
        "constraints": [
            {"type": "white-dot", "cells": ["r1c4", "r1c3"]},
            {"type": "black-dot", "cells": ["r3c1", "r4c1"]},
            {"type": "white-dot", "cells": ["r2c2", "r2c3"], "value": 3},
            clue(["r2c1", "r2c2"], 3), clue(["r3c4", "r3c3"], 3),
            clue(["r1c3", "r2c3"], 3), clue(["r4c2", "r3c2"], 3), clue(["r1c1", "r2c2"], 1),
        ],
    }))
}

#[test]
fn a_picture_has_outlines_dots_and_clues() {
    assert_snapshot("picture-shapes", &puzzle_svg(&with_every_shape()));
}

#[test]
fn a_text_board_has_them_too_with_a_key() {
    let text = Walkthrough::new(&explain(&with_every_shape())).text(Ink::Plain).unwrap();
    let opening: Vec<_> = text.split("\n\n").take(3).collect();
    assert_snapshot("text-shapes", &opening.join("\n\n"));
}

#[test]
fn an_app_is_told_where_the_grid_is_and_what_is_on_each_cell() {
    let board = &boards(&with_every_shape(), None).unwrap()[0];
    assert!(board.svg.contains(r#"viewBox="0 0 418 418""#));
    assert!(board.svg.contains(r#"data-grid="4 78 72""#));
    assert_eq!(board.title, "4×4 Killer Kropki Nearest Sudoku");
    assert_eq!(board.rules.matches("A clue is the first digit of its line.").count(), 1);
    assert_eq!(
        board.constraints[&"r4c1".parse().unwrap()],
        ["in the 7 cage at r4c1", "the black dot between r3c1 and r4c1"]
    );
    assert!(boards(&mini(), None).unwrap()[0].svg.contains(r#"data-grid="4 30 72""#));
}

#[test]
fn rules_for_the_pairs_without_a_dot_are_named_only_where_there_is_no_dot() {
    let title = |constraints| {
        let puzzle = from_json(json!({"givens": ".".repeat(81), "constraints": constraints}));
        boards(&puzzle, None).unwrap().remove(0).title
    };
    let (rule, dot) = (
        json!({"type": "non-consecutive"}),
        json!({"type": "white-dot", "cells": ["r1c1", "r1c2"]}),
    );
    assert_eq!(title(json!([rule])), "Non-Consecutive Sudoku");
    assert_eq!(title(json!([rule, {"type": "no-doubles"}, dot])), "Kropki Sudoku");
}

#[test]
fn a_book_prints_the_shapes() {
    let pdf = |puzzle| {
        let mut book = Book::new("Shapes");
        book.add(puzzle, Level::Easy).unwrap();
        book.pdf().unwrap()
    };
    let mut json = serde_json::to_value(with_every_shape()).unwrap();
    let whole = pdf(from_json(json.clone()));
    // Each of these leaves the title and the rules as they are.
    for (at, cells) in [(0, ["r1c2", "r1c3"]), (3, ["r2c1", "r3c1"])] {
        let before = std::mem::replace(&mut json["constraints"][at]["cells"], json!(cells));
        assert!(pdf(from_json(json.clone())) != whole);
        json["constraints"][at]["cells"] = before;
    }
    assert!(pdf(from_json(json)) == whole);
}
