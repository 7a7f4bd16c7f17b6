//! Puzzles generated for these tests, and short ways to read them.

use hyper_sudoku::Puzzle;
use hyper_sudoku::input::Reader;
use serde_json::Value;

pub const A: &str =
    "37....2...2.4....5.......4664.7...83..8.53..2.....8.9..5......7.....7.3.8........";
pub const A_SOLVED: &str =
    "374965218926481375185372946641729583798153462532648791453896127269517834817234659";
pub const B: &str =
    "2.3...5..5.9.......1.........571..429...6.....7..23.....2..4.3....1..79..9...52.1";
pub const C: &str =
    ".6....7..4.5.7.92...7.5.8.....8.....2...4..9667...14...9........14.9..5.8.6......";
pub const MINI: &str = "...13..22..31...";
/// Repeats no digit, so it could also be a row of a 16×16.
pub const SPARSE_MINI: &str = "1.....2..3.....4";
pub const HEX: &str = "F1...3..7..C9...86..B9.....F01.A.E.37.8.590..C6DC..B..0..A...F.E\
                       ..F.E.3C8.....7...7E4.....A3.D.....20.1..6...4E8D...6..8..5.3...\
                       ...1.6..E..4...B27E...9..F.A4.....6.A1.....2D0...3.....40B.5.E..\
                       E.1...4..0..C..992D..FA1.3.E8.5.6.3C5.....19..F7...09..6..8...B4";

/// The givens of each puzzle, or `line N: message` for each fault.
pub fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    let show = |entry: hyper_sudoku::input::Entry| match entry.puzzle {
        Ok(puzzle) => puzzle.givens(),
        Err(error) => format!("line {}: {error}", entry.line),
    };
    Reader::new(input.as_ref(), None).map(show).collect()
}

/// The one puzzle of a text, as puzzle JSON.
#[track_caller]
pub fn position(text: &str) -> Value {
    serde_json::to_value(text.parse::<Puzzle>().unwrap()).unwrap()
}

#[track_caller]
pub fn refusal(text: &str) -> String {
    text.parse::<Puzzle>().unwrap_err().to_string()
}

/// Checks that a batch is `A`, one fault, then `C`.
#[track_caller]
pub fn assert_fault_between(text: &str) {
    let found = read(text);
    let is_local =
        matches!(&found[..], [a, fault, c] if a == A && fault.starts_with("line ") && c == C);
    assert!(is_local, "{text}\n{found:#?}");
}
