//! No technique may lack a lesson, cases, a snapshot or a place in the property tests.

use std::collections::BTreeSet;

use hyper_sudoku::Solver;
use hyper_sudoku::plugin::Technique;
use strum::IntoEnumIterator;

use crate::common::{ids, prove, with_snapshots};
use crate::outside::{BuiltIn, Toolbox};
use crate::{cases, properties};

#[test]
fn every_technique_is_complete() {
    let (solver, cases) = (Solver::new(), cases::all());
    for id in solver.techniques().map(|about| about.id) {
        let lesson = solver.lesson(id, Default::default()).unwrap();
        assert!(
            !lesson.summary.is_empty() && lesson.lesson.contains("\n\n"),
            "{id} lacks a lesson"
        );
        let example = lesson.example.unwrap_or_else(|| panic!("{id} lacks a worked example"));
        assert_eq!(example.step.technique, id);
        prove(&example.position, &example.houses, std::slice::from_ref(&example.step)).unwrap();
        with_snapshots("techniques", || {
            insta::assert_snapshot!(id, format!("{}. {}", example.step.name, example.step.text))
        });
        if id != "backtracking" {
            let fires: BTreeSet<_> = cases
                .iter()
                .filter(|case| case.id == id)
                .map(|case| !case.effects.is_empty())
                .collect();
            assert_eq!(fires.len(), 2, "{id} needs cases that must fire, and cases that must not");
            assert!(
                properties::prove_alone(id, &example.position) > 0,
                "the property tests never see {id}"
            );
        }
    }
}

impl Toolbox for Solver {
    fn add(self, technique: impl Technique) -> Self {
        self.with(technique)
    }
}

#[test]
fn the_techniques_work_the_same_from_outside_the_library() {
    let empty = Solver::new().only::<&str>([]).unwrap();
    let outside = BuiltIn::iter().fold(empty, |solver, technique| technique.add_to(solver));
    assert_eq!(
        outside.techniques().count(),
        BuiltIn::iter().count() + 1,
        "two techniques share an id"
    );
    // A rule brings its own technique, which is not among these. An example with dots needs that.
    let stored = outside.techniques().filter(|about| about.example.is_empty());
    for id in stored.map(|about| about.id).filter(|id| ids().contains(id)) {
        assert_eq!(
            outside.lesson(id, Default::default()),
            Solver::new().lesson(id, Default::default())
        );
    }
}
