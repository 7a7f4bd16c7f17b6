//! One inference of a net, and what it rests on.

use hyper_sudoku::plugin::*;
use smallvec::SmallVec;

/// Why a line holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    Supposed,
    /// The side trial just before it ended in a contradiction.
    Refuted,
    /// These are the premise's last options. For a sum, those of one cell.
    LastOptions(Premise),
    NakedSubset,
    HiddenSubset(House),
}

/// "These digits are in these cells." With no cells, the line is the contradiction.
#[derive(Clone, Copy)]
pub(super) struct Line<const W: usize> {
    pub reason: Reason,
    pub cells: CellSet<W>,
    pub digits: DigitSet,
    /// For a line of a side trial, where that trial's supposition stands among the lines; else 0.
    pub side: usize,
}

impl<const W: usize> Line<W> {
    #[inline]
    pub fn new(reason: Reason, cells: CellSet<W>, digits: DigitSet) -> Self {
        Self { reason, cells, digits, side: 0 }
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
        earlier.side == 0 || earlier.side == self.side
    }

    pub fn part(&self) -> Part {
        Part { cells: self.cells.resize(), digits: self.digits }
    }

    pub fn premises(&self) -> SmallVec<[Premise; 4]> {
        match self.reason {
            Reason::Supposed | Reason::Refuted => SmallVec::new(),
            Reason::LastOptions(premise) => [premise].into_iter().collect(),
            Reason::NakedSubset => self.cells.iter().map(Premise::Cell).collect(),
            Reason::HiddenSubset(house) => {
                self.digits.iter().map(|digit| Premise::House(house, digit)).collect()
            }
        }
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
        for premise in self.premises() {
            premise.options(start).filter(is_rival).for_each(|rival| rivals.push(rival));
        }
        rivals
    }
}

/// The lines that the last one needs, in order, itself included, unless there are over `most`.
pub(super) fn cut_to_needed<const W: usize>(
    start: &Grid<W>,
    lines: &[Line<W>],
    most: usize,
) -> Option<Vec<Line<W>>> {
    let rules = start.rules();
    // The lines known to be needed and not yet looked into, in order.
    let mut pending = SmallVec::<[usize; 32]>::from_slice(&[0, lines.len() - 1]);
    let mut kept = SmallVec::<[usize; 32]>::new();
    while let Some(at) = pending.pop() {
        kept.push(at);
        if kept.len() + pending.len() > most {
            return None;
        }
        let (line, known) = (&lines[at], pending.len());
        if line.reason == Reason::Refuted {
            pending.extend([lines[at - 1].side, at - 1]);
        }
        for rival in line.rivals(start) {
            let rules_it_out = |&earlier: &usize| {
                lines[earlier].rules_out(rules, rival) && line.may_use(&lines[earlier])
            };
            if !pending.iter().any(rules_it_out) {
                pending.extend((0..at).find(rules_it_out));
            }
        }
        for place in (known..pending.len()).rev().filter(|_| line.sum().is_some()) {
            let cause = pending.remove(place);
            if !sum_line_follows(start, line, pending.iter().map(|&earlier| &lines[earlier])) {
                pending.insert(place, cause);
            }
        }
        pending.sort_unstable();
    }
    Some(kept.iter().rev().map(|&at| lines[at]).collect())
}

/// The grid once `earlier` lines have taken their candidates from the cells of a sum.
pub(super) fn narrowed<'g, 'l, const W: usize>(
    start: &Grid<'g, W>,
    line: &Line<W>,
    earlier: impl Iterator<Item = &'l Line<W>> + Clone,
) -> Grid<'g, W> {
    let mut grid = start.clone();
    for rival in line.rivals(start) {
        if earlier.clone().any(|earlier| earlier.rules_out(start.rules(), rival)) {
            grid.eliminate(CellSet::of(rival.cell), rival.digit);
        }
    }
    grid
}

pub(super) fn sum_line_follows<'l, const W: usize>(
    start: &Grid<W>,
    line: &Line<W>,
    earlier: impl Iterator<Item = &'l Line<W>> + Clone,
) -> bool {
    let Some(id) = line.sum() else { return false };
    let mut fitting = narrowed(start, line, earlier).fitting(start.rules().sum(id));
    fitting.any(|(cell, digits)| {
        digits.is_empty() || (line.cells.contains(cell) && digits.is_within(line.digits))
    })
}
