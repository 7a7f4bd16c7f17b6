//! What is said of a whole solve must be true on the reader's board.

use hyper_sudoku::render::{self, Ink};
use hyper_sudoku::{Solver, Trace};
use serde_json::json;

use crate::puzzles::*;

fn words(trace: &Trace) -> String {
    let text = render::Walkthrough::new(trace).text(Ink::Plain).unwrap();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn singles_are_said_to_run_out_only_before_a_step_that_places_nothing() {
    let killers =
        crate::common::generate(serde_json::json!({"cages": true, "level": "medium", "count": 8}));
    let mut verdicts = Vec::new();
    for puzzle in killers.into_iter().chain([hard()]) {
        let trace = explain(&puzzle);
        let text = words(&trace);
        let placed = trace.steps.iter().take_while(|step| !step.placements.is_empty()).count();
        let true_claim = match placed {
            0 => "No single is open at the start.".into(),
            1 => "Singles give 1 digit, and then run out.".into(),
            _ => format!("Singles give {placed} digits, and then run out."),
        };
        let claims = text.contains("run out") || text.contains("No single is open");
        assert_eq!(claims, text.contains(&true_claim), "{text}");
        verdicts.push(claims);
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn singles_that_are_not_allowed_have_not_run_out() {
    let solver = Solver::new().only(["locked-candidates"]).unwrap().with_fallback(false);
    let text = words(&solver.explain(&hard()).unwrap());
    assert!(text.contains("Before it is stuck, the solve takes"), "{text}");
    assert!(!text.contains("No single is open") && !text.contains("is enough"), "{text}");
}

#[test]
fn a_solve_from_the_players_progress_does_not_speak_for_the_puzzle() {
    let solution = hyper_sudoku::solve(&hard()).unwrap();
    let entries = format!("....{}", &solution[4..]);
    let text = words(&explain(&from_json(json!({"givens": HARD, "entries": entries}))));
    assert!(text.contains("Singles alone finish this position"), "{text}");
    assert!(text.contains("Grade of what is left after your progress: easy"), "{text}");
    assert!(words(&explain(&hard())).contains("Grade: "));
}

#[test]
fn the_brief_outline_of_a_hard_killer_sums_up_its_nets_and_shows_its_guesses() {
    let brief =
        |trace| render::Walkthrough::new(trace).detail(render::Detail::Brief).text(Ink::Plain);
    let puzzle = &crate::common::bundled("killer-hard.jsonl")[2];
    let trace = explain(puzzle);
    let text = brief(&trace).unwrap();
    let prose: Vec<_> =
        text.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).collect();
    assert!(prose.len() < 900, "{text}");
    let mut nets = (1..).zip(&trace.steps).filter(|(_, step)| step.technique == "forcing-net");
    let (number, net) = nets.find(|(_, step)| step.key).unwrap();
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for gone in &net.eliminations {
        assert!(text.contains(&format!("If {} is {}, ", gone.cell, gone.digit)), "{text}");
    }
    assert!(text.contains(&format!("Step {number} at normal detail has every line.")), "{text}");

    let guessing = Solver::new().without(["forcing-net"]).unwrap().explain(puzzle).unwrap();
    let guesses = guessing.steps.iter().filter(|step| step.technique == "backtracking").count();
    let text = brief(&guessing).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(guesses > 0);
    assert_eq!(text.matches("this step is search, not logic").count(), guesses, "{text}");
}
