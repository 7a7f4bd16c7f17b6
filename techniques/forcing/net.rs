use hyper_sudoku::plugin::*;

use super::cut::Lines;
use super::line::Line;
use super::sums::Sums;
use super::trial::{Outcome, Tools, Trial};
use super::{gainful, net_words};

/// Once a net is found, the search for a shorter one stops after this much effort.
const EFFORT_TO_IMPROVE: u64 = 20_000;

/// A longer net is not offered: it would be backtracking in all but name.
pub(super) const MAX_LINES_WITH_SIDE_TRIALS: usize = 160;

pub(crate) struct ForcingNet;

impl Technique for ForcingNet {
    const ABOUT: About = About::of("forcing-net", Rating::tenths(85));

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        if grid.rules().has_sums() && !found.wants_all() {
            return gainful::offer_best(grid, found);
        }
        let mut refuted = [CellSet::EMPTY; 16];
        for tools in [Tools::Singles, Tools::Intersections, Tools::Subsets] {
            let has_net = refuted.iter().any(|cells| !cells.is_empty());
            if found.wants_all() || (!has_net && found.wants(rating(tools, 0))) {
                refute_with(tools, grid, found, &mut refuted);
            }
        }
        // Side trials are tried only if no simpler net exists, and with sums they cost too
        // much to make for every candidate.
        let needs_side_trials =
            refuted.iter().all(|cells| cells.is_empty()) && !grid.rules().has_sums();
        if needs_side_trials && found.wants(rating(Tools::SideTrials, 0)) {
            refute_with(Tools::SideTrials, grid, found, &mut refuted);
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        net_words::tell_net(step, story);
    }
}

pub(super) fn rating(tools: Tools, lines: usize) -> Rating {
    ForcingNet::ABOUT.rating.plus(extra_tenths(tools, lines))
}

/// What a net's length and tools add to its rating.
pub(super) fn extra_tenths(tools: Tools, lines: usize) -> usize {
    let for_length = [5, 7, 9, 12, 16, 24].iter().filter(|&&limit| lines > limit).count();
    for_length + 4 * tools as usize
}

/// The most lines that a net cut from `lines` may have, its contradiction included.
fn longest_net(tools: Tools, lines: usize) -> usize {
    if tools == Tools::SideTrials { MAX_LINES_WITH_SIDE_TRIALS } else { lines + 1 }
}

/// Tries each candidate in turn, and offers the shortest net found for each that fails.
pub(super) fn refute_with<const W: usize>(
    tools: Tools,
    grid: &Grid<W>,
    found: &mut Findings<W>,
    refuted: &mut [CellSet<W>; 16],
) {
    // The candidates that need no trial. If supposing A forces B and reaches no contradiction, then
    // supposing B cannot reach one either, so B is added here.
    let mut settled = *refuted;
    let sums = Sums::of(grid, found);
    let mut lines = Vec::new();
    let mut effort_since_first_net = None;
    let counts = 2..=grid.rules().size().side();
    let cells = counts.flat_map(|count| grid.cells_with_candidates(count));
    for supposed in cells.flat_map(|cell| Premise::Cell(cell).options(grid)) {
        if settled[supposed.digit.index()].contains(supposed.cell) || !found.wants_gone(supposed) {
            continue;
        }
        let mut trial = Trial::new(grid, &sums, supposed, &mut lines);
        let outcome = trial.follow(tools, &|round| found.wants(rating(tools, round + 2)));
        let effort = trial.effort;
        match outcome {
            Outcome::Broken(premises) => {
                refuted[supposed.digit.index()].insert(supposed.cell);
                effort_since_first_net.get_or_insert(0);
                let longest = longest_net(tools, lines.len());
                let is_wanted = |&count: &usize| found.wants(rating(tools, count));
                let most = (1..=longest).take_while(is_wanted).count();
                if let Some(net) = shortest_net(grid, &lines, &premises, most) {
                    found.push(
                        Deduction::new(rating(tools, net.len()))
                            .inferring(Lines::new(grid, &net).inferences())
                            .removing_each([supposed]),
                    );
                }
            }
            Outcome::Settled => {
                let main_lines = lines.iter().filter(|line| line.side_trial.is_none());
                for forced in main_lines.filter_map(|line| line.part().candidate()) {
                    settled[forced.digit.index()].insert(forced.cell);
                }
            }
            Outcome::TooLong => {}
        }
        effort_since_first_net = effort_since_first_net.map(|spent| spent + effort);
        let is_good_enough = effort_since_first_net > Some(EFFORT_TO_IMPROVE) && !found.wants_all();
        if !found.spend(effort) || is_good_enough {
            return;
        }
    }
}

/// The shortest way to any of the broken premises, if it has at most `most` lines.
pub(super) fn shortest_net<const W: usize>(
    grid: &Grid<W>,
    lines: &[Line<W>],
    broken: &[Premise],
    most: usize,
) -> Option<Vec<Line<W>>> {
    let lines = Lines::new(grid, lines);
    let mut best: Option<Vec<_>> = None;
    for &premise in broken {
        let most = best.as_ref().map_or(most, |best| best.len() - 1);
        best = lines.needed_for(Line::contradiction(premise), most).or(best);
    }
    best
}
