//! What the signs in a picture mean.

use std::collections::BTreeSet;

use super::marks::{MarkKind, marks};
use super::signs;
use crate::render::focus::Focus;
use crate::render::geometry::Point;
use crate::trace::Link;
use crate::wording::capitalised;

/// The width and height of an entry's drawing.
pub(super) const ICON: f32 = 40.0;
const CENTRE: Point = Point(20.0, 20.0);
const SQUARE: &str = "M3 3H37V37H3z";

/// A small drawing of a sign, and its meaning.
#[derive(PartialEq)]
pub(in crate::render) struct Entry {
    pub(super) drawing: String,
    pub meaning: String,
}

impl Entry {
    /// The drawing as a picture of its own, for a page.
    pub fn icon(&self) -> String {
        let (font, drawing) = (super::TYPE, &self.drawing);
        format!(r#"<svg viewBox="0 0 {ICON} {ICON}" aria-hidden="true" {font}>{drawing}</svg>"#)
    }
}

/// The entries for the signs that a picture uses, and for no others.
pub(in crate::render) fn legend(focus: &Focus) -> Vec<Entry> {
    let kinds: BTreeSet<_> = marks(focus).into_values().collect();
    let mut entries = role_entries(focus, &kinds);
    let mut add = |is_used: bool, drawing: String, meaning: &str| {
        if is_used {
            entries.push(Entry { drawing, meaning: meaning.into() });
        }
    };
    let house = signs::house_tint(SQUARE) + &signs::house_outline(SQUARE);
    add(!focus.houses.is_empty(), house, "A house that the step argues from");
    add(
        !focus.other_houses.is_empty(),
        signs::other_house_outline(SQUARE),
        "A house that it names",
    );
    add(!focus.cells.is_empty(), signs::cell_frame(CENTRE, 17.0), "A cell that it is about");
    add(!focus.blockers.is_empty(), signs::ring(CENTRE, 18.0), "A digit on the board that it uses");
    let sight = signs::sight_line(Point(2.0, 20.0), Point(38.0, 20.0));
    add(!focus.sight_lines.is_empty(), sight, "The row or column along which it blocks");
    add(!focus.closed.is_empty(), signs::cross(CENTRE, 10.0), "A cell that it rules out");
    for (kind, meaning) in [
        (MarkKind::Used, "A candidate that the step uses"),
        (MarkKind::True, "True, on what is supposed; of a group, one is"),
        (MarkKind::False, "False, on what is supposed"),
        (MarkKind::Removed, "A candidate that goes"),
    ] {
        add(kinds.contains(&kind), kind.draw(CENTRE, 14.0, "5"), meaning);
    }
    let curve = [Point(2.0, 26.0), Point(18.0, 12.0), Point(39.0, 24.0)];
    let has = |link| focus.connections.iter().any(|arrow| arrow.link == link);
    add(has(Link::Strong), signs::arrow(curve, true), "If that is false, this is true");
    add(has(Link::Weak), signs::arrow(curve, false), "If that is true, this is false");
    let (left, right) = (Point(8.0, 20.0), Point(32.0, 20.0));
    let group = signs::band(&format!("M{left} {right}"), 7.0)
        + &signs::ring(left, 6.0)
        + &signs::ring(right, 6.0);
    add(focus.arrow_ends().any(|end| end.len() > 1), group, "A group, true if any of them is");
    let is_numbered =
        !focus.numbers.is_empty() || focus.connections.iter().any(|own| own.number.is_some());
    add(is_numbered, signs::number(CENTRE, 1), "The line that finds it");
    let placed = if focus.first_number.is_some() {
        "A digit placed, under its step"
    } else {
        "The digit placed"
    };
    add(!focus.placed.is_empty(), signs::placed(CENTRE, 17.0, "5", None), placed);
    entries
}

fn role_entries(focus: &Focus, kinds: &BTreeSet<MarkKind>) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (index, role) in focus.roles.iter().enumerate() {
        let mut drawing = String::new();
        if !role.houses.is_empty() {
            drawing += &signs::role_house(index, SQUARE, SQUARE);
        }
        if focus.is_map {
            drawing += &signs::map_letter(index, CENTRE, 22.0);
        } else if kinds.contains(&MarkKind::Role(index)) {
            drawing += &signs::role_mark(index, CENTRE, 12.0, "5");
        }
        if !drawing.is_empty() {
            entries.push(Entry { drawing, meaning: capitalised(&role.name) });
        }
    }
    entries
}
