//! The calls that the JavaScript and Python packages share. Each takes its input as text and its
//! options as JSON, and gives the JSON that the command line prints. So a binding has only to carry
//! strings.

mod failure;
mod generate;
mod names;
mod options;
mod pictures;
mod puzzles;
#[cfg(test)]
mod schema;

use std::panic::{UnwindSafe, catch_unwind};

use hyper_sudoku::Error;
use serde::Serialize;

use failure::Failure;
use options::parse;

/// Makes the call with this name. The error is JSON too, with a `status`.
pub fn call(name: &str, input: &str, options: &str) -> Result<String, String> {
    dispatch(name, input, options).map_err(|failure| json(&failure))
}

fn dispatch(name: &str, input: &str, options: &str) -> Result<String, Failure> {
    match name {
        "explain" => puzzles::explain(input, &parse(options)?),
        "hint" => puzzles::hint(input, &parse(options)?),
        "grade" => puzzles::grade(input, &parse(options)?),
        "solve" => puzzles::solve(input, &parse(options)?),
        "verify" => puzzles::verify(input),
        "read" => Ok(puzzles::read(input, &parse(options)?)),
        "convert" => puzzles::convert(input, &parse(options)?),
        "houses" => puzzles::houses(input, &parse(options)?),
        "generate" => generate::generate(&parse(options)?),
        "techniques" => Ok(pictures::techniques()),
        "lesson" => pictures::lesson(input, &parse(options)?),
        "lesson-viewer" => pictures::lesson_viewer(input, &parse(options)?),
        "walkthrough" => pictures::walkthrough(input, &parse(options)?),
        "picture" => pictures::picture(input, &parse(options)?),
        "boards" => pictures::boards(input, &parse(options)?),
        _ => Err(Failure::invalid(format!("there is no call {name:?}"))),
    }
}

/// Turns a panic into a failure whose status is `internal`, where panics unwind.
pub fn catching_panics(
    call: impl FnOnce() -> Result<String, String> + UnwindSafe,
) -> Result<String, String> {
    catch_unwind(call).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        Err(json(&Failure::new("internal", format!("internal error: {cause}"))))
    })
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results have only string keys")
}

fn to_json(result: Result<impl Serialize, Error>) -> Result<String, Failure> {
    Ok(json(&result?))
}

#[test]
fn a_panic_is_a_failure() {
    let failure = catching_panics(|| panic!("the grid is full")).unwrap_err();
    assert_eq!(failure, r#"{"status":"internal","error":"internal error: the grid is full"}"#);
}
