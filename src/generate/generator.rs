//! A request for puzzles.

use std::iter::repeat_n;

use super::dig::{Request, attempt};
use super::{Symmetry, regions};
use crate::board::{Rules, at_width};
use crate::engine::{About, BACKTRACKING, Pipeline};
use crate::grade::{Grade, Level};
use crate::model::{Cage, CellSet, Draft, Puzzle, Size, Symbols, Variant};
use crate::rng::Rng;
use crate::search::{MAX_EFFORT, unique_solution, why_unfillable};
use crate::{Error, ErrorKind, Solver};

/// Makes proper puzzles. The same request, seed and number give the same puzzle on any machine.
///
/// Without a level or a technique to aim for, puzzles are at most [`Level::Expert`].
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

    /// Whether to make Killers. They have givens only where the cages are not enough.
    #[must_use]
    pub fn cages(self, cages: bool) -> Self {
        Self { cages, ..self }
    }

    /// Lays the givens out in a pattern.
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

    /// Judges levels and needs with this solver.
    #[must_use]
    pub fn solver(self, solver: Solver) -> Self {
        Self { solver, ..self }
    }

    /// The puzzle with this number in the series. Each is made on its own, so they can be made
    /// in any order or in parallel.
    ///
    /// # Errors
    /// The request makes no sense, or a fixed number of attempts did not meet it.
    pub fn puzzle(&self, number: u64) -> Result<Puzzle, Error> {
        let mut rng = Rng::new(self.seed, number);
        let blank = self.blank(&mut rng)?;
        let needs: Vec<_> =
            self.needs.iter().map(|id| self.solver.technique(id)).collect::<Result<_, _>>()?;
        let is_wanted = |grade: &Grade| {
            self.level.is_none_or(|level| grade.level == level)
                && needs.iter().all(|need| grade.techniques.contains_key(need.id))
        };
        let hardest_need = needs.iter().copied().max_by_key(|about| about.rating);
        let hardest = self.highest_level(hardest_need)?;
        self.check_needs_apply(&blank, &needs)?;
        // A puzzle whose hardest step is the one asked for teaches it best, but some are too rare.
        let tight = self.allowed(hardest, hardest_need);
        let loose = self.allowed(hardest, None);
        let attempts = self.attempts();
        let extra = if hardest_need.is_some() { attempts / 4 } else { 0 };
        for allowed in repeat_n(&tight, attempts).chain(repeat_n(&loose, extra)) {
            let request = Request {
                blank: &blank,
                cages: self.cages,
                symmetry: self.symmetry,
                allowed,
                hardest,
                is_wanted: &is_wanted,
            };
            if let Some(puzzle) = at_width!(self.size, attempt(&request, &mut rng))?
                && self.solver.grade(&puzzle).is_ok_and(|grade| is_wanted(&grade))
                && self.explanation_uses(&puzzle, &needs)?
            {
                return Ok(puzzle);
            }
        }
        let problem = format!(
            "none of {} attempts met the request: such puzzles are rare or do not exist, \
             so try another seed, or ask for less",
            attempts + extra
        );
        Err(Error::new(ErrorKind::GaveUp, problem))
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

    /// A short path may find its way round a technique that the easiest one uses.
    fn explanation_uses(&self, puzzle: &Puzzle, needs: &[&About]) -> Result<bool, Error> {
        if needs.is_empty() {
            return Ok(true);
        }
        let solution = unique_solution(puzzle)?;
        let (moves, _) = self.solver.solve_whole(self.solver.problem(puzzle, &solution))?;
        Ok(needs.iter().all(|need| moves.iter().any(|step| step.about.id == need.id)))
    }

    fn check_needs_apply(&self, blank: &Puzzle, needs: &[&About]) -> Result<(), Error> {
        let any_cage = Cage { cells: CellSet::first_n(2), sum: Some(3) };
        let applies = |id: &str, cages: bool| {
            let cages = cages.then_some(any_cage);
            let rules = Rules::with(blank.layout(), cages.as_slice(), true);
            self.solver.pipeline.can_use(id, &rules)
        };
        let mut ids = needs.iter().map(|need| need.id);
        let Some(id) = ids.find(|id| !applies(id, self.cages)) else { return Ok(()) };
        let advice = if applies(id, true) { "; it needs a Killer, so pass --cages" } else { "" };
        Err(Error::invalid(format!("{id} does not apply to these rules{advice}")))
    }

    /// `need` is the hardest technique asked for.
    fn highest_level(&self, need: Option<&About>) -> Result<Level, Error> {
        let Some(need) = need else { return Ok(self.level.unwrap_or(Level::Expert)) };
        let least = Level::of_rating(need.lowest_rating());
        let level = self.level.unwrap_or(Level::Extreme);
        if least > level {
            return Err(Error::invalid(format!(
                "a puzzle that needs {} is at least {least}, so it cannot be {level}",
                need.id
            )));
        }
        Ok(level)
    }

    /// The techniques of a level; if no level was asked for, only those up to `need`.
    fn allowed(&self, level: Level, need: Option<&About>) -> Pipeline {
        let mut allowed = self.solver.pipeline.clone();
        allowed.retain(|about| match (self.level, need) {
            (None, Some(need)) => about.lowest_rating() <= need.rating || about.is_single,
            _ => Level::of_rating(about.lowest_rating()) <= level,
        });
        allowed.fallback &= self.needs.iter().any(|id| id.eq_ignore_ascii_case(BACKTRACKING.id));
        allowed
    }

    /// Enough for rare requests, yet some tens of seconds at most.
    fn attempts(&self) -> usize {
        match (self.size, self.cages) {
            (Size::Sixteen, true) => 5,
            (Size::Sixteen, false) => 40,
            (Size::Nine, true) => 300,
            _ => 4000,
        }
    }
}
