//! Supposes a candidate, and follows what comes of it.

use hyper_sudoku::plugin::*;

use super::super::snapshot::{Snapshot, snapshot};
use super::super::subsets::kernel::tight_choices;
use super::line::Line;
use super::sums::Sums;

mod condition_lines;
mod side_trials;
mod sum_lines;

pub(super) use side_trials::{doubt, doubt_of_cell};

/// What a net may use. Each level includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tools {
    /// Singles, cage sums and conditions.
    Singles,
    /// Also locked candidates, digits that a cage must hold, and the rule of 45.
    Intersections,
    /// Also pairs and triples.
    Subsets,
    /// Also side trials: a second supposition, refuted with the first two levels.
    SideTrials,
}

pub(super) enum Outcome {
    /// These premises are left without an option.
    Broken(Vec<Premise>),
    /// Nothing more follows.
    Settled,
    /// It would take more rounds than allowed.
    TooLong,
}

/// The searches that look again only at what has changed since their last look.
#[derive(Clone, Copy)]
enum Look {
    StatedSums,
    DerivedSums,
    Intersections,
    Subsets,
    Conditions,
}

pub(super) struct Trial<'g, 'l, const W: usize> {
    pub grid: Grid<'g, W>,
    sums: &'g Sums<'g, W>,
    lines: &'l mut Vec<Line<W>>,
    /// The places at the last [`Look`] of each kind.
    seen: [Snapshot<W>; 5],
    pub effort: u64,
}

impl<'g, 'l, const W: usize> Trial<'g, 'l, W> {
    #[inline]
    pub fn new(
        start: &Grid<'g, W>,
        sums: &'g Sums<'g, W>,
        supposed: Candidate,
        lines: &'l mut Vec<Line<W>>,
    ) -> Self {
        Self::starting_with(start, sums, Line::placing(Reason::Supposed, supposed), lines)
    }

    pub fn starting_with(
        start: &Grid<'g, W>,
        sums: &'g Sums<'g, W>,
        first: Line<W>,
        lines: &'l mut Vec<Line<W>>,
    ) -> Self {
        let places = snapshot(start);
        lines.clear();
        let mut trial = Self { grid: start.clone(), sums, lines, seen: [places; 5], effort: 0 };
        trial.add(first);
        trial
    }

    /// Draws conclusions until a contradiction appears, nothing more follows or `may_go_on` says
    /// no. It works in rounds, breadth first, so that the first contradiction is a short way off.
    pub fn follow(&mut self, tools: Tools, may_go_on: &dyn Fn(usize) -> bool) -> Outcome {
        for round in 1.. {
            let broken = self.broken();
            if !broken.is_empty() {
                return Outcome::Broken(broken);
            }
            if !may_go_on(round) {
                return Outcome::TooLong;
            }
            let before = self.lines.len();
            let stalled = |trial: &Self| trial.lines.len() == before;
            self.place_singles();
            if !self.grid.rules().conditions().is_empty()
                && let Some(condition) = self.narrow_conditions()
            {
                return Outcome::Broken(vec![Premise::Constraint(condition)]);
            }
            if stalled(self)
                && self.grid.rules().has_sums()
                && let Some(sum) = self.narrow_sums(tools)
            {
                return Outcome::Broken(vec![Premise::Sum(sum)]);
            }
            if stalled(self) && tools >= Tools::Intersections {
                self.lock_candidates();
            }
            if stalled(self) && self.uses_subsets(tools) {
                self.find_subsets();
            }
            if stalled(self) && tools >= Tools::SideTrials {
                self.refute_on_the_side();
            }
            if stalled(self) {
                break;
            }
        }
        Outcome::Settled
    }

    /// With sums, side trials soon find what subsets would, and the time is better spent on them.
    fn uses_subsets(&self, tools: Tools) -> bool {
        tools == Tools::Subsets || (tools == Tools::SideTrials && !self.grid.rules().has_sums())
    }

    #[inline]
    fn add(&mut self, line: Line<W>) {
        self.effort += 1;
        line.apply(&mut self.grid);
        self.lines.push(line);
    }

    fn broken(&self) -> Vec<Premise> {
        let grid = &self.grid;
        let mut broken = Vec::new();
        grid.cells_with_candidates(0).iter().for_each(|cell| broken.push(Premise::Cell(cell)));
        for digit in grid.rules().digits() {
            grid.houses_with_places(digit, 0)
                .iter()
                .for_each(|house| broken.push(Premise::House(house, digit)));
        }
        broken
    }

    fn place_singles(&mut self) {
        let digits = self.grid.rules().digits();
        let mut lone = [HouseSet::EMPTY; 16];
        digits
            .iter()
            .for_each(|digit| lone[digit.index()] = self.grid.houses_with_places(digit, 1));
        for cell in self.grid.cells_with_candidates(1) {
            if let Some(digit) = self.grid.candidates(cell).first() {
                self.add(Line::placing(
                    Reason::LastOptions(Premise::Cell(cell)),
                    Candidate { cell, digit },
                ));
            }
        }
        for digit in digits {
            for house in lone[digit.index()] {
                if let Some(cell) = self.grid.places_in(house, digit).first() {
                    let reason = Reason::LastOptions(Premise::House(house, digit));
                    self.add(Line::placing(reason, Candidate { cell, digit }));
                }
            }
        }
    }

    /// The cells that have lost the digit since the last look of this kind.
    fn lost(&mut self, look: Look, digit: Digit) -> CellSet<W> {
        let places = self.grid.places(digit);
        std::mem::replace(&mut self.seen[look as usize][digit.index()], places) - places
    }

    fn changed(&mut self, look: Look) -> CellSet<W> {
        self.grid.rules().digits().iter().map(|digit| self.lost(look, digit)).collect()
    }

    fn lock_candidates(&mut self) {
        let rules = self.grid.rules();
        for digit in rules.digits() {
            for house in rules.houses_meeting(self.lost(Look::Intersections, digit))
                & self.grid.needing(digit)
            {
                let cells = self.grid.places_in(house, digit);
                if !cells.is_empty() && !self.grid.seen_by(cells, digit).is_empty() {
                    let reason = Reason::LastOptions(Premise::House(house, digit));
                    self.add(Line::new(reason, cells, DigitSet::of(digit)));
                }
            }
        }
        self.effort += 4;
    }

    fn find_subsets(&mut self) {
        let changed = self.changed(Look::Subsets);
        let grid = &self.grid;
        let rules = grid.rules();
        let mut subsets = Vec::new();
        for house in rules.houses_meeting(changed) {
            let open = rules.cells(house) & grid.open();
            let candidates = |cell| grid.candidates(cell);
            let places = |digit| grid.places_in(house, digit);
            for size in [2, 3] {
                self.effort += 1;
                tight_choices(open, candidates, size, size, |cells, digits| {
                    let removes = |digit| !grid.seen_by(cells, digit).is_empty();
                    if digits.len() == size && digits.iter().any(removes) {
                        subsets.push(Line::new(Reason::NakedSubset, cells, digits));
                    }
                });
                tight_choices(rules.digits(), places, size, size, |digits, cells| {
                    if cells.len() == size && grid.candidates_in(cells) != digits {
                        subsets.push(Line::new(Reason::HiddenSubset(house), cells, digits));
                    }
                });
            }
        }
        subsets.into_iter().for_each(|line| self.add(line));
    }
}
