//! What houses are called in JSON.

use super::{HouseKind, Rules};
use crate::model::{House, HouseSet, Member};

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
            HouseKind::Extra => 'e',
        };
        format!("{letter}{}", self.ordinal(house) + 1)
    }

    pub(crate) fn house_ids(&self, houses: HouseSet) -> Vec<String> {
        houses.iter().map(|house| self.house_id(house)).collect()
    }
}
