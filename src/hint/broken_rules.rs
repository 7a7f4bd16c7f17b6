//! Wrong digits that need no proof, because they break a rule outright.

use super::{Hint, HintLevel};
use crate::__message as message;
use crate::board::{Rules, Sum};
use crate::model::{Candidate, CellSet, Puzzle};
use crate::wording::{Speller, Text, joined};

/// Names every rule that the entries in `wrong` break, and says whether there was any.
pub(super) fn name_broken_rules(hint: &mut Hint, speller: Speller, wrong: CellSet) -> bool {
    let Speller { rules, puzzle, .. } = speller;
    let mut faults = Vec::new();
    for &entry in puzzle.entries.iter().filter(|entry| wrong.contains(entry.cell)) {
        // Two wrong entries that clash are named once, and a correct digit is the better witness.
        let correct = puzzle.filled().filter(|other| !wrong.contains(other.cell));
        let later = puzzle.filled().filter(|other| wrong.contains(other.cell) && *other > entry);
        if let Some(other) = rules.first_clash(entry, correct.chain(later)) {
            faults.push(message!(
                "mistake-clash",
                digit = entry.digit,
                here = entry.cell,
                there = other.cell,
                group = shared_group(rules, entry, other)
            ));
            hint.highlights.blockers.push(puzzle.size.coord(other.cell));
        }
    }
    for (_, sum) in rules.sums().filter(|(_, sum)| sum.is_stated() && sum.plus.meets(wrong)) {
        faults.extend(broken_sum(puzzle, sum));
    }
    let is_broken = !faults.is_empty();
    faults.into_iter().for_each(|fault| hint.say(speller, HintLevel::Reasoning, fault));
    is_broken
}

pub(super) fn shared_group(rules: &Rules, one: Candidate, other: Candidate) -> Text {
    Text::around(rules, CellSet::of(one.cell).with(other.cell)).unwrap_or_default()
}

fn broken_sum(puzzle: &Puzzle, cage: &Sum) -> Option<Text> {
    let held = puzzle.filled().filter(|filled| cage.plus.contains(filled.cell));
    let values: Vec<i32> = held.map(|filled| filled.digit.value().into()).collect();
    let total: i32 = values.iter().sum();
    let is_full = values.len() == cage.plus.len();
    let mut addition = joined(values.iter().copied(), " + ");
    if values.len() > 1 {
        addition = joined([addition, total.into()], " = ");
    }
    let (wanted, cage) = (cage.total, Text::group(cage.plus));
    if is_full {
        (total != wanted).then(|| message!("mistake-wrong-sum", cage, addition, wanted))
    } else {
        (total >= wanted).then(|| message!("mistake-sum-too-high", cage, addition))
    }
}
