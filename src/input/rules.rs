//! The rules that an input may state, and the refusal of those that are not supported.

use super::text::{Plain, quote};
use crate::Error;
use crate::model::{Draft, Variant};

/// Rules that other programs write as keys of a puzzle, in the form that [`squeezed`] gives.
const UNSUPPORTED: &str = "antiknight antiking antidiagonal arrow arrows betweenline clone \
    difference disjointgroups even evenodd greaterthan irregular jigsaw kropki littlekillersum \
    maximum minimum nonconsecutive odd palindrome quadruple ratio regions regionsumline renban \
    sandwich sandwichsum thermo thermometer thermometers thermos whispers xv";

pub fn unsupported(rule: &str) -> Error {
    Error::invalid(format!("the puzzle has a rule that is not supported: {rule}"))
}

pub fn is_unsupported(key: &str) -> bool {
    UNSUPPORTED.split(' ').any(|rule| rule == key)
}

/// A name in lower case, without its spaces and punctuation.
pub fn squeezed(name: &str) -> String {
    Plain::new(name).text.to_lowercase().replace(|sign: char| !sign.is_alphanumeric(), "")
}

/// Puts the draft under the variant with this name. An empty name states nothing.
pub fn apply(name: &str, draft: Draft) -> Result<Draft, Error> {
    let variant = match squeezed(name).replace("sudoku", "").as_str() {
        "" => return Ok(draft),
        "killer" if draft.cages.is_empty() => {
            return Err(Error::invalid("the variant is killer, but the puzzle has no cages"));
        }
        "classic" | "standard" | "killer" => Variant::Classic,
        "hyper" | "windoku" | "nrc" => Variant::Hyper,
        "x" | "diagonal" => Variant::X,
        "hyperx" => Variant::HyperX,
        _ => {
            return Err(Error::invalid(format!(
                "the variant {} is not supported; expected hyper, classic, x, hyper-x or killer",
                quote(name)
            )));
        }
    };
    Ok(Draft { variant: Some(variant), ..draft })
}
