//! A puzzle on each line, bare or in a table.

use hyper_sudoku::input::Reader;
use hyper_sudoku::{Puzzle, Variant};

use crate::fixtures::*;
use crate::writers::rows;

#[test]
fn a_puzzle_is_found_among_its_labels() {
    for line in [
        format!("12,{A},3.4"),
        format!("{A_SOLVED},{A}"),
        format!("{A}|{A_SOLVED}|easy"),
        format!("#3 {A}"),
        format!("{A} 2024.01.15.10.30.00.1"),
        format!("{A} https://sudokupad.app/scl{}", "N4Ig".repeat(20)),
        format!("00001a3b305c {A}  1.2"),
        format!("Try `{A}`, it is fun"),
        format!("https://example.org/?bd={A}"),
        format!("{}\t3.4", rows(A).join(" ")),
        A.replace('.', "0"),
        A.replace("...", "…"),
        A.replace('3', "３"),
    ] {
        assert_eq!(read(&line), [A], "{line}");
    }
}

#[test]
fn a_damaged_line_is_reported_in_its_place() {
    for damaged in [
        &B[..80],
        &B[..30],
        &B[..16],
        &B[..9],
        "2.3.. oops",
        &B.replace('.', "o"),
        &format!("{B}1"),
        &format!("{B} {A}"),
        &B.replacen('7', "x", 1),
        &format!("{} {}", &B[..36], &B[37..]),
        &format!("{},{A_SOLVED}", &A[..80]),
        "3x3:a1b",
        "{givens: 1}",
        &format!("{{\"givens\": \"{B}"),
        &format!("{{\"givens\": \"{B}\", \"cages\": ["),
    ] {
        assert_fault_between(&format!("{A}\n{damaged}\n{C}"));
        assert_fault_between(&format!("{{\"givens\":\"{A}\"}}\n{damaged}\n{{\"givens\":\"{C}\"}}"));
    }
}

#[test]
fn a_fault_names_its_place_and_what_was_expected() {
    assert_eq!(read(format!("\n{}", &A[1..])), ["line 2: the puzzle has 80 cells; expected 81"]);
    assert_eq!(
        refusal(&format!("é… {}", A.replacen('4', "%", 1))),
        r#"r2c4 is "%"; expected a digit from 1 to 9, or "." for a blank"#
    );
}

#[test]
fn prose_is_passed_over() {
    for prose in [
        "Page 1 of 2",
        "No. 12345",
        "2024-01-15 10:30:00",
        "ED=7.2/1.2/1.2",
        "(c) 2024",
        "A big black pig fell",
        "[code]",
        "550e8400-e29b-41d4-a716-446655440000",
        &"-".repeat(81),
        &format!("# {C}"),
    ] {
        assert_eq!(
            read([prose, A, prose, &rows(B).join("\n"), prose].join("\n")),
            [A, B],
            "{prose}"
        );
    }
}

#[test]
fn titles_come_from_comments_and_headings() {
    let title = |text: String| text.parse::<Puzzle>().unwrap().title().map(String::from);
    assert_eq!(title(format!("{A} # <b>Très</b> — dur")).unwrap(), "<b>Très</b> — dur");
    assert_eq!(title(format!("Grid 07\n{}", rows(A).join("\n"))).unwrap(), "Grid 07");
    assert_eq!(title(format!("#AAnn\n#DFirst try\n#B01-02-2003\n{A}")).unwrap(), "First try");
    assert_eq!(title(format!("A licence\nof two lines\n{A}")), None);
    assert_eq!(title(format!("{A} {}", "z".repeat(999))).unwrap().len(), 200);
}

#[test]
fn a_title_cut_at_a_space_reads_back() {
    let puzzle: Puzzle = format!("{A} {}", "z ".repeat(200)).parse().unwrap();
    assert_eq!(serde_json::to_string(&puzzle).unwrap().parse(), Ok(puzzle));
}

#[test]
fn sixteen_characters_are_a_mini_or_a_row() {
    assert_eq!(read([SPARSE_MINI; 16].join("\n")), [SPARSE_MINI; 16]);
    let numbered: String = (1..=16).map(|id| format!("{id},{MINI}\n")).collect();
    assert_eq!(read(numbered), [MINI; 16]);
    let hex = rows(HEX).join("\n");
    let mixed = [SPARSE_MINI, &hex, "", SPARSE_MINI, A_SOLVED, MINI, HEX].join("\n");
    assert_eq!(read(mixed), [SPARSE_MINI, HEX, SPARSE_MINI, A_SOLVED, MINI, HEX]);
    let fault = "line 2: the puzzle has 15 cells; expected 16 for a 4×4";
    assert_eq!(
        read([SPARSE_MINI, &MINI[1..], SPARSE_MINI].join("\n")),
        [SPARSE_MINI, fault, SPARSE_MINI]
    );
}

#[test]
fn a_header_names_the_column_of_puzzles() {
    let table =
        format!("Solution;Puzzle;Givens;Variant;Name\n{A_SOLVED};{A};24;X;\"two\nlines\"\n;;;;");
    let puzzle = position(&table);
    assert_eq!([&puzzle["givens"], &puzzle["variant"], &puzzle["title"]], [A, "x", "two\nlines"]);
    assert_eq!(read(format!("puzzle,data\n1,{A}")), [A]);
}

#[test]
fn a_solution_never_stands_in_for_a_lost_puzzle() {
    for lost in ["", "NaN", "#REF!", "3.7E+80", &format!("\"{}\"", "370,".repeat(20)), "\"12"] {
        assert_fault_between(&format!("quizzes,solutions\n{A},\n{lost},{A_SOLVED}\n{C},"));
    }
}

#[test]
fn the_chosen_variant_wins_over_the_stated_and_the_default() {
    let text = format!("{A}\n{A}||X\n{MINI}");
    let variants = |chosen| -> Vec<_> {
        Reader::new(text.as_bytes(), chosen).map(|entry| entry.puzzle.unwrap().variant()).collect()
    };
    assert_eq!(variants(None), [Variant::Classic, Variant::X, Variant::Classic]);
    assert_eq!(variants(Some(Variant::DisjointGroups)), [Variant::DisjointGroups; 3]);
}

#[test]
fn parsing_wants_exactly_one_puzzle() {
    assert!(refusal(" \n").starts_with("the input is empty"));
    assert!(refusal("hello").starts_with("no puzzle in \"hello\""));
    assert_eq!(refusal(&format!("{A}\n{B}")), "the input holds several puzzles; expected one");
}

#[test]
fn quotes_may_hold_commas_and_line_breaks_anywhere_in_a_table() {
    for text in [
        format!("\"source, year\",puzzle,solution\nbook,{A},{A_SOLVED}"),
        format!("\"source\nand year\",puzzle,solution\nbook,{A},{A_SOLVED}"),
        format!("title,puzzle\n\"two\nlines\",{A}"),
        format!("id;\"a, b\";puzzle\n1;\"\"\"x\"\"\n\ny\";{A}"),
    ] {
        assert_eq!(read(&text), [A], "{text}");
    }
    let slipped = format!("id,puzzle,solution\n{A},{A_SOLVED}");
    assert!(refusal(&slipped).contains("the row has 2 fields, and the header 3"));
}

#[test]
fn a_title_cannot_command_a_terminal_or_reorder_text() {
    let title = "a\u{202e}b\u{9b}c\u{7f}\u{2066}d\u{7}";
    for text in
        [format!("{A} {title}"), serde_json::json!({"givens": A, "title": title}).to_string()]
    {
        assert_eq!(position(&text)["title"], "abcd");
    }
    assert!(refusal(title).is_ascii());
}
