//! The weak links along which a search can go on. Most are dead ends, and are never listed.

use hyper_sudoku::plugin::*;

use super::graph::Graph;
use super::links::WeakLink;

/// Where the chains that are wanted start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Starts {
    /// Each chain starts with a strong link, so only a weak link between two strong ones is of use.
    StrongLinks,
    /// A chain may start at any candidate, so a weak link needs a strong link at only one end.
    Anywhere,
}

/// Each link is listed once, so the caller must follow it both ways.
pub(super) fn weak_links<const W: usize>(
    grid: &Grid<W>,
    graph: &Graph<W>,
    starts: Starts,
) -> Vec<WeakLink> {
    let mut is_linked = vec![false; graph.nodes.len()];
    let mut linked = [CellSet::<W>::EMPTY; 16];
    graph.strong.iter().for_each(|link| is_linked[link.from] = true);
    for (node, &is_linked) in graph.nodes[..graph.candidate_count].iter().zip(&is_linked) {
        linked[node.digit.index()] |= if is_linked { node.cells } else { CellSet::EMPTY };
    }

    let mut links = Vec::with_capacity(graph.weak_with_groups.len() + 1024);
    links.extend_from_slice(&graph.weak_with_groups);
    if starts == Starts::StrongLinks {
        // Keep the links whose other end has a strong link too, as a group always has. This is
        // `retain` without its branch, which the processor could not predict.
        let mut kept = 0;
        for &link in &graph.weak_with_groups {
            links[kept] = link;
            kept += usize::from(is_linked[usize::from(link[1])]);
        }
        links.truncate(kept);
    }

    links.extend(graph.conflicts.iter().filter(|[one, other]| one < other));

    // The candidates that a link may still lead to, by digit and by cell.
    let mut cells_left = linked;
    let mut digits_left = [DigitSet::EMPTY; 256];
    for digit in graph.digits {
        if starts == Starts::Anywhere {
            cells_left[digit.index()] = grid.places(digit);
        }
        cells_left[digit.index()].iter().for_each(|cell| digits_left[cell.index()].insert(digit));
    }
    for digit in graph.digits {
        for cell in linked[digit.index()] {
            // This candidate lists all its links, so no later one lists them again.
            cells_left[digit.index()].remove(cell);
            digits_left[cell.index()].remove(digit);
            let id = graph.id(Candidate { cell, digit });
            let mut add = |other| links.push([id as u16, graph.id(other) as u16]);
            for cell in graph.nodes[id].seen & cells_left[digit.index()] {
                add(Candidate { cell, digit });
            }
            for digit in digits_left[cell.index()] {
                add(Candidate { cell, digit });
            }
        }
    }
    links
}
