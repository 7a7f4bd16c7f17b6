use crate::common::with_snapshots;
use crate::{MINI, WRONG_NOTES, command, hyper, run};

#[test]
fn text_and_json_are_as_recorded() {
    with_snapshots("cli", || {
        insta::assert_snapshot!("explain-text", hyper("explain examples/puzzle.txt", "").stdout);
        let mut trace = hyper("explain --format json --cell r1c2", MINI).json().remove(0);
        trace["houses"].as_object_mut().unwrap().retain(|id, _| id == "b1");
        insta::assert_snapshot!("explain-json", format!("{trace:#}"));
    });
}

#[test]
fn a_puzzle_comes_from_a_file_standard_input_or_the_argument() {
    let grid = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/puzzle.txt"))
        .unwrap();
    let solution = hyper("solve examples/puzzle.txt", "").stdout;
    let bare = hyper("solve examples/puzzle.txt --variant hyper", "").stdout;
    assert_eq!(bare.trim_end().len(), 81);
    assert_eq!(solution, bare.replace('\n', "\thyper\n"));
    assert_eq!(hyper("solve", &grid).stdout, solution);
    assert_eq!(hyper("solve -", &grid).stdout, solution);
    assert_eq!(hyper(&format!("solve {}", grid.replace([' ', '\n'], "")), "").stdout, solution);
}

#[test]
fn each_outcome_has_its_exit_status_and_message() {
    let wrong_entry = format!(r#"{{"givens": "{MINI}", "entries": ".4.............."}}"#);
    for (arguments, input, status, answer) in [
        ("hint", wrong_entry.as_str(), 0, "A digit on the board is wrong"),
        ("explain", &wrong_entry, 0, "the entry in r1c2 is wrong"),
        ("solve -321--3--4--21--", "", 0, "4321123434122143"),
        ("explain --techniques x-wing --no-fallback", MINI, 1, "Position reached"),
        ("hint --techniques x-wing --without backtracking", MINI, 1, "lead to no new digit"),
    ] {
        let run = hyper(arguments, input);
        assert_eq!(run.status, status, "{arguments}: {}", run.stderr);
        assert!(run.stdout.contains(answer), "{arguments}: {}", run.stdout);
    }
    for (arguments, input, status, message) in [
        ("solve 1.....2..3.....4 --wrong", "", 2, "--wrong"),
        (
            "generate --needs x-wing --without x-wing",
            "",
            2,
            "x-wing is among the techniques left out",
        ),
        ("explain", "11..............", 1, "line 1: r1c1 and r1c2 both hold 1 in row 1"),
        ("solve", "1...............", 1, "more than one solution"),
        ("generate --size 4 --needs x-wing", "", 1, "attempts"),
        ("explain", "", 2, "line 1: "),
        ("explain puzle.txt", "", 2, "cannot read \"puzle.txt\""),
        ("explain examples", "", 2, "is a directory"),
        ("explain --variant killer", MINI, 2, "a Killer needs cages"),
        ("explain --variant hyper", MINI, 2, "need a 9×9 grid"),
        ("explain --cell r5c1", MINI, 2, "a 4×4 grid has no cell r5c1"),
        ("explain --cell r1c1", MINI, 2, "r1c1 is filled already"),
        ("explain --without swordfsh", MINI, 2, "did you mean swordfish?"),
        ("hint --level 5", MINI, 2, "a level from 1 to 4"),
        ("solve --jobs 0", MINI, 2, "--jobs"),
        ("verify", MINI, 2, "this is not a trace"),
        ("verify", "", 2, "holds no trace"),
    ] {
        let run = hyper(arguments, input);
        assert_eq!(run.status, status, "{arguments}: {}", run.stderr);
        assert!(run.stderr.contains(message), "{arguments}: {}", run.stderr);
    }
}

#[test]
fn a_mistake_or_a_stuck_solve_is_told_in_place_of_the_answer() {
    let wrong = format!(r#"{{"givens": "{MINI}", "entries": ".4.............."}}"#);
    assert!(
        hyper("explain", &wrong)
            .stdout
            .starts_with("There is a mistake: the entry in r1c2 is wrong.")
    );
    assert_eq!(hyper("grade --format json", &wrong).json()[0]["cells"][0], "r1c2");
    let stuck = hyper(
        "grade examples/puzzle.txt --techniques hidden-single --no-fallback --format json",
        "",
    );
    assert_eq!(
        (stuck.status, &stuck.json()[0]["steps"][0]["technique"]),
        (1, &"hidden-single".into())
    );
}

#[test]
fn verify_reads_traces_by_the_line_or_indented() {
    let trace = hyper("explain --format json", MINI).json().remove(0);
    let mut false_reason = trace.clone();
    false_reason["steps"][0]["premises"] = serde_json::json!([{"cell": "r1c1"}]);
    let run = hyper(
        "verify --format json",
        &format!("{trace}\n{{\"format\": \n{false_reason}\n\n{trace:#}\n"),
    );
    let statuses: Vec<_> = run.json().iter().map(|result| result["status"].clone()).collect();
    assert_eq!(statuses, ["proved", "invalid", "unproved", "proved"]);
    assert_eq!(hyper("verify", &false_reason.to_string()).status, 1);
    assert_eq!(hyper("verify", &trace.to_string()).stdout, "line 1: all 12 steps proved\n");
}

#[test]
fn progress_and_notes_reach_the_hint() {
    let status = |arguments: &str, input: &str| {
        hyper(&format!("hint --format json {arguments}"), input).json()[0]["status"].clone()
    };
    assert_eq!(status("--progress 1243342143122134", MINI), "solved");
    assert_eq!(status("--progress .4..............", MINI), "mistake");
    assert_eq!(
        [status("--level 1", WRONG_NOTES), status("--ignore-notes", WRONG_NOTES)],
        ["mistake", "hint"]
    );
}

#[test]
fn a_list_of_everything_is_not_given_to_one_who_asked_for_a_nudge() {
    let nudge = hyper("hint --all --level 1", MINI);
    assert_eq!((nudge.status, nudge.stdout.as_str()), (2, ""));
    assert!(nudge.stderr.contains("only with level 4"), "{}", nudge.stderr);
    assert_eq!(hyper("hint --all --level 4", MINI).stdout, hyper("hint --all", MINI).stdout);
}

#[test]
fn a_player_can_ask_why_not_or_about_a_cell_or_for_one_step() {
    let blocked = hyper("hint --why-not A2=3 --notation a1", MINI).stdout;
    assert_eq!(blocked, "A2 cannot be 3: column 2 already has a 3, in C2.\n");
    let whole = &hyper("hint --cell r4c3 --level 4 --format json", MINI).json()[0]["steps"];
    let count = whole.as_array().unwrap().len();
    assert_eq!(whole[count - 1]["placements"][0]["cell"], "r4c3");
    let first = &hyper("hint --cell r4c3 --step 1 --format json", MINI).json()[0];
    assert_eq!((&first["steps"][0], &first["steps_left"]), (&whole[0], &(count - 1).into()));
    for (arguments, cause) in [
        ("--why-not r1c2", "as r4c4=5"),
        ("--why-not r1c2=7", "not a digit of this puzzle"),
        ("--why-not r1c2=3 --level 2", "only with level 4"),
        ("--cell r1c1", "filled already"),
        ("--cell r1c2 --all", "answers one question"),
    ] {
        let run = hyper(&format!("hint {arguments}"), MINI);
        assert!(run.status == 2 && run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn the_path_and_the_detail_can_be_chosen() {
    let explain = |flags: &str| hyper(&format!("explain examples/puzzle.txt {flags}"), "");
    let steps = |flags| explain(flags).json()[0]["steps"].as_array().unwrap().len();
    assert!(steps("--format json") < steps("--format json --path easiest"));
    assert_eq!(steps("--format json"), steps("--format json --detail brief"));
    let lengths =
        ["brief", "normal", "full"].map(|own| explain(&format!("--detail {own}")).stdout.len());
    assert!(lengths[0] < lengths[1] && lengths[1] < lengths[2]);
    assert_eq!(explain("--path short --all-steps").status, 2);
}

#[test]
fn colour_is_for_terminals() {
    let mut forced = command("explain examples/puzzle.txt");
    forced.env("CLICOLOR_FORCE", "1");
    assert!(run(forced, "").stdout.contains('\u{1b}'));
    assert!(!hyper("explain examples/puzzle.txt", "").stdout.contains('\u{1b}'));
}

#[test]
fn every_command_has_an_example_and_completions() {
    let script = hyper("completions bash", "").stdout;
    for name in [
        "explain",
        "hint",
        "grade",
        "solve",
        "verify",
        "techniques",
        "generate",
        "schema",
        "completions",
    ] {
        assert!(
            hyper(&format!("{name} --help"), "").stdout.contains(&format!("\n  hyper {name} ")),
            "{name}"
        );
        assert!(script.contains(name));
    }
}

#[test]
fn every_format_says_when_a_grade_is_of_the_players_progress() {
    let bare = format!(r#"{{"givens": "{MINI}"}}"#);
    let begun = format!(r#"{{"givens": "{MINI}", "entries": ".2.............."}}"#);
    let input = format!("{bare}\n{begun}\n");
    let grades = hyper("grade --format json", &input).json();
    assert!(grades[0].get("from_progress").is_none() && grades[1]["from_progress"] == true);
    let text = hyper("grade --summary", &input).stdout;
    assert_eq!(text.matches("only what is left after the player's progress").count(), 1);
    assert!(text.contains("2 puzzles, 1 graded from the player's progress"), "{text}");
    let csv = hyper("grade --format csv", &input).stdout;
    let ends = [
        ",from_progress,read_as_box_notes,notes_set_aside,repeats_line,unchecked_solution",
        ",false,false,false,,",
        ",true,false,false,1,",
    ];
    assert!(csv.lines().zip(ends).all(|(row, end)| row.ends_with(end)), "{csv}");
}
