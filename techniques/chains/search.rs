//! Finds the shortest alternating chain for each candidate that one can remove.

use hyper_sudoku::plugin::*;

use super::graph::Graph;
use super::lanes::Lanes;
use super::links::{Node, NodeId, StrongLink};
use super::reach::Reach;
use super::weak::Starts;

pub(super) const LOOP: &str = "loop";

/// Nobody follows a longer chain.
const MAX_LINKS: usize = 20;

/// The tenths that a chain's length adds to its rating.
pub(super) fn length_tenths(links: usize) -> usize {
    [2, 3, 4, 6, 8, 12].iter().filter(|&&limit| links > limit).count()
}

/// Calls `offer` with each chain found, shortest first. `rating` gives the lowest rating that a
/// chain of so many strong links can have, so the search can stop once that is too high.
pub(super) fn shortest_chains<const W: usize>(
    grid: &Grid<W>,
    graph: &Graph<W>,
    found: &mut Findings<W>,
    rating: impl Fn(usize) -> Rating,
    mut offer: impl FnMut(&mut Findings<W>, &[StrongLink]),
) {
    let mut chain = Vec::new();
    for mut reach in Reach::batches(grid, graph, Starts::StrongLinks) {
        let mut removed = Lanes::EMPTY;
        'lengths: for length in 1..=MAX_LINKS {
            if !found.wants(rating(length)) || (length > 1 && !reach.extend()) {
                break;
            }
            let targets = reach.ruled_out_either_way();
            for &link in &graph.strong {
                if targets.is_within(removed) {
                    break;
                }
                while let Some(target) =
                    ((reach.direct(link.from) & reach.furthest(link.to)) - removed).first()
                {
                    if !found.wants(rating(length)) {
                        break 'lengths;
                    }
                    chain.clear();
                    chain.push(link);
                    reach.path(link.to, target, &mut chain);
                    removed |= reach.direct(link.from) & reach.direct(chain[chain.len() - 1].to);
                    // A single link is left to easier techniques. A chain that uses one premise
                    // twice contains a shorter chain.
                    if length > 1 && !doubles_back(&chain) {
                        offer(found, &chain);
                    }
                }
            }
        }
    }
}

fn doubles_back(chain: &[StrongLink]) -> bool {
    (1..chain.len())
        .any(|at| chain[..at].iter().any(|earlier| earlier.premise == chain[at].premise))
}

/// The chain as inferences: if its first end is false, each link in turn makes its far end true.
pub(super) fn cite<const W: usize>(
    graph: &Graph<W>,
    chain: &[StrongLink],
    rating: Rating,
) -> Deduction {
    let first = Inference::new(
        Reason::SupposedLast(chain[0].premise),
        Conclusion::Holds(graph.nodes[chain[0].to].part()),
    );
    let rest = chain[1..].iter().enumerate().map(|(before, link)| follow(graph, link, before));
    Deduction::new(rating).inferring([first].into_iter().chain(rest))
}

/// The inference for a strong link whose near end is ruled out by line `before`.
pub(crate) fn follow<const W: usize>(
    graph: &Graph<W>,
    link: &StrongLink,
    before: usize,
) -> Inference {
    let conclusion = Conclusion::Holds(graph.nodes[link.to].part());
    Inference::new(Reason::LastOptions(link.premise), conclusion)
        .using(before, graph.nodes[link.from].part().candidates())
}

/// Everything that follows from one end of the chain or the other being true.
pub(super) fn conclude<const W: usize>(
    grid: &Grid<W>,
    graph: &Graph<W>,
    chain: &[StrongLink],
    rating: Rating,
) -> Deduction {
    let (first, last) = (chain[0].from, chain[chain.len() - 1].to);
    let step = cite(graph, chain, rating);
    if first == last
        && let Some(candidate) = graph.candidate(first)
    {
        return step.placing(candidate);
    }
    let step = clear_common_clashes(step, grid, &graph.nodes[first], &graph.nodes[last]);
    // A loop is worded for weak links that lie within a cell or are on one digit.
    let is_plain = |one: NodeId, other: NodeId| graph.nodes[one].clashes_with(&graph.nodes[other]);
    if is_plain(first, last) && chain.windows(2).all(|joint| is_plain(joint[0].to, joint[1].from)) {
        let mut whole = step.clone().in_form(LOOP);
        for joint in chain.windows(2) {
            let (one, other) = (&graph.nodes[joint[0].to], &graph.nodes[joint[1].from]);
            whole = clear_common_clashes(whole, grid, one, other);
        }
        if whole.eliminations().len() > step.eliminations().len() {
            return whole;
        }
    }
    if graph.conflicts.is_empty() {
        return step;
    }
    let ends = [first, last].into_iter().flat_map(|end| graph.nodes[end].part().candidates());
    let ends: Vec<_> = ends.collect();
    step.removing_conflicts(grid.rules(), &ends, &grid.conflicting_with_all(&ends))
}

/// Adds to a step all that is false if either of two nodes is true.
fn clear_common_clashes<const W: usize>(
    mut step: Deduction,
    grid: &Grid<W>,
    one: &Node<W>,
    other: &Node<W>,
) -> Deduction {
    let rules = grid.rules();
    if one.digit == other.digit {
        return step.clearing(grid, rules.common_peers(one.cells | other.cells), one.digit);
    }
    if one.cells == other.cells && one.cells.len() == 1 {
        for digit in rules.digits().without(one.digit).without(other.digit) {
            step = step.clearing(grid, one.cells, digit);
        }
    }
    // One end's cell loses the other end's digit, if it sees all of that end.
    for (near, far) in [(one, other), (other, one)] {
        if near.cells.len() == 1 && near.cells.is_within(rules.common_peers(far.cells)) {
            step = step.clearing(grid, near.cells, far.digit);
        }
    }
    step
}
