//! Why a request has no answer.
//!
//! Code that fails names a [`Fault`] and its facts, and `en.ftl` has the words for it. They suit
//! every front end, so they never name a flag or a button. What the user might do next is an
//! [`Advice`], which each front end words in its own terms.

mod fault;
mod flaw;
mod settings;
mod unreadable;
mod worded;

use std::fmt;

pub(crate) use fault::{BadConstraint, Fault, Unfillable};
pub(crate) use flaw::Flaw;
use serde::{Deserialize, Serialize};
pub(crate) use settings::{BadMessage, BadProfile, Expected};
pub(crate) use unreadable::{Damage, ForeignFormat, ForeignRule, Gridless, Limit};
pub(crate) use worded::Cause;
use worded::{Name, Quoted, worded};

use crate::__message as message;
use crate::model::{Coord, Variant};
use crate::wording::{Language, Text, any_of};

/// Why a request has no answer. It displays as a phrase in plain English, and
/// [`Language::say`] puts it into any other language.
///
/// ```
/// use hyper_sudoku::{ErrorKind, Puzzle};
///
/// let puzzle: Puzzle = "11.. .... .... ....".parse()?;
/// let error = hyper_sudoku::solve(&puzzle).unwrap_err();
/// assert_eq!((error.kind(), error.code()), (ErrorKind::NoSolution, "givens-clash"));
/// assert_eq!(error.to_string(), "r1c1 and r1c2 both hold 1 in row 1");
/// # Ok::<(), hyper_sudoku::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    fault: Fault,
    /// From the outermost to the innermost.
    places: Vec<Place>,
    cells: Vec<Coord>,
    advice: Option<Advice>,
}

/// The broad kinds of [`Error`]. With serde, each is its JSON `status`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input cannot be read, or the request makes no sense.
    Invalid,
    /// No grid meets the puzzle's rules.
    NoSolution,
    /// More than one grid meets the puzzle's rules.
    MultipleSolutions,
    /// The puzzle is proper, but the solution that came with it is not its own.
    WrongSolution,
    /// The work passed its limit.
    GaveUp,
    /// The puzzle is proper, but the player's entries or notes are wrong. A hint says how.
    Mistake,
    /// The allowed techniques do not finish the puzzle, so it has no grade.
    Stuck,
    /// A step of a trace does not follow from its premises.
    Unproved,
    /// A technique removed a true digit or placed a false one. The message names it.
    Unsound,
    /// A bug in this library. Only the JavaScript and Python packages give it, for a panic.
    Internal,
}

/// What the user might do about an error or a hint. Each front end has its own words for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Advice {
    /// Choose other rules.
    OtherRules {
        /// The variants under which the puzzle is proper.
        variants: Vec<Variant>,
    },
    /// Have the notes passed over, if they were never meant to be all of a cell's candidates.
    IgnoreNotes,
    /// Ask for a Killer.
    AddCages,
    /// Name the one technique to practise.
    NameTechnique,
    /// Look the technique up in the catalogue.
    ListTechniques,
    /// Try another seed, or ask for less.
    AnotherSeed,
    /// Give a font that has the characters.
    AnotherFont,
    /// Leave out one of some options that do not go together.
    LeaveOut {
        /// Their names, as the schemas have them.
        options: Vec<String>,
    },
}

worded! {
    /// Where a fault was met. Its words go before the fault's.
    enum Place as "at" {
        Line { line: usize },
        Progress { line: usize },
        Key { key: Name },
        Field { number: usize },
        Rules { variant: Variant },
        Constraint { number: usize, rule: &'static str },
        /// A constraint as another program writes it.
        Mark { name: Name, cell: Name },
        Layout,
        Profile,
        Messages,
        /// Whatever is wrong with a step makes its trace unproved.
        Step { number: usize, technique: Name },
        Picture { number: usize },
        Highlights,
        Arrow,
    }
}

impl Place {
    /// A key of a JSON object, or the path to one.
    pub fn key(key: &str) -> Self {
        Self::Key { key: key.into() }
    }
}

impl Error {
    /// An error about options that do not go together.
    pub(crate) fn conflict(fault: Fault, options: &[&str]) -> Self {
        let options = options.iter().map(|&name| name.into()).collect();
        Self::from(fault).advising(Advice::LeaveOut { options })
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.places.insert(0, place);
        self
    }

    pub(crate) fn without_place(mut self) -> Self {
        self.0.places.clear();
        self
    }

    pub(crate) fn in_cells(mut self, cells: Vec<Coord>) -> Self {
        self.0.cells = cells;
        self
    }

    pub(crate) fn advising(mut self, advice: impl Into<Option<Advice>>) -> Self {
        self.0.advice = advice.into();
        self
    }

    /// The line that it names first, if it names one first.
    pub(crate) fn line(&self) -> Option<usize> {
        match self.0.places.first()? {
            Place::Line { line } => Some(*line),
            _ => None,
        }
    }

    /// The place in the puzzle's list, from 1, of the constraint that it is about.
    pub(crate) fn constraint_number(&self) -> Option<usize> {
        match self.0.places.first()? {
            Place::Constraint { number, .. } => Some(*number),
            _ => None,
        }
    }

    /// The broad kind of failure.
    pub fn kind(&self) -> ErrorKind {
        match (self.0.fault.kind(), self.0.places.first()) {
            (ErrorKind::GaveUp, _) => ErrorKind::GaveUp,
            (_, Some(Place::Step { .. })) => ErrorKind::Unproved,
            (_, Some(Place::Picture { .. })) => ErrorKind::Invalid,
            (kind, _) => kind,
        }
    }

    /// A stable id of the exact failure, such as `cages-overlap`. docs/errors.md lists them.
    pub fn code(&self) -> &'static str {
        (&self.0.fault).into()
    }

    /// The cells at fault, if any are known. For a [mistake](ErrorKind::Mistake), they are the
    /// wrong entries and the cells with wrong notes. For an improper puzzle, they are two givens
    /// that clash, the givens of which one may be mistyped, or a cell in which two solutions differ.
    pub fn cells(&self) -> &[Coord] {
        &self.0.cells
    }

    /// What the user might do about it.
    pub fn advice(&self) -> Option<&Advice> {
        self.0.advice.as_ref()
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self(Box::new(Details { fault, places: Vec::new(), cells: Vec::new(), advice: None }))
    }
}

impl From<Flaw> for Error {
    fn from(flaw: Flaw) -> Self {
        Fault::Unproved(flaw).into()
    }
}

impl From<&Error> for Text {
    fn from(Error(details): &Error) -> Self {
        let within =
            |error: Text, place: &Place| message!("error-at", place = place.clone(), error);
        let error = details.places.iter().rfold(details.fault.clone().into(), within);
        // The fact behind a piece of advice is worth telling, even where nobody words the advice.
        match &details.advice {
            Some(Advice::OtherRules { variants }) => {
                message!("error-proper-under", error, variants = any_of(variants.iter().copied()))
            }
            Some(Advice::AddCages) => message!("error-needs-killer", error),
            _ => error,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Language::default().say(self))
    }
}

impl std::error::Error for Error {}
