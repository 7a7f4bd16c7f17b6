//! The values that options take. Each is read from a flag's text by `FromStr`, and from JSON.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, de};
use serde_json::Value;

use crate::error::{Error, Expected};
use crate::model::{Coord, Notation, Variant};

/// What the option `variant` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesName {
    /// These rules.
    Named(Variant),
    /// Classic rules, and the puzzle must have cages.
    Killer,
    /// The default: those that the input states, or that fit a plain 9×9 grid.
    Auto,
}

impl RulesName {
    fn all() -> impl Iterator<Item = (String, Self)> {
        let own = Variant::ALL.iter().map(|&variant| (variant.to_string(), Self::Named(variant)));
        let others = [
            ("killer", Self::Killer),
            ("auto", Self::Auto),
            ("windoku", Self::Named(Variant::Hyper)),
            ("diagonal", Self::Named(Variant::X)),
        ];
        own.chain(others.map(|(name, rules)| (name.into(), rules)))
    }

    fn names() -> Vec<String> {
        Self::all().map(|(name, _)| name).collect()
    }

    fn find(typed: &str) -> Option<Self> {
        Self::all().find(|(name, _)| name.eq_ignore_ascii_case(typed)).map(|(_, rules)| rules)
    }

    /// Reads the flag, and lists the names in its help.
    #[cfg(feature = "cli")]
    pub(super) fn parser() -> impl clap::builder::TypedValueParser<Value = Self> {
        use clap::builder::{PossibleValuesParser, TypedValueParser};

        let find = |name: String| Self::find(&name).expect("the name is one of those listed");
        PossibleValuesParser::new(Self::names()).map(find)
    }

    /// The variant, unless it is left to each puzzle.
    pub(super) fn variant(self) -> Option<Variant> {
        match self {
            Self::Named(variant) => Some(variant),
            Self::Killer => Some(Variant::Classic),
            Self::Auto => None,
        }
    }
}

impl<'de> Deserialize<'de> for RulesName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let unknown = || de::Error::custom(format!("expected one of {}", Self::names().join(", ")));
        Self::find(&String::deserialize(deserializer)?).ok_or_else(unknown)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for RulesName {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "RulesName".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"type": "string", "enum": Self::names()})
    }
}

/// A cell in either notation, such as `r4c5` or `D5`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String")]
pub struct CellName(pub Coord);

impl FromStr for CellName {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Notation::parse_cell(name).map(Self)
    }
}

impl TryFrom<String> for CellName {
    type Error = Error;

    fn try_from(name: String) -> Result<Self, Error> {
        name.parse()
    }
}

/// A cell and a digit, such as `r4c4=5`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "String")]
pub struct CellDigit {
    pub(super) cell: Coord,
    /// The digit stays a symbol until the puzzle is known.
    pub(super) symbol: String,
}

impl FromStr for CellDigit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let fault = Expected::CellAndDigit;
        let (cell, symbol) = text.split_once('=').ok_or(fault)?;
        Ok(Self { cell: Notation::parse_cell(cell)?, symbol: symbol.trim().into() })
    }
}

impl TryFrom<String> for CellDigit {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

/// The least and the most: one number, a pair of them, or text such as `24-30`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(inline, bound = "T: schemars::JsonSchema"))]
#[serde(try_from = "WrittenBounds<T>", bound = "T: Deserialize<'de> + Copy + FromStr + PartialOrd")]
pub struct Bounds<T>(pub RangeInclusive<T>);

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(inline))]
#[serde(untagged, expecting = "expected a number, a pair of them, or text such as 24-30")]
enum WrittenBounds<T> {
    Exactly(T),
    Pair([T; 2]),
    Text(String),
}

impl<T: Copy + FromStr + PartialOrd> TryFrom<WrittenBounds<T>> for Bounds<T> {
    type Error = Error;

    fn try_from(written: WrittenBounds<T>) -> Result<Self, Error> {
        match written {
            WrittenBounds::Exactly(only) => Ok(Self(only..=only)),
            WrittenBounds::Pair([low, high]) if low <= high => Ok(Self(low..=high)),
            WrittenBounds::Pair(_) => Err(Expected::Bounds.into()),
            WrittenBounds::Text(text) => text.parse(),
        }
    }
}

impl<T: Copy + FromStr + PartialOrd> FromStr for Bounds<T> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
        let number = |text: &str| text.trim().parse().map_err(|_| Expected::Bounds);
        WrittenBounds::Pair([number(low)?, number(high)?]).try_into()
    }
}

/// A puzzle that is an option's value: text in any format, or a position.
// The text is UTF-8: whoever reads it from a file decodes it first.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(inline))]
#[serde(from = "Value")]
pub struct PuzzleText(pub Vec<u8>);

impl From<Value> for PuzzleText {
    fn from(puzzle: Value) -> Self {
        Self(puzzle.as_str().map_or_else(|| puzzle.to_string(), String::from).into())
    }
}

/// Several names, or one string with commas between them.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(inline))]
#[serde(untagged, expecting = "expected a name, or a list of names")]
pub(super) enum List {
    Joined(String),
    Each(Vec<String>),
}

/// Reads a [`List`] into a `Vec<T>`, or into an `Option` of one.
pub(super) fn list<'de, D, L>(deserializer: D) -> Result<L, D::Error>
where
    D: Deserializer<'de>,
    L: de::DeserializeOwned,
{
    let names = match List::deserialize(deserializer)? {
        List::Joined(text) => text.split(',').map(|name| name.trim().into()).collect(),
        List::Each(names) => names,
    };
    serde_json::from_value(names.into()).map_err(de::Error::custom)
}

/// One text, or a list of its lines.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(inline))]
#[serde(untagged, expecting = "expected text, or a list of its lines")]
pub(super) enum Lines {
    Joined(String),
    Each(Vec<String>),
}

/// Reads [`Lines`], if there are any, as one text.
pub(super) fn lines<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<String>, D::Error> {
    Ok(Option::deserialize(deserializer)?.map(|lines| match lines {
        Lines::Joined(text) => text,
        Lines::Each(lines) => lines.join("\n"),
    }))
}
