//! Andoku's `clues|regions|extra`.

use crate::Error;
use crate::input::text::{quote, signs};
use crate::input::{cells, rules};
use crate::model::{Draft, Size, Variant};

pub fn read(code: &str) -> Option<Result<Draft, Error>> {
    let (clues, rest) = code.split_once('|')?;
    let (regions, extra) = rest.split_once('|').unwrap_or((rest, ""));
    let size = Size::from_cell_count(clues.len())?;
    let has_regions = regions.len() == clues.len();
    let is_solution =
        clues.bytes().zip(regions.bytes()).all(|(clue, sign)| clue <= b'0' || clue == sign);
    let is_andoku = if has_regions { !is_solution } else { rest.starts_with('|') };
    let is_code = is_andoku && clues.is_ascii() && extra.len() <= 2;
    is_code.then(|| read_parts(size, clues, regions, extra))
}

fn read_parts(size: Size, clues: &str, regions: &str, extra: &str) -> Result<Draft, Error> {
    if !are_boxes(size, regions.as_bytes()) {
        return Err(rules::unsupported("jigsaw regions"));
    }
    let variant = match extra.to_ascii_uppercase().as_str() {
        "" => Variant::Classic,
        "H" => Variant::Hyper,
        "X" => Variant::X,
        "P" => return Err(rules::unsupported("percent regions")),
        "C" => return Err(rules::unsupported("colour regions")),
        _ => return Err(rules::unsupported(&format!("the extra regions {}", quote(extra)))),
    };
    let draft = cells::read(size, &signs(clues).collect::<Vec<_>>())?;
    Ok(Draft { variant: Some(variant), ..draft })
}

/// Whether two cells have the same region just when they share a box.
fn are_boxes(size: Size, regions: &[u8]) -> bool {
    let box_of = |index| cells::box_of(size, index);
    let agree = |a: usize, b: usize| (regions[a] == regions[b]) == (box_of(a) == box_of(b));
    (0..regions.len()).all(|a| (0..a).all(|b| agree(a, b)))
}
