use hyper_sudoku::plugin::*;

use super::als::Als;
use super::catalogue::{Catalogue, SetIds, max_pattern_cells, with_catalogue};
use super::{FIRST_SET, SECOND_SET, clearing_peers, introduce, say_either_holds, why_not_both};

const THIRD_SET: Role = Role::new("third-set");
/// The digit that the second set cannot share with the first, and the one for the third.
const FIRST_LINK: Role = Role::new("first-link");
const SECOND_LINK: Role = Role::new("second-link");

pub(crate) struct AlsXyWing;

impl Technique for AlsXyWing {
    const ABOUT: About = About::of("als-xy-wing", Rating::tenths(75));

    fn find<const W: usize>(&self, grid: &Grid<W>, found: &mut Findings<W>) {
        with_catalogue!(find_among, grid, found);
    }

    fn tell(&self, step: &Deduction, story: &mut Story) {
        let [first, middle, last] =
            [FIRST_SET, SECOND_SET, THIRD_SET].map(|role| step.role(role).part());
        let [x, y] = [FIRST_LINK, SECOND_LINK].map(|role| step.role(role).part().digit());
        let z = step.removed_digits();
        introduce(story, 1, first);
        introduce(story, 2, middle);
        introduce(story, 3, last);
        story.say(message!("als-xy-wing-middle", x, y));
        for (link, ordinal, end) in [(x, 1, first), (y, 3, last)] {
            let why = why_not_both(story, link, [middle, end]);
            story.say(message!("als-xy-wing-end", link, ordinal, why, z));
        }
        say_either_holds(step, story, first.cells | last.cells);
    }
}

fn find_among<const W: usize, const N: usize>(
    sets: &Catalogue<W, N>,
    grid: &Grid<W>,
    found: &mut Findings<W>,
) {
    let most = max_pattern_cells(found);
    let mut wings = Wings { grid, removed: [CellSet::EMPTY; 16] };
    let changed = sets.meeting(found.changed_cells());
    // The first wing is the smaller.
    for first in sets.up_to((most - 1) / 2) {
        let one = sets.set(first);
        let mut allies = [SetIds::EMPTY; 16];
        one.digits.iter().for_each(|z| allies[z.index()] = sets.allies(grid, one, z));
        for x in one.digits {
            let allies: SetIds<N> =
                one.digits.without(x).iter().map(|z| allies[z.index()]).collect();
            let allies = allies.after(first);
            for pivot in sets.rivals(one, x) & sets.up_to(most - 2 * one.size) {
                let is_new = changed.contains(first) || changed.contains(pivot);
                let pivot = sets.set(pivot);
                let lasts = allies & sets.up_to(most - one.size - pivot.size);
                let lasts = if is_new { lasts } else { lasts & changed };
                if lasts.is_empty() {
                    continue;
                }
                for y in pivot.digits.without(x) {
                    (lasts & sets.rivals(pivot, y)).iter().for_each(|last| {
                        wings.offer(found, pivot, [(one, x), (sets.set(last), y)]);
                    });
                }
            }
        }
    }
}

fn rating(cells: usize) -> Rating {
    AlsXyWing::ABOUT.rating.plus(cells.saturating_sub(4).min(4))
}

struct Wings<'g, const W: usize> {
    grid: &'g Grid<'g, W>,
    /// Many wings give the same removal, and a list wants only the first.
    removed: [CellSet<W>; 16],
}

impl<const W: usize> Wings<'_, W> {
    fn offer(&mut self, found: &mut Findings<W>, pivot: &Als<W>, ends: [(&Als<W>, Digit); 2]) {
        let [(one, x), (other, y)] = ends;
        let rating = rating(pivot.size + one.size + other.size);
        let targets = |digit| one.seen(self.grid, digit) & other.seen(self.grid, digit);
        let digits = (one.digits & other.digits).without(x).without(y);
        let is_news = |digit: Digit| !targets(digit).is_within(self.removed[digit.index()]);
        if !digits.iter().any(is_news) || !found.wants(rating) {
            return;
        }
        if !found.wants_only_best() {
            digits.iter().for_each(|digit| self.removed[digit.index()] |= targets(digit));
        }
        let step = Deduction::new(rating)
            .citing_cells(pivot.cells | one.cells | other.cells)
            .with_role(FIRST_SET, one.part())
            .with_role(SECOND_SET, pivot.part())
            .with_role(THIRD_SET, other.part())
            .with_role(FIRST_LINK, Part::new(one.cells | pivot.cells, x))
            .with_role(SECOND_LINK, Part::new(pivot.cells | other.cells, y));
        found.push(clearing_peers(step, self.grid, one.cells | other.cells, digits));
    }
}
