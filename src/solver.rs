//! The library's front door.

use std::fmt;

use strum::IntoEnumIterator;

use crate::Error;
use crate::board::{Grid, Rules, at_width};
use crate::engine::{
    About, BACKTRACKING, Canonical, Goal, Move, Path, Pipeline, Problem, Technique,
};
use crate::error::Fault;
use crate::grade::{Bands, Grade, StepOutline};
use crate::hint::Progress;
use crate::model::{Coord, Puzzle};
use crate::search::Solution;
use crate::techniques::{BuiltIn, TEACHES_HIDDEN_WINDOWS, Toolbox};
use crate::trace::{FORMAT, Narrator, Status, Trace, VERSION, mark_key_moves, mark_sticking_point};
use crate::wording::{Language, Speller};

mod hints;
mod look_up;

pub(crate) use look_up::is_same_name;

/// A pipeline of techniques, which explains, hints and grades. It can be shared between threads.
///
/// Every call counts the puzzle's solutions first, and fails unless there is exactly one. It
/// also fails if a technique proves [unsound](crate::ErrorKind::Unsound).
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
    path: Path,
    /// Whether an explanation is the easiest path, with the steps that nothing later needs.
    pub(crate) all_steps: bool,
    /// Whether any technique has been left out. A hint then does not backtrack.
    leaves_out: bool,
    pub(crate) language: Language,
    /// A publisher's own levels, if there are any.
    pub(crate) bands: Bands,
}

impl Solver {
    /// Every built-in technique and that of every known rule, with backtracking as the fallback.
    pub fn new() -> Self {
        let pipeline = Pipeline::new(TEACHES_HIDDEN_WINDOWS);
        let empty = Self {
            pipeline,
            path: Path::default(),
            all_steps: false,
            leaves_out: false,
            language: Language::default(),
            bands: Bands::default(),
        };
        let mut solver = BuiltIn::iter().fold(empty, |solver, technique| technique.add_to(solver));
        for rule in crate::rules::known() {
            if let Some(about) = rule.technique() {
                solver.learn_words(about);
                solver.pipeline.insert_rule(rule, about);
            }
        }
        solver
    }

    /// Adds a technique, after those that are no harder. It replaces any with the same id.
    ///
    /// # Panics
    /// One of its [catalogues](About::catalogues) is faulty. The message names the line.
    #[must_use]
    pub fn with<T: Technique>(mut self, technique: T) -> Self {
        self.learn_words(&T::ABOUT);
        self.pipeline.insert(technique);
        self
    }

    fn learn_words(&mut self, about: &About) {
        if let Some(words) = about.own_words() {
            if let Err(error) = words.check() {
                panic!("a catalogue of the technique {}: {error}", about.id);
            }
            self.language = self.language.with_plugin(words);
        }
    }

    /// The language of its steps, hints and lessons. The logic is the same in every one.
    #[must_use]
    pub fn with_language(self, language: Language) -> Self {
        let plugins = self.pipeline.abouts().filter_map(About::own_words);
        Self { language: plugins.fold(language, |own, words| own.with_plugin(words)), ..self }
    }

    /// Keeps only the techniques with these ids. The fallback stays as it is.
    ///
    /// # Errors
    /// An id is not in the pipeline.
    pub fn only<S: AsRef<str>>(mut self, ids: impl IntoIterator<Item = S>) -> Result<Self, Error> {
        let kept = self.look_up(ids)?;
        let leaves_out = self.pipeline.abouts().any(|about| !kept.contains(&about.id));
        // Whoever names backtracking wants it, in hints too.
        self.leaves_out = (self.leaves_out || leaves_out) && !kept.contains(&BACKTRACKING.id);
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
        self.leaves_out |= !dropped.is_empty();
        self.pipeline.fallback &= !dropped.contains(&BACKTRACKING.id);
        Ok(self)
    }

    /// Whether to backtrack when no technique applies, rather than stop as stuck. Once a technique
    /// has been left out, a hint always stops: a player can still find the move with that technique.
    #[must_use]
    pub fn with_fallback(mut self, fallback: bool) -> Self {
        self.pipeline.fallback = fallback;
        self
    }

    /// Which path explanations and hints take. A grade always measures the easiest.
    #[must_use]
    pub fn with_path(self, path: Path) -> Self {
        Self { path, ..self }
    }

    /// The techniques in the pipeline, easiest first, and then backtracking.
    pub fn techniques(&self) -> impl Iterator<Item = &'static About> + '_ {
        self.pipeline.abouts().chain([&BACKTRACKING])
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
    /// The puzzle is not proper, or the player has made a [mistake](crate::ErrorKind::Mistake).
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Trace, Error> {
        let progress = Progress::without_mistakes(puzzle)?;
        let position = progress.position();
        let problem = self.problem(&position, &progress.solution);
        let rules = problem.rules();
        let (moves, grade) = self.solve_whole(problem, &rules)?;
        let status = if grade.is_some() { Status::Solved } else { Status::Stuck };
        Ok(self.trace(problem, &rules, &progress, status, &moves, grade))
    }

    /// The moves that [`explain`](Self::explain) shows, and the grade if they fill the grid.
    pub(crate) fn solve_whole<'p>(
        &self,
        problem: Problem<'_, 'p>,
        rules: &Rules,
    ) -> Result<(Vec<Move<'p>>, Option<Grade>), Error> {
        at_width!(problem.puzzle.size, Self::solve_whole_at(self, problem, rules))
    }

    fn solve_whole_at<'p, const W: usize>(
        &self,
        problem: Problem<'_, 'p>,
        rules: &Rules,
    ) -> Result<(Vec<Move<'p>>, Option<Grade>), Error> {
        let canonical = Canonical::<W>::new(problem);
        let mut run = canonical.run(Goal::FullGrid)?;
        let mut grade = None;
        if !problem.pipeline.order.is_empty() {
            run.trim();
            grade = run.reached_goal.then(|| Grade::of(problem, &run));
            run = canonical.run_for_reader(Goal::FullGrid)?;
        }
        let untrimmed = self.all_steps.then(|| run.moves.clone());
        run.trim();
        let grade = run.reached_goal.then(|| grade.unwrap_or_else(|| Grade::of(problem, &run)));
        let moves = match untrimmed {
            Some(moves) => canonical.map_back(moves, rules),
            None => canonical.path_to_show(run, self.path, rules)?,
        };
        Ok((moves, grade))
    }

    pub(crate) fn problem<'a>(
        &self,
        puzzle: &'a Puzzle,
        solution: &'a Solution,
    ) -> Problem<'a, '_> {
        Problem { pipeline: &self.pipeline, puzzle, solution }
    }

    /// Just the steps that one cell needs, ending with its placement.
    pub(crate) fn explain_cell(&self, puzzle: &Puzzle, cell: Coord) -> Result<Trace, Error> {
        let cell = puzzle.size.cell(cell)?;
        let progress = Progress::without_mistakes(puzzle)?;
        puzzle.require_empty(cell)?;
        let position = progress.position();
        let problem = self.problem(&position, &progress.solution);
        let rules = problem.rules();
        let path = problem.solve(&rules, Goal::Cell(cell), self.path)?;
        let status = if path.reached_goal { Status::Partial } else { Status::Stuck };
        Ok(self.trace(problem, &rules, &progress, status, &path.moves, Grade::by(problem)?))
    }

    /// How hard the solve from the puzzle's position is. It measures the easiest path, and
    /// builds no sentence.
    ///
    /// ```
    /// # let puzzle = "1... ..2. .3.. ...4".parse()?;
    /// let grade = hyper_sudoku::Solver::new().grade(&puzzle)?;
    /// assert_eq!(grade.hardest.as_deref(), Some("hidden-single"));
    /// # Ok::<(), hyper_sudoku::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`explain`](Self::explain); or the solve is [stuck](crate::ErrorKind::Stuck).
    pub fn grade(&self, puzzle: &Puzzle) -> Result<Grade, Error> {
        let progress = Progress::without_mistakes(puzzle)?;
        let grade = Grade::by(self.problem(&progress.position(), &progress.solution))?;
        Ok(self.finish(grade.ok_or(Fault::Stuck)?, &progress))
    }

    /// Adds what the engine does not know of a grade.
    fn finish(&self, grade: Grade, progress: &Progress) -> Grade {
        Grade {
            band: self.bands.name_of(&grade),
            read_as_box_notes: progress.read_as_box_notes,
            notes_set_aside: !progress.set_aside.is_empty(),
            ..grade
        }
    }

    pub(crate) fn speller<'a>(&'a self, rules: &'a Rules, puzzle: &'a Puzzle) -> Speller<'a> {
        Speller { rules, puzzle, language: &self.language }
    }

    fn trace(
        &self,
        problem: Problem,
        rules: &Rules,
        progress: &Progress,
        status: Status,
        moves: &[Move],
        grade: Option<Grade>,
    ) -> Trace {
        let Problem { puzzle, solution, .. } = problem;
        let mut steps = Narrator::new(self.speller(rules, puzzle)).tell_all(moves);
        mark_key_moves(&mut steps, moves);
        if status == Status::Solved {
            mark_sticking_point(&mut steps, moves, &Grid::new(rules, puzzle));
        }
        let described = grade.map(|grade| grade.describing(&StepOutline::of_all(moves), puzzle));
        Trace {
            format: FORMAT.into(),
            version: VERSION,
            status,
            language: self.language.clone(),
            order: self.pipeline.order.iter().map(|&id| id.into()).collect(),
            puzzle: puzzle.clone(),
            read_as_box_notes: progress.read_as_box_notes,
            notes_set_aside: !progress.set_aside.is_empty(),
            houses: puzzle.houses(),
            steps,
            solution: (status == Status::Solved).then(|| solution.spell(puzzle)),
            grade: described.map(|grade| self.finish(grade, progress)),
        }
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
