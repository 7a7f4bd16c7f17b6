//! What a technique is to the engine.

use super::{Deduction, Findings, Story};
use crate::__text as text;
use crate::board::{Grid, Rules};
use crate::model::{Candidate, Rating};

/// A technique's entry in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct About {
    /// The id in traces and flags, such as `x-wing`.
    pub id: &'static str,
    /// The name for people, such as "X-wing".
    pub name: &'static str,
    /// The rating of its easiest form, direct forms aside. The pipeline is in this order.
    pub rating: Rating,
    /// The rating of its easiest [direct](Deduction::direct) form, if it has one.
    pub direct_rating: Option<Rating>,
    /// What to look for, in a phrase that gives no position away.
    pub summary: &'static str,
    /// What the technique is and why it holds, in paragraphs.
    pub lesson: &'static str,
    /// A puzzle, in any input format, on which the engine finds the lesson's worked example.
    pub example: &'static str,
    /// Whether it relies on the puzzle having one solution.
    pub assumes_unique_solution: bool,
    /// Whether it is one of the singles, which share moves: see [`Technique::claims`].
    pub is_single: bool,
}

impl About {
    /// An entry without a lesson.
    pub const fn new(id: &'static str, name: &'static str, rating: Rating) -> Self {
        Self {
            id,
            name,
            rating,
            direct_rating: None,
            summary: "",
            lesson: "",
            example: "",
            assumes_unique_solution: false,
            is_single: false,
        }
    }

    /// Sets the [`summary`](Self::summary).
    #[must_use]
    pub const fn summary(self, summary: &'static str) -> Self {
        Self { summary, ..self }
    }

    /// Sets the [`lesson`](Self::lesson).
    #[must_use]
    pub const fn lesson(self, lesson: &'static str) -> Self {
        Self { lesson, ..self }
    }

    /// Sets the [`example`](Self::example).
    #[must_use]
    pub const fn example(self, example: &'static str) -> Self {
        Self { example, ..self }
    }

    /// Sets the [`direct_rating`](Self::direct_rating). The finder then runs as early as that
    /// rating asks, but never before the singles.
    #[must_use]
    pub const fn direct_from(self, rating: Rating) -> Self {
        Self { direct_rating: Some(rating), ..self }
    }

    pub(crate) fn lowest_rating(&self) -> Rating {
        self.direct_rating.unwrap_or(self.rating)
    }

    /// Marks a uniqueness technique.
    #[must_use]
    pub const fn assuming_unique_solution(self) -> Self {
        Self { assumes_unique_solution: true, ..self }
    }

    /// Marks a single.
    #[must_use]
    pub const fn single(self) -> Self {
        Self { is_single: true, ..self }
    }
}

/// A way of reasoning: a finder, and the words for what it finds.
///
/// See the [module's example](crate::plugin).
pub trait Technique: Send + Sync + 'static {
    /// The catalogue entry.
    const ABOUT: About;

    /// Pushes every deduction that the grid allows, as far as `found` [wants](Findings::wants)
    /// them. Only a direct form may be rated below [`About::rating`].
    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>);

    /// Whether the technique can ever fire under these rules. If not, it is left out of the solve,
    /// and a request for a puzzle that needs it is refused at once.
    fn applies_to<const W: usize>(&self, _rules: &Rules<W>) -> bool {
        true
    }

    /// Tells the argument, which should name the cells that change. Until a technique has words of
    /// its own, its steps just state their effects.
    fn tell(&self, step: &Deduction, story: &mut Story) {
        match step.placement() {
            Some(Candidate { cell, digit }) => story.say(text!("{cell} is {digit}.", cell, digit)),
            None => story.say_removals(),
        }
    }

    /// For singles only: the rating of another single's move, if the move should carry this
    /// technique's name in this position. Of several claims, the highest rated wins.
    fn claims<const W: usize>(&self, _grid: &Grid<W>, _single: &Deduction) -> Option<Rating> {
        None
    }
}

/// The half of a [`Technique`] that searches, at one width of cell set. `Technique` itself has
/// generic methods, so it cannot stand behind a pointer.
pub(crate) trait Finder<const W: usize>: Send + Sync {
    fn applies_to(&self, rules: &Rules<W>) -> bool;
    fn find(&self, grid: &Grid<W>, found: &mut Findings<W>);
    fn claims(&self, grid: &Grid<W>, single: &Deduction) -> Option<Rating>;
}

impl<T: Technique, const W: usize> Finder<W> for T {
    fn applies_to(&self, rules: &Rules<W>) -> bool {
        Technique::applies_to(self, rules)
    }

    fn find(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        Technique::find(self, grid, found);
    }

    fn claims(&self, grid: &Grid<W>, single: &Deduction) -> Option<Rating> {
        Technique::claims(self, grid, single)
    }
}

/// The half of a [`Technique`] that puts a deduction into words.
pub(crate) trait Teller: Send + Sync {
    fn tell(&self, step: &Deduction, story: &mut Story);
}

impl<T: Technique> Teller for T {
    fn tell(&self, step: &Deduction, story: &mut Story) {
        Technique::tell(self, step, story);
    }
}
