//! The calls that answer for one puzzle.

use hyper_sudoku::convert::{Form, write};
use hyper_sudoku::input::Entry;
use hyper_sudoku::{Error, Grade, HintLevel, Notation, Path, Proof, Puzzle, Trace, Variant};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::failure::Failure;
use crate::json;
use crate::names::{Named, Rules};
use crate::options::{ReadOptions, SolverOptions};

/// A result, and what it says of its input.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Echoed<T> {
    #[serde(flatten)]
    result: T,
    /// With the variant `auto`: the rules that the puzzle was read under.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    variant: Option<Variant>,
    /// The input's `id`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<Box<RawValue>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct WithStatus<T> {
    /// `solved`, or from `verify`, `proved`.
    status: &'static str,
    #[serde(flatten)]
    result: T,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Solved {
    /// The full grid.
    solution: String,
}

fn answer_entry<T: Serialize>(
    Entry { line, puzzle, id, .. }: Entry,
    variant: Option<Variant>,
    work: impl FnOnce(Puzzle) -> Result<T, Error>,
) -> Result<String, Failure> {
    let id = id.and_then(|id| RawValue::from_string(id).ok());
    match puzzle.and_then(work) {
        Ok(result) => Ok(json(&Echoed { result, variant, id })),
        Err(error) => {
            let mut failure = Failure::from(error);
            failure.line = Some(line);
            failure.variant = variant;
            failure.id = id;
            Err(failure)
        }
    }
}

fn answer<T: Serialize>(
    text: &str,
    options: &ReadOptions,
    work: impl FnOnce(Puzzle) -> Result<T, Error>,
) -> Result<String, Failure> {
    let entry = options.only_entry(text)?;
    let is_guessed = options.rules() == Some(Rules::Auto);
    let guessed = entry.puzzle.as_ref().ok().filter(|_| is_guessed).map(Puzzle::variant);
    answer_entry(entry, guessed, work)
}

/// The options of `grade`.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct GradeOptions {
    #[serde(flatten)]
    read: ReadOptions,
    #[serde(flatten)]
    solver: SolverOptions,
}

pub fn grade(text: &str, options: &GradeOptions) -> Result<String, Failure> {
    let solver = options.solver.solver()?;
    answer(text, &options.read, |puzzle| {
        Ok(WithStatus::<Grade> { status: "solved", result: solver.grade(&puzzle)? })
    })
}

pub fn solve(text: &str, options: &ReadOptions) -> Result<String, Failure> {
    answer(text, options, |puzzle| {
        let solution = hyper_sudoku::solve(&puzzle)?;
        Ok(WithStatus { status: "solved", result: Solved { solution } })
    })
}

/// The options of `explain`.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ExplainOptions {
    #[serde(flatten)]
    read: ReadOptions,
    #[serde(flatten)]
    solver: SolverOptions,
    /// Give only the steps that this cell needs, such as `r4c5`.
    cell: Option<String>,
    /// A searched path with few steps, or always the easiest move.
    path: Option<Named<Path>>,
    /// Take the easiest path, and keep the steps that nothing later needs.
    all_steps: Option<bool>,
}

pub fn explain(text: &str, options: &ExplainOptions) -> Result<String, Failure> {
    let all_steps = options.all_steps == Some(true);
    let path = options.path.map(|Named(path)| path);
    if all_steps && (options.cell.is_some() || path == Some(Path::Short)) {
        return Err(Failure::invalid(
            "all the steps are those of the whole easiest path, so take no `cell` or short `path`",
        ));
    }
    let cell = options.cell.as_deref().map(Notation::parse_cell).transpose()?;
    let solver = options.solver.solver()?.into_owned();
    let solver = solver.with_path(path.unwrap_or_default()).with_all_steps(all_steps);
    answer(text, &options.read, |puzzle| match cell {
        Some(cell) => solver.explain_cell(&puzzle, cell),
        None => solver.explain(&puzzle),
    })
}

/// The options of `hint`.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct HintOptions {
    #[serde(flatten)]
    read: ReadOptions,
    #[serde(flatten)]
    solver: SolverOptions,
    /// 1 what kind of move, which is the default; 2 where to look; 3 which digit or cells; 4 the whole
    /// reasoning.
    level: Option<u8>,
    /// List every deduction available now, in full.
    all: Option<bool>,
    /// Help with this cell, such as `r4c4`, rather than with the easiest one.
    cell: Option<String>,
    /// Explain why a cell cannot hold a digit, such as `r4c4=5`.
    why_not: Option<String>,
    /// Give the whole reasoning only as far as this step.
    step: Option<u16>,
}

pub fn hint(text: &str, options: &HintOptions) -> Result<String, Failure> {
    let HintOptions { cell, why_not, step, .. } = options;
    let all = options.all == Some(true);
    if [all, cell.is_some(), why_not.is_some()].iter().filter(|&&is_asked| is_asked).count() > 1 {
        return Err(Failure::invalid(
            "a hint answers one question: all the moves, a cell, or why not",
        ));
    }
    let is_whole = all || why_not.is_some() || step.is_some();
    let level = HintLevel::try_from(options.level.unwrap_or(if is_whole { 4 } else { 1 }))?;
    if is_whole && level != HintLevel::Reasoning {
        return Err(Failure::invalid(
            "that question gives the whole reasoning, so it goes only with level 4",
        ));
    }
    let cell = cell.as_deref().map(Notation::parse_cell).transpose()?;
    let why_not = match why_not.as_deref().map(|asked| asked.split_once('=')) {
        Some(Some((cell, symbol))) => Some((Notation::parse_cell(cell)?, symbol.trim())),
        Some(None) => return Err(Failure::invalid("expected a cell and a digit, as r4c4=5")),
        None => None,
    };
    let solver = options.solver.solver()?;
    answer(text, &options.read, |puzzle| {
        let hint = match (cell, why_not) {
            (Some(cell), _) => solver.hint_for_cell(&puzzle, cell, level),
            (_, Some((cell, symbol))) => solver.why_not(&puzzle, cell, puzzle.digit_named(symbol)?),
            _ if all => solver.all_hints(&puzzle),
            _ => solver.hint(&puzzle, level),
        }?;
        Ok(match *step {
            Some(step) => hint.up_to_step(step.into()),
            None => hint,
        })
    })
}

pub fn verify(text: &str) -> Result<String, Failure> {
    let proof = text.parse::<Trace>().and_then(|trace| hyper_sudoku::verify(&trace))?;
    let id = ReadOptions::default().entries(text).next().and_then(|entry| entry.id);
    let result = WithStatus::<Proof> { status: "proved", result: proof };
    Ok(json(&Echoed {
        result,
        variant: None,
        id: id.and_then(|id| RawValue::from_string(id).ok()),
    }))
}

/// Every puzzle of the text as a position, with a failure in the place of a damaged one.
pub fn read(text: &str, options: &ReadOptions) -> String {
    let item = |entry| answer_entry(entry, None, Ok).unwrap_or_else(|failure| json(&failure));
    format!("[{}]", options.entries(text).map(item).collect::<Vec<_>>().join(","))
}

/// The options of `convert`.
#[derive(Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ConvertOptions {
    #[serde(flatten)]
    read: ReadOptions,
    /// The form to write. The default is `line`.
    to: Option<Named<Form>>,
}

pub fn convert(text: &str, options: &ConvertOptions) -> Result<String, Failure> {
    let form = options.to.map_or(Form::Line, |Named(form)| form);
    crate::to_json(write(&options.read.only_entry(text)?.puzzle?, form))
}

pub fn houses(text: &str, options: &ReadOptions) -> Result<String, Failure> {
    Ok(json(&options.only_entry(text)?.puzzle?.houses()))
}
