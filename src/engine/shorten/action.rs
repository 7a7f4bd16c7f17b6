//! A deduction in a form that is quick to try on other positions.

use smallvec::SmallVec;

use crate::board::Grid;
use crate::engine::{Move, Premise};
use crate::model::{Candidate, Cell, CellSet, Digit, DigitSet, House};

/// A fact about the position where the deduction was found, which must hold exactly wherever it is
/// used again. With more options its logic would fail, and with fewer its words would be untrue.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Condition<const W: usize> {
    Candidates(Cell, DigitSet),
    Places(House, Digit, CellSet<W>),
    OpenCells(CellSet<W>),
}

impl<const W: usize> Condition<W> {
    #[inline]
    fn holds(&self, grid: &Grid<W>) -> bool {
        match *self {
            Self::Candidates(cell, digits) => grid.candidates(cell) == digits,
            Self::Places(house, digit, cells) => {
                grid.places(digit) & grid.rules().cells(house) == cells
            }
            Self::OpenCells(cells) => grid.open() == cells,
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Action<const W: usize> {
    conditions: SmallVec<[Condition<W>; 3]>,
    clears: SmallVec<[(Digit, CellSet<W>); 1]>,
    placement: Option<Candidate>,
}

impl<const W: usize> Action<W> {
    /// `grid` is the position on which the move was found.
    pub fn new(Move { about, deduction, .. }: &Move, grid: &Grid<W>) -> Self {
        let rules = grid.rules();
        let mut conditions = SmallVec::new();
        let single = deduction.direct_single().map(|(house, digit)| Premise::House(house, digit));
        for &premise in deduction.premises().iter().chain(&single) {
            let (cells, _) = premise.scope(rules);
            if let Premise::House(house, digit) = premise {
                conditions.push(Condition::Places(house, digit, cells & grid.places(digit)));
            } else if !matches!(premise, Premise::Constraint(_)) {
                let as_it_is = |cell| Condition::Candidates(cell, grid.candidates(cell));
                let read =
                    if deduction.is_plain_arithmetic() { cells - grid.open() } else { cells };
                conditions.extend(read.iter().map(as_it_is));
            }
        }
        // A uniqueness step that cites every open cell, such as BUG+1, also relies on all the other
        // cells being solved.
        if about.assumes_unique_solution && grid.open().is_within(deduction.cited_cells().resize())
        {
            conditions.push(Condition::OpenCells(grid.open()));
        }
        let mut clears: SmallVec<[_; 1]> =
            deduction.reach().map(|(digit, cells)| (digit, cells.resize())).collect();
        for &Candidate { cell, digit } in deduction.eliminations() {
            match clears.iter_mut().find(|(cleared, _)| *cleared == digit) {
                Some((_, cells)) => cells.insert(cell),
                None => clears.push((digit, CellSet::of(cell))),
            }
        }
        Self { conditions, clears, placement: deduction.placement() }
    }

    /// Whether it holds in this position, and would change something.
    #[inline]
    pub fn applies(&self, grid: &Grid<W>) -> bool {
        let changes_something = match self.placement {
            Some(placed) => grid.has(placed),
            None => self.clears.iter().any(|&(digit, cells)| grid.places(digit).meets(cells)),
        };
        changes_something && self.conditions.iter().all(|condition| condition.holds(grid))
    }

    #[inline]
    pub fn apply(&self, grid: &mut Grid<W>) {
        for &(digit, cells) in &self.clears {
            grid.eliminate(cells, digit);
        }
        if let Some(placed) = self.placement {
            grid.place(placed);
        }
    }
}

/// The moves of a short solve, other than its singles.
#[derive(Default)]
pub(in crate::engine) struct Plan<'p, const W: usize> {
    pub(super) moves: Vec<(Action<W>, Move<'p>)>,
}

impl<'p, const W: usize> Plan<'p, W> {
    /// A plan of moves that were all found on `grid`.
    pub fn of(moves: impl IntoIterator<Item = Move<'p>>, grid: &Grid<W>) -> Self {
        Self { moves: moves.into_iter().map(|found| (Action::new(&found, grid), found)).collect() }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// The first move that applies in this position.
    pub fn take_next(&mut self, grid: &Grid<W>) -> Option<Move<'p>> {
        let at = self.moves.iter().position(|(action, _)| action.applies(grid))?;
        let (_, mut next) = self.moves.remove(at);
        next.deduction.refit(grid);
        Some(next)
    }
}
