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
        tell(story, cage, Text::cage(cage.plus));
    } else {
        arithmetic::say_statement(story, cage);
        tell(story, cage, text!("that"));
    }
}

/// Lists and strikes the combinations of a sum whose open cells must all differ. `subject` starts
/// the list: "the total" gives "the total is 3+9, 4+8 or 5+7".
pub(super) fn tell(story: &mut Story, sum: &Sum, subject: Text) {
    let grid = story.grid();
    let open = sum.plus & grid.open();
    let mut sets = all_combinations(grid, sum);
    let absent = absent_digits(&sets, grid.candidates_in(open));
    if sets.len() > SHORT_LIST && !absent.is_empty() {
        let reasons = why_absent(story, open, absent).into_iter().map(|(reason, _)| reason);
        story.say(text!("{reasons}.", reasons = clauses(reasons)));
        sets.retain(|set| !set.meets(absent));
        if sets.len() <= MAX_LISTED {
            story.say(text!(
                "without {absent}, the total is {sets}.",
                absent = any_of(absent),
                sets = spell(&sets)
            ));
        }
    } else if sets.len() <= MAX_LISTED {
        let is = if sets.len() == 1 { "can only be" } else { "is" };
        story.say(text!("{subject} {is} {sets}.", subject, is, sets = spell(&sets)));
    }
    if sets.len() > MAX_LISTED {
        let (count, left) = (sets.len(), live_combinations(grid, sum).len());
        story.say(text!("{options}.", options = arithmetic::options(grid, open)));
        story.say(text!("of {count} combinations, {left} fit those candidates.", count, left));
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
        let reason = text!("{digits} can go only in {places}", digits, places);
        strike(story, &mut sets, reason, |set| digits.is_within(set));
    }
    if sets.len() < listed {
        story.say(text!("so it is {sets}.", sets = spell(&sets)));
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
        story.say(text!("{reason}, which rules out {struck}.", reason, struck));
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
            let digits = all_of(held.iter().map(a_digit));
            reasons.push((text!("{group} already has {digits}", group, digits), held));
            absent -= held;
        }
    }
    if !absent.is_empty() {
        let none = if open.len() == 2 { "neither cell" } else { "none of the cells" };
        reasons.push((text!("{none} can be {digits}", none, digits = any_of(absent)), absent));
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
