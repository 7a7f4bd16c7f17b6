//! What the caller may say about the input: its format, and that its rules are to be found out.

use hyper_sudoku::Variant;
use hyper_sudoku::input::{Format, Reader};
use serde_json::json;

use crate::fixtures::*;
use crate::writers::{fpuzzles, fpuzzles_link, hodoku, iss, rows, solo};

fn read_as(format: Format, text: &str) -> Vec<String> {
    let entries = Reader::new(text.as_bytes(), None).with_format(format);
    entries
        .map(|entry| entry.puzzle.map_or_else(|error| error.to_string(), |puzzle| puzzle.givens()))
        .collect()
}

#[test]
fn a_named_format_reads_its_own_and_no_other() {
    let samples = [
        (Format::Line, A.to_owned()),
        (Format::Grid, rows(A).join("\n")),
        (Format::Csv, format!("id,puzzle\n1,{A}")),
        (Format::Json, format!("{{\n\"givens\": \"{A}\"\n}}")),
        (Format::FPuzzles, fpuzzles(A).to_string()),
        (Format::FPuzzles, fpuzzles_link(&fpuzzles(A).to_string())),
        (Format::OpenSudoku, format!("<opensudoku><game data=\"{A}\"/></opensudoku>")),
        (Format::Iss, iss(A)),
        (Format::Solo, solo(A)),
        (Format::Andoku, format!("{A}||H")),
    ];
    for (format, text) in &samples {
        assert_eq!(read_as(*format, &format!("# A comment\n{text}")), [A], "{format}");
        let found = read_as(*format, &hodoku(A));
        assert!(found.len() == 1 && found[0].contains(' '), "{format}: {found:?}");
    }
}

#[test]
fn a_named_format_settles_what_the_content_cannot() {
    let sparse = format!("{SPARSE_MINI}\n").repeat(16);
    assert_eq!(read_as(Format::Line, &sparse).len(), 16);
    assert_eq!(read_as(Format::Grid, &sparse), [sparse.replace('\n', "")]);
    assert!(
        read_as(Format::Line, &format!("Monday\n{A}"))[0].contains("\"Monday\" is not a puzzle")
    );
}

#[test]
fn auto_takes_the_first_rules_under_which_a_grid_is_proper() {
    let variant_of = |text: &str| {
        let entry = Reader::new(text.as_bytes(), None).with_auto_variant().next().unwrap();
        entry.puzzle.unwrap().variant()
    };
    for variant in [Variant::Hyper, Variant::Classic, Variant::X] {
        let puzzle = crate::common::generate_one(json!({"variant": variant}));
        assert_eq!(variant_of(&puzzle.givens()), variant);
    }
    assert_eq!(variant_of(&format!("{A}||X")), Variant::X);
}
