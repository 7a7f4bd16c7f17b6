//! Combinations as a cage's notes.

use hyper_sudoku::Trace;
use hyper_sudoku::render::{Walkthrough, step_svg};
use serde_json::{Value, json};

use crate::puzzles::*;

/// These steps on an empty 9×9 with three cages.
fn trace(steps: &[Value]) -> Trace {
    let puzzle = json!({"variant": "classic", "givens": ".".repeat(81), "cages": [
        {"sum": 7, "cells": ["r1c1", "r1c2"]},
        {"sum": 9, "cells": ["r3c1", "r3c2", "r3c3"]},
        {"sum": 20, "cells": ["r5c5", "r5c6", "r6c5", "r6c6"]},
    ]});
    let trace = json!({
        "format": "hyper-trace", "version": 1, "status": "stuck",
        "puzzle": puzzle, "houses": {}, "steps": steps,
    });
    serde_json::from_value(trace).unwrap()
}

fn step(combinations: Value, cells: &[&str], removed: &[u8]) -> Value {
    let marks = |cell| removed.iter().map(move |digit| json!({"cell": cell, "digit": digit}));
    json!({
        "technique": "test", "text": "", "placements": [], "combinations": combinations,
        "eliminations": cells.iter().flat_map(marks).collect::<Vec<_>>(),
    })
}

fn seven(left: Value, struck: Value, removed: &[u8]) -> Value {
    let cells = ["r1c1", "r1c2"];
    step(json!([{"cells": cells, "sum": 7, "left": left, "struck": struck}]), &cells, removed)
}

fn elsewhere() -> Value {
    step(json!([]), &["r9c9"], &[9])
}

/// The combinations in a step's picture, legend and all, but for the legend's sample.
fn sets(trace: &Trace, index: usize) -> Vec<String> {
    let texts = texts(&step_svg(trace, index).unwrap(), "text").into_iter();
    texts.filter(|text| text.starts_with('{') && text != "{1,2}").collect()
}

#[test]
fn notes_stand_in_for_pencil_marks_that_add_nothing() {
    let trace = trace(&[seven(json!([[1, 6], [2, 5], [3, 4]]), json!([]), &[7, 8, 9])]);
    assert_eq!(
        sets(&trace, 0),
        ["{1,6}", "{2,5}", "{3,4}"].repeat(3),
        "in both cells, and in the legend"
    );
    let words = texts(&step_svg(&trace, 0).unwrap(), "text");
    // The only lone figures are the labels of the rows and columns, and two cages' sums.
    assert_eq!(words.iter().filter(|text| text.len() == 1).count(), 18 + 2);
    assert!(words.contains(&"r1c1 and r1c2 make 7:".into()));
    assert!(!words.contains(&"A candidate that is removed".into()));
}

#[test]
fn a_struck_combination_is_crossed_out_once_and_then_stays_away() {
    let trace = trace(&[
        seven(json!([[1, 6], [2, 5], [3, 4]]), json!([]), &[7, 8, 9]),
        seven(json!([[2, 5], [3, 4]]), json!([[1, 6]]), &[1, 6]),
        elsewhere(),
    ]);
    let picture = step_svg(&trace, 1).unwrap();
    assert!(
        picture.contains(">{1,6}</text></g><path") && !picture.contains(">{2,5}</text></g><path")
    );
    assert!(picture.contains("A candidate that is removed"));
    assert!(Walkthrough::new(&trace).html().unwrap().contains("{2,5} {3,4} <s>{1,6}</s>"));
    assert_eq!(sets(&trace, 2), ["{2,5}", "{3,4}"].repeat(2));
}

#[test]
fn a_placed_digit_leaves_the_notes() {
    let cells = ["r3c1", "r3c2", "r3c3"];
    let notes = json!([{"cells": cells, "sum": 9, "left": [[1, 2, 6], [1, 3, 5], [2, 3, 4]]}]);
    let mut placing = step(json!([]), &[], &[]);
    placing["placements"] = json!([{"cell": "r3c2", "digit": 3}]);
    let trace = trace(&[step(notes, &cells, &[7, 8, 9]), placing, elsewhere()]);
    assert_eq!(sets(&trace, 2), ["{1,5}", "{2,4}"].repeat(2));
}

#[test]
fn twelve_combinations_fit_in_their_cage() {
    let all = (0..512_u16).map(|bits| (1..=9).filter(move |digit| bits >> (digit - 1) & 1 == 1));
    let all = all.map(Vec::<u8>::from_iter);
    let left: Vec<_> = all.filter(|set| set.len() == 4 && set.iter().sum::<u8>() == 20).collect();
    let notes = json!([{"cells": ["r5c5", "r5c6", "r6c5", "r6c6"], "sum": 20, "left": left}]);
    let trace = trace(&[step(notes, &["r9c9"], &[1]), elsewhere()]);
    assert_eq!((sets(&trace, 0).len(), sets(&trace, 1).len()), (24, 12));
    assert!(step_svg(&trace, 1).unwrap().contains("The list runs on"));
}

#[test]
fn a_total_without_an_outline_is_shown_only_with_its_step() {
    let cells = ["r8c1", "r9c5"];
    let notes = json!([{"cells": cells, "sum": 16, "left": [[7, 9]]}]);
    let trace = trace(&[step(notes, &cells, &[1, 2, 3, 4, 5, 6, 8]), elsewhere()]);
    let tags = texts(&step_svg(&trace, 0).unwrap(), "text").into_iter().filter(|own| own == "=16");
    assert_eq!(tags.count(), 3, "one on each cell, and one in the legend");
    assert!(sets(&trace, 1).is_empty());
}

#[test]
fn combinations_that_do_not_fit_the_grid_are_refused() {
    assert!(step_svg(&trace(&[seven(json!([[1, 10]]), json!([]), &[])]), 0).is_err());
    let off_the_grid = json!([{"cells": ["r1c1", "r12c1"], "sum": 3, "left": []}]);
    assert!(step_svg(&trace(&[step(off_the_grid, &[], &[])]), 0).is_err());
}
