//! Makes one puzzle, by attempt after attempt until the target is met or the work is spent.

use super::dig::Clues;
use super::judge::Judge;
use super::practice::make_drill;
use super::target::Target;
use crate::board::at_width;
use crate::error::{Advice, Error, Fault};
use crate::model::{Puzzle, Size};
use crate::rng::Rng;
use crate::search::Solution;

/// `number` is the puzzle's place in its series.
pub(crate) fn make_puzzle(target: &Target, number: u64, rng: &mut Rng) -> Result<Puzzle, Error> {
    let size = target.blank.size;
    let found = match target.drill {
        true => at_width!(size, make_drill(target, number, rng))?,
        false => at_width!(size, search(target, budget(size), rng))?,
    };
    found.ok_or_else(|| match target.needs[..] {
        // Another seed would only disguise the same puzzle.
        [need] if target.has_only_stored() => Fault::TechniqueDoesNotApply { id: need.id }.into(),
        _ => Error::from(Fault::NoPuzzleFound).advising(Advice::AnotherSeed),
    })
}

/// The work that one puzzle may take, in a [`Judge`]'s units.
pub(super) fn budget(size: Size) -> u64 {
    match size.side() {
        4 => 500_000,
        5..=7 => 4_000_000,
        _ => 15_000_000,
    }
}

/// A way to make a puzzle. Each has a module of its name, and is passed over where it does not apply.
#[derive(Clone, Copy)]
enum Method {
    /// Constraints alone, with no givens.
    Rework,
    /// Givens on a random grid, chosen by digging or by steering.
    Dig,
    /// A stored puzzle, changed.
    Borrow,
    /// Cages round a plain puzzle.
    Surround,
}

/// One stretch of the search.
#[derive(Clone, Copy)]
struct Stage {
    method: Method,
    /// Whether the puzzle may need something above the target's [ceiling](Target::ceiling).
    may_be_harder: bool,
    percent_of_budget: u64,
}

/// The best kind of puzzle is tried for first: one without givens, one that is wholly new, and one
/// whose hardest step is the one asked for, since that teaches it best.
const STAGES: [Stage; 8] = [
    Stage { method: Method::Rework, may_be_harder: false, percent_of_budget: 20 },
    Stage { method: Method::Rework, may_be_harder: true, percent_of_budget: 15 },
    Stage { method: Method::Surround, may_be_harder: false, percent_of_budget: 20 },
    Stage { method: Method::Surround, may_be_harder: true, percent_of_budget: 20 },
    Stage { method: Method::Dig, may_be_harder: false, percent_of_budget: 30 },
    Stage { method: Method::Borrow, may_be_harder: false, percent_of_budget: 20 },
    Stage { method: Method::Borrow, may_be_harder: true, percent_of_budget: 40 },
    Stage { method: Method::Dig, may_be_harder: true, percent_of_budget: 40 },
];

pub(super) fn search<const W: usize>(
    target: &Target,
    work: u64,
    rng: &mut Rng,
) -> Result<Option<Puzzle>, Error> {
    let Some(witness) = target.witness(rng)? else { return Ok(None) };
    let (stored, plain_target) = (target.to_borrow(), target.to_surround());
    // The plain puzzle to surround, once it has been searched for.
    let mut plain = None;
    for Stage { method, may_be_harder, percent_of_budget } in STAGES {
        let ceiling = target.ceiling().filter(|_| !may_be_harder);
        let mut judge = Judge::<W>::new(target, ceiling, work / 100 * percent_of_budget);
        while judge.has_work_left() {
            let found = match (method, &plain_target) {
                (Method::Rework, _) if target.may_lack_givens(ceiling) => {
                    let solution = judge.full_grid(witness.clone(), rng);
                    judge.rework(&solution, rng)?
                }
                (Method::Dig, _) => {
                    let solution = judge.full_grid(witness.clone(), rng);
                    judge.choose_givens(&solution, rng)?
                }
                (Method::Borrow, _) if !stored.is_empty() => judge.borrow(&stored, rng)?,
                (Method::Surround, Some(plain_target)) => {
                    if plain.is_none() {
                        plain = Some(search::<W>(plain_target, work / 2, rng)?);
                    }
                    let Some(Some(plain)) = &plain else { break };
                    judge.surround(plain.clone(), rng)?
                }
                _ => break,
            };
            if found.is_some() {
                return Ok(found);
            }
        }
    }
    Ok(None)
}

impl<const W: usize> Judge<'_, W> {
    pub fn choose_givens(
        &mut self,
        solution: &Solution,
        rng: &mut Rng,
    ) -> Result<Option<Puzzle>, Error> {
        let target = self.target;
        let puzzle = target.set_on(solution, rng);
        // No choice of givens would make it need a rule that it can spare without any.
        if self.has_spare_rule(&puzzle, false) {
            return Ok(None);
        }
        let clues = Clues::new(puzzle, solution);
        // Steering keeps to the hardest puzzles that it can, so it has turns with digging when there
        // is a time to meet as well.
        if !target.needs.is_empty() && (target.minutes.is_none() || rng.below(2) == 0) {
            self.steer(clues, rng)
        } else {
            self.dig(target.blank.size.cells(), clues, rng)
        }
    }
}
