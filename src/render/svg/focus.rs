//! The parts of a picture that a step or a hint adds.

use std::collections::BTreeSet;

use super::geometry::{CELL, Layout, Point};
use super::signs;
use crate::model::{Candidate, CellSet};
use crate::render::scene::{Connection, Scene};
use crate::trace::Link;

const OUTLINE_INSET: f32 = 3.0;

/// What goes under the digits.
pub(super) fn ground(scene: &Scene, layout: Layout) -> String {
    let focus = &scene.focus;
    let houses = || focus.houses.iter().map(|house| scene.rules().cells(house)).chain(focus.cage);
    let tints = houses().map(|cells| signs::house_tint(&layout.area(cells)));
    let outlines =
        houses().map(|cells| signs::house_outline(&layout.outline(cells, OUTLINE_INSET)));
    let others = focus.other_houses.iter().map(|house| {
        signs::other_house_outline(&layout.outline(scene.rules().cells(house), OUTLINE_INSET + 1.0))
    });
    let frames = focus.cells.iter().map(|cell| {
        let centre = layout.corner(cell) + Point(CELL, CELL) * 0.5;
        signs::cell_frame(centre, CELL / 2.0 - OUTLINE_INSET)
    });
    let blockers = focus.blockers.iter();
    let rings = blockers.map(|cell| signs::ring(layout.digit_centre(cell), layout.digit_radius()));
    tints
        .chain(outlines)
        .chain(others)
        .chain(frames)
        .chain(rings)
        .chain([bands(scene, layout)])
        .collect()
}

/// What goes over the digits.
pub(super) fn figures(scene: &Scene, layout: Layout) -> String {
    let focus = &scene.focus;
    let radius = layout.mark_radius();
    let pattern: BTreeSet<_> = focus.pattern().collect();
    let filled: CellSet = focus.placed.iter().map(|placed| placed.cell).collect();
    let kept = pattern.iter().filter(|mark| !focus.removed.contains(mark));
    let premises = kept
        .filter(|mark| !filled.contains(mark.cell))
        .map(|&mark| signs::premise(layout.mark_centre(mark), radius, &scene.label(mark.digit)));
    let removed = focus.removed.iter().filter(|mark| !filled.contains(mark.cell)).map(|mark| {
        let label = scene.label(mark.digit);
        let is_linked = focus.arrow_ends().any(|group| group.contains(mark));
        signs::removed(layout.mark_centre(*mark), radius, &label, is_linked)
    });
    let placed = focus.placed.iter().enumerate().map(|(index, placed)| {
        let centre = layout.digit_centre(placed.cell);
        let label = scene.label(placed.digit);
        let number = focus.first_number.map(|first| first + index);
        signs::placed(centre, layout.digit_radius(), &label, number)
    });
    let arrows = focus.connections.iter().filter_map(|connection| arrow(connection, layout));
    arrows.chain(premises).chain(removed).chain(placed).collect()
}

fn arrow(Connection { from, to, link }: &Connection, layout: Layout) -> Option<String> {
    let (tail, head) = nearest(&centres(from, layout), &centres(to, layout))?;
    let length = (head - tail).length();
    // A bow keeps an arrow off the marks in line with its ends, and gives a short one room.
    let bow = if length < CELL * 0.55 { 40.0 } else { (length * 0.15).clamp(14.0, 36.0) };
    let middle = (tail + head) * 0.5;
    let sides = [bow, -bow].map(|bow| middle + tail.towards(head).turned() * bow);
    let is_on_board =
        |Point(x, y): Point| x.min(y) > Layout::crossing(0, 0).0 && x.max(y) < layout.extent();
    let bend = if is_on_board(sides[0]) { sides[0] } else { sides[1] };
    let edge = |end: Point| end + end.towards(bend) * (layout.mark_radius() + 1.0);
    (length > 0.0).then(|| signs::arrow([edge(tail), bend, edge(head)], *link == Link::Strong))
}

fn bands(scene: &Scene, layout: Layout) -> String {
    let mut path = String::new();
    for group in scene.focus.arrow_ends().collect::<BTreeSet<_>>() {
        let mut apart = centres(group, layout);
        let mut joined: Vec<_> = apart.pop().into_iter().collect();
        while let Some((from, to)) = nearest(&joined, &apart) {
            path += &format!("M{from} {to}");
            apart.retain(|&point| point != to);
            joined.push(to);
        }
    }
    signs::band(&path, layout.mark_radius())
}

fn centres(group: &[Candidate], layout: Layout) -> Vec<Point> {
    group.iter().map(|&mark| layout.mark_centre(mark)).collect()
}

fn nearest(ones: &[Point], others: &[Point]) -> Option<(Point, Point)> {
    let pairs = ones.iter().flat_map(|&one| others.iter().map(move |&other| (one, other)));
    pairs.min_by_key(|&(one, other)| (other - one).length() as u32)
}
