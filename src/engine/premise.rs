//! The facts that a deduction argues from, and the candidates that they speak of.

use crate::board::{ConditionId, Grid, Rules, SumId};
use crate::model::{Candidate, Cell, CellSet, Digit, DigitSet, House};

/// A fact that a deduction argues from, read on the candidates just before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Premise {
    /// The cell holds one of its candidates, or its digit if it is solved.
    Cell(Cell),
    /// The digit goes in one of its places in the house.
    House(House, Digit),
    /// The cells of a sum, each holding one of its candidates, make its total.
    Sum(SumId),
    /// A condition of a constraint is met. This reads no candidates, so a step that argues from
    /// those of the condition's cells must cite these cells too.
    Constraint(ConditionId),
}

impl Premise {
    /// The cells and digits that the premise speaks of, whether or not they are still candidates.
    #[inline]
    pub fn scope<const W: usize>(self, rules: &Rules<W>) -> (CellSet<W>, DigitSet) {
        match self {
            Self::Cell(cell) => (CellSet::of(cell), rules.digits()),
            Self::House(house, digit) => (rules.cells(house), DigitSet::of(digit)),
            Self::Sum(id) => (rules.sum(id).cells().resize(), rules.digits()),
            Self::Constraint(id) => (rules.conditions().area(id).resize(), DigitSet::EMPTY),
        }
    }

    /// The candidates that the premise leaves open.
    #[inline]
    pub fn options<'g, const W: usize>(
        self,
        grid: &'g Grid<W>,
    ) -> impl Iterator<Item = Candidate> + use<'g, W> {
        let (cells, digits) = self.scope(grid.rules());
        let cells = match self {
            Self::House(_, digit) => cells & grid.places(digit),
            _ => cells,
        };
        cells.iter().flat_map(move |cell| {
            (grid.candidates(cell) & digits).iter().map(move |digit| Candidate { cell, digit })
        })
    }
}

/// Some cells and some digits: a piece of a pattern, such as a fin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Part {
    /// The cells.
    pub cells: CellSet,
    /// The digits.
    pub digits: DigitSet,
}

impl Part {
    /// A digit, or a set of digits, in some cells.
    #[inline]
    pub fn new<const W: usize>(cells: CellSet<W>, digits: impl Into<DigitSet>) -> Self {
        Self { cells: cells.resize(), digits: digits.into() }
    }

    /// The lowest digit, which for most parts is the only one.
    ///
    /// # Panics
    /// The part has no digit.
    #[inline]
    pub fn digit(self) -> Digit {
        self.digits.first().expect("the part has a digit")
    }

    /// The candidate, if there is one cell and one digit.
    #[inline]
    pub fn candidate(self) -> Option<Candidate> {
        Some(Candidate { cell: self.cells.single()?, digit: self.digits.single()? })
    }

    /// Whether the candidate is one of the digits in one of the cells.
    #[inline]
    pub fn contains(self, candidate: Candidate) -> bool {
        self.cells.contains(candidate.cell) && self.digits.contains(candidate.digit)
    }

    /// Each of the digits in each of the cells.
    pub fn candidates(self) -> impl Iterator<Item = Candidate> {
        let in_cell = move |cell| self.digits.iter().map(move |digit| Candidate { cell, digit });
        self.cells.iter().flat_map(in_cell)
    }
}

impl From<Candidate> for Part {
    #[inline]
    fn from(candidate: Candidate) -> Self {
        Self::new(CellSet::<4>::of(candidate.cell), candidate.digit)
    }
}
