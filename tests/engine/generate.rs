use std::collections::BTreeSet;

use hyper_sudoku::{Coord, ErrorKind, HintLevel, Level, Puzzle, Solver, solve};
use serde_json::json;

use crate::common::{generate, generate_one, try_generate};

type Image = fn(usize, usize) -> (usize, usize);

const IMAGES: [(&str, Image); 6] = [
    ("rotational", |row, column| (8 - row, 8 - column)),
    ("quarter-turn", |row, column| (column, 8 - row)),
    ("mirror", |row, column| (row, 8 - column)),
    ("flip", |row, column| (8 - row, column)),
    ("diagonal", |row, column| (column, row)),
    ("full", |row, column| (8 - column, 8 - row)),
];

fn clues(puzzle: &Puzzle) -> usize {
    puzzle.givens().matches(char::is_numeric).count()
}

#[test]
fn a_seed_fixes_the_puzzles_and_a_larger_count_adds_to_them() {
    let four = generate(json!({"seed": 1, "count": 4}));
    assert_eq!(four[..3], generate(json!({"seed": 1, "count": 3})));
    assert_ne!(four[0], four[1]);
    assert_ne!(four[0], generate_one(json!({"seed": 2})));
    assert_eq!(generate(json!({"count": 0, "level": "easy,hard"})), []);
}

#[test]
fn every_level_can_be_had() {
    for variant in ["hyper", "x", "killer"] {
        let puzzles = generate(json!({"variant": variant, "level": Level::ALL}));
        let level = |puzzle| Solver::new().grade(puzzle).unwrap().level;
        assert_eq!(puzzles.iter().map(level).collect::<Vec<_>>(), Level::ALL);
    }
}

#[test]
fn the_default_explanation_uses_what_was_asked_for() {
    for id in ["hidden-window", "x-wing", "unique-rectangle", "forcing-net"] {
        let steps = Solver::new().explain(&generate_one(json!({"needs": id}))).unwrap().steps;
        assert!(steps.iter().any(|step| step.technique == id), "{id}");
    }
}

#[test]
fn givens_have_the_symmetry_asked_for() {
    for (symmetry, image) in IMAGES {
        let givens = generate_one(json!({"symmetry": symmetry})).givens();
        let is_blank = |(row, column): (usize, usize)| givens.as_bytes()[row * 9 + column] == b'.';
        assert!(
            (0..81).all(|at| is_blank((at / 9, at % 9)) == is_blank(image(at / 9, at % 9))),
            "{symmetry}"
        );
    }
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    for (options, code, cause) in [
        (
            json!({"needs": "x-wing", "level": "easy"}),
            "level-too-easy",
            "is at least expert, so it cannot be easy",
        ),
        (json!({"needs": "x-wng"}), "unknown-technique", "did you mean x-wing?"),
        (
            json!({"needs": "rule-of-45"}),
            "technique-does-not-apply",
            "rule-of-45 does not apply to these rules; it needs a Killer",
        ),
        (
            json!({"needs": "hidden-window", "size": 6}),
            "technique-does-not-apply",
            "hidden-window does not apply to these rules",
        ),
        (json!({"drill": true}), "drill-needs-one", "one technique"),
        (json!({"variant": "classic", "clues": "10-16"}), "clues-out-of-range", "17 to 80"),
        (json!({"minutes": 0}), "minutes-out-of-range", "end above 0"),
        (json!({"size": 6, "variant": "hyper"}), "variant-size", "need a 9×9 grid"),
        (json!({"size": 17}), "unknown-size", "4 to 16"),
        (json!({"variant": "auto"}), "no-rules-to-make", "name the rules"),
        (json!({"size": 6, "needs": "jellyfish"}), "never-needed", "known to need jellyfish"),
        (json!({"needs": "backtracking"}), "never-needed", "other techniques do its work"),
        (json!({"needs": "odd"}), "never-needed", "known to need odd"),
        (json!({"level": "easy", "minutes": "9-12"}), "minutes-above-level", "at least hard, so"),
        (
            json!({"symmetry": "quarter-turn", "clues": "26-27"}),
            "clues-against-symmetry",
            "that number",
        ),
        (json!({"size": 4, "needs": "x-wing"}), "no-puzzle-found", "attempts met the request"),
    ] {
        let error = try_generate(Solver::new(), options).unwrap_err();
        assert!(error.code() == code && error.to_string().contains(cause), "{error:?}");
        let kind = if code == "no-puzzle-found" { ErrorKind::GaveUp } else { ErrorKind::Invalid };
        assert_eq!(error.kind(), kind, "{error}");
    }
}

#[test]
fn a_request_beside_a_refused_one_is_met() {
    let minutes = |options| Solver::new().grade(&generate_one(options)).unwrap().minutes;
    assert!(minutes(json!({"level": "easy", "minutes": "4-12"})) <= 5.0);
    assert!(minutes(json!({"level": "medium", "minutes": "12-40", "cages": true})) >= 12.0);
    assert_eq!(clues(&generate_one(json!({"symmetry": "quarter-turn", "clues": "26-28"}))), 28);
    let options = json!({"needs": "backtracking", "techniques": "hidden-single,backtracking"});
    let solver = Solver::new().only(["hidden-single", "backtracking"]).unwrap();
    assert!(solver.grade(&generate_one(options)).unwrap().fallback);
}

#[test]
fn different_requests_from_one_seed_are_unrelated() {
    let requests = [
        json!({"level": Level::ALL}),
        json!({}),
        json!({"symmetry": "mirror"}),
        json!({"clues": "20-40"}),
    ];
    let puzzles = requests.into_iter().flat_map(generate);
    assert_eq!(puzzles.map(|puzzle| solve(&puzzle).unwrap()).collect::<BTreeSet<_>>().len(), 8);
}

#[test]
fn ranges_are_met_and_windows_needed() {
    for puzzle in generate(json!({"clues": [30, 36], "minutes": "2-3.5", "count": 8})) {
        let grade = Solver::new().grade(&puzzle).unwrap();
        assert!((30..=36).contains(&clues(&puzzle)) && (2.0..=3.5).contains(&grade.minutes));
        assert_eq!(grade.needs_windows, Some(true));
    }
}

#[test]
fn easy_puzzles_span_their_level() {
    let easy = generate(json!({"level": "easy", "count": 30}));
    let counts: BTreeSet<_> = easy.iter().map(clues).collect();
    assert!(
        counts.first() <= Some(&27) && (34..=36).contains(counts.last().unwrap()),
        "{counts:?}"
    );
}

#[test]
fn killers_have_symmetric_cages_and_no_givens() {
    for (symmetry, image) in IMAGES {
        let puzzle = generate_one(json!({"cages": true, "symmetry": symmetry}));
        let shapes = |image: Image| -> BTreeSet<BTreeSet<_>> {
            let moved =
                |cell: &Coord| image(usize::from(cell.row) - 1, usize::from(cell.column) - 1);
            puzzle.cages().iter().map(|cage| cage.cells.iter().map(moved).collect()).collect()
        };
        assert_eq!(shapes(image), shapes(|row, column| (row, column)), "{symmetry}");
        assert_eq!(clues(&puzzle), 0, "{symmetry}");
    }
    let killers = generate(json!({"cages": true, "symmetry": "rotational", "count": 10}));
    let cages: Vec<_> = killers.iter().flat_map(Puzzle::cages).collect();
    let of_size = |size| cages.iter().filter(|cage| cage.cells.len() == size).count();
    assert!((190..=250).contains(&of_size(2)) && of_size(1) <= 10, "{} {}", of_size(2), of_size(1));
}

#[test]
fn a_drill_starts_with_its_technique() {
    for (variant, id) in [
        ("hyper", "hyper-only-cell"),
        ("hyper", "hidden-pair"),
        ("classic", "skyscraper"),
        ("killer", "rule-of-45"),
    ] {
        let position = generate_one(json!({"variant": variant, "needs": id, "drill": true}));
        let hint = Solver::new().hint(&position, HintLevel::Reasoning).unwrap();
        assert_eq!(hint.steps.unwrap()[0].technique, id);
    }
}

#[test]
fn a_rare_technique_has_different_drills_that_a_seed_fixes() {
    for id in ["hidden-quad", "tridagon"] {
        let options = json!({"variant": "classic", "needs": id, "drill": true, "count": 3});
        let drills = generate(options.clone());
        assert_eq!(drills.iter().map(Puzzle::givens).collect::<BTreeSet<_>>().len(), 3);
        assert_eq!(
            drills[0],
            generate_one(json!({"variant": "classic", "needs": id, "drill": true}))
        );
        for drill in drills {
            let hint = Solver::new().hint(&drill, HintLevel::Reasoning).unwrap();
            assert_eq!(hint.steps.unwrap()[0].technique, id);
        }
    }
}

#[test]
fn a_drill_asks_a_question_and_keeps_its_answer_back() {
    for name in ["last digit", "hidden single", "naked single", "pointing", "naked pair"] {
        let drill = generate_one(json!({"variant": "classic", "needs": name, "drill": true}));
        let step =
            Solver::new().hint(&drill, HintLevel::Reasoning).unwrap().steps.unwrap().remove(0);
        let question = drill.question().unwrap();
        assert!(question.ends_with('?'), "{question}");
        for change in step.placements.iter().chain(&step.eliminations) {
            assert!(!question.contains(&change.cell.to_string()), "{question}");
        }
        // A single has no notes. A pattern has them in every empty cell, so that they point nowhere.
        let empty_cells = 81 - clues(&drill);
        assert_eq!(drill.notes().len(), if step.placements.is_empty() { empty_cells } else { 0 });
        assert!(empty_cells <= 48, "{name} has {empty_cells} empty cells");
        assert_eq!(serde_json::to_string(&drill).unwrap().parse(), Ok(drill));
    }
}

#[test]
fn a_drill_has_its_techniques_rules_unless_others_are_named() {
    let drill = |name: &str| generate_one(json!({"needs": name, "drill": true}));
    assert!(drill("innies").has_cages());
    assert!(drill("leftovers").regions().is_some());
    assert_eq!(drill("x-wing").variant(), hyper_sudoku::Variant::Hyper);
    let options = json!({"variant": "classic", "needs": "innies", "drill": true});
    assert_eq!(
        try_generate(Solver::new(), options).unwrap_err().code(),
        "technique-does-not-apply"
    );
}

#[test]
fn a_drill_keeps_the_givens_of_a_puzzle_that_was_described() {
    let drill = generate_one(json!({"needs": "naked-pair", "drill": true, "clues": "20-24"}));
    assert!((20..=24).contains(&clues(&drill)) && drill.question().is_some());
}

#[test]
fn a_drill_is_of_the_form_that_was_named() {
    for name in ["Pointing", "Claiming"] {
        let drills =
            generate(json!({"variant": "classic", "needs": name, "drill": true, "count": 3}));
        assert!(drills.iter().all(|drill| drill.question().unwrap().starts_with(name)));
    }
}
