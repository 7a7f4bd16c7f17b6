//! Patterns in the places of one digit.

mod coloring;
mod overlay;
mod two_links;

pub(super) use coloring::SimpleColoring;
pub(super) use overlay::suspects;
pub(super) use two_links::{EmptyRectangle, Skyscraper, TwoStringKite};
