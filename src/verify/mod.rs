//! Proves a trace from its premises. It calls no technique, and knows none by name.

mod deadly;
mod linear;
mod prover;
mod replay;
mod saved;
#[cfg(test)]
mod tests;
mod whole;

pub use whole::{Proof, verify};

use crate::{Error, ErrorKind};

/// The work allowed for one trace, in units of about one candidate looked at: a few seconds.
struct Effort(u64);

impl Effort {
    fn new() -> Self {
        Self(400_000_000)
    }

    fn spend(&mut self, amount: usize) -> Result<(), Error> {
        let left = self.0.checked_sub(amount as u64);
        self.0 = left.ok_or_else(|| {
            Error::new(ErrorKind::GaveUp, "the proof is past the limit on effort")
        })?;
        Ok(())
    }
}

fn require(holds: bool, fault: impl FnOnce() -> String) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::new(ErrorKind::Unproved, fault())) }
}

/// A name from the trace, made short and safe to print.
fn shown(name: &str) -> String {
    name.chars().take(40).flat_map(char::escape_debug).collect()
}
