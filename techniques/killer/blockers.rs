//! What strikes a cage's combinations from outside it.
//!
//! | Blocker | Strikes |
//! |---|---|
//! | a cell of the house that is 1 or 2 | a combination with both |
//! | another cage of the house | a combination that has a digit of each of that cage's |
//! | a house whose 7 can go only in the cage | a combination without a 7 |
//!
//! A strike changes no candidate, so it is no step by itself. A step that needs one cites its
//! blocker, and its words recall the strike if the reader has met it before.

use std::rc::Rc;

use hyper_sudoku::plugin::*;
use smallvec::SmallVec;

use super::super::snapshot::PerPosition;
use super::cage::Cage;

/// A step with more blockers than this is no longer one thought.
const MAX_PREMISES: usize = 3;

/// What each kind of blocker adds to a rating, in tenths.
pub(super) const HOUSE_TENTHS: usize = 2;
const CELL_TENTHS: usize = 3;
const CAGE_TENTHS: usize = 4;

/// A combination's place in its cage's list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SetIndex(usize);

impl Member for SetIndex {
    fn index(self) -> usize {
        self.0
    }

    fn from_index(index: usize) -> Self {
        Self(index)
    }
}

/// Some of a cage's combinations.
pub(super) type Picks = Set<SetIndex, 1>;

pub(super) fn picks(sets: &[DigitSet], is_picked: impl Fn(DigitSet) -> bool) -> Picks {
    Picks::first_n(sets.len()).filter(|at| is_picked(sets[at.index()]))
}

pub(super) fn unstruck(sets: &[DigitSet], struck: Picks) -> Vec<DigitSet> {
    (Picks::first_n(sets.len()) - struck).iter().map(|at| sets[at.index()]).collect()
}

/// One or more facts, and the combinations of one cage that they strike.
#[derive(Clone, Default)]
pub(super) struct Blocker {
    pub premises: SmallVec<[Premise; MAX_PREMISES]>,
    pub struck: Picks,
    pub tenths: usize,
}

/// The digits that the cells can have only in the house.
pub(super) fn confined<const W: usize>(
    grid: &Grid<W>,
    cells: CellSet<W>,
    house: House,
) -> DigitSet {
    grid.candidates_in(cells) - grid.candidates_in(cells - grid.rules().cells(house))
}

/// Whether a combination would take one of the `contested` digits from each of a rival's.
pub(super) fn starves(set: DigitSet, rival: &[DigitSet], contested: DigitSet) -> bool {
    rival.iter().all(|&own| own.meets(set & contested))
}

/// The combinations of a cell, taken as a cage of one.
pub(super) fn singletons(digits: DigitSet) -> SmallVec<[DigitSet; 8]> {
    digits.iter().map(DigitSet::of).collect()
}

/// The houses that need a digit from this cage.
pub(super) fn locking_houses<const W: usize>(grid: &Grid<W>, cage: &Cage<W>) -> Vec<Blocker> {
    let rules = grid.rules();
    let houses = rules.houses_meeting(cage.cells) & rules.drawn_houses();
    let mut blockers = Vec::new();
    for digit in grid.candidates_in(cage.cells) {
        let struck = picks(&cage.sets, |set| !set.contains(digit));
        let is_locked = |&house: &House| grid.places_in(house, digit).is_within(cage.cells);
        if !struck.is_empty()
            && let Some(house) = (houses & grid.needing(digit)).iter().find(is_locked)
        {
            let premises = SmallVec::from_slice(&[Premise::House(house, digit)]);
            blockers.push(Blocker { premises, struck, tenths: HOUSE_TENTHS });
        }
    }
    blockers
}

/// The cages of a position, each with its blockers.
pub(super) struct Survey<const W: usize> {
    pub cages: Rc<Vec<Cage<W>>>,
    pub blockers: Vec<Vec<Blocker>>,
}

/// Two cages that want the same digits in a house.
struct Rivalry {
    cage: usize,
    rival: usize,
    contested: DigitSet,
}

impl<const W: usize> Survey<W> {
    pub fn of(grid: &Grid<W>, found: &mut Findings<W>) -> Rc<Self> {
        let kept = found.shared::<PerPosition<Self, W>>();
        kept.borrow_mut().get(grid, |_| Self::new(grid, Cage::all(grid, found)))
    }

    fn new(grid: &Grid<W>, cages: Rc<Vec<Cage<W>>>) -> Self {
        let blockers = cages.iter().map(|cage| locking_houses(grid, cage)).collect();
        let mut survey = Self { cages, blockers };
        let mut rivalries = Vec::new();
        for house in grid.rules().drawn_houses() {
            survey.add_rivals_in(house, grid, &mut rivalries);
        }
        // A rival may starve a combination only once its own have been struck.
        let second_hand: Vec<_> =
            rivalries.iter().flat_map(|own| survey.second_hand(own)).collect();
        second_hand.into_iter().for_each(|(cage, blocker)| survey.blockers[cage].push(blocker));
        survey
    }

    fn add_rivals_in(&mut self, house: House, grid: &Grid<W>, rivalries: &mut Vec<Rivalry>) {
        let open = grid.rules().cells(house) & grid.open();
        let meeting = self.cages.iter().enumerate().filter(|(_, cage)| cage.cells.meets(open));
        let mut present: Vec<_> =
            meeting.map(|(at, cage)| (at, cage, confined(grid, cage.cells, house))).collect();
        present.retain(|(.., digits)| digits.len() > 1);
        for &(at, cage, digits) in present.iter().filter(|(_, cage, _)| cage.sets.len() > 1) {
            let mut add = |premise, tenths, struck: Picks| {
                if !struck.is_empty() {
                    let premises = SmallVec::from_slice(&[premise]);
                    self.blockers[at].push(Blocker { premises, struck, tenths });
                }
            };
            for cell in open - cage.cells {
                let own = grid.candidates(cell);
                if own.len() > 1 && own.is_within(digits) {
                    add(
                        Premise::Cell(cell),
                        CELL_TENTHS,
                        picks(&cage.sets, |set| own.is_within(set)),
                    );
                }
            }
            for &(rival_at, rival, rival_digits) in &present {
                let contested = digits & rival_digits;
                if !rival.cells.meets(cage.cells) && !contested.is_empty() {
                    let struck = picks(&cage.sets, |set| starves(set, &rival.sets, contested));
                    add(rival.premise(), CAGE_TENTHS + rival.total.extra, struck);
                    rivalries.push(Rivalry { cage: at, rival: rival_at, contested });
                }
            }
        }
    }

    fn second_hand(&self, rivalry: &Rivalry) -> Vec<(usize, Blocker)> {
        let (cage, rival) = (&self.cages[rivalry.cage], &self.cages[rivalry.rival]);
        let mut found = Vec::new();
        if self.blockers[rivalry.rival].is_empty() {
            return found;
        }
        for at in Picks::first_n(cage.sets.len()) - all_struck(&self.blockers[rivalry.cage]) {
            let taken = cage.sets[at.index()] & rivalry.contested;
            let spared = picks(&rival.sets, |set| !set.meets(taken));
            if let Some(mut blocker) = cover(&self.blockers[rivalry.rival], spared)
                && blocker.premises.len() < MAX_PREMISES
                && !blocker.premises.contains(&cage.premise())
            {
                let left = unstruck(&rival.sets, blocker.struck);
                blocker.struck = picks(&cage.sets, |set| starves(set, &left, rivalry.contested));
                blocker.premises.insert(0, rival.premise());
                blocker.tenths += CAGE_TENTHS + rival.total.extra;
                found.push((rivalry.cage, blocker));
            }
        }
        found
    }
}

pub(super) fn all_struck(blockers: &[Blocker]) -> Picks {
    blockers.iter().map(|blocker| blocker.struck).collect()
}

/// A few blockers that together strike all of `wanted`. It is greedy: each time it takes the one
/// that strikes most for its cost.
pub(super) fn cover(blockers: &[Blocker], wanted: Picks) -> Option<Blocker> {
    if wanted.is_empty() || !wanted.is_within(all_struck(blockers)) {
        return None;
    }
    let mut chosen = Blocker::default();
    while !wanted.is_within(chosen.struck) {
        let left = wanted - chosen.struck;
        let useful = blockers.iter().filter(|own| own.struck.meets(left));
        let best = useful.min_by_key(|own| 1000 * (own.tenths + 4) / (own.struck & left).len())?;
        for &premise in &best.premises {
            if !chosen.premises.contains(&premise) {
                chosen.premises.push(premise);
            }
        }
        chosen.struck |= best.struck;
        chosen.tenths += best.tenths;
    }
    (chosen.premises.len() <= MAX_PREMISES).then_some(chosen)
}
