//! Techniques from outside the library.

use hyper_sudoku::plugin::*;
use hyper_sudoku::{ErrorKind, HintLevel, Puzzle, Solver, verify};
use serde_json::json;

use crate::common::{Questions, bundled, to_json, try_generate};

fn puzzle() -> Puzzle {
    bundled("hyper-everyday.txt").remove(0)
}

#[test]
fn one_that_changes_nothing_cannot_stall_the_solve() {
    struct Idle;
    impl Technique for Idle {
        const ABOUT: About = About::new("idle", "Idle", Rating::tenths(1));
        fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
            for digit in grid.rules().digits() {
                found.push(Deduction::new(Self::ABOUT.rating).removing(grid.solved(digit), digit));
            }
        }
    }
    assert_eq!(Solver::new().with(Idle).explain(&puzzle()), Solver::new().explain(&puzzle()));
}

#[test]
fn one_without_words_states_its_effects() {
    let trace = Solver::new().with(Forgetful).explain(&puzzle()).unwrap();
    let step = trace.steps.iter().find(|step| step.technique == "forgetful").unwrap();
    let placed = step.placements[0];
    assert_eq!(step.text, format!("{} is {}.", placed.cell, placed.digit));
}

/// It strikes the lowest candidate of some cell, or places it, until that is wrong.
struct Reckless {
    places: bool,
}

impl Technique for Reckless {
    const ABOUT: About = About::new("reckless", "Reckless", Rating::tenths(1));

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        for cell in grid.open() {
            let lowest = Candidate { cell, digit: grid.candidates(cell).first().unwrap() };
            let step = Deduction::new(Self::ABOUT.rating);
            found.push(if self.places {
                step.placing(lowest)
            } else {
                step.removing_each([lowest])
            });
        }
    }
}

#[test]
fn an_unsound_one_is_named_by_every_call() {
    let solution = hyper_sudoku::solve(&puzzle()).unwrap();
    for places in [false, true] {
        let solver = Solver::new().with(Reckless { places });
        for error in [
            solver.explain(&puzzle()).unwrap_err(),
            solver.grade(&puzzle()).unwrap_err(),
            solver.all_hints(&puzzle()).unwrap_err(),
            try_generate(solver.clone(), json!({})).unwrap_err(),
        ] {
            assert_eq!(error.kind(), ErrorKind::Unsound);
            assert!(
                error.to_string().starts_with("the technique reckless is unsound: it "),
                "{error}"
            );
        }
        // The cell and the digit are those of the puzzle as it was given.
        let message = solver.grade(&puzzle()).unwrap_err().to_string();
        let words: Vec<_> = message.split([' ', ',']).collect();
        let at = crate::common::index(&puzzle(), words[9].parse().unwrap());
        assert_eq!(solution[at..=at] == *words[7], !places, "{message}");
    }
    let removing = Solver::new().with(Reckless { places: false });
    assert_eq!(removing.hint(&puzzle(), HintLevel::Kind).unwrap_err().kind(), ErrorKind::Unsound);
}

/// It finds naked singles, and does not cite their cells.
struct Forgetful;

impl Technique for Forgetful {
    const ABOUT: About = About::new("forgetful", "Forgetful", Rating::tenths(1));

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        for cell in grid.cells_with_candidates(1) {
            let digit = grid.candidates(cell).first().unwrap();
            found.push(Deduction::new(Self::ABOUT.rating).placing(Candidate { cell, digit }));
        }
    }
}

#[test]
fn no_step_is_dropped_from_under_one_that_cites_too_little() {
    let solver = Solver::new().with(Forgetful);
    for puzzle in bundled("hyper-extreme.txt").iter().take(3) {
        let mut trace = to_json(&solver.explain(puzzle).unwrap());
        // A grade is not replayed, and trusts what a technique cites.
        trace["grade"] = json!(null);
        // With the missing premise supplied, each step must follow on the board that is shown.
        for step in trace["steps"].as_array_mut().unwrap() {
            step["needs"] = json!([]);
            if step["technique"] == "forgetful" {
                step["premises"] = json!([{"cell": step["placements"][0]["cell"]}]);
            }
        }
        verify(&serde_json::from_value(trace).unwrap()).unwrap();
    }
}
