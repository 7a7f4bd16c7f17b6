//! What comes back for one puzzle or trace of an input, and its line of JSON.

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::{Original, Question, Setup, claimed};
use crate::input::{Entry, PictureReading, TableRow};
use crate::{Advice, Coord, Error, ErrorKind, Language, Puzzle, Variant};

/// The answer for one puzzle or trace of an input, or why there is none.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Response<T> {
    /// The line of the input, or 0 for a picture.
    pub line: usize,
    /// The input's `id`, as JSON text.
    pub id: Option<String>,
    /// The input's row, if it is in a table with a header.
    pub row: Option<TableRow>,
    /// How the puzzle was read, if it is from a picture.
    pub picture: Option<Box<PictureReading>>,
    /// The puzzle that the question was asked of, if it could be read.
    pub puzzle: Option<Puzzle>,
    /// Whether nobody named the puzzle's rules, so that they were found from its givens.
    pub is_variant_detected: bool,
    /// The answer.
    pub result: Result<T, Error>,
    /// Whether the answer stops short, because the allowed techniques went no further.
    pub is_stuck: bool,
    /// Why the solution that came with the puzzle could not be checked.
    pub unchecked_solution: Option<Error>,
    /// The earlier puzzle that this one is the same as, once [`Repeats`](super::Repeats) has seen it.
    pub repeats: Option<Original>,
}

impl<T> Response<T> {
    /// One that says nothing of its input but the line and the `id`.
    pub(super) fn new(line: usize, id: Option<String>, result: Result<T, Error>) -> Self {
        Self {
            line,
            id,
            row: None,
            picture: None,
            puzzle: None,
            is_variant_detected: false,
            result,
            is_stuck: false,
            unchecked_solution: None,
            repeats: None,
        }
    }
}

impl Setup {
    /// The entry's puzzle, as the options would have it.
    pub fn read(&self, Entry { line, puzzle, id, row, picture, .. }: Entry) -> Response<Puzzle> {
        let result = puzzle.and_then(|puzzle| self.prepare(puzzle));
        let is_variant_detected = result.as_ref().is_ok_and(Puzzle::is_variant_detected);
        Response { row, picture, is_variant_detected, ..Response::new(line, id, result) }
    }

    /// Asks a question of the entry's puzzle, having checked any solution that came with it.
    pub fn respond<Q: Question>(&self, question: &Q, mut entry: Entry) -> Response<Q::Answer> {
        let claim = entry.annotations.solution.take().filter(|_| Q::CHECKS_SOLUTION);
        let Response { line, id, row, picture, is_variant_detected, result: read, .. } =
            self.read(entry);
        let mut unchecked_solution = None;
        let result = question.check().and_then(|()| {
            let puzzle = read.as_ref().map_err(Error::clone)?;
            if let Some(claim) = claim {
                unchecked_solution = claimed::check(puzzle, &claim)?;
            }
            question.answer(&self.solver, puzzle)
        });
        Response {
            row,
            picture,
            puzzle: read.ok(),
            is_variant_detected,
            is_stuck: result.as_ref().is_ok_and(Q::is_stuck),
            unchecked_solution,
            ..Response::new(line, id, result)
        }
    }

    /// A response as one line of JSON, without its line end. The answer must be a JSON object.
    pub fn to_json(&self, response: &Response<impl Serialize>) -> String {
        self.outcome(response).map_or_else(|failure| json(&failure), |answer| json(&answer))
    }

    /// An answer that is no JSON object cannot say anything of the input, but its failure does.
    pub(super) fn bare_outcome<'r, T>(
        &self,
        response: &'r Response<T>,
    ) -> Result<&'r T, Box<Failure>> {
        self.outcome(response).map(|WithId { answer, .. }| answer.answer)
    }

    /// The answer or the failure, each with what it says of the input.
    pub(super) fn outcome<'r, T>(
        &self,
        response: &'r Response<T>,
    ) -> Result<WithId<WithVariant<&'r T>>, Box<Failure>> {
        let Response { line, id, puzzle, is_variant_detected, result, .. } = response;
        let remarks = Remarks {
            unchecked_solution: response
                .unchecked_solution
                .as_ref()
                .map(|why| self.language().say(why)),
            repeats: response.repeats.clone(),
            picture: response.picture.clone().map(|reading| {
                let remarks = reading.remarks().into_iter().map(|own| self.language().say(own));
                FromPicture { remarks: remarks.collect(), reading }
            }),
        };
        let id = id.clone().and_then(|id| RawValue::from_string(id).ok());
        let variant = puzzle.as_ref().map(Puzzle::variant);
        let variant_detected = *is_variant_detected;
        let error = match result {
            Ok(answer) => {
                return Ok(WithId {
                    answer: WithVariant { answer, variant, variant_detected, remarks },
                    id,
                });
            }
            Err(error) => error,
        };
        let mut failure = Failure::new(error, self.language());
        if let (ErrorKind::Stuck, Some(puzzle)) = (failure.status, puzzle) {
            failure.trace = self.stuck_trace(puzzle).unwrap_or_default();
        }
        Err(Box::new(Failure {
            line: Some(*line).filter(|&line| line > 0),
            position: response.picture.as_ref().map(|reading| reading.position.clone()),
            variant,
            variant_detected,
            id,
            remarks,
            ..*failure
        }))
    }

    /// How far the techniques went: the fields of the trace, less the status that a failure has.
    fn stuck_trace(&self, puzzle: &Puzzle) -> Option<Map<String, Value>> {
        let trace = serde_json::to_value(self.solver.explain(puzzle).ok()?).ok()?;
        let Value::Object(mut fields) = trace else { return None };
        fields.remove("status");
        Some(fields)
    }
}

// These two have no doc comments, so that a schema's description is that of the answer.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "{T}"))]
pub(super) struct WithId<T> {
    #[serde(flatten)]
    answer: T,
    /// The input's `id`, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<Box<RawValue>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "{T}"))]
pub(super) struct WithVariant<T> {
    #[serde(flatten)]
    answer: T,
    /// The rules that the puzzle was read under.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    variant: Option<Variant>,
    /// Whether nobody named those rules, so that they were found from the givens.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    variant_detected: bool,
    #[serde(flatten)]
    remarks: Remarks,
}

// What else is to be said of a row or object, whether or not it has an answer.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Remarks {
    /// Why the solution that came with the puzzle could not be checked, in plain words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unchecked_solution: Option<String>,
    /// From the command line's `grade`: the earlier puzzle that this is, perhaps in disguise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    repeats: Option<Original>,
    /// How the puzzle was read, if it is from a picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    picture: Option<FromPicture>,
}

/// How a puzzle was read from a photo or a screenshot.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct FromPicture {
    #[serde(flatten)]
    reading: Box<PictureReading>,
    /// What the other fields say, in sentences for the user.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    remarks: Vec<String>,
}

/// The line of JSON that stands in the place of an answer. A stuck grade also has the fields of
/// its stuck trace.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Failure {
    /// The broad kind of failure.
    status: ErrorKind,
    /// A stable id of the exact failure, such as `cages-overlap`.
    code: &'static str,
    /// The cause in plain words, unless it is a player's mistake.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    /// The player's mistake, in plain words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    /// The cells at fault, if any are known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cells: Vec<Coord>,
    /// The grid as far as it was read, if it is from a picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<Puzzle>,
    /// What the user might do about it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    advice: Option<Advice>,
    /// The line of the input, if the fault is in a text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 1)))]
    line: Option<usize>,
    /// The rules that the puzzle was read under, if it could be read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    variant: Option<Variant>,
    /// Whether nobody named those rules, so that they were found from the givens.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    variant_detected: bool,
    /// The input's `id`, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<Box<RawValue>>,
    #[serde(flatten)]
    remarks: Remarks,
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    trace: Map<String, Value>,
}

impl Failure {
    pub fn new(error: &Error, language: &Language) -> Box<Self> {
        let is_mistake = error.kind() == ErrorKind::Mistake;
        Box::new(Self {
            status: error.kind(),
            code: error.code(),
            error: (!is_mistake).then(|| language.say(error)),
            text: is_mistake.then(|| language.say(error)),
            cells: error.cells().into(),
            advice: error.advice().cloned(),
            position: None,
            line: None,
            variant: None,
            variant_detected: false,
            id: None,
            remarks: Remarks::default(),
            trace: Map::new(),
        })
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results have only string keys")
}
