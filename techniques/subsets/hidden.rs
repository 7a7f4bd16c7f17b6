use hyper_sudoku::plugin::*;

use super::super::singles::tell_direct_single;
use super::SUBSET;
use super::kernel::tight_choices;

pub(crate) struct HiddenSubset<const N: usize>;

impl<const N: usize> Technique for HiddenSubset<N> {
    const ABOUT: About = match N {
        2 => About::of("hidden-pair", Rating::tenths(34)).direct_from(Rating::tenths(20)),
        3 => About::of("hidden-triple", Rating::tenths(40)).direct_from(Rating::tenths(25)),
        _ => About::of("hidden-quad", Rating::tenths(54)),
    };

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        let rules = grid.rules();
        // For each digit, the houses where it has few enough places.
        let mut narrow = [HouseSet::EMPTY; 16];
        for digit in rules.digits() {
            for count in 2..N + 1 {
                narrow[digit.index()] |= grid.houses_with_places(digit, count);
            }
        }
        let changed: HouseSet =
            found.changed_digits().iter().map(|digit| narrow[digit.index()]).collect();
        // `with_more_than[k]` is the houses in which more than k digits have so few places.
        let mut with_more_than = [HouseSet::EMPTY; N];
        for &houses in &narrow[..rules.size().side()] {
            for count in (1..N).rev() {
                with_more_than[count] |= with_more_than[count - 1] & houses;
            }
            with_more_than[0] |= houses;
        }
        let changed = changed & with_more_than[N - 1];
        // Once an easier pattern has been found, only a direct form can still be chosen.
        let wants_any_form = found.wants(Self::ABOUT.rating);
        let houses = if wants_any_form { changed } else { changed & rules.drawn_houses() };
        for house in (rules.houses_meeting(found.changed_cells()) & houses) - Self::too_full(grid) {
            // A fixed length lets the loop unroll.
            let bit = |at: usize| u64::from(narrow[at].contains(house)) << at;
            let digits = DigitSet::from_bits((0..if W == 2 { 9 } else { 16 }).map(bit).sum());
            let area = rules.cells(house);
            let places = |digit| grid.places(digit) & area;
            tight_choices(digits, places, N, N, |digits, cells| {
                let others = grid.candidates_in(cells) - digits;
                let opened = Self::opened_single(grid, house, cells, others);
                if !others.is_empty() && (wants_any_form || opened.is_some()) {
                    let step = Self::deduction(grid, house, cells, digits);
                    found.push(match Self::ABOUT.direct_rating.zip(opened) {
                        Some((rating, digit)) => step.direct(rating, house, digit),
                        None => step,
                    });
                }
            });
        }
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let house: HouseSet = step.cited_houses().map(|(house, _)| house).collect();
        let Part { cells, digits } = step.role(SUBSET).part();
        story.say(message!("hidden-subset-step", house, digits, cells));
        story.say_removals();
        tell_direct_single(step, story);
    }
}

impl<const N: usize> HiddenSubset<N> {
    /// The houses with too few open cells for a subset that removes something.
    fn too_full<const W: usize>(grid: &Grid<W>) -> HouseSet {
        let rules = grid.rules();
        let with_none_over: HouseSet =
            (0..=N).map(|count| grid.houses_with_open_cells(count)).collect();
        // A subset leaves the house's other open cells only as many digits as there are such cells.
        // So one other cell would be a naked single, and two would have at most two candidates
        // each. That does not hold in a hidden window, whose cells may still list a digit that it
        // has.
        let singles = grid.cells_with_candidates(1);
        let pairs = singles | grid.cells_with_candidates(2);
        let without_single = grid.houses_with_open_cells(N + 1) - rules.houses_meeting(singles);
        let without_pair = grid.houses_with_open_cells(N + 2) - rules.houses_meeting_twice(pairs);
        with_none_over | ((without_single | without_pair) & rules.drawn_houses())
    }

    fn deduction<const W: usize>(
        grid: &Grid<W>,
        house: House,
        cells: CellSet<W>,
        digits: DigitSet,
    ) -> Deduction {
        let mut step = Deduction::new(Self::ABOUT.rating)
            .citing(digits.iter().map(|digit| Premise::House(house, digit)))
            .with_role(SUBSET, Part::new(cells, digits));
        for other in grid.rules().digits() - digits {
            step = step.clearing(grid, cells, other);
        }
        step
    }

    /// Which of the cells' `others` digits, if any, has one place in a drawn house once it has left
    /// them. That makes the form direct.
    fn opened_single<const W: usize>(
        grid: &Grid<W>,
        house: House,
        cells: CellSet<W>,
        others: DigitSet,
    ) -> Option<Digit> {
        if !grid.rules().drawn_houses().contains(house) {
            return None;
        }
        others.iter().find(|&other| (grid.places_in(house, other) - cells).single().is_some())
    }
}
