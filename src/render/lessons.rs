//! What a lesson says, whatever its format.

use super::prose;
use super::scene::Scene;
use crate::board::Rules;
use crate::trace::Step;
use crate::{Error, Lesson};

pub(super) fn headline(Lesson { name, summary, .. }: &Lesson) -> String {
    if summary.is_empty() { (*name).into() } else { format!("{name}: {summary}") }
}

pub(super) fn facts(Lesson { id, rating, .. }: &Lesson) -> String {
    format!("Its id is {id}, and its easiest form is rated {rating}.")
}

pub(super) fn example_title(scene: &Scene) -> String {
    format!("Example: {}", prose::title(scene.puzzle))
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
