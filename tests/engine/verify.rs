//! `verify` must refuse every kind of false step, and bound its work.

use hyper_sudoku::{Error, ErrorKind, Path, Proof, Solver, verify};
use serde_json::{Value, json};

use crate::common::{Questions, bundled, ids, to_json};

fn check(trace: &Value) -> Result<Proof, Error> {
    verify(&serde_json::from_value(trace.clone()).unwrap())
}

fn example(id: &str) -> Value {
    let example = Solver::new().lesson(id, Default::default()).unwrap().example.unwrap();
    json!({
        "format": "hyper-trace", "version": 1, "status": "partial",
        "puzzle": example.position, "houses": example.houses, "steps": [example.step],
    })
}

fn fault(id: &str, change: impl FnOnce(&mut Value)) -> String {
    let mut trace = example(id);
    check(&trace).unwrap();
    change(&mut trace);
    check(&trace).unwrap_err().to_string()
}

#[test]
fn no_technique_survives_the_loss_of_a_premise() {
    // BUG+1 cites every open cell, which is more than enough.
    for id in ids().into_iter().filter(|&id| id != "bug-plus-one") {
        // Colouring cites all the links that join up, and may do without one of them.
        let lost = if id == "simple-coloring" { 3 } else { 1 };
        let message = fault(id, |trace| {
            let premises = trace["steps"][0]["premises"].as_array_mut().unwrap();
            // A constraint's premise covers its cells, so it is the one that cannot be spared.
            premises.sort_by_key(|premise| premise.get("constraint").is_none());
            drop(premises.drain(..lost));
        });
        assert_eq!(message, format!("step 1 ({id}): it does not follow from its premises"));
    }
}

#[test]
fn uniqueness_must_be_declared() {
    let assuming =
        |assumption| fault("unique-rectangle", |trace| trace["steps"][0]["assumes"] = assumption);
    assert!(assuming(Value::Null).ends_with("does not follow from its premises"));
    assert!(assuming(json!("luck")).ends_with("assumes luck, which is unknown"));
}

#[test]
fn a_rectangle_that_a_cage_spoils_is_no_deadly_pattern() {
    let message = fault("unique-rectangle", |trace| {
        trace["puzzle"]["cages"] = json!([{"cells": [trace["steps"][0]["premises"][0]["cell"]]}]);
    });
    assert!(message.ends_with("does not follow from its premises"));
}

#[test]
fn a_house_must_be_one_of_the_rules() {
    let message = fault("hidden-single", |trace| {
        let id = trace["steps"][0]["premises"][0]["house"].as_str().unwrap().to_owned();
        trace["houses"][id] = json!([trace["steps"][0]["placements"][0]["cell"]]);
    });
    assert!(message.ends_with("is not a house of these rules"));
}

#[test]
fn a_true_sum_must_also_follow_from_the_rules() {
    let message = fault("cage-combinations", |trace| {
        let puzzle = serde_json::from_value(trace["puzzle"].clone()).unwrap();
        let digit: u8 = hyper_sudoku::solve(&puzzle).unwrap()[1..2].parse().unwrap();
        trace["steps"][0]["premises"]
            .as_array_mut()
            .unwrap()
            .push(json!({"cells": ["r1c2"], "sum": digit}));
    });
    assert!(message.ends_with("does not follow from the houses, cages and solved cells"));
}

#[test]
fn effects_and_results_are_checked() {
    let repeat = |trace: &mut Value| trace["steps"] = json!([trace["steps"][0], trace["steps"][0]]);
    let message = fault("x-wing", repeat);
    assert!(message.contains("step 2 (x-wing): ") && message.contains(" is not a candidate of"));
    assert!(
        fault("x-wing", |trace| trace["steps"][0]["eliminations"] = json!([]))
            .ends_with("it changes nothing")
    );
    assert!(
        fault("x-wing", |trace| trace["steps"][0]["technique"] = json!("backtracking"))
            .ends_with("may only place a digit")
    );
    assert_eq!(
        fault("x-wing", |trace| trace["status"] = json!("solved")),
        "the steps do not fill the grid"
    );
    assert_eq!(
        fault("x-wing", |trace| trace["solution"] = json!("1".repeat(81))),
        "the solution is wrong"
    );
    assert_eq!(
        fault("x-wing", |trace| trace["version"] = json!(2)),
        "this is not a trace: expected a hyper-trace of version 1"
    );
}

#[test]
fn a_step_that_hides_a_huge_search_is_given_up_on() {
    let mut trace = to_json(&Solver::new().explain(&bundled("killer.jsonl")[0]).unwrap());
    let cells: Vec<_> = (1..=9)
        .flat_map(|row| trace["houses"][format!("r{row}")].as_array().unwrap().clone())
        .collect();
    trace["steps"][0]["premises"] = json!([{"cells": cells, "sum": 405}]);
    assert_eq!(check(&trace).unwrap_err().kind(), ErrorKind::GaveUp);
}

/// A solve that needs more than singles, with or without its unneeded steps.
fn solved(all_steps: bool) -> Value {
    let position =
        Solver::new().lesson("x-wing", Default::default()).unwrap().example.unwrap().position;
    to_json(
        &Solver::new()
            .ask::<hyper_sudoku::request::ExplainOptions>(
                &position,
                json!({"all_steps": all_steps}),
            )
            .unwrap(),
    )
}

#[test]
fn what_a_trace_says_around_its_steps_is_checked() {
    let trace = solved(false);
    check(&trace).unwrap();
    let mark = |cell, digit| json!([{"cell": cell, "digit": digit}]);
    let arrow = json!([{"from": mark("r1c1", 1), "to": mark("r1c10", 1), "link": "weak"}]);
    for (path, value, cause) in [
        ("/status", json!("stuck"), "the steps fill the grid"),
        ("/status", json!("partial"), "the steps reach the solution"),
        ("/grade/rating", json!(1.0), "rated above its grade of 1.0"),
        ("/steps/0/highlights", json!({"cells": ["r99c99"]}), "has no cell r99c99"),
        ("/steps/0/highlights", json!({"candidates": mark("r1c1", 0)}), "0 is not a digit"),
        ("/steps/0/highlights", json!({"arrows": arrow}), "has no cell r1c10"),
        ("/steps/0/highlights", json!({"houses": ["r10"]}), "which is no house"),
    ] {
        let mut forged = trace.clone();
        *forged.pointer_mut(path).unwrap() = value;
        let fault = check(&forged).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_false_grade_is_refused() {
    let trace = solved(false);
    for (field, value, cause) in [
        ("level", json!("extreme"), "do not make the level extreme"),
        ("hardest", json!("full-house"), "the grade's `hardest`"),
        ("techniques", json!({"hidden-single": 1}), "the grade's `techniques`"),
        ("bottleneck", json!({"step": 99, "empty_cells": 1}), "the grade's `bottleneck`"),
        ("fallback", json!(true), "no step uses it"),
    ] {
        let mut forged = trace.clone();
        forged["grade"][field] = value;
        let fault = check(&forged).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }

    let solver = Solver::new().only(["naked-single"]).unwrap();
    let mut searched = to_json(&solver.explain(&bundled("hyper-extreme.txt")[0]).unwrap());
    check(&searched).unwrap();
    let mut from_progress = searched.clone();
    from_progress["grade"]["from_progress"] = json!(true);
    assert!(check(&from_progress).unwrap_err().to_string().ends_with("and there is none"));
    searched["grade"]["fallback"] = json!(false);
    assert!(check(&searched).unwrap_err().to_string().ends_with("and a step uses it"));
}

#[test]
fn needs_may_not_name_an_idle_step_or_leave_out_one_that_matters() {
    let trace = to_json(&Solver::new().explain(&bundled("hyper-extreme.txt")[0]).unwrap());
    let steps = trace["steps"].as_array().unwrap();
    let at = steps.iter().position(|step| step["needs"][0].is_number()).unwrap();
    for (needs, cause) in
        [(json!([steps.len()]), "it does not need step"), (json!([]), "leave out step")]
    {
        let mut forged = trace.clone();
        forged["steps"][at]["needs"] = needs;
        let fault = check(&forged).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn an_arrow_must_follow() {
    // The starts of two strong links may both be true, or both false.
    for link in ["strong", "weak"] {
        let message = fault("xy-chain", |trace| {
            let arrows = &mut trace["steps"][0]["highlights"]["arrows"];
            let (from, to) = (arrows[0]["from"].clone(), arrows[4]["from"].clone());
            *arrows = json!([{"from": from, "to": to, "link": link}]);
        });
        assert!(message.contains(&format!("its {link} arrow from")), "{message}");
    }
}

#[test]
fn a_search_on_the_way_to_one_cell_comes_after_all_the_digits_that_logic_gave() {
    let solver = Solver::new().only(["hidden-single"]).unwrap().with_path(Path::Easiest);
    let puzzle = &bundled("hyper-extreme.txt")[0];
    let whole = solver.explain(puzzle).unwrap().steps;
    let at = whole.iter().position(|step| step.technique == "backtracking").unwrap();
    let part = solver.explain_cell(puzzle, whole[at].placements[0].cell).unwrap();
    assert!(at > 0);
    assert_eq!(part.steps.len(), at + 1);
    verify(&part).unwrap();
}

/// The trace with a grade that says nothing about its steps but their rating.
fn with_bare_grade(mut trace: Value) -> Value {
    let grade = trace["grade"].as_object_mut().unwrap();
    grade.retain(|field, _| ["rating", "level", "minutes", "scale"].contains(&field.as_str()));
    trace
}

#[test]
fn only_an_unneeded_step_may_be_rated_above_the_grade() {
    let all = solved(true);
    let steps = all["steps"].as_array().unwrap();
    let passes_if_raised = |index: usize| {
        let mut raised = with_bare_grade(all.clone());
        raised["steps"][index]["rating"] = json!(20.0);
        check(&raised).is_ok()
    };
    let (placing, removing): (Vec<_>, Vec<_>) =
        (0..steps.len()).partition(|&index| steps[index]["placements"] != json!([]));
    assert!(!passes_if_raised(placing[0]));
    let verdicts: Vec<_> = removing.into_iter().map(passes_if_raised).collect();
    assert!(verdicts.contains(&false), "a solve with an X-wing needs some elimination");

    // A deduction that is available at the start, put before a solve by singles alone.
    let easy: hyper_sudoku::Puzzle = "1.....2..3.....4".parse().unwrap();
    let mut trace = with_bare_grade(to_json(&Solver::new().explain(&easy).unwrap()));
    let hints = Solver::new().all_hints(&easy).unwrap().steps.unwrap();
    let mut spare = to_json(hints.iter().find(|step| step.placements.is_empty()).unwrap());
    spare["rating"] = json!(20.0);
    trace["steps"].as_array_mut().unwrap().insert(0, spare);
    check(&trace).unwrap();
}

#[test]
fn a_saved_trace_may_not_have_an_unknown_rule() {
    let mut trace = solved(false);
    trace["puzzle"]["author"] = json!("the setter");
    assert!(trace.to_string().parse::<hyper_sudoku::Trace>().is_ok());
    trace["puzzle"]["antiknight"] = json!(true);
    let fault = trace.to_string().parse::<hyper_sudoku::Trace>().unwrap_err();
    assert_eq!(fault.kind(), ErrorKind::Unproved);
}
