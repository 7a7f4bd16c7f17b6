//! What the signs in a picture mean.

use super::geometry::Point;
use super::{TYPE, signs};

/// A small drawing of each sign, with its meaning in words that can stand without it.
pub(in crate::render) fn legend() -> [(String, &'static str); 11] {
    let centre = Point(20.0, 20.0);
    let square = "M3 3H37V37H3z";
    let curve = [Point(2.0, 26.0), Point(18.0, 12.0), Point(39.0, 24.0)];
    let (left, right) = (Point(8.0, 20.0), Point(32.0, 20.0));
    let entries = [
        (signs::digit(centre, 18.0, "5", true), "A bold black digit is a given."),
        (signs::digit(centre, 18.0, "5", false), "A thin blue digit was filled in later."),
        (
            signs::house_tint(square) + &signs::house_outline(square),
            "An amber outline marks a house that the step argues from.",
        ),
        (signs::other_house_outline(square), "A dotted outline marks another house that it names."),
        (signs::cell_frame(centre, 17.0), "A rounded frame marks a cell that the step is about."),
        (
            signs::premise(centre, 14.0, "5"),
            "A small ring marks a candidate that the step uses, and a large one a digit that \
             blocks.",
        ),
        (signs::removed(centre, 14.0, "5", false), "A candidate that is struck out goes."),
        (
            signs::placed(centre, 17.0, "5", None),
            "A dark tile is the digit placed. In a run of steps, # gives its step.",
        ),
        (signs::arrow(curve, true), "A solid arrow says: if that is false, this is true."),
        (signs::arrow(curve, false), "A dashed arrow says: if that is true, this is false."),
        (
            signs::band(&format!("M{left} {right}"), 7.0)
                + &signs::ring(left, 6.0)
                + &signs::ring(right, 6.0),
            "A band joins a group of candidates, which is true if any of them is.",
        ),
    ];
    let icon = |sign| format!(r#"<svg viewBox="0 0 40 40" aria-hidden="true" {TYPE}>{sign}</svg>"#);
    entries.map(|(sign, meaning)| (icon(sign), meaning))
}
