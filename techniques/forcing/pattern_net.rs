//! Nets that end in an impossible pattern, such as a tridagon, rather than in an empty cell or house.

use hyper_sudoku::plugin::*;

use super::cut::Lines;
use super::line::Line;
use super::net::extra_tenths;
use super::sums::Sums;
use super::trial::{Outcome, Tools, Trial};

/// Tries each candidate in turn. If it leaves the cells of one of the `patterns` only that pattern's
/// digits, `offer` gets the pattern and a step that removes the candidate. The step is rated from
/// `least` up, and has yet to cite the pattern.
pub(crate) fn refute_by_patterns<const W: usize>(
    patterns: &[Part],
    least: Rating,
    grid: &Grid<W>,
    found: &mut Findings<W>,
    offer: impl Fn(Part, Deduction) -> Deduction,
) {
    let sums = Sums::of(grid, found);
    let mut lines = Vec::new();
    for tools in [Tools::Singles, Tools::Intersections, Tools::Subsets] {
        let rating = |lines| least.plus(extra_tenths(tools, lines));
        let mut has_net = false;
        for supposed in grid.open().iter().flat_map(|cell| Premise::Cell(cell).options(grid)) {
            if !found.wants_gone(supposed) || !found.wants(rating(0)) {
                continue;
            }
            let mut trial = Trial::new(grid, &sums, supposed, &mut lines);
            let outcome = trial.follow(tools, &|_| true);
            if !found.spend(trial.effort) {
                return;
            }
            // A trial that breaks by itself is a plain net's business.
            if !matches!(outcome, Outcome::Settled) {
                continue;
            }
            let followed = Lines::new(grid, &lines);
            let net_to = |&pattern: &Part| {
                let cells = pattern.cells.resize();
                let last = Line::new(Reason::ImpossiblePattern, cells, pattern.digits);
                let net = followed.lead_to(&last).then(|| followed.needed_for(last, usize::MAX))?;
                Some((pattern, net?))
            };
            if let Some((pattern, net)) =
                patterns.iter().filter_map(net_to).min_by_key(|own| own.1.len())
            {
                let step = Deduction::new(rating(net.len()))
                    .inferring(Lines::new(grid, &net).inferences())
                    .removing_each([supposed]);
                found.push(offer(pattern, step));
                has_net = true;
            }
        }
        if has_net {
            return;
        }
    }
}
