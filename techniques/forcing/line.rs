//! A line of a net while it is being searched for.
//!
//! Most lines of a trial lead nowhere, so they do not record what they rest on. That is worked out
//! for the few that a contradiction needs: see `cut.rs`.

use hyper_sudoku::plugin::*;

/// "These digits are in these cells." With no cells, the line is the contradiction.
///
/// With one digit, that is in one of the cells. A sum's line with several digits says that the
/// cells hold no others.
#[derive(Clone, Copy)]
pub(crate) struct Line<const W: usize> {
    pub reason: Reason,
    pub cells: CellSet<W>,
    pub digits: DigitSet,
    /// For a line of a side trial, where that trial's supposition stands among the lines.
    pub side_trial: Option<usize>,
}

/// What a line rules out.
#[derive(Clone, Copy)]
pub(crate) struct Effect<const W: usize> {
    digits: DigitSet,
    /// The cells that lose those digits.
    lose_those: CellSet<W>,
    /// The cells that lose all other digits.
    lose_others: CellSet<W>,
}

impl<const W: usize> Effect<W> {
    /// What it rules out to say that some digits are not in some cells.
    pub fn of_denial(cells: CellSet<W>, digits: DigitSet) -> Self {
        Self { digits, lose_those: cells, lose_others: CellSet::EMPTY }
    }

    #[inline]
    pub fn cells_losing(&self, digit: Digit) -> CellSet<W> {
        if self.digits.contains(digit) { self.lose_those } else { self.lose_others }
    }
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

    /// The line that a cell is none of some digits.
    pub fn denying(reason: Reason, cell: Cell, digits: DigitSet, rules: &Rules<W>) -> Self {
        Self::new(reason, CellSet::of(cell), rules.digits() - digits)
    }

    pub fn contradiction(premise: Premise) -> Self {
        Self::new(Reason::LastOptions(premise), CellSet::EMPTY, DigitSet::EMPTY)
    }

    /// Whether this line may rest on an earlier one. A line of a side trial depends on that trial's
    /// supposition, so only other lines of the same side trial may use it.
    #[inline]
    pub fn may_use(&self, earlier: &Self) -> bool {
        earlier.side_trial.is_none() || earlier.side_trial == self.side_trial
    }

    pub fn part(&self) -> Part {
        Part::new(self.cells, self.digits)
    }

    /// The line as an inference that does not yet say what it uses.
    pub fn inference(&self, rules: &Rules<W>) -> Inference {
        let conclusion = match (self.reason, self.cells.first()) {
            (_, None) | (Reason::ImpossiblePattern, _) => Conclusion::Contradiction,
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
        self.cells.single().is_some()
            || matches!(self.reason, Reason::HiddenSubset(_))
            || (self.sum().is_some() && self.digits.single().is_none())
    }

    /// Whether every one of the digits is in the cells.
    #[inline]
    pub fn uses_its_digits(&self) -> bool {
        // A sum's line has several cells only if they all differ.
        self.digits.single().is_some()
            || self.reason == Reason::NakedSubset
            || (self.sum().is_some() && self.digits.len() == self.cells.len())
    }

    /// Whether it is a sum's line that does nothing but take digits from its own cells.
    pub fn only_narrows(&self) -> bool {
        self.sum().is_some() && !self.uses_its_digits()
    }

    #[inline]
    pub fn effect(&self, rules: &Rules<W>) -> Effect<W> {
        let seen = rules.common_peers(self.cells);
        Effect {
            digits: self.digits,
            lose_those: if self.uses_its_digits() { seen } else { CellSet::EMPTY },
            lose_others: if self.fills_its_cells() { self.cells } else { CellSet::EMPTY },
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

    #[inline]
    pub fn sum(&self) -> Option<SumId> {
        match self.reason {
            Reason::LastOptions(Premise::Sum(id)) => Some(id),
            _ => None,
        }
    }

    /// Visits the options of the line's premises, on the real grid, that earlier lines must rule out.
    /// For a sum these are all its options, of which only some need to be ruled out.
    #[inline]
    pub fn for_each_rival(&self, start: &Grid<W>, mut visit: impl FnMut(CellSet<W>, Digit)) {
        // Most lines are hidden singles, whose rivals are best dealt with together.
        if let Reason::LastOptions(Premise::House(house, digit)) = self.reason {
            return visit((start.places(digit) & start.rules().cells(house)) - self.cells, digit);
        }
        if let Reason::LastOptions(Premise::Cell(cell)) = self.reason {
            let digits = start.candidates(cell) - self.digits;
            return digits.iter().for_each(|digit| visit(CellSet::of(cell), digit));
        }
        if let Reason::LastOptions(Premise::Constraint(id)) = self.reason {
            let rivals = self.rivals_in_condition(start, id).into_iter();
            return rivals.for_each(|rival| visit(CellSet::of(rival.cell), rival.digit));
        }
        if self.reason == Reason::ImpossiblePattern {
            let others = start.rules().digits() - self.digits;
            return others.iter().for_each(|digit| visit(self.cells & start.places(digit), digit));
        }
        for premise in self.inference(start.rules()).premises() {
            for option in premise.options(start) {
                if self.sum().is_some() || !self.part().contains(option) {
                    visit(CellSet::of(option.cell), option.digit);
                }
            }
        }
    }

    /// The candidates in a condition's other cells that might go with a digit that the line rules
    /// out. The line rests on those of them that have gone.
    fn rivals_in_condition(&self, start: &Grid<W>, id: ConditionId) -> Vec<Candidate> {
        let conditions = start.rules().conditions();
        let lost = Part::new(self.cells, start.candidates_in(self.cells) - self.digits);
        let might_allow = |&rival: &Candidate| {
            let forbids = |gone| conditions.forbidding(rival, gone) == Some(id);
            self.cells.is_empty() || !lost.candidates().all(forbids)
        };
        let others = conditions.area(id).resize() - self.cells;
        others
            .iter()
            .flat_map(|cell| Premise::Cell(cell).options(start))
            .filter(might_allow)
            .collect()
    }
}
