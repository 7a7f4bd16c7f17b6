//! The trace as it is saved. It stands apart from the engine's types, so that those can change.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::Highlights;
use crate::Error;
use crate::grade::Grade;
use crate::model::{Candidate, Coord, Puzzle, Rating, Size};
use crate::wording::{Language, Span};

pub(crate) const FORMAT: &str = "hyper-trace";
pub(crate) const VERSION: u32 = 1;
pub(crate) const UNIQUE_SOLUTION: &str = "unique-solution";

/// The cells of every house, hidden windows included, by id. An id is a letter and a number:
/// `r` row, `c` column, `b` box, `w` window, `d` diagonal, `h` hidden window.
pub type Houses = BTreeMap<String, Vec<Coord>>;

/// A solve, step by step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Trace {
    /// Always `hyper-trace`.
    #[cfg_attr(feature = "schema", schemars(extend("const" = FORMAT)))]
    pub format: String,
    /// The version of this format.
    #[cfg_attr(feature = "schema", schemars(extend("const" = VERSION)))]
    pub version: u32,
    /// How far the steps go.
    pub status: Status,
    /// The tag of the language that the words are in, unless it is English.
    #[serde(default, skip_serializing_if = "Language::is_default")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub language: Language,
    /// The techniques that the steps prefer to all others, by a profile's `order`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub order: Vec<String>,
    /// The position that the steps start from. Its `notes` are always remaining candidates.
    pub puzzle: Puzzle,
    /// Whether the plain notes that were sent were taken to be box notes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub read_as_box_notes: bool,
    /// Whether some notes were passed over, as they may not be all that their cell can hold.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub notes_set_aside: bool,
    /// The houses that steps refer to.
    pub houses: Houses,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// The full grid, if the steps reach it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
    /// How hard the whole puzzle is. `hardest`, `techniques`, `bottleneck` and `hyper_only_cells`
    /// speak of these steps. Absent if the allowed techniques do not finish it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grade: Option<Grade>,
}

/// How far a trace goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// To the full grid.
    Solved,
    /// To the cell that was asked for.
    Partial,
    /// As far as the allowed techniques went.
    Stuck,
}

/// One deduction, with its argument.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Step {
    /// The technique's id.
    pub technique: String,
    /// The technique's name, with its form if it has several.
    #[serde(default)]
    pub name: String,
    /// That name without the form, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub technique_name: Option<String>,
    /// The form's id, such as `type-2`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub form: Option<String>,
    /// How hard the step is.
    #[serde(default)]
    pub rating: Rating,
    /// Whether the solve turns on this step.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub key: bool,
    /// The argument in words. A chain has a numbered line for each inference.
    pub text: String,
    /// The same words, as spans that say what they name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<TextLine>,
    /// The facts from which the effects follow.
    #[serde(default)]
    pub premises: Vec<Fact>,
    /// The earlier steps, counted from 1, whose removals it rests on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub needs: Vec<usize>,
    /// The digit placed, if any.
    #[cfg_attr(feature = "schema", schemars(length(max = 1)))]
    pub placements: Vec<Mark>,
    /// The candidates removed.
    pub eliminations: Vec<Mark>,
    /// The combinations that the step lists, recalls or strikes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub combinations: Vec<Combinations>,
    /// `unique-solution` if the step relies on there being one solution.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(extend("enum" = [UNIQUE_SOLUTION, null])))]
    pub assumes: Option<String>,
    /// What a picture of the step should show, besides its effects.
    #[serde(default)]
    pub highlights: Highlights,
}

/// The sets of different digits with which some empty cells can make their total: a cage's notes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Combinations {
    /// The empty cells of a cage, or of a total that works as one.
    pub cells: Vec<Coord>,
    /// What those cells add up to.
    pub sum: i32,
    /// The sets that are still possible after the step, each in ascending order.
    pub left: Vec<Vec<u8>>,
    /// The sets that this step strikes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub struck: Vec<Vec<u8>>,
}

/// One line of a step's text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TextLine {
    /// Joined, these spell the line. A numbered line's first span is its number, such as "2. ".
    pub spans: Vec<Span>,
    /// Its number, if it is an inference of a chain or net.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    /// The numbers of the earlier lines that it uses.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub uses: Vec<usize>,
    /// For a numbered line, what a picture of it alone should show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub highlights: Option<Highlights>,
    /// Whether it teaches a hidden window that is new to the reader. Such lines come first, and are
    /// best shown before the step's name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub teaches: bool,
}

impl TextLine {
    /// A step's `text`.
    pub(crate) fn spell_all(lines: &[Self]) -> String {
        let mut text = String::with_capacity(160);
        for (index, line) in lines.iter().enumerate() {
            if index > 0 {
                text.push('\n');
            }
            text.extend(line.spans.iter().map(|span| span.text.as_str()));
        }
        text
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Mark {
    /// The cell.
    pub cell: Coord,
    /// The digit, from 1 to the grid's size whatever its symbol.
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = 16)))]
    pub digit: u8,
}

impl Mark {
    /// The candidate that it names, if a grid of this size has one.
    pub(crate) fn candidate(self, size: Size) -> Result<Candidate, Error> {
        Ok(Candidate { cell: size.cell(self.cell)?, digit: size.digit(self.digit.into())? })
    }
}

/// A premise, read on the candidates just before its step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Fact {
    /// These cells, each holding one of its candidates, less the `minus` cells, make this sum.
    #[non_exhaustive]
    Sum {
        /// The cells that are added.
        cells: Vec<Coord>,
        /// The cells that are taken away.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        minus: Vec<Coord>,
        /// The total.
        sum: i32,
    },
    /// This constraint holds where it touches these cells, and each holds one of its candidates.
    #[non_exhaustive]
    Constraint {
        /// Its index in the puzzle's `constraints`, from 0.
        constraint: usize,
        /// The cells.
        cells: Vec<Coord>,
    },
    /// This digit goes in one of its places in this house.
    #[non_exhaustive]
    House {
        /// The house's id.
        house: String,
        /// The digit.
        #[cfg_attr(feature = "schema", schemars(range(min = 1, max = 16)))]
        digit: u8,
    },
    /// This cell holds one of its candidates, or its digit if it is solved.
    #[non_exhaustive]
    Cell {
        /// The cell.
        cell: Coord,
    },
}

// The derived reader would hold each premise whole in memory, unknown keys and all.
impl<'de> Deserialize<'de> for Fact {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Fields {
            cell: Option<Coord>,
            house: Option<String>,
            digit: Option<u8>,
            cells: Option<Vec<Coord>>,
            minus: Option<Vec<Coord>>,
            sum: Option<i32>,
            constraint: Option<usize>,
        }
        match Fields::deserialize(deserializer)? {
            Fields { constraint: Some(constraint), cells: Some(cells), .. } => {
                Ok(Self::Constraint { constraint, cells })
            }
            Fields { cells: Some(cells), minus, sum: Some(sum), .. } => {
                Ok(Self::Sum { cells, minus: minus.unwrap_or_default(), sum })
            }
            Fields { house: Some(house), digit: Some(digit), .. } => {
                Ok(Self::House { house, digit })
            }
            Fields { cell: Some(cell), .. } => Ok(Self::Cell { cell }),
            _ => Err(de::Error::custom(
                "a premise has `cell`, or `house` and `digit`, or `cells` and `sum` or `constraint`",
            )),
        }
    }
}
