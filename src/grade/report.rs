//! A grade and its reasons.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::effort::Effort;
use super::windows::needs_windows;
use super::{Level, minutes};
use crate::board::{HouseKind, at_width};
use crate::engine::{BACKTRACKING, Canonical, Compiled, Goal, Move, Pipeline, Run, Width};
use crate::model::{Puzzle, Rating, Size};
use crate::search::Solution;

/// Rises whenever a release grades some puzzle differently.
const SCALE: u32 = 1;

/// A Killer may take this many times as long as a plain puzzle of its level.
const KILLER_ALLOWANCE: f64 = 4.0;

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
    /// How many steps of the explanation use each technique.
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
    /// The step's number in the default explanation, from 1.
    pub step: usize,
    /// How many cells are empty just before it.
    pub empty_cells: usize,
}

impl Grade {
    /// The grade, if the pipeline finishes the puzzle.
    pub(crate) fn by(pipeline: &Pipeline, puzzle: &Puzzle, solution: &Solution) -> Option<Self> {
        at_width!(puzzle.size, Self::by_at(pipeline, puzzle, solution))
    }

    fn by_at<const W: usize>(
        pipeline: &Pipeline,
        puzzle: &Puzzle,
        solution: &Solution,
    ) -> Option<Self>
    where
        Width<W>: Compiled<W>,
    {
        let canonical = Canonical::<W>::new(pipeline, puzzle);
        let run = canonical.trimmed_run(Goal::FullGrid, |cell| solution.digit(cell));
        run.reached_goal.then(|| Self::of(puzzle, solution, &run))
    }

    /// Grades a trimmed run that fills the grid of `puzzle`'s canonical form.
    pub(crate) fn of<const W: usize>(puzzle: &Puzzle, solution: &Solution, run: &Run<W>) -> Self {
        let rating = run.moves.iter().map(|step| step.deduction.rating()).max().unwrap_or_default();
        let hardest = run.moves.iter().position(|step| step.deduction.rating() == rating);
        let bottleneck = hardest.map(|at| {
            let placed =
                run.moves[..at].iter().filter_map(|step| step.deduction.placement()).count();
            Bottleneck { step: at + 1, empty_cells: run.start.open().len() - placed }
        });
        let techniques = tally(&run.moves);
        let minutes = minutes::on_nine(&Effort::of(run));
        let allowance = if puzzle.has_cages() { KILLER_ALLOWANCE } else { 1.0 };
        let has_windows = !run.start.rules().family(HouseKind::Window).is_empty();
        Self {
            rating,
            level: Level::of(rating, minutes::on_size(minutes / allowance, Size::Nine)),
            minutes: minutes::on_size(minutes, puzzle.size),
            hardest: hardest.map(|at| run.moves[at].about.id.into()),
            bottleneck,
            fallback: techniques.contains_key(BACKTRACKING.id),
            hyper_only_cells: has_windows
                .then(|| techniques.get(HYPER_ONLY_CELL).copied().unwrap_or(0)),
            needs_windows: has_windows.then(|| needs_windows::<W>(puzzle, solution)).flatten(),
            techniques,
            scale: SCALE,
        }
    }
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
