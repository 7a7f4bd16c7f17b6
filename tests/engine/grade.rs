use hyper_sudoku::{Coord, ErrorKind, Level, Puzzle, Rating, Size, Solver, Variant};
use serde_json::json;

use crate::common::{KINDS, alone, bundled, easiest, index, puzzles, to_json, with};

/// The puzzle with its cells moved and, unless it has cages, its digits relabelled.
fn disguised(puzzle: &Puzzle, shift: usize, moved: impl Fn(Coord) -> Coord) -> Puzzle {
    let (side, mut position) = (puzzle.size().side() as u8, to_json(puzzle));
    let symbols: Vec<char> = position["symbols"].as_str().unwrap().chars().collect();
    let shift = if puzzle.has_cages() { 0 } else { shift };
    let relabel = |sign| {
        symbols
            .iter()
            .position(|&own| own == sign)
            .map_or('.', |at| symbols[(at + shift) % symbols.len()])
    };
    let mut givens = vec!['.'; symbols.len().pow(2)];
    let cells = (1..=side).flat_map(|row| (1..=side).map(move |column| Coord { row, column }));
    cells
        .zip(puzzle.givens().chars())
        .for_each(|(cell, sign)| givens[index(puzzle, moved(cell))] = relabel(sign));
    for cage in position["cages"].as_array_mut().into_iter().flatten() {
        let cells: Vec<Coord> = serde_json::from_value(cage["cells"].take()).unwrap();
        cage["cells"] = json!(cells.into_iter().map(&moved).collect::<Vec<_>>());
    }
    with(puzzle, json!({"givens": String::from_iter(givens), "cages": position["cages"]}))
}

#[test]
fn a_grade_is_the_same_however_the_puzzle_is_turned_or_labelled() {
    let solver = Solver::new();
    for puzzle in
        KINDS.into_iter().flat_map(|kind| puzzles(kind, 3)).chain(bundled("hyper-everyday.txt"))
    {
        let far = |line: u8| puzzle.size().side() as u8 + 1 - line;
        let swap = |line: u8| [1, 3, 2, 4, 5, 6, 7, 8, 9][usize::from(line) - 1];
        let mut forms = vec![
            disguised(&puzzle, 1, |cell| cell),
            disguised(&puzzle, 2, |Coord { row, column }| Coord { row, column: far(column) }),
            disguised(&puzzle, 3, |Coord { row, column }| Coord {
                row: far(row),
                column: far(column),
            }),
        ];
        if puzzle.size() != Size::Six {
            forms.push(disguised(&puzzle, 0, |Coord { row, column }| Coord {
                row: column,
                column: far(row),
            }));
        }
        if puzzle.size() == Size::Nine
            && matches!(puzzle.variant(), Variant::Hyper | Variant::Classic)
        {
            forms.push(disguised(&puzzle, 5, |Coord { row, column }| Coord {
                row: swap(row),
                column,
            }));
        }
        let grade = solver.grade(&puzzle).unwrap();
        forms.iter().for_each(|form| assert_eq!(solver.grade(form).unwrap(), grade));
        hyper_sudoku::verify(&solver.explain(forms.last().unwrap()).unwrap()).unwrap();
    }
}

#[test]
fn a_grade_sums_up_the_trace() {
    for puzzle in bundled("hyper-extreme.txt").iter().take(10) {
        let (grade, trace) =
            (Solver::new().grade(puzzle).unwrap(), easiest().explain(puzzle).unwrap());
        assert_eq!(trace.grade.as_ref(), Some(&grade));
        assert_eq!(trace.steps.iter().map(|step| step.rating).max(), Some(grade.rating));
        let hardest = &trace.steps[grade.bottleneck.unwrap().step - 1];
        assert_eq!(
            (Some(hardest.technique.as_str()), hardest.rating),
            (grade.hardest.as_deref(), grade.rating)
        );
        let uses = |id: &str| trace.steps.iter().filter(|step| step.technique == id).count();
        assert!(grade.techniques.iter().all(|(id, &count)| uses(id) == count));
        assert_eq!(
            (grade.techniques.values().sum::<usize>(), grade.hyper_only_cells),
            (trace.steps.len(), Some(uses("hyper-only-cell")))
        );
    }
}

#[test]
fn the_fallback_is_marked_and_ranks_above_every_technique() {
    let puzzle = &bundled("hyper-extreme.txt")[0];
    let grade = alone("naked-single").grade(puzzle).unwrap();
    assert_eq!(
        (grade.fallback, grade.level, grade.rating),
        (true, Level::Extreme, Rating::tenths(120))
    );
    assert!(!Solver::new().grade(puzzle).unwrap().fallback);
    assert_eq!(
        alone("naked-single").with_fallback(false).grade(puzzle).unwrap_err().kind(),
        ErrorKind::Stuck
    );
}

#[test]
fn a_puzzle_needs_its_windows_exactly_if_it_is_improper_without_them() {
    let mut answers = [0, 0];
    for puzzle in bundled("hyper-everyday.txt").iter().step_by(10) {
        let solution = hyper_sudoku::solve(puzzle).unwrap();
        for shown in [0, 30, 60] {
            let fuller = with(
                puzzle,
                json!({"givens": solution[..shown].to_owned() + &puzzle.givens()[shown..]}),
            );
            let needs =
                hyper_sudoku::solve(&fuller.clone().with_variant(Variant::Classic).unwrap())
                    .is_err();
            assert_eq!(Solver::new().grade(&fuller).unwrap().needs_windows, Some(needs));
            answers[usize::from(needs)] += 1;
        }
    }
    assert!(answers[0] > 0 && answers[1] > 0);
}

#[test]
fn minutes_rise_with_the_size_and_fall_to_nothing_on_a_full_grid() {
    let minutes = |puzzle: &Puzzle| Solver::new().grade(puzzle).unwrap().minutes;
    let nine = &bundled("hyper-everyday.txt")[0];
    let [four, sixteen] = [KINDS[4], KINDS[7]].map(|kind| minutes(&puzzles(kind, 1)[0]));
    assert!(four < 1.0 && (2.0..6.0).contains(&minutes(nine)) && sixteen > 20.0);
    assert_eq!(minutes(&with(nine, json!({"givens": hyper_sudoku::solve(nine).unwrap()}))), 0.0);
}

#[test]
fn minutes_stay_finite_and_shrink_as_the_grid_fills() {
    for puzzle in KINDS.into_iter().flat_map(|kind| puzzles(kind, 1)) {
        let solution = hyper_sudoku::solve(&puzzle).unwrap();
        let minutes = |puzzle: &Puzzle| Solver::new().grade(puzzle).unwrap().minutes;
        let [full, one_left, three_left] = [0, 1, 3].map(|empty| {
            minutes(&with(&puzzle, json!({"givens": ".".repeat(empty) + &solution[empty..]})))
        });
        assert_eq!(full, 0.0);
        assert!([full, one_left, three_left, minutes(&puzzle), 1000.0].is_sorted());
    }
}

#[test]
fn one_more_clue_seldom_makes_a_puzzle_much_slower() {
    let minutes = |puzzle: &Puzzle| Solver::new().grade(puzzle).unwrap().minutes;
    let mut rises = Vec::new();
    for puzzle in crate::common::generate(json!({"level": "hard", "count": 30})) {
        let (givens, solution) = (puzzle.givens(), hyper_sudoku::solve(&puzzle).unwrap());
        let before = minutes(&puzzle);
        for (at, _) in givens.match_indices('.') {
            let fuller = [&givens[..at], &solution[at..=at], &givens[at + 1..]].concat();
            rises.push(minutes(&with(&puzzle, json!({"givens": fuller}))) > 1.2 * before);
        }
    }
    let count = rises.iter().filter(|&&rose| rose).count();
    // It is 1.4% over 150 such puzzles.
    assert!(count * 50 < rises.len(), "{count} of {}", rises.len());
}
