use hyper_sudoku::plugin::*;

const MAX_CELLS: usize = 5;
/// A string with more ways than this is not worth writing out.
const MAX_WAYS: usize = 14;

/// Three or more cells, each joined to the next by a dot or the like, and every way to fill them.
/// That says more than its dots do one by one, because cells further along may see each other.
pub(crate) struct ConstraintString;

impl Technique for ConstraintString {
    const ABOUT: About = About::of("constraint-string", Rating::tenths(30)).example(super::EXAMPLE);

    fn applies_to<const W: usize>(&self, rules: &Rules<W>) -> bool {
        rules.conditions().ids().any(|id| rules.conditions().is_marked(id))
    }

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let changed = found.changed_cells();
        let mut strings: Vec<_> =
            grid.open().iter().map(|cell| Strand::start(grid, cell)).collect();
        // Ratings grow with length, so the strings are tried a length at a time.
        for length in 2..=MAX_CELLS {
            if !found.wants(rating(length, 0)) {
                return;
            }
            strings = strings.iter().flat_map(|string| string.extensions(grid)).collect();
            for string in strings.iter().filter(|_| length > 2) {
                // Each string is met from both of its ends.
                let is_forwards = string.cells.first() < string.cells.last();
                if is_forwards && string.cells.iter().any(|&cell| changed.contains(cell)) {
                    string.deductions(grid).into_iter().for_each(|step| found.push(step));
                }
            }
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let grid = story.grid();
        let mut cells = step.premises().iter().filter_map(|premise| match *premise {
            Premise::Cell(cell) => Some(cell),
            _ => None,
        });
        let start = Strand::start(grid, cells.next().expect("the step cites its cells"));
        let links = step.cited_conditions().zip(cells);
        let string = links.fold(start, |string, (link, cell)| string.extended(grid, link, cell));

        let (ways, is_reversible) = string.ways_to_list();
        let ways = any_of(ways.into_iter().map(|way| joined(way.iter().copied(), "-")));
        let area = step.cited_cells();
        let (cells, via) = (all_of(string.cells.iter().copied()), story.via([(area, area)]));
        story.say(message!("string-ways", cells, via, ways, reversible = is_reversible));
        if step.targets().is_within(area) {
            return story.say_removals();
        }
        for digit in step.removed_digits() {
            let places = string.places(digit);
            let gone: Vec<_> = Part::new(step.targets_of(digit), digit).candidates().collect();
            story.say(message!("string-holds-digit", digit, places = any_of(places)));
            story.say(story.remove_seeing(&gone, places));
        }
    }
}

fn rating(length: usize, ways: usize) -> Rating {
    ConstraintString::ABOUT.rating.plus(4 * length.saturating_sub(3) + ways / 4)
}

#[derive(Clone)]
struct Strand {
    cells: Vec<Cell>,
    /// The condition between each cell and the next.
    links: Vec<ConditionId>,
    /// Each has a digit for every cell. They are in ascending order.
    ways: Vec<Vec<Digit>>,
}

impl Strand {
    fn start<const W: usize>(grid: &Grid<W>, cell: Cell) -> Self {
        let ways = grid.candidates(cell).iter().map(|digit| vec![digit]).collect();
        Self { cells: vec![cell], links: Vec::new(), ways }
    }

    /// The strings that have one more cell at the end.
    fn extensions<const W: usize>(&self, grid: &Grid<W>) -> Vec<Self> {
        let conditions = grid.rules().conditions();
        let last = self.cells[self.cells.len() - 1];
        let extension = |&link: &ConditionId| {
            let next = conditions.area(link).without(last).single()?;
            let is_new = grid.open().contains(next) && !self.cells.contains(&next);
            (is_new && conditions.is_marked(link)).then(|| self.extended(grid, link, next))
        };
        let mut longer: Vec<_> = conditions.on(last).iter().filter_map(extension).collect();
        // A further cell seldom halves the ways, and a board that is all marks has many strings.
        longer.retain(|string| string.ways.len() <= 4 * MAX_WAYS);
        longer
    }

    fn extended<const W: usize>(&self, grid: &Grid<W>, link: ConditionId, next: Cell) -> Self {
        let condition = grid.rules().conditions().get(link);
        let peers = grid.rules().drawn_peers(next);
        let mut ways = Vec::new();
        for way in &self.ways {
            let seen = self.cells.iter().zip(way).filter(|(cell, _)| peers.contains(**cell));
            for digit in grid.candidates(next) - seen.map(|(_, &digit)| digit).collect() {
                let mut values = [way[way.len() - 1], digit].map(|own| Some(own.value()));
                if condition.all_cells()[0] == next {
                    values.reverse();
                }
                if condition.rule().holds(condition, &values) {
                    ways.push([&way[..], &[digit]].concat());
                }
            }
        }
        let (cells, links) =
            ([&self.cells[..], &[next]].concat(), [&self.links[..], &[link]].concat());
        Self { cells, links, ways }
    }

    /// If every way also works backwards, only one of each two is listed.
    fn ways_to_list(&self) -> (Vec<&Vec<Digit>>, bool) {
        let backwards = |way: &Vec<Digit>| way.iter().rev().copied().collect::<Vec<_>>();
        let is_reversible = self.ways.iter().all(|way| self.ways.contains(&backwards(way)));
        let listed = self.ways.iter().filter(|&way| !is_reversible || *way <= backwards(way));
        let listed: Vec<_> = listed.collect();
        let is_shortened = listed.len() < self.ways.len();
        (listed, is_shortened)
    }

    /// The cells where some way has the digit.
    fn places(&self, digit: Digit) -> CellSet {
        let has = |&at: &usize| self.ways.iter().any(|way| way[at] == digit);
        (0..self.cells.len()).filter(has).map(|at| self.cells[at]).collect()
    }

    /// One step for the digits that no way has, and one for those that every way has.
    fn deductions<const W: usize>(&self, grid: &Grid<W>) -> Vec<Deduction> {
        let count = self.ways_to_list().0.len();
        if !(1..=MAX_WAYS).contains(&count) {
            return Vec::new();
        }
        let bare = Deduction::new(rating(self.cells.len(), count))
            .citing(self.cells.iter().copied().map(Premise::Cell))
            .citing(self.links.iter().copied().map(Premise::Constraint));
        let area: CellSet<W> = self.cells.iter().copied().collect();
        let (mut inside, mut outside) = (bare.clone(), bare);
        for digit in grid.rules().digits() {
            let places = self.places(digit).resize();
            inside = inside.removing(area - places, digit);
            // With one place, the first step leaves a single there.
            if places.len() > 1 && self.ways.iter().all(|way| way.contains(&digit)) {
                outside = outside.clearing(grid, grid.rules().common_peers(places) - area, digit);
            }
        }
        vec![inside, outside]
    }
}
