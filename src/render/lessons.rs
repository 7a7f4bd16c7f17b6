//! What a lesson says, whatever its format.

use super::focus::{RoleMarks, map_letter};
use super::prose;
use super::scene::Scene;
use crate::board::{HouseKind, Rules};
use crate::model::{HouseSet, Notation, Puzzle, Size, Variant};
use crate::techniques::TEACHES_HIDDEN_WINDOWS;
use crate::trace::Step;
use crate::wording::{Speller, capitalised};
use crate::{Error, Lesson};

pub(super) const TITLE: &str = "Sudoku techniques";
const INTRODUCTION: &str = "The solver tries these techniques from the easiest down, \
    and starts again after each step. A rating is that of the technique's easiest form, direct \
    forms aside. A house is a row, column, box, window or diagonal.";
pub(super) const MAP: &str = "The five hidden windows";
pub(super) const COLUMNS: [&str; 4] = ["Technique", "Id", "Rating", "What to look for"];

pub(super) fn introduction(lessons: &[Lesson]) -> String {
    let notation = lessons.first().map(notation).unwrap_or_default();
    format!("{INTRODUCTION} {}", prose::cell_names(notation))
}

pub(super) fn notation(lesson: &Lesson) -> Notation {
    lesson.example.as_ref().map(|example| example.position.notation).unwrap_or_default()
}

/// What `draw` makes of a map of the hidden windows, if this is the lesson that teaches them. No
/// board shows them, so words alone would not do.
pub(super) fn draw_map<T>(
    id: &str,
    notation: Notation,
    draw: impl FnOnce(&Scene) -> T,
) -> Option<T> {
    if id != TEACHES_HIDDEN_WINDOWS {
        return None;
    }
    let puzzle = Puzzle::empty(Size::Nine, Variant::Hyper).ok()?.with_notation(notation);
    let rules = Rules::of(&puzzle);
    let mut scene = Scene { has_legend: true, ..Scene::new(&rules, &puzzle) };
    let role = |window| RoleMarks {
        name: Speller { rules: &rules, puzzle: &puzzle }.string(window),
        houses: HouseSet::of(window),
        candidates: Vec::new(),
    };
    scene.focus.roles = rules.family(HouseKind::HiddenWindow).iter().map(role).collect();
    scene.focus.is_map = true;
    Some(draw(&scene))
}

pub(super) fn map_key(scene: &Scene) -> String {
    let roles = scene.focus.roles.iter().enumerate();
    let each: Vec<_> =
        roles.map(|(index, role)| format!("{}, {}", map_letter(index), role.name)).collect();
    format!("The cells with one letter hold each digit once: {}.", each.join("; "))
}

/// The sentences under a lesson's name.
pub(super) fn facts(Lesson { id, rating, summary, .. }: &Lesson) -> String {
    let summary = if summary.is_empty() { String::new() } else { capitalised(summary) + ". " };
    format!("{summary}Id: {id}. Rating: from {rating}.")
}

pub(super) fn example_title(scene: &Scene, step: &Step) -> String {
    format!("Example: {} in {}", prose::name(step), prose::title(scene.puzzle))
}

/// What `draw` makes of the worked example, if the lesson has one.
pub(super) fn draw_example(
    lesson: &Lesson,
    draw: impl FnOnce(&Scene, &Step) -> Result<String, Error>,
) -> Result<Option<String>, Error> {
    let Some(example) = &lesson.example else { return Ok(None) };
    let rules = Rules::of(&example.position);
    let scene = Scene::new(&rules, &example.position).showing(&example.step)?;
    draw(&scene, &example.step).map(Some)
}
