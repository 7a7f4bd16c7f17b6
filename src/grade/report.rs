//! A grade and its reasons.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::effort::Effort;
use super::windows::needs_windows;
use super::{Level, minutes};
use crate::Error;
use crate::board::at_width;
use crate::engine::{BACKTRACKING, Canonical, Compiled, Goal, Move, Problem, Run, Width};
use crate::model::{Puzzle, Rating, Size};

/// Rises whenever a release grades some puzzle differently.
const SCALE: u32 = 2;

/// A Killer may take this many times as long as a plain puzzle of its level.
const KILLER_ALLOWANCE: f64 = 4.6;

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
    /// How long a typical player takes.
    pub minutes: f64,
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
    pub step: usize,
    /// How many cells are empty just before it.
    pub empty_cells: usize,
}

impl Grade {
    /// The grade, if the pipeline finishes the puzzle.
    pub(crate) fn by(problem: Problem) -> Result<Option<Self>, Error> {
        at_width!(problem.puzzle.size, Self::by_at(problem))
    }

    fn by_at<const W: usize>(problem: Problem) -> Result<Option<Self>, Error>
    where
        Width<W>: Compiled<W>,
    {
        let canonical = Canonical::<W>::new(problem);
        let run = canonical.trimmed_run(Goal::FullGrid)?;
        Ok(run.reached_goal.then(|| Self::of(problem, &run)))
    }

    /// Grades a trimmed easiest-first run that fills the grid of the problem's canonical form.
    pub(crate) fn of<const W: usize>(problem: Problem, run: &Run<W>) -> Self {
        let Problem { puzzle, solution, .. } = problem;
        let rating = highest_rating(&run.moves);
        let minutes = minutes::on_nine(&Effort::of(run));
        let allowance = if puzzle.has_cages() { KILLER_ALLOWANCE } else { 1.0 };
        let has_windows = puzzle.variant.has_windows();
        let grade = Self {
            rating,
            level: Level::of(rating, minutes::on_size(minutes / allowance, Size::Nine)),
            minutes: minutes::on_size(minutes, puzzle.size),
            fallback: rating >= BACKTRACKING.rating
                && run.moves.iter().any(|step| step.about.id == BACKTRACKING.id),
            needs_windows: if has_windows { needs_windows::<W>(puzzle, solution) } else { None },
            scale: SCALE,
            hardest: None,
            bottleneck: None,
            techniques: BTreeMap::new(),
            hyper_only_cells: None,
        };
        grade.describing(&run.moves, puzzle)
    }

    /// The same grade, with the fields that speak of steps taken from these.
    pub(crate) fn describing(self, moves: &[Move], puzzle: &Puzzle) -> Self {
        let highest = highest_rating(moves);
        let hardest = moves.iter().position(|step| step.deduction.rating() == highest);
        let bottleneck = hardest.map(|at| {
            let placed = moves[..at].iter().filter_map(|step| step.deduction.placement());
            let filled = puzzle.filled().count() + placed.count();
            Bottleneck { step: at + 1, empty_cells: puzzle.size.cell_count() - filled }
        });
        let techniques = tally(moves);
        let hyper_only_cells = techniques.get(HYPER_ONLY_CELL).copied().unwrap_or(0);
        Self {
            hardest: hardest.map(|at| moves[at].about.id.into()),
            bottleneck,
            techniques,
            hyper_only_cells: puzzle.variant.has_windows().then_some(hyper_only_cells),
            ..self
        }
    }
}

fn highest_rating(moves: &[Move]) -> Rating {
    moves.iter().map(|step| step.deduction.rating()).max().unwrap_or_default()
}

fn tally(moves: &[Move]) -> BTreeMap<Cow<'static, str>, usize> {
    let mut uses: Vec<(&'static str, usize)> = Vec::with_capacity(8);
    for id in moves.iter().map(|step| step.about.id) {
        // Comparing addresses first spares nearly all comparing of letters.
        let by_address = uses.iter().position(|&(known, _)| std::ptr::eq(known, id));
        match by_address.or_else(|| uses.iter().position(|&(known, _)| known == id)) {
            Some(at) => uses[at].1 += 1,
            None => uses.push((id, 1)),
        }
    }
    uses.into_iter().map(|(id, count)| (id.into(), count)).collect()
}
