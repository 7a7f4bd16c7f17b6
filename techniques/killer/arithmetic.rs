//! Spells out the arithmetic of sums.

use hyper_sudoku::plugin::*;

pub(super) fn cited_sum<'s>(step: &Deduction, story: &Story<'s>) -> &'s Sum {
    let &[Premise::Sum(id)] = step.premises() else { unreachable!("the step cites one sum") };
    story.rules().sum(id)
}

/// "r1c1 + r1c2 − r2c1".
pub(super) fn terms(plus: CellSet, minus: CellSet) -> Text {
    let mut terms = joined(plus, " + ");
    minus.iter().for_each(|cell| terms.push(text!(" − {cell}", cell)));
    terms
}

/// "r1c1 is 1 or 2; r1c2 is 5, 6 or 7".
pub(crate) fn options(grid: &Grid, cells: CellSet) -> Text {
    let option = |cell| match grid.candidates(cell) {
        digits if digits.is_empty() => text!("{cell} has no digit left", cell),
        digits => text!("{cell} is {digits}", cell, digits = any_of(digits)),
    };
    joined(cells.iter().map(option), "; ")
}

/// "r1c1 + r1c2 = 7" for the open cells, turned so that some cell is added.
fn open_equation(grid: &Grid, sum: &Sum) -> Text {
    let rest = grid.remainder(sum);
    let (plus, minus) = (sum.plus & grid.open(), sum.minus & grid.open());
    if plus.is_empty() || (rest < 0 && !minus.is_empty()) {
        text!("{terms} = {rest}", terms = terms(minus, plus), rest = -rest)
    } else {
        text!("{terms} = {rest}", terms = terms(plus, minus), rest)
    }
}

/// "9 in r6c8 and 7 in r7c9": the solved cells of a sum, which its picture then shows.
pub(super) fn held(story: &mut Story, sum: &Sum) -> Text {
    let grid = story.grid();
    let solved = sum.cells() - grid.open();
    story.show_blockers(solved);
    all_of(
        solved
            .iter()
            .filter_map(|cell| Some(text!("{digit} in {cell}", digit = grid.digit(cell)?, cell))),
    )
}

/// Says where a sum comes from, and what it asks of the cells that are still open.
pub(crate) fn say_statement(story: &mut Story, sum: &Sum) {
    let held = held(story, sum);
    let rest = open_equation(story.grid(), sum);
    if !sum.is_cage() {
        say_derivation(story, sum);
        if !held.is_empty() {
            story.say(text!("with {held}, that leaves {rest}.", held, rest));
        }
    } else if held.is_empty() {
        story.say(text!("{cage} says that {rest}.", cage = Text::cage(sum.plus), rest));
    } else {
        let cage = Text::cage(sum.plus);
        story.say(text!("{cage} has {held}, which leaves {rest}.", cage, held, rest));
    }
}

/// How the rule of 45 gives a total.
fn say_derivation(story: &mut Story, sum: &Sum) {
    let rules = story.rules();
    let area = rules.area(sum.region);
    let one_house: i32 = rules.digits().iter().map(|digit| i32::from(digit.value())).sum();
    let whole = one_house * sum.region.len() as i32;
    let adds = if sum.region.len() == 1 { "adds" } else { "add" };
    story.say(text!("{houses} {adds} up to {whole}.", houses = sum.region, adds, whole));

    let (innies, outies) = (sum.cells() & area, sum.cells() - area);
    let counted = (area - innies) | outies;
    let cages = rules.sums().filter(|(_, cage)| cage.is_cage() && cage.plus.is_within(counted));
    let totals: Vec<_> = cages.map(|(_, cage)| cage.total).collect();
    let caged: i32 = totals.iter().sum();
    let (mut cover, stick) = match totals.len() {
        0 => return,
        1 => (text!("a cage of {caged} covers all of that", caged), "sticks"),
        _ => {
            let addition = joined(totals, " + ");
            (text!("cages of {addition} = {caged} cover all of that", addition, caged), "stick")
        }
    };
    let plural = |cells: CellSet| if cells.len() == 1 { "" } else { "s" };
    if !innies.is_empty() {
        cover.push(text!(" except {innies}, the innie{s}", innies, s = plural(innies)));
    }
    if !outies.is_empty() {
        cover.push(text!(
            ", and {stick} out into {outies}, the outie{s}",
            stick,
            outies,
            s = plural(outies)
        ));
    }
    story.say(text!("{cover}.", cover));
    let (from, less) = if sum.plus.meets(area) { (whole, caged) } else { (caged, whole) };
    let terms = terms(sum.plus, sum.minus);
    story.say(text!(
        "so {terms} = {from} − {less} = {total}.",
        terms,
        from,
        less,
        total = sum.total
    ));
}
