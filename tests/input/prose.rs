//! One-line puzzles in mail and posts: wrapped, or followed by punctuation.

use crate::fixtures::*;
use crate::writers::{rows, spread};

fn wrapped(text: &str, width: usize) -> String {
    let lines: Vec<_> = text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
    lines.join("\n")
}

#[test]
fn a_wrapped_puzzle_is_joined() {
    for width in 21..=78 {
        let text = format!("Try this one:\n\n{}\n\nThanks", wrapped(A, width));
        assert_eq!(read(&text), [A], "{text}");
    }
    for text in [
        format!("> {}", wrapped(A, 70).replace('\n', "\n> ")),
        wrapped(A, 75).replace('\n', "=\n"),
        wrapped(&format!("Here it is: {A} thanks"), 72),
        wrapped(&rows(A).join(" "), 30),
        wrapped(&spread(A, " ", "0").join(" "), 70),
        format!("{} {}", &A[..50], &A[50..]),
    ] {
        assert_eq!(read(&text), [A], "{text}");
    }
    assert_eq!(read(wrapped(HEX, 64)), [HEX]);
}

#[test]
fn a_wrapped_batch_keeps_its_places() {
    assert_eq!(read([A, B, C].map(|grid| wrapped(grid, 72)).join("\n")), [A, B, C]);
    assert_fault_between(&[A, &B[1..], C].map(|grid| wrapped(grid, 72)).join("\n"));
}

#[test]
fn damaged_neighbours_are_never_joined() {
    let faults =
        |text: String| read(text).iter().filter(|found| found.starts_with("line ")).count();
    for length in (46..=64).chain(66..=76) {
        assert_eq!(faults(format!("{}\n{}", &A[..length], &C[..81 - length])), 2, "{length}");
        // Beside a whole line, even the halves of one puzzle were not wrapped.
        assert_eq!(faults(format!("{C}\n{}", wrapped(A, length))), 2);
        assert_eq!(faults(format!("{}\n{C}", wrapped(A, length))), 2);
    }
}

#[test]
fn lines_that_are_not_joined_name_the_wrap() {
    for text in [wrapped(A, 80), format!("{C}\n{}", wrapped(A, 50))] {
        assert!(read(text).last().unwrap().contains("one puzzle that was wrapped"));
    }
}

#[test]
fn punctuation_after_a_puzzle_is_no_cell() {
    let zeros = A.replace('.', "0");
    for text in [
        format!("{zeros}."),
        format!("{zeros}..."),
        format!("{A}??"),
        format!("**{A}**"),
        format!("_{A}_"),
        format!("I am stuck on {A}."),
        format!("I am stuck on {A}... Any hints?"),
    ] {
        assert_eq!(read(&text), [A], "{text}");
    }
}

#[test]
fn a_code_may_end_a_sentence() {
    assert_eq!(read("Try 2x2:c1_3b2_2b3_1c."), [MINI]);
}

#[test]
fn a_solver_s_notes_are_no_rows() {
    assert_eq!(read(format!("{A}\nr2c1 = {{1,4,5,9}}\n(5)r1c2 = (5-7)r1c8")), [A]);
}

#[test]
fn a_last_dot_that_may_be_a_cell_is_refused() {
    let message = "the puzzle has 82 cells; expected 81; \
                   if the last \".\" is a full stop and not a blank, remove it";
    let shifted = format!("I am stuck on {}.{}", &A[..60], &A[60..]);
    for text in [format!("{A}."), format!("Puzzle 3: {A}."), shifted] {
        assert_eq!(refusal(&text), message);
    }
}

#[test]
fn a_stray_sign_or_a_comment_is_named() {
    assert!(refusal(&A.replacen('2', "%2", 1)).starts_with("column 7: \"%\" is not a cell"));
    assert!(refusal(&format!("# {A}")).contains("which is a comment"));
}

#[test]
fn cells_may_be_joined_or_pictured() {
    let emoji = |sign| if sign == '.' { "⬜".into() } else { format!("{sign}\u{fe0f}\u{20e3}") };
    for text in [
        rows(A).join("+"),
        format!("[{}]", spread(A, "][", " ").join("][")),
        A.chars().map(emoji).collect(),
        A.replace('3', "٣").replace('7', "۷"),
    ] {
        assert_eq!(read(&text), [A], "{text}");
    }
}
