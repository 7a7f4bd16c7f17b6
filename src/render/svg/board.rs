//! The parts of a picture that no step highlights: the grid, its rules and its digits.

use super::geometry::{CELL, Layout, MARGIN, Point};
use super::signs::{self, BLACK, GREY, fill, lettering, stroke, text};
use crate::board::HouseKind;
use crate::model::{Candidate, Notation};
use crate::render::cages::pieces;
use crate::render::scene::{Pencil, Scene};

const CAGE_INSET: f32 = 6.0;
const SUM_SIZE: f32 = 14.0;
const LABEL_SIZE: f32 = 17.0;

/// What lies under the highlights: paper, windows, diagonals, lines and labels.
pub(super) fn grid(scene: &Scene, layout: Layout) -> String {
    let rules = scene.rules();
    let extent = layout.extent();
    let diagonal = |house| {
        let ends =
            rules.cells(house).iter().map(|cell| layout.corner(cell) + Point(CELL, CELL) * 0.5);
        let (first, last) = (ends.clone().next()?, ends.last()?);
        let beyond = (last - first) * (0.5 / (layout.size.side() - 1) as f32);
        Some(format!("M{} {}", first - beyond, last + beyond))
    };
    let diagonals: String = rules.family(HouseKind::Diagonal).iter().filter_map(diagonal).collect();
    [
        fill(&format!("M0 0H{extent}V{extent}H0z"), "#fff"),
        fill(&layout.area(rules.area(rules.family(HouseKind::Window))), "#dadfe6"),
        stroke(&diagonals, "#b4bcc8", 4.0, ""),
        stroke(&lines(layout, (1, 1)), "#8a9099", 1.0, ""),
        stroke(&lines(layout, layout.size.box_shape()), BLACK, 3.0, r#" stroke-linecap="square""#),
        labels(layout, scene.puzzle.notation),
    ]
    .concat()
}

fn lines(layout: Layout, (height, width): (usize, usize)) -> String {
    let side = layout.size.side();
    let at = Layout::crossing;
    let rows = (0..=side).step_by(height).map(|row| (at(row, 0), at(row, side)));
    let columns = (0..=side).step_by(width).map(|column| (at(0, column), at(side, column)));
    rows.chain(columns).map(|(from, to)| format!("M{from} {to}")).collect()
}

fn labels(layout: Layout, notation: Notation) -> String {
    let pair = |line: usize| {
        let (along, aside) = (MARGIN + (line as f32 + 0.5) * CELL, MARGIN / 2.0 - 1.0);
        [
            text(Point(along, aside), LABEL_SIZE, &(line + 1).to_string()),
            text(Point(aside, along), LABEL_SIZE, &notation.row(line + 1)),
        ]
    };
    lettering(LABEL_SIZE, GREY, false, &(0..layout.size.side()).flat_map(pair).collect::<String>())
}

pub(super) fn cages(scene: &Scene, layout: Layout) -> String {
    let mut outlines = String::new();
    let mut plates = String::new();
    let mut sums = String::new();
    for piece in pieces(scene.puzzle) {
        outlines += &layout.outline(piece.cells, CAGE_INSET);
        let Some(head) = piece.cells.first() else { continue };
        let corner = layout.corner(head) + Point(4.0, 4.0);
        let width = 8 * piece.label.len() + 4;
        plates += &format!("M{corner}h{width}v{SUM_SIZE}h-{width}z");
        sums += &text(corner + Point(width as f32, SUM_SIZE) * 0.5, SUM_SIZE, &piece.label);
    }
    stroke(&outlines, "#333", 1.3, r#" stroke-dasharray="4 3""#)
        + &fill(&plates, "#fff")
        + &lettering(SUM_SIZE, BLACK, true, &sums)
}

/// The digits and pencil marks of a row, counted from 0.
pub(super) fn row(scene: &Scene, layout: Layout, row: usize) -> String {
    let mark_size = mark_size(scene, layout);
    let (mut digits, mut marks) = (String::new(), String::new());
    for cell in (0..layout.size.side()).map(|column| layout.size.cell_at(row, column)) {
        if let Some(digit) = scene.grid.digit(cell) {
            let centre = layout.digit_centre(cell);
            let radius = layout.digit_radius();
            digits += &signs::digit(centre, radius, &scene.label(digit), scene.is_given(cell));
        } else if scene.placed_in(cell).is_none() {
            marks.extend(scene.pencil_marks(cell).iter().map(|digit| {
                text(layout.mark_centre(Candidate { cell, digit }), mark_size, &scene.label(digit))
            }));
        }
    }
    digits + &lettering(mark_size, GREY, false, &marks)
}

fn mark_size(scene: &Scene, layout: Layout) -> f32 {
    let highest = layout.size.digits().iter().last().map(|digit| scene.label(digit));
    signs::type_size(layout.mark_radius(), &highest.unwrap_or_default())
}

/// The size of the smallest type in the cells.
pub(super) fn smallest_type(scene: &Scene, layout: Layout) -> f32 {
    let mut smallest = signs::type_size(layout.digit_radius(), "16");
    if scene.puzzle.has_cages() {
        smallest = smallest.min(SUM_SIZE);
    }
    if scene.pencil == Pencil::Candidates {
        smallest = smallest.min(mark_size(scene, layout));
    }
    smallest
}
