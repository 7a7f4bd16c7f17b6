use std::collections::BTreeSet;

use hyper_sudoku::{
    Coord, ErrorKind, Generator, HintLevel, Level, Puzzle, Size, Solver, Symmetry, Variant,
};

type Image = fn(usize, usize) -> (usize, usize);

const IMAGES: [(Symmetry, Image); 6] = [
    (Symmetry::Rotational, |row, column| (8 - row, 8 - column)),
    (Symmetry::QuarterTurn, |row, column| (column, 8 - row)),
    (Symmetry::Mirror, |row, column| (row, 8 - column)),
    (Symmetry::Flip, |row, column| (8 - row, column)),
    (Symmetry::Diagonal, |row, column| (column, row)),
    (Symmetry::Full, |row, column| (8 - column, 8 - row)),
];

fn first(generator: &Generator, count: u64) -> impl Iterator<Item = Puzzle> {
    (0..count).map(|number| generator.puzzle(number).unwrap())
}

fn clues(puzzle: &Puzzle) -> usize {
    puzzle.givens().matches(char::is_numeric).count()
}

fn hyper() -> Generator {
    Generator::new(Size::Nine, Variant::Hyper).seed(1)
}

#[test]
fn a_seed_and_a_number_fix_the_puzzle() {
    let givens = |generator: Generator, number| generator.puzzle(number).unwrap().givens();
    assert_eq!(givens(hyper(), 3), givens(hyper(), 3));
    assert_ne!(givens(hyper(), 3), givens(hyper(), 4));
    assert_ne!(givens(hyper(), 3), givens(hyper().seed(2), 3));
}

#[test]
fn every_level_can_be_had() {
    for &level in Level::ALL {
        for generator in [
            hyper(),
            Generator::new(Size::Nine, Variant::X),
            Generator::new(Size::Nine, Variant::Classic).cages(true),
        ] {
            assert_eq!(
                Solver::new().grade(&generator.level(level).puzzle(0).unwrap()).unwrap().level,
                level
            );
        }
    }
}

#[test]
fn the_default_explanation_uses_what_was_asked_for() {
    for id in ["hidden-window", "x-wing", "unique-rectangle", "forcing-net"] {
        let steps = Solver::new().explain(&hyper().needing(id).puzzle(0).unwrap()).unwrap().steps;
        assert!(steps.iter().any(|step| step.technique == id), "{id}");
    }
}

#[test]
fn givens_have_the_symmetry_asked_for() {
    for (symmetry, image) in IMAGES {
        let givens = hyper().symmetry(symmetry).puzzle(0).unwrap().givens();
        let is_blank = |(row, column): (usize, usize)| givens.as_bytes()[row * 9 + column] == b'.';
        assert!(
            (0..81).all(|at| is_blank((at / 9, at % 9)) == is_blank(image(at / 9, at % 9))),
            "{symmetry}"
        );
    }
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    let classic = |size| Generator::new(size, Variant::Classic);
    for (generator, kind, cause) in [
        (
            hyper().needing("x-wing").level(Level::Easy),
            ErrorKind::Invalid,
            "is at least expert, so it cannot be easy",
        ),
        (hyper().needing("xwing"), ErrorKind::Invalid, "did you mean x-wing?"),
        (
            hyper().needing("rule-of-45"),
            ErrorKind::Invalid,
            "rule-of-45 does not apply to these rules; it needs a Killer, so pass --cages",
        ),
        (
            classic(Size::Nine).needing("hidden-window"),
            ErrorKind::Invalid,
            "hidden-window does not apply to these rules",
        ),
        (hyper().drill(true), ErrorKind::Invalid, "one technique"),
        (classic(Size::Nine).clues(10..=16), ErrorKind::Invalid, "17 to 80"),
        (hyper().minutes(0.0..=0.0), ErrorKind::Invalid, "ends above 0"),
        (Generator::new(Size::Six, Variant::Hyper), ErrorKind::Invalid, "need a 9×9 grid"),
        (classic(Size::Four).needing("jellyfish"), ErrorKind::GaveUp, "attempts met the request"),
    ] {
        let error = generator.puzzle(0).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn different_requests_from_one_seed_are_unrelated() {
    let requests = Level::ALL.iter().map(|&level| hyper().level(level));
    let requests =
        requests.chain([hyper(), hyper().symmetry(Symmetry::Mirror), hyper().clues(20..=40)]);
    let solve = |request: Generator| hyper_sudoku::solve(&request.puzzle(0).unwrap()).unwrap();
    assert_eq!(requests.map(solve).collect::<BTreeSet<_>>().len(), 8);
}

#[test]
fn ranges_are_met_and_windows_needed() {
    for puzzle in first(&hyper().clues(30..=36).minutes(2.0..=3.5), 8) {
        let grade = Solver::new().grade(&puzzle).unwrap();
        assert!((30..=36).contains(&clues(&puzzle)) && (2.0..=3.5).contains(&grade.minutes));
        assert_eq!(grade.needs_windows, Some(true));
    }
}

#[test]
fn easy_puzzles_span_their_level() {
    let counts: BTreeSet<_> =
        first(&hyper().level(Level::Easy), 30).map(|own| clues(&own)).collect();
    assert!(
        counts.first() <= Some(&27) && (34..=36).contains(counts.last().unwrap()),
        "{counts:?}"
    );
}

#[test]
fn killers_have_symmetric_cages_and_no_givens() {
    let killer = Generator::new(Size::Nine, Variant::Classic).cages(true);
    for (symmetry, image) in IMAGES {
        let puzzle = killer.clone().symmetry(symmetry).puzzle(0).unwrap();
        let shapes = |image: Image| -> BTreeSet<BTreeSet<_>> {
            let moved =
                |cell: &Coord| image(usize::from(cell.row) - 1, usize::from(cell.column) - 1);
            puzzle.cages().iter().map(|cage| cage.cells.iter().map(moved).collect()).collect()
        };
        assert_eq!(shapes(image), shapes(|row, column| (row, column)), "{symmetry}");
        assert_eq!(clues(&puzzle), 0, "{symmetry}");
    }
    let cages: Vec<_> =
        first(&killer.symmetry(Symmetry::Rotational), 10).flat_map(|own| own.cages()).collect();
    let of_size = |size| cages.iter().filter(|cage| cage.cells.len() == size).count();
    assert!((190..=250).contains(&of_size(2)) && of_size(1) <= 10, "{} {}", of_size(2), of_size(1));
}

#[test]
fn a_drill_starts_with_its_technique() {
    let classic = Generator::new(Size::Nine, Variant::Classic);
    for (generator, id) in [
        (hyper(), "hyper-only-cell"),
        (hyper(), "hidden-pair"),
        (classic.clone(), "skyscraper"),
        (classic.cages(true), "rule-of-45"),
    ] {
        let position = generator.needing(id).drill(true).puzzle(0).unwrap();
        let hint = Solver::new().hint(&position, HintLevel::Reasoning).unwrap();
        assert_eq!(hint.steps.unwrap()[0].technique, id);
    }
}
