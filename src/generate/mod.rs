//! Makes proper puzzles: fill a grid, then take clues away for as long as the request allows.

mod cages;
mod dig;
mod generator;
mod regions;
mod symmetry;

pub use generator::Generator;
pub use symmetry::Symmetry;
