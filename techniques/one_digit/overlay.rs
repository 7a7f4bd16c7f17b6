//! A quick test that spares the one-digit techniques most of their searching.
//!
//! A template is one way to finish placing a digit: once in each house that needs it, with no two
//! of the cells seeing each other. Reasoning about one digit can only remove a candidate that is in
//! no template. Such a candidate is a suspect, and in a hard position most digits have none.

use hyper_sudoku::plugin::*;
use smallvec::SmallVec;

/// Cells tried for one candidate. If that settles nothing, the candidate stays a suspect.
const MAX_TRIES: usize = 2_000;
const TRIES_BEFORE_LOOKING_AHEAD: usize = 12;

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
    /// The templates that cover the other places. Most outlive a step.
    templates: Vec<CellSet<W>>,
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
            entry.suspects = find_suspects(grid, digit, &mut entry.templates);
        }
        if !entry.suspects.is_empty() {
            suspects.push((digit, entry.suspects));
        }
    }
    suspects
}

/// The places of a digit for which no template is found. Brings the `templates` up to date.
fn find_suspects<const W: usize>(
    grid: &Grid<W>,
    digit: Digit,
    templates: &mut Vec<CellSet<W>>,
) -> CellSet<W> {
    let places = grid.places(digit);
    templates.retain(|template| template.is_within(places | grid.solved(digit)));
    let covered = templates.iter().copied().collect();
    let mut search = TemplateSearch { rules: grid.rules(), covered, tries_left: 0 };
    for cell in places {
        if !search.covered.contains(cell) {
            search.tries_left = MAX_TRIES;
            if let Some(template) = search.complete(cell, places, grid.needing(digit)) {
                search.covered |= template;
                templates.push(template);
            }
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
    /// The `cell`, and some of the `places` that with it supply all the houses `needing` the digit.
    fn complete(
        &mut self,
        cell: Cell,
        places: CellSet<W>,
        needing: HouseSet,
    ) -> Option<CellSet<W>> {
        self.tries_left = self.tries_left.checked_sub(1)?;
        let places = places - self.rules.peers(cell);
        let needing = needing - self.rules.houses_of(cell);
        let Some(house) = needing.first() else { return Some(CellSet::of(cell)) };
        let mut options = places & self.rules.cells(house);
        // A search that has met dead ends looks for a house that leaves no choice.
        if self.tries_left < MAX_TRIES - TRIES_BEFORE_LOOKING_AHEAD && !options.has_at_most(1) {
            let mut each = needing.iter().map(|house| places & self.rules.cells(house));
            options = each.find(|own| own.has_at_most(1)).unwrap_or(options);
        }
        // Uncovered cells come first, so that one template covers as many as it can.
        for choices in [options - self.covered, options & self.covered] {
            for next in choices {
                if let Some(rest) = self.complete(next, places, needing) {
                    return Some(rest.with(cell));
                }
            }
        }
        None
    }
}
