//! Patterns that would give the puzzle a second solution. Solutions are counted before these run.

mod bug;
mod rectangle;
mod rectangle_words;

pub(super) use bug::BugPlusOne;
pub(super) use rectangle::UniqueRectangle;
