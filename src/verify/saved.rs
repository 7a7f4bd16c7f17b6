//! Reads a saved trace for proof.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::require;
use crate::error::{Cause, Fault, Flaw};
use crate::{Error, Trace, Variant};

/// The keys of a puzzle that are read, and those that only describe it.
const KNOWN_KEYS: &str = "variant givens regions extra_houses symbols numerals notation entries \
    notes box_notes cages constraints title id name comment author source date difficulty level \
    rating solution";

/// Reads a trace's JSON. Unlike serde, it does not pass over an unknown key in the `puzzle`: that
/// may be a rule, and a proof under other rules than the trace's would prove nothing.
impl FromStr for Trace {
    type Err = Error;

    fn from_str(json: &str) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Keys<'a> {
            #[serde(borrow)]
            puzzle: BTreeMap<String, &'a RawValue>,
            variant: Option<Variant>,
        }
        let trace: Self = serde_json::from_str(json).map_err(not_a_trace)?;
        let Keys { puzzle, variant } = serde_json::from_str(json).map_err(not_a_trace)?;
        require(variant.is_none_or(|variant| variant == trace.puzzle.variant), Flaw::TwoVariants)?;
        for (key, value) in puzzle {
            let is_off = matches!(value.get(), "null" | "false" | "[]" | "{}" | "\"\"");
            require(
                is_off || KNOWN_KEYS.split(' ').any(|known| known == key),
                Flaw::UnknownKey { key: key.into() },
            )?;
        }
        Ok(trace)
    }
}

fn not_a_trace(error: serde_json::Error) -> Error {
    Fault::NotATrace { cause: Cause::from(error).into() }.into()
}
