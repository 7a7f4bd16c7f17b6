//! What the test binaries share.

#![allow(dead_code, reason = "each binary uses a part")]

use std::collections::BTreeMap;

use hyper_sudoku::request::{ExplainOptions, HintOptions, Question, Series, Setup};
use hyper_sudoku::{
    Coord, Error, Hint, HintLevel, Mark, Path, Puzzle, Size, Solver, Step, Trace, Variant, verify,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub const SINGLES: [&str; 5] =
    ["full-house", "cage-last-cell", "hidden-single", "naked-single", "hyper-only-cell"];

/// A kind of puzzle: its size, its rules, and whether it has cages.
pub type Kind = (Size, Variant, bool);

pub const KINDS: [Kind; 12] = [
    (Size::Nine, Variant::Hyper, false),
    (Size::Nine, Variant::Classic, false),
    (Size::Nine, Variant::X, false),
    (Size::Nine, Variant::HyperX, false),
    (Size::Four, Variant::Classic, false),
    (Size::Six, Variant::Classic, false),
    (Size::Six, Variant::X, false),
    (Size::Sixteen, Variant::Classic, false),
    (Size::Nine, Variant::Classic, true),
    (Size::Nine, Variant::HyperX, true),
    (Size::Six, Variant::X, true),
    (Size::Four, Variant::Classic, true),
];

/// New puzzles, from the options of `generate` and the techniques of a solver.
pub fn try_generate(solver: Solver, options: Value) -> Result<Vec<Puzzle>, Error> {
    let setup = Setup::new(serde_json::from_value(options.clone()).unwrap(), solver)?;
    Series::new(&serde_json::from_value(options).unwrap(), &setup)?.make_all()
}

pub fn generate(options: Value) -> Vec<Puzzle> {
    try_generate(Solver::new(), options).unwrap()
}

pub fn generate_one(options: Value) -> Puzzle {
    generate(options).remove(0)
}

/// Seeded puzzles, as hard as is quick to make.
pub fn puzzles((size, variant, cages): Kind, count: u64) -> Vec<Puzzle> {
    let level = Vec::from_iter((size == Size::Nine && !cages).then_some("extreme"));
    let count = if size == Size::Sixteen { 1 } else { count };
    generate(json!({
        "size": size.side(), "variant": variant, "cages": cages, "level": level,
        "seed": 2026, "count": count,
    }))
}

/// One of the files in `tests/puzzles`.
pub fn bundled(name: &str) -> Vec<Puzzle> {
    let file = std::fs::File::open(format!("{}/tests/puzzles/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap();
    hyper_sudoku::input::Reader::new(file, None).map(|entry| entry.puzzle.unwrap()).collect()
}

pub fn to_json(value: &impl serde::Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

/// The puzzle with some keys of its JSON replaced.
pub fn with(puzzle: &Puzzle, changes: Value) -> Puzzle {
    let mut position = to_json(puzzle);
    position.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    serde_json::from_value(position).unwrap()
}

pub fn index(puzzle: &Puzzle, cell: Coord) -> usize {
    usize::from(cell.row - 1) * puzzle.size().side() + usize::from(cell.column - 1)
}

/// The position after some steps. Notes are kept only where a step removed something.
pub fn after(puzzle: &Puzzle, steps: &[Step]) -> Puzzle {
    let start = to_json(puzzle);
    let symbols: Vec<char> = start["symbols"].as_str().unwrap().chars().collect();
    let blank = ".".repeat(symbols.len().pow(2));
    let mut entries: Vec<char> = start["entries"].as_str().unwrap_or(&blank).chars().collect();
    let mut notes: BTreeMap<Coord, Vec<u8>> =
        serde_json::from_value(start["notes"].clone()).unwrap_or_default();
    for step in steps {
        for &Mark { cell, digit, .. } in &step.placements {
            entries[index(puzzle, cell)] = symbols[usize::from(digit) - 1];
        }
        for &Mark { cell, digit, .. } in &step.eliminations {
            notes
                .entry(cell)
                .or_insert_with(|| (1..=symbols.len() as u8).collect())
                .retain(|&noted| noted != digit);
        }
    }
    with(puzzle, json!({"entries": String::from_iter(entries), "notes": notes}))
}

/// Proves steps that start from a position.
pub fn prove(
    position: &Puzzle,
    houses: &hyper_sudoku::Houses,
    steps: &[Step],
) -> Result<(), Error> {
    let trace = json!({
        "format": "hyper-trace", "version": 1, "status": "partial",
        "puzzle": position, "houses": houses, "steps": steps,
    });
    verify(&serde_json::from_value::<Trace>(trace).unwrap()).map(drop)
}

/// The ids of the techniques, without the fallback.
pub fn ids() -> Vec<&'static str> {
    Solver::new().techniques().map(|about| about.id).filter(|&id| id != "backtracking").collect()
}

pub fn easiest() -> Solver {
    Solver::new().with_path(Path::Easiest)
}

pub fn alone(id: &str) -> Solver {
    Solver::new().only([id]).unwrap()
}

/// Runs a test with its snapshots in `snapshots/FOLDER`.
pub fn with_snapshots(folder: &str, test: impl FnOnce()) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(format!("{}/snapshots/{folder}", env!("CARGO_MANIFEST_DIR")));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(test);
}

/// The given, or the player's digit, in a cell of a grid up to 9×9.
pub fn digit_in(puzzle: &Puzzle, cell: Coord) -> Option<u8> {
    let signs =
        [puzzle.givens(), puzzle.entries()].map(|grid| grid.as_bytes()[index(puzzle, cell)]);
    signs.into_iter().find(u8::is_ascii_digit).map(|sign| sign - b'0')
}

/// The questions that tests ask most, by their options.
pub trait Questions {
    fn ask<Q: Question + DeserializeOwned>(
        &self,
        puzzle: &Puzzle,
        options: Value,
    ) -> Result<Q::Answer, Error>;

    fn explain_cell(&self, puzzle: &Puzzle, cell: Coord) -> Result<Trace, Error> {
        self.ask::<ExplainOptions>(puzzle, json!({"cell": cell}))
    }

    fn explain_all_steps(&self, puzzle: &Puzzle) -> Result<Trace, Error> {
        self.ask::<ExplainOptions>(puzzle, json!({"all_steps": true}))
    }

    fn hint_for_cell(&self, puzzle: &Puzzle, cell: Coord, level: HintLevel) -> Result<Hint, Error> {
        self.ask::<HintOptions>(puzzle, json!({"cell": cell, "level": level}))
    }

    fn why_not(&self, puzzle: &Puzzle, cell: Coord, digit: u8) -> Result<Hint, Error> {
        self.ask::<HintOptions>(puzzle, json!({"why_not": format!("{cell}={digit}")}))
    }

    fn all_hints(&self, puzzle: &Puzzle) -> Result<Hint, Error> {
        self.ask::<HintOptions>(puzzle, json!({"all": true}))
    }
}

impl Questions for Solver {
    fn ask<Q: Question + DeserializeOwned>(
        &self,
        puzzle: &Puzzle,
        options: Value,
    ) -> Result<Q::Answer, Error> {
        serde_json::from_value::<Q>(options).unwrap().answer(self, puzzle)
    }
}
