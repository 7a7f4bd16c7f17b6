//! A request for puzzles.

use std::hash::Hasher;
use std::ops::RangeInclusive;

use fnv::FnvHasher;

use super::cages::{Cutter, EVERYDAY_SIZES, LARGE_SIZES};
use super::dig::Clues;
use super::judge::Judge;
use super::request::Request;
use super::{Symmetry, regions};
use crate::board::at_width;
use crate::grade::Level;
use crate::model::{CellSet, Draft, Puzzle, Size, Symbols, Variant};
use crate::rng::Rng;
use crate::search::{MAX_EFFORT, any_grid, why_unfillable};
use crate::{Error, ErrorKind, Solver};

/// Makes proper puzzles. The same request, seed and number give the same puzzle on any machine.
///
/// Without a level, minutes or a technique to aim for, puzzles are at most [`Level::Expert`]. A
/// Hyper puzzle always needs its windows. Two requests that differ give unrelated puzzles from one
/// seed.
///
/// ```
/// use hyper_sudoku::{Generator, Size, Solver, Variant};
///
/// let generator = Generator::new(Size::Nine, Variant::Hyper).seed(7).needing("naked-pair");
/// let puzzle = generator.puzzle(0)?;
/// assert!(Solver::new().grade(&puzzle)?.techniques.contains_key("naked-pair"));
/// # Ok::<(), hyper_sudoku::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    size: Size,
    variant: Variant,
    regions: Vec<CellSet>,
    extra_houses: Vec<CellSet>,
    jigsaw: bool,
    cages: bool,
    symmetry: Symmetry,
    level: Option<Level>,
    needs: Vec<String>,
    clues: Option<RangeInclusive<usize>>,
    minutes: Option<RangeInclusive<f64>>,
    drill: bool,
    seed: u64,
    solver: Solver,
}

impl Generator {
    /// Puzzles of any level, without cages or symmetry, from seed 0.
    pub fn new(size: Size, variant: Variant) -> Self {
        Self {
            size,
            variant,
            regions: Vec::new(),
            extra_houses: Vec::new(),
            jigsaw: false,
            cages: false,
            symmetry: Symmetry::None,
            level: None,
            needs: Vec::new(),
            clues: None,
            minutes: None,
            drill: false,
            seed: 0,
            solver: Solver::new(),
        }
    }

    /// Puzzles with the size and all the houses of this one. Its digits and cages play no part.
    pub fn with_layout_of(puzzle: &Puzzle) -> Self {
        Self {
            regions: puzzle.regions.clone(),
            extra_houses: puzzle.extra_houses.clone(),
            ..Self::new(puzzle.size, puzzle.variant)
        }
    }

    /// Whether to make jigsaws, each with new regions.
    #[must_use]
    pub fn jigsaw(self, jigsaw: bool) -> Self {
        Self { jigsaw, ..self }
    }

    /// Starts another series of puzzles.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Whether to make Killers. They have givens only if the request is not met without.
    #[must_use]
    pub fn cages(self, cages: bool) -> Self {
        Self { cages, ..self }
    }

    /// Lays the givens and cages out in a pattern.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Asks for puzzles of exactly this level.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Asks for puzzles whose grade and explanation both use this technique, as well as any asked
    /// for before.
    /// Without a level, puzzles that need nothing harder are tried for first.
    #[must_use]
    pub fn needing(mut self, id: impl Into<String>) -> Self {
        self.needs.push(id.into());
        self
    }

    /// Asks for a number of givens in this range.
    #[must_use]
    pub fn clues(self, clues: RangeInclusive<usize>) -> Self {
        Self { clues: Some(clues), ..self }
    }

    /// Asks for a grade whose minutes are in this range.
    #[must_use]
    pub fn minutes(self, minutes: RangeInclusive<f64>) -> Self {
        Self { minutes: Some(minutes), ..self }
    }

    /// Whether to give, in place of each puzzle, the position in it where the one technique that it
    /// is [to need](Self::needing) is the next move.
    #[must_use]
    pub fn drill(self, drill: bool) -> Self {
        Self { drill, ..self }
    }

    /// Judges levels and needs with this solver.
    #[must_use]
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// The puzzle with this number in the series. Each is made on its own, so they can be made
    /// in any order or in parallel. A [`Series`](crate::Series) leaves out the repeats.
    ///
    /// # Errors
    /// The request makes no sense, or a fixed amount of work did not meet it.
    pub fn puzzle(&self, number: u64) -> Result<Puzzle, Error> {
        let mut rng = Rng::new(self.fingerprint(), number);
        let needs = self.needs.iter().map(|id| self.solver.technique(id));
        let request = Request {
            blank: self.blank(&mut rng)?,
            cages: self.cages,
            symmetry: self.symmetry,
            level: self.level,
            needs: needs.collect::<Result<_, _>>()?,
            clues: self.clues.clone(),
            minutes: self.minutes.clone(),
            drill: self.drill,
            solver: &self.solver,
        };
        request.check()?;
        at_width!(self.size, search(&request, &mut rng))?.ok_or_else(|| {
            let problem = "none of the attempts met the request: such puzzles are rare or do not \
                           exist, so try another seed, or ask for less";
            Error::new(ErrorKind::GaveUp, problem)
        })
    }

    /// The seed mixed with all that was asked for. Otherwise a seed's hard puzzle would be its easy
    /// one less a few clues.
    fn fingerprint(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        hasher.write(&self.seed.to_le_bytes());
        hasher.write(format!("{self:?}").as_bytes());
        hasher.finish()
    }

    /// An empty grid with the houses wanted.
    fn blank(&self, rng: &mut Rng) -> Result<Puzzle, Error> {
        let mut draft = Draft::new(self.size, Vec::new());
        draft.regions.clone_from(&self.regions);
        draft.extra_houses.clone_from(&self.extra_houses);
        if self.cages {
            draft.symbols = Symbols::counting(self.size).in_numerals();
        }
        let mut blank = draft.finish(Some(self.variant))?;
        if self.jigsaw {
            let problem = "no regions were found that go with these rules";
            let regions = regions::cut(blank.layout(), rng);
            blank.regions = regions.ok_or_else(|| Error::new(ErrorKind::GaveUp, problem))?;
        } else if !blank.layout().is_preset()
            && let Some(problem) = why_unfillable(blank.layout(), MAX_EFFORT / 20)
        {
            return Err(Error::new(ErrorKind::NoSolution, problem));
        }
        Ok(blank)
    }
}

/// The work that one puzzle may take, in a [`Judge`]'s units.
fn budget(size: Size) -> u64 {
    match size {
        Size::Four => 500_000,
        Size::Six => 4_000_000,
        Size::Nine | Size::Sixteen => 15_000_000,
    }
}

/// One stretch of the search.
#[derive(Clone, Copy)]
struct Stage {
    /// Whether a Killer may have givens. Any other puzzle must.
    has_givens: bool,
    /// Whether the puzzle may need something harder than the techniques asked for.
    may_be_harder: bool,
    percent_of_budget: u64,
}

/// The best kind of puzzle is tried for first: a Killer without givens, and a puzzle whose hardest
/// step is the one asked for, since that teaches it best.
const STAGES: [Stage; 4] = [
    Stage { has_givens: false, may_be_harder: false, percent_of_budget: 15 },
    Stage { has_givens: false, may_be_harder: true, percent_of_budget: 15 },
    Stage { has_givens: true, may_be_harder: false, percent_of_budget: 40 },
    Stage { has_givens: true, may_be_harder: true, percent_of_budget: 30 },
];

fn search<const W: usize>(request: &Request, rng: &mut Rng) -> Result<Option<Puzzle>, Error> {
    let Request { blank, symmetry, .. } = request;
    let Some(witness) = any_grid(blank.layout(), MAX_EFFORT / 20) else { return Ok(None) };
    // An easy Killer has no step that reads combinations, so its cages alone give it no start.
    let may_lack_givens =
        request.cages && request.min_clues() == 0 && request.level != Some(Level::Easy);
    let sizes = if request.level == Some(Level::Extreme) { LARGE_SIZES } else { EVERYDAY_SIZES };
    for stage in STAGES.into_iter().filter(|stage| stage.has_givens || may_lack_givens) {
        let is_capped = !stage.may_be_harder && request.level.is_none();
        let ceiling = if is_capped { request.hardest_need().map(|need| need.rating) } else { None };
        let work = budget(blank.size) / 100 * stage.percent_of_budget;
        let mut judge = Judge::<W>::new(request, ceiling, work);
        while judge.has_work_left() {
            let solution = &judge.full_grid(witness.clone(), rng);
            let cutter = Cutter { size: blank.size, symmetry: *symmetry, sizes, solution };
            let found = if stage.has_givens {
                let cages = if request.cages { cutter.cut(rng) } else { Vec::new() };
                let clues = Clues::new(Puzzle { cages, ..blank.clone() }, solution);
                // Steering keeps to the hardest puzzles that it can, so it has turns with digging
                // when there is a time to meet as well.
                let steers =
                    !request.needs.is_empty() && (request.minutes.is_none() || rng.below(2) == 0);
                if steers { judge.steer(clues, rng)? } else { judge.dig(clues, rng)? }
            } else {
                judge.recut(&cutter, rng)?
            };
            if found.is_some() {
                return Ok(found);
            }
        }
    }
    Ok(None)
}
