//! A deduction is data: what it argues from, and what it concludes.

use smallvec::SmallVec;

use crate::board::{Grid, Mapping, Rules, SumId};
use crate::model::{Candidate, Cell, CellSet, Digit, DigitSet, House, Rating};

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
}

impl Premise {
    /// The cells and digits that the premise speaks of, whether or not they are still candidates.
    #[inline]
    pub fn scope<const W: usize>(self, rules: &Rules<W>) -> (CellSet<W>, DigitSet) {
        match self {
            Self::Cell(cell) => (CellSet::of(cell), rules.digits()),
            Self::House(house, digit) => (rules.cells(house), DigitSet::of(digit)),
            Self::Sum(id) => (rules.sum(id).cells().resize(), rules.digits()),
        }
    }

    /// The candidates that the premise leaves open.
    #[inline]
    pub fn options<'g, const W: usize>(
        self,
        grid: &'g Grid<W>,
    ) -> impl Iterator<Item = Candidate> + use<'g, W> {
        let (cells, digits) = self.scope(grid.rules());
        let (cells, digits) = match self {
            Self::House(_, digit) => (cells & grid.places(digit), digits),
            _ => (cells, digits),
        };
        cells.iter().flat_map(move |cell| {
            (grid.candidates(cell) & digits).iter().map(move |digit| Candidate { cell, digit })
        })
    }
}

/// Some cells and some digits: a piece of a pattern that its wording needs, such as a fin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Part {
    /// The cells.
    pub cells: CellSet,
    /// The digits.
    pub digits: DigitSet,
}

impl Part {
    /// One digit in some cells.
    #[inline]
    pub fn new<const W: usize>(cells: CellSet<W>, digit: Digit) -> Self {
        Self { cells: cells.resize(), digits: DigitSet::of(digit) }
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

/// What a technique has found: premises, and the effects that follow from them alone.
///
/// The engine may find a deduction on a turned or relabelled form of the puzzle, and map it back.
/// So wording must not rely on one cell, digit or house being lower than another. The order of
/// premises and of parts is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub(crate) rating: Rating,
    form: Option<&'static str>,
    premises: SmallVec<[Premise; 2]>,
    placement: Option<Candidate>,
    eliminations: SmallVec<[Candidate; 8]>,
    parts: Vec<Part>,
}

impl Deduction {
    /// A deduction with nothing in it yet.
    #[inline]
    pub fn new(rating: Rating) -> Self {
        let (premises, eliminations) = (SmallVec::new(), SmallVec::new());
        Self { rating, form: None, premises, placement: None, eliminations, parts: Vec::new() }
    }

    /// Names the form of the technique, such as "type 2". It follows the technique's name.
    #[inline]
    #[must_use]
    pub fn in_form(self, form: &'static str) -> Self {
        Self { form: Some(form), ..self }
    }

    /// Adds premises.
    #[inline]
    #[must_use]
    pub fn citing(mut self, premises: impl IntoIterator<Item = Premise>) -> Self {
        premises.into_iter().for_each(|premise| self.premises.push(premise));
        self
    }

    /// Adds a premise for each of the cells.
    #[inline]
    #[must_use]
    pub fn citing_cells<const W: usize>(self, cells: CellSet<W>) -> Self {
        self.citing(cells.iter().map(Premise::Cell))
    }

    /// Concludes that a candidate is true.
    #[inline]
    #[must_use]
    pub fn placing(mut self, candidate: Candidate) -> Self {
        self.placement = Some(candidate);
        self
    }

    /// Concludes that a digit is in none of the cells.
    #[inline]
    #[must_use]
    pub fn removing<const W: usize>(self, cells: CellSet<W>, digit: Digit) -> Self {
        self.removing_each(cells.iter().map(|cell| Candidate { cell, digit }))
    }

    /// Concludes that candidates are false.
    #[inline]
    #[must_use]
    pub fn removing_each(mut self, candidates: impl IntoIterator<Item = Candidate>) -> Self {
        for candidate in candidates {
            if !self.eliminations.contains(&candidate) {
                self.eliminations.push(candidate);
            }
        }
        self
    }

    /// Adds parts for the wording.
    #[inline]
    #[must_use]
    pub fn with_parts(mut self, parts: impl IntoIterator<Item = Part>) -> Self {
        self.parts.extend(parts);
        self
    }

    /// How hard it is.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The form given to [`in_form`](Self::in_form).
    pub fn form(&self) -> Option<&'static str> {
        self.form
    }

    /// The premises, in the order given.
    #[inline]
    pub fn premises(&self) -> &[Premise] {
        &self.premises
    }

    /// The candidate found true.
    #[inline]
    pub fn placement(&self) -> Option<Candidate> {
        self.placement
    }

    /// The candidates found false.
    #[inline]
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// The parts, in the order given.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The cells of the cell premises.
    pub fn cited_cells(&self) -> CellSet {
        let cell =
            |premise: &Premise| if let Premise::Cell(cell) = *premise { Some(cell) } else { None };
        self.premises.iter().filter_map(cell).collect()
    }

    /// The house premises, in the order given.
    pub fn cited_houses(&self) -> impl Iterator<Item = (House, Digit)> + '_ {
        self.premises.iter().filter_map(|premise| match *premise {
            Premise::House(house, digit) => Some((house, digit)),
            _ => None,
        })
    }

    /// The cells that lose a candidate.
    pub fn targets(&self) -> CellSet {
        self.eliminations.iter().map(|gone| gone.cell).collect()
    }

    /// The cells that lose this digit.
    pub fn targets_of(&self, digit: Digit) -> CellSet {
        self.eliminations.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect()
    }

    /// The digits that some cell loses.
    pub fn removed_digits(&self) -> DigitSet {
        self.eliminations.iter().map(|gone| gone.digit).collect()
    }

    #[inline]
    pub(crate) fn keep_effects_on<const W: usize>(&mut self, grid: &Grid<W>) {
        self.placement = self.placement.filter(|&placed| grid.has(placed));
        if !self.eliminations.iter().all(|&gone| grid.has(gone)) {
            self.eliminations.retain(|gone| grid.has(*gone));
        }
    }

    #[inline]
    pub(crate) fn apply<const W: usize>(&self, grid: &mut Grid<W>) {
        for gone in &self.eliminations {
            grid.eliminate(CellSet::of(gone.cell), gone.digit);
        }
        if let Some(placement) = self.placement {
            grid.place(placement);
        }
    }

    /// The same deduction on the puzzle as it was given.
    pub(crate) fn map_back<const W: usize>(
        &mut self,
        symmetry: &Mapping,
        canonical: &Rules<W>,
        given: &Rules,
    ) {
        for premise in &mut self.premises {
            *premise = match *premise {
                Premise::Cell(cell) => Premise::Cell(symmetry.cell(cell)),
                Premise::House(house, digit) => {
                    let image =
                        given.houses_around(symmetry.cells(canonical.cells(house).resize()));
                    Premise::House(
                        image.first().expect("houses map to houses"),
                        symmetry.digit(digit),
                    )
                }
                Premise::Sum(id) => {
                    let sum = canonical.sum(id);
                    let terms = (symmetry.cells(sum.plus), symmetry.cells(sum.minus));
                    let image = given.sums().find(|(_, sum)| (sum.plus, sum.minus) == terms);
                    Premise::Sum(image.expect("sums map to sums").0)
                }
            };
        }
        for candidate in self.eliminations.iter_mut().chain(&mut self.placement) {
            *candidate = symmetry.candidate(*candidate);
        }
        self.eliminations.sort_unstable();
        for part in &mut self.parts {
            part.cells = symmetry.cells(part.cells);
            part.digits = part.digits.iter().map(|digit| symmetry.digit(digit)).collect();
        }
    }
}
