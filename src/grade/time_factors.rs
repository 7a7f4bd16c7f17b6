//! Measures what makes a solve slow.

use super::players::total_ticks;
use crate::engine::Run;

/// Only operations that IEEE 754 defines exactly are used, so that the figures are the same on
/// every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct TimeFactors {
    /// The mean over all cells of the tick at which the average player fills each. A given's is 0.
    pub mean_ticks: f64,
    /// The share of the grid that has two candidates at the start.
    pub two_candidates: f64,
    /// The sum of (rating - 4)² over the steps that are rated above 4.
    pub beyond_patterns: f64,
}

impl TimeFactors {
    pub fn of<const W: usize>(run: &Run<W>) -> Self {
        let cells = run.start.rules().size().cell_count() as f64;
        let mut effort = Self {
            mean_ticks: total_ticks(run) / cells,
            two_candidates: run.start.cells_with_candidates(2).len() as f64 / cells,
            ..Self::default()
        };
        for step in &run.moves {
            let rating = f64::from(step.deduction.rating());
            effort.beyond_patterns += (rating - 4.0).max(0.0) * (rating - 4.0);
        }
        effort
    }
}
