//! Finds where each record starts and ends, where that takes more than one line.

pub mod assigned;
pub mod constraints;
pub mod csv;
mod cut;
pub mod heading;
pub mod html;
pub mod json;
pub mod json_extent;
mod literal;
mod progress;
pub mod rows;
pub mod xml;
