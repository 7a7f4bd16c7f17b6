//! Why a candidate leaves the other cells of a sum a total that they cannot make.

use std::collections::BTreeSet;

use hyper_sudoku::plugin::*;

use super::arithmetic::{number, terms};

pub(super) fn explain(step: &Deduction, words: &Words, sum: &Sum) -> String {
    let (grid, removals) = (words.grid(), words.removals(step));
    let open = sum.cells() & grid.open();
    let reasons = if open.len() == 2 { with_one_other } else { with_several_others };
    let reasons = step.targets().iter().flat_map(|cell| {
        let reasons = reasons(words, &Others::of(words, sum, cell), removed_from(step, cell));
        reasons.into_iter().filter(|(digits, _)| !digits.is_empty()).map(move |(digits, reason)| {
            format!("{} in {} would {reason}", words.any_digit(digits), words.cell(cell))
        })
    });
    let reasons = reasons.collect::<Vec<_>>().join("; ");
    if open.len() == 2 {
        return format!("But {reasons}. Remove {removals}.");
    }
    let options = open
        .iter()
        .map(|cell| format!("{} is {}", words.cell(cell), words.any_digit(grid.candidates(cell))));
    format!("Now {}. So {reasons}. Remove {removals}.", options.collect::<Vec<_>>().join("; "))
}

fn removed_from(step: &Deduction, cell: Cell) -> DigitSet {
    step.removed_digits().filter(|digit| step.targets_of(digit).contains(cell))
}

/// A sum's open cells but one, turned so that some cell is added.
struct Others {
    plus: CellSet,
    minus: CellSet,
    /// They must make `rest`, plus `sign` times the digit of the cell left out.
    rest: i32,
    sign: i32,
}

impl Others {
    fn of(words: &Words, sum: &Sum, cell: Cell) -> Self {
        let (others, rest) = (words.grid().open().without(cell), words.grid().remainder(sum));
        let (plus, minus) = (sum.plus & others, sum.minus & others);
        let sign = if sum.minus.contains(cell) { 1 } else { -1 };
        if plus.is_empty() {
            Self { plus: minus, minus: plus, rest: -rest, sign: -sign }
        } else {
            Self { plus, minus, rest, sign }
        }
    }

    fn needed(&self, digit: Digit) -> i32 {
        self.rest + self.sign * value(digit)
    }

    fn any_needed(&self, words: &Words, digits: DigitSet) -> String {
        words.any_of(digits.iter().map(|digit| number(self.needed(digit))))
    }

    /// What their candidates can make if digits may repeat.
    fn totals(&self, grid: &Grid) -> BTreeSet<i32> {
        (self.plus | self.minus).iter().fold(BTreeSet::from([0]), |totals, cell| {
            let sign = if self.minus.contains(cell) { -1 } else { 1 };
            let with = |digit| totals.iter().map(move |total| total + sign * value(digit));
            grid.candidates(cell).iter().flat_map(with).collect()
        })
    }
}

fn value(digit: Digit) -> i32 {
    digit.value().into()
}

/// The digits that fail for each reason, with the words that follow "would".
type Reasons = [(DigitSet, String); 4];

fn with_one_other(words: &Words, other: &Others, digits: DigitSet) -> Reasons {
    let (partner, side) = (words.cells(other.plus), words.rules().digits().len() as i32);
    let low = digits.filter(|digit| other.needed(digit) < 1);
    let high = digits.filter(|digit| other.needed(digit) > side);
    let twice = (digits & words.grid().candidates_in(other.plus))
        .filter(|digit| other.needed(digit) == value(digit));
    let absent = digits - low - high - twice;
    let wanted = other.any_needed(words, absent);
    [
        (low, format!("leave {partner} less than 1")),
        (high, format!("need more than {side} in {partner}")),
        (twice, format!("need the same digit in {partner}, which it sees")),
        (absent, format!("need {wanted} in {partner}, which it cannot hold")),
    ]
}

fn with_several_others(words: &Words, others: &Others, digits: DigitSet) -> Reasons {
    let totals = others.totals(words.grid());
    let [least, most] = [totals.first(), totals.last()].map(|end| end.copied().unwrap_or(0));
    let low = digits.filter(|digit| others.needed(digit) < least);
    let high = digits.filter(|digit| others.needed(digit) > most);
    let repeating = digits.filter(|digit| totals.contains(&others.needed(digit)));
    let terms = terms(words, others.plus, others.minus);
    let exactly = |digits: DigitSet, why| {
        (digits, format!("need {terms} = {}, {why}", others.any_needed(words, digits)))
    };
    [
        (low, format!("need {terms} to be under {}, the least that they can make", number(least))),
        (high, format!("need {terms} to be over {}, the most that they can make", number(most))),
        exactly(digits - low - high - repeating, "which they cannot make"),
        exactly(repeating, "which would repeat a digit in a house or cage"),
    ]
}
