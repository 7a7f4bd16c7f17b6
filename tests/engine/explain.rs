use hyper_sudoku::{Coord, Fact, Puzzle, Solver, Status, Step, Trace, solve, verify};

use crate::common::{
    KINDS, Questions, SINGLES, after, alone, bundled, easiest, index, prove, puzzles, to_json,
};

fn explain(puzzle: &Puzzle) -> Trace {
    Solver::new().explain(puzzle).unwrap()
}

fn hard_ones() -> Vec<Puzzle> {
    bundled("hyper-extreme.txt").into_iter().take(8).chain(bundled("killer.jsonl").pop()).collect()
}

#[test]
fn every_kind_is_solved_by_proved_logic() {
    for puzzle in KINDS.into_iter().flat_map(|kind| puzzles(kind, 3)) {
        let trace = explain(&puzzle);
        assert_eq!((trace.status, trace.solution.clone()), (Status::Solved, solve(&puzzle).ok()));
        assert_eq!(verify(&trace).unwrap().proved, trace.steps.len());
    }
}

/// Whether a later premise covers a candidate that the step removed, and no placement has since.
fn is_needed(trace: &Trace, at: usize) -> bool {
    let drawn =
        trace.houses.iter().filter(|(id, _)| !id.starts_with('h')).map(|(_, cells)| cells.clone());
    let cages = to_json(&trace.puzzle)["cages"].as_array().cloned().unwrap_or_default();
    let groups: Vec<Vec<Coord>> = drawn
        .chain(cages.iter().map(|cage| serde_json::from_value(cage["cells"].clone()).unwrap()))
        .collect();
    trace.steps[at].eliminations.iter().any(|gone| {
        let covers = |fact: &Fact| match fact {
            Fact::Cell { cell, .. } => *cell == gone.cell,
            Fact::House { house, digit, .. } => {
                *digit == gone.digit && trace.houses[house].contains(&gone.cell)
            }
            Fact::Sum { cells, minus, .. } => {
                cells.contains(&gone.cell) || minus.contains(&gone.cell)
            }
            _ => unreachable!(),
        };
        let removes = |step: &Step| {
            let sees = |cell| {
                groups.iter().any(|group| group.contains(cell) && group.contains(&gone.cell))
            };
            step.placements.iter().any(|placed| {
                placed.cell == gone.cell || (placed.digit == gone.digit && sees(&placed.cell))
            })
        };
        let cites = |step: &Step| step.premises.iter().any(covers);
        trace.steps[at + 1..].iter().find(|step| cites(step) || removes(step)).is_some_and(cites)
    })
}

fn needless_steps(trace: &Trace) -> usize {
    (0..trace.steps.len())
        .filter(|&at| trace.steps[at].placements.is_empty() && !is_needed(trace, at))
        .count()
}

#[test]
fn only_needed_steps_are_kept_unless_all_are_asked_for() {
    let mut dropped = 0;
    for puzzle in hard_ones() {
        let (short, long) = (explain(&puzzle), Solver::new().explain_all_steps(&puzzle).unwrap());
        assert_eq!(needless_steps(&short), 0);
        let easiest = easiest().explain(&puzzle).unwrap();
        assert_eq!(needless_steps(&easiest), 0);
        assert_eq!(short.grade.unwrap().minutes, long.grade.as_ref().unwrap().minutes);
        verify(&long).unwrap();
        dropped += needless_steps(&long);
    }
    assert!(dropped > 0);
}

#[test]
fn a_cell_gets_just_the_steps_that_it_needs() {
    let (mut for_cells, mut in_order) = (0, 0);
    for puzzle in hard_ones() {
        let steps = explain(&puzzle).steps;
        for (at, step) in
            steps.iter().enumerate().filter(|(_, step)| !step.placements.is_empty()).step_by(13)
        {
            let trace = Solver::new().explain_cell(&puzzle, step.placements[0].cell).unwrap();
            assert_eq!(
                (trace.status, &trace.steps.last().unwrap().placements),
                (Status::Partial, &step.placements)
            );
            assert_eq!(needless_steps(&trace), 0);
            verify(&trace).unwrap();
            singles_fit_their_names(&trace);
            (for_cells, in_order) = (for_cells + trace.steps.len(), in_order + at + 1);
        }
    }
    assert!(for_cells < in_order * 9 / 10, "{for_cells} of {in_order}");
}

/// Dropping steps can change which single a move is.
fn singles_fit_their_names(trace: &Trace) {
    let singles = Solver::new().only(SINGLES).unwrap();
    for (at, step) in trace
        .steps
        .iter()
        .enumerate()
        .filter(|(_, step)| SINGLES.contains(&step.technique.as_str()))
    {
        let open = singles.unchecked_deductions(&after(&trace.puzzle, &trace.steps[..at]));
        let same = open.iter().find(|found| found.premises == step.premises).unwrap();
        assert_eq!((&same.technique, same.rating), (&step.technique, step.rating));
    }
}

#[test]
fn singles_are_named_after_the_needless_steps_have_gone() {
    hard_ones().iter().for_each(|puzzle| singles_fit_their_names(&explain(puzzle)));
}

#[test]
fn without_hyper_only_cells_their_moves_are_ordinary_singles() {
    let puzzle = &bundled("hyper-everyday.txt")[30];
    let plain = Solver::new().without(["hyper-only-cell"]).unwrap().explain(puzzle).unwrap();
    assert!(explain(puzzle).steps.iter().any(|step| step.technique == "hyper-only-cell"));
    assert!(plain.steps.iter().all(|step| SINGLES[..3].contains(&step.technique.as_str())));
}

#[test]
fn each_hidden_window_is_taught_once_before_it_is_used() {
    let mut taught = 0;
    for puzzle in hard_ones() {
        let text: String =
            explain(&puzzle).steps.iter().map(|step| step.text.to_lowercase()).collect();
        for name in [
            "of rows 2-4",
            "of rows 6-8",
            "of columns 2-4",
            "of columns 6-8",
            "through the corners",
        ] {
            let name = format!("the hidden window {name}");
            if let Some(first) = text.find(&name) {
                assert!(text[..first].ends_with("call them "));
                assert_eq!(text.matches(&format!("call them {name}")).count(), 1);
                taught += 1;
            }
        }
        let without = Solver::new().without(["hidden-window"]).unwrap().explain(&puzzle).unwrap();
        assert!(!to_json(&without.steps).to_string().contains("hidden window"));
    }
    assert!(taught > 5);
}

#[test]
fn backtracking_fixes_one_cell_and_hands_back() {
    let puzzle = &bundled("hyper-extreme.txt")[0];
    let trace = alone("hidden-single").explain(puzzle).unwrap();
    let at = trace.steps.iter().position(|step| step.technique == "backtracking").unwrap();
    assert!(
        trace.steps[at].text.contains("search, not logic") && trace.steps[at].premises.is_empty()
    );
    assert!(trace.steps[at..].iter().any(|step| step.technique == "hidden-single"));
    assert!(verify(&trace).unwrap().searched > 0);

    let stuck = alone("hidden-single").with_fallback(false).explain(puzzle).unwrap();
    assert_eq!(
        (stuck.status, &stuck.steps[..], stuck.solution, stuck.grade),
        (Status::Stuck, &trace.steps[..at], None, None)
    );
}

#[test]
fn a_solve_can_start_from_entries_and_notes() {
    let puzzle = &bundled("hyper-extreme.txt")[1];
    let whole = explain(puzzle);
    let position = after(puzzle, &whole.steps[..whole.steps.len() / 3]);
    let rest = explain(&position);
    prove(&position, &rest.houses, &rest.steps).unwrap();
    let entries = to_json(&position)["entries"].as_str().unwrap().as_bytes().to_vec();
    assert!(
        rest.steps
            .iter()
            .flat_map(|step| &step.placements)
            .all(|placed| entries[index(puzzle, placed.cell)] == b'.')
    );
    assert_eq!(rest.solution, whole.solution);
}

#[test]
fn sixteen_is_explained_in_the_users_own_symbols() {
    let hex = puzzles(KINDS[7], 1)[0].givens();
    let value = |sign: char| sign.to_digit(16);
    let letters: String =
        hex.chars().map(|sign| value(sign).map_or('.', |at| char::from(b'A' + at as u8))).collect();
    let numbers: Vec<_> =
        hex.chars().map(|sign| value(sign).map_or(".".into(), |at| (at + 1).to_string())).collect();
    let numbers = numbers.chunks(16).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n");
    for (text, last) in [(hex, "needs an F."), (letters, "needs a P."), (numbers, "needs a 16.")] {
        let steps = explain(&text.parse().unwrap()).steps;
        let step = steps
            .iter()
            .find(|step| step.technique == "hidden-single" && step.placements[0].digit == 16)
            .unwrap();
        assert!(step.text.contains(last), "{}", step.text);
    }
}

#[test]
fn a_full_house_stays_full_when_nothing_else_may_name_the_move() {
    let (solver, puzzle) =
        (Solver::new().without(["hidden-single"]).unwrap(), &bundled("hyper-everyday.txt")[0]);
    for placed in solver.explain(puzzle).unwrap().steps.iter().flat_map(|step| &step.placements) {
        let steps = solver.explain_cell(puzzle, placed.cell).unwrap().steps;
        assert!(
            steps
                .iter()
                .all(|step| step.technique != "full-house"
                    || step.text.contains("has one empty cell"))
        );
    }
}

#[test]
fn side_trials_finish_a_puzzle_that_plain_nets_do_not() {
    let givens =
        ".4..8....9..5.1................6.1...2......3.56.......7.2........4....8..3...4.9";
    let trace =
        explain(&givens.parse::<Puzzle>().unwrap().with_variant(hyper_sudoku::Variant::X).unwrap());
    assert_eq!(verify(&trace).unwrap().searched, 0);
    let net = trace.steps.iter().find(|step| step.text.contains("On the side")).unwrap();
    // No line may cite one of a side trial that has fallen.
    let mut fallen = Vec::new();
    for line in net.text.lines() {
        let cited = line
            .split("(line ")
            .skip(1)
            .map(|rest| rest.split([')', ';']).next().unwrap().parse::<usize>().unwrap());
        assert!(cited.into_iter().all(|number| !fallen.contains(&number)), "{}", net.text);
        if let Some((_, range)) = line.split_once("drop lines ") {
            let numbers: Vec<usize> =
                range.split([' ', ':']).filter_map(|word| word.parse().ok()).collect();
            fallen.extend(numbers[0]..=numbers[1]);
        }
    }
    assert!(!fallen.is_empty());
}
