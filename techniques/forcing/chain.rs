use hyper_sudoku::plugin::*;

use super::super::chains::graph::{Graph, NodeId, StrongLink};
use super::super::chains::reach::{Lane, Lanes, Reach};
use super::super::chains::wording::{holds, next_line, numbered};

/// Past these limits a net is the shorter story.
const MAX_OPTIONS: usize = 4;
const MAX_LINKS_IN_A_BRANCH: usize = 4;
const MAX_LINKS: usize = 8;

pub(crate) struct ForcingChain;

impl Technique for ForcingChain {
    const ABOUT: About = About::new("forcing-chain", "Forcing chain", Rating::tenths(80))
        .summary("a choice whose every option rules out the same candidate")
        .lesson(
            "Pick a cell with three or four candidates, or a house with three or four places for a \
             digit. Follow a chain from each option in turn. If every one of them rules out the \
             same candidate, that candidate is false, whichever option is true.\n\n\
             Each branch is a plain chain: every line follows from the line before it alone.",
        )
        .example(
            "..7..3.1....1...........7.8.7......6..63..........6.........2...5.....8.4.1..25..",
        );

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let graph = Graph::full(grid, found);
        for mut reach in Reach::batches(&graph) {
            (0..MAX_LINKS_IN_A_BRANCH).for_each(|_| _ = reach.extend());
            let mut forks = Vec::new();
            for fork in forks_of(grid) {
                let options = || fork.options(grid).map(|option| graph.id(option));
                let Some(targets) =
                    options().map(|option| reach.furthest(option)).reduce(|all, own| all & own)
                else {
                    continue;
                };
                for target in targets
                    .filter(|target| options().all(|option| reach.lane(option) != Some(target)))
                {
                    forks.push((
                        options().map(|option| reach.distance(option, target)).sum::<usize>(),
                        target,
                        fork,
                    ));
                }
            }
            forks.retain(|&(links, ..)| (1..=MAX_LINKS).contains(&links));
            forks.sort_by_key(|&(links, ..)| links);
            let mut removed = Lanes::EMPTY;
            for (links, target, fork) in forks {
                let rating = Self::ABOUT.rating.plus(links / 2);
                if !removed.contains(target)
                    && found.wants(rating)
                    && let Some(step) = branches(grid, &graph, &reach, fork, target, rating)
                {
                    removed.insert(target);
                    found.push(step);
                }
            }
        }
    }

    fn explain(&self, step: &Deduction, words: &Words) -> String {
        let (fork, target) = (step.premises()[0], step.eliminations()[0]);
        let options: Vec<_> = fork.options(words.grid()).collect();
        let choice = match fork {
            Premise::House(house, digit) => {
                let places = words.any_cell(options.iter().map(|option| option.cell).collect());
                format!("In {}, {} can go only in {places}", words.house(house), words.digit(digit))
            }
            _ => format!(
                "{} is {}",
                words.cell(options[0].cell),
                words.any_digit(options.iter().map(|option| option.digit).collect())
            ),
        };
        let goal = format!("{} in {}", words.digit(target.digit), words.cell(target.cell));
        let mut premises = step.premises()[1..].iter().copied();
        let branches =
            step.parts().split(|part| part.cells.is_empty()).filter_map(<[Part]>::split_first);
        let with_premises = |(&option, ends): (&Part, &[Part])| {
            (option, ends.as_chunks::<2>().0.iter().copied().zip(&mut premises).collect::<Vec<_>>())
        };
        let mut branches: Vec<_> = branches.map(with_premises).collect();
        branches.sort_by_key(|(option, _)| option.candidate());
        let mut lines = Vec::new();
        for (mut known, links) in branches {
            let mut line = format!("Suppose {}.", holds(words, known));
            for (link, premise) in links {
                lines.push(std::mem::replace(&mut line, next_line(words, known, premise, link)));
                known = link[1];
            }
            words.show_weak_link(known, target.into());
            let via = words.via([(known.cells, CellSet::of(target.cell))]);
            lines.push(format!("{line} That rules out {goal}{via}."));
        }
        format!(
            "{choice}. Try each.\n{}Every case agrees. Remove {}.",
            numbered(lines),
            words.removals(step)
        )
    }
}

fn forks_of<'g, const W: usize>(grid: &'g Grid<W>) -> impl Iterator<Item = Premise> + 'g {
    (3..=MAX_OPTIONS).flat_map(move |count| {
        let houses = move |digit| {
            grid.houses_with_places(digit, count)
                .iter()
                .map(move |house| Premise::House(house, digit))
        };
        grid.cells_with_candidates(count)
            .iter()
            .map(Premise::Cell)
            .chain(grid.rules().digits().iter().flat_map(houses))
    })
}

/// Each branch's parts are its option, then the ends of its links, then an empty part.
fn branches<const W: usize>(
    grid: &Grid<W>,
    graph: &Graph<W>,
    reach: &Reach<W>,
    fork: Premise,
    target: Lane,
    rating: Rating,
) -> Option<Deduction> {
    let start = Deduction::new(rating).citing([fork]).removing_each([reach.candidate(target)]);
    fork.options(grid).try_fold(start, |step, option| {
        let mut links = Vec::new();
        reach.path(graph.id(option), target, &mut links);
        let ends = links.iter().flat_map(|link| [link.from, link.to]);
        (!refutes_itself(graph, graph.id(option), &links)).then(|| {
            step.citing(links.iter().map(|link| link.premise))
                .with_parts([option.into()])
                .with_parts(ends.map(|id| graph.nodes[id].part()))
                .with_parts([Part::default()])
        })
    })
}

/// A branch that goes against its own earlier line is valid, but reads as nonsense. The real
/// lesson there is the plain chain that removes its option.
fn refutes_itself<const W: usize>(graph: &Graph<W>, option: NodeId, links: &[StrongLink]) -> bool {
    let truths = || std::iter::once(option).chain(links.iter().map(|link| link.to));
    truths().any(|one| truths().any(|other| graph.clash(one, other)))
}
