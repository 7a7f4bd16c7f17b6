//! Makes proper puzzles to order.
//!
//! An attempt starts from a full grid. `dig` takes clues away for as long as the request allows,
//! `steer` puts them back to bring out a technique, and `killer` recuts cages until no clue is
//! needed. `judge` tells each how near it is, and ends the search when its budget is spent.

mod cages;
mod dig;
mod drill;
mod generator;
mod judge;
mod killer;
mod regions;
mod request;
mod series;
mod steer;
mod symmetry;

pub use generator::Generator;
pub use series::Series;
pub use symmetry::Symmetry;
