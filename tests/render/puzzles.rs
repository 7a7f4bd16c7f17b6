//! The puzzles and helpers that these tests share.

use hyper_sudoku::{Puzzle, Solver, Trace};
use serde_json::{Value, json};

pub const MINI: &str = "..1......4..3..2";
/// A Hyper puzzle that needs hidden windows and a chain.
pub const HARD: &str =
    ".8..7...92...1..5.............2..9.3.....4....9..3.......7..6.2.........8.3...5..";
const SIXTEEN: &str = "\
    E.D..F...1B..6...6..2.1B.4..C.5..C...4..8.E..29.20......F.C...B7\
    B....3..6..8..DA.EA1.C8.2.3....6..72....B5.....8..0.6.E...A.9.1.\
    .7.6..F0E3......1...38B..A..45F.5.B9A1...C......0....69.7......1\
    .B.E..7.1.4.D0..3.4...C.DB9.7......7....C0.3.46...2.9D.......A..";

pub fn mini() -> Puzzle {
    MINI.parse().unwrap()
}

pub fn hard() -> Puzzle {
    HARD.parse().unwrap()
}

pub fn sixteen_in_numbers() -> Puzzle {
    from_json(json!({"givens": SIXTEEN, "numerals": true}))
}

/// It has a cage across two boxes, one joined at a corner, one without a sum, and uncaged cells.
pub fn odd_killer() -> Puzzle {
    from_json(json!({"givens": MINI, "cages": [
        {"sum": 7, "cells": ["r1c1", "r1c2", "r1c3"]},
        {"sum": 5, "cells": ["r2c1", "r3c2"]},
        {"cells": ["r3c3", "r3c4", "r4c4"]},
    ]}))
}

pub fn from_json(position: Value) -> Puzzle {
    serde_json::from_value(position).unwrap()
}

pub fn explain(puzzle: &Puzzle) -> Trace {
    Solver::new().explain(puzzle).unwrap()
}

pub fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => "../../snapshots/render",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, { insta::assert_snapshot!(name, text) });
}

/// The text of each `tag` element of a picture, which must be well formed.
pub fn texts(svg: &str, tag: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let elements = document.descendants().filter(|node| node.has_tag_name(tag));
    elements.map(|node| node.text().unwrap_or_default().to_owned()).collect()
}
