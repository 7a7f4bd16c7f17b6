use hyper_sudoku::plugin::*;

use super::suspects;

const WRAP: &str = "wrap";
const TRAP: &str = "trap";

pub(crate) struct SimpleColoring;

impl Technique for SimpleColoring {
    const ABOUT: About = About::new("simple-coloring", "Simple colouring", Rating::tenths(54))
        .summary("two groups of cells, one of which holds a digit throughout")
        .lesson(
            "Where a house has just two places for a digit, exactly one of them holds it. Give the \
             two places different colours, and carry on through every such house that joins up. \
             All the cells of one colour hold the digit, and none of the other.\n\n\
             A cell that sees both colours loses the digit: this is a trap. If two cells of one \
             colour see each other, that whole colour is false: this is a wrap.",
        )
        .example(
            "..1..4..36.7........8..6...7....1.8...5......9...6.....2....6........2.4...3.....",
        );

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let rules = grid.rules();
        let sight =
            |cells: CellSet<W>| cells.iter().map(|cell| rules.peers(cell)).collect::<CellSet<W>>();
        let trapped = |[one, other]: [CellSet<W>; 2], digit| {
            (sight(one) & sight(other) & grid.places(digit)) - one - other
        };
        for (digit, _) in suspects(grid, found) {
            let mut uncoloured = rules.area(grid.houses_with_places(digit, 2)) & grid.places(digit);
            while let Some(root) = uncoloured.first() {
                let cluster = Cluster::grow(grid, digit, root);
                uncoloured -= cluster.colours[0] | cluster.colours[1];
                let clash =
                    cluster.colours.into_iter().find_map(|colour| clashing_pair(rules, colour));
                if let Some(clash) = clash {
                    // While solving, singles clear up the rest of the colour in fewer words.
                    let cluster =
                        if found.wants_all() { cluster } else { cluster.trimmed(grid, clash) };
                    let wrong = cluster
                        .colours
                        .into_iter()
                        .filter(|colour| colour.meets(clash))
                        .collect::<CellSet<W>>();
                    found.push(cluster.deduction(WRAP).removing(wrong, digit));
                    continue;
                }
                for target in trapped(cluster.colours, digit) {
                    let witnesses =
                        cluster.colours.map(|colour| (colour & rules.peers(target)).first());
                    let path = cluster.trimmed(grid, witnesses.into_iter().flatten().collect());
                    if path.links.len() > 1 {
                        found.push(
                            path.deduction(TRAP).removing(trapped(path.colours, digit), digit),
                        );
                    }
                }
            }
        }
    }

    fn explain(&self, step: &Deduction, words: &Words) -> String {
        let (grid, rules) = (words.grid(), words.rules());
        let &[one, other] = step.parts() else { unreachable!("there are two colours") };
        let links = step.cited_houses().map(|(house, digit)| {
            let places = grid.places_in(house, digit);
            words.show_strong_link(
                Part::new(places & one.cells, digit),
                Part::new(places & other.cells, digit),
            );
            format!("{} ({})", words.house(house), words.any_cell(places))
        });
        let start = format!(
            "There are just two places for {digit} in {}. So either {digit} is in {}, or it is in {}.",
            words.all_of(links),
            words.cells(one.cells),
            words.cells(other.cells),
            digit = words.digit(one.digit()),
        );
        let targets = step.targets();
        if step.form() == Some(TRAP) {
            let via = words.via([(one.cells | other.cells, targets)]);
            let sees = if targets.len() == 1 { "sees" } else { "see" };
            return format!(
                "{start} Remove {}, which {sees} a cell of each group{via}.",
                words.removals(step)
            );
        }
        let clash =
            clashing_pair(rules, targets).expect("two cells of the false colour see each other");
        format!(
            "{start} But {} share {}, so their group is the false one. Remove {}.",
            words.cells(clash),
            words.around(clash).expect("peers share a house or cage"),
            words.removals(step)
        )
    }
}

fn clashing_pair<const W: usize>(rules: &Rules<W>, cells: CellSet<W>) -> Option<CellSet<W>> {
    cells.iter().find_map(|cell| Some(CellSet::of(cell).with((rules.peers(cell) & cells).first()?)))
}

/// Cells joined in a tree by houses with two places for the digit.
#[derive(Clone)]
struct Cluster<const W: usize> {
    digit: Digit,
    colours: [CellSet<W>; 2],
    links: Vec<House>,
}

impl<const W: usize> Cluster<W> {
    fn grow(grid: &Grid<W>, digit: Digit, root: Cell) -> Self {
        let mut cluster =
            Self { digit, colours: [CellSet::of(root), CellSet::EMPTY], links: Vec::new() };
        let (mut frontier, mut colour) = (CellSet::of(root), 0);
        while !frontier.is_empty() {
            let houses = grid.rules().houses_meeting(frontier) & grid.houses_with_places(digit, 2);
            (frontier, colour) = (CellSet::EMPTY, 1 - colour);
            for house in houses {
                let new = grid.places_in(house, digit) - cluster.colours[0] - cluster.colours[1];
                if !new.is_empty() {
                    frontier |= new;
                    cluster.colours[colour] |= new;
                    cluster.links.push(house);
                }
            }
        }
        cluster
    }

    /// Without the branches that lead to none of the `needed` cells.
    fn trimmed(&self, grid: &Grid<W>, needed: CellSet<W>) -> Self {
        let places = |house: &House| grid.places_in(*house, self.digit);
        let mut tree = self.clone();
        loop {
            let is_leaf =
                |cell| tree.links.iter().filter(|link| places(link).contains(cell)).count() == 1;
            let leaves = ((tree.colours[0] | tree.colours[1]) - needed).filter(is_leaf);
            if leaves.is_empty() {
                return tree;
            }
            tree.links.retain(|link| !places(link).meets(leaves));
            tree.colours = tree.colours.map(|colour| colour - leaves);
        }
    }

    fn deduction(&self, form: &'static str) -> Deduction {
        Deduction::new(SimpleColoring::ABOUT.rating.plus(2 * self.links.len().saturating_sub(5)))
            .in_form(form)
            .citing(self.links.iter().map(|&house| Premise::House(house, self.digit)))
            .with_parts(self.colours.map(|colour| Part::new(colour, self.digit)))
    }
}
