use hyper_sudoku::plugin::*;

use super::suspects;

const WRAP: &str = "wrap";
const TRAP: &str = "trap";

const FIRST_COLOUR: Role = Role::new("first-colour");
const SECOND_COLOUR: Role = Role::new("second-colour");

pub(crate) struct SimpleColoring;

impl Technique for SimpleColoring {
    const ABOUT: About = About::of("simple-coloring", Rating::tenths(54));

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let rules = grid.rules();
        let sight =
            |cells: CellSet<W>| cells.iter().map(|cell| rules.peers(cell)).collect::<CellSet<W>>();
        let trapped = |[one, other]: [CellSet<W>; 2]| (sight(one) & sight(other)) - one - other;
        for (digit, _) in suspects(grid, found) {
            let mut uncoloured = rules.area(grid.houses_with_places(digit, 2)) & grid.places(digit);
            while let Some(root) = uncoloured.first() {
                let cluster = Cluster::grow(grid, digit, root);
                uncoloured -= cluster.colours[0] | cluster.colours[1];
                let clash =
                    cluster.colours.into_iter().find_map(|colour| clashing_pair(rules, colour));
                if let Some(clash) = clash {
                    // In a solve, keep only the path between the two clashing cells. It is shorter
                    // to explain, and singles then deal with the rest of the colour.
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
                for target in trapped(cluster.colours) & grid.places(digit) {
                    let witnesses =
                        cluster.colours.map(|colour| (colour & rules.peers(target)).first());
                    let path = cluster.trimmed(grid, witnesses.into_iter().flatten().collect());
                    if path.links.len() > 1 {
                        found.push(path.deduction(TRAP).clearing(
                            grid,
                            trapped(path.colours),
                            digit,
                        ));
                    }
                }
            }
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let grid = story.grid();
        let [one, other] = [FIRST_COLOUR, SECOND_COLOUR].map(|colour| step.role(colour).cells);
        let digit = step.role(FIRST_COLOUR).part().digit();
        let mut links = Vec::new();
        for (house, _) in step.cited_houses() {
            let places = grid.places_in(house, digit);
            story
                .show_strong_link(Part::new(places & one, digit), Part::new(places & other, digit));
            links.push(message!("cells-in-house", house, cells = any_of(places)));
        }
        story.say(message!("coloring-groups", digit, links = all_of(links), one, other));
        let targets = step.targets();
        if step.form() == Some(TRAP) {
            story.say(message!(
                "coloring-trap",
                removals = story.removals(),
                targets = targets.len(),
                via = story.via([(one | other, targets)])
            ));
        } else {
            let clash = clashing_pair(grid.rules(), targets).expect("the false colour clashes");
            story.say(match story.around(clash) {
                Some(group) => message!("coloring-wrap", cells = clash, group),
                None => {
                    message!("coloring-wrap-apart", note = story.unusual_sight([(clash, clash)]))
                }
            });
            story.say_removals();
        }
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
        let mut frontier = CellSet::of(root);
        let mut colour = 0;
        while !frontier.is_empty() {
            let houses = grid.rules().houses_meeting(frontier) & grid.houses_with_places(digit, 2);
            frontier = CellSet::EMPTY;
            colour = 1 - colour;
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
            .with_role(FIRST_COLOUR, Part::new(self.colours[0], self.digit))
            .with_role(SECOND_COLOUR, Part::new(self.colours[1], self.digit))
    }
}
