//! Any bytes give entries in order, with safe messages, and puzzles that read back.

#![no_main]

use hyper_sudoku::Puzzle;
use hyper_sudoku::input::Reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut last_line = 0;
    for entry in Reader::new(bytes, None) {
        assert!(entry.line >= last_line.max(1));
        last_line = entry.line;
        match entry.puzzle {
            Ok(puzzle) => {
                let json = serde_json::to_string(&puzzle).unwrap();
                assert_eq!(json.parse::<Puzzle>(), Ok(puzzle));
            }
            Err(error) => {
                let message = error.to_string();
                assert!(message.len() < 2000 && !message.contains(char::is_control), "{message:?}");
            }
        }
    }
    assert!(last_line > 0);
});
