use hyper_sudoku::render::{self, Format, Ink};
use hyper_sudoku::{HintLevel, Puzzle, Solver, Trace, Variant};
use serde_json::json;

use crate::puzzles::*;

fn plain(trace: &Trace) -> String {
    render::trace_text(trace, Ink::Plain).unwrap()
}

/// The title, the board and its key, which no change to the solver can alter.
fn opening(puzzle: &Puzzle) -> String {
    let mut trace = explain(&mini());
    (trace.puzzle, trace.steps) = (puzzle.clone(), Vec::new());
    plain(&trace).split("\nSolution").next().unwrap().to_owned()
}

#[test]
fn boards_show_their_rules() {
    assert_snapshot("board-hyper-x", &opening(&hard().with_variant(Variant::HyperX).unwrap()));
    assert_snapshot("board-killer", &opening(&odd_killer()));
}

#[test]
fn wide_labels_keep_the_columns_in_line() {
    let board = opening(&sixteen_in_numbers());
    let rows: Vec<_> = board.lines().filter(|line| line.ends_with('┃')).collect();
    assert_eq!(rows.len(), 16);
    assert!(rows[0].starts_with(" 1 ┃ 15   .  14   . ┃"), "{board}");
    assert!(rows.iter().all(|row| row.chars().count() == rows[0].chars().count()));
}

#[test]
fn steps_are_numbered_and_wrapped_with_chains_indented() {
    let trace = explain(&hard());
    let text = plain(&trace);
    assert!(text.lines().all(|line| line.chars().count() <= 100));
    let width = trace.steps.len().to_string().len();
    for (number, step) in (1..).zip(&trace.steps) {
        assert!(text.contains(&format!("\n{number:>width$}. {}. ", step.name)), "step {number}");
    }
    assert!(text.contains(&format!("\n{:width$}    1. ", "")));
}

#[test]
fn colour_adds_nothing_but_colour() {
    for puzzle in [hard(), odd_killer()] {
        let trace = explain(&puzzle);
        let coloured = render::trace_text(&trace, Ink::Colour).unwrap();
        assert!(coloured.contains('\x1b'));
        assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain(&trace));
    }
}

#[test]
fn the_summary_says_how_far_logic_went() {
    let singles = Solver::new().only(["full-house", "hidden-single"]).unwrap();
    assert!(plain(&singles.explain(&hard()).unwrap()).contains("Backtracking was used"));
    let stuck = plain(&singles.with_fallback(false).explain(&hard()).unwrap());
    assert!(stuck.contains("Stuck after") && !stuck.contains("Solution"));
    let partial = Solver::new().explain_cell(&mini(), "r1c1".parse().unwrap()).unwrap();
    assert!(plain(&partial).contains("to fill r1c1."));
    assert!(!plain(&explain(&mini())).contains("Backtracking"));
}

#[test]
fn a_hint_has_steps_only_at_the_last_level() {
    let text = |level| render::hint_text(&Solver::new().hint(&hard(), level).unwrap(), Ink::Plain);
    assert!(!text(HintLevel::Focus).contains("\n1. "));
    assert!(text(HintLevel::Reasoning).contains("\n1. "));
}

#[test]
fn notes_show_on_the_first_board() {
    let noted = from_json(json!({"givens": MINI, "notes": {"r1c1": [4]}}));
    assert!(opening(&noted).contains("Empty cells list their candidates."));
}

#[test]
fn a_worked_example_has_its_board_in_every_format() {
    let solver = Solver::new();
    for lesson in solver.techniques().map(|about| solver.lesson(about.id).unwrap()) {
        let boards = [
            (Format::Text(Ink::Plain), "┏"),
            (Format::Markdown, "```text"),
            (Format::Html, "<desc>"),
        ];
        for (format, board) in boards {
            let text = render::lesson(&lesson, format).unwrap();
            assert_eq!(text.contains(board), lesson.example.is_some(), "{}", lesson.id);
        }
    }
}

#[test]
fn a_lesson_may_lack_its_example() {
    let mut lesson = Solver::new().lesson("x-wing").unwrap();
    lesson.example = None;
    for format in [Format::Text(Ink::Plain), Format::Markdown, Format::Html] {
        let text = render::lesson(&lesson, format).unwrap();
        assert!(text.contains("X-wing") && !text.contains("Example"));
    }
}
