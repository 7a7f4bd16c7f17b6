//! A solve cut into chapters: a step that stands out, or a run of easy singles.

use std::collections::BTreeSet;

use super::prose;
use super::replay::Frame;
use super::scene::{Focus, Pencil, Scene};
use crate::model::Rating;
use crate::trace::{Fact, Step};

/// The hardest placement that folds, and the hardest that folds although it takes arithmetic.
const EASY: Rating = Rating::tenths(23);
const EASY_SUM: Rating = Rating::tenths(15);
/// More new digits than this are hard to follow in one picture.
const LONGEST_RUN: usize = 10;

/// One or more steps in a row.
pub(super) struct Chapter<'f, 'a> {
    pub first: &'f Frame<'a>,
    pub frames: &'f [Frame<'a>],
}

/// A technique's first use never folds, so that even the easiest puzzle teaches its moves.
pub(super) fn chapters<'f, 'a>(frames: &'f [Frame<'a>]) -> Vec<Chapter<'f, 'a>> {
    let mut met = BTreeSet::new();
    let mut folds = |step: &'a Step| !met.insert(&step.technique) && is_easy(step);
    let folded: BTreeSet<_> =
        frames.iter().filter(|frame| folds(frame.step)).map(|frame| frame.number).collect();
    frames
        .chunk_by(|one, next| folded.contains(&one.number) && folded.contains(&next.number))
        .flat_map(|run| run.chunks(run.len().div_ceil(run.len().div_ceil(LONGEST_RUN))))
        .map(|frames| Chapter { first: &frames[0], frames })
        .collect()
}

fn is_easy(step: &Step) -> bool {
    let adds = step.premises.iter().any(|premise| matches!(premise, Fact::Sum { .. }));
    !step.placements.is_empty()
        && step.rating <= if adds { EASY_SUM } else { EASY }
        && step.text.lines().count() == 1
}

impl<'a> Chapter<'_, 'a> {
    pub fn is_run(&self) -> bool {
        self.frames.len() > 1
    }

    pub fn title(&self) -> String {
        let (first, count) = (self.first.number, self.frames.len());
        if self.is_run() {
            format!("Steps {first}–{}: {count} easy digits", first + count - 1)
        } else {
            self.first.title()
        }
    }

    /// The step, or all the digits of the run.
    pub fn scene(&self) -> Scene<'a> {
        let scene = self.first.scene.clone();
        if !self.is_run() {
            return scene;
        }
        let placed = self.frames.iter().flat_map(|frame| &frame.scene.focus.placed);
        let (placed, first_number) = (placed.copied().collect(), Some(self.first.number));
        let focus = Focus { placed, first_number, ..Focus::default() };
        Scene { pencil: Pencil::None, focus, ..scene }
    }

    /// What [`scene`](Self::scene) shows, for a reader who cannot see it.
    pub fn description(&self) -> String {
        if self.is_run() { prose::effects(&self.scene()) } else { self.first.step.text.clone() }
    }
}
