//! A technique's lesson, with a worked example that the engine finds.

use serde::Serialize;

use crate::board::{Grid, Rules};
use crate::engine::{Course, Goal};
use crate::model::{Candidate, Puzzle, Rating};
use crate::search::unique_solution;
use crate::trace::{Houses, Narrator, Step, house_table};
use crate::{Error, Solver};

/// The way to a worked example uses the techniques up to this rating, and the one being taught.
const GROUNDWORK: Rating = Rating::tenths(34);

/// What there is to learn about a technique.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Lesson {
    /// The technique's id.
    pub id: &'static str,
    /// Its name.
    pub name: &'static str,
    /// The rating of its easiest form.
    pub rating: Rating,
    /// What to look for, in a phrase.
    pub summary: &'static str,
    /// What it is and why it holds. A blank line parts the paragraphs.
    pub lesson: &'static str,
    /// The technique at work. A plug-in may have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example: Option<Example>,
}

/// One step on one position.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Example {
    /// The position just before the step.
    pub position: Puzzle,
    /// The houses that the step refers to.
    pub houses: Houses,
    /// The step.
    pub step: Step,
}

impl Solver {
    /// The lesson for a technique in the pipeline.
    ///
    /// ```
    /// let lesson = hyper_sudoku::Solver::new().lesson("x-wing")?;
    /// assert_eq!(lesson.example.map(|example| example.step.premises.len()), Some(2));
    /// # Ok::<(), hyper_sudoku::Error>(())
    /// ```
    ///
    /// # Errors
    /// There is no such technique.
    pub fn lesson(&self, id: &str) -> Result<Lesson, Error> {
        let about = self.technique(id)?;
        let example =
            about.example.parse().ok().and_then(|puzzle| self.worked_example(&puzzle, id));
        let (name, rating, summary, lesson) =
            (about.name, about.rating, about.summary, about.lesson);
        Ok(Lesson { id: about.id, name, rating, summary, lesson, example })
    }

    pub(crate) fn worked_example(&self, puzzle: &Puzzle, id: &str) -> Option<Example> {
        let mut pipeline = self.pipeline.clone();
        pipeline.retain(|about| about.rating <= GROUNDWORK || about.id == id);
        let solution = unique_solution(puzzle).ok()?;
        let rules = Rules::new(puzzle, pipeline.has_hidden_windows());
        let course = Course::needed(&pipeline, (puzzle, &rules), Goal::FullGrid, |cell| {
            solution.digit(cell)
        });
        let at = course.moves.iter().position(|step| step.about.id == id)?;
        let mut grid = Grid::new(&rules, puzzle);
        course.moves[..at].iter().for_each(|step| step.deduction.apply(&mut grid));
        let position = position_of(puzzle, &grid);
        let step = Narrator::new(&rules, &position).describe(&course.moves[at]);
        Some(Example { houses: house_table(puzzle), position, step })
    }
}

/// A grid as a position, with notes only where the digits on the board do not tell all.
fn position_of(puzzle: &Puzzle, grid: &Grid) -> Puzzle {
    let solved = puzzle
        .size
        .cells::<4>()
        .iter()
        .filter_map(|cell| Some(Candidate { cell, digit: grid.digit(cell)? }));
    let entries = solved.filter(|solved| !puzzle.givens.contains(solved)).collect();
    let mut position = Puzzle { entries, notes: Vec::new(), ..puzzle.clone() };
    let unmarked = Grid::new(grid.rules(), &position);
    let narrowed = grid.open().filter(|cell| grid.candidates(cell) != unmarked.candidates(cell));
    position.notes = narrowed.iter().map(|cell| (cell, grid.candidates(cell))).collect();
    position
}
