//! A grade and its reasons.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::outline::{highest_rating, tally};
use super::time_factors::TimeFactors;
use super::windows::needs_windows;
use super::{Level, StepOutline, minutes};
use crate::Error;
use crate::board::{Grid, Rules, at_width};
use crate::engine::{BACKTRACKING, Canonical, Goal, Problem, Run};
use crate::model::{Puzzle, Rating, Size};
use crate::rules::Constraint;

/// Rises whenever a release grades some puzzle differently.
const SCALE: u32 = 3;

/// The technique whose uses a Hyper puzzle's grade reports apart.
const HYPER_ONLY_CELL: &str = "hyper-only-cell";

/// How hard a puzzle is, and why.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Grade {
    /// What you must know: the rating of the hardest step needed.
    pub rating: Rating,
    /// The tier, from the rating and the minutes.
    pub level: Level,
    /// With a profile's `bands`: the name of the one that it is in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub band: Option<String>,
    /// How long a typical player takes.
    pub minutes: f64,
    /// Whether the puzzle has `constraints`. No players' times were at hand for those, so its
    /// minutes are extrapolated from classic puzzles.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub extrapolated: bool,
    /// The id of the hardest step's technique. Absent if the grid was full already.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hardest: Option<Cow<'static, str>>,
    /// How many steps of the path use each technique.
    #[serde(default)]
    pub techniques: BTreeMap<Cow<'static, str>, usize>,
    /// Where the hardest step first comes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bottleneck: Option<Bottleneck>,
    /// Whether backtracking was needed. Such a puzzle is rated above all others.
    #[serde(default)]
    pub fallback: bool,
    /// With windows: how many steps are hyper-only cells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hyper_only_cells: Option<usize>,
    /// With windows: whether the puzzle would have several solutions without them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub needs_windows: Option<bool>,
    /// Whether the player's entries or notes changed what was graded. The grade is then that of
    /// the rest of the solve, and not of the puzzle.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub from_progress: bool,
    /// Whether the plain notes that were sent were taken to be box notes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub read_as_box_notes: bool,
    /// Whether some notes were passed over, as they may not be all that their cell can hold.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub notes_set_aside: bool,
    /// The version of the scale. Grades can be compared when this is the same.
    #[serde(default)]
    pub scale: u32,
}

/// Where a solve is hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Bottleneck {
    /// The step's number, from 1: in the trace that holds the grade, or else on the easiest path.
    #[cfg_attr(feature = "schema", schemars(range(min = 1)))]
    pub step: usize,
    /// How many cells are empty just before it.
    pub empty_cells: usize,
}

impl Grade {
    /// The grade, if the pipeline finishes the puzzle.
    pub(crate) fn by(problem: Problem) -> Result<Option<Self>, Error> {
        at_width!(problem.puzzle.size, Self::by_at(problem))
    }

    fn by_at<const W: usize>(problem: Problem) -> Result<Option<Self>, Error> {
        let canonical = Canonical::<W>::new(problem);
        let run = canonical.trimmed_run(Goal::FullGrid)?;
        Ok(run.reached_goal.then(|| Self::of(problem, &run)))
    }

    /// Grades a trimmed easiest-first run that fills the grid of the problem's canonical form.
    pub(crate) fn of<const W: usize>(problem: Problem, run: &Run<W>) -> Self {
        let Problem { puzzle, solution, .. } = problem;
        let steps = StepOutline::of_all(&run.moves);
        let rating = highest_rating(&steps);
        let minutes = minutes::for_9x9(&TimeFactors::of(run));
        let has_windows = puzzle.variant.has_windows();
        let grade = Self {
            rating,
            level: level(rating, minutes, puzzle, SCALE),
            band: None,
            minutes: minutes::scale_to_size(minutes, puzzle.size),
            extrapolated: puzzle.constraints.iter().any(Constraint::is_listed),
            fallback: rating >= BACKTRACKING.rating
                && run.moves.iter().any(|step| step.about.id == BACKTRACKING.id),
            needs_windows: if has_windows { needs_windows::<W>(puzzle, solution) } else { None },
            from_progress: is_progress(puzzle),
            read_as_box_notes: false,
            notes_set_aside: false,
            scale: SCALE,
            hardest: None,
            bottleneck: None,
            techniques: BTreeMap::new(),
            hyper_only_cells: None,
        };
        grade.describing(&steps, puzzle)
    }

    /// The same grade, with the fields that speak of steps taken from these.
    pub(crate) fn describing(self, steps: &[StepOutline], puzzle: &Puzzle) -> Self {
        let highest = highest_rating(steps);
        let hardest = steps.iter().position(|step| step.rating == highest);
        let bottleneck = hardest.map(|at| {
            let placed = steps[..at].iter().filter(|step| step.places_a_digit);
            let filled = puzzle.filled().count() + placed.count();
            Bottleneck { step: at + 1, empty_cells: puzzle.size.cell_count() - filled }
        });
        let techniques = tally(steps);
        let hyper_only_cells = techniques.get(HYPER_ONLY_CELL).copied().unwrap_or(0);
        Self {
            hardest: hardest.map(|at| steps[at].technique.clone()),
            bottleneck,
            techniques,
            hyper_only_cells: puzzle.variant.has_windows().then_some(hyper_only_cells),
            ..self
        }
    }

    /// Whether the level is one that the rating and the minutes give. The minutes have been
    /// rounded, so close to a threshold either level will do. A later scale cannot be judged.
    pub(crate) fn has_its_level(&self, puzzle: &Puzzle) -> bool {
        let [lowest, highest] = minutes::range_for_9x9(self.minutes, puzzle.size)
            .map(|minutes| level(self.rating, minutes, puzzle, self.scale));
        self.scale > SCALE || (lowest..=highest).contains(&self.level)
    }
}

/// `minutes` are as if on a 9×9 grid.
fn level(rating: Rating, minutes: f64, puzzle: &Puzzle, scale: u32) -> Level {
    let has_marks = puzzle.constraints.iter().any(|own| !own.cells().is_empty());
    Level::of(rating, minutes::scale_to_size(minutes / allowance(has_marks, scale), Size::Nine))
}

/// A puzzle with cages or other marks may take this many times as long as a plain one of its level.
fn allowance(has_marks: bool, scale: u32) -> f64 {
    match scale {
        _ if !has_marks => 1.0,
        1 => 4.0,
        _ => 4.6,
    }
}

/// The lowest level of a puzzle whose grade has these minutes.
pub(crate) fn least_level_taking(minutes: f64, size: Size, has_marks: bool) -> Level {
    let [least, _] = minutes::range_for_9x9(minutes, size);
    Level::of(
        Rating::default(),
        minutes::scale_to_size(least / allowance(has_marks, SCALE), Size::Nine),
    )
}

/// Whether a position has an entry, or a note that rules out more than the givens do.
pub(crate) fn is_progress(position: &Puzzle) -> bool {
    !position.entries.is_empty() || (!position.notes.is_empty() && notes_rule_out_more(position))
}

fn notes_rule_out_more(position: &Puzzle) -> bool {
    let rules = Rules::<4>::new(position.layout(), &position.constraints, false);
    let unmarked = Grid::new(&rules, &position.clone().without_notes());
    position.notes.iter().any(|&(cell, noted)| !unmarked.candidates(cell).is_within(noted))
}
