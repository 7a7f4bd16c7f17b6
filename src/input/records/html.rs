//! Takes the text out of HTML and a forum's tags. A table's row becomes a line of fields.

use std::io::Read;

use html5gum::{DefaultEmitter, Token, Tokenizer};

use crate::input::formats::{self, arrows};
use crate::input::record::Record;
use crate::input::text::limits::MARKUP_BYTES;
use crate::input::text::lines::{Line, Lines};
use crate::input::text::plain::{Plain, has_any};

/// The tags that end a line, or that may touch a grid's first and last rows.
const BLOCK_TAGS: &str =
    "table thead tbody caption tr br pre p div li h1 h2 h3 body html code quote spoiler textarea";
/// The other tags that a forum writes in square brackets, which also hold cells and headings.
const FORUM_TAGS: &str = "td th b i u color size font center";
/// How much of a line is searched for a sign of markup.
const LEADING_PARTS: usize = 200;

/// Puts back the text of a line with tags, and of the rest of any row that it opens.
///
/// Says whether the line had such tags.
pub fn extract<R: Read>(first: &Line, lines: &mut Lines<R>) -> bool {
    if first.is_extracted || first.text.len() > MARKUP_BYTES || !is_markup(&first.text) {
        return false;
    }
    let mut source = first.text.clone();
    let mut last_line = first.number;
    let mut is_open = leaves_row_open(&source, false);
    while is_open
        && let Some(next) = lines.peek(0)
        && !next.is_extracted
        && source.len() + next.text.len() < MARKUP_BYTES
    {
        is_open = leaves_row_open(&next.text, true);
        source.extend(["\n", &next.text]);
        last_line = next.number;
        lines.skip(1);
    }
    let mut page = Page { number: first.number, ..Page::default() };
    parts(&source).iter().for_each(|part| page.add(part));
    page.end_line();
    if page.lines.is_empty() {
        page.push(page.number, String::new());
    }
    for line in page.lines.into_iter().rev() {
        // An entity for a line feed starts a line that the input does not have.
        lines.put_back(Line { number: line.number.min(last_line), ..line });
    }
    true
}

/// Whether the line has a tag that shapes it, before any comment, or has tags around bare cells.
fn is_markup(line: &str) -> bool {
    // In SVG a digit's place is not its order, and blanks are not written.
    if !has_any(line, b"<[") || !has_any(line, b">]") || line.contains("</text>") {
        return false;
    }
    // Among a killer's arrows, `<P>` is three cells.
    if line.split_whitespace().any(|word| arrows::is_own(word) && arrows::read(word).is_ok()) {
        return false;
    }
    let parts = parts(line);
    let leading = || parts.iter().take(LEADING_PARTS);
    let is_comment = |part: &&Part| part.name.is_empty() && part.text.contains("# ");
    let has_block = leading().take_while(|part| !is_comment(part)).any(Part::is_block);
    let shows = |test: fn(char) -> bool| {
        parts.iter().any(|part| part.name.is_empty() && part.text.contains(test))
    };
    has_block
        || (leading().any(|part| part.closes)
            && shows(|sign| sign.is_ascii_digit() || sign == '.')
            && !shows(|sign| sign.is_alphabetic() || sign == '#'))
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

fn leaves_row_open(line: &str, was_open: bool) -> bool {
    let last = parts(line).into_iter().rfind(|part| matches!(&*part.name, "tr" | "table"));
    last.map_or(was_open, |tag| tag.name == "tr" && !tag.closes)
}

/// A tag, or the text between two.
#[derive(Default)]
struct Part {
    /// In lower case. Empty for text, and `!` for a comment.
    name: String,
    /// The text, or the tag as it was written.
    text: String,
    closes: bool,
    /// What a form's field or a picture shows.
    shown: String,
}

impl Part {
    fn is_block(&self) -> bool {
        is_among(BLOCK_TAGS, &self.name)
    }
}

fn parts(source: &str) -> Vec<Part> {
    let mut html = forum_tags_as_html(source);
    // The tokenizer drops a tag that is never closed, and with it the rest of the line.
    let tail = html.split_off(html.rfind('>').map_or(0, |end| end + 1));
    html += &tail.replace('<', "&lt;");
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let written =
        |span: html5gum::Span<usize>| html.get(span.start..span.end).unwrap_or_default().to_owned();
    let tokens = Tokenizer::new_with_emitter(&html, DefaultEmitter::<usize>::new_with_span());
    let part = |token| match token {
        Token::StartTag(tag) => {
            let key: &[u8] = match &tag.name[..] {
                b"input" => b"value",
                b"img" => b"alt",
                _ => b"",
            };
            let shown = tag.attributes.get(key).map(|value| text(value)).unwrap_or_default();
            Some(Part { name: text(&tag.name), text: written(tag.span), closes: false, shown })
        }
        Token::EndTag(tag) => Some(Part { name: text(&tag.name), closes: true, ..Part::default() }),
        Token::String(string) => Some(Part { text: text(&string), ..Part::default() }),
        Token::Comment(note) => {
            Some(Part { name: "!".into(), text: text(&note), ..Part::default() })
        }
        _ => None,
    };
    tokens.flatten().filter_map(part).collect()
}

/// Rewrites `[code]` or `[color=red]` as `<code>` or `<color red>`.
fn forum_tags_as_html(source: &str) -> String {
    let mut pieces = source.split('[');
    let mut html = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (tag, after) = piece.split_once(']').unwrap_or_default();
        let (tag, value) = tag.split_once([' ', '=']).unwrap_or((tag, ""));
        let tag = tag.to_ascii_lowercase();
        let name = tag.trim_start_matches('/');
        // `[P]` is a cell of a 16×16.
        if name != "p" && (is_among(BLOCK_TAGS, name) || is_among(FORUM_TAGS, name)) {
            let value = value.replace(['"', '\'', '=', '<', '>'], " ");
            html.extend(["<", &tag, " ", &value, ">", after]);
        } else {
            html.extend(["[", piece]);
        }
    }
    html
}

/// The lines that markup shows.
#[derive(Default)]
struct Page {
    lines: Vec<Line>,
    /// The line of the input that is being read.
    number: usize,
    text: String,
    /// The line where the open row starts, and its cells so far.
    row: Option<(usize, Vec<String>)>,
    /// Whether a line has ended since the open cell's last text.
    is_broken: bool,
}

impl Page {
    fn add(&mut self, part: &Part) {
        let holds_puzzle = || {
            let found = formats::read(0, Record::Line(&Plain::new(&part.text)), None);
            found.is_some_and(|found| found.draft.is_ok())
        };
        match &*part.name {
            "" => return self.add_text(&part.text),
            // A link or an attribute may hold the puzzle.
            _ if self.row.is_none() && part.text.len() > 16 && holds_puzzle() => {
                self.end_line();
                self.push(self.number, part.text.replace('\n', " "));
            }
            "tr" if !part.closes => {
                self.end_line();
                self.row = Some((self.number, Vec::new()));
            }
            "td" | "th" if !part.closes => match &mut self.row {
                Some((_, cells)) => cells.push(String::new()),
                None => self.end_line(),
            },
            "tr" | "table" | "pre" | "code" | "textarea" => self.end_line(),
            "input" | "img" => self.write(&part.shown),
            _ if part.is_block() => self.break_line(),
            _ => {}
        }
        self.number += part.text.matches('\n').count();
    }

    fn add_text(&mut self, text: &str) {
        for (index, piece) in text.split('\n').enumerate() {
            if index > 0 {
                self.break_line();
                self.number += 1;
            }
            self.write(piece);
        }
    }

    fn break_line(&mut self) {
        self.is_broken = true;
        if self.row.is_none() {
            self.end_line();
        }
    }

    fn write(&mut self, text: &str) {
        match self.row.as_mut().and_then(|(_, cells)| cells.last_mut()) {
            Some(cell) if cell.is_empty() && text.trim().is_empty() => {}
            Some(_) if self.is_broken && text.trim().is_empty() => {}
            // A cell with whole lines in it only lays out the page.
            Some(cell) if self.is_broken && cell.len() > 3 => {
                self.end_line();
                self.text.push_str(text);
            }
            Some(cell) => {
                cell.push_str(text);
                self.is_broken = false;
            }
            None => self.text.push_str(text),
        }
    }

    fn end_line(&mut self) {
        let (number, cells) = self.row.take().unwrap_or((self.number, Vec::new()));
        let text = std::mem::take(&mut self.text);
        if !text.trim().is_empty() {
            self.push(number, text);
        }
        if !cells.is_empty() {
            let fields: Vec<_> = cells.iter().map(|cell| cell.trim().replace(',', " ")).collect();
            self.push(number, fields.join(","));
        }
    }

    fn push(&mut self, number: usize, text: String) {
        self.lines.push(Line { number, text, is_extracted: true });
    }
}
