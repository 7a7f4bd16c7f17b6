//! A supplier's ids and columns, and puzzles to order.

use serde_json::json;

use crate::{MINI, hyper};

fn table(csv: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

#[test]
fn every_json_result_echoes_the_id() {
    let ids = [json!(7), json!("a\u{202e}"), json!({"book": [1]})];
    let givens = [MINI, "11..............", "123"];
    let input: String = ids
        .iter()
        .zip(givens)
        .map(|(id, givens)| format!("{}\n", json!({"id": id, "givens": givens})))
        .collect();
    for command in
        ["explain -f json", "hint -f json", "grade -f json", "solve -f json", "convert --to json"]
    {
        let run = hyper(command, &format!("{input}{MINI}"));
        let echoed: Vec<_> = run.json().iter().map(|result| result.get("id").cloned()).collect();
        assert_eq!(echoed, [&ids.clone().map(Some)[..], &[None]].concat(), "{command}");
        assert!(!run.stdout.contains('\u{202e}'));
    }
    let long = "123456789012345678901234567890";
    let trace =
        hyper("explain -f json", &format!(r#"{{"id": {long}, "puzzle": {{"givens": "{MINI}"}}}}"#));
    assert!(hyper("verify -f json", &trace.stdout).stdout.contains(&format!(r#""id":{long}"#)));
    let list = hyper("solve -f json", &json!({"id": "book", "puzzles": [MINI, MINI]}).to_string());
    assert!(list.json().iter().all(|result| result.get("id").is_none()));
    assert_eq!(hyper("solve -f json", &format!("id,puzzle\n007,{MINI}")).json()[0]["id"], "007");
}

#[test]
fn a_suppliers_columns_come_back_before_the_grades() {
    let input = format!(
        "Level;puzzle;note\n-5;{MINI};\"two\nlines, \"\"quoted\"\"\"\n#2;12;=1+1\nhard;{MINI}\nx;{MINI};a;b\n"
    );
    let run = hyper("grade --format csv --keep-columns", &input);
    let rows = table(&run.stdout);
    let own: Vec<_> = rows.iter().map(|row| &row[..3]).collect();
    assert_eq!(
        own,
        [
            ["Level", "puzzle", "note"],
            ["-5", MINI, "two\nlines, \"quoted\""],
            ["#2", "12", "'=1+1"],
            ["hard", MINI, ""],
            ["x", MINI, "a,b"]
        ]
    );
    let level = rows[0].iter().position(|name| name == "hyper_level").unwrap();
    assert_eq!(
        rows[1..].iter().map(|row| &row[level]).collect::<Vec<_>>(),
        ["easy", "", "easy", "easy"]
    );
    assert_eq!(run.status, 2);
}

#[test]
fn columns_are_kept_only_from_one_table_as_csv() {
    let two_tables = format!("id,puzzle\n1,{MINI}\n\npuzzle,name\n{MINI},a\n");
    for (flags, input, cause) in [
        ("--format json", MINI, "needs --format csv"),
        ("--format csv", MINI, "line 1 is under none"),
        ("--format csv", &two_tables, "line 5 is under another header"),
    ] {
        let run = hyper(&format!("grade --keep-columns {flags}"), input);
        assert!(run.status == 2 && run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn kept_columns_lose_their_direction_marks() {
    let marks = "\u{61c}\u{200e}\u{200f}\u{202a}\u{202e}\u{2066}\u{2069}";
    let run = hyper("grade -f csv --keep-columns", &format!("puzzle,note\n{MINI},a{marks}b\n"));
    assert_eq!(table(&run.stdout)[1][1], "a       b");
}

#[test]
fn several_levels_come_in_rising_order() {
    let book = hyper("generate --level hard,easy,medium --count 2 --seed 1", "").stdout;
    let levels: Vec<_> =
        hyper("grade -f json", &book).json().iter().map(|grade| grade["level"].clone()).collect();
    assert_eq!(levels, ["easy", "easy", "medium", "medium", "hard", "hard"]);
}

#[test]
fn a_run_has_no_puzzle_twice_in_disguise() {
    let run = hyper("generate --size 4 --clues 4 --count 20 --seed 1", "");
    // There are just thirteen 4×4 puzzles with four clues.
    assert!(run.status == 1 && run.stderr.contains("only 13 such puzzles"), "{}", run.stderr);
    assert_eq!(run.stdout.lines().count(), 13);
}
