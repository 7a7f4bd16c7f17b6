//! A quick test that spares the one-digit techniques most of their searching.
//!
//! A template is one way to finish placing a digit: once in each house that needs it, with no two
//! of the cells seeing each other. Reasoning about one digit can only remove a candidate that is in
//! no template. Such a candidate is a suspect, and in a hard position most digits have none.

use hyper_sudoku::plugin::*;
use smallvec::SmallVec;

/// Cells tried for one candidate. If that settles nothing, the candidate stays a suspect.
const MAX_TRIES: usize = 2_000;

/// What is known of each digit from earlier calls.
#[derive(Default)]
struct SuspectCache<const W: usize> {
    by_digit: [CacheEntry<W>; 16],
}

/// A digit's places when it was last looked at, and the suspects among them.
#[derive(Default)]
struct CacheEntry<const W: usize> {
    places: CellSet<W>,
    suspects: CellSet<W>,
}

/// Each changed digit that has suspects, with their cells.
pub(crate) fn suspects<const W: usize>(
    grid: &Grid<W>,
    found: &mut Findings<W>,
) -> SmallVec<[(Digit, CellSet<W>); 4]> {
    let cache = found.shared::<SuspectCache<W>>();
    let mut cache = cache.borrow_mut();
    let mut suspects = SmallVec::new();
    for digit in found.changed_digits() {
        let entry = &mut cache.by_digit[digit.index()];
        if entry.places != grid.places(digit) {
            entry.places = grid.places(digit);
            entry.suspects = find_suspects(grid, digit);
        }
        if !entry.suspects.is_empty() {
            suspects.push((digit, entry.suspects));
        }
    }
    suspects
}

/// The places of a digit for which no template is found.
fn find_suspects<const W: usize>(grid: &Grid<W>, digit: Digit) -> CellSet<W> {
    let places = grid.places(digit);
    let mut search = TemplateSearch { rules: grid.rules(), covered: CellSet::EMPTY, tries_left: 0 };
    for cell in places {
        if !search.covered.contains(cell) {
            search.tries_left = MAX_TRIES;
            search.complete(cell, places, grid.needing(digit));
        }
    }
    places - search.covered
}

/// A depth-first search for the templates of one digit.
struct TemplateSearch<'r, const W: usize> {
    rules: &'r Rules<W>,
    /// The cells of the templates found so far.
    covered: CellSet<W>,
    tries_left: usize,
}

impl<const W: usize> TemplateSearch<'_, W> {
    /// Whether, with the digit in `cell`, `places` can supply all the houses `needing` it. If so,
    /// the cells that do it are added to `covered`.
    fn complete(&mut self, cell: Cell, places: CellSet<W>, needing: HouseSet) -> bool {
        if self.tries_left == 0 {
            return false;
        }
        self.tries_left -= 1;
        let places = places - self.rules.peers(cell);
        let needing = needing - self.rules.houses_of(cell);
        let is_complete = match needing.first() {
            None => true,
            Some(house) => {
                // Uncovered cells come first, so that one template covers as many as it can.
                let options = places & self.rules.cells(house);
                let mut in_order = (options - self.covered).iter().chain(options & self.covered);
                in_order.any(|next| self.complete(next, places, needing))
            }
        };
        if is_complete {
            self.covered.insert(cell);
        }
        is_complete
    }
}
