//! Times the library's calls on one core: `cargo bench`, or `cargo bench -- FILE...` for other
//! puzzles than the project's own. Each puzzle or position is timed on its own, three times, and
//! its best time counts.

#[path = "../common/mod.rs"]
mod common;

use std::fs::File;
use std::hint::black_box;
use std::time::{Duration, Instant};

use hyper_sudoku::input::Reader;
use hyper_sudoku::{HintLevel, PlayerMove, Puzzle, Solver, solve};

const OWN: [&str; 5] = [
    "hyper-everyday.txt",
    "hyper-extreme.txt",
    "classic-extreme.jsonl",
    "killer-levels.jsonl",
    "constraints.jsonl",
];

fn main() {
    let read = |path: &String| {
        Reader::new(File::open(path).unwrap(), None).map(|entry| entry.puzzle.unwrap()).collect()
    };
    let paths = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    let mut sets: Vec<(Vec<Puzzle>, String)> = paths.map(|path| (read(&path), path)).collect();
    if sets.is_empty() {
        sets = OWN.map(|name| (common::bundled(name), name.into())).into();
        println!("examples/photo.jpg");
        let photo = include_bytes!("../../examples/photo.jpg");
        report("read", &[photo], |bytes| Reader::new(&bytes[..], None).next());
    }
    let solver = Solver::new();
    for (puzzles, name) in sets {
        println!(
            "{name}\n{:>9} {:>8} {:>10} {:>10} {:>10}",
            "call", "inputs", "mean", "99%", "slowest"
        );
        report("solve", &puzzles, solve);
        report("grade", &puzzles, |puzzle| solver.grade(puzzle));
        report("explain", &puzzles, |puzzle| solver.explain(puzzle));
        let positions: Vec<_> =
            puzzles.iter().flat_map(|puzzle| positions(&solver, puzzle)).collect();
        report("hint", &positions, |position| solver.hint(position, HintLevel::Reasoning));
        let moves: Vec<_> = positions.iter().enumerate().filter_map(some_move).collect();
        report("check", &moves, |(position, player_move)| solver.check(position, player_move));
    }
}

/// What a player who keeps no notes has on the board before each digit.
fn positions(solver: &Solver, puzzle: &Puzzle) -> Vec<Puzzle> {
    let mut steps = solver.explain(puzzle).unwrap().steps;
    steps.retain(|step| !step.placements.is_empty());
    (0..steps.len()).map(|at| common::after(puzzle, &steps[..at]).without_notes()).collect()
}

/// In turn, a position's next digit, and any of its candidates placed or removed. So some moves are
/// justified, some lucky and some wrong.
fn some_move((number, position): (usize, &Puzzle)) -> Option<(Puzzle, PlayerMove)> {
    let candidates = position.candidates();
    let (cell, digits) = candidates.iter().nth(number % candidates.len())?;
    let digit = digits[number % digits.len()];
    let typed = match number % 3 {
        0 => {
            let steps = Solver::new().hint(position, HintLevel::Reasoning).ok()?.steps?;
            let next = steps.last()?.placements.first()?;
            format!("{}={}", next.cell, next.digit)
        }
        1 => format!("{cell}={digit}"),
        _ => format!("{cell}-{digit}"),
    };
    Some((position.clone(), typed.parse().ok()?))
}

fn report<I, T>(name: &str, inputs: &[I], call: impl Fn(&I) -> T) {
    let mut times = vec![Duration::MAX; inputs.len()];
    for _ in 0..3 {
        for (input, best) in inputs.iter().zip(&mut times) {
            let start = Instant::now();
            black_box(call(black_box(input)));
            *best = start.elapsed().min(*best);
        }
    }
    times.sort_unstable();
    let (count, mean) = (times.len(), times.iter().sum::<Duration>() / times.len() as u32);
    println!(
        "{name:>9} {count:>8} {mean:>10.1?} {:>10.1?} {:>10.1?}",
        times[count * 99 / 100],
        times[count - 1]
    );
}
