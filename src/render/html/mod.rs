//! Solves and lessons as pages that need no other file.
//!
//! A page reads from top to bottom without its script. With it, `viewer.js` shows a chapter at a
//! time. A long solve's pictures would be too many nodes to open quickly, so each is kept as text
//! until it is needed: in `<noscript>` if a reader without scripts should see it, and otherwise in
//! a `data-picture` attribute.

mod lessons;
mod solve;
mod words;

pub(super) use self::lessons::{catalogue, lesson};
pub(super) use self::solve::viewer;
use super::escape::xml;
use super::scene::Scene;
use super::svg::{self, Album, Entry};
use crate::__message as message;
use crate::wording::Language;

const PAGE_STYLE: &str = include_str!("page.css");
const VIEWER_STYLE: &str = include_str!("viewer.css");
/// These are modules, joined here into one. So the lines by which they name each other go.
const SCRIPTS: [&str; 4] = [
    include_str!("overflow.js"),
    include_str!("place.js"),
    include_str!("board.js"),
    include_str!("viewer.js"),
];

/// A whole page around the markup of a [`viewer`].
pub(super) fn page(title: &str, language: &Language, viewer: &str) -> String {
    let (title, tag) = (xml(title), xml(&language.tag()));
    let lines = SCRIPTS.iter().flat_map(|script| script.lines());
    let script: Vec<_> = lines.filter(|line| !line.ends_with(".js\";")).collect();
    let script = script.join("\n");
    format!(
        r#"<!DOCTYPE html>
<html lang="{tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{PAGE_STYLE}{VIEWER_STYLE}</style>
</head>
<body>
<main>
{viewer}</main>
<script type="module">
{script}
mountViewer(document.querySelector(".hyper-viewer"), {{ ownsPage: true }});
</script>
</body>
</html>
"#
    )
}

/// The element that the script is mounted on.
fn frame(
    title: &str,
    language: &Language,
    attributes: &str,
    chapters: &str,
    album: &Album,
) -> String {
    let title = element("h1", title);
    let (tag, words) = (xml(&language.tag()), xml(&words_of_controls(language)));
    let parts = album.shared_parts();
    format!(
        "<div class=\"hyper-viewer\"{attributes} lang=\"{tag}\" data-words=\"{words}\">\n{title}\
         <noscript class=\"parts\">{parts}</noscript>\n\
         <div class=\"chapters\">\n{chapters}</div>\n</div>\n"
    )
}

/// The words of the script's controls, as JSON. The script fills in `{line}` and `{lines}`.
fn words_of_controls(language: &Language) -> String {
    let words = [
        ("back", message!("viewer-back")),
        ("next", message!("viewer-next")),
        ("goTo", message!("viewer-go-to")),
        ("all", message!("viewer-all")),
        ("steps", message!("viewer-steps")),
        ("closeUp", message!("viewer-close-up")),
        ("earlierLine", message!("viewer-earlier-line")),
        ("laterLine", message!("viewer-later-line")),
        ("line", message!("viewer-line", line = "{line}", lines = "{lines}")),
        ("allLines", message!("viewer-all-lines")),
        ("more", message!("viewer-more")),
        ("moreAcross", message!("viewer-more-across")),
    ];
    serde_json::Value::from_iter(words.map(|(key, text)| (key, language.say(text)))).to_string()
}

fn figure(picture: &str) -> String {
    format!("<figure><noscript>{picture}</noscript></figure>\n")
}

/// A picture for the script alone, as an attribute.
fn data_picture(picture: &str) -> String {
    format!(" data-picture='{}'", picture.replace('&', "&amp;").replace('\'', "&#39;"))
}

/// The signs that any of the scenes uses.
fn legend<'s, 'a: 's>(scenes: impl IntoIterator<Item = &'s Scene<'a>>) -> String {
    let mut entries: Vec<Entry> = Vec::new();
    for entry in scenes.into_iter().flat_map(svg::legend) {
        if !entries.contains(&entry) {
            entries.push(entry);
        }
    }
    let item = |entry: &Entry| {
        let mut words = xml(&entry.words());
        if !entry.struck.is_empty() {
            words = format!("<span>{words} <s>{}</s></span>", xml(&entry.struck.join(" ")));
        }
        format!("<li>{}{words}</li>", entry.icon())
    };
    let items: String = entries.iter().map(item).collect();
    if items.is_empty() {
        items
    } else {
        format!("<noscript><ul class=\"legend\">{items}</ul></noscript>\n")
    }
}

fn element(tag: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("<{tag}>{}</{tag}>\n", xml(text)) }
}
