//! Options whose value is one of a few names.

use std::fmt::Display;

use hyper_sudoku::convert::Form;
use hyper_sudoku::render::Detail;
use hyper_sudoku::{Level, Notation, Path, Symmetry, Variant, input};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A type whose values all have names.
pub trait Choice: Copy {
    fn all() -> Vec<(String, Self)>;
}

fn by_own_names<T: Copy + Display>(all: &[T]) -> Vec<(String, T)> {
    all.iter().map(|&value| (value.to_string(), value)).collect()
}

macro_rules! choices {
    ($($type:ty),*) => {
        $(impl Choice for $type {
            fn all() -> Vec<(String, Self)> {
                by_own_names(Self::ALL)
            }
        })*
    };
}

choices!(Detail, Form, input::Format, Level, Notation, Path, Symmetry);

/// What `variant` takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    Named(Variant),
    Killer,
    Auto,
}

impl Rules {
    /// The variant, unless it is left to each puzzle.
    pub fn variant(self) -> Option<Variant> {
        match self {
            Self::Named(variant) => Some(variant),
            Self::Killer => Some(Variant::Classic),
            Self::Auto => None,
        }
    }
}

impl Choice for Rules {
    fn all() -> Vec<(String, Self)> {
        let own =
            by_own_names(Variant::ALL).into_iter().map(|(name, own)| (name, Self::Named(own)));
        let others = [
            ("killer", Self::Killer),
            ("auto", Self::Auto),
            ("windoku", Self::Named(Variant::Hyper)),
            ("diagonal", Self::Named(Variant::X)),
        ];
        own.chain(others.map(|(name, rules)| (name.into(), rules))).collect()
    }
}

/// A choice, written as its name.
#[derive(Clone, Copy)]
pub struct Named<T>(pub T);

impl<'de, T: Choice> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let typed = String::deserialize(deserializer)?;
        let (names, values): (Vec<_>, Vec<_>) = T::all().into_iter().unzip();
        match names.iter().position(|name| name.eq_ignore_ascii_case(&typed)) {
            Some(at) => Ok(Self(values[at])),
            None => Err(de::Error::custom(format!("expected one of {}", names.join(", ")))),
        }
    }
}

impl<T: Choice + PartialEq> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let own = T::all().into_iter().find(|(_, value)| *value == self.0);
        own.map(|(name, _)| name).serialize(serializer)
    }
}

#[cfg(test)]
impl<T: Choice> schemars::JsonSchema for Named<T> {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        let name = std::any::type_name::<T>().rsplit("::").next().unwrap_or_default();
        format!("{name}Name").into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let names: Vec<_> = T::all().into_iter().map(|(name, _)| name).collect();
        schemars::json_schema!({"type": "string", "enum": names})
    }
}
