//! Side trials: a second supposition, which is refuted so that a stalled trial can go on.

use hyper_sudoku::plugin::*;

use super::super::line::Line;
use super::{Outcome, Tools, Trial};

/// Side trials made for one supposition, needed or not.
const MAX_SIDE_TRIALS: usize = 40;
/// The same with sums, where each takes far longer to find.
const MAX_SIDE_TRIALS_WITH_SUMS: usize = 14;
/// With sums, side trials are made in cells with up to this many candidates.
const MAX_CANDIDATES: usize = 4;

/// A supposition, and its lines as far as the contradiction.
struct Failure<const W: usize> {
    supposed: Candidate,
    lines: Vec<Line<W>>,
}

/// How open a cell with so many candidates is: their logarithm, in sixteenths of a bit.
pub(in super::super) fn doubt_of_cell(candidates: usize) -> usize {
    const SIXTEENTHS: [u8; 17] = [0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64];
    SIXTEENTHS[candidates].into()
}

/// How far a position is from being solved. What a deduction takes off this is what it gains.
pub(in super::super) fn doubt<const W: usize>(grid: &Grid<W>) -> usize {
    grid.open().iter().map(|cell| doubt_of_cell(grid.candidates(cell).len())).sum()
}

impl<const W: usize> Trial<'_, '_, W> {
    pub(super) fn refute_on_the_side(&mut self) {
        let made = self.lines.iter().filter(|line| line.reason == Reason::Refuted).count();
        let failures = match self.grid.rules().has_sums() {
            false if made < MAX_SIDE_TRIALS => Vec::from_iter(self.first_failure_in_a_pair()),
            true if made < MAX_SIDE_TRIALS_WITH_SUMS => self.failures_in_the_best_cell(),
            _ => return,
        };
        for Failure { supposed: Candidate { cell, digit }, lines } in failures {
            let side_trial = Some(self.lines.len());
            self.lines.extend(lines.into_iter().map(|line| Line { side_trial, ..line }));
            self.add(Line::denying(Reason::Refuted, cell, digit.into(), self.grid.rules()));
        }
    }

    /// Follows a second supposition in `lines`, and says whether it leads to a contradiction.
    fn fails(&mut self, supposed: Candidate, lines: &mut Vec<Line<W>>) -> bool {
        let mut trial = Trial::new(&self.grid, self.sums, supposed, lines);
        let outcome = trial.follow(Tools::Intersections, &|_| true);
        self.effort += trial.effort;
        let Outcome::Broken(premises) = outcome else { return false };
        lines.push(Line::contradiction(premises[0]));
        true
    }

    /// Tries the cells and houses that have two options. To refute one forces the other.
    fn first_failure_in_a_pair(&mut self) -> Option<Failure<W>> {
        let grid = self.grid.clone();
        let rules = grid.rules();
        let paired =
            |digit| grid.cells_with_candidates(2) | rules.area(grid.houses_with_places(digit, 2));
        let options = |digit| Part::new(paired(digit) & grid.places(digit), digit).candidates();
        let mut lines = Vec::new();
        let mut suppositions = rules.digits().iter().flat_map(options);
        let supposed = suppositions.find(|&supposed| self.fails(supposed, &mut lines))?;
        Some(Failure { supposed, lines })
    }

    /// A hard Killer has few pairs. So this tries each digit of each cell with few candidates, and
    /// takes the cell whose failures gain most.
    fn failures_in_the_best_cell(&mut self) -> Vec<Failure<W>> {
        let grid = self.grid.clone();
        // What a supposition forces without a contradiction cannot lead to one either.
        let mut settled = [CellSet::<W>::EMPTY; 16];
        let mut lines = Vec::new();
        let (mut best, mut least_doubt) = (Vec::new(), usize::MAX);
        for cell in (2..=MAX_CANDIDATES).flat_map(|count| grid.cells_with_candidates(count)) {
            let mut failures = Vec::new();
            for supposed in Premise::Cell(cell).options(&grid) {
                // If all the others fail, the last digit is forced and the main trial follows it.
                let is_forced = failures.len() + 1 == grid.candidates(cell).len();
                if is_forced || settled[supposed.digit.index()].contains(cell) {
                    continue;
                }
                if self.fails(supposed, &mut lines) {
                    failures.push(Failure { supposed, lines: lines.clone() });
                    continue;
                }
                for forced in lines.iter().filter_map(|line| line.part().candidate()) {
                    settled[forced.digit.index()].insert(forced.cell);
                }
            }
            if failures.is_empty() {
                continue;
            }
            let digits = failures.iter().map(|failure| failure.supposed.digit).collect();
            let denial = Line::denying(Reason::Refuted, cell, digits, grid.rules());
            let mut rest = Trial::starting_with(&grid, self.sums, denial, &mut lines);
            let outcome = rest.follow(Tools::Intersections, &|_| true);
            self.effort += rest.effort;
            if matches!(outcome, Outcome::Broken(_)) {
                return failures;
            }
            if doubt(&rest.grid) < least_doubt {
                (best, least_doubt) = (failures, doubt(&rest.grid));
            }
        }
        best
    }
}
