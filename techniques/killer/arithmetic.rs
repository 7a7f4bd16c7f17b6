//! Spells out the arithmetic of sums.

use hyper_sudoku::plugin::*;

use super::live_combinations;

/// A longer list of combinations helps nobody.
pub(super) const MAX_LISTED: usize = 8;

pub(super) fn cited_sum<'w>(step: &Deduction, words: &Words<'w>) -> &'w Sum {
    let &[Premise::Sum(id)] = step.premises() else { unreachable!("the step cites one sum") };
    words.rules().sum(id)
}

/// "r1c1 + r1c2 − r2c1".
pub(super) fn terms(words: &Words, plus: CellSet, minus: CellSet) -> String {
    let added = plus.iter().map(|cell| words.cell(cell)).collect::<Vec<_>>().join(" + ");
    minus.iter().fold(added, |text, cell| format!("{text} − {}", words.cell(cell)))
}

pub(super) fn number(value: i32) -> String {
    value.to_string().replace('-', "−")
}

/// "r1c1 + r1c2 = 7" for the open cells, turned so that some cell is added.
fn open_equation(words: &Words, sum: &Sum) -> String {
    let (open, rest) = (words.grid().open(), words.grid().remainder(sum));
    let (plus, minus) = (sum.plus & open, sum.minus & open);
    if plus.is_empty() || (rest < 0 && !minus.is_empty()) {
        format!("{} = {}", terms(words, minus, plus), number(-rest))
    } else {
        format!("{} = {}", terms(words, plus, minus), number(rest))
    }
}

/// Where a sum comes from, and what it asks of the cells that are still open.
pub(crate) fn statement(words: &Words, sum: &Sum) -> String {
    let grid = words.grid();
    let solved = sum.cells() - grid.open();
    words.show_blockers(solved);
    let held = solved.iter().filter_map(|cell| {
        Some(format!("{} in {}", words.digit(grid.digit(cell)?), words.cell(cell)))
    });
    let (held, rest) = (words.all_of(held), open_equation(words, sum));
    match (sum.is_cage(), solved.is_empty()) {
        (true, true) => format!("{} says that {rest}.", words.cage(sum.plus)),
        (true, false) => format!("{} has {held}, which leaves {rest}.", words.cage(sum.plus)),
        (false, true) => derivation(words, sum),
        (false, false) => format!("{} With {held}, that leaves {rest}.", derivation(words, sum)),
    }
}

fn derivation(words: &Words, sum: &Sum) -> String {
    let rules = words.rules();
    let area = rules.area(sum.region);
    let (innies, outies) = (sum.cells() & area, sum.cells() - area);
    let counted = (area - innies) | outies;
    let cages = rules.sums().filter(|(_, cage)| cage.is_cage() && cage.plus.is_within(counted));
    let totals: Vec<_> = cages.map(|(_, cage)| cage.total).collect();
    let whole = rules.digits().iter().map(|digit| i32::from(digit.value())).sum::<i32>()
        * sum.region.len() as i32;
    let (houses, adds) =
        (words.houses(sum.region), if sum.region.len() == 1 { "adds" } else { "add" });
    let caged: i32 = totals.iter().sum();
    let addition = totals.iter().map(i32::to_string).collect::<Vec<_>>().join(" + ");
    let (covers, sticks) =
        if totals.len() == 1 { ("covers", "sticks") } else { ("cover", "stick") };
    let plural = |cells: CellSet| if cells.len() == 1 { "" } else { "s" };
    let mut cages = match totals.len() {
        0 => return format!("{houses} {adds} up to {whole}."),
        1 => format!("A cage of {caged} {covers} all of that"),
        _ => format!("Cages of {addition} = {caged} {covers} all of that"),
    };
    if !innies.is_empty() {
        cages += &format!(" except {}, the innie{}", words.cells(innies), plural(innies));
    }
    if !outies.is_empty() {
        cages += &format!(
            ", and {sticks} out into {}, the outie{}",
            words.cells(outies),
            plural(outies)
        );
    }
    let (from, less) = if sum.plus.meets(area) { (whole, caged) } else { (caged, whole) };
    let terms = terms(words, sum.plus, sum.minus);
    format!(
        "{houses} {adds} up to {whole}. {cages}. So {terms} = {from} − {less} = {}.",
        number(sum.total)
    )
}

/// The combinations, and the removal of the digits that are in none of them.
pub(super) fn unused_digits(step: &Deduction, words: &Words, cage: &Sum) -> String {
    format!("{} Remove the other digits: {}.", combinations(words, cage), words.removals(step))
}

/// "The candidates there allow only 6+9 or 7+8."
pub(super) fn combinations(words: &Words, cage: &Sum) -> String {
    let sets = live_combinations(words.grid(), cage);
    let spell =
        |set: &DigitSet| set.iter().map(|digit| words.digit(digit)).collect::<Vec<_>>().join("+");
    let count = (cage.plus & words.grid().open()).len();
    let is_all =
        sets.len() == words.rules().combinations(count, words.grid().remainder(cage)).len();
    match (sets.len(), is_all) {
        (count, _) if count > MAX_LISTED => {
            format!("The candidates there allow {count} sets of different digits.")
        }
        (_, true) => format!("That can only be {}.", words.any_of(sets.iter().map(spell))),
        (_, false) => {
            format!("The candidates there allow only {}.", words.any_of(sets.iter().map(spell)))
        }
    }
}
