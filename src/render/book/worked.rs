//! Lessons and worked moves on paper: a picture, and beside it the words and the legend.

use super::flow::{Column, Flow, Lead};
use super::one_line;
use super::page::{Figure, Piece};
use super::sheet::Drill;
use crate::__message as message;
use crate::board::Rules;
use crate::render::geometry::Point;
use crate::render::lines::lines;
use crate::render::replay::Replay;
use crate::render::scene::Scene;
use crate::render::{lessons, prose, svg};
use crate::trace::Step;
use crate::wording::Language;
use crate::{Error, Example, Lesson};

/// The width of a picture for each cell in its row.
const LESSON_CELL: f32 = 27.0;
const ANSWER_CELL: f32 = 24.0;
const MIN_PICTURE: f32 = 170.0;
/// Words that would get a narrower column go below the picture.
const MIN_COLUMN: f32 = 170.0;
const GAP: f32 = 16.0;

/// A scene, and what is said of it.
struct Worked<'s> {
    scene: &'s Scene<'s>,
    title: String,
    /// Each has its number, if it is a line of a chain.
    paragraphs: Vec<(Option<usize>, String)>,
}

impl<'s> Worked<'s> {
    fn of_step(scene: &'s Scene, title: String, step: &Step) -> Self {
        let paragraphs = lines(step).into_iter().map(|line| (line.number(), line.words)).collect();
        Self { scene, title, paragraphs }
    }
}

pub(super) fn picture(scene: &Scene) -> Figure<'static> {
    Figure::Svg(svg::bare_board(scene, "", "", |part| part))
}

/// A picture and its words, which have been laid out but have no place yet.
struct Block<'a> {
    picture: Figure<'a>,
    width: f32,
    /// From the picture's corner to that of the words.
    offset: Point,
    column: Column<'a>,
}

impl Block<'_> {
    fn height(&self) -> f32 {
        self.width.max(self.offset.1 + self.column.height())
    }
}

impl<'a> Flow<'a> {
    /// The lesson's words and its first example, and any others that fit on that page.
    /// The rules and the terms are left out if they are the `known_terms`, which they then become.
    pub fn lesson(
        &mut self,
        heading: &str,
        lesson: &Lesson,
        known_terms: &mut String,
    ) -> Result<(), Error> {
        let Lesson { id, language, .. } = lesson;
        self.heading(heading);
        let mut column = Column::new(self.area.0);
        let terms = Some(lessons::terms(lesson)).filter(|terms| terms != known_terms);
        let teaching = prose::paragraphs(&lesson.lesson);
        for paragraph in terms.as_deref().into_iter().chain(teaching) {
            column.add(8.0, self.fonts.regular.sized(11.0), paragraph);
        }
        *known_terms = lessons::terms(lesson);
        self.write(0.0, column);
        self.top += GAP;
        lessons::draw_map(id, lessons::notation(lesson), language, |scene| {
            let paragraphs = vec![(None, lessons::map_key(scene))];
            self.add_block(self.block(
                Worked { scene, title: lessons::map_title(scene), paragraphs },
                LESSON_CELL,
            ));
        });
        for (at, Example { position, step, .. }) in lesson.examples.iter().enumerate() {
            let rules = Rules::of(position);
            let scene = Scene::new(&rules, position, language).showing(step)?;
            let title = language.say(message!("sheet-example", name = prose::name(step)));
            let block = self.block(Worked::of_step(&scene, title, step), LESSON_CELL);
            if at == 0 || block.height() <= self.room() {
                self.add_block(block);
            }
        }
        Ok(())
    }

    /// The steps that answer the drill with this number.
    pub fn answer(
        &mut self,
        number: usize,
        drill: &Drill,
        language: &Language,
    ) -> Result<(), Error> {
        let rules = Rules::of(&drill.start);
        let replay = Replay::new(Scene::new(&rules, &drill.start, language), &drill.steps)?;
        for frame in &replay.frames {
            let title = message!("sheet-numbered", number, name = prose::name(frame.step));
            let mut worked = Worked::of_step(&frame.scene, language.say(title), frame.step);
            for other in &drill.other_answers {
                let words = message!("sheet-other-answer", words = one_line(&other.text));
                worked.paragraphs.push((None, language.say(words)));
            }
            self.add_block(self.block(worked, ANSWER_CELL));
        }
        Ok(())
    }

    fn block(&self, Worked { scene, title, paragraphs }: Worked, cell: f32) -> Block<'a> {
        let Point(full_width, _) = self.area;
        let width = (scene.puzzle.size.side() as f32 * cell).clamp(MIN_PICTURE, full_width);
        // The words start a little lower than the picture, whose top is only its labels.
        let offset = match full_width - width - GAP >= MIN_COLUMN {
            true => Point(width + GAP, width / 30.0),
            false => Point(0.0, width + GAP / 2.0),
        };
        let (body, small) = (self.fonts.regular.sized(10.0), self.fonts.regular.sized(8.5));
        let mut column = Column::new(full_width - offset.0);
        column.add(0.0, self.fonts.bold.sized(11.0), &title);
        for (number, words) in paragraphs {
            column.add_after(number.map(Lead::Number), 4.0, body, &words);
        }
        for (at, entry) in svg::legend(scene).into_iter().enumerate() {
            let space = if at == 0 { 12.0 } else { 5.0 };
            let words = match entry.struck.join(" ") {
                sets if sets.is_empty() => entry.words().into(),
                sets => message!("legend-struck", left = entry.words(), sets),
            };
            column.add_after(Some(Lead::Icon(entry.icon())), space, small, &scene.say(words));
        }
        if !scene.puzzle.entries.is_empty() {
            column.add(6.0, small, &scene.say(message!("sheet-entries")));
        }
        Block { picture: picture(scene), width, offset, column }
    }

    fn add_block(&mut self, block: Block<'a>) {
        // A long chain has to go on overleaf wherever it starts.
        self.make_room(block.height().min(block.width + self.area.1 / 3.0));
        let Block { picture, width, offset: Point(left, drop), column } = block;
        let (page, corner) = (self.pages.len(), Point(0.0, self.top));
        self.put([Piece::Figure { figure: picture, corner, width }]);
        self.top += drop;
        self.write(left, column);
        if self.pages.len() == page {
            self.top = self.top.max(corner.1 + width);
        }
        self.top += GAP;
    }
}
