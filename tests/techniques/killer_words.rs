//! How a Killer is put into words. Positions are written as in `cases`.

use std::collections::BTreeSet;

use hyper_sudoku::{Fact, HintLevel, Solver, Step, Trace};

use crate::common::{after, bundled, easiest};
use crate::wording::said;

fn assert_says(id: &str, tokens: &str, words: &str) {
    let text = said(id, "classic", tokens);
    assert!(text.contains(words), "{text}");
}

#[test]
fn a_combination_is_struck_with_its_reason() {
    for (tokens, words) in [
        (
            "cage12=r9c12 r7c3=7 r8c3=8",
            "The 12 cage at r9c1 is {3,9}, {4,8} or {5,7}. The bottom-left box already has a 7 and an \
             8, which leaves {3,9}. Remove every other digit from r9c1 and r9c2.",
        ),
        ("cage12=r9c12 r9c1:35", "r9c1 is 3 or 5, so r9c2 is 7 or 9."),
        ("cage9=r9c123 r9c12-26", "2 and 6 can go only in r9c3, which leaves {1,3,5} or {2,3,4}."),
    ] {
        assert_says("cage-combinations", tokens, words);
    }
}

#[test]
fn a_combination_that_settles_a_cell_places_its_digit() {
    let words = "The 3 cage at r4c6 is {1,2}. r4c6 sees 1 in r5c4, so it is 2.";
    assert_says("cage-combinations", "cage3=r4c67 r5c4=1", words);
}

#[test]
fn a_digit_that_does_not_fit_its_cell_is_given_its_true_reason() {
    for (tokens, words) in [
        ("cage7=r1c123 r1c23-4", "That takes a 4, which can go only in r1c1. So r1c1 is 4."),
        ("cage8=r1c123 r1c23-5", "2 in r1c1 would need a 5, which no other cell can hold."),
        ("cage8=r1c123 r1c2:23 r1c3:1345", "3 in r1c3 would leave {1,4}, with nothing for r1c2."),
    ] {
        assert_says("cage-combinations", tokens, words);
    }
}

#[test]
fn innies_in_one_house_are_read_as_a_cage() {
    let words = "Innies. Row 1 makes 45, and a cage inside it 39, so r1c1 + r1c2 + r1c3 = 6. They \
                 share row 1, so they are {1,2,3}.";
    assert_says("rule-of-45", "cage39=r1c456789", words);
}

#[test]
fn a_blocker_is_named_with_its_house() {
    let words = "In row 1, {1,4} would leave nothing for r1c9, which is 1 or 4. That leaves {2,3}.";
    assert_says("cage-blocker", "cage5=r1c12 r1c12:1234 r1c9:14", words);
    let words = "In row 1, {2,4} would clash with every \
                 combination of the 5 cage at r1c1. That leaves {1,5}.";
    assert_says("cage-blocker", "cage5=r1c12 cage6=r1c56 r1c12:1234 r1c56:1245", words);
}

#[test]
fn a_cage_that_sticks_out_says_why_it_still_clashes() {
    let tokens = "cage9=r1c12,r2c1 r2c1:12 r1c9:34";
    assert_says("cage-blocker", tokens, "It can have 3 and 4 only in row 1.");
}

fn traces() -> Vec<Trace> {
    let puzzles = bundled("killer.jsonl");
    let both = |puzzle| [Solver::new(), easiest()].map(|solver| solver.explain(puzzle).unwrap());
    puzzles.iter().flat_map(both).collect()
}

#[test]
fn what_the_sums_allow_is_pencilled_in_once_and_is_never_a_key_move() {
    let mut pencilled = 0;
    for trace in traces() {
        let notes: Vec<_> =
            trace.steps.iter().filter(|step| step.technique == "cage-notes").collect();
        assert!(notes.len() <= 1 && notes.iter().all(|step| !step.key && step.premises.len() > 1));
        pencilled += notes.len();
    }
    assert!(pencilled > 4);
}

#[test]
fn a_hint_pencils_in_only_the_cages_that_it_needs() {
    let mut pencilled = 0;
    for trace in traces() {
        let Some(at) = trace.steps.iter().position(|step| step.technique == "cage-notes") else {
            continue;
        };
        let position = after(&trace.puzzle, &trace.steps[..at]);
        let hint = Solver::new().hint(&position, HintLevel::Reasoning).unwrap();
        assert_ne!(hint.key_technique.as_deref(), Some("cage-notes"));
        for step in hint.steps.iter().flatten().filter(|step| step.technique == "cage-notes") {
            assert!(step.premises.len() < trace.steps[at].premises.len());
            pencilled += 1;
        }
    }
    assert!(pencilled > 0);
}

#[test]
fn a_struck_combination_stays_struck_and_is_recalled() {
    let mut recalled = 0;
    for trace in traces() {
        let mut struck = BTreeSet::new();
        for step in &trace.steps {
            for note in &step.combinations {
                for set in note.left.iter().chain(&note.struck) {
                    assert!(
                        !struck.contains(&(&note.cells, set)),
                        "{set:?} is back: {}",
                        step.text
                    );
                }
            }
            recalled += usize::from(step.text.contains("} (step "));
            for note in &step.combinations {
                struck.extend(note.struck.iter().map(|set| (&note.cells, set)));
            }
        }
    }
    assert!(recalled > 5, "{recalled}");
}

#[test]
fn a_total_is_derived_once() {
    let mut recalled = 0;
    for trace in traces() {
        let mut told = BTreeSet::new();
        for sentence in trace.steps.iter().flat_map(|step| step.text.split(". ")) {
            let derives = sentence.contains(" inside ") || sentence.contains(" covering ");
            assert!(!derives || told.insert(sentence.trim_end_matches('.')), "{sentence}");
            recalled += usize::from(sentence.starts_with("From step "));
        }
    }
    assert!(recalled > 2, "{recalled}");
}

#[test]
fn no_step_reads_out_nearly_all_of_a_cells_candidates() {
    let is_sum = |step: &&Step| step.premises.iter().any(|own| matches!(own, Fact::Sum { .. }));
    for trace in traces() {
        for step in trace.steps.iter().filter(is_sum) {
            let text =
                step.text.replace(", and ", "; ").replace(" and ", ", ").replace(" or ", ", ");
            let words: Vec<_> = text.split(' ').collect();
            let is_digit = |word: &&str| word.trim_end_matches(',').parse::<u8>().is_ok();
            let is_list = |run: &[&str]| run.iter().all(is_digit);
            assert!(!words.windows(6).any(is_list), "{}", step.text);
        }
    }
}
