use serde_json::json;

use super::whole::verify_under;
use crate::board::Rules;
use crate::request::{HintOptions, Question, generate};
use crate::trace::Status;
use crate::{Solver, Trace, Variant};

/// A step that does not speak of a hidden window must be provable without them.
#[test]
fn no_step_uses_a_hidden_window_without_a_word() {
    let solver = Solver::new();
    let all = HintOptions { all: true, ..HintOptions::default() };
    let mut spoken = 0;
    let kinds =
        [(Variant::Hyper, false, 12), (Variant::HyperX, false, 4), (Variant::Hyper, true, 1)];
    for (variant, cages, count) in kinds {
        let options =
            json!({"variant": variant, "cages": cages, "level": "extreme", "count": count});
        for puzzle in generate(&options).unwrap() {
            let trace = solver.explain(&puzzle).unwrap();
            let hardest = trace.grade.as_ref().and_then(|grade| grade.hardest.as_deref()).unwrap();
            let position =
                solver.worked_example(&puzzle, hardest).map_or(puzzle, |example| example.position);
            let rules = Rules::new(position.layout(), &position.constraints, false);
            for step in all.answer(&solver, &position).unwrap().steps.unwrap() {
                if step.text.contains("hidden window") {
                    spoken += 1;
                    continue;
                }
                let puzzle = position.clone();
                let text = step.text.clone();
                let (status, steps) = (Status::Partial, vec![step]);
                let alone = Trace { status, puzzle, steps, grade: None, ..trace.clone() };
                verify_under(&alone, &rules).unwrap_or_else(|fault| panic!("{fault}: {text}"));
            }
        }
    }
    assert!(spoken > 100);
}
