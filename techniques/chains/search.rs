//! Finds the shortest alternating chain for each candidate that one can remove.

use hyper_sudoku::plugin::*;

use super::graph::{Graph, StrongLink};
use super::reach::{Lanes, Reach};

pub(super) const LOOP: &str = "loop";

/// Nobody follows a longer chain.
const MAX_LINKS: usize = 20;

/// The tenths that a chain's length adds to its rating.
pub(super) fn length_tenths(links: usize) -> usize {
    [2, 3, 4, 6, 8, 12].iter().filter(|&&limit| links > limit).count()
}

/// Offers chains, shortest first. `rating` is the least that a chain of so many links can have.
pub(super) fn shortest_chains<const W: usize>(
    graph: &Graph<W>,
    found: &mut Findings<W>,
    rating: impl Fn(usize) -> Rating,
    mut offer: impl FnMut(&mut Findings<W>, &[StrongLink]),
) {
    let mut chain = Vec::new();
    for mut reach in Reach::batches(graph) {
        let mut removed = Lanes::EMPTY;
        'lengths: for length in 1..=MAX_LINKS {
            if !found.wants(rating(length)) || (length > 1 && !reach.extend()) {
                break;
            }
            if reach.doomed().is_within(removed) {
                continue;
            }
            for &link in &graph.strong {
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
                    // One link is no chain, and a chain that doubles back holds a shorter one.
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

/// Cites the links, and keeps their ends as parts.
pub(super) fn cite<const W: usize>(
    graph: &Graph<W>,
    chain: &[StrongLink],
    rating: Rating,
) -> Deduction {
    Deduction::new(rating).citing(chain.iter().map(|link| link.premise)).with_parts(
        chain.iter().flat_map(|link| [link.from, link.to]).map(|id| graph.nodes[id].part()),
    )
}

/// Everything that follows from one end of the chain or the other being true.
pub(super) fn conclude<const W: usize>(
    graph: &Graph<W>,
    chain: &[StrongLink],
    rating: Rating,
) -> Deduction {
    let (first, last) = (chain[0].from, chain[chain.len() - 1].to);
    let step = cite(graph, chain, rating);
    if let Some(candidate) = graph.candidate(first).filter(|_| first == last) {
        return step.placing(candidate);
    }
    let step = step.removing_each(graph.common_clashes(first, last));
    if graph.clash(first, last) {
        let joints =
            chain.windows(2).flat_map(|links| graph.common_clashes(links[0].to, links[1].from));
        let whole = step.clone().in_form(LOOP).removing_each(joints);
        if whole.eliminations().len() > step.eliminations().len() {
            return whole;
        }
    }
    step
}
