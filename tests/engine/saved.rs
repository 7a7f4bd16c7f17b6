//! Files written in each version of the format must open whole for ever. Never edit those in
//! `tests/saved`: add new ones.

use std::fs;

use hyper_sudoku::{HintLevel, Puzzle, Solver, Trace, verify};
use serde_json::Value;

use crate::common::to_json;

fn lines(name: &str) -> Vec<String> {
    let text =
        fs::read_to_string(format!("{}/tests/saved/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    text.lines().map(String::from).collect()
}

/// Later versions may add fields, but lose and change none.
fn assert_kept(saved: &Value, opened: &Value) {
    match (saved, opened) {
        (Value::Object(saved), _) => {
            saved.iter().for_each(|(key, value)| assert_kept(value, &opened[key]))
        }
        (Value::Array(saved), Value::Array(opened)) if saved.len() == opened.len() => {
            saved.iter().zip(opened).for_each(|(saved, opened)| assert_kept(saved, opened));
        }
        _ => assert_eq!(saved, opened),
    }
}

#[test]
fn version_one_traces_open_whole_and_are_proved() {
    for line in [lines("traces-v1.jsonl"), lines("traces-v1-scale-2.jsonl")].concat() {
        let trace: Trace = serde_json::from_str(&line).unwrap();
        assert_kept(&serde_json::from_str(&line).unwrap(), &to_json(&trace));
        verify(&trace).unwrap();
    }
}

#[test]
fn version_one_positions_open_whole() {
    for line in lines("positions-v1.jsonl") {
        let position: Puzzle = line.parse().unwrap();
        assert_kept(&serde_json::from_str(&line).unwrap(), &to_json(&position));
        Solver::new().hint(&position, HintLevel::Kind).unwrap();
    }
}
