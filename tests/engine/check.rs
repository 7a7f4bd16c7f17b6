//! Verdicts on a player's own move.

use hyper_sudoku::request::CheckOptions;
use hyper_sudoku::{Check, Mark, Puzzle, Solver, Verdict, render};
use serde_json::json;

use crate::common::{KINDS, Questions, after, bundled, easiest, prove, puzzles, with};

fn check(position: &Puzzle, player_move: &str) -> Check {
    Solver::new().check(position, &player_move.parse().unwrap()).unwrap()
}

fn techniques(check: &Check) -> Vec<&str> {
    check.reasons.steps.iter().flatten().map(|step| step.technique.as_str()).collect()
}

fn prove_and_draw(sent: &Puzzle, Check { reasons, .. }: &Check) {
    let start = reasons.position.as_ref().unwrap_or(sent);
    prove(start, reasons.houses.as_ref().unwrap(), reasons.steps.as_ref().unwrap()).unwrap();
    render::hint_svg(sent, reasons).unwrap();
}

/// The README's puzzle where its XY-wing removes 4 from r4c2 and r5c7, which leaves r5c2 the 4.
fn at_the_xy_wing() -> Puzzle {
    let puzzle = include_str!("../../examples/xy-wing.txt").parse().unwrap();
    let steps = Solver::new().explain(&puzzle).unwrap().steps;
    let at = steps.iter().position(|step| step.technique == "xy-wing").unwrap();
    after(&puzzle, &steps[..at]).without_notes()
}

#[test]
fn every_step_of_a_solve_is_justified_and_its_opposite_is_wrong() {
    let small = KINDS.into_iter().filter(|(size, ..)| size.side() <= 9);
    for puzzle in small.flat_map(|kind| puzzles(kind, 1)) {
        let steps = easiest().explain(&puzzle).unwrap().steps;
        for (at, step) in steps.iter().enumerate().step_by(3) {
            let position = after(&puzzle, &steps[..at]);
            let (mark @ &Mark { cell, digit, .. }, right, opposite) = match &step.placements[..] {
                [placed] => (placed, '=', '-'),
                _ => (&step.eliminations[0], '-', '='),
            };
            let sound = check(&position, &format!("{cell}{right}{digit}"));
            // With needless steps dropped, the search may find only a longer net, rated above the puzzle.
            if step.technique == "forcing-net" && sound.verdict == Verdict::Lucky {
                let proof = Solver::new().why_not(&position, cell, digit).unwrap().steps.unwrap();
                assert!(proof.iter().any(|own| own.rating > step.rating));
                continue;
            }
            assert_eq!(sound.verdict, Verdict::Justified, "{}", step.text);
            let (last, earlier) = sound.reasons.steps.as_ref().unwrap().split_last().unwrap();
            assert!(last.placements.contains(mark) || last.eliminations.contains(mark));
            assert!(earlier.len() < 8 && earlier.iter().all(|own| own.placements.is_empty()));
            assert!(earlier.iter().chain([last]).all(|own| own.rating <= step.rating.plus(1)));
            prove_and_draw(&position, &sound);

            let wrong = check(&position, &format!("{cell}{opposite}{digit}"));
            assert_eq!(wrong.verdict, Verdict::Wrong);
            assert!(!techniques(&wrong).is_empty(), "{}", wrong.reasons.text);
            prove_and_draw(&position, &wrong);
        }
    }
}

#[test]
fn a_move_is_shown_with_the_pattern_that_earns_or_refutes_it() {
    let position = at_the_xy_wing();
    for (player_move, verdict, proof) in [
        ("r4c2-4", Verdict::Justified, &["xy-wing"][..]),
        ("r5c2=4", Verdict::Justified, &["xy-wing", "hidden-single"]),
        ("r4c2=4", Verdict::Wrong, &["xy-wing"]),
        ("r5c2=5", Verdict::Wrong, &["xy-wing", "hidden-single"]),
        ("r5c2-4", Verdict::Wrong, &["xy-wing", "hidden-single"]),
        ("r1c1=2", Verdict::Wrong, &[]),
        ("r1c1-2", Verdict::Justified, &[]),
    ] {
        let judged = check(&position, player_move);
        assert_eq!((judged.verdict, &techniques(&judged)[..]), (verdict, proof), "{player_move}");
    }
    let why_not = Solver::new().why_not(&position, "r4c2".parse().unwrap(), 4).unwrap();
    assert_eq!(why_not.technique.as_deref(), Some("xy-wing"));
}

#[test]
fn a_lucky_move_is_told_what_comes_first_and_not_where() {
    for puzzle in bundled("hyper-everyday.txt").iter().step_by(20) {
        let steps = Solver::new().explain(puzzle).unwrap().steps;
        let Mark { cell, digit, .. } = steps.last().unwrap().placements[0];
        let lucky = check(puzzle, &format!("{cell}={digit}"));
        assert_eq!((lucky.verdict, techniques(&lucky)), (Verdict::Lucky, vec![]));
        assert!(lucky.reasons.text.contains("Another move comes first."));
        assert!(!lucky.reasons.text.contains(|sign: char| sign.is_ascii_digit()));
    }
}

#[test]
fn a_move_is_judged_alike_once_made_and_beside_a_mistake() {
    let position = at_the_xy_wing();
    let entered = |position: &Puzzle, cell: &str, digit| {
        position.clone().with_entry(cell.parse().unwrap(), Some(digit)).unwrap()
    };
    let before = check(&position, "r5c2=4");
    let made = check(&entered(&position, "r5c2", 4), "r5c2=4");
    assert_eq!((made.verdict, &made.reasons.steps), (before.verdict, &before.reasons.steps));
    assert_eq!(made.reasons.position, Some(position.clone()));

    // With this wrong 3, r5c2 would seem to be a hidden single.
    let beside = check(&entered(&position, "r4c2", 3), "r5c2=4");
    assert_eq!(beside.reasons.steps, before.reasons.steps);
    assert!(beside.reasons.text.contains("a mistake elsewhere"));
}

#[test]
fn a_move_comes_from_the_option_or_else_from_the_position() {
    let solver = Solver::new();
    let bare = at_the_xy_wing();
    let own: Puzzle =
        serde_json::to_string(&with(&bare, json!({"move": "D2 <> 4"}))).unwrap().parse().unwrap();
    let judged = |position, options| solver.ask::<CheckOptions>(position, options);
    assert_eq!(judged(&own, json!({})).unwrap().player_move, "r4c2-4");
    assert_eq!(judged(&own, json!({"move": "r5c2=4"})).unwrap().player_move, "r5c2=4");
    let counted = with(&bare, json!({"move": 12}));
    assert_eq!(judged(&counted, json!({})).unwrap_err().code(), "no-move");
    assert_eq!(judged(&bare, json!({"move": "r1c2=2"})).unwrap_err().code(), "cell-filled");
}
