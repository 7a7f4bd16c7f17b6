use hyper_sudoku::{ErrorKind, Generator, Level, Size, Solver, Symmetry, Variant};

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
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [(Symmetry, Image); 6] = [
        (Symmetry::Rotational, |row, column| (8 - row, 8 - column)),
        (Symmetry::QuarterTurn, |row, column| (column, 8 - row)),
        (Symmetry::Mirror, |row, column| (row, 8 - column)),
        (Symmetry::Flip, |row, column| (8 - row, column)),
        (Symmetry::Diagonal, |row, column| (column, row)),
        (Symmetry::Full, |row, column| (8 - column, 8 - row)),
    ];
    for (symmetry, image) in images {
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
        (Generator::new(Size::Six, Variant::Hyper), ErrorKind::Invalid, "need a 9×9 grid"),
        (classic(Size::Four).needing("jellyfish"), ErrorKind::GaveUp, "attempts met the request"),
    ] {
        let error = generator.puzzle(0).unwrap_err();
        assert!(error.kind() == kind && error.to_string().contains(cause), "{error}");
    }
}
