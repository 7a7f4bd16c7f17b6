//! What houses and cages are called in words.

use super::Speller;
use crate::board::HouseKind;
use crate::model::{CellSet, House, Member, Origin, Size, region_letter};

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

impl Speller<'_> {
    pub(super) fn house_name(&self, house: House) -> String {
        let ordinal = self.rules.ordinal(house);
        match (self.rules.kind(house), self.puzzle.size) {
            (HouseKind::Row, _) => format!("row {}", self.house_label(house)),
            (HouseKind::Column, _) => format!("column {}", self.house_label(house)),
            (HouseKind::Box, _) if self.rules.is_jigsaw() => {
                format!("region {}", region_letter(ordinal))
            }
            (HouseKind::Box, Size::Four) => format!("the {} box", CORNERS[ordinal]),
            (HouseKind::Box, Size::Six) => format!("the {} box", SIXTHS[ordinal]),
            (HouseKind::Box, Size::Nine) => format!("the {} box", NINTHS[ordinal]),
            (HouseKind::Box, Size::Sixteen) => {
                let (top, left) = (ordinal / 4 * 4 + 1, ordinal % 4 * 4 + 1);
                format!("the box of {}, columns {left}-{}", self.rows(top, top + 3), left + 3)
            }
            (HouseKind::Window, _) => format!("the {} window", CORNERS[ordinal]),
            (HouseKind::Diagonal, _) => {
                let falls = self.rules.cells(house).contains(Member::from_index(0));
                format!("the {} diagonal", if falls { "falling" } else { "rising" })
            }
            (HouseKind::Extra, _) => self.extra_name(self.puzzle.layout().extras()[ordinal].origin),
            (HouseKind::HiddenWindow, _) => match ordinal {
                0 => format!("the hidden window of {}", self.rows(2, 4)),
                1 => format!("the hidden window of {}", self.rows(6, 8)),
                2 => "the hidden window of columns 2-4".into(),
                3 => "the hidden window of columns 6-8".into(),
                _ => "the hidden window through the corners".into(),
            },
        }
    }

    fn extra_name(&self, origin: Origin) -> String {
        match (origin, self.puzzle.size) {
            (Origin::Shaded(name), _) => name.into(),
            (Origin::Own(_), _) if self.puzzle.extra_houses.len() == 1 => "the extra house".into(),
            (Origin::Own(index), _) => format!("extra house {}", index + 1),
            (Origin::Group(place), Size::Four) => format!("the {} group", CORNERS[place]),
            // A box of a 6×6 has a top and a bottom row, like the first and the last of a 9×9's.
            (Origin::Group(place), Size::Six) => {
                format!("the {} group", NINTHS[place / 3 * 6 + place % 3])
            }
            (Origin::Group(place), Size::Nine) => format!("the {} group", NINTHS[place]),
            (Origin::Group(place), Size::Sixteen) => {
                let row = self.puzzle.notation.row(place / 4 + 1);
                format!("the group that starts in row {row}, column {}", place % 4 + 1)
            }
        }
    }

    /// What stands beside a row, above a column or on a region.
    pub(super) fn house_label(&self, house: House) -> String {
        let number = self.rules.ordinal(house) + 1;
        match self.rules.kind(house) {
            HouseKind::Row => self.puzzle.notation.row(number),
            HouseKind::Box => region_letter(number - 1).into(),
            _ => number.to_string(),
        }
    }

    fn rows(&self, first: usize, last: usize) -> String {
        let notation = self.puzzle.notation;
        format!("rows {}-{}", notation.row(first), notation.row(last))
    }

    /// A cage is known by its sum and by the cell where that is printed.
    pub(super) fn cage_name(&self, cells: CellSet) -> String {
        let head = cells.first().map(|cell| self.puzzle.cell_name(cell)).unwrap_or_default();
        let cage = self.puzzle.cages.iter().find(|cage| cage.cells == cells);
        match cage.and_then(|cage| cage.sum) {
            Some(sum) => format!("the {sum} cage at {head}"),
            None => format!("the cage at {head}"),
        }
    }
}
