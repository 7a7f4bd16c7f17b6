//! Tutorials and lessons as Markdown.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::chapters::{Chapter, Form};
use super::escape::markdown as escape;
use super::lines::{Line, blocks, lines};
use super::replay::{Frame, Replay};
use super::scene::Scene;
use super::text::{self, parted};
use super::{Detail, Ink, Picture, Tutorial, lessons, overview, prose, svg};
use crate::trace::Trace;
use crate::{Error, Lesson};

pub(super) fn tutorial(
    trace: &Trace,
    detail: Detail,
    replay: &Replay,
    chapters: &[Chapter],
) -> Tutorial {
    let mut folder = Folder { name: name(trace, detail), pictures: Vec::new() };
    let mut blocks = vec![heading(1, &prose::title(&trace.puzzle))];
    blocks.push(folder.board("puzzle", &replay.start, prose::START));
    blocks.push(paragraph(&prose::rules(&trace.puzzle)));
    let opening = overview::opening(trace);
    if !opening.is_empty() {
        blocks.push(paragraph(&opening));
    }
    blocks.extend(overview::summary(trace).iter().map(|point| paragraph(point)));
    blocks.push(heading(2, prose::LEGEND));
    blocks.push(svg::legend().map(|(_, meaning)| format!("- {meaning}\n")).concat());
    for chapter in chapters {
        blocks.extend([heading(2, &chapter.title()), folder.chapter(chapter)]);
        blocks.push(match chapter.form {
            Form::WordedRun => chapter.frames.iter().map(list_item).collect(),
            _ => argument(&chapter.words()),
        });
    }
    blocks.push(heading(2, overview::ending(trace)));
    blocks.push(folder.board("end", &replay.end, overview::ending(trace)));
    Tutorial { name: folder.name, markdown: parted(blocks), pictures: folder.pictures }
}

/// Made from the whole trace, so that another puzzle, or another solve of this one, has another.
fn name(trace: &Trace, detail: Detail) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(&serde_json::to_vec(trace).expect("a trace has only string keys"));
    hasher.write(detail.to_string().as_bytes());
    format!("sudoku-{:012x}", hasher.finish() >> 16)
}

/// Collects pictures, and gives the Markdown that shows each.
struct Folder {
    name: String,
    pictures: Vec<Picture>,
}

impl Folder {
    fn board(&mut self, file: &str, scene: &Scene, title: &str) -> String {
        self.add(file, title, svg::picture(scene, title, &prose::digits(scene)))
    }

    fn chapter(&mut self, chapter: &Chapter) -> String {
        let Some(scene) = chapter.scene() else { return String::new() };
        let title = chapter.title();
        let picture = svg::picture(&scene, &title, &chapter.description(&scene));
        let alternative = format!("{title}. {}", prose::effects(&scene));
        self.add(&format!("step-{:03}", chapter.first().number), &alternative, picture)
    }

    fn add(&mut self, file: &str, alternative: &str, svg: String) -> String {
        let path = format!("{}/{file}.svg", self.name);
        let image = format!("![{}]({path})\n", escape(alternative));
        self.pictures.push(Picture { path, svg });
        image
    }
}

fn list_item(Frame { number, step, .. }: &Frame) -> String {
    format!("{number}. **{}.** {}\n", escape(prose::name(step)), escape(&step.text))
}

fn argument(lines: &[Line]) -> String {
    let line = |Line { number, words }: &Line| match number {
        Some(number) => format!("{number}. {}", paragraph(words)),
        None => paragraph(words),
    };
    parted(blocks(lines).map(|block| block.iter().map(line).collect()))
}

pub(super) fn catalogue(lessons: &[Lesson]) -> Result<String, Error> {
    let row = |Lesson { id, name, rating, summary, .. }: &Lesson| {
        let link = format!("[{}](#{})", escape(name), anchor(name));
        format!("| {link} | {} | {rating} | {} |\n", escape(id), escape(summary))
    };
    let header = format!("| {} |\n|---|---|--:|---|\n", lessons::COLUMNS.join(" | "));
    let table = header + &lessons.iter().map(row).collect::<String>();
    let mut blocks =
        vec![heading(1, lessons::TITLE), paragraph(&lessons::introduction(lessons)), table];
    for each in lessons {
        blocks.push(lesson(each, 2)?);
    }
    Ok(parted(blocks))
}

/// The id that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&letter| letter.is_alphanumeric() || " -_".contains(letter));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

pub(super) fn lesson(lesson: &Lesson, level: usize) -> Result<String, Error> {
    let mut blocks = vec![heading(level, lesson.name), paragraph(&lessons::facts(lesson))];
    blocks.extend(prose::paragraphs(lesson.lesson).map(paragraph));
    blocks.extend(lessons::draw_example(lesson, |scene, step| {
        parted([
            heading(level + 1, &lessons::example_title(scene, step)),
            // No row can close the fence, as each starts with its number.
            format!("```text\n{}```\n", text::board(scene, Ink::Plain)),
            paragraph(&text::key(scene)),
            argument(&lines(step)),
        ])
    })?);
    Ok(parted(blocks))
}

fn heading(level: usize, text: &str) -> String {
    format!("{} {}", "#".repeat(level), paragraph(text))
}

fn paragraph(text: &str) -> String {
    escape(text) + "\n"
}
