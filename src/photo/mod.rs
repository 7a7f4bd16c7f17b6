//! Reads puzzles from photos and screenshots. Only the input's reader calls this.
//!
//! `vision` needs the feature `photo`. It turns a picture into a `sighting`: for each cell, the chance
//! of each digit. `interpret` makes a puzzle of that, and asks the solver about any `doubts`.

mod doubts;
mod interpret;
mod reading;
mod sighting;
#[cfg(test)]
mod tests;
#[cfg(feature = "photo")]
mod vision;

pub(crate) use interpret::Interpreted;
pub use reading::PictureReading;
pub(crate) use sighting::MAX_BYTES;
use sighting::{FileKind, PREFIX, Sight, Sighting, Unseen, agrees};

use crate::error::{Damage, Error, Fault, Gridless, Limit};
use crate::model::Variant;

/// Whether an input that starts like this is a picture. It gives nothing if that needs more bytes.
pub(crate) fn is_picture(head: &[u8]) -> Option<bool> {
    let mut starts =
        FileKind::STARTS.into_iter().map(|(_, start)| start).chain([PREFIX.as_bytes()]);
    match starts.find(|start| agrees(head, start)) {
        Some(start) if head.len() < start.len() => None,
        start => Some(start.is_some()),
    }
}

/// The puzzles of a picture, in reading order. `chosen` are the rules that the user names.
pub(crate) fn read(bytes: &[u8], chosen: Option<Variant>) -> Result<Vec<Interpreted>, Error> {
    let sight = match bytes.strip_prefix(PREFIX.as_bytes()) {
        Some(json) => serde_json::from_slice(json).map_err(Damage::from)?,
        None => look(bytes)?,
    };
    let mut sightings = sight?;
    if sightings.is_empty() || !sightings.iter().all(Sighting::is_well_formed) {
        return Err(Damage::NotAPicture.into());
    }
    // Beside a puzzle, a full grid is the solution of another, and an empty one is for trying things out.
    if sightings.iter().any(Sighting::looks_like_a_puzzle) {
        sightings.retain(Sighting::looks_like_a_puzzle);
    }
    Ok(sightings.iter().map(|own| interpret::interpret(own, chosen)).collect())
}

#[cfg(feature = "photo")]
fn look(bytes: &[u8]) -> Result<Sight, Error> {
    Ok(vision::look(bytes))
}

#[cfg(not(feature = "photo"))]
fn look(_: &[u8]) -> Result<Sight, Error> {
    Err(crate::error::ForeignFormat::NoPictures.into())
}

impl From<Unseen> for Error {
    fn from(unseen: Unseen) -> Self {
        match unseen {
            Unseen::NotAPicture => Damage::NotAPicture.into(),
            Unseen::Damaged { cause } => Damage::BrokenPicture { cause: cause.into() }.into(),
            Unseen::TooManyBytes { mib } => Limit::Picture { mib }.into(),
            Unseen::TooManyPixels { megapixels } => Limit::Pixels { megapixels }.into(),
            Unseen::NoGrid => Fault::NoGridInPicture(Gridless::NotFound).into(),
            Unseen::OtherSize => Fault::NoGridInPicture(Gridless::OtherSize).into(),
        }
    }
}
