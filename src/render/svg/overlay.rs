//! The shapes of a puzzle's rules: outlines, dots and the clues outside the grid.

use super::signs::{self, BLACK, fill, lettering, stroke, text};
use crate::render::geometry::{CLUE_ROOM, Measures, Point, path_data};
use crate::render::overlay::{Clue, Dot, Overlay};

const OUTLINE_INSET: f32 = 6.0;
pub(super) const LABEL_SIZE: f32 = 14.0;
const CLUE_SIZE: f32 = 28.0;

pub(super) fn draw(overlay: &Overlay, measures: Measures) -> String {
    let mut drawing = outlines(overlay, measures);
    drawing.extend(overlay.dots.iter().map(|own| dot(own, measures)));
    drawing.extend(overlay.clues.iter().map(|own| clue(own, measures)));
    drawing
}

fn outlines(overlay: &Overlay, measures: Measures) -> String {
    let mut outlines = String::new();
    let mut plates = String::new();
    let mut labels = String::new();
    for piece in &overlay.pieces {
        outlines += &measures.outline(piece.cells, OUTLINE_INSET);
        let Some(head) = piece.cells.first().filter(|_| !piece.label.is_empty()) else { continue };
        let corner = measures.corner(head) + Point(4.0, 4.0);
        let width = 8 * piece.label.chars().count() + 4;
        plates += &format!("M{corner}h{width}v{LABEL_SIZE}h-{width}z");
        labels += &text(corner + Point(width as f32, LABEL_SIZE) * 0.5, LABEL_SIZE, &piece.label);
    }
    stroke(&outlines, "#333", 1.3, r#" stroke-dasharray="4 3""#)
        + &fill(&plates, "#fff")
        + &lettering(LABEL_SIZE, BLACK, true, &labels)
}

fn dot(dot: &Dot, measures: Measures) -> String {
    let (inside, ink) = if dot.is_black { (BLACK, "#fff") } else { ("#fff", BLACK) };
    let centre = dot.centre(measures);
    let mut drawing = signs::circle(centre, dot.radius(), inside, BLACK);
    if !dot.label.is_empty() {
        drawing +=
            &signs::bold(centre, signs::type_size(dot.radius(), &dot.label), ink, &dot.label);
    }
    drawing
}

fn clue(clue: &Clue, measures: Measures) -> String {
    let fitting = CLUE_ROOM / (0.6 * clue.label.chars().count().max(1) as f32);
    signs::bold(clue.centre(measures), CLUE_SIZE.min(fitting), BLACK, &clue.label)
        + &stroke(&path_data(&clue.arrow(measures)), BLACK, 2.0, "")
}
