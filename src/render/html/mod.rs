//! Solves and lessons as pages that need no other file.

use super::chapters::{Chapter, Form};
use super::escape::xml;
use super::lines::{Line, blocks, lines};
use super::replay::{Frame, Replay};
use super::scene::Scene;
use super::svg::{self, Album};
use super::{lessons, overview, prose};
use crate::trace::Trace;
use crate::{Error, Lesson};

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("stepper.js");

/// Hidden until the script can make it work.
const CONTROLS: &str = r#"<nav aria-label="Steps" hidden>
<button id="back" type="button">← Back</button>
<select id="chapter" aria-label="Go to"></select>
<button id="next" type="button">Next →</button>
<label><input id="all" type="checkbox"> All</label>
</nav>
"#;

pub(super) fn trace(trace: &Trace, replay: &Replay, chapters: &[Chapter]) -> String {
    let mut album = Album::default();
    let mut board = |id: &str, title: &str, scene: &Scene, words: &str| {
        section(id, title, &album.picture(scene, title, &prose::digits(scene)), words)
    };
    let summary: String =
        overview::summary(trace).iter().map(|point| element("p", point)).collect();
    let opening = element("p", &prose::rules(&trace.puzzle))
        + &element("p", &overview::opening(trace))
        + &summary;
    let first = board("puzzle", prose::START, &replay.start, &opening);
    let last = board("end", overview::ending(trace), &replay.end, &summary);
    let steps: String = chapters.iter().map(|each| chapter(each, &mut album)).collect();
    let ending = format!("{CONTROLS}<script type=\"module\">\n{SCRIPT}</script>\n");
    page(&prose::title(&trace.puzzle), &(first + &steps + &last), &album, &ending)
}

fn chapter(chapter: &Chapter, album: &mut Album) -> String {
    let title = chapter.title();
    let number = chapter.first().number;
    let picture = match chapter.scene() {
        Some(scene) => album.picture(&scene, &title, &chapter.description(&scene)),
        None => String::new(),
    };
    let words = match chapter.form {
        Form::WordedRun | Form::FoldedRun => {
            chapter.frames.iter().map(|frame| step_of_run(frame, chapter.form, album)).collect()
        }
        _ => argument(&chapter.words()),
    };
    let kind = if chapter.is_one_step() { "step" } else { "from" };
    section(&format!("{kind}-{number}"), &title, &picture, &words)
}

/// A step of a run, which opens to show a picture of its own, and its words if they were folded.
fn step_of_run(frame: &Frame, form: Form, album: &mut Album) -> String {
    let Frame { number, step, scene } = frame;
    let picture = album.picture(scene, &frame.title(), &prose::effects(scene));
    let name = xml(prose::name(step));
    let (shown, folded) = match form {
        Form::FoldedRun => (xml(&frame.digit_placed()), element("p", &step.text)),
        _ => (xml(&step.text), String::new()),
    };
    let summary = format!("<summary><b>{number}. {name}.</b> {shown}</summary>");
    format!("<details id=\"step-{number}\">{summary}\n{folded}{picture}</details>\n")
}

fn argument(lines: &[Line]) -> String {
    let line = |Line { number, words }: &Line| match number {
        Some(number) => format!("<li value=\"{number}\">{}</li>\n", xml(words)),
        None => element("p", words),
    };
    let block = |block: &[Line]| {
        let lines: String = block.iter().map(line).collect();
        if block[0].number.is_some() { format!("<ol>\n{lines}</ol>\n") } else { lines }
    };
    blocks(lines).map(block).collect()
}

pub(super) fn lesson(lesson: &Lesson) -> Result<String, Error> {
    let mut album = Album::default();
    Ok(page(lesson.name, &teaching(lesson, "h2", &mut album)?, &album, ""))
}

pub(super) fn catalogue(lessons: &[Lesson]) -> Result<String, Error> {
    let row = |Lesson { id, name, rating, summary, .. }: &Lesson| {
        let link = format!("<a href=\"#{}\">{}</a>", xml(id), xml(name));
        let cells = [*id, &rating.to_string(), summary].map(|text| element("td", text)).concat();
        format!("<tr><td>{link}</td>\n{cells}</tr>\n")
    };
    let header = lessons::COLUMNS.map(|column| element("th", column)).concat();
    let rows: String = lessons.iter().map(row).collect();
    let mut body = element("p", &lessons::introduction(lessons));
    body += &format!("<table>\n<tr>{header}</tr>\n{rows}</table>\n");
    let mut album = Album::default();
    for lesson in lessons {
        let id = xml(lesson.id);
        let name = element("h2", lesson.name);
        let teaching = teaching(lesson, "h3", &mut album)?;
        body += &format!("<article id=\"{id}\">\n{name}{teaching}</article>\n");
    }
    Ok(page(lessons::TITLE, &body, &album, ""))
}

fn teaching(lesson: &Lesson, heading_tag: &str, album: &mut Album) -> Result<String, Error> {
    let mut body = element("p", &lessons::facts(lesson));
    body.extend(prose::paragraphs(lesson.lesson).map(|paragraph| element("p", paragraph)));
    body.extend(lessons::draw_example(lesson, |scene, step| {
        let title = lessons::example_title(scene, step);
        let heading = element(heading_tag, &title);
        let picture = album.picture(scene, &title, &step.text);
        format!(
            "<section>\n{heading}{picture}<div>\n{}</div>\n</section>\n",
            argument(&lines(step))
        )
    })?);
    Ok(body)
}

fn section(id: &str, title: &str, picture: &str, words: &str) -> String {
    let heading = element("h2", title);
    format!("<section id=\"{id}\">\n{heading}{picture}<div>\n{words}</div>\n</section>\n")
}

fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>\n", xml(text))
}

fn page(title: &str, main: &str, album: &Album, ending: &str) -> String {
    let title = xml(title);
    let shared_parts = album.shared_parts();
    let legend_title = prose::LEGEND;
    let legend =
        svg::legend().map(|(icon, meaning)| format!("<li>{icon}{meaning}</li>\n")).concat();
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
{shared_parts}<h1>{title}</h1>
<main>
{main}</main>
<aside>
<h2>{legend_title}</h2>
<ul>
{legend}</ul>
</aside>
{ending}</body>
</html>
"#
    )
}
