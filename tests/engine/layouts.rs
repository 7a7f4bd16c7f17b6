//! Jigsaws, the presets and a puzzle's own houses.

use hyper_sudoku::convert::{Form, write};
use hyper_sudoku::render::{Ink, Walkthrough};
use hyper_sudoku::{Coord, ErrorKind, HintLevel, Puzzle, Size, Solver, Variant, solve, verify};
use serde_json::json;

use crate::common::{generate_one, to_json, try_generate, with};

const SIX: &str = "AAAABBAACCBBCCCCBBDDEEEEDDEEFFDDFFFF";

fn jigsaw(size: Size, variant: Variant) -> Puzzle {
    generate_one(json!({"size": size.side(), "variant": variant, "jigsaw": true, "seed": 5}))
}

fn refusal(text: impl ToString) -> String {
    text.to_string().parse::<Puzzle>().unwrap_err().to_string()
}

fn cells(names: &str) -> Vec<Coord> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

#[test]
fn every_variant_is_explained_hinted_and_written_out_with_boxes_and_as_a_jigsaw() {
    for &variant in Variant::ALL {
        for (is_jigsaw, cages) in [(false, false), (true, false), (true, true)] {
            let puzzle =
                generate_one(json!({"variant": variant, "jigsaw": is_jigsaw, "cages": cages}));
            assert_eq!(puzzle.regions().is_some(), is_jigsaw);
            let trace = Solver::new().explain(&puzzle).unwrap();
            assert_eq!(verify(&to_json(&trace).to_string().parse().unwrap()).unwrap().searched, 0);
            let area = Solver::new().hint(&puzzle, HintLevel::Area).unwrap().text;
            assert!(
                !area.split([' ', '.', ',']).any(|word| word.parse::<Coord>().is_ok()),
                "{area}"
            );
            assert!(!is_jigsaw || trace.steps.iter().all(|step| !step.text.contains(" box")));
            for form in [Form::Json, Form::FPuzzles] {
                let read: Puzzle = write(&puzzle, form).unwrap().parse().unwrap();
                assert_eq!((read.variant(), read.regions()), (variant, puzzle.regions()));
                assert!(read.extra_houses().is_empty() && read.cages() == puzzle.cages());
            }
            assert_eq!(write(&puzzle, Form::Line).is_err(), is_jigsaw);
        }
    }
}

#[test]
fn a_jigsaw_has_one_grade_however_it_is_turned() {
    for puzzle in [jigsaw(Size::Six, Variant::Classic), jigsaw(Size::Nine, Variant::Hyper)] {
        let side = puzzle.size().side();
        let turn = |grid: String| -> String {
            let source = |place: usize| (side - 1 - place % side) * side + place / side;
            (0..grid.len()).map(|place| char::from(grid.as_bytes()[source(place)])).collect()
        };
        let turned = with(
            &puzzle,
            json!({"givens": turn(puzzle.givens()), "regions": turn(puzzle.regions().unwrap())}),
        );
        assert_eq!(Solver::new().grade(&turned), Solver::new().grade(&puzzle));
        assert_eq!(write(&turned, Form::Standard), write(&puzzle, Form::Standard));
    }
}

#[test]
fn generated_regions_are_connected_and_the_same_upside_down() {
    for size in [Size::Four, Size::Six, Size::Nine] {
        let labels = jigsaw(size, Variant::Classic).regions().unwrap().into_bytes();
        let (side, last) = (size.side(), labels.len() - 1);
        let mut reached = vec![false; labels.len()];
        let mut pieces = 0;
        for start in 0..=last {
            pieces += usize::from(!reached[start]);
            let mut frontier = vec![start];
            while let Some(cell) = frontier.pop() {
                if !std::mem::replace(&mut reached[cell], true) {
                    let touches = |other: usize| {
                        (cell / side).abs_diff(other / side) + (cell % side).abs_diff(other % side)
                            == 1
                    };
                    frontier.extend(
                        (0..=last).filter(|&other| touches(other) && labels[other] == labels[cell]),
                    );
                }
            }
            let is_mirrored = |other: usize| {
                (labels[start] == labels[other]) == (labels[last - start] == labels[last - other])
            };
            assert!((0..=last).all(is_mirrored));
        }
        assert_eq!(pieces, side);
    }
}

#[test]
fn extra_houses_can_spell_a_preset() {
    let star = generate_one(json!({"variant": "asterisk"}));
    let classic = star.clone().with_variant(Variant::Classic).unwrap();
    let own =
        classic.with_extra_house(cells("r2c5 r3c3 r3c7 r5c2 r5c5 r5c8 r7c3 r7c7 r8c5")).unwrap();
    assert_eq!(solve(&own), solve(&star));
    assert_eq!(write(&own, Form::Json).unwrap().parse(), Ok(own));
}

#[test]
fn other_programs_jigsaws_are_read() {
    let blank = ".".repeat(36);
    let rows: Vec<Vec<u8>> = SIX
        .as_bytes()
        .chunks(6)
        .map(|row| row.iter().map(|label| label - b'A').collect())
        .collect();
    for text in [
        format!("{blank}|{}|", SIX.to_lowercase()),
        json!({"givens": blank, "regions": rows}).to_string(),
        json!({"givens": blank, "regions": SIX, "variant": "jigsaw"}).to_string(),
        "6j:zj,cbadbdabd_c_baa_aab_c_a".into(),
    ] {
        let puzzle: Puzzle = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!((puzzle.variant(), puzzle.regions()), (Variant::Classic, Some(SIX.into())));
    }
    let variant =
        |extra| format!("{}||{extra}", ".".repeat(81)).parse::<Puzzle>().unwrap().variant();
    assert_eq!([variant('P'), variant('C')], [Variant::Percent, Variant::DisjointGroups]);
}

#[test]
fn a_drawn_board_is_never_read_without_its_houses() {
    let board = |puzzle: &Puzzle| {
        let text =
            Walkthrough::new(&Solver::new().explain(puzzle).unwrap()).text(Ink::Plain).unwrap();
        text.split("\n\n").nth(1).unwrap().to_owned()
    };
    for size in [Size::Six, Size::Nine] {
        assert!(refusal(board(&jigsaw(size, Variant::Classic))).contains("regions drawn on it"));
    }
    let percent = generate_one(json!({"variant": "percent"}));
    assert_eq!(board(&percent).parse(), Ok(percent));
}

#[test]
fn a_bad_layout_is_refused_with_its_cause() {
    let six = |key: &str, value| json!({"givens": ".".repeat(36), key: value});
    assert!(
        refusal(six("regions", json!(SIX.replacen('B', "A", 1))))
            .ends_with("the region at r1c1 has 7 cells; expected 6")
    );
    assert!(refusal(six("regions", json!("AAB"))).ends_with("3 labels; expected 36"));
    assert!(refusal(six("extra_houses", json!([["r1c1"]]))).ends_with("has 1 cell; expected 6"));
    let house = cells("r1c1 r2c2 r3c3 r4c4 r5c5 r6c6");
    assert!(six("extra_houses", json!(vec![&house; 46])).to_string().parse::<Puzzle>().is_ok());
    assert!(refusal(six("extra_houses", json!(vec![&house; 47]))).contains("has 65 houses"));
}

#[test]
fn a_layout_that_no_grid_fills_is_named_as_the_fault() {
    // By the law of leftovers r1c6 and r2c6 are equal, but they share a column.
    let torn = Puzzle::empty(Size::Six, Variant::Classic)
        .unwrap()
        .with_regions("AAAAAB BBBBBA CCCDDD CCCDDD EEEFFF EEEFFF")
        .unwrap();
    let nine = Puzzle::empty(Size::Nine, Variant::Classic).unwrap();
    let crowded =
        nine.with_extra_house(cells("r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r2c9")).unwrap();
    for (puzzle, cause) in [(torn, "its regions cannot"), (crowded, "extra house 1 cannot")] {
        let error = solve(&puzzle).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::NoSolution);
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(try_generate(Solver::new(), json!({"layout": puzzle})), Err(error));
    }
}
