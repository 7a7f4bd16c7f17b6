//! A deduction is data: what it argues from, and what it concludes.

use smallvec::SmallVec;

use super::{Figure, Inference, Part, Premise, Role};
use crate::board::{Grid, Rules};
use crate::model::{Candidate, CellSet, Digit, DigitSet, House, Rating};

mod conditions;
mod map_back;

const DIRECT: &str = "direct";

/// What a technique has found: premises, and the effects that follow from them alone.
///
/// The engine may find a deduction on a turned or relabelled form of the puzzle, and map it back.
/// So wording must not rely on one cell, digit or house being lower than another. The order of
/// premises, roles and inferences is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub(crate) rating: Rating,
    form: Option<&'static str>,
    premises: SmallVec<[Premise; 2]>,
    placement: Option<Candidate>,
    eliminations: SmallVec<[Candidate; 8]>,
    is_plain_arithmetic: bool,
    pub(crate) is_unfamiliar: bool,
    /// Boxed, because singles have none, and most deductions are singles.
    detail: Option<Box<Detail>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Detail {
    roles: SmallVec<[(Role, Figure); 1]>,
    inferences: Vec<Inference>,
    /// All that the reasoning rules out, whether or not it is still a candidate.
    reach: SmallVec<[Part; 1]>,
    direct: Option<Direct>,
}

/// The hidden single that a direct form gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Direct {
    house: House,
    digit: Digit,
    /// The rating of the same pattern where it gives no single.
    usual_rating: Rating,
}

impl Deduction {
    /// A deduction with nothing in it yet.
    #[inline]
    pub fn new(rating: Rating) -> Self {
        Self {
            rating,
            form: None,
            premises: SmallVec::new(),
            placement: None,
            eliminations: SmallVec::new(),
            is_plain_arithmetic: false,
            is_unfamiliar: false,
            detail: None,
        }
    }

    /// Gives the id of the technique's form, such as `type-2`. The message `form-type-2` then follows
    /// the technique's name. Without such a message, the id does.
    #[inline]
    #[must_use]
    pub fn in_form(self, form: &'static str) -> Self {
        Self { form: Some(form), ..self }
    }

    /// Makes this a direct form, with a lower rating: it leaves `digit` one place in `house`, so a
    /// player needs no pencil marks. That hidden single is the next step. The technique's
    /// [`About`](super::About) must [say](super::About::direct_from) that it has such a form.
    #[must_use]
    pub fn direct(mut self, rating: Rating, house: House, digit: Digit) -> Self {
        self.detail_mut().direct = Some(Direct { house, digit, usual_rating: self.rating });
        Self { rating, ..self.in_form(DIRECT) }
    }

    /// Says that the step is arithmetic on solved cells, which no pencil mark bears on. It then
    /// needs no earlier removal, although its premises cover candidates.
    #[must_use]
    pub fn by_plain_arithmetic(self) -> Self {
        Self { is_plain_arithmetic: true, ..self }
    }

    /// Says that a club player would not recognise the pattern under its technique's name. A short
    /// path then prefers two familiar steps to it. Its rating stays as it is.
    #[must_use]
    pub fn unfamiliar(self) -> Self {
        Self { is_unfamiliar: true, ..self }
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

    /// Concludes that a digit is in none of the cells, which are all that the reasoning reaches,
    /// whether or not they still have it.
    ///
    /// Prefer this to [`removing`](Self::removing). An earlier step may have taken the digit from
    /// one of the cells and be dropped later as needless. This step then takes it instead, and so
    /// does all that its words say.
    #[inline]
    #[must_use]
    pub fn clearing<const W: usize>(
        mut self,
        grid: &Grid<W>,
        cells: CellSet<W>,
        digit: Digit,
    ) -> Self {
        let reach = &mut self.detail_mut().reach;
        match reach.last_mut() {
            Some(last) if last.cells == cells.resize() => last.digits.insert(digit),
            _ => reach.push(Part::new(cells, digit)),
        }
        self.removing(cells & grid.places(digit), digit)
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

    /// Names a piece of the pattern: a [`Part`], a set of houses or a [`Figure`].
    #[must_use]
    pub fn with_role(mut self, role: Role, figure: impl Into<Figure>) -> Self {
        self.detail_mut().roles.push((role, figure.into()));
        self
    }

    /// Adds lines to a chain or net, and cites the premises of their reasons.
    #[must_use]
    pub fn inferring(mut self, inferences: impl IntoIterator<Item = Inference>) -> Self {
        for inference in inferences {
            self.premises.extend(inference.premises());
            self.detail_mut().inferences.push(inference);
        }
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

    /// What plays a role. It is empty if nothing does, and the first if the role was given twice.
    pub fn role(&self, role: Role) -> Figure {
        let played = self.roles().iter().find(|(own, _)| *own == role);
        played.map(|&(_, figure)| figure).unwrap_or_default()
    }

    pub(crate) fn roles(&self) -> &[(Role, Figure)] {
        self.detail.as_ref().map_or(&[], |detail| &detail.roles)
    }

    /// The lines of a chain or net, in order.
    pub fn inferences(&self) -> &[Inference] {
        self.detail.as_ref().map_or(&[], |detail| &detail.inferences)
    }

    /// For a [direct](Self::direct) form, the house and digit of the hidden single that it gives.
    #[inline]
    pub fn direct_single(&self) -> Option<(House, Digit)> {
        let direct = self.detail.as_ref()?.direct?;
        Some((direct.house, direct.digit))
    }

    /// The cells of the cell premises.
    pub fn cited_cells(&self) -> CellSet {
        let cell = |premise: &Premise| match *premise {
            Premise::Cell(cell) => Some(cell),
            _ => None,
        };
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

    fn detail_mut(&mut self) -> &mut Detail {
        self.detail.get_or_insert_default()
    }

    /// Takes over the premises and the removals of another deduction.
    pub(super) fn absorb(&mut self, other: &Self) {
        for &premise in other.premises() {
            if !self.premises.contains(&premise) {
                self.premises.push(premise);
            }
        }
        for &gone in other.eliminations() {
            if !self.eliminations.contains(&gone) {
                self.eliminations.push(gone);
            }
        }
        let reach = other.detail.iter().flat_map(|detail| &detail.reach);
        self.detail_mut().reach.extend(reach.copied());
    }

    pub(crate) fn is_plain_arithmetic(&self) -> bool {
        self.is_plain_arithmetic
    }

    /// The cells and digits whose candidates the step reads, a premise at a time. It depends on any
    /// earlier step that removed one of those.
    #[inline]
    pub(crate) fn scopes_read<const W: usize>(
        &self,
        rules: &Rules<W>,
    ) -> impl Iterator<Item = (CellSet<W>, DigitSet)> {
        let premises = if self.is_plain_arithmetic { &[] } else { self.premises() };
        premises.iter().map(|premise| premise.scope(rules))
    }

    /// All that was given to [`clearing`](Self::clearing), a digit at a time.
    pub(crate) fn reach(&self) -> impl Iterator<Item = (Digit, CellSet)> + '_ {
        let parts = self.detail.iter().flat_map(|detail| &detail.reach);
        parts.flat_map(|part| part.digits.iter().map(|digit| (digit, part.cells)))
    }

    /// Fits the step to a position other than the one where it was found, in which its premises
    /// leave the same options.
    pub(crate) fn refit<const W: usize>(&mut self, grid: &Grid<W>) {
        self.keep_effects_on(grid);
        let Some(detail) = &mut self.detail else { return };
        for part in &detail.reach {
            for digit in part.digits {
                let live = part.cells & grid.places(digit).resize();
                for gone in Part::new(live, digit).candidates() {
                    if !self.eliminations.contains(&gone) {
                        self.eliminations.push(gone);
                    }
                }
            }
        }
        if let Some(Direct { house, digit, usual_rating }) = detail.direct {
            let stays = |cell| !self.eliminations.contains(&Candidate { cell, digit });
            if grid.places_in(house, digit).filter(stays).len() != 1 {
                detail.direct = None;
                self.form = None;
                self.rating = usual_rating;
            }
        }
    }

    #[inline]
    pub(crate) fn has_effect(&self) -> bool {
        self.placement.is_some() || !self.eliminations.is_empty()
    }

    #[inline]
    pub(crate) fn keep_effects_on<const W: usize>(&mut self, grid: &Grid<W>) {
        self.placement = self.placement.filter(|&placed| grid.has(placed));
        if !self.eliminations.iter().all(|&gone| grid.has(gone)) {
            self.drop_absent_eliminations(grid);
        }
    }

    // Kept apart, so that the usual case is small enough to inline.
    #[cold]
    fn drop_absent_eliminations<const W: usize>(&mut self, grid: &Grid<W>) {
        self.eliminations.retain(|gone| grid.has(*gone));
    }

    /// Its eliminations, and the candidates of `grid` that its placement rules out.
    pub(crate) fn all_removed<const W: usize>(&self, grid: &Grid<W>) -> Vec<Candidate> {
        let mut gone = self.eliminations().to_vec();
        if let Some(Candidate { cell, digit }) = self.placement {
            let peers = grid.rules().drawn_peers(cell) & grid.places(digit);
            gone.extend(Part::new(peers, digit).candidates());
            gone.extend(Premise::Cell(cell).options(grid).filter(|other| other.digit != digit));
        }
        gone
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
}
