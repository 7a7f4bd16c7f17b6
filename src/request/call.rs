//! Every request by its name, from text to JSON, so that a binding has only to carry strings.

use std::panic::{UnwindSafe, catch_unwind};
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Map, Value};

use super::pictures::{FormatOption, PictureOptions};
use super::response::{Failure, json};
use super::{ConvertOptions, ExplainOptions, GenerateOptions, GradeOptions, HintOptions};
use super::{Question, Series, Setup, SharedOptions, SolveOptions, WalkthroughOptions};
use crate::error::{Error, Fault};
use crate::{Puzzle, Solver, render};

/// Makes the call with this name, as docs/bindings.md lists them. `options` is a JSON object.
///
/// # Errors
/// The failure's line of JSON. Where panics unwind, a panic is one too.
pub fn call(name: &str, input: &str, options: &str) -> Result<String, String> {
    catching_panics(|| dispatch(name, input, options)).map_err(|failure| json(&failure))
}

type Reply = Result<String, Box<Failure>>;

fn dispatch(name: &str, input: &str, options: &str) -> Reply {
    let shared = || set_up::<NoOptions>(options).map(|(setup, _)| setup);
    Ok(match name {
        "explain" => ask::<ExplainOptions>(input, options)?,
        "hint" => ask::<HintOptions>(input, options)?,
        "grade" => ask::<GradeOptions>(input, options)?,
        "solve" => ask::<SolveOptions>(input, options)?,
        "verify" => {
            let setup = shared()?;
            json(&setup.outcome(&setup.verify(1, input))?)
        }
        "read" => {
            let setup = shared()?;
            let each =
                setup.entries(input.as_bytes()).map(|entry| setup.to_json(&setup.read(entry)));
            format!("[{}]", each.collect::<Vec<_>>().join(","))
        }
        "convert" => {
            let (setup, question) = set_up::<ConvertOptions>(options)?;
            let response = setup.respond(&question, setup.only_entry(input.as_bytes())?);
            json(&setup.bare_outcome(&response)?)
        }
        "generate" => {
            let (setup, options) = set_up::<GenerateOptions>(options)?;
            json(&Series::new(&options, &setup)?.make_all()?)
        }
        "houses" => json(&only_puzzle(&shared()?, input)?.houses()),
        "peers" => json(&only_puzzle(&shared()?, input)?.peers()),
        "candidates" => json(&only_puzzle(&shared()?, input)?.candidates()),
        "clashes" => json(&only_puzzle(&shared()?, input)?.clashes()),
        "techniques" => json(&shared()?.catalogue()),
        "lesson" => json(&shared()?.lesson(input)?),
        "lesson-viewer" => json(&render::lesson_viewer(&shared()?.lesson(input)?)?),
        "walkthrough" => {
            let (options, format) = parse::<WalkthroughOptions, FormatOption>(options)?;
            json(&format.write(&options.walkthrough(&input.parse()?))?)
        }
        "picture" => {
            let (setup, PictureOptions { hint }) = set_up(options)?;
            let position = only_puzzle(&setup, input)?;
            match hint {
                Some(hint) => json(&render::hint_svg(&position, &hint)?),
                None => json(&render::puzzle_svg(&position)),
            }
        }
        "boards" => {
            let (setup, PictureOptions { hint }) = set_up(options)?;
            json(&render::boards(&only_puzzle(&setup, input)?, hint.as_ref())?)
        }
        _ => return Err(Error::from(Fault::UnknownCall { name: name.into() }).into()),
    })
}

fn ask<Q: Question + DeserializeOwned>(input: &str, options: &str) -> Reply {
    let (setup, question) = set_up::<Q>(options)?;
    question.check()?;
    Ok(json(&setup.outcome(&setup.respond(&question, setup.only_entry(input.as_bytes())?))?))
}

fn only_puzzle(setup: &Setup, input: &str) -> Result<Puzzle, Box<Failure>> {
    setup.bare_outcome(&setup.read(setup.only_entry(input.as_bytes())?)).cloned()
}

/// Reads the shared options, and those of one call.
fn set_up<Own: DeserializeOwned>(options: &str) -> Result<(Setup, Own), Error> {
    // Building one takes a good part of the time that an easy grade does.
    static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);
    let (shared, own) = parse::<SharedOptions, Own>(options)?;
    Ok((Setup::new(shared, SOLVER.clone())?, own))
}

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct NoOptions {}

// Two structs of options in one JSON object.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Both<A, B> {
    #[serde(flatten)]
    first: A,
    #[serde(flatten)]
    second: B,
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    unknown: std::collections::BTreeMap<String, IgnoredAny>,
}

/// A name may be written `no_fallback`, `noFallback` or `no-fallback`, and `null` is no value.
fn parse<A: DeserializeOwned, B: DeserializeOwned>(json: &str) -> Result<(A, B), Error> {
    let given: Map<String, Value> =
        serde_json::from_str(json).map_err(|_| Fault::OptionsNotAnObject)?;
    let mut options = Map::new();
    for (name, mut value) in given.into_iter().filter(|(_, value)| !value.is_null()) {
        // Each is first read alone, so that a fault is known by its option's name.
        let key = snake_case(&name);
        let read = |value: &Value| Both::<A, B>::deserialize(serde_json::json!({&key: value}));
        let mut alone = read(&value);
        if let (Err(_), Value::String(text)) = (&alone, &value) {
            // As for a flag, a choice such as `A1` may be in capitals.
            value = text.to_lowercase().into();
            alone = read(&value).or(alone);
        }
        match alone {
            Ok(alone) if alone.unknown.is_empty() => options.insert(key, value),
            Ok(_) => return Err(Fault::UnknownOption { name }.into()),
            Err(error) => return Err(Fault::BadOption { name, cause: error.to_string() }.into()),
        };
    }
    let both = Both::deserialize(&options).expect("each option has been read alone");
    Ok((both.first, both.second))
}

fn snake_case(name: &str) -> String {
    let mut snake = String::new();
    for letter in name.replace('-', "_").chars() {
        if letter.is_ascii_uppercase() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

fn catching_panics(call: impl FnOnce() -> Reply + UnwindSafe) -> Reply {
    catch_unwind(call).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        Err(Error::from(Fault::Internal { cause: cause.into() }).into())
    })
}

#[test]
fn a_panic_is_a_failure() {
    let failure = catching_panics(|| panic!("no grid")).unwrap_err();
    let expected = r#"{"status":"internal","code":"internal","error":"internal error: no grid"}"#;
    assert_eq!(json(&failure), expected);
}
