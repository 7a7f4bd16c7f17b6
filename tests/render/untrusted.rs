//! Titles, symbols and traces that come from a stranger.

use hyper_sudoku::render::{self, Ink};
use hyper_sudoku::{ErrorKind, Trace};
use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::{Value, json};

use crate::puzzles::*;

const MARKUP: &str = "</title><script>a()</script> [x](y) *b* `c` &amp; \"q\" ~~d~~ $e$ | \\";

fn with_symbols(symbols: &str, title: &str) -> Trace {
    let sign = |digit: char| digit.to_digit(10).and_then(|at| symbols.chars().nth(at as usize - 1));
    let givens: String = MINI.chars().map(|cell| sign(cell).unwrap_or('.')).collect();
    explain(&from_json(json!({"givens": givens, "symbols": symbols, "title": title})))
}

#[test]
fn markup_stays_text_in_pages_and_pictures() {
    let trace = with_symbols("<&\">", MARKUP);
    let page = render::Walkthrough::new(&trace).html().unwrap();
    let harmless = render::Walkthrough::new(&with_symbols("1234", "Title")).html().unwrap();
    for sign in ['<', '>', '"'] {
        assert_eq!(page.matches(sign).count(), harmless.matches(sign).count(), "{sign}");
    }
    for (index, step) in trace.steps.iter().enumerate() {
        let svg = render::step_svg(&trace, index).unwrap();
        assert_eq!(texts(&svg, "desc"), [step.text.as_str()]);
        assert!(texts(&svg, "text").contains(&"<".to_owned()));
    }
}

#[test]
fn markup_stays_text_in_markdown() {
    let read = |trace: &Trace| {
        let markdown = render::Walkthrough::new(trace).markdown().unwrap().markdown;
        let (mut text, mut structure) = (String::new(), Vec::new());
        for event in Parser::new_ext(&markdown, Options::all() - Options::ENABLE_SMART_PUNCTUATION)
        {
            match event {
                Event::Text(words) => text += &words,
                Event::Start(Tag::Image { .. }) => structure.push("image".to_owned()),
                other => structure.push(format!("{other:?}")),
            }
        }
        (text, structure)
    };
    let (_, harmless) = read(&with_symbols("1234", "Title"));
    for symbols in ["*_`[", "<>&\\", "]!#|", "-+~$"] {
        let (text, structure) = read(&with_symbols(symbols, MARKUP));
        assert_eq!(structure, harmless, "{symbols}");
        assert!(text.starts_with(MARKUP), "{text}");
    }
}

#[test]
fn control_and_bidi_characters_are_dropped() {
    let nasty = "a\x1b[2J\u{9b}\u{202e}\u{2066}\x07\u{ffff}\rb";
    let mut trace = with_symbols("1234", "Title");
    trace.puzzle = from_json(json!({"givens": MINI, "title": nasty}));
    (trace.steps[0].text, trace.steps[0].name) = (nasty.into(), nasty.into());
    let outputs = [
        render::Walkthrough::new(&trace).text(Ink::Plain).unwrap(),
        render::Walkthrough::new(&trace).html().unwrap(),
        render::Walkthrough::new(&trace).markdown().unwrap().markdown,
        render::step_svg(&trace, 0).unwrap(),
    ];
    for output in outputs {
        assert!(output.contains("[2J b"));
        assert!(
            !output.contains(['\x1b', '\u{9b}', '\u{202e}', '\u{2066}', '\x07', '\u{ffff}', '\r'])
        );
    }
}

fn with_first_step(key: &str, value: Value) -> Trace {
    let mut trace = serde_json::to_value(explain(&mini())).unwrap();
    trace["steps"][0][key] = value;
    serde_json::from_value(trace).unwrap()
}

#[test]
fn a_step_that_does_not_fit_is_an_error() {
    let mark = |cell, digit| json!({"cell": cell, "digit": digit});
    let damages = [
        ("placements", json!([mark("r9c9", 1)])),
        ("placements", json!([mark("r1c3", 1)])),
        ("placements", json!([mark("r1c1", 2), mark("r1c1", 4)])),
        ("eliminations", json!([mark("r1c1", 0)])),
        ("highlights", json!({"houses": ["w1"]})),
        ("highlights", json!({"blockers": ["r5c1"]})),
        ("highlights", json!({"arrows": [{"from": [mark("r1c1", 17)], "to": [], "link": "weak"}]})),
    ];
    for (key, value) in damages {
        let trace = with_first_step(key, value);
        let error = render::Walkthrough::new(&trace).html().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Invalid);
        assert!(error.to_string().starts_with("step 1 "), "{error}");
        assert!(render::Walkthrough::new(&trace).text(Ink::Plain).is_err());
    }
}

#[test]
fn empty_text_and_arrows_without_length_do_no_harm() {
    let end = json!([{"cell": "r1c1", "digit": 2}]);
    let arrows = json!({"arrows": [
        {"from": [], "to": [], "link": "weak"},
        {"from": end, "to": end, "link": "strong"},
    ]});
    for trace in [with_first_step("highlights", arrows), with_first_step("text", json!(""))] {
        assert!(!render::Walkthrough::new(&trace).html().unwrap().contains("NaN"));
        assert!(render::Walkthrough::new(&trace).text(Ink::Plain).is_ok());
        assert!(render::Walkthrough::new(&trace).markdown().is_ok());
    }
}
