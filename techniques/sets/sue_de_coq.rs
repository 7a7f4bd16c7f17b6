use hyper_sudoku::plugin::*;
use smallvec::SmallVec;

use super::als::Als;
use super::catalogue::{Catalogue, max_pattern_cells, with_catalogue};

/// Each house, with the pattern's cells in it and the digits that those must take.
const FIRST_SIDE: Role = Role::new("first-side");
const SECOND_SIDE: Role = Role::new("second-side");

pub(crate) struct SueDeCoq;

impl Technique for SueDeCoq {
    const ABOUT: About = About::of("sue-de-coq", Rating::tenths(57));

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        with_catalogue!(find_among, grid, found);
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let grid = story.grid();
        let cells = step.cited_cells();
        let [one, other] = [FIRST_SIDE, SECOND_SIDE].map(|role| step.role(role));
        let shared = one.digits & other.digits;
        let overlap = one.cells & other.cells;
        let in_overlap = shared.filter(|digit| (cells & grid.places(digit)).is_within(overlap));
        let mut groups = Vec::new();
        for side in [one, other].into_iter().filter(|side| !side.digits.is_within(shared)) {
            let digits = side.digits - shared;
            groups.push(message!("sue-de-coq-in-house", digits, house = side.houses));
        }
        if !in_overlap.is_empty() {
            groups.push(message!("sue-de-coq-in-both", digits = in_overlap));
        }
        let digits = one.digits | other.digits;
        story.say(message!("sue-de-coq-cells", cells, digits, groups = clauses(groups)));
        let twice = shared - in_overlap;
        story.say(if twice.is_empty() {
            message!("sue-de-coq-once")
        } else {
            message!("sue-de-coq-twice", digits = twice)
        });
        story.say(message!(
            "sue-de-coq-end",
            count = cells.len(),
            digits = one.digits,
            house = one.houses,
            others = other.digits,
            other_house = other.houses
        ));
        story.say_removals();
    }
}

fn find_among<const W: usize, const N: usize>(
    sets: &Catalogue<W, N>,
    grid: &Grid<W>,
    found: &mut Findings<W>,
) {
    let rules = grid.rules();
    let most = max_pattern_cells(found);
    let mut by_house: Vec<SmallVec<[&Als<W>; 16]>> =
        rules.houses().iter().map(|_| SmallVec::new()).collect();
    for set in sets.up_to(most - 3).iter().map(|id| sets.set(id)) {
        rules.houses_around(set.cells).iter().for_each(|house| by_house[house.index()].push(set));
    }
    let touched = rules.houses_meeting(found.changed_cells());
    for first in rules.houses() {
        let partners = if touched.contains(first) { rules.houses() } else { touched };
        let open = rules.cells(first) & grid.open();
        for second in partners.after(first) & rules.houses_meeting_twice(open) {
            let overlap = open & rules.cells(second);
            // The smallest core has four candidates.
            let digits = grid.candidates_in(overlap);
            if digits.has_at_most(3) {
                continue;
            }
            let sides = [first, second].map(|house| &by_house[house.index()][..]);
            // Each side needs a set that shares two digits, and leaves two cells for the core.
            let may_fit = |set: &&Als<W>| {
                !(set.digits & digits).has_at_most(1) && !(overlap - set.cells).has_at_most(1)
            };
            if !sides.iter().all(|sets| sets.iter().any(may_fit)) {
                continue;
            }
            for core in cores(overlap) {
                let digits = grid.candidates_in(core);
                let cross = Cross { grid, houses: [first, second], core, digits, most };
                cross.complete(found, sides[0], sides[1]);
            }
        }
    }
}

/// The sets of two or more of the cells.
fn cores<const W: usize>(overlap: CellSet<W>) -> SmallVec<[CellSet<W>; 16]> {
    let mut cores = SmallVec::<[CellSet<W>; 16]>::from_slice(&[CellSet::EMPTY]);
    for cell in overlap {
        (0..cores.len()).for_each(|at| cores.push(cores[at].with(cell)));
    }
    cores.retain(|core| !core.is_empty() && core.single().is_none());
    cores
}

/// Some cells in the overlap of two houses, and their candidates.
struct Cross<'g, const W: usize> {
    grid: &'g Grid<'g, W>,
    houses: [House; 2],
    core: CellSet<W>,
    digits: DigitSet,
    most: usize,
}

impl<const W: usize> Cross<'_, W> {
    /// Offers each pattern made of the core, one set of `firsts` and one of `seconds`.
    ///
    /// A pattern may have no more digits than cells, and each of the two sets has one digit too
    /// many. So a core of N cells may add at most N - 2 digits that neither set has.
    fn complete(&self, found: &mut Findings<W>, firsts: &[&Als<W>], seconds: &[&Als<W>]) {
        let size = self.core.len();
        if self.digits.has_at_most(size + 1) {
            return;
        }
        let fits = |set: &&&Als<W>| {
            !set.cells.meets(self.core) && !(set.digits & self.digits).has_at_most(1)
        };
        for one in firsts.iter().filter(fits) {
            let rest = self.digits - one.digits;
            for other in seconds
                .iter()
                .filter(|other| (other.digits & self.digits).is_within(rest))
                .filter(fits)
            {
                // The core's digits that neither set has.
                let loose = rest - other.digits;
                let cells = size + one.size + other.size;
                if loose.has_at_most(size - 2)
                    && !one.cells.meets(other.cells)
                    && cells <= self.most
                {
                    found.push(self.deduction([one, other], loose, cells));
                }
            }
        }
    }

    fn deduction(&self, sets: [&Als<W>; 2], loose: DigitSet, size: usize) -> Deduction {
        let grid = self.grid;
        let cells = self.core | sets[0].cells | sets[1].cells;
        let mut step =
            Deduction::new(SueDeCoq::ABOUT.rating.plus(7 * (size - 4).min(3))).citing_cells(cells);
        for (side, role) in [FIRST_SIDE, SECOND_SIDE].into_iter().enumerate() {
            let house = grid.rules().cells(self.houses[side]);
            let digits = sets[side].digits | loose;
            for digit in digits {
                step = step.clearing(grid, house - cells, digit);
            }
            let own = Part::new(house & cells, digits);
            step = step.with_role(role, Figure::in_house(self.houses[side], own));
        }
        step
    }
}
