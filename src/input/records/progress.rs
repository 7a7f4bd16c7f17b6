//! Joins the grids that show one puzzle: its givens, then the player's digits, notes or solution.

use std::collections::VecDeque;

use crate::input::cells::rules::squeezed;
use crate::input::record::Found;
use crate::model::{Cell, DigitSet, Draft, Member};

pub struct Grid {
    pub found: Found,
    /// Whether it has Simple Sudoku's border.
    pub starred: bool,
}

/// Holds a grid back until it is clear that the next ones are other puzzles.
#[derive(Default)]
pub struct Sequence {
    puzzle: Option<Found>,
    /// A grid that adds digits to the puzzle. Pencil marks after it would prove it to be progress.
    fuller: Option<Grid>,
}

impl Sequence {
    pub fn push(&mut self, grid: Grid, ready: &mut VecDeque<Found>) {
        let last = self.fuller.as_ref().map(|fuller| &fuller.found).or(self.puzzle.as_ref());
        let next = match (last.map(|last| &last.draft), &grid.found.draft) {
            (Some(Ok(last)), Ok(next)) if continues(last, next) => Some(next),
            _ => None,
        };
        match next {
            Some(next) if !next.notes.is_empty() => {
                let fuller = self.fuller.take().and_then(|fuller| fuller.found.draft.ok());
                self.add_progress(fuller.as_ref().unwrap_or(next), next);
            }
            Some(_) if self.fuller.is_none() => self.fuller = Some(grid),
            _ => {
                self.flush(ready);
                self.puzzle = Some(grid.found);
            }
        }
    }

    pub fn flush(&mut self, ready: &mut VecDeque<Found>) {
        let mut fuller = self.fuller.take();
        if let Some(Grid { found: Found { draft: Ok(next), .. }, starred }) = &fuller
            && let Some(Found { draft: Ok(puzzle), .. }) = &self.puzzle
        {
            let adds_digits = next.givens != puzzle.givens;
            let heading = squeezed(next.title.as_deref().unwrap_or_default());
            if adds_digits && !next.givens.contains(&None) {
                fuller = None;
            } else if (*starred && adds_digits) || matches!(&*heading, "state" | "progress") {
                self.add_progress(next, next);
                fuller = None;
            }
        }
        ready.extend(self.puzzle.take());
        ready.extend(fuller.map(|fuller| fuller.found));
    }

    fn add_progress(&mut self, placed: &Draft, noted: &Draft) {
        let Some(Found { draft: Ok(puzzle), .. }) = &mut self.puzzle else { return };
        puzzle.entries.clone_from(&placed.givens);
        // A lone digit that the player has not placed is a cell's last note.
        let lone =
            noted.givens.iter().enumerate().filter_map(|(index, &digit)| {
                Some((Cell::from_index(index), DigitSet::of(digit?)))
            });
        puzzle.notes = noted.notes.iter().copied().chain(lone).collect();
    }
}

/// Whether `next` keeps every digit of a grid that has some, and no progress yet.
fn continues(last: &Draft, next: &Draft) -> bool {
    let is_bare = |draft: &Draft| draft.entries.is_empty();
    let mut pairs = last.givens.iter().zip(&next.givens);
    last.symbols == next.symbols
        && is_bare(last)
        && is_bare(next)
        && last.notes.is_empty()
        && last.givens.iter().any(Option::is_some)
        && pairs.all(|(old, new)| old.is_none() || old == new)
}
