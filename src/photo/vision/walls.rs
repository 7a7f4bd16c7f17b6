//! Tells a jigsaw from the thickness of its lines.

use super::SIDE;
use super::board::{Board, CELL};
use super::colours::{Colours, distance};
use super::numbers::median;

/// Whether many sides of cells are thick away from the boxes' lines, and many are thin on them.
pub fn has_odd_walls(board: &Board, colours: &[Colours]) -> bool {
    let (mut of_boxes, mut others) = (Vec::new(), Vec::new());
    for (cell, Colours { paper, .. }) in colours.iter().enumerate() {
        // All the ink across a side, which a blur spreads but does not lessen.
        let weight = |place: fn(i32, i32) -> (i32, i32)| {
            let ink = |(x, y)| distance(board.colour(cell, x, y), *paper);
            let crossing = |along| (-8..8).map(|across| ink(place(across, along))).sum();
            median((CELL / 4..CELL - CELL / 4).step_by(6).map(crossing))
        };
        let left = (cell % SIDE, weight(|across, along| (across, along)));
        let top = (cell / SIDE, weight(|across, along| (along, across)));
        for (line, weight) in [left, top].into_iter().filter(|&(line, _)| line > 0) {
            if line % 3 == 0 { &mut of_boxes } else { &mut others }.push(weight);
        }
    }
    let thin = median(others.iter().copied());
    let thick_others = others.iter().filter(|&&own| own > 2.0 * thin).count();
    let thin_of_boxes = of_boxes.iter().filter(|&&own| own < 1.4 * thin).count();
    thick_others >= 14 && thin_of_boxes >= 7
}
