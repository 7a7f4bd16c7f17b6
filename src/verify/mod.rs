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

use crate::{Error, ErrorKind};

fn require(holds: bool, fault: impl FnOnce() -> String) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(unproved(fault())) }
}

fn unproved(fault: impl Into<String>) -> Error {
    Error::new(ErrorKind::Unproved, fault.into())
}

/// A name from the trace, made short and safe to print.
fn shown(name: &str) -> String {
    name.chars().take(40).flat_map(char::escape_debug).collect()
}
