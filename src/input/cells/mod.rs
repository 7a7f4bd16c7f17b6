//! What the formats have in common: cells, rows, cages and the names of rules.

pub mod alphabet;
pub mod cages;
mod code;
pub mod drawn;
pub mod guess;
pub mod json_grid;
pub mod row;
pub mod rules;
pub mod split;
pub mod words;
