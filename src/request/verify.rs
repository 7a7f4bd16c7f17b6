//! The request to prove a saved trace.

use serde::Serialize;

use super::{Response, RulesName, Setup};
use crate::error::{Error, Flaw};
use crate::input::Reader;
use crate::{Proof, Trace};

/// What has been shown of a trace.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Proved {
    #[cfg_attr(feature = "schema", schemars(extend("const" = "proved")))]
    status: &'static str,
    /// The counts of its steps.
    #[serde(flatten)]
    pub proof: Proof,
}

impl Setup {
    /// Proves a saved trace.
    ///
    /// # Errors
    /// It is no trace, it is not under the rules that the options name, or it does not hold.
    pub fn prove(&self, json: &str) -> Result<Proof, Error> {
        let trace = json.parse()?;
        self.check_rules(&trace)?;
        crate::verify(&trace)
    }

    /// The same as a response, for the trace that starts on this line of the input. Finding its
    /// `id` takes a second reading.
    pub fn verify(&self, line: usize, json: &str) -> Response<Proved> {
        let result = self.prove(json).map(|proof| Proved { status: "proved", proof });
        let id = Reader::of_utf8(json.as_bytes(), None).next().and_then(|entry| entry.id);
        Response::new(line, id, result)
    }

    fn check_rules(&self, Trace { puzzle, .. }: &Trace) -> Result<(), Error> {
        let Some(rules) = self.options.variant else { return Ok(()) };
        match rules.variant() {
            Some(asked) if asked != puzzle.variant => {
                Err(Flaw::OtherRules { found: puzzle.variant, asked }.into())
            }
            _ if rules == RulesName::Killer && !puzzle.has_cages() => Err(Flaw::NoCages.into()),
            _ => Ok(()),
        }
    }
}
