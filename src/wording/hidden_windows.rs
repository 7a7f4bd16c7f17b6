//! Teaches a hidden window.

use super::Text;
use crate::__text as text;
use crate::board::{HouseKind, Rules};
use crate::model::House;

/// What a hidden window is, and why it holds each digit once.
pub(crate) fn introduce_hidden_window(rules: &Rules, window: House) -> Text {
    let crossing = rules.houses_meeting(rules.cells(window));
    let rows = crossing & rules.family(HouseKind::Row);
    let columns = crossing & rules.family(HouseKind::Column);
    let (band, side, across) = match rules.ordinal(window) {
        0 => (rows, "top", columns),
        1 => (rows, "bottom", columns),
        2 => (columns, "left", rows),
        3 => (columns, "right", rows),
        _ => {
            return text!(
                "the six rows through the windows hold each digit six times. The four windows \
                 take one each, so two are in {columns}, which hold three. So the nine cells where \
                 those columns cross {rows} hold each digit once: call them {window}.",
                columns,
                rows,
                window
            );
        }
    };
    text!(
        "{band} hold each digit three times, and the two {side} windows take one each. So their \
         nine cells in {across} hold each digit once: call them {window}.",
        band,
        side,
        across,
        window
    )
}
