//! Chains in which a cage, or a short total, is a link.
//!
//! Such a chain starts by denying a claim, as a plain one does, and each line follows from the line
//! before it alone. So either that claim is true or the last line is.

use hyper_sudoku::plugin::*;

use super::super::forcing::line::{Effect, Line};
use super::super::forcing::sums::Sums;
use super::chain_links::{Link, Links};
use super::chain_words;

/// A longer chain through cages is no easier to follow than a net.
const MAX_LINKS: usize = 6;

pub(crate) struct CageChain;

impl Technique for CageChain {
    const ABOUT: About = About::of("cage-chain", Rating::tenths(71));

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        rules.has_sums()
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let sums = Sums::of(grid, found);
        let mut links = Links::new(grid, &sums);
        let mut searches: Vec<_> =
            links.starts().into_iter().filter_map(|start| Search::new(start, &mut links)).collect();
        // Each candidate is removed by one chain, which is a shortest.
        let mut removed = [CellSet::EMPTY; 16];
        for length in 2..=MAX_LINKS {
            let rating = Self::ABOUT.rating.plus(length - 2);
            if !found.wants(rating) {
                return;
            }
            for search in &mut searches {
                search.extend(&mut links);
                for end in search.newest..search.reached.len() {
                    if let Some(step) = search.conclude(end, rating, &links, &mut removed) {
                        found.push(step);
                    }
                }
            }
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        chain_words::tell(step, story);
    }
}

/// A link that a search has followed, and the place among those of the link before it.
#[derive(Clone, Copy)]
struct Reached {
    link: Link,
    before: Option<usize>,
}

/// A breadth-first search from the denial of one claim.
struct Search<const W: usize> {
    /// The claim that a digit is in one of some cells.
    start: Line<W>,
    /// What that claim rules out if it is true.
    if_true: Effect<W>,
    reached: Vec<Reached>,
    /// Where the links of the latest round begin.
    newest: usize,
}

impl<const W: usize> Search<W> {
    /// `None` if nothing follows from the denial.
    fn new(start: Line<W>, links: &mut Links<W>) -> Option<Self> {
        let first = links.after(Effect::of_denial(start.cells, start.digits));
        let reached: Vec<_> =
            first.into_iter().map(|link| Reached { link, before: None }).collect();
        let if_true = start.effect(links.grid.rules());
        (!reached.is_empty()).then_some(Self { start, if_true, reached, newest: 0 })
    }

    /// The links that lead to `end`, last first.
    fn path(&self, end: usize) -> impl Iterator<Item = Link> + '_ {
        let before = |own: &Reached| own.before.map(|at| self.reached[at]);
        std::iter::successors(Some(self.reached[end]), before).map(|own| own.link)
    }

    fn extend(&mut self, links: &mut Links<W>) {
        let round = self.newest..self.reached.len();
        self.newest = round.end;
        for at in round {
            for &link in links.from(self.reached[at].link.to) {
                // A chain that uses one premise twice would draw on two lines in one place.
                if self.reached.iter().all(|own| own.link.to != link.to)
                    && self.path(at).all(|earlier| earlier.premise != link.premise)
                {
                    self.reached.push(Reached { link, before: Some(at) });
                }
            }
        }
    }

    /// The chain to `end`, if a sum is one of its links and it removes something new.
    fn conclude(
        &self,
        end: usize,
        rating: Rating,
        links: &Links<W>,
        removed: &mut [CellSet<W>; 16],
    ) -> Option<Deduction> {
        let grid = links.grid;
        let last = self.reached[end].link.to;
        let cleared =
            |digit| self.if_true.cells_losing(digit) & links.effect(last).cells_losing(digit);
        let is_new =
            |digit: Digit| cleared(digit).meets(grid.places(digit) - removed[digit.index()]);
        if !grid.rules().digits().iter().any(is_new)
            || !self.path(end).any(|link| matches!(link.premise, Premise::Sum(_)))
        {
            return None;
        }
        let mut step = Deduction::new(rating).inferring(self.inferences(end, links));
        // A chain that comes back to its start proves it.
        let proved = self.start.part().candidate().filter(|&own| links.claim(last) == own.into());
        for digit in grid.rules().digits().filter(|digit| !cleared(digit).is_empty()) {
            removed[digit.index()] |= cleared(digit);
            if proved.is_none() {
                step = step.clearing(grid, cleared(digit), digit);
            }
        }
        Some(proved.into_iter().fold(step, Deduction::placing))
    }

    fn inferences(&self, end: usize, links: &Links<W>) -> Vec<Inference> {
        let grid = links.grid;
        let Line { cells, digits, .. } = self.start;
        let denial = match self.start.part().candidate() {
            Some(candidate) => Conclusion::Fails(candidate),
            None => Conclusion::Holds(Part::new(cells, grid.rules().digits() - digits)),
        };
        let mut lines = vec![Inference::new(Reason::Supposed, denial)];
        let mut effect = Effect::of_denial(cells, digits);
        for Link { premise, to } in self.path(end).collect::<Vec<_>>().into_iter().rev() {
            let is_gone = |own: &Candidate| effect.cells_losing(own.digit).contains(own.cell);
            let line =
                Inference::new(Reason::LastOptions(premise), Conclusion::Holds(links.claim(to)));
            lines.push(line.using(lines.len() - 1, premise.options(grid).filter(is_gone)));
            effect = links.effect(to);
        }
        lines
    }
}
