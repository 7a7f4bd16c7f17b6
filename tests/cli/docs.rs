//! Keeps the docs true.

use std::fs;

use crate::hyper;

/// Runs the `console` blocks. `TRYCMD=overwrite` rewrites their output.
#[test]
fn the_examples_give_the_output_shown() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}

#[test]
fn generated_files_are_current() {
    for (path, arguments) in [
        ("docs/techniques.md", "techniques --format markdown"),
        ("docs/schema/trace.json", "schema trace"),
        ("docs/schema/position.json", "schema position"),
        ("docs/schema/hint.json", "schema hint"),
        ("docs/hint.svg", "hint examples/position.json --level 4 --format svg"),
    ] {
        let saved = fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert!(
            hyper(arguments, "").stdout == saved,
            "out of date: run `hyper {arguments} > {path}`"
        );
    }
}
