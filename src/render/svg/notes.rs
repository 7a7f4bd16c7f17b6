//! Combinations on the board: those that a step speaks of, and those that earlier steps have left.

use super::signs::{self, TEAL, fill, lettering, stroke, text};
use crate::model::{Candidate, Cell, CellSet, DigitSet};
use crate::render::geometry::{CELL, Measures, Point};
use crate::render::notes::Notes;
use crate::render::pencil::Pencil;
use crate::render::scene::Scene;

/// A step with more totals than this only pencils them in, so none is picked out.
const MAX_PICKED_OUT: usize = 4;
/// A cell has a line of notes for each row of pencil marks on a 9×9.
const LINES: usize = 3;
const LINE_HEIGHT: f32 = 16.0;
const LINE_WIDTH: f32 = 58.0;
/// The middle of the strip above a cell's pencil marks, clear of a label in its corner.
const STRIP: Point = Point(47.0, 11.0);
const STRIP_WIDTH: f32 = 42.0;
const STRIP_SIZE: f32 = 13.0;
const SMALLEST_SIZE: f32 = 11.0;

/// The notes of a picture, each in its place.
#[derive(Default)]
pub(super) struct Pencilled<'s> {
    sets: Vec<Written>,
    /// The cells whose pencil marks the notes stand in for.
    pub covered: CellSet,
    /// Those of them that hold only a part of their list.
    pub running_on: CellSet,
    /// The notes that are outlined on the board and listed in the legend.
    pub picked_out: Vec<&'s Notes>,
}

struct Written {
    centre: Point,
    size: f32,
    label: String,
    is_struck: bool,
    /// Whether it lies on a cell's top edge, where it must hide any line beneath it.
    is_in_strip: bool,
}

impl<'s> Pencilled<'s> {
    pub fn of(scene: &'s Scene, measures: Measures) -> Self {
        let mut pencilled = Self::default();
        let focus = &scene.focus;
        let shows_kept = scene.pencil == Pencil::Candidates;
        let kept = scene.notes.iter().filter(|_| shows_kept);
        let kept = kept.filter(|notes| !notes.cells.meets(focus.noted_cells()));
        for notes in &focus.notes {
            // Notes in a cell that two totals share could be those of either.
            let is_alone =
                focus.notes.iter().filter(|own| own.cells.meets(notes.cells)).count() == 1;
            let is_written = is_alone && pencilled.write_in_cells(scene, measures, notes);
            if !is_written || focus.notes.len() <= MAX_PICKED_OUT {
                pencilled.picked_out.push(notes);
            }
        }
        for notes in kept {
            if !pencilled.write_in_cells(scene, measures, notes) {
                pencilled.write_in_strips(scene, measures, notes);
            }
        }
        pencilled
    }

    /// Writes the notes in place of the pencil marks that add nothing to them, if there is room.
    fn write_in_cells(&mut self, scene: &Scene, measures: Measures, notes: &Notes) -> bool {
        let focus = &scene.focus;
        let placed: CellSet = focus.placed.iter().map(|placed| placed.cell).collect();
        let free = (notes.cells & scene.grid.open()) - focus.marked_cells() - focus.closed - placed;
        let digits: DigitSet = notes.left.iter().copied().collect();
        // The notes and the digits on the board tell all that such a cell's marks would.
        let spare = free.filter(|cell| {
            scene.pencil != Pencil::Candidates
                || scene.is_left_blank(cell)
                || !digits.iter().any(|digit| scene.was_removed(Candidate { cell, digit }))
        });
        let sets: Vec<_> = notes.sets().collect();
        let needed = sets.len().div_ceil(LINES);
        let size = type_size(scene, notes, LINE_WIDTH).min(LINE_HEIGHT);
        if needed == 0 || needed > spare.len() || size < SMALLEST_SIZE {
            return false;
        }
        // A short list stands whole in each cell, and a longer one runs on through them.
        let mut rest = &sets[..];
        for (index, cell) in
            spare.iter().take(if needed == 1 { usize::MAX } else { sets.len() }).enumerate()
        {
            let sets = match needed {
                1 => rest,
                _ => rest.split_off(..rest.len().div_ceil(spare.len() - index)).unwrap_or_default(),
            };
            self.covered.insert(cell);
            if needed > 1 {
                self.running_on.insert(cell);
            }
            for (line, &(set, is_struck)) in sets.iter().enumerate() {
                let drop = (line as f32 - (sets.len() - 1) as f32 / 2.0) * LINE_HEIGHT;
                let centre = measures.digit_centre(cell) + Point(0.0, drop - 1.0);
                let label = scene.combination(set);
                self.sets.push(Written { centre, size, label, is_struck, is_in_strip: false });
            }
        }
        true
    }

    /// Writes a set above the pencil marks of each cell, if there are cells enough.
    fn write_in_strips(&mut self, scene: &Scene, measures: Measures, notes: &Notes) {
        // A region's letter takes the strip of its first cell.
        let lettered = scene.puzzle.regions.iter().filter_map(|region| region.first()).collect();
        let cells = notes.cells - lettered;
        let size = type_size(scene, notes, STRIP_WIDTH).min(STRIP_SIZE);
        if notes.left.len() > cells.len() || size < SMALLEST_SIZE {
            return;
        }
        for (cell, &set) in cells.iter().zip(&notes.left) {
            let (centre, label) = (measures.corner(cell) + STRIP, scene.combination(set));
            self.sets.push(Written { centre, size, label, is_struck: false, is_in_strip: true });
        }
    }

    pub fn has_sets(&self) -> bool {
        !self.sets.is_empty()
    }

    pub fn smallest_type(&self) -> Option<f32> {
        self.sets.iter().map(|set| set.size).reduce(f32::min)
    }

    /// What goes under the digits: a tint on the step's totals, and a line round any picked out.
    pub fn ground(&self, scene: &Scene, measures: Measures) -> String {
        let outlines = self.picked_out.iter().map(|notes| measures.outline(notes.cells, 2.5));
        signs::total(&measures.area(scene.focus.noted_cells()), &outlines.collect::<String>())
    }

    /// The sets in one row of the board, counted from 0.
    pub fn row(&self, measures: Measures, row: usize) -> String {
        let top = measures.crossing(row, 0).1;
        let sets = self.sets.iter().filter(|set| (top..top + CELL).contains(&set.centre.1));
        let draw = |&Written { centre, size, ref label, is_struck, is_in_strip }: &Written| {
            let width = (width(label) * size).round();
            let corner = centre - Point(width, size) * 0.5;
            let plate = if is_in_strip {
                format!("M{corner}h{width}v{size}h-{width}z")
            } else {
                String::new()
            };
            fill(&plate, "#fff") + &set(centre, size, label, is_struck)
        };
        let running_on = self.running_on.filter(|cell| measures.size.locate(cell).0 == row);
        let sign = |cell| runs_on(measures.corner(cell) + Point(55.0, 12.0));
        sets.map(draw).chain(running_on.iter().map(sign)).collect()
    }

    /// Each total that is picked out, on a tag on every piece of its cells.
    pub fn tags(&self, measures: Measures) -> String {
        let mut tagged = CellSet::EMPTY;
        let mut tags = String::new();
        for notes in &self.picked_out {
            for piece in measures.size.connected_parts(notes.cells) {
                let Some(cell): Option<Cell> = (piece - tagged).first() else { continue };
                tagged.insert(cell);
                tags += &signs::total_tag(measures.corner(cell) + Point(STRIP.0, 7.0), notes.sum);
            }
        }
        tags
    }
}

/// One combination, crossed out if it is struck.
pub(super) fn set(centre: Point, size: f32, label: &str, is_struck: bool) -> String {
    let colour = if is_struck { signs::RED } else { TEAL };
    let reach = Point(width(label) * size / 2.0 + 1.0, 0.0);
    let line =
        if is_struck { format!("M{} {}", centre - reach, centre + reach) } else { String::new() };
    lettering(size, colour, false, &text(centre, size, label)) + &stroke(&line, colour, 1.5, "")
}

/// Three dots. Without them, a part of a list could be taken for all that its cell can hold.
pub(super) fn runs_on(centre: Point) -> String {
    let dot = |across| format!("M{}h3v3h-3z", centre + Point(across, -1.0));
    fill(&[-7.0, -1.0, 5.0].map(dot).concat(), TEAL)
}

/// The width of a combination in Helvetica, as a share of the type's size.
pub(super) fn width(label: &str) -> f32 {
    label.chars().map(|sign| if sign.is_alphanumeric() { 0.556 } else { 0.31 }).sum()
}

/// The largest whole size of type at which each of the sets fits a width.
fn type_size(scene: &Scene, notes: &Notes, room: f32) -> f32 {
    let widths = notes.sets().map(|(set, _)| width(&scene.combination(set)));
    (room / widths.fold(1.0, f32::max)).floor()
}
