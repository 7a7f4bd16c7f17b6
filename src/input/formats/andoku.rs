//! Andoku's `clues|regions|extra`.

use crate::Error;
use crate::input::cells::alphabet;
use crate::input::cells::rules::unsupported;
use crate::input::text::plain::signs;
use crate::input::text::show::quote;
use crate::model::{Draft, Size, Variant, regions_from_labels};

fn parts(code: &str) -> [&str; 3] {
    let mut parts = code.splitn(3, '|');
    [(); 3].map(|()| parts.next().unwrap_or_default())
}

pub fn is_own(code: &str) -> bool {
    let [clues, regions, extra] = parts(code);
    // Other programs write the solution after a bar.
    let is_solution = || {
        let mut given =
            clues.bytes().zip(regions.bytes()).filter(|&(clue, _)| clue > b'0').peekable();
        given.peek().is_some() && given.all(|(clue, sign)| clue == sign)
    };
    let has_regions = regions.len() == clues.len() && !is_solution();
    let is_grid = Size::from_cell_count(clues.len()).is_some() && clues.is_ascii();
    is_grid && extra.len() <= 2 && (has_regions || code[clues.len()..].starts_with("||"))
}

pub fn read(code: &str) -> Result<Draft, Error> {
    let [clues, regions, extra] = parts(code);
    let clues: Vec<_> = signs(clues).collect();
    let size = alphabet::size_of("the puzzle", clues.len())?;
    let regions = match regions {
        "" => Vec::new(),
        labels => regions_from_labels(size, labels.as_bytes())?,
    };
    let variant = match extra.to_ascii_uppercase().as_str() {
        "" => Variant::Classic,
        "H" => Variant::Hyper,
        "X" => Variant::X,
        "P" => Variant::Percent,
        "C" => Variant::DisjointGroups,
        _ => return Err(unsupported(&format!("the extra regions {}", quote(extra)))),
    };
    Ok(Draft { variant: Some(variant), regions, ..alphabet::read(size, &clues)? })
}
