//! A hint as data. These types are its JSON.

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::model::{Coord, Puzzle};
use crate::trace::{Highlights, Houses, Step, house_table};

/// How much a hint gives away. In JSON, 1 to 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(into = "u8", try_from = "u8")]
#[non_exhaustive]
pub enum HintLevel {
    /// What kind of move there is, or that something is wrong.
    Kind = 1,
    /// Where to look.
    Area = 2,
    /// Which digit or cells.
    Focus = 3,
    /// The whole reasoning.
    Reasoning = 4,
}

impl From<HintLevel> for u8 {
    fn from(level: HintLevel) -> Self {
        level as Self
    }
}

impl TryFrom<u8> for HintLevel {
    type Error = Error;

    fn try_from(number: u8) -> Result<Self, Error> {
        let mut levels = [Self::Kind, Self::Area, Self::Focus, Self::Reasoning].into_iter();
        levels
            .find(|&level| level as u8 == number)
            .ok_or_else(|| Error::invalid("hint levels go from 1 to 4"))
    }
}

/// What a hint has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HintStatus {
    /// There is a move to make.
    Hint,
    /// An entry or a note is wrong.
    Mistake,
    /// Nothing is left to do.
    Solved,
    /// The allowed techniques lead to no placement.
    Stuck,
}

/// Help for one position. No level holds anything of a later one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hint {
    /// What the hint has to say.
    pub status: HintStatus,
    /// How much it gives away.
    pub level: HintLevel,
    /// The hint in words. The argument of each step is in `steps`, not here.
    pub text: String,
    /// The id of the first step's technique.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub technique: Option<String>,
    /// Whether the reasoning builds on candidates that the player's notes have removed.
    #[serde(default)]
    pub uses_notes: bool,
    /// From level 3: the wrong entries, and the cells whose notes lack their true digit.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<Coord>,
    /// What to draw on the player's position. Each step has highlights of its own.
    #[serde(default)]
    pub highlights: Highlights,
    /// At level 4: the steps up to the next placement, or the proof of a mistake. In a list of
    /// everything available, each step stands alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Step>>,
    /// The houses that `steps` refer to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub houses: Option<Houses>,
    /// With the proof of a mistake: the position without its mistakes, where `steps` start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<Puzzle>,
}

impl Hint {
    pub(super) fn new(status: HintStatus, level: HintLevel, text: impl Into<String>) -> Self {
        Self {
            status,
            level,
            text: text.into(),
            technique: None,
            uses_notes: false,
            cells: Vec::new(),
            highlights: Highlights::default(),
            steps: None,
            houses: None,
            position: None,
        }
    }

    pub(super) fn with_steps(self, puzzle: &Puzzle, steps: Vec<Step>) -> Self {
        Self { steps: Some(steps), houses: Some(house_table(puzzle)), ..self }
    }

    pub(super) fn say(&mut self, sentence: &str) {
        self.text = format!("{} {sentence}", self.text);
    }
}
