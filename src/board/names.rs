//! What houses and cages are called, in JSON and in words.

use super::{HouseKind, Rules};
use crate::model::{CellSet, House, HouseSet, Member, Size};

const CORNERS: [&str; 4] = ["top-left", "top-right", "bottom-left", "bottom-right"];
const SIXTHS: [&str; 6] =
    ["top-left", "top-right", "middle-left", "middle-right", "bottom-left", "bottom-right"];
const NINTHS: [&str; 9] = [
    "top-left",
    "top-middle",
    "top-right",
    "middle-left",
    "centre",
    "middle-right",
    "bottom-left",
    "bottom-middle",
    "bottom-right",
];
const HIDDEN_WINDOWS: [&str; 5] =
    ["of rows 2-4", "of rows 6-8", "of columns 2-4", "of columns 6-8", "through the corners"];

impl<const W: usize> Rules<W> {
    /// A house's place among those of its kind, from 0.
    pub(crate) fn ordinal(&self, house: House) -> usize {
        (self.family(self.kind(house)) & HouseSet::first_n(house.index())).len()
    }

    /// The id in JSON, such as `r2` or `w1`.
    pub(crate) fn house_id(&self, house: House) -> String {
        let letter = match self.kind(house) {
            HouseKind::Row => 'r',
            HouseKind::Column => 'c',
            HouseKind::Box => 'b',
            HouseKind::Window => 'w',
            HouseKind::Diagonal => 'd',
            HouseKind::HiddenWindow => 'h',
        };
        format!("{letter}{}", self.ordinal(house) + 1)
    }

    pub(crate) fn house_name(&self, house: House) -> String {
        let ordinal = self.ordinal(house);
        match (self.kind(house), self.size()) {
            (HouseKind::Row, _) => format!("row {}", ordinal + 1),
            (HouseKind::Column, _) => format!("column {}", ordinal + 1),
            (HouseKind::Box, Size::Four) => format!("the {} box", CORNERS[ordinal]),
            (HouseKind::Box, Size::Six) => format!("the {} box", SIXTHS[ordinal]),
            (HouseKind::Box, Size::Nine) => format!("the {} box", NINTHS[ordinal]),
            (HouseKind::Box, Size::Sixteen) => {
                let (top, left) = (ordinal / 4 * 4 + 1, ordinal % 4 * 4 + 1);
                format!("the box of rows {top}-{}, columns {left}-{}", top + 3, left + 3)
            }
            (HouseKind::Window, _) => format!("the {} window", CORNERS[ordinal]),
            (HouseKind::Diagonal, _) => format!("the {} diagonal", ["falling", "rising"][ordinal]),
            (HouseKind::HiddenWindow, _) => {
                format!("the hidden window {}", HIDDEN_WINDOWS[ordinal])
            }
        }
    }

    /// A cage is known by its sum and by the cell where that is printed.
    pub(crate) fn cage_name(&self, cage: CellSet<W>) -> String {
        let head = cage.first().map(|cell| self.size().coord(cell).to_string()).unwrap_or_default();
        match self.sums().find(|(_, sum)| sum.is_cage() && sum.plus == cage.resize()) {
            Some((_, sum)) => format!("the {} cage at {head}", sum.total),
            None => format!("the cage at {head}"),
        }
    }

    /// The most familiar house or cage that holds all of the cells.
    pub(crate) fn shared_name(&self, cells: CellSet<W>) -> Option<String> {
        let houses = self.houses_around(cells);
        let named = |houses: HouseSet| houses.first().map(|house| self.house_name(house));
        let cage = || self.cages().iter().find(|&&cage| cells.is_within(cage));
        named(houses & self.drawn_houses())
            .or_else(|| cage().map(|&cage| self.cage_name(cage)))
            .or_else(|| named(houses))
    }
}

/// "a", "a and b" or "a, b and c", for a `conjunction` of "and".
pub(crate) fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// Text with a capital first letter, unless it starts with a cell's name.
pub(crate) fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    match (letters.next(), letters.clone().next()) {
        (Some('r'), Some('0'..='9')) | (None, _) => text.to_owned(),
        (Some(first), _) => format!("{}{}", first.to_ascii_uppercase(), letters.as_str()),
    }
}
