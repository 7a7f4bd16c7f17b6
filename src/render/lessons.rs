//! What a lesson says, whatever its format.

use super::prose;
use super::scene::Scene;
use crate::board::Rules;
use crate::trace::Step;
use crate::wording::capitalised;
use crate::{Error, Lesson};

pub(super) const TITLE: &str = "Sudoku techniques";
const INTRODUCTION: &str = "The solver tries these techniques from the easiest down, \
    and starts again after each step. A rating is that of the technique's easiest form, direct \
    forms aside. A house is a row, column, box, window or diagonal.";
pub(super) const COLUMNS: [&str; 4] = ["Technique", "Id", "Rating", "What to look for"];

pub(super) fn introduction(lessons: &[Lesson]) -> String {
    let example = lessons.iter().find_map(|lesson| lesson.example.as_ref());
    let notation = example.map(|example| example.position.notation).unwrap_or_default();
    format!("{INTRODUCTION} {}", prose::cell_names(notation))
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
    draw: impl FnOnce(&Scene, &Step) -> String,
) -> Result<Option<String>, Error> {
    let Some(example) = &lesson.example else { return Ok(None) };
    let rules = Rules::of(&example.position);
    let scene = Scene::new(&rules, &example.position).showing(&example.step)?;
    Ok(Some(draw(&scene, &example.step)))
}
