//! Encodings, streaming and limits.

use std::io::{self, Read};

use hyper_sudoku::input::Reader;

use crate::fixtures::*;
use crate::writers::{fpuzzles_link, spread};

/// Gives a byte at a time, then fails.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.read(&mut buffer[..1])? {
            0 => Err(io::Error::other("unplugged")),
            count => Ok(count),
        }
    }
}

/// Stands for a pipe that is kept open.
struct Silence;

impl Read for Silence {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited for more input");
    }
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("Grün{end}{}{end}", spread(A, "\u{a0}", ".").join(end));
        let marked = format!("\u{feff}{text}");
        let encodings: [(Vec<u8>, _); 4] = [
            (marked.clone().into(), "Grün"),
            (marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), "Grün"),
            (marked.encode_utf16().flat_map(u16::to_be_bytes).collect(), "Grün"),
            (latin_1(&text.replace('\u{a0}', " ")), "Gr\u{fffd}n"),
        ];
        for (bytes, title) in encodings {
            let entry = Reader::new(Trickle(&bytes), None).next().unwrap();
            let puzzle = entry.puzzle.unwrap();
            assert_eq!((entry.line, &*puzzle.givens(), puzzle.title()), (2, A, Some(title)));
        }
    }
}

fn latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|sign| sign as u8).collect()
}

#[test]
fn a_failed_read_is_the_last_entry() {
    let text = format!("{A}\n{}", &B[..40]);
    let entries: Vec<_> = Reader::new(Trickle(text.as_bytes()), None).collect();
    assert_eq!(entries.len(), 2);
    assert_eq!(
        entries[1].puzzle.as_ref().unwrap_err().to_string(),
        "cannot read the input: unplugged"
    );
}

#[test]
fn a_whole_line_is_answered_at_once() {
    for line in [A, MINI, HEX, &A[1..], "2x2:c1_3b2_2b3_1c", &format!("{{\"givens\":\"{A}\"}}")] {
        let line = format!("{line}\r");
        assert!(Reader::new(line.as_bytes().chain(Silence), None).next().is_some());
    }
}

#[test]
fn a_file_that_is_not_text_is_named() {
    for (start, kind) in [
        (&b"PK\x03\x04"[..], ".xlsx"),
        (b"%PDF-1.4", "PDF"),
        (b"{\\rtf1", "RTF"),
        (b"GIF89a", "GIF is not read; save it as JPEG or PNG"),
        (b"\0\0\0\x18ftypheic", "HEIC"),
    ] {
        let found = read([start, b"\n0000000015 00000 n\n"].concat());
        assert!(matches!(&found[..], [fault] if fault.contains(kind)), "{found:?}");
    }
}

#[test]
fn grids_stream() {
    let grids = format!("{}\n\n", spread(A, " ", ".").join("\n")).repeat(30);
    assert_eq!(Reader::new(grids.as_bytes().chain(Silence), None).take(15).count(), 15);
}

#[test]
fn endless_noise_is_refused() {
    for byte in [b'\n', b'1'] {
        let entries: Vec<_> = Reader::new(io::repeat(byte), None).collect();
        assert_eq!(entries.len(), 1);
        assert!(entries[0].puzzle.as_ref().unwrap_err().to_string().contains("limit"));
    }
}

#[test]
fn each_limit_is_named() {
    for (text, limit) in [
        ("1".repeat(70_000), "64 KiB"),
        ("[".repeat(100_000), "32 levels"),
        (format!("{}\"{A}\"{}", "[".repeat(40), "]".repeat(40)), "32 levels"),
        (format!("[\n{}", format!(" \"{A}\",\n").repeat(100_000)), "8 MiB"),
        (format!("[{}0]", "0,".repeat(200_000)), "256 KiB"),
        (format!("?load={}", "A".repeat(20_000)), "12000 characters"),
        (fpuzzles_link(&" ".repeat(300_000)), "262144 characters"),
    ] {
        let message = refusal(&text);
        assert!(message.contains(&format!("limit of {limit}")), "{message}");
    }
    assert_fault_between(&format!("{A}\n{}\n{C}", "1".repeat(9 << 20)));
}

#[test]
fn unclosed_tags_cost_linear_time() {
    assert_eq!(read(format!("<opensudoku>{}", "<game \"".repeat(200_000))).len(), 200_000);
}

#[test]
fn what_is_not_utf_8_in_a_cell_names_the_encoding() {
    let wide =
        |order: fn(u16) -> [u8; 2]| format!("{A}\n").encode_utf16().flat_map(order).collect();
    for bytes in [
        latin_1(&A.replace('.', "·")),
        latin_1(&spread(A, "", "·").join("\n")),
        latin_1(&spread(A, " ", "·").join("\n")),
        latin_1(&spread(A, "\u{a0}", ".").join("\n")),
        latin_1(&A.replacen('3', "é", 1)),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
    ] {
        let found = read(bytes);
        assert!(
            matches!(&found[..], [fault] if fault.ends_with("save the file as UTF-8")),
            "{found:?}"
        );
    }
}
