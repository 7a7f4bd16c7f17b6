//! Proves a trace from its premises. It calls no technique, and knows none by name.

mod arrows;
mod grade;
mod linear;
mod needs;
mod replay;
mod saved;
#[cfg(test)]
mod tests;
mod whole;

pub use whole::{Proof, verify};

use crate::Error;
use crate::error::Flaw;

fn require(holds: bool, flaw: Flaw) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(flaw.into()) }
}
