//! The wording of fish, with and without fins.

use hyper_sudoku::plugin::*;

use super::super::intersections::say_confined;
use super::{BASE, COVER, FINS, line_noun};

pub(super) fn tell(step: &Deduction, story: &mut Story) {
    let rules = story.rules();
    let bases = step.role(BASE).houses;
    let covers = step.role(COVER).houses;
    let digit = step.role(BASE).part().digit();
    let fins = step.role(FINS).cells;
    let consequence = match (line_noun(rules, bases), line_noun(rules, covers)) {
        (Some(base_lines), Some(cover_lines)) => {
            let mut places = Text::from(covers);
            if !fins.is_empty() {
                places.push(text!(", or in {the_fins} {fins}", the_fins = the_fins(fins), fins));
            }
            story.say(text!("in {bases}, {digit} can go only in {places}.", bases, digit, places));
            let all = ["both", "all three", "all four"][covers.len() - 2];
            text!(
                "those {base_lines} supply the {digit} of {all} {cover_lines}",
                base_lines,
                digit,
                all,
                cover_lines
            )
        }
        _ => spell_out(step, story),
    };
    if fins.is_empty() {
        story.say(text!("whichever way they fall, {consequence}.", consequence));
        return story.say_removals();
    }

    let targets = step.targets();
    let (a_fin, every_fin) =
        if fins.len() == 1 { ("the fin", "the fin") } else { ("a fin", "every fin") };
    let (is, sees) = if targets.len() == 1 { ("is", "sees") } else { ("are", "see") };
    story.say(text!("either {a_fin} is {digit}, or {consequence}.", a_fin, digit, consequence));
    story.say(text!(
        "{targets} {is} in {covers}, and {sees} {every_fin}{via}.",
        targets,
        is,
        covers = any_of(covers & rules.houses_meeting(targets)),
        sees,
        every_fin,
        via = story.via([(fins, targets)])
    ));
    story.say(text!("so either way, remove {removals}.", removals = story.removals()));
}

/// Houses of mixed shapes are hard to picture, so this goes through their cells. It returns what
/// follows if no fin holds the digit.
fn spell_out(step: &Deduction, story: &mut Story) -> Text {
    let rules = story.rules();
    let base = step.role(BASE);
    let covers = step.role(COVER).houses;
    let digit = base.part().digit();
    base.houses.iter().for_each(|house| say_confined(story, house, digit));
    let in_cover =
        |cover| text!("{cover} ({cells})", cover, cells = base.cells & rules.cells(cover));
    let fins = step.role(FINS).cells;
    let mut all = text!("all those cells");
    if !fins.is_empty() {
        all.push(text!(" but {the_fins} {fins}", the_fins = the_fins(fins), fins));
    }
    story.say(text!("{all} lie in {covers}.", all, covers = any_of(covers.iter().map(in_cover))));
    text!(
        "the {count} copies of {digit} go to those {count} houses, one each",
        count = ["two", "three", "four"][covers.len() - 2],
        digit
    )
}

fn the_fins(fins: CellSet) -> &'static str {
    if fins.len() == 1 { "the fin" } else { "the fins" }
}
