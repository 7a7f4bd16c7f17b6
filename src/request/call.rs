//! Every request by its name, from text to JSON, so that a binding has only to carry strings.

use std::panic::{UnwindSafe, catch_unwind};
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Map, Value};

use super::pictures::{FormatOption, PictureOptions};
use super::response::{Failure, json};
use super::words::{MessageOptions, WordOptions};
use super::{
    CheckOptions, ConvertOptions, ExplainOptions, GenerateOptions, GradeOptions, HintOptions,
};
use super::{Question, Series, Setup, SharedOptions, SolveOptions, WalkthroughOptions};
use crate::error::{Cause, Damage, Error, Fault};
use crate::{Language, Puzzle, Solver, Trace, render};

/// Makes the call with this name, as docs/bindings.md lists them. `options` is a JSON object.
///
/// # Errors
/// The failure's line of JSON. Where panics unwind, a panic is one too.
// This and the functions that read options are inline so that they are compiled only for a binding, and not for `hyper`.
#[inline]
pub fn call(name: &str, input: &str, options: &str) -> Result<String, String> {
    call_on_bytes(name, input.as_bytes(), options)
}

/// The same, for an input that may be a picture.
///
/// # Errors
/// As for [`call`].
#[inline]
pub fn call_on_bytes(name: &str, input: &[u8], options: &str) -> Result<String, String> {
    catching_panics(|| dispatch(name, input, options)).map_err(|refusal| match refusal {
        Refusal::Worded(failure) => json(&failure),
        Refusal::Bare(error) => json(&Failure::new(&error, &language_for_errors(options))),
    })
}

type Reply = Result<String, Refusal>;

#[derive(Debug)]
enum Refusal {
    /// The failure of one puzzle, with what it says of the input.
    Worded(Box<Failure>),
    /// Any other, which is not yet in the user's language.
    Bare(Error),
}

impl From<Box<Failure>> for Refusal {
    fn from(failure: Box<Failure>) -> Self {
        Self::Worded(failure)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Bare(error)
    }
}

/// As much of the user's choice of words as can be made out, although the options may be faulty.
#[inline]
fn language_for_errors(options: &str) -> Language {
    let given: Value = serde_json::from_str(options).unwrap_or_default();
    let tag = given["language"].as_str().or(given["profile"]["language"].as_str());
    let whole = WordOptions::deserialize(&given).ok();
    let whole = whole.and_then(|words| words.language(&Language::default()).ok());
    whole.or_else(|| Language::named(tag?).ok()).unwrap_or_default()
}

#[inline]
fn dispatch(name: &str, input: &[u8], options: &str) -> Reply {
    let text = || str::from_utf8(input).map_err(|_| Error::from(Damage::NotUtf8));
    let shared = || set_up::<NoOptions>(options).map(|(setup, _)| setup);
    Ok(match name {
        "explain" => ask::<ExplainOptions>(input, options)?,
        "hint" => ask::<HintOptions>(input, options)?,
        "check" => ask::<CheckOptions>(input, options)?,
        "grade" => ask::<GradeOptions>(input, options)?,
        "solve" => ask::<SolveOptions>(input, options)?,
        "verify" => {
            let setup = shared()?;
            json(&setup.outcome(&setup.verify(1, text()?))?)
        }
        "read" => {
            let setup = shared()?;
            let each = setup.entries_of_utf8(input).map(|entry| setup.to_json(&setup.read(entry)));
            format!("[{}]", each.collect::<Vec<_>>().join(","))
        }
        "convert" => {
            let (setup, question) = set_up::<ConvertOptions>(options)?;
            let response = setup.respond(&question, setup.only_entry(input)?);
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
        "rules" => json(&shared()?.rules()),
        "lesson" => json(&shared()?.lesson(text()?)?),
        "lesson-viewer" => json(&render::lesson_viewer(&shared()?.lesson(text()?)?)?),
        "walkthrough" => {
            let (options, FormatOption { format, language, messages, profile }) =
                parse::<WalkthroughOptions, _>(options)?;
            let mut trace: Trace = text()?.parse()?;
            trace.language =
                WordOptions { language, messages, profile }.language(&trace.language)?;
            json(&format.write(&options.walkthrough(&trace))?)
        }
        "picture" | "boards" => draw(name, input, options)?,
        "messages" => {
            let (setup, options) = set_up(options)?;
            json(&setup.messages(&options))
        }
        "message" => {
            let (setup, options) = set_up::<MessageOptions>(options)?;
            json(&setup.language().say(options.text(text()?)))
        }
        "load-language" => {
            let (options, NoOptions {}) = parse::<SharedOptions, _>(options)?;
            json(&Language::load(options.language_tag().unwrap_or_default(), text()?)?)
        }
        _ => return Err(Error::from(Fault::UnknownCall { name: name.into() }).into()),
    })
}

#[inline]
fn draw(name: &str, input: &[u8], options: &str) -> Reply {
    let (shared, PictureOptions { mut hint }) = parse::<SharedOptions, _>(options)?;
    let words = WordOptions::of(&shared);
    let setup = Setup::new(shared, solver())?;
    if let Some(hint) = &mut hint {
        hint.language = words.language(&hint.language)?;
    }
    let position = only_puzzle(&setup, input)?;
    let language = hint.as_ref().map_or(setup.language(), |hint| &hint.language);
    Ok(match &hint {
        _ if name == "boards" => json(&render::boards_in(&position, hint.as_ref(), language)?),
        Some(hint) => json(&render::hint_svg(&position, hint)?),
        None => json(&render::puzzle_svg_in(&position, language)),
    })
}

fn ask<Q: Question + DeserializeOwned>(input: &[u8], options: &str) -> Reply {
    let (setup, question) = set_up::<Q>(options)?;
    question.check()?;
    Ok(json(&setup.outcome(&setup.respond(&question, setup.only_entry(input)?))?))
}

fn only_puzzle(setup: &Setup, input: &[u8]) -> Result<Puzzle, Refusal> {
    Ok(setup.bare_outcome(&setup.read(setup.only_entry(input)?))?.clone())
}

/// Reads the shared options, and those of one call.
fn set_up<Own: DeserializeOwned>(options: &str) -> Result<(Setup, Own), Error> {
    let (shared, own) = parse::<SharedOptions, Own>(options)?;
    Ok((Setup::new(shared, solver())?, own))
}

pub(super) fn solver() -> Solver {
    // Building one takes a good part of the time that an easy grade does.
    static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);
    SOLVER.clone()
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
            Ok(_) => return Err(Fault::UnknownOption { name: name.into() }.into()),
            Err(error) => {
                return Err(
                    Fault::BadOption { name: name.into(), cause: Cause::of_json(&error) }.into()
                );
            }
        };
    }
    let both = Both::deserialize(Value::Object(options)).expect("each option has been read alone");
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
    let Err(Refusal::Bare(error)) = catching_panics(|| panic!("no grid")) else { panic!() };
    let failure = Failure::new(&error, &Language::default());
    let expected = r#"{"status":"internal","code":"internal","error":"internal error: no grid"}"#;
    assert_eq!(json(&failure), expected);
}
