use hyper_sudoku::plugin::*;

use super::graph::{Graph, Links};
use super::search::{cite, shortest_chains};

pub(crate) struct RemotePair;

impl Technique for RemotePair {
    const ABOUT: About = About::new("remote-pair", "Remote pair", Rating::tenths(50))
.summary("a chain of cells with the same two candidates")
        .lesson(
            "Follow cells that all have the same two candidates, each seeing the next. Their digits \
             must alternate. After an even number of cells, four or more, the two ends differ, so \
             between them they hold both digits.\n\n\
             The ends act as a naked pair at a distance: a cell that sees both can hold neither \
             digit.",
        )
        .example("....6......1.....2.69...7.8.3...5..1.2.....9.............31..49.................3");

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let mut pairs = grid.cells_with_candidates(2);
        while let Some(first) = pairs.first() {
            let digits = grid.candidates(first);
            let cells = digits.iter().fold(pairs, |cells, digit| cells & grid.places(digit));
            pairs -= cells;
            if cells.len() < 4 {
                continue;
            }
            let graph = Graph::new(grid, Links { digits, cells, houses: false, groups: false });
            shortest_chains(
                &graph,
                found,
                |_| Self::ABOUT.rating,
                |found, chain| {
                    let ends = graph.nodes[chain[0].from].cells
                        | graph.nodes[chain[chain.len() - 1].to].cells;
                    if chain.len() >= 4 && chain.len().is_multiple_of(2) {
                        let step = cite(&graph, chain, Self::ABOUT.rating);
                        found.push(digits.iter().fold(step, |step, digit| {
                            step.removing(grid.seen_by(ends, digit), digit)
                        }));
                    }
                },
            );
        }
    }

    fn explain(&self, step: &Deduction, words: &Words) -> String {
        let (links, _) = step.parts().as_chunks::<2>();
        let cells: Vec<_> = links.iter().map(|link| link[0].cells).collect();
        links.iter().for_each(|&[from, to]| words.show_strong_link(from, to));
        links.windows(2).for_each(|pair| words.show_weak_link(pair[0][1], pair[1][0]));
        let ends = cells[0] | cells[cells.len() - 1];
        format!(
            "{} are each {}, and each sees the next{}, so their digits alternate. The ends, {}, hold one of each. {}",
            words.all_of(cells.iter().map(|&cell| words.cells(cell))),
            words.any_digit(words.grid().candidates_in(ends)),
            words.via(cells.windows(2).map(|pair| (pair[0], pair[1]))),
            words.cells(ends),
            words.remove_seeing(step, ends)
        )
    }
}
