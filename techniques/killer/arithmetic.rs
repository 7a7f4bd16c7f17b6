//! Spells out the arithmetic of sums.

use hyper_sudoku::plugin::*;

pub(super) fn cited_sum<'s>(step: &Deduction, story: &Story<'s>) -> &'s Sum {
    let &[Premise::Sum(id)] = step.premises() else { unreachable!("the step cites one sum") };
    story.rules().sum(id)
}

/// "r1c1 + r1c2 − r2c1".
pub(super) fn terms(plus: CellSet, minus: CellSet) -> Text {
    joined([joined(plus, " + ")].into_iter().chain(minus.iter().map(Text::from)), " − ")
}

/// "r1c1 is 1 or 2; r1c2 is 5, 6 or 7".
pub(crate) fn options(grid: &Grid, cells: CellSet) -> Text {
    let option = |cell| match grid.candidates(cell) {
        digits if digits.is_empty() => message!("claim-no-digit-left", cell),
        digits => message!("claim-cell-is", cell, digits = any_of(digits)),
    };
    series(cells.iter().map(option))
}

/// "r1c1 + r1c2 = 7" for the open cells, turned so that some cell is added.
fn open_equation(grid: &Grid, sum: &Sum) -> Text {
    let rest = grid.remainder(sum);
    let (plus, minus) = (sum.plus & grid.open(), sum.minus & grid.open());
    if plus.is_empty() || (rest < 0 && !minus.is_empty()) {
        joined([terms(minus, plus), (-rest).into()], " = ")
    } else {
        joined([terms(plus, minus), rest.into()], " = ")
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
            .filter_map(|cell| Some(message!("sum-held", digit = grid.digit(cell)?, cell))),
    )
}

/// Says where a sum comes from, and what it asks of the cells that are still open.
pub(crate) fn say_statement(story: &mut Story, sum: &Sum) {
    let held = held(story, sum);
    let equation = open_equation(story.grid(), sum);
    if !sum.is_stated() {
        say_derivation(story, sum);
        if !held.is_empty() {
            story.say(message!("sum-rest", held, equation));
        }
    } else if held.is_empty() {
        story.say(message!("cage-says", cage = Text::group(sum.plus), equation));
    } else {
        let cage = Text::group(sum.plus);
        story.say(message!("cage-rest", cage, held, equation));
    }
}

/// How the rule of 45 gives a total.
fn say_derivation(story: &mut Story, sum: &Sum) {
    let rules = story.rules();
    let area = rules.area(sum.region);
    let one_house: i32 = rules.digits().iter().map(|digit| i32::from(digit.value())).sum();
    let whole = one_house * sum.region.len() as i32;
    story.say(message!("sum-of-houses", houses = sum.region, whole));

    let (innies, outies) = (sum.cells() & area, sum.cells() - area);
    let counted = (area - innies) | outies;
    let cages = rules.sums().filter(|(_, cage)| cage.is_stated() && cage.plus.is_within(counted));
    let totals: Vec<_> = cages.map(|(_, cage)| cage.total).collect();
    let caged: i32 = totals.iter().sum();
    if totals.is_empty() {
        return;
    }
    let (from, less) = if sum.plus.meets(area) { (whole, caged) } else { (caged, whole) };
    story.say(message!(
        "sum-of-cages",
        cages = totals.len(),
        addition = joined(totals, " + "),
        caged,
        innies,
        outies,
        terms = terms(sum.plus, sum.minus),
        from,
        less,
        total = sum.total
    ));
}
