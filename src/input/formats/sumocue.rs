//! SumoCue's `3x3::k:`, where each of 81 numbers is a sum × 256 plus a cage's id.

use crate::Error;
use crate::input::cells::alphabet::require_81;
use crate::input::cells::cages::Patches;
use crate::input::cells::rules::unsupported;
use crate::input::text::show::quote;
use crate::model::{Draft, Size, Variant};

/// The flags and the numbers.
fn parts(code: &str) -> Option<(&str, &str)> {
    code.split_once("3x3:")?.1.split_once(":k:")
}

pub fn is_own(code: &str) -> bool {
    code.contains(':') && parts(code).is_some()
}

pub fn read(code: &str) -> Result<Draft, Error> {
    let (variant, numbers) = match parts(code) {
        Some(("", numbers)) => (Variant::Classic, numbers),
        Some(("d", numbers)) => (Variant::X, numbers),
        Some((flags, _)) => return Err(unsupported(&quote(flags))),
        None => return Err(Error::unreadable("expected a killer string that starts with 3x3::k:")),
    };
    let parse = |number: &str| {
        let fault = || format!("the killer string has {}; expected a number", quote(number));
        number.parse::<u16>().map_err(|_| Error::unreadable(fault()))
    };
    let numbers = numbers.split_terminator(':').map(parse).collect::<Result<Vec<_>, _>>()?;
    require_81("the killer string", numbers.len())?;
    let mut patches = Patches::new(Size::Nine);
    let mut sums = [None; 81];
    for (cell, number) in numbers.iter().enumerate() {
        match numbers[..cell].iter().position(|other| other == number) {
            Some(head) => patches.join(head, cell),
            None => sums[cell] = Some(number >> 8),
        }
    }
    patches.into_draft(&sums, variant)
}
