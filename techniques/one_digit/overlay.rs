//! A quick test that spares the one-digit techniques most of their searching.
//!
//! Reasoning about one digit can only remove a candidate that is in no way of placing that digit
//! in every house. In a hard position, most digits have no such candidate.

use hyper_sudoku::plugin::*;
use smallvec::SmallVec;

/// Cells tried for one candidate. If that settles nothing, the candidate stays a suspect.
const EFFORT: usize = 2_000;

/// For each digit, the places last looked at and the suspects among them.
#[derive(Default)]
struct Overlay<const W: usize>([(CellSet<W>, CellSet<W>); 16]);

/// The changed digits that have candidates which one-digit reasoning might remove, and those.
pub(crate) fn suspects<const W: usize>(
    grid: &Grid<W>,
    found: &mut Findings<W>,
) -> SmallVec<[(Digit, CellSet<W>); 4]> {
    let overlay = found.shared::<Overlay<W>>();
    let mut overlay = overlay.borrow_mut();
    let with_suspects = |digit: Digit| {
        let (places, suspects) = &mut overlay.0[digit.index()];
        if *places != grid.places(digit) {
            (*places, *suspects) = (grid.places(digit), unusable(grid, digit));
        }
        (!suspects.is_empty()).then_some((digit, *suspects))
    };
    found.changed_digits().iter().filter_map(with_suspects).collect()
}

fn unusable<const W: usize>(grid: &Grid<W>, digit: Digit) -> CellSet<W> {
    let places = grid.places(digit);
    let mut layout = Layout { rules: grid.rules(), used: CellSet::EMPTY, effort: 0 };
    for cell in places {
        if !layout.used.contains(cell) {
            layout.effort = EFFORT;
            layout.completes(cell, places, grid.needing(digit));
        }
    }
    places - layout.used
}

struct Layout<'r, const W: usize> {
    rules: &'r Rules<W>,
    /// The cells of the complete layouts found so far.
    used: CellSet<W>,
    effort: usize,
}

impl<const W: usize> Layout<'_, W> {
    fn completes(&mut self, cell: Cell, places: CellSet<W>, needing: HouseSet) -> bool {
        if self.effort == 0 {
            return false;
        }
        self.effort -= 1;
        let (places, needing) =
            (places - self.rules.peers(cell), needing - self.rules.houses_of(cell));
        let complete = needing.first().is_none_or(|house| {
            let options = places & self.rules.cells(house);
            let mut fresh_first = (options - self.used).iter().chain(options & self.used);
            fresh_first.any(|next| self.completes(next, places, needing))
        });
        if complete {
            self.used.insert(cell);
        }
        complete
    }
}
