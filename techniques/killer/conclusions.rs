//! What follows once a cage is down to some combinations, whatever has struck the others.

use hyper_sudoku::plugin::*;

use super::super::intersections::HiddenWindow;
use super::cage::{can_fill_with, in_all, in_any};

/// The places in the cage of the digits that it must hold.
pub(super) const HELD: Role = Role::new("held");

/// Some open cells that must differ, and the combinations that are left for them.
pub(super) struct Left<'a, const W: usize> {
    pub grid: &'a Grid<'a, W>,
    pub cells: CellSet<W>,
    pub sets: &'a [DigitSet],
}

impl<const W: usize> Left<'_, W> {
    /// Offers what the combinations say of the cells themselves. `step` makes a deduction that cites
    /// them, and is given the tenths that its reasoning adds to the rating.
    pub fn offer_within(&self, found: &mut Findings<W>, step: impl Fn(usize) -> Deduction) {
        let allowed = in_any(self.sets);
        let in_some_set = |cell| self.grid.candidates(cell) & allowed;
        let unused: Vec<_> = self.rejected(in_some_set).collect();
        self.offer(found, step(0), &unused);

        // Placing each digit in each cell is harder than reading the list, unless there are two.
        let step = step(if self.cells.len() == 2 { 2 } else { 7 });
        if !found.wants(step.rating()) {
            return;
        }
        let fitting = |cell| in_some_set(cell).filter(|digit| self.fits(Candidate { cell, digit }));
        let misfits: Vec<_> = self.rejected(fitting).collect();
        if misfits.len() == unused.len() {
            return;
        }
        if self.cells.len() > 2 && !found.wants_only_best() && !found.wants_all() {
            // A step for one cell is shorter to explain, and may be all that a short path needs.
            for cell in self.cells.filter(|cell| fitting(cell) != in_some_set(cell)) {
                let is_kept = |gone: &Candidate| gone.cell == cell || unused.contains(gone);
                let own: Vec<_> = misfits.iter().copied().filter(is_kept).collect();
                self.offer(found, step.clone(), &own);
            }
        }
        self.offer(found, step, &misfits);
    }

    fn fits(&self, candidate: Candidate) -> bool {
        self.sets.iter().any(|&set| can_fill_with(self.grid, self.cells, set, candidate))
    }

    /// The candidates of the cells, other than those that are `kept`.
    fn rejected(&self, kept: impl Fn(Cell) -> DigitSet) -> impl Iterator<Item = Candidate> {
        self.cells.iter().flat_map(move |cell| {
            (self.grid.candidates(cell) - kept(cell))
                .iter()
                .map(move |digit| Candidate { cell, digit })
        })
    }

    /// Offers a step that removes candidates, or that places the one digit that they leave in a cell.
    /// That still clears the digits that are in no combination, unless a last cell makes it needless.
    fn offer(&self, found: &mut Findings<W>, step: Deduction, gone: &[Candidate]) {
        let allowed = in_any(self.sets);
        let is_unused = |gone: &&Candidate| self.cells.len() > 2 && !allowed.contains(gone.digit);
        offer_removals(self.grid, found, step, gone, |placed| {
            let elsewhere = gone.iter().filter(|gone| gone.cell != placed.cell);
            elsewhere.filter(is_unused).copied().collect()
        });
    }

    /// Offers what follows from the digits that are in every combination.
    pub fn offer_held(&self, found: &mut Findings<W>, step: impl Fn(usize) -> Deduction) {
        let (grid, rules) = (self.grid, self.grid.rules());
        let held = in_all(self.sets);
        if held.is_empty() {
            return;
        }
        // One step tells of all the digits, as the combinations are then listed only once.
        let mut plain = step(0);
        let mut by_hidden_windows = step(usize::from(plain.rating() < HiddenWindow::ABOUT.rating));
        for digit in held {
            let places = self.cells & grid.places(digit);
            if let Some(cell) = places.single() {
                let step = step(0).with_role(HELD, Part::new(self.cells, digit));
                found.push(step.placing(Candidate { cell, digit }));
                continue;
            }
            let cleared = rules.common_peers(places);
            let in_sight = cleared.filter(|cell| places.is_within(rules.drawn_peers(cell)));
            plain = plain.clearing(grid, in_sight, digit);
            by_hidden_windows = by_hidden_windows.clearing(grid, cleared, digit);
        }
        let removes_more = by_hidden_windows.eliminations().len() > plain.eliminations().len();
        for step in removes_more.then_some(by_hidden_windows).into_iter().chain([plain]) {
            let digits = step.removed_digits();
            if !digits.is_empty() {
                // The words list the combinations, so the step also clears the digits that are in none.
                let step = step.removing_each(self.rejected(|_| in_any(self.sets)));
                found.push(step.with_role(HELD, Part::new(self.cells, digits)));
            }
        }
    }
}

/// Offers a step that removes `gone`, which is sorted by cell. If that would leave a cell one digit,
/// a player writes it in at once, so a step that places it is offered too, with what `also` removes.
pub(super) fn offer_removals<const W: usize>(
    grid: &Grid<W>,
    found: &mut Findings<W>,
    step: Deduction,
    gone: &[Candidate],
    also: impl Fn(Candidate) -> Vec<Candidate>,
) {
    let mut has_placed = false;
    for in_one_cell in gone.chunk_by(|one, next| one.cell == next.cell) {
        let cell = in_one_cell[0].cell;
        let removed: DigitSet = in_one_cell.iter().map(|gone| gone.digit).collect();
        if let Some(digit) = (grid.candidates(cell) - removed).single() {
            let placed = Candidate { cell, digit };
            found.push(step.clone().placing(placed).removing_each(also(placed)));
            has_placed = true;
        }
    }
    if !(has_placed && found.wants_only_best()) {
        found.push(step.removing_each(gone.iter().copied()));
    }
}

/// The same, for a step that argues each cell apart. The search for a short path is also offered a
/// step for each cell, as those are shorter to explain and one may be all that it needs.
pub(super) fn offer_cell_by_cell<const W: usize>(
    grid: &Grid<W>,
    found: &mut Findings<W>,
    step: Deduction,
    gone: &[Candidate],
) {
    if !found.wants_only_best() && !found.wants_all() {
        for in_one_cell in gone.chunk_by(|one, next| one.cell == next.cell) {
            found.push(step.clone().removing_each(in_one_cell.iter().copied()));
        }
    }
    offer_removals(grid, found, step, gone, |_| Vec::new());
}
