//! Why a candidate leaves the other cells of a sum a total that they cannot make.

use hyper_sudoku::plugin::*;

use super::arithmetic::{options, terms};

/// Says why each of some candidates of the sum's cells fails.
pub(super) fn tell(story: &mut Story, sum: &Sum, misfits: &[Candidate]) {
    let grid = story.grid();
    let open = sum.cells() & grid.open();
    let targets: CellSet = misfits.iter().map(|misfit| misfit.cell).collect();
    if open.len() > 2 {
        // List the candidates that the reasons will use. With one target, those are the other
        // cells' only. With several, each target is among the others of another, so list all.
        let argued_from = if targets.len() == 1 { open - targets } else { open };
        story.say(text!("now {options}.", options = options(grid, argued_from)));
    }
    for cell in targets {
        let others = Others::of(grid, sum, cell);
        let own = misfits.iter().filter(|misfit| misfit.cell == cell);
        let digits = own.map(|misfit| misfit.digit).collect();
        let reasons = if open.len() == 2 {
            with_one_other(grid, &others, digits)
        } else {
            with_several_others(grid, &others, digits)
        };
        for (digits, reason) in reasons.into_iter().filter(|(digits, _)| !digits.is_empty()) {
            story.say(text!(
                "if {cell} were {digits}, {reason}.",
                cell,
                digits = any_of(digits),
                reason
            ));
        }
    }
}

/// A sum with one open cell left out, to ask what the others must make for each digit of that cell.
/// For a + b + c = 15 without a, they must make b + c = 15 - a: the total is 15 and the sign -1. If
/// all the others are subtracted, both sides are negated, so that they are added instead.
struct Others {
    /// Its total is what they must make, before the digit of the cell left out is counted.
    sum: Sum,
    /// What that digit is multiplied by when it is counted: 1 or -1.
    sign: i32,
}

impl Others {
    fn of(grid: &Grid, whole: &Sum, cell: Cell) -> Self {
        let others = grid.open().without(cell);
        let mut sum = *whole;
        (sum.plus, sum.minus) = (whole.plus & others, whole.minus & others);
        sum.total = grid.remainder(whole);
        let mut sign = if whole.minus.contains(cell) { 1 } else { -1 };
        if sum.plus.is_empty() {
            std::mem::swap(&mut sum.plus, &mut sum.minus);
            (sum.total, sign) = (-sum.total, -sign);
        }
        Self { sum, sign }
    }

    fn needed(&self, digit: Digit) -> i32 {
        self.sum.total + self.sign * i32::from(digit.value())
    }

    fn any_needed(&self, digits: DigitSet) -> Text {
        any_of(digits.iter().map(|digit| self.needed(digit)))
    }

    /// Whether their candidates can make a total, with no digit twice in a house or cage.
    fn can_make(&self, grid: &Grid, total: i32) -> bool {
        let mut sum = self.sum;
        sum.total = total;
        grid.fitting(&sum).all(|(_, digits)| !digits.is_empty())
    }
}

/// The digits that fail for each reason, with the words that follow "if the cell were that".
type Reasons = [(DigitSet, Text); 4];

fn with_one_other(grid: &Grid, other: &Others, digits: DigitSet) -> Reasons {
    let partner = other.sum.plus;
    let highest = grid.rules().digits().len() as i32;
    let low = digits.filter(|digit| other.needed(digit) < 1);
    let high = digits.filter(|digit| other.needed(digit) > highest);
    let twice = (digits & grid.candidates_in(partner))
        .filter(|digit| other.needed(digit) == i32::from(digit.value()));
    let absent = digits - low - high - twice;
    let wanted = other.any_needed(absent);
    [
        (low, text!("{partner} would be less than 1", partner)),
        (high, text!("{partner} would be more than {highest}", partner, highest)),
        (twice, text!("{partner}, which it sees, would be the same digit", partner)),
        (absent, text!("{partner} would be {wanted}, which it cannot hold", partner, wanted)),
    ]
}

fn with_several_others(grid: &Grid, others: &Others, digits: DigitSet) -> Reasons {
    let highest = grid.rules().digits().len() as i32;
    let range = -highest * others.sum.minus.len() as i32..=highest * others.sum.plus.len() as i32;
    let mut totals = range.filter(|&total| others.can_make(grid, total));
    let least = totals.next().unwrap_or_default();
    let most = totals.next_back().unwrap_or(least);
    let low = digits.filter(|digit| others.needed(digit) < least);
    let high = digits.filter(|digit| others.needed(digit) > most);
    let repeating =
        (digits - low - high).filter(|digit| others.can_make(grid, others.needed(digit)));
    let terms = terms(others.sum.plus, others.sum.minus);
    let reason = |digits: DigitSet, why: Text| {
        let needed = others.any_needed(digits);
        (digits, text!("{terms} would be {needed}, {why}", terms = &terms, needed, why))
    };
    [
        reason(low, text!("but they make at least {least}", least)),
        reason(high, text!("but they make at most {most}", most)),
        reason(digits - low - high - repeating, text!("which they cannot make")),
        reason(
            repeating,
            text!("which they can make only by repeating that digit in its house or cage"),
        ),
    ]
}
