//! The model of how long a solve takes. `docs/grading.md` gives the evidence for it.

use super::time_factors::TimeFactors;
use crate::model::Size;

/// The logarithm of the seconds is these times the [`terms`]. `examples/fit_minutes.rs` fits them.
const WEIGHTS: [f64; 3] = [3.782, 0.584, 0.675];

/// The minutes for each unit of [`TimeFactors::beyond_patterns`]. The recorded times include
/// almost no puzzle with a step above 4, so this is a judgement and not a fit. It adds almost
/// nothing for an XY-wing, two or three minutes for a chain, and about six for a net.
const MINUTES_BEYOND_PATTERNS: f64 = 0.25;

pub(crate) fn terms(factors: &TimeFactors) -> [f64; 3] {
    [1.0, libm::log(factors.mean_ticks), factors.two_candidates]
}

/// The minutes for this much effort on a 9×9 grid.
pub(super) fn for_9x9(factors: &TimeFactors) -> f64 {
    let log_seconds: f64 =
        terms(factors).iter().zip(WEIGHTS).map(|(term, weight)| term * weight).sum();
    libm::exp(log_seconds) / 60.0 + MINUTES_BEYOND_PATTERNS * factors.beyond_patterns
}

/// Scales 9×9 minutes by the cells to fill and the length of a house, and rounds to hundredths.
pub(super) fn scale_to_size(minutes: f64, size: Size) -> f64 {
    let scale = size.side() as f64 / 9.0;
    (minutes * scale * scale * scale * 100.0).round() / 100.0
}

/// The least and the most 9×9 minutes that [`scale_to_size`] turns into these.
pub(super) fn range_for_9x9(minutes: f64, size: Size) -> [f64; 2] {
    let scale = size.side() as f64 / 9.0;
    [minutes - 0.005, minutes + 0.005].map(|end| end / (scale * scale * scale))
}
