//! A line of a net while it is being searched for.
//!
//! Most lines of a trial lead nowhere, so they do not record what they rest on. That is worked out
//! for the few that a contradiction needs: see `cut.rs`.

use hyper_sudoku::plugin::*;
use smallvec::SmallVec;

/// "These digits are in these cells." With no cells, the line is the contradiction.
#[derive(Clone, Copy)]
pub(super) struct Line<const W: usize> {
    pub reason: Reason,
    pub cells: CellSet<W>,
    pub digits: DigitSet,
    /// For a line of a side trial, where that trial's supposition stands among the lines.
    pub side_trial: Option<usize>,
}

impl<const W: usize> Line<W> {
    #[inline]
    pub fn new(reason: Reason, cells: CellSet<W>, digits: DigitSet) -> Self {
        Self { reason, cells, digits, side_trial: None }
    }

    #[inline]
    pub fn placing(reason: Reason, Candidate { cell, digit }: Candidate) -> Self {
        Self::new(reason, CellSet::of(cell), DigitSet::of(digit))
    }

    pub fn contradiction(premise: Premise) -> Self {
        Self::new(Reason::LastOptions(premise), CellSet::EMPTY, DigitSet::EMPTY)
    }

    /// Whether this line may rest on an earlier one. A side trial's lines end with it.
    #[inline]
    pub fn may_use(&self, earlier: &Self) -> bool {
        earlier.side_trial.is_none() || earlier.side_trial == self.side_trial
    }

    pub fn part(&self) -> Part {
        Part::of(self.cells, self.digits)
    }

    /// The line as an inference that does not yet say what it uses.
    pub fn inference(&self, rules: &Rules<W>) -> Inference {
        let conclusion = match (self.reason, self.cells.first()) {
            (_, None) => Conclusion::Contradiction,
            (Reason::Refuted, Some(cell)) => {
                let digit = (rules.digits() - self.digits).first().expect("one digit is refuted");
                Conclusion::Fails(Candidate { cell, digit })
            }
            _ => Conclusion::Holds(self.part()),
        };
        Inference::new(self.reason, conclusion)
    }

    /// Whether the cells can hold no other digits.
    #[inline]
    pub fn fills_its_cells(&self) -> bool {
        self.cells.single().is_some() || matches!(self.reason, Reason::HiddenSubset(_))
    }

    /// Whether every one of the digits is in the cells.
    #[inline]
    pub fn uses_its_digits(&self) -> bool {
        self.digits.single().is_some() || self.reason == Reason::NakedSubset
    }

    #[inline]
    pub fn rules_out(&self, rules: &Rules<W>, Candidate { cell, digit }: Candidate) -> bool {
        if self.digits.contains(digit) {
            self.cells.is_within(rules.peers(cell)) && self.uses_its_digits()
        } else {
            self.cells.contains(cell) && self.fills_its_cells()
        }
    }

    /// Takes from the grid what the line rules out.
    #[inline]
    pub fn apply(&self, grid: &mut Grid<W>) {
        if let (Some(cell), Some(digit)) = (self.cells.single(), self.digits.single()) {
            grid.place(Candidate { cell, digit });
            return grid.eliminate(grid.rules().peers(cell), digit);
        }
        if self.uses_its_digits() {
            self.digits
                .iter()
                .for_each(|digit| grid.eliminate(grid.rules().common_peers(self.cells), digit));
        }
        if self.fills_its_cells() {
            (grid.rules().digits() - self.digits)
                .iter()
                .for_each(|digit| grid.eliminate(self.cells, digit));
        }
    }

    pub fn sum(&self) -> Option<SumId> {
        match self.reason {
            Reason::LastOptions(Premise::Sum(id)) => Some(id),
            _ => None,
        }
    }

    /// The options of the line's premises, on the real grid, that earlier lines must rule out.
    /// For a sum these are all its options, of which only some need to be ruled out.
    pub fn rivals(&self, start: &Grid<W>) -> SmallVec<[Candidate; 16]> {
        let is_rival = |option: &Candidate| {
            self.sum().is_some()
                || !(self.cells.contains(option.cell) && self.digits.contains(option.digit))
        };
        let mut rivals = SmallVec::new();
        for premise in self.inference(start.rules()).premises() {
            premise.options(start).filter(is_rival).for_each(|rival| rivals.push(rival));
        }
        rivals
    }
}
