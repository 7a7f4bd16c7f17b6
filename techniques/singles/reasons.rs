//! The wording that the singles share: which digits block, and where they stand.

use std::collections::BTreeSet;

use hyper_sudoku::plugin::*;

pub(crate) fn placed(step: &Deduction) -> Candidate {
    step.placement().expect("the step places a digit")
}

/// Why the digit has one place in the house that the step cites.
pub(crate) fn only_place(step: &Deduction, words: &Words) -> String {
    let Candidate { cell, digit } = placed(step);
    let (house, _) = step.cited_houses().next().expect("the step cites a house");
    let (grid, rules) = (words.grid(), words.rules());
    let (name, wanted, here) = (words.house(house), words.a_digit(digit), words.cell(cell));
    let mut others = (rules.cells(house) & grid.open()).without(cell);
    if others.is_empty() {
        return format!(
            "{name} has one empty cell, and lacks only {wanted}. So {here} is {}.",
            words.digit(digit)
        );
    }

    let mut reasons = Vec::new();
    let blocked = |blocker: Cell, others: CellSet| rules.drawn_peers(blocker) & others;
    while let Some(blocker) = (grid.solved(digit).iter())
        .filter(|&blocker| !blocked(blocker, others).is_empty())
        .max_by_key(|&blocker| {
            (blocked(blocker, others).len(), out_of_sight(rules, blocker, others).is_empty())
        })
    {
        reasons.push(blocking(words, Candidate { cell: blocker, digit }, blocked(blocker, others)));
        words.show_blockers(CellSet::of(blocker));
        others -= blocked(blocker, others);
    }
    let gone = others.iter().map(|cell| (Candidate { cell, digit }, words.cell(cell)));
    reasons.extend(removed_earlier(words, gone));
    format!("{name} needs {wanted}. {}. That leaves {here}.", clauses(reasons))
}

/// "the 6 in r1c2 rules out r4c2".
fn blocking(words: &Words, blocker: Candidate, cells: CellSet) -> String {
    let unusual = out_of_sight(words.rules(), blocker.cell, cells);
    let ways = unusual.iter().filter_map(|cell| words.around(CellSet::of(blocker.cell).with(cell)));
    let by_way = format!(
        "{} by way of {}",
        words.cells(unusual),
        words.all_of(ways.collect::<BTreeSet<_>>())
    );
    let ruled_out = match (words.cells(cells - unusual), unusual.is_empty()) {
        (plain, true) => plain,
        (plain, false) if plain.is_empty() => by_way,
        (plain, false) => format!("{plain} (and {by_way})"),
    };
    format!(
        "the {} in {} rules out {ruled_out}",
        words.digit(blocker.digit),
        words.cell(blocker.cell)
    )
}

/// Those of the cells that the blocker sees only by a window, a diagonal or a cage.
fn out_of_sight(rules: &Rules, blocker: Cell, cells: CellSet) -> CellSet {
    (rules.drawn_peers(blocker) & cells)
        - rules.area(rules.houses_of(blocker) & classic_houses(rules))
}

pub(super) fn classic_houses<const W: usize>(rules: &Rules<W>) -> HouseSet {
    rules.family(HouseKind::Row) | rules.family(HouseKind::Column) | rules.family(HouseKind::Box)
}

/// A clause for each house, cage or earlier step that keeps some of `digits` out of the cell.
pub(super) fn kept_out(words: &Words, cell: Cell, mut digits: DigitSet) -> Vec<String> {
    let (grid, rules) = (words.grid(), words.rules());
    let houses = (rules.houses_of(cell) & rules.drawn_houses()).iter();
    let cage = rules.cages().iter().copied().find(|cage| cage.contains(cell));
    let mut reasons = Vec::new();
    for (house, cells) in
        houses.map(|house| (Some(house), rules.cells(house))).chain(cage.map(|cage| (None, cage)))
    {
        let held = digits.filter(|digit| grid.solved(digit).meets(cells));
        if !held.is_empty() {
            let name = house.map_or_else(|| words.cage(cells), |house| words.house(house));
            reasons.push(format!("{name} has {}", words.digits(held)));
            words.show_blockers(held.iter().map(|digit| grid.solved(digit) & cells).collect());
            digits -= held;
        }
    }
    let gone = digits.iter().map(|digit| (Candidate { cell, digit }, words.digit(digit)));
    reasons.extend(removed_earlier(words, gone));
    reasons
}

/// Clauses for named candidates that no digit on the board blocks.
fn removed_earlier(words: &Words, gone: impl Iterator<Item = (Candidate, String)>) -> Vec<String> {
    let mut gone: Vec<_> =
        gone.map(|(candidate, name)| (words.step_that_removed(candidate), name)).collect();
    gone.sort_by_key(|(step, _)| *step);
    let clause = |group: &[(Option<usize>, String)]| {
        let names = words.all_of(group.iter().map(|(_, name)| name.clone()));
        match group[0].0 {
            Some(step) => format!("step {step} ruled out {names}"),
            None => format!("the notes rule out {names}"),
        }
    };
    gone.chunk_by(|one, other| one.0 == other.0).map(clause).collect()
}

/// Joins clauses that may hold lists of their own.
pub(crate) fn clauses(mut clauses: Vec<String>) -> String {
    let separator = if clauses.len() > 2 && clauses.iter().any(|clause| clause.contains(',')) {
        "; "
    } else {
        ", "
    };
    if let [_, .., last] = &mut clauses[..] {
        last.insert_str(0, "and ");
    }
    clauses.join(separator)
}
