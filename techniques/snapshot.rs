//! All the candidates of a position, kept to see later what has changed.

use std::rc::Rc;

use hyper_sudoku::plugin::*;

/// The places of each digit, by its index.
pub(super) type Snapshot<const W: usize> = [CellSet<W>; 16];

#[inline]
pub(super) fn snapshot<const W: usize>(grid: &Grid<W>) -> Snapshot<W> {
    let mut places = [CellSet::EMPTY; 16];
    grid.rules().digits().iter().for_each(|digit| places[digit.index()] = grid.places(digit));
    places
}

/// A value that is worked out once for a position, however many techniques ask for it.
pub(super) struct PerPosition<T, const W: usize> {
    kept: Option<(Snapshot<W>, Rc<T>)>,
}

impl<T, const W: usize> Default for PerPosition<T, W> {
    fn default() -> Self {
        Self { kept: None }
    }
}

impl<T, const W: usize> PerPosition<T, W> {
    /// The value for this position. If it is not known yet, `build` gets the last position's.
    pub fn get(&mut self, grid: &Grid<W>, build: impl FnOnce(Option<&T>) -> T) -> Rc<T> {
        let places = snapshot(grid);
        let value = match self.kept.take() {
            Some((kept_for, value)) if kept_for == places => value,
            stale => Rc::new(build(stale.as_ref().map(|(_, value)| value.as_ref()))),
        };
        self.kept = Some((places, Rc::clone(&value)));
        value
    }
}
