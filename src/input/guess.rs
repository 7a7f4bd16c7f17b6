//! Tests a guess at how an input was meant. Cells that are out of place seldom pass.

use super::cells::box_of;
use crate::board::Rules;
use crate::model::{DigitSet, Draft, Size, Variant};
use crate::search::{Count, count};

/// Enough for the hardest 9×9s, and a small part of what a solve may take.
const EFFORT: u64 = 1_000_000;

/// Whether no digit stands twice in a column or box.
pub fn is_sound(draft: &Draft) -> bool {
    let mut seen = [DigitSet::EMPTY; 32];
    draft.givens.iter().enumerate().all(|(index, &digit)| {
        let Some(digit) = digit else { return true };
        [index % draft.size.side(), 16 + box_of(draft.size, index)].into_iter().all(|house| {
            let is_new = !seen[house].contains(digit);
            seen[house].insert(digit);
            is_new
        })
    })
}

/// Whether the cells have exactly one solution under some variant.
///
/// A 16×16 has so many digits that it need only be sound.
pub fn is_proper(draft: &Draft) -> bool {
    let is_unique = |variant| {
        draft.clone().finish(Some(variant)).is_ok_and(|puzzle| {
            matches!(count(&Rules::<2>::of(&puzzle), &puzzle.givens, EFFORT), Count::One(_))
        })
    };
    is_sound(draft) && (draft.size == Size::Sixteen || Variant::ALL.iter().copied().any(is_unique))
}
