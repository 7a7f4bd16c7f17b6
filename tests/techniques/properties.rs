//! Runs each technique alone on seeded positions of every kind, and proves all that it finds.

use hyper_sudoku::{Coord, Mark, Puzzle, Rating, Size, Solver, Step, Variant};
use serde_json::json;

use crate::common::{
    KINDS, Kind, Questions, after, alone, bundled, generate, generate_one, ids, prove, puzzles,
};

mod constraints;
mod random_marks;

/// The start, and a few of the positions where singles have run out.
fn positions(puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    let solver = Solver::new();
    let along = |puzzle: Puzzle| {
        let steps = solver.explain_all_steps(&puzzle).unwrap().steps;
        let stalls: Vec<_> =
            (1..steps.len()).filter(|&at| steps[at].placements.is_empty()).collect();
        let chosen = stalls.iter().rev().step_by(stalls.len() / 3 + 1).chain([&0]);
        chosen.map(|&at| after(&puzzle, &steps[..at])).collect::<Vec<_>>()
    };
    puzzles.into_iter().flat_map(along).collect()
}

fn effects(step: &Step) -> impl Iterator<Item = Mark> + '_ {
    step.placements.iter().chain(&step.eliminations).copied()
}

/// Returns how many deductions there were.
pub fn prove_alone(id: &str, position: &Puzzle) -> usize {
    let with_windows =
        Solver::new().only([id, "hidden-window"]).unwrap().all_hints(position).unwrap();
    let houses = with_windows.houses.unwrap();
    let mut steps = with_windows.steps.unwrap();
    steps.retain(|step| step.technique == id);
    let plain = alone(id).all_hints(position).unwrap().steps.unwrap();
    for step in steps.iter().chain(plain.iter().filter(|step| !steps.contains(step))) {
        let context = || format!("{} on {}", step.text, serde_json::to_string(position).unwrap());
        if let Err(fault) = prove(position, &houses, std::slice::from_ref(step)) {
            panic!("{id}: {fault}: {}", context());
        }
        assert!(
            step.rating >= Rating::tenths(29) || !step.text.contains("hidden window"),
            "a hidden window is rated too low: {}",
            context()
        );
        assert!(
            effects(step).all(|mark| step.text.contains(&mark.cell.to_string())),
            "a changed cell is not named: {}",
            context()
        );
    }
    steps.len()
}

fn prove_kinds(kinds: &[Kind], count: u64) {
    for &kind in kinds {
        prove_along(puzzles(kind, count));
    }
}

fn prove_along(puzzles: Vec<Puzzle>) {
    let positions = positions(puzzles);
    let found: usize = ids()
        .iter()
        .flat_map(|id| positions.iter().map(|position| prove_alone(id, position)))
        .sum();
    assert!(found > positions.len(), "too little is tested on {:?}", positions[0]);
}

#[test]
fn every_deduction_is_proved_on_every_preset_and_jigsaw() {
    for (seed, &variant) in (0..).zip(Variant::ALL) {
        let hard = |jigsaw| {
            generate_one(
                json!({"variant": variant, "level": "extreme", "jigsaw": jigsaw, "seed": seed}),
            )
        };
        prove_along(vec![hard(false), hard(true)]);
    }
}

#[test]
fn every_deduction_is_proved_on_random_layouts() {
    for seed in 0..12 {
        let size = if seed < 3 { Size::Nine } else { Size::Six };
        let blank = with_random_houses(size, seed);
        prove_along(generate(json!({"layout": blank, "cages": seed % 4 == 3, "seed": seed})));
    }
}

/// A jigsaw with two scattered extra houses. Each takes one cell of every digit of a solution.
fn with_random_houses(size: Size, seed: u64) -> Puzzle {
    let mut puzzle = generate_one(json!({"size": size.side(), "jigsaw": true, "seed": seed}));
    let solution = hyper_sudoku::solve(&puzzle).unwrap();
    let side = size.side();
    for shift in [1, 2] {
        let cell_of = |(value, symbol): (usize, char)| {
            let copy = (value * (shift + value) + seed as usize) % side;
            let (index, _) = solution.match_indices(symbol).nth(copy).unwrap();
            Coord { row: (index / side + 1) as u8, column: (index % side + 1) as u8 }
        };
        puzzle =
            puzzle.with_extra_house(solution.chars().take(side).enumerate().map(cell_of)).unwrap();
    }
    puzzle
}

#[test]
fn every_deduction_is_proved_on_nine_by_nine() {
    prove_kinds(&KINDS[..4], 4);
}

#[test]
fn every_deduction_is_proved_on_other_sizes() {
    prove_kinds(&KINDS[4..8], 4);
}

#[test]
fn every_deduction_is_proved_on_every_side() {
    // Those of 4, 6, 9 and 16 have their own tests.
    let mut rarer = bundled("sizes.jsonl");
    rarer.retain(|puzzle| ![4, 6, 9, 16].contains(&puzzle.size().side()));
    rarer.into_iter().for_each(|puzzle| prove_along(vec![puzzle]));
    let kinds = [
        (Size::Five, Variant::Classic, true),
        (Size::Seven, Variant::X, false),
        (Size::Eight, Variant::DisjointGroups, false),
        (Size::Eight, Variant::X, true),
        (Size::Ten, Variant::Classic, true),
    ];
    prove_kinds(&kinds, 1);
}

#[test]
fn every_deduction_is_proved_on_killers() {
    prove_kinds(&KINDS[8..], 2);
}

/// Finders look again only at what changed. Looking at everything must find nothing easier. Once a
/// solve keeps spare moves, that holds only before a step that is its hardest so far.
#[test]
fn no_easier_pattern_is_passed_over() {
    let limit = Rating::tenths(65);
    let patterns: Vec<_> = Solver::new()
        .techniques()
        .filter(|about| about.rating < limit)
        .map(|about| about.id)
        .collect();
    let (solver, patterns) = (Solver::new(), Solver::new().only(patterns).unwrap());
    for puzzle in
        [KINDS[0], KINDS[1], KINDS[3], KINDS[8]].into_iter().flat_map(|kind| puzzles(kind, 3))
    {
        let steps = solver.explain_all_steps(&puzzle).unwrap().steps;
        for (at, step) in steps.iter().enumerate().filter(|(_, step)| step.placements.is_empty()) {
            let reached =
                steps[..at].iter().map(|earlier| earlier.rating).max().unwrap_or_default();
            if !puzzle.has_cages() && reached >= step.rating.max(Rating::tenths(55)) {
                continue;
            }
            let available =
                patterns.all_hints(&after(&puzzle, &steps[..at])).unwrap().steps.unwrap();
            let easier = available.iter().find(|found| found.rating < step.rating.min(limit));
            assert!(easier.is_none(), "{easier:?} was open before {step:?}");
        }
    }
}
