//! The wording that the singles share: which digits block, and where they stand.

use hyper_sudoku::plugin::*;

/// What more earlier steps than this have removed is told in one clause.
const MAX_STEPS_APART: usize = 3;

pub(crate) fn placed(step: &Deduction) -> Candidate {
    step.placement().expect("the step places a digit")
}

/// Why the digit has one place in the house that the step cites.
pub(crate) fn tell_only_place(step: &Deduction, story: &mut Story) {
    let Candidate { cell, digit } = placed(step);
    let (house, _) = step.cited_houses().next().expect("the step cites a house");
    let others = (story.rules().cells(house) & story.grid().open()).without(cell);
    if others.is_empty() {
        story.say(message!("full-house-step", house, digit));
        story.say(message!("so-cell-is", cell, digit));
        return;
    }
    let reasons = closed_to(story, digit, others);
    story.say(message!("needs-digit", house, digit));
    story.say(message!("sentence", clauses = clauses(reasons)));
    story.say(message!("leaves-cells", cells = cell));
}

/// A clause for each digit on the board, or earlier step, that closes some of the cells to `digit`.
pub(crate) fn closed_to(story: &mut Story, digit: Digit, mut cells: CellSet) -> Vec<Text> {
    let rules = story.rules();
    let mut reasons = Vec::new();
    loop {
        let blocked = |blocker: Cell| rules.drawn_peers(blocker) & cells;
        let is_plain = |blocker: Cell| seen_only_by_variant(rules, blocker, cells).is_empty();
        let blockers = story.grid().solved(digit).filter(|blocker| !blocked(blocker).is_empty());
        let best =
            blockers.iter().max_by_key(|&blocker| (blocked(blocker).len(), is_plain(blocker)));
        let Some(blocker) = best else { break };
        reasons.push(blocking(story, Candidate { cell: blocker, digit }, blocked(blocker)));
        story.show_blockers(CellSet::of(blocker));
        cells -= blocked(blocker);
    }
    let gone = cells.iter().map(|cell| (Candidate { cell, digit }, cell.into()));
    reasons.extend(removed_earlier(story, gone));
    reasons
}

/// "the 6 in r1c2 rules out r4c2".
fn blocking(story: &Story, blocker: Candidate, cells: CellSet) -> Text {
    let unusual = seen_only_by_variant(story.rules(), blocker.cell, cells);
    let plain = cells - unusual;
    let mut ways = Vec::new();
    let way_to = |cell| {
        let apart = Text::apart(story.rules(), blocker.cell, cell);
        apart.or_else(|| story.around(CellSet::of(blocker.cell).with(cell)))
    };
    for way in unusual.iter().filter_map(way_to) {
        if !ways.contains(&way) {
            ways.push(way);
        }
    }
    let (Candidate { cell, digit }, ways) = (blocker, all_of(ways));
    if unusual.is_empty() {
        message!("reason-blocks", digit, cell, cells)
    } else if plain.is_empty() {
        message!("reason-blocks-by-way", digit, cell, unusual, ways)
    } else {
        message!("reason-blocks-both-ways", digit, cell, cells = plain, unusual, ways)
    }
}

/// Those of the cells that the blocker sees only by a window, a diagonal or a constraint.
fn seen_only_by_variant(rules: &Rules, blocker: Cell, cells: CellSet) -> CellSet {
    (rules.drawn_peers(blocker) & cells)
        - rules.area(rules.houses_of(blocker) & classic_houses(rules))
}

pub(super) fn classic_houses<const W: usize>(rules: &Rules<W>) -> HouseSet {
    rules.family(HouseKind::Row) | rules.family(HouseKind::Column) | rules.family(HouseKind::Box)
}

/// The drawn houses and the cage that hold all of the cells, each as its name and its cells.
pub(crate) fn groups_around(rules: &Rules, cells: CellSet) -> Vec<(Text, CellSet)> {
    let houses = (rules.houses_around(cells) & rules.drawn_houses()).iter();
    let cage = rules.groups().iter().copied().find(|&cage| cells.is_within(cage));
    let houses = houses.map(|house| (house.into(), rules.cells(house)));
    houses.chain(cage.map(|cage| (Text::group(cage), cage))).collect()
}

/// A clause for each house, cage, digit in sight or earlier step that keeps some of `digits` out of the cell.
pub(crate) fn kept_out(story: &mut Story, cell: Cell, mut digits: DigitSet) -> Vec<Text> {
    let grid = story.grid();
    let mut reasons = Vec::new();
    for (group, cells) in groups_around(grid.rules(), CellSet::of(cell)) {
        let held = digits.filter(|digit| grid.solved(digit).meets(cells));
        if !held.is_empty() {
            reasons.push(message!("reason-has", group, digits = held));
            story.show_blockers(held.iter().map(|digit| grid.solved(digit) & cells).collect());
            digits -= held;
        }
    }
    for digit in digits {
        let mut blockers = (grid.solved(digit) & grid.rules().drawn_peers(cell)).iter();
        let in_sight = |there| Some((there, Text::apart(grid.rules(), cell, there)?));
        if let Some((there, distance)) = blockers.find_map(in_sight) {
            reasons.push(message!("reason-in-sight", digit, there, distance));
            story.show_blockers(CellSet::of(there));
            digits.remove(digit);
        }
    }
    let gone = digits.iter().map(|digit| (Candidate { cell, digit }, digit.into()));
    reasons.extend(removed_earlier(story, gone));
    reasons
}

/// Clauses for named candidates that no digit on the board blocks.
fn removed_earlier(story: &Story, gone: impl Iterator<Item = (Candidate, Text)>) -> Vec<Text> {
    let (by_steps, by_notes): (Vec<_>, Vec<_>) =
        gone.partition(|&(candidate, _)| story.step_that_removed(candidate).is_some());
    let steps = story.steps_that_removed(by_steps.iter().map(|&(candidate, _)| candidate));
    let mut reasons = Vec::new();
    let gone = if steps.len() > MAX_STEPS_APART {
        let options = all_of(by_steps.into_iter().map(|(_, name)| name));
        reasons.push(message!("reason-steps", steps = all_of(steps), options));
        by_notes
    } else {
        [by_steps, by_notes].concat()
    };
    let mut by_step: Vec<(Option<Text>, Vec<Text>)> = Vec::new();
    for (candidate, name) in gone {
        let step = story.step_that_removed(candidate);
        match by_step.iter_mut().find(|(known, _)| *known == step) {
            Some((_, names)) => names.push(name),
            None => by_step.push((step, vec![name])),
        }
    }
    let clause = |(step, names): (Option<Text>, Vec<Text>)| match step {
        Some(step) => message!("reason-step", step, options = all_of(names)),
        None => message!("reason-notes", options = all_of(names)),
    };
    reasons.extend(by_step.into_iter().map(clause));
    reasons
}
