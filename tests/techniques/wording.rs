//! A step's name and its stated reason must fit the position. Positions are written as in `cases`.

use hyper_sudoku::{Notation, Solver, Step};

use crate::cases::build;
use crate::common::alone;

fn steps(solver: &Solver, variant: &str, tokens: &str) -> Vec<Step> {
    solver.unchecked_deductions(&build(variant, 9, tokens))
}

pub fn said(id: &str, variant: &str, tokens: &str) -> String {
    let steps = steps(&alone(id), variant, tokens).into_iter();
    steps.map(|step| format!("{}. {}\n", step.name, step.text)).collect()
}

#[test]
fn a_cage_that_sees_through_a_hidden_window_is_rated_for_it() {
    let solver = Solver::new().only(["cage-must-hold", "hidden-window"]).unwrap();
    let steps = steps(&solver, "hyper", "cage3=r23c1");
    let clears = |cell: &str| {
        let able = steps.iter().filter(|step| step.text.contains(cell));
        able.map(|step| f64::from(step.rating)).reduce(f64::min)
    };
    assert_eq!([clears("r9c1"), clears("r4c5")], [Some(2.8), Some(2.9)]);
}

#[test]
fn only_the_textbook_shape_goes_by_the_bare_name() {
    for (id, variant, tokens, name) in [
        ("empty-rectangle", "classic", "r23c23-7 r2345689c5-7", "Empty rectangle"),
        ("empty-rectangle", "hyper", "r12349c2-7 r23c3-7 r3c4-7", "Empty rectangle, general form"),
        ("skyscraper", "classic", "r1c2346789-7 r5c2345789-7", "Skyscraper"),
        ("skyscraper", "classic", "r1c2356-7 r2c123456-7 r3c1245-7", "Skyscraper, general form"),
    ] {
        let steps = steps(&alone(id), variant, tokens);
        assert!(!steps.is_empty() && steps.iter().all(|step| step.name == name), "{steps:?}");
    }
}

#[test]
fn a_padded_pattern_is_not_listed_beside_its_core() {
    let two_pairs = "r1c15:12 r1c79:34";
    let ids = |ids: &[&str]| {
        let steps = steps(&Solver::new().only(ids).unwrap(), "classic", two_pairs).into_iter();
        steps.map(|step| step.technique).collect::<Vec<_>>()
    };
    assert_eq!(ids(&["naked-quad"]), ["naked-quad"]);
    assert_eq!(ids(&["naked-pair", "naked-quad"]), ["naked-pair", "naked-pair"]);
}

#[test]
fn sight_along_a_diagonal_is_pointed_out() {
    let text = said("common-peer", "x", "r1c2346789-7");
    assert!(text.contains("which sees both (r1c1 and r5c5 share the falling diagonal)"), "{text}");
}

#[test]
fn four_cells_with_four_digits_are_a_wxyz_wing() {
    let wing = said("als-xz", "classic", "r1c1:1234 r1c4:14 r1c5:24 r2c2:34");
    assert!(wing.starts_with("WXYZ-wing. "), "{wing}");
}

#[test]
fn two_sets_are_told_once_for_both_their_digits() {
    let told = said("als-xz", "classic", "r1c1:14 r2c1:234 r2c2:23 r1c4:15 r3c4:235 r3c5:23");
    let both =
        "Remove 2 from r2c4, r2c5, r2c6, r3c1, r3c2 and r3c3, which see them all. So 3 is in";
    assert!(told.lines().any(|line| line.contains(both)), "{told}");
}

#[test]
fn a_chain_in_eureka_shares_the_brackets_of_a_cell() {
    let position = build("classic", 9, "r1c1:12 r1c5:23 r4c5:34 r4c2:14");
    let steps = alone("xy-chain").unchecked_deductions(&position.with_notation(Notation::Eureka));
    let chain =
        "Eureka: (1=2)r1c1-(2=3)r1c5-(3=4)r4c5-(4=1)r4c2 => r1c2,r2c2,r3c2,r4c1,r5c1,r6c1<>1";
    assert_eq!(steps[0].text.lines().last(), Some(chain));
}
