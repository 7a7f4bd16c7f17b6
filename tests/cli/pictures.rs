//! Pictures as input. `tests/input/pictures.rs` tests what is read from them.

use crate::hyper;

#[test]
fn an_error_has_the_position_as_read_and_no_line() {
    let run = hyper("explain tests/pictures/handwriting.jpg --format json", "");
    let [error] = &run.json()[..] else { panic!() };
    assert_eq!((run.status, &error["code"], error.get("line")), (2, &"handwriting".into(), None));
    assert_eq!(error["cells"].as_array().unwrap().len(), 5);
    assert!(error["position"]["givens"].as_str().unwrap().starts_with("..56......3"));
    assert_eq!(error["position"]["variant"], "hyper");
}

#[test]
fn the_grid_that_is_shown_can_be_read_again() {
    let shown = hyper("hint tests/pictures/handwriting.jpg", "").stderr;
    let grid = shown.split_once(":\n").unwrap().1.replace('?', " ");
    assert_eq!(hyper("solve", &grid).stdout, hyper("solve examples/photo.jpg", "").stdout);
}

#[test]
fn a_position_from_a_picture_can_be_read_again() {
    let position = hyper("convert tests/pictures/solo.png --to json", "").stdout;
    assert!(position.contains(r#""picture":{"corners":"#));
    let direct = hyper("convert tests/pictures/solo.png --to pencil-marks", "");
    assert_eq!(
        (hyper("convert --to pencil-marks", &position).stdout, direct.status),
        (direct.stdout, 0)
    );
}

#[test]
fn a_screenshot_may_be_the_progress() {
    let givens = hyper("convert tests/pictures/gnome.png", "").stdout;
    let run = hyper("convert --progress tests/pictures/gnome.png --to json", &givens);
    assert!(run.json()[0]["entries"].as_str().unwrap().starts_with("3.9.........2"));
}

#[test]
fn a_puzzle_that_is_improper_under_the_named_rules_is_shown_as_read() {
    let run = hyper("solve tests/pictures/solo.png --variant hyper", "");
    assert_eq!((run.status, run.stdout.as_str()), (1, "no-solution\n"));
    assert!(run.stderr.contains("under hyper rules, with ? after any cell to check and u before"));
    // It can be given back, with its entries.
    let grid = run.stderr.split_once("entry:\n").unwrap().1.replace('?', " ");
    let [again] = &hyper("convert --to json", &grid).json()[..] else { panic!("{grid}") };
    let direct = &hyper("convert tests/pictures/solo.png --to json", "").json()[0];
    assert_eq!((&again["givens"], &again["entries"]), (&direct["givens"], &direct["entries"]));
}
