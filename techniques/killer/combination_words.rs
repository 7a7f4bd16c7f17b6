//! Lists the combinations of a sum, and strikes those that fail, each with its reason.

use hyper_sudoku::plugin::*;

use super::super::singles::reasons::groups_around;
use super::super::subsets::kernel::tight_choices;
use super::{arithmetic, can_fill, live_combinations};

/// No total on a 9×9 grid has more combinations than this. A longer list helps nobody.
pub(super) const MAX_LISTED: usize = 12;
/// With more than this, the digits that cannot be used are named before any is listed.
const SHORT_LIST: usize = 6;

/// For a cage: what it asks of its open cells, and the combinations that are left.
pub(super) fn tell_cage(story: &mut Story, cage: &Sum) {
    let is_untouched = cage.plus.is_within(story.grid().open());
    if is_untouched && all_combinations(story.grid(), cage).len() <= SHORT_LIST {
        tell(story, cage, |sets| {
            message!("combinations-of-cage", cage = Text::group(cage.plus), sets)
        });
    } else {
        arithmetic::say_statement(story, cage);
        tell(story, cage, |sets| message!("combinations-of-rest", sets));
    }
}

/// Lists and strikes the combinations of a sum whose open cells must all differ. `listing` makes
/// the sentence that lists them, such as "The total is 3+9, 4+8 or 5+7."
pub(super) fn tell(story: &mut Story, sum: &Sum, listing: impl FnOnce(Text) -> Text) {
    let grid = story.grid();
    let open = sum.plus & grid.open();
    let mut sets = all_combinations(grid, sum);
    let absent = absent_digits(&sets, grid.candidates_in(open));
    if sets.len() > SHORT_LIST && !absent.is_empty() {
        let reasons = why_absent(story, open, absent).into_iter().map(|(reason, _)| reason);
        story.say(message!("sentence", clauses = clauses(reasons)));
        sets.retain(|set| !set.meets(absent));
        if sets.len() <= MAX_LISTED {
            story.say(message!(
                "combinations-without",
                absent = any_of(absent),
                sets = spell(&sets)
            ));
        }
    } else if sets.len() <= MAX_LISTED {
        story.say(listing(spell(&sets)));
    }
    if sets.len() > MAX_LISTED {
        let (count, left) = (sets.len(), live_combinations(grid, sum).len());
        story.say(message!("sentence", clauses = arithmetic::options(grid, open)));
        story.say(message!("combinations-counted", count, left));
        return;
    }

    let listed = sets.len();
    let absent = absent_digits(&sets, grid.candidates_in(open));
    for (reason, digits) in why_absent(story, open, absent) {
        strike(story, &mut sets, reason, |set| set.meets(digits));
    }
    for cell in open {
        let reason = arithmetic::options(grid, CellSet::of(cell));
        strike(story, &mut sets, reason, |set| !set.meets(grid.candidates(cell)));
    }
    while let Some(&failing) = sets.iter().find(|&&set| !can_fill(grid, open, set)) {
        let (digits, places) = crowded_digits(grid, open, failing);
        let reason = message!("claim-confined", digits, places);
        strike(story, &mut sets, reason, |set| digits.is_within(set));
    }
    if sets.len() < listed {
        story.say(message!("combinations-left", sets = spell(&sets)));
    }
}

fn all_combinations(grid: &Grid, sum: &Sum) -> Vec<DigitSet> {
    grid.rules().combinations((sum.plus & grid.open()).len(), grid.remainder(sum))
}

/// "3+9 or 4+8".
fn spell(sets: &[DigitSet]) -> Text {
    any_of(sets.iter().map(|&set| joined(set, "+")))
}

fn strike(
    story: &mut Story,
    sets: &mut Vec<DigitSet>,
    reason: Text,
    fails: impl Fn(DigitSet) -> bool,
) {
    let struck: Vec<_> = sets.extract_if(.., |set| fails(*set)).collect();
    if !struck.is_empty() {
        let struck = all_of(struck.into_iter().map(|set| joined(set, "+")));
        story.say(message!("combinations-struck", reason, sets = struck));
    }
}

/// Picks a few unavailable digits to blame for all the sets that need any unavailable digit. It is
/// greedy: each time it takes the digit that is in the most sets not yet accounted for.
fn absent_digits(sets: &[DigitSet], available: DigitSet) -> DigitSet {
    let mut spoiled: Vec<_> = sets.iter().map(|&set| set - available).collect();
    let mut absent = DigitSet::EMPTY;
    loop {
        let uses = |&digit: &Digit| spoiled.iter().filter(|set| set.contains(digit)).count();
        let all: DigitSet = spoiled.iter().copied().collect();
        let Some(digit) = all.iter().max_by_key(uses) else { return absent };
        absent.insert(digit);
        spoiled.retain(|set| !set.contains(digit));
    }
}

/// Reasons why no open cell has some digits, each with the digits that it accounts for.
fn why_absent(story: &mut Story, open: CellSet, mut absent: DigitSet) -> Vec<(Text, DigitSet)> {
    let grid = story.grid();
    let mut reasons = Vec::new();
    for (group, cells) in groups_around(grid.rules(), open) {
        let held = absent.filter(|digit| grid.solved(digit).meets(cells));
        if !held.is_empty() {
            story.show_blockers(held.iter().map(|digit| grid.solved(digit) & cells).collect());
            reasons.push((message!("claim-already-has", group, digits = held), held));
            absent -= held;
        }
    }
    if !absent.is_empty() {
        reasons.push((
            message!("claim-no-cell-can-be", cells = open.len(), digits = any_of(absent)),
            absent,
        ));
    }
    reasons
}

/// Why a set cannot fill the cells: some of its digits, and the too few cells that can hold them.
/// For example, 1 and 2 can both go only in r1c1.
fn crowded_digits(grid: &Grid, open: CellSet, set: DigitSet) -> (DigitSet, CellSet) {
    let mut crowded = None;
    for size in 2..=set.len() {
        tight_choices(
            set,
            |digit| open & grid.places(digit),
            size,
            size - 1,
            |digits, cells| {
                crowded.get_or_insert((digits, cells));
            },
        );
        if crowded.is_some() {
            break;
        }
    }
    crowded.expect("by Hall's theorem, a set that cannot fill the cells has such digits")
}
