//! Hints that speak of the key move, and a player's own questions.

use hyper_sudoku::request::{HintOptions, Question};
use hyper_sudoku::{Coord, ErrorKind, HintLevel, HintStatus, Puzzle, Rating, Solver, solve};

use crate::common::{Questions, SINGLES, after, bundled, digit_in, index, prove};

/// Positions without notes in which the singles have run out.
fn stuck_positions(puzzle: &Puzzle) -> Vec<Puzzle> {
    let steps = Solver::new().explain(puzzle).unwrap().steps;
    let is_single = |at: usize| SINGLES.contains(&steps[at].technique.as_str());
    let stalls = (0..steps.len()).filter(|&at| !is_single(at) && (at == 0 || is_single(at - 1)));
    stalls.map(|at| after(puzzle, &steps[..at]).without_notes()).collect()
}

fn empty_cells(puzzle: &Puzzle) -> Vec<Coord> {
    let cells = (1..=9).flat_map(|row| (1..=9).map(move |column| Coord { row, column }));
    cells.filter(|&cell| digit_in(puzzle, cell).is_none()).collect()
}

#[test]
fn the_first_three_levels_speak_of_the_hardest_step() {
    let solver = Solver::new();
    let mut with_groundwork = 0;
    for position in bundled("hyper-extreme.txt")[..8].iter().flat_map(stuck_positions) {
        let hint = |level: u8| solver.hint(&position, level.try_into().unwrap()).unwrap();
        let [kind, area, focus, whole] = [1, 2, 3, 4].map(hint);
        let steps = whole.steps.unwrap();
        let key = steps.iter().find(|step| step.key).unwrap();
        assert_eq!(Some(key.rating), steps.iter().map(|step| step.rating).max());
        assert_eq!(kind.key_technique.as_ref(), Some(&key.technique));
        assert!(kind.text.starts_with(key.name.split(", ").next().unwrap()), "{}", kind.text);
        assert_eq!(kind.text.contains("It builds on"), !key.needs.is_empty(), "{}", kind.text);
        with_groundwork += usize::from(!key.needs.is_empty());

        assert!(kind.focus.houses.is_empty() && !area.focus.houses.is_empty());
        assert!(
            area.focus.digits.is_empty() && area.focus.cells.is_empty() && area.houses.is_none()
        );
        assert!(!focus.focus.digits.is_empty() || !focus.focus.cells.is_empty());
        assert!(
            focus.focus.houses.iter().all(|id| focus.houses.as_ref().unwrap().contains_key(id))
        );
    }
    assert!(with_groundwork > 5);
}

#[test]
fn in_a_killer_the_place_to_look_is_the_cage() {
    let mut cages_seen = 0;
    for position in bundled("killer.jsonl")[..2].iter().flat_map(stuck_positions) {
        let area = Solver::new().hint(&position, HintLevel::Area).unwrap();
        if area.key_technique.as_ref().unwrap().starts_with("cage-") {
            let cage = &position.cages()[area.focus.cage.unwrap()];
            let name = format!("the {}-cell cage of {}", cage.cells.len(), cage.sum.unwrap());
            assert!(area.text.contains(&name), "{}", area.text);
            let focus = Solver::new().hint(&position, HintLevel::Focus).unwrap().focus;
            assert!(focus.cells.iter().all(|cell| cage.cells.contains(cell)));
            cages_seen += 1;
        }
    }
    assert!(cages_seen > 3);
}

#[test]
fn the_reasoning_can_be_had_a_step_at_a_time() {
    let position = stuck_positions(&bundled("hyper-extreme.txt")[0]).pop().unwrap();
    let whole = Solver::new().hint(&position, HintLevel::Reasoning).unwrap();
    let steps = whole.steps.unwrap();
    let up_to_step = |step| {
        let options = HintOptions { step: Some(step), ..HintOptions::default() };
        options.answer(&Solver::new(), &position).unwrap()
    };
    let first = up_to_step(1);
    assert_eq!(
        (first.steps.as_deref(), first.steps_left),
        (Some(&steps[..1]), Some(steps.len() - 1))
    );
    assert_eq!(up_to_step(99).steps_left, Some(0));
}

#[test]
fn help_with_a_cell_leads_to_that_cell() {
    let puzzle = &bundled("hyper-everyday.txt")[80];
    for cell in empty_cells(puzzle).into_iter().step_by(7) {
        let hint = Solver::new().hint_for_cell(puzzle, cell, HintLevel::Reasoning).unwrap();
        let steps = hint.steps.unwrap();
        assert_eq!(steps.last().unwrap().placements[0].cell, cell);
        prove(puzzle, &hint.houses.unwrap(), &steps).unwrap();
        let nudge = Solver::new().hint_for_cell(puzzle, cell, HintLevel::Area).unwrap();
        assert!(nudge.steps.is_none() && !nudge.text.contains(&cell.to_string()));
    }
    let given = Coord { row: 1, column: 1 + puzzle.givens().find(|own| own != '.').unwrap() as u8 };
    let error = Solver::new().hint_for_cell(puzzle, given, HintLevel::Kind).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Invalid);
}

#[test]
fn every_candidate_gets_a_true_answer_to_why_not() {
    let solver = Solver::new();
    let mut answers = [0; 3];
    for puzzle in [&bundled("hyper-everyday.txt")[0], &bundled("hyper-extreme.txt")[0]] {
        let solution = solve(puzzle).unwrap();
        let is_easy = solver.grade(puzzle).unwrap().rating < Rating::tenths(25);
        for cell in empty_cells(puzzle).into_iter().step_by(5) {
            for digit in 1..=9 {
                let hint = solver.why_not(puzzle, cell, digit).unwrap();
                let steps = hint.steps.unwrap();
                assert_eq!(hint.status, HintStatus::Hint);
                if solution.as_bytes()[index(puzzle, cell)] == b'0' + digit {
                    assert_eq!(hint.text, format!("Nothing rules it out: {cell} is {digit}."));
                    answers[0] += 1;
                    continue;
                }
                assert!(hint.text.contains(&format!("{cell} cannot be {digit}")), "{}", hint.text);
                prove(puzzle, &hint.houses.unwrap(), &steps).unwrap();
                assert_eq!(steps.is_empty(), hint.text.contains("already has"));
                answers[1 + usize::from(steps.is_empty())] += 1;
                let is_plain = |step: &hyper_sudoku::Step| {
                    SINGLES.contains(&step.technique.as_str())
                        || (step.name == "What if" && !step.text.contains("hidden window"))
                };
                assert!(!is_easy || (steps.len() <= 8 && steps.iter().all(is_plain)), "{steps:?}");
            }
        }
    }
    assert!(answers.iter().all(|&count| count > 10), "{answers:?}");
}

#[test]
fn a_candidate_that_the_player_has_struck_still_gets_its_reason() {
    let mini: Puzzle = "1... ..2. .3.. ...4".parse().unwrap();
    let cell = Coord { row: 1, column: 2 };
    let hint = Solver::new().why_not(&mini.with_notes(cell, [2]).unwrap(), cell, 4).unwrap();
    let steps = hint.steps.unwrap();
    assert!(!steps.is_empty());
    prove(&hint.position.unwrap(), &hint.houses.unwrap(), &steps).unwrap();
}
