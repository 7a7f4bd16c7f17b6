//! What a hint says about the steps around its key move must be true of those steps.

use hyper_sudoku::{Fact, HintLevel, Puzzle, Solver, Step};

use crate::common::{after, bundled};

/// For each position of some hard solves where singles have run out: the words of level 3, and the
/// steps of level 4.
fn hints() -> Vec<(String, Vec<Step>)> {
    let solver = Solver::new();
    let positions = |puzzle: Puzzle| {
        let steps = solver.explain(&puzzle).unwrap().steps;
        let is_stop =
            |&at: &usize| steps[at].placements.is_empty() && !steps[at - 1].placements.is_empty();
        (1..steps.len()).filter(is_stop).map(|at| after(&puzzle, &steps[..at])).collect::<Vec<_>>()
    };
    let puzzles = bundled("hyper-extreme.txt").into_iter().take(12);
    let both = |position: Puzzle| {
        let hint = |level| solver.hint(&position, level).unwrap();
        (hint(HintLevel::Focus).text, hint(HintLevel::Reasoning).steps.unwrap())
    };
    puzzles
        .chain(bundled("classic-extreme.jsonl").into_iter().take(3))
        .flat_map(positions)
        .map(both)
        .collect()
}

#[test]
fn a_hint_is_true_of_the_steps_before_and_after_its_key_move() {
    let (mut in_a_line, mut in_a_cell, mut alike) = (0, 0, 0);
    for (text, steps) in hints() {
        let last = steps.last().unwrap();
        if let Some((_, place)) = text.split_once("A digit then has one place left in ") {
            let [Fact::House { house, .. }] = &last.premises[..] else { panic!("{text}") };
            for (letter, line) in [('r', "row"), ('c', "column")] {
                if let Some(number) = house.strip_prefix(letter) {
                    assert!(place.starts_with(&format!("{line} {number}.")), "{text}");
                    in_a_line += 1;
                }
            }
        }
        if text.contains("then has one candidate left") {
            assert!(matches!(last.premises[..], [Fact::Cell { .. }]), "{text}");
            in_a_cell += 1;
        }
        if let Some((_, groundwork)) = text.split_once("It builds on ") {
            let (name, _) = text.split_once(':').unwrap();
            let (count, rest) = groundwork.split_once('(').unwrap();
            let names = rest.split_once("), ").unwrap().0.replace(" and ", ", ");
            if names.split(", ").any(|earlier| earlier == name) {
                assert!(count.contains("earlier step"), "{text}");
                alike += 1;
            }
        }
    }
    assert!(in_a_line > 0 && in_a_cell > 0 && alike > 0, "{in_a_line} {in_a_cell} {alike}");
}
