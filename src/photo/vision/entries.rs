//! Tells a player's entries from the givens, by their colours.
//!
//! Most apps write entries in another ink. Some shade the givens' cells instead. Highlights confuse
//! both, so this only lists the likely choices, and the solver picks one.

use super::SIDE;
use super::board::Colour;
use super::colours::{Colours, distance, middle_colour, tint};
use super::numbers::mean;

/// No puzzle has fewer givens, even with windows.
const FEWEST_GIVENS: usize = 8;
/// Inks that are nearer than this are the same.
const SAME_INK: f32 = 9.0;
/// An ink that is no further than this from the givens' may be theirs, under a highlight or in other light.
const TINTED_INK: f32 = 26.0;
/// A digit is on the paper of an empty cell if their colours are nearer than this.
const PAPER_GAP: f32 = 9.0;

/// Sets of the `filled` cells, the likeliest first. The last is empty.
pub fn entry_choices(
    colours: &[Colours],
    filled: &[usize],
    is_screenshot: bool,
) -> Vec<Vec<usize>> {
    // A photo may lie straight by chance, but its light is never the same all over.
    let count_like =
        |one: &Colours| colours.iter().filter(|own| distance(own.paper, one.paper) < 1.0).count();
    let is_exact = is_screenshot && colours.iter().any(|own| count_like(own) >= colours.len() / 4);
    let mut choices = by_ink(colours, filled, is_exact);
    // In a photo, one or two digits may take a tint from a finger or a reflection.
    choices.retain(|entries| is_exact || entries.len() >= 3);
    if choices.is_empty() && is_screenshot {
        choices = by_paper(colours, filled);
    }
    choices.retain(|entries| !entries.is_empty() && filled.len() - entries.len() >= FEWEST_GIVENS);
    choices.push(Vec::new());
    choices
}

/// The givens are in the plainest ink. An app may also colour some of them, to show a clash.
/// If colours are exact, as in most screenshots, slight differences count.
fn by_ink(colours: &[Colours], filled: &[usize], is_exact: bool) -> Vec<Vec<usize>> {
    // In a photo, a shadow or a blur makes one ink lighter or darker, so only its tint is telling.
    let gap = |one: Colour, other: Colour| {
        let in_lightness = if is_exact { distance(one, other) / 2.0 } else { 0.0 };
        distance(tint(one), tint(other)).max(in_lightness)
    };
    let ink = |cell: usize| colours[cell].ink;
    let ink_of =
        |group: &[usize]| middle_colour(&group.iter().map(|&own| ink(own)).collect::<Vec<_>>());
    let plainness = |group: &[usize]| {
        let of_cell =
            |&cell: &usize| colours[cell].contrast() - 3.0 * distance(tint(ink(cell)), [0.0; 3]);
        mean(group.iter().map(of_cell))
    };
    let mut inks = groups(filled, &|one, other| gap(ink(one), ink(other)) < SAME_INK);
    let large = (0..inks.len()).filter(|&index| inks[index].len() >= FEWEST_GIVENS);
    let Some(plainest) = large.max_by(|&a, &b| plainness(&inks[a]).total_cmp(&plainness(&inks[b])))
    else {
        return Vec::new();
    };
    let of_givens = ink_of(&inks[plainest]);
    let papers: Vec<Colour> = inks[plainest].iter().map(|&cell| colours[cell].paper).collect();
    let is_highlighted =
        |&cell: &usize| papers.iter().all(|&own| distance(own, colours[cell].paper) > PAPER_GAP);
    inks.retain(|group| {
        let has_other_tint = distance(tint(ink_of(group)), tint(of_givens)) > 1.5 * SAME_INK;
        gap(ink_of(group), of_givens) > TINTED_INK
            || (is_exact && has_other_tint && !group.iter().all(is_highlighted))
    });
    let mut choices = Vec::new();
    while let Some(smallest) = (0..inks.len()).min_by_key(|&index| inks[index].len()) {
        choices.push(inks.concat());
        inks.remove(smallest);
    }
    choices
}

/// Where most digits are on a colour that no empty cell has, the rest are entries.
fn by_paper(colours: &[Colours], filled: &[usize]) -> Vec<Vec<usize>> {
    let paper = |cell: usize| -> Colour { colours[cell].paper };
    // A ground may fade from top to bottom, so a loose match counts for less in a distant row.
    let apart = |one: usize, other: usize| {
        let in_colour = distance(paper(one), paper(other));
        in_colour + in_colour.min((one / SIDE).abs_diff(other / SIDE) as f32)
    };
    let gap = |cell: usize, others: &mut dyn Iterator<Item = usize>| {
        others.map(|other| apart(cell, other)).fold(f32::MAX, f32::min)
    };
    let empty = || (0..colours.len()).filter(|cell| !filled.contains(cell));
    let (plain, shaded): (Vec<usize>, Vec<usize>) =
        filled.iter().partition(|&&cell| gap(cell, &mut empty()) < PAPER_GAP);
    // A cell with a colour all of its own has the cursor, or is marked as a mistake.
    let is_alone = |&cell: &usize| {
        gap(cell, &mut shaded.iter().copied().filter(|&other| other != cell)) > 2.0 * PAPER_GAP
    };
    let alone: Vec<usize> = shaded.iter().copied().filter(is_alone).collect();
    if shaded.len() - alone.len() < 2 * FEWEST_GIVENS {
        return Vec::new();
    }
    vec![[plain.as_slice(), &alone].concat(), plain]
}

/// Splits the cells so that two which are alike are in the same group.
fn groups(cells: &[usize], is_alike: &dyn Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for &cell in cells {
        let is_joined = |group: &mut Vec<usize>| group.iter().any(|&own| is_alike(cell, own));
        let joined = groups.extract_if(.., is_joined).flatten().chain([cell]).collect();
        groups.push(joined);
    }
    groups
}
