//! The short path, against the easiest one.

use std::collections::BTreeSet;

use hyper_sudoku::{Fact, HintLevel, Puzzle, Rating, Solver, Step, Trace, verify};

use crate::common::{KINDS, SINGLES, after, alone, bundled, easiest, puzzles};

fn argued(trace: &Trace) -> Vec<&Step> {
    trace.steps.iter().filter(|step| !SINGLES.contains(&step.technique.as_str())).collect()
}

fn short_traces() -> Vec<Trace> {
    let hard = bundled("hyper-extreme.txt").into_iter().take(10);
    let puzzles = hard.chain(KINDS.into_iter().flat_map(|kind| puzzles(kind, 1)));
    puzzles.map(|puzzle| Solver::new().explain(&puzzle).unwrap()).collect()
}

#[test]
fn the_short_path_is_proved_shorter_no_harder_and_always_the_same() {
    let (mut short_steps, mut long_steps) = (0, 0);
    for short in short_traces() {
        verify(&short).unwrap();
        let long = easiest().explain(&short.puzzle).unwrap();
        let (own, measured) = (short.grade.as_ref().unwrap(), long.grade.as_ref().unwrap());
        assert_eq!(
            (own.rating, own.level, own.minutes),
            (measured.rating, measured.level, measured.minutes)
        );
        assert_eq!(own.techniques.values().sum::<usize>(), short.steps.len());
        assert!(short.steps.iter().all(|step| step.rating <= own.rating));
        assert!(argued(&short).len() <= argued(&long).len());
        assert_eq!(Solver::new().explain(&short.puzzle).unwrap(), short);
        short_steps += argued(&short).len();
        long_steps += argued(&long).len();
    }
    assert!(short_steps * 10 < long_steps * 7, "{short_steps} against {long_steps}");
}

/// A solve for one digit keeps no spare moves, so a run of hints takes the easiest move throughout.
#[test]
fn spare_moves_leave_the_rating_as_it_is() {
    for puzzle in bundled("classic-extreme.jsonl").into_iter().take(12) {
        let (mut steps, solver) = (Vec::new(), easiest());
        while let Some(next) =
            solver.hint(&after(&puzzle, &steps), HintLevel::Reasoning).unwrap().steps
            && !next.is_empty()
        {
            steps.extend(next);
        }
        let hardest = steps.iter().map(|step| step.rating).max();
        assert_eq!(hardest, Some(solver.grade(&puzzle).unwrap().rating), "{}", puzzle.givens());
    }
}

#[test]
fn an_open_single_is_taken_first() {
    let singles = Solver::new().only(SINGLES).unwrap();
    for trace in short_traces().iter().filter(|trace| !trace.puzzle.has_cages()) {
        for (at, step) in trace.steps.iter().enumerate() {
            if !SINGLES.contains(&step.technique.as_str()) {
                let open = singles.unchecked_deductions(&after(&trace.puzzle, &trace.steps[..at]));
                assert!(open.is_empty(), "{} was open before {}", open[0].text, step.text);
            }
        }
    }
}

#[test]
fn a_hardest_step_is_among_a_few_key_moves() {
    for trace in short_traces() {
        let mut argued = argued(&trace);
        argued.retain(|step| step.technique != "cage-notes");
        let keys: Vec<_> = trace.steps.iter().filter(|step| step.key).collect();
        if argued.is_empty() {
            assert_eq!(keys.len(), 1, "a solve of singles has its sticking point");
            continue;
        }
        assert!(keys.len() <= 5 && keys.iter().all(|key| argued.contains(key)));
        let hardest = |steps: &[&Step]| steps.iter().map(|step| step.rating).max();
        assert_eq!(hardest(&keys), hardest(&argued));
    }
}

/// The technique, run afresh on the position that the reader sees, must not find more from the
/// same pattern.
#[test]
fn a_step_removes_all_that_its_pattern_does() {
    let mut compared = 0;
    for puzzle in bundled("hyper-extreme.txt").iter().take(15) {
        for trace in [Solver::new(), easiest()].map(|solver| solver.explain(puzzle).unwrap()) {
            for (at, step) in trace.steps.iter().enumerate() {
                if step.eliminations.is_empty() || step.technique.starts_with("forcing") {
                    continue;
                }
                let solver = Solver::new().only([&step.technique, "hidden-window"]).unwrap();
                let afresh = solver.unchecked_deductions(&after(puzzle, &trace.steps[..at]));
                let roles = |step: &Step| -> BTreeSet<_> {
                    let roles = step.highlights.roles.iter();
                    roles.map(|role| (role.houses.clone(), role.candidates.clone())).collect()
                };
                // The same links can be joined into different chains.
                let links = |step: &Step| -> BTreeSet<_> {
                    let arrows = step.highlights.arrows.iter();
                    arrows
                        .map(|arrow| BTreeSet::from([arrow.from.clone(), arrow.to.clone()]))
                        .collect()
                };
                let is_same = |other: &&Step| {
                    (&other.technique, &other.form) == (&step.technique, &step.form)
                        && other.highlights.candidates == step.highlights.candidates
                        && other.premises.iter().all(|premise| step.premises.contains(premise))
                        && roles(other) == roles(step)
                        && links(other) == links(step)
                        && step.eliminations.iter().any(|gone| other.eliminations.contains(gone))
                };
                for same in afresh.iter().filter(is_same) {
                    let left =
                        same.eliminations.iter().find(|gone| !step.eliminations.contains(gone));
                    assert_eq!(left, None, "{}", step.text);
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 200, "{compared}");
}

#[test]
fn the_last_cell_of_a_cage_is_a_subtraction() {
    let mut subtractions = 0;
    for puzzle in bundled("killer.jsonl") {
        let steps = Solver::new().explain(&puzzle).unwrap().steps;
        for (at, step) in steps.iter().enumerate() {
            if step.technique.ends_with("-single") {
                let last =
                    alone("cage-last-cell").unchecked_deductions(&after(&puzzle, &steps[..at]));
                assert!(
                    last.iter().all(|last| last.placements != step.placements),
                    "{}",
                    step.text
                );
            }
            subtractions +=
                usize::from(step.technique == "cage-last-cell" && step.text.contains(" − "));
        }
    }
    assert!(subtractions > 50);
}

#[test]
fn a_direct_form_is_rated_as_such_and_followed_by_its_single() {
    let mut ratings = BTreeSet::new();
    for puzzle in bundled("hyper-extreme.txt").iter().chain(&bundled("classic-extreme.jsonl")) {
        let steps = easiest().explain(puzzle).unwrap().steps;
        for (at, step) in steps.iter().enumerate() {
            if step.form.as_deref() == Some("direct") {
                let single = &steps[at + 1];
                assert!(matches!(single.premises[..], [Fact::House { .. }]), "{}", single.text);
                assert!(single.placements.len() == 1 && single.needs.contains(&(at + 1)));
                ratings.insert((step.rating, step.technique.clone()));
            }
        }
    }
    let expected = [
        (17, "locked-candidates"),
        (19, "locked-candidates"),
        (20, "hidden-pair"),
        (25, "hidden-triple"),
    ];
    assert_eq!(
        ratings,
        expected.map(|(tenths, id)| (Rating::tenths(tenths), id.to_owned())).into()
    );
}

/// The short path of this jigsaw is tempted to take a leftovers step before a placement that the
/// step relies on.
#[test]
fn a_leftovers_step_comes_after_the_placements_that_it_reads() {
    let jigsaw: Puzzle = r#"{
        "variant": "classic",
        "givens":  "........3.....41..4..5.7.......6..2........8.7...4...6....53......6......5.......",
        "regions": "AAAABBCCCAABABBCCCAABBBBCDCEEEEFFCDDEEFFFFFDDEEGFFDDDDGEGHHHHIIGGGHHIHIIGGGHHIIII"
    }"#
    .parse()
    .unwrap();
    let short = Solver::new().explain(&jigsaw).unwrap();
    verify(&short).unwrap();
    assert!(short.steps.iter().any(|step| step.technique == "leftovers"));
    let easiest = easiest().explain(&jigsaw).unwrap();
    assert!(short.steps.len() < easiest.steps.len());
}
