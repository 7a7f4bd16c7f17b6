//! What a lesson says, whatever its format.

use super::focus::{RoleMarks, map_letter};
use super::prose;
use super::scene::Scene;
use crate::__message as message;
use crate::board::{HouseKind, Rules};
use crate::model::{HouseSet, Notation, Puzzle, Size, Variant};
use crate::techniques::TEACHES_HIDDEN_WINDOWS;
use crate::trace::Step;
use crate::wording::{Language, any_of, sentences, series};
use crate::{Error, Example, Lesson};

/// The language of a catalogue's own words, which is that of its lessons.
pub(super) fn language(lessons: &[Lesson]) -> Language {
    lessons.first().map(|lesson| lesson.language.clone()).unwrap_or_default()
}

pub(super) fn title(lessons: &[Lesson]) -> String {
    language(lessons).say(message!("lessons-title"))
}

pub(super) fn columns(lessons: &[Lesson]) -> [String; 4] {
    let columns = [
        message!("lessons-technique"),
        message!("lessons-id"),
        message!("lessons-rating"),
        message!("lessons-summary"),
    ];
    columns.map(|column| language(lessons).say(column))
}

pub(super) fn introduction(lessons: &[Lesson]) -> String {
    language(lessons).say(message!("lessons-introduction"))
}

pub(super) fn notation(lesson: &Lesson) -> Notation {
    lesson.examples.first().map(|example| example.position.notation).unwrap_or_default()
}

/// What `draw` makes of a map of the hidden windows, if this is the lesson that teaches them. No
/// board shows them, so words alone would not do.
pub(super) fn draw_map<T>(
    id: &str,
    notation: Notation,
    language: &Language,
    draw: impl FnOnce(&Scene) -> T,
) -> Option<T> {
    if id != TEACHES_HIDDEN_WINDOWS {
        return None;
    }
    let puzzle = Puzzle::empty(Size::Nine, Variant::Hyper).ok()?.with_notation(notation);
    let rules = Rules::of(&puzzle);
    let mut scene = Scene { has_legend: true, ..Scene::new(&rules, &puzzle, language) };
    let role = |window| RoleMarks {
        names: vec![scene.say(window)],
        houses: HouseSet::of(window),
        candidates: Vec::new(),
    };
    scene.focus.roles = rules.family(HouseKind::HiddenWindow).iter().map(role).collect();
    scene.focus.is_map = true;
    Some(draw(&scene))
}

pub(super) fn map_title(scene: &Scene) -> String {
    scene.say(message!("lesson-map"))
}

pub(super) fn map_key(scene: &Scene) -> String {
    let windows = scene.focus.roles.iter().enumerate().map(|(index, role)| {
        message!("lesson-map-letter", letter = map_letter(index).to_string(), window = role.houses)
    });
    scene.say(message!("lesson-map-key", windows = series(windows)))
}

/// The sentences under a lesson's name.
fn facts(lesson: &Lesson) -> String {
    let Lesson { summary, other_names, rating, .. } = lesson;
    lesson.language.say(sentences([
        (!summary.is_empty()).then(|| prose::closed(summary.clone())),
        (!other_names.is_empty())
            .then(|| message!("lesson-other-names", names = any_of(other_names.iter().cloned()))),
        Some(message!("lesson-rating", rating = *rating)),
    ]))
}

/// The rules of the examples, and the words that a beginner needs to read the lesson.
pub(super) fn terms(lesson: &Lesson) -> String {
    let Some(Example { position, .. }) = lesson.examples.first() else { return String::new() };
    let grouping = position.constraints.iter().find(|own| own.rule().group(own).is_some());
    let terms = message!("lesson-terms", rule = grouping.map_or("", |own| own.rule().id()));
    lesson.language.say(sentences([prose::rules(position), terms]))
}

/// The paragraphs between a lesson's name and its pictures. `known_terms` are not said again.
pub(super) fn paragraphs(lesson: &Lesson, known_terms: &str) -> Vec<String> {
    let terms = Some(terms(lesson)).filter(|terms| !terms.is_empty() && terms != known_terms);
    let teaching = prose::paragraphs(&lesson.lesson).map(String::from);
    let opening = [Some(facts(lesson)), lesson.remark.clone(), terms];
    opening.into_iter().flatten().chain(teaching).collect()
}

/// One worked example, ready to be drawn.
pub(super) struct Worked<'a> {
    /// From 1.
    pub number: usize,
    pub title: String,
    pub scene: Scene<'a>,
    pub step: &'a Step,
}

/// What `draw` makes of each worked example.
pub(super) fn draw_examples(
    lesson: &Lesson,
    mut draw: impl FnMut(&Worked) -> Result<String, Error>,
) -> Result<Vec<String>, Error> {
    let each = (1..).zip(&lesson.examples).map(|(number, Example { position, step, .. })| {
        let rules = Rules::of(position);
        let scene = Scene::new(&rules, position, &lesson.language).showing(step)?;
        let (name, puzzle) = (prose::name(step), prose::title(position));
        let title = scene.say(message!("lesson-example", number, name, puzzle));
        draw(&Worked { number, title, scene, step })
    });
    each.collect()
}
