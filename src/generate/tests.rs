//! Each way of coming to a rare technique, by itself. A whole request would first spend seconds on
//! the ways before it.

use super::judge::Judge;
use super::stored::{Kind, stored_puzzles};
use super::{Symmetry, Target, rules_named};
use crate::convert::Fingerprint;
use crate::model::CellSet;
use crate::rng::Rng;
use crate::search::{MAX_EFFORT, any_grid};
use crate::{Level, Puzzle, Size, Solver, Variant};

const WORK: u64 = 15_000_000;

fn target(size: Size, needs: &[&str], rules: &[&str], symmetry: Symmetry) -> Target {
    let solver = Solver::new();
    Target {
        blank: Puzzle::empty(size, Variant::Classic).unwrap(),
        rules: rules_named(rules).unwrap(),
        symmetry,
        level: None,
        band: None,
        needs: needs.iter().map(|id| solver.technique(id).unwrap()).collect(),
        clues: None,
        minutes: None,
        drill: false,
        typed_name: String::new(),
        stored: None,
        solver,
    }
}

fn assert_meets(target: &Target, puzzle: &Puzzle) {
    let (id, given) = (target.needs[0].id, puzzle.given_cells());
    let trace = Solver::new().explain(puzzle).unwrap();
    assert!(trace.steps.iter().any(|step| step.technique == id), "{id}");
    // The longer form of an easier technique may be rated a little higher.
    assert!(trace.grade.unwrap().rating <= target.needs[0].rating.plus(6), "{id}");
    assert!(
        target
            .symmetry
            .orbits(puzzle.size)
            .all(|orbit| orbit.is_within(given) || !orbit.meets(given))
    );
}

fn first_found<const W: usize>(
    target: &Target,
    mut attempt: impl FnMut(&mut Judge<W>) -> Option<Puzzle>,
) -> Puzzle {
    let mut judge = Judge::new(target, target.ceiling(), WORK);
    while judge.has_work_left() {
        if let Some(puzzle) = attempt(&mut judge) {
            return puzzle;
        }
    }
    panic!("no puzzle was found");
}

#[test]
fn a_borrowed_puzzle_is_no_disguise_of_a_stored_one() {
    for (id, symmetry) in [("remote-pair", Symmetry::Rotational), ("jellyfish", Symmetry::None)] {
        let (target, rng) = (target(Size::Nine, &[id], &[], symmetry), &mut Rng::new(1, 0));
        let stored = target.to_borrow();
        let puzzle = first_found::<2>(&target, |judge| judge.borrow(&stored, rng).unwrap());
        assert_meets(&target, &puzzle);
        let fingerprint = |puzzle| Fingerprint::of(puzzle).unwrap();
        assert!(stored.iter().all(|own| fingerprint(own) != fingerprint(&puzzle)));
    }
}

#[test]
fn a_killer_is_built_round_a_swordfish() {
    let (target, rng) =
        (target(Size::Nine, &["swordfish"], &["cage"], Symmetry::None), &mut Rng::new(1, 0));
    let plain = &stored_puzzles("swordfish", Kind::CLASSIC)[0];
    let puzzle = first_found::<2>(&target, |judge| judge.surround(plain.clone(), rng).unwrap());
    assert_meets(&target, &puzzle);
    let caged: CellSet = puzzle.constraints.iter().map(|cage| cage.area()).collect();
    assert!(
        caged.len() > 30 && puzzle.givens.len() < 12,
        "{} {}",
        caged.len(),
        puzzle.givens.len()
    );
}

#[test]
fn a_large_killer_is_dug_to_the_highest_level() {
    let target = Target {
        level: Some(Level::Extreme),
        ..target(Size::Sixteen, &[], &["cage"], Symmetry::None)
    };
    let rng = &mut Rng::new(1, 0);
    let witness = any_grid(target.blank.layout(), &[], MAX_EFFORT).unwrap();
    let puzzle = first_found::<4>(&target, |judge| {
        let solution = judge.full_grid(witness.clone(), rng);
        judge.choose_givens(&solution, rng).unwrap()
    });
    assert_eq!(Solver::new().grade(&puzzle).unwrap().level, Level::Extreme);
}
