//! Photos and screenshots. The photos are simulated, from pages that `hyper print` made.

use std::fs;
use std::io::{self, Read};

use hyper_sudoku::input::{Entry, Format, Reader};
use hyper_sudoku::{Coord, Puzzle, Variant};
use serde_json::{Value, json};

const PRINTED: &str =
    "..56......3......7..81...6...2..4.....7...5.....5..7...2...18..1......4......39..";

fn file(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/pictures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn entry(bytes: &[u8]) -> Entry {
    let [entry] = Reader::new(bytes, None).collect::<Vec<_>>().try_into().unwrap();
    entry
}

fn position(name: &str) -> Value {
    json!(entry(&file(name)).puzzle.unwrap())
}

fn fault(bytes: &[u8]) -> (&'static str, String) {
    let error = entry(bytes).puzzle.unwrap_err();
    (error.code(), error.to_string())
}

#[test]
fn a_tilted_and_creased_page_is_read_any_way_up() {
    // The last is stored mirrored, with a tag that says so.
    for (name, first_corner) in [
        ("../../examples/photo.jpg", [0.21, 0.11]),
        ("sideways.webp", [0.11, 0.79]),
        ("tagged.jpg", [0.21, 0.11]),
    ] {
        let Entry { puzzle, picture, line, .. } = entry(&file(name));
        let (puzzle, picture) = (puzzle.unwrap(), picture.unwrap());
        assert_eq!(
            (puzzle.givens().as_str(), puzzle.variant(), line),
            (PRINTED, Variant::Hyper, 0)
        );
        assert!(picture.remarks().is_empty(), "{name}");
        let is_near = |axis: usize| (picture.corners[0][axis] - first_corner[axis]).abs() < 0.02;
        assert!(is_near(0) && is_near(1), "{name}: {:?}", picture.corners);
    }
}

#[test]
fn entries_are_told_by_their_ink() {
    let read = position("solo.png");
    assert_eq!(read["variant"], "classic");
    assert_eq!(
        read["givens"],
        ".3....19.89..352.....8.23....65.8...4...7...6...6.49....49.7.....548..19.79....4."
    );
    assert_eq!(
        read["entries"],
        "5.2.............6..........9...........3.............1.......3......3...3........"
    );
    let notes = json!({
        "r1c5": [4, 6], "r2c4": [1], "r3c1": [1, 5, 6, 7], "r3c2": [1, 4, 5, 6],
        "r4c9": [1, 2, 3, 4, 5, 6, 7, 8, 9], "r5c2": [1, 2, 5, 8], "r6c3": [1, 2, 3, 7, 8],
        "r7c1": [1, 2, 3], "r9c9": [2, 3, 5, 6, 8],
    });
    assert_eq!(read["notes"], notes);
}

#[test]
fn entries_are_told_by_their_paper_where_the_givens_are_shaded() {
    let read = position("gnome.png");
    assert_eq!(read["variant"], "classic");
    assert_eq!(
        read["givens"],
        "...8.7....4..3..7.6...5...1..........5.6.3.4.1..479..5.2.....3...51826...6.....2."
    );
    assert_eq!(
        read["entries"],
        "3.9.........2..............4............1...........6....7.....7................7"
    );
    // Some of these are red, one cell is selected, and the 1 is at the bottom.
    assert_eq!(read["notes"]["r2c7"], json!([2, 5, 8, 9]));
    assert_eq!(read["notes"]["r9c3"], json!([1, 3, 4, 7, 8, 9]));
}

#[test]
fn a_dark_screenshot_with_highlights_gives_the_whole_position() {
    let shown: Puzzle = serde_json::from_slice(&file("playground-dark.json")).unwrap();
    assert_eq!(position("playground-dark.webp"), json!(shown));
}

#[test]
fn diagonals_may_be_shaded_or_drawn() {
    for name in ["shaded-x.png", "lined-x.png"] {
        let Entry { puzzle, picture, .. } = entry(&file(name));
        assert_eq!(puzzle.unwrap().variant(), Variant::X, "{name}");
        assert!(picture.unwrap().remarks().is_empty(), "{name}");
    }
}

#[test]
fn a_page_gives_its_grids_in_reading_order() {
    let starts: Vec<String> = Reader::new(&file("four-grids.png")[..], None)
        .map(|entry| entry.puzzle.unwrap().givens()[..9].into())
        .collect();
    assert_eq!(starts, ["..56.....", "...6....8", "7...5.3..", "..9...3.2"]);
}

#[test]
fn handwriting_is_named_and_left_out() {
    let Entry { puzzle, picture, .. } = entry(&file("handwriting.jpg"));
    let (error, picture) = (puzzle.unwrap_err(), picture.unwrap());
    let cells: Vec<String> = error.cells().iter().map(Coord::to_string).collect();
    assert_eq!(
        (error.code(), cells.join(" ").as_str()),
        ("handwriting", "r1c2 r2c4 r3c6 r4c8 r5c9")
    );
    assert_eq!(picture.position.givens(), PRINTED);
    assert!(picture.remarks().is_empty());
}

#[test]
fn what_is_not_read_is_named() {
    for (name, code, words) in [
        ("killer.png", "unread-marks", "cages"),
        ("thermo.png", "unread-marks", "lines, dots"),
        ("jigsaw.png", "unread-marks", "jigsaw"),
        ("six.png", "no-grid-in-picture", "another size"),
        ("no-grid.png", "no-grid-in-picture", "no whole 9×9 grid"),
    ] {
        let found = fault(&file(name));
        assert!(found.0 == code && found.1.contains(words), "{name}: {found:?}");
    }
}

#[test]
fn a_picture_that_is_cut_short_is_damaged() {
    for name in ["solo.png", "handwriting.jpg", "sideways.webp"] {
        let whole = file(name);
        for length in [12, 40, whole.len() / 2] {
            let (code, words) = fault(&whole[..length]);
            assert!(code == "unreadable" && words.contains("damaged"), "{name} {length}: {words}");
        }
    }
}

#[test]
fn a_picture_past_the_limits_is_refused_before_it_is_decoded() {
    // Its header now claims 20,000 by 20,000 pixels.
    let mut jpeg = file("handwriting.jpg");
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[0x4e, 0x20, 0x4e, 0x20]);
    assert_eq!(
        fault(&jpeg),
        ("over-limit", "the picture is over the limit of 64 megapixels".into())
    );

    let endless = b"\x89PNG".chain(io::repeat(0));
    let error = Reader::new(endless, None).next().unwrap().puzzle.unwrap_err();
    assert_eq!(error.to_string(), "the picture is over the limit of 64 MiB");
}

#[test]
fn a_picture_is_a_format_that_can_be_named() {
    let read = |bytes: &[u8], format| Reader::new(bytes, None).with_format(format).next().unwrap();
    assert!(read(&file("solo.png"), Format::Picture).puzzle.is_ok());
    assert!(read(&file("solo.png"), Format::Line).puzzle.is_err());
    assert!(read(PRINTED.as_bytes(), Format::Picture).puzzle.is_err());
}

#[test]
fn a_text_may_start_as_a_picture_does() {
    let puzzle = entry(format!("RIFF Weekly\n{PRINTED}\n").as_bytes()).puzzle.unwrap();
    assert_eq!((puzzle.title(), puzzle.givens().as_str()), (Some("RIFF Weekly"), PRINTED));
}
