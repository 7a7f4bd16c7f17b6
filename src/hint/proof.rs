//! The plainest proof that a cell cannot hold what the player put, noted or asked about.
//!
//! The first choice is a few singles that show what belongs there. The second is the shorter of two
//! proofs: a few easy moves, or supposing the digit and following it to a clash. Only if neither
//! exists are the harder techniques of the pipeline used. But a player who asks about one candidate
//! is shown the pattern that removes it, if the puzzle has patterns that hard.

use super::Tutor;
use crate::__message as message;
use crate::Error;
use crate::board::{Grid, Rules};
use crate::engine::{Claim, Goal, Move, Path, Pipeline, Problem, moves_removing, reading_cost};
use crate::model::{Candidate, Cell, DigitSet, Puzzle, Rating};
use crate::trace::{Narrator, Step};
use crate::wording::{Speller, Text, any_of};

/// A proof of at most this many singles is preferred to any other.
const FEW_SINGLES: usize = 4;
const MAX_EASY_STEPS: usize = 8;
/// The highest rating that counts as easy. Easier moves are tried first, so a proof uses a
/// technique this hard only where nothing easier applies.
const EASY: Rating = Rating::tenths(34);
/// A pattern with at most this many steps of groundwork is plainer than supposing the digit.
const MAX_GROUNDWORK: usize = 2;
/// Only this many slips are tried. If there are more, one of these is likely to have a plain proof.
const MAX_SLIPS_TRIED: usize = 12;

/// A cell, and wrong digits for it.
#[derive(Clone, Copy)]
pub(super) struct Slip {
    pub cell: Cell,
    pub digits: DigitSet,
}

impl Slip {
    /// The first of its digits that is still a candidate.
    fn first_in(self, grid: &Grid) -> Option<Candidate> {
        let digit = (grid.candidates(self.cell) & self.digits).first()?;
        Some(Candidate { cell: self.cell, digit })
    }

    /// The goals that would disprove the slip: filling the cell, or, if the slip has just one
    /// digit, removing that candidate.
    fn goals(self) -> impl Iterator<Item = Goal> {
        let only = self.digits.single().map(|digit| Candidate { cell: self.cell, digit });
        [Goal::Cell(self.cell)].into_iter().chain(only.map(Goal::Without))
    }
}

/// Moves after which a slip's cell has none of its digits.
pub(super) struct Disproof<'p> {
    slip: Slip,
    pub moves: Vec<Move<'p>>,
}

impl Disproof<'_> {
    /// `speller` has the position that they start from.
    pub fn steps(&self, speller: Speller) -> Vec<Step> {
        Narrator::new(speller).tell_all(&self.moves)
    }

    /// "These steps put 5 in r1c1, so r1c1 cannot be 3."
    pub fn verdict(&self, rules: &Rules) -> Text {
        let Slip { cell, digits } = self.slip;
        match self.what_steps_show(rules) {
            Some(clauses) => message!("sentence", clauses),
            None => message!("verdict-seen", cell, digits = any_of(digits)),
        }
    }

    /// The same as a clause, unless the digits on the board already rule the slip out.
    pub fn what_steps_show(&self, rules: &Rules) -> Option<Text> {
        let (cell, digits, steps) = (self.slip.cell, any_of(self.slip.digits), self.moves.len());
        let Some(Candidate { cell: place, digit }) = self.moves.last()?.deduction.placement()
        else {
            return Some(message!("verdict-shown", steps, cell, digits));
        };
        if let Some(apart) = Text::apart(rules, cell, place) {
            return Some(message!(
                "verdict-placed-apart",
                steps,
                digit,
                place,
                apart,
                cell,
                digits
            ));
        }
        let shared = Text::around(rules, [cell, place].into_iter().collect());
        Some(match shared.filter(|_| place != cell) {
            Some(group) => {
                message!("verdict-placed-nearby", steps, digit, place, group, cell, digits)
            }
            None => message!("verdict-placed", steps, digit, place, cell, digits),
        })
    }

    /// Steps, with a chain or net counted by its lines.
    fn length(&self) -> usize {
        self.moves.iter().map(|step| step.deduction.inferences().len().max(1)).sum()
    }

    /// Lower is plainer: a few singles, then the shorter proof, then one that fills the cell itself.
    fn rank(&self) -> (bool, usize, bool) {
        let last_placed = self.moves.last().and_then(|last| last.deduction.placement());
        let fills_it = last_placed.is_some_and(|placed| placed.cell == self.slip.cell);
        (!self.is_a_few_singles(), self.length(), !fills_it)
    }

    fn is_a_few_singles(&self) -> bool {
        self.moves.len() <= FEW_SINGLES && self.moves.iter().all(|step| step.about.is_single)
    }
}

/// Argues from a position that has no mistakes.
pub(super) struct Disprover<'a> {
    tutor: &'a Tutor<'a>,
    position: &'a Puzzle,
    rules: &'a Rules,
}

impl<'a> Disprover<'a> {
    pub fn new(tutor: &'a Tutor, position: &'a Puzzle, rules: &'a Rules) -> Self {
        Self { tutor, position, rules }
    }

    /// Disproves one false candidate, as a player who asks about it would have wanted to.
    pub fn of_candidate(&self, candidate: Candidate) -> Result<Option<Disproof<'a>>, Error> {
        let slip = Slip { cell: candidate.cell, digits: DigitSet::of(candidate.digit) };
        let singles = self.by_solving(&self.tutor.singles, slip)?.into_iter();
        let singles = singles.filter(Disproof::is_a_few_singles).min_by_key(Disproof::rank);
        if singles.is_some() {
            return Ok(singles);
        }
        let problem = self.tutor.problem(self.position);
        let cell = candidate.cell;
        let true_digit = Candidate { cell, digit: problem.solution.digit(cell) };
        for claim in [Claim::Fails(candidate), Claim::Holds(true_digit)] {
            let moves = self.tutor.justify(self.position, self.rules, claim)?;
            if let Some(moves) = moves.filter(|moves| moves.len() <= MAX_GROUNDWORK + 1) {
                return Ok(Some(Disproof { slip, moves }));
            }
        }
        self.plainest(&[slip])
    }

    /// Disproves whichever of the slips is plainest.
    pub fn plainest(&self, slips: &[Slip]) -> Result<Option<Disproof<'a>>, Error> {
        let mut proofs = Vec::new();
        for &slip in slips.iter().take(MAX_SLIPS_TRIED) {
            proofs.extend(self.by_solving(&self.tutor.easy, slip)?);
            proofs.retain(|proof| proof.moves.len() <= MAX_EASY_STEPS);
            // Following a digit is slow, and takes two lines at the least.
            if proofs.iter().all(|proof| proof.length() > 2) {
                proofs.extend(self.by_following(slip)?);
            }
        }
        if proofs.is_empty()
            && let Some(&slip) = slips.first()
        {
            proofs.extend(self.by_solving(&self.tutor.pipeline, slip)?);
            proofs.extend(self.by_refuting(&self.tutor.pipeline, self.rules, slip)?);
        }
        Ok(proofs.into_iter().min_by_key(Disproof::rank))
    }

    fn by_solving(&self, pipeline: &'a Pipeline, slip: Slip) -> Result<Vec<Disproof<'a>>, Error> {
        let problem = Problem { pipeline, ..self.tutor.problem(self.position) };
        let mut proofs = Vec::new();
        for goal in slip.goals() {
            let path = problem.solve(self.rules, goal, Path::Easiest)?;
            if path.reached_goal {
                proofs.push(Disproof { slip, moves: path.moves });
            }
        }
        Ok(proofs)
    }

    /// Follows each wrong digit to a clash, with the hidden windows only if it must.
    fn by_following(&self, slip: Slip) -> Result<Option<Disproof<'a>>, Error> {
        let drawn_only = Rules::new(self.position.layout(), &self.position.constraints, false);
        let drawn_only = drawn_only.into_owned().sharing_sums_with(self.rules);
        match self.by_refuting(&self.tutor.what_if, &drawn_only, slip)? {
            None if self.rules.houses() != drawn_only.houses() => {
                self.by_refuting(&self.tutor.what_if, self.rules, slip)
            }
            proof => Ok(proof),
        }
    }

    /// For each wrong digit in turn, the briefest step that rules it out. Each is worked out on
    /// what the last one leaves, so that its words are true there.
    fn by_refuting(
        &self,
        pipeline: &'a Pipeline,
        rules: &Rules,
        slip: Slip,
    ) -> Result<Option<Disproof<'a>>, Error> {
        let mut grid = Grid::new(rules, self.position);
        let mut moves = Vec::new();
        while let Some(target) = slip.first_in(&grid) {
            let able = moves_removing(pipeline, &grid, &[target]).into_iter();
            let Some(next) = able.min_by_key(|found| reading_cost(&found.deduction, &grid)) else {
                return Ok(None);
            };
            self.tutor.problem(self.position).check(&next)?;
            next.deduction.apply(&mut grid);
            moves.push(next);
        }
        Ok(Some(Disproof { slip, moves }))
    }
}

/// The techniques of a pipeline that count as easy, without the fallback.
pub(super) fn easy_techniques(pipeline: &Pipeline) -> Pipeline {
    let mut easy = pipeline.clone();
    easy.retain(|about| about.rating <= EASY);
    easy.fallback = false;
    easy
}

/// The singles of a pipeline, without the fallback.
pub(super) fn singles(pipeline: &Pipeline) -> Pipeline {
    let mut singles = easy_techniques(pipeline);
    singles.retain(|about| about.is_single);
    singles
}
