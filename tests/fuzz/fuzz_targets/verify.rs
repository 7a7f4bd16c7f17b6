//! No trace makes `verify`, or a renderer, panic or hang.

#![no_main]

use hyper_sudoku::render::{Ink, Walkthrough, step_svg};
use hyper_sudoku::{Trace, verify};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(trace) = serde_json::from_slice::<Trace>(bytes) else { return };
    match verify(&trace) {
        Ok(proof) => assert_eq!(proof.proved + proof.searched, trace.steps.len()),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
    let _ = (Walkthrough::new(&trace).text(Ink::Plain), step_svg(&trace, 0));
});
