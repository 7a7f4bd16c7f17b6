//! The library's front door.

use std::fmt;
use std::sync::Arc;

use strum::IntoEnumIterator;

use crate::board::{Rules, at_width};
use crate::engine::{
    About, BACKTRACKING, Canonical, Compiled, Course, Goal, Pipeline, Technique, Width,
};
use crate::grade::Grade;
use crate::hint::{self, Hint, HintLevel, Mistakes};
use crate::model::{Coord, Puzzle};
use crate::search::{Solution, unique_solution};
use crate::techniques::{BuiltIn, Toolbox};
use crate::trace::{FORMAT, Narrator, Status, Step, Trace, VERSION, house_table};
use crate::{Error, ErrorKind};

/// A pipeline of techniques, which explains, hints and grades. It can be shared between threads.
///
/// Every call counts the puzzle's solutions first, and fails unless there is exactly one.
///
/// ```
/// use hyper_sudoku::{Solver, Status};
///
/// let puzzle = "1... ..2. .3.. ...4".parse()?;
/// let solver = Solver::new().only(["naked-single"])?.with_fallback(false);
/// assert_eq!(solver.explain(&puzzle)?.status, Status::Solved);
/// # Ok::<(), hyper_sudoku::Error>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    pub(crate) pipeline: Pipeline,
    all_steps: bool,
}

impl Solver {
    /// Every built-in technique, with backtracking as the fallback.
    pub fn new() -> Self {
        let empty = Self { pipeline: Pipeline::new(), all_steps: false };
        BuiltIn::iter().fold(empty, |solver, technique| technique.add_to(solver))
    }

    /// Adds a technique, after those that are no harder. It replaces any with the same id.
    #[must_use]
    pub fn with(mut self, technique: impl Technique) -> Self {
        self.pipeline.insert(Arc::new(technique));
        self
    }

    /// Keeps only the techniques with these ids. The fallback stays as it is.
    ///
    /// # Errors
    /// An id is not in the pipeline.
    pub fn only<S: AsRef<str>>(mut self, ids: impl IntoIterator<Item = S>) -> Result<Self, Error> {
        let kept = self.look_up(ids)?;
        self.pipeline.retain(|about| kept.contains(&about.id));
        Ok(self)
    }

    /// Drops the techniques with these ids. Without `hidden-window`, no technique uses those.
    ///
    /// # Errors
    /// An id is not in the pipeline.
    pub fn without<S: AsRef<str>>(
        mut self,
        ids: impl IntoIterator<Item = S>,
    ) -> Result<Self, Error> {
        let dropped = self.look_up(ids)?;
        self.pipeline.retain(|about| !dropped.contains(&about.id));
        self.pipeline.fallback &= !dropped.contains(&BACKTRACKING.id);
        Ok(self)
    }

    /// Whether to backtrack when no technique applies, rather than stop as stuck.
    #[must_use]
    pub fn with_fallback(mut self, fallback: bool) -> Self {
        self.pipeline.fallback = fallback;
        self
    }

    /// Whether [`explain`](Self::explain) keeps the steps that nothing later needs.
    #[must_use]
    pub fn with_all_steps(self, all_steps: bool) -> Self {
        Self { all_steps, ..self }
    }

    /// The techniques in the pipeline, easiest first, and then backtracking.
    pub fn techniques(&self) -> impl Iterator<Item = &'static About> + '_ {
        self.pipeline.abouts().chain([&BACKTRACKING])
    }

    pub(crate) fn technique(&self, id: &str) -> Result<&'static About, Error> {
        self.techniques().find(|about| about.id == id).ok_or_else(|| {
            if Self::new().techniques().any(|about| about.id == id) {
                return Error::invalid(format!("{id} is among the techniques left out"));
            }
            let near = self.techniques().map(|about| about.id).filter(|known| is_like(known, id));
            let advice = near
                .min_by_key(|known| known.len())
                .map(|known| format!("; did you mean {known}?"));
            Error::invalid(format!("there is no technique {id:?}{}", advice.unwrap_or_default()))
        })
    }

    fn look_up<S: AsRef<str>>(
        &self,
        ids: impl IntoIterator<Item = S>,
    ) -> Result<Vec<&'static str>, Error> {
        ids.into_iter().map(|id| Ok(self.technique(id.as_ref())?.id)).collect()
    }

    /// The solve from the puzzle's position, step by step, with its grade.
    ///
    /// ```
    /// # let puzzle = "1... ..2. .3.. ...4".parse()?;
    /// let trace = hyper_sudoku::Solver::new().explain(&puzzle)?;
    /// assert_eq!(trace.steps.len(), 12);
    /// # Ok::<(), hyper_sudoku::Error>(())
    /// ```
    ///
    /// # Errors
    /// The puzzle is not proper, or the player has made a [mistake](ErrorKind::Mistake).
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Trace, Error> {
        let solution = sound_solution(puzzle)?;
        let (steps, grade) = at_width!(puzzle.size, Self::explain_at(self, puzzle, &solution));
        let status = if grade.is_some() { Status::Solved } else { Status::Stuck };
        let solution = grade.is_some().then(|| solution.spell(puzzle));
        Ok(Trace { solution, ..trace(puzzle, status, steps, grade) })
    }

    fn explain_at<const W: usize>(
        &self,
        puzzle: &Puzzle,
        solution: &Solution,
    ) -> (Vec<Step>, Option<Grade>)
    where
        Width<W>: Compiled<W>,
    {
        let canonical = Canonical::<W>::new(&self.pipeline, puzzle);
        let mut run = canonical.run(Goal::FullGrid, |cell| solution.digit(cell));
        let untrimmed = self.all_steps.then(|| run.moves.clone());
        run.trim();
        let grade = run.reached_goal.then(|| Grade::of(puzzle, solution, &run));
        let rules = Rules::new(puzzle, self.pipeline.has_hidden_windows());
        let moves = canonical.map_back(untrimmed.unwrap_or(run.moves), &rules);
        (Narrator::new(&rules, puzzle).tell_all(&moves), grade)
    }

    /// Just the steps that one cell needs, ending with its placement.
    ///
    /// ```
    /// # let puzzle = "1... ..2. .3.. ...4".parse()?;
    /// let trace = hyper_sudoku::Solver::new().explain_cell(&puzzle, "r1c2".parse()?)?;
    /// assert_eq!(trace.steps.last().map(|step| step.placements[0].digit), Some(2));
    /// # Ok::<(), hyper_sudoku::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`explain`](Self::explain); or the cell is off the grid, or filled already.
    pub fn explain_cell(&self, puzzle: &Puzzle, cell: Coord) -> Result<Trace, Error> {
        let goal = puzzle.size.cell(cell)?;
        let solution = sound_solution(puzzle)?;
        if puzzle.filled().any(|filled| filled.cell == goal) {
            return Err(Error::invalid(format!(
                "{cell} is filled already, so there is nothing to explain"
            )));
        }
        let rules = Rules::new(puzzle, self.pipeline.has_hidden_windows());
        let course = Course::needed(&self.pipeline, (puzzle, &rules), Goal::Cell(goal), |cell| {
            solution.digit(cell)
        });
        let steps = Narrator::new(&rules, puzzle).tell_all(&course.moves);
        let status = if course.reached_goal { Status::Partial } else { Status::Stuck };
        Ok(trace(puzzle, status, steps, Grade::by(&self.pipeline, puzzle, &solution)))
    }

    /// How hard the solve from the puzzle's position is. It is the grade in the trace, found
    /// without building a sentence.
    ///
    /// ```
    /// # let puzzle = "1... ..2. .3.. ...4".parse()?;
    /// let grade = hyper_sudoku::Solver::new().grade(&puzzle)?;
    /// assert_eq!(grade.hardest.as_deref(), Some("hidden-single"));
    /// # Ok::<(), hyper_sudoku::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`explain`](Self::explain); or the solve is [stuck](ErrorKind::Stuck).
    pub fn grade(&self, puzzle: &Puzzle) -> Result<Grade, Error> {
        let solution = sound_solution(puzzle)?;
        Grade::by(&self.pipeline, puzzle, &solution).ok_or_else(|| {
            Error::new(ErrorKind::Stuck, "the allowed techniques do not finish the puzzle")
        })
    }

    /// Help from the player's position: a mistake if there is one, else the easiest next move.
    ///
    /// ```
    /// use hyper_sudoku::{HintLevel, Solver};
    ///
    /// # let puzzle = "1... ..2. .3.. ...4".parse()?;
    /// let hint = Solver::new().hint(&puzzle, HintLevel::Kind)?;
    /// assert_eq!(hint.text, "Hidden single: a digit with just one place left in a house.");
    /// # Ok::<(), hyper_sudoku::Error>(())
    /// ```
    ///
    /// # Errors
    /// The puzzle is not proper.
    pub fn hint(&self, puzzle: &Puzzle, level: HintLevel) -> Result<Hint, Error> {
        let solution = unique_solution(puzzle)?;
        Ok(match Mistakes::find(puzzle, &solution) {
            Some(mistakes) => mistakes.hint(&self.pipeline, level),
            None => hint::next_move(&self.pipeline, puzzle, &solution, level),
        })
    }

    /// Every deduction available in the player's position, easiest first; for chains, the
    /// shortest for each conclusion. A mistake comes first here too.
    ///
    /// # Errors
    /// The puzzle is not proper.
    pub fn all_hints(&self, puzzle: &Puzzle) -> Result<Hint, Error> {
        Ok(match Mistakes::find(puzzle, &unique_solution(puzzle)?) {
            Some(mistakes) => mistakes.hint(&self.pipeline, HintLevel::Reasoning),
            None => hint::available(&self.pipeline, puzzle),
        })
    }

    /// What the finders make of a position, taken on trust: solutions are not counted. This is
    /// for testing a technique on a made-up position; anything else wants
    /// [`all_hints`](Self::all_hints).
    ///
    /// # Panics
    /// It may, if the position is plainly impossible.
    pub fn unchecked_deductions(&self, position: &Puzzle) -> Vec<Step> {
        hint::available(&self.pipeline, position).steps.unwrap_or_default()
    }
}

impl Toolbox for Solver {
    fn add(self, technique: impl Technique) -> Self {
        self.with(technique)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.pipeline.abouts().map(|about| about.id)).finish()
    }
}

/// The solution, if the player's entries and notes agree with it.
fn sound_solution(puzzle: &Puzzle) -> Result<Solution, Error> {
    let solution = unique_solution(puzzle)?;
    match Mistakes::find(puzzle, &solution) {
        Some(mistakes) => Err(mistakes.error()),
        None => Ok(solution),
    }
}

fn trace(puzzle: &Puzzle, status: Status, steps: Vec<Step>, grade: Option<Grade>) -> Trace {
    let (format, houses) = (FORMAT.into(), house_table(puzzle));
    Trace {
        format,
        version: VERSION,
        status,
        puzzle: puzzle.clone(),
        houses,
        steps,
        solution: None,
        grade,
    }
}

/// Whether one id holds the other, hyphens and case aside.
fn is_like(known: &str, typed: &str) -> bool {
    let letters = |id: &str| id.to_lowercase().replace(|sign: char| !sign.is_alphanumeric(), "");
    let (known, typed) = (letters(known), letters(typed));
    typed.len() > 2 && (known.contains(&typed) || typed.contains(&known))
}
