//! Makes a puzzle of what was seen in a grid, or says why it cannot be trusted.

use super::PictureReading;
use super::doubts::{Settled, is_clear, settle};
use super::sighting::{CELLS, FEWEST_CLUES, SeenCell, SeenNotes, Sighting, likeliest};
use crate::error::{Error, Fault, Gridless};
use crate::model::{Cell, Coord, Digit, Draft, Member, Size, Variant};
use crate::wording::all_of;

/// The solver cannot vouch for an entry, so one that is read with less than this chance is in doubt.
const SURE_ENTRY: f32 = 0.9;
/// A message names no more cells than this.
const MOST_NAMED: usize = 6;

pub(crate) struct Interpreted {
    pub draft: Result<Draft, Error>,
    pub reading: PictureReading,
}

pub fn interpret(seen: &Sighting, chosen: Option<Variant>) -> Interpreted {
    let mut grid = Grid::first_reading(seen, chosen);
    let marks = Marks::of(seen);
    let outcome = grid.settle(marks.as_ref());

    // What passes for notes beside other marks is most likely a cage's sum or a region's letter.
    let has_notes = marks.is_none() && (outcome.is_ok() || !seen.has_odd_walls);
    let draft = grid.draft(has_notes);
    let is_unread = |cell: usize, own: &SeenCell| {
        has_notes && own.notes == SeenNotes::Unclear && grid.digits[cell] == 0
    };
    let is_settled = |cell: usize, own: &SeenCell| {
        !own.is_handwritten && grid.digits[cell] != likeliest(&own.chances)
    };
    let unread_marks = marks.filter(|_| outcome.is_ok()).map(|own| own.cells).unwrap_or_default();
    let reading = PictureReading {
        position: draft.clone().finish(chosen).expect("a plain 9×9 grid is well formed"),
        corners: seen.corners.map(|corner| corner.map(|own| (f64::from(own) * 1e4).round() / 1e4)),
        settled: coords(&seen.cells_where(is_settled)),
        unread_notes: coords(&seen.cells_where(is_unread)),
        unread_marks: coords(&unread_marks),
    };
    Interpreted { draft: outcome.map(|()| draft), reading }
}

/// What the picture is taken to show, so far.
struct Grid<'s> {
    seen: &'s Sighting,
    /// For each cell, or 0.
    digits: Vec<usize>,
    entries: &'s [usize],
    /// The rules that the user names or that the picture shows, or else those that fit.
    variant: Option<Variant>,
}

impl<'s> Grid<'s> {
    fn first_reading(seen: &'s Sighting, chosen: Option<Variant>) -> Self {
        let shown = match (seen.has_windows, seen.has_diagonals) {
            (true, true) => Some(Variant::HyperX),
            (true, false) => Some(Variant::Hyper),
            (false, true) => Some(Variant::X),
            (false, false) => None,
        };
        Self {
            seen,
            digits: seen.cells.iter().map(|cell| likeliest(&cell.chances)).collect(),
            entries: &seen.entry_choices[0],
            variant: chosen.or(shown),
        }
    }

    /// Without an error, the grid is proper, or else is read so clearly that the fault is its own.
    fn settle(&mut self, marks: Option<&Marks>) -> Result<(), Error> {
        let seen = self.seen;
        let handwritten = seen.cells_where(|_, cell| cell.is_handwritten);
        if !handwritten.is_empty() {
            handwritten.iter().for_each(|&cell| self.digits[cell] = 0);
            let fault = Fault::Handwriting { count: handwritten.len() };
            return Err(Error::from(fault).in_cells(coords(&handwritten)));
        }
        doubt(seen.cells_where(|_, cell| cell.is_cut_off))?;
        if self.find_proper_reading(marks.is_none())? {
            let is_unsure = |cell: usize, own: &SeenCell| {
                self.entries.contains(&cell) && own.chances[self.digits[cell]] < SURE_ENTRY
            };
            return doubt(seen.cells_where(is_unsure));
        }
        if let Some(Marks { kind, cells }) = marks {
            return Err(Error::from(Fault::UnreadMarks { kind }).in_cells(coords(cells)));
        }
        if seen.has_odd_walls {
            return Err(Fault::UnreadMarks { kind: "regions" }.into());
        }
        if self.digits.iter().filter(|&&digit| digit > 0).count() < FEWEST_CLUES {
            return Err(Fault::NoGridInPicture(Gridless::Empty).into());
        }
        doubt(seen.cells_where(|_, cell| !is_clear(cell)))
    }

    /// Takes the first choice of entries and rules that has one. With unread marks, a puzzle may be
    /// improper as it stands, so a change that makes it proper proves nothing.
    fn find_proper_reading(&mut self, may_change: bool) -> Result<bool, Error> {
        // Windows and diagonals may be drawn in a way that was not recognised.
        let unshown = vec![Variant::Classic, Variant::Hyper, Variant::X];
        let variants = self.variant.map_or(unshown, |variant| vec![variant]);
        for entries in &self.seen.entry_choices {
            for &variant in &variants {
                let outcome = match settle(&self.seen.cells, entries, variant) {
                    Settled::Proper(digits) if may_change || digits == self.digits => {
                        self.digits = digits;
                        Ok(())
                    }
                    Settled::Rivals(cells) if may_change => doubt(cells),
                    _ => continue,
                };
                (self.entries, self.variant) = (entries, Some(variant));
                return outcome.map(|()| true);
            }
        }
        Ok(false)
    }

    fn draft(&self, with_notes: bool) -> Draft {
        let digit = |value: usize| value.checked_sub(1).map(Digit::from_index);
        let mut draft = Draft::new(Size::Nine, Vec::with_capacity(CELLS));
        for (cell, seen) in self.seen.cells.iter().enumerate() {
            draft.push_cell(digit(self.digits[cell]), self.entries.contains(&cell));
            if let (SeenNotes::Clear(notes), true) = (&seen.notes, with_notes) {
                let notes = notes.iter().filter_map(|&own| digit(own)).collect();
                draft.notes.push((Cell::from_index(cell), notes));
            }
        }
        let variant = self.variant.or(Some(Variant::Classic));
        Draft { variant, is_variant_seen: true, has_numbered_notes: true, ..draft }
    }
}

/// Drawings that may be a rule.
struct Marks {
    kind: &'static str,
    cells: Vec<usize>,
}

impl Marks {
    /// One cell alone may have a crease, or a mouse pointer.
    fn of(seen: &Sighting) -> Option<Self> {
        let cages = Self { kind: "cages", cells: seen.cells_where(|_, cell| cell.has_cage) };
        let others = Self { kind: "marks", cells: seen.cells_where(|_, cell| cell.has_mark) };
        [cages, others].into_iter().find(|marks| marks.cells.len() >= 4)
    }
}

/// An error, unless there are no such cells.
fn doubt(cells: Vec<usize>) -> Result<(), Error> {
    if cells.is_empty() {
        return Ok(());
    }
    let (count, cells) = (cells.len(), coords(&cells));
    let named = all_of(cells.iter().copied().filter(|_| count <= MOST_NAMED));
    Err(Error::from(Fault::DoubtfulPicture { cells: named, count }).in_cells(cells))
}

fn coords(cells: &[usize]) -> Vec<Coord> {
    cells.iter().map(|&cell| Size::Nine.coord(Cell::from_index(cell))).collect()
}
