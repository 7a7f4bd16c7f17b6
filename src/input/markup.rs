//! Takes the text out of HTML and a forum's tags. A table's row becomes a line of fields.

use std::io::Read;

use super::coded;
use super::limits::MARKUP_BYTES;
use super::lines::{Line, Lines};
use super::one_line;
use super::text::{Plain, has_any, offset};

/// The tags that end a line, or that may touch a grid's first and last rows.
const BLOCK_TAGS: &str =
    "table thead tbody caption tr br pre p div li h1 h2 h3 body html code quote spoiler textarea";
/// The other tags that a forum writes in square brackets, which also hold cells and headings.
const FORUM_TAGS: &str = "td th b i u color size font center";
/// How much of a line is searched for a sign of markup.
const LEADING_PARTS: usize = 200;
const LONGEST_TAG: usize = 2000;

/// Puts back the text of a line with tags, and of the rest of any row that it opens.
///
/// Says whether the line had such tags.
pub fn extract<R: Read>(first: &Line, lines: &mut Lines<R>) -> bool {
    if first.is_extracted || first.text.len() > MARKUP_BYTES || !is_markup(&first.text) {
        return false;
    }
    let mut source = first.text.clone();
    let mut is_open = leaves_row_open(&source, false);
    while is_open
        && lines
            .peek(0)
            .is_some_and(|next| !next.is_extracted && source.len() + next.text.len() < MARKUP_BYTES)
        && let Some(next) = lines.next()
    {
        is_open = leaves_row_open(&next.text, true);
        source.extend(["\n", &next.text]);
    }
    let mut page = Page { number: first.number, ..Page::default() };
    parts(&source).for_each(|part| page.add(&part));
    page.end_line();
    if page.lines.is_empty() {
        page.push(page.number, String::new());
    }
    page.lines.into_iter().rev().for_each(|line| lines.put_back(line));
    true
}

/// Whether the line has a tag that shapes it, before any comment, or has tags around bare cells.
fn is_markup(line: &str) -> bool {
    let is_comment = |part: &Part<'_>| part.name.is_empty() && part.text.contains("# ");
    let has_block = || {
        parts(line)
            .take(LEADING_PARTS)
            .take_while(|part| !is_comment(part))
            .any(|part| part.is_block())
    };
    let shows = |test: fn(char) -> bool| {
        parts(line).any(|part| part.name.is_empty() && part.text.contains(test))
    };
    let has_marked_cells = || {
        parts(line).take(LEADING_PARTS).any(|part| !part.name.is_empty() && part.closes())
            && shows(|sign| sign.is_ascii_digit() || sign == '.')
            && !shows(|sign| sign.is_alphabetic() || sign == '#')
    };
    // In SVG a digit's place is not its order, and blanks are not written.
    has_any(line, b"<[")
        && has_any(line, b">]")
        && !line.contains("</text>")
        && (has_block() || has_marked_cells())
        && !is_code(line)
}

fn is_among(names: &str, name: &str) -> bool {
    !name.is_empty() && names.split(' ').any(|known| known == name)
}

/// Whether the line is a killer's arrows, in which `<P>` is three cells.
fn is_code(line: &str) -> bool {
    let has_room = line.len() < 1000 && line.split_whitespace().any(|word| word.len() == 81);
    has_room
        && !line.contains('/')
        && coded::read(&Plain::new(line)).is_some_and(|draft| draft.is_ok())
}

fn holds_puzzle(tag: &str) -> bool {
    tag.len() > 16 && one_line::read_word(&Plain::new(tag)).is_some_and(|draft| draft.is_ok())
}

fn leaves_row_open(line: &str, was_open: bool) -> bool {
    let last = parts(line).filter(|part| matches!(&*part.name, "tr" | "table")).last();
    last.map_or(was_open, |tag| tag.name == "tr" && !tag.closes())
}

/// A tag, or the text between two.
struct Part<'a> {
    text: &'a str,
    /// In lower case. Empty for text.
    name: String,
}

impl Part<'_> {
    fn is_block(&self) -> bool {
        is_among(BLOCK_TAGS, &self.name)
    }

    fn closes(&self) -> bool {
        self.text[1..].starts_with('/')
    }

    fn attribute(&self, name: &str) -> Option<&str> {
        let is_name =
            |&(start, _): &(usize, &str)| self.text[..start].ends_with(char::is_whitespace);
        let (_, found) = self.text.match_indices(name).find(is_name)?;
        let value = self.text[offset(self.text, found) + name.len()..].strip_prefix('=')?;
        value.strip_prefix(['"', '\'']).unwrap_or(value).split(['"', '\'', ' ', '/', '>']).next()
    }
}

fn parts(mut rest: &str) -> impl Iterator<Item = Part<'_>> {
    std::iter::from_fn(move || {
        let part = tag(rest).or_else(|| {
            let start = rest.chars().next()?.len_utf8();
            let end = rest[start..].find(['<', '[']).map_or(rest.len(), |end| start + end);
            Some(Part { text: &rest[..end], name: String::new() })
        })?;
        rest = &rest[part.text.len()..];
        Some(part)
    })
}

fn tag(text: &str) -> Option<Part<'_>> {
    let (open, close) =
        [('<', '>'), ('[', ']')].into_iter().find(|ends| text.starts_with(ends.0))?;
    let inner = &text[1..text.floor_char_boundary(LONGEST_TAG)];
    let end = inner.find([open, close]).filter(|&end| inner[end..].starts_with(close))?;
    let name = inner[..end].trim_start_matches('/').split([' ', '\t', '\n', '=', '/']).next()?;
    let name = name.to_ascii_lowercase();
    let is_tag = match open {
        '<' => name.starts_with(|sign: char| sign.is_ascii_alphabetic() || sign == '!'),
        // `[P]` is a cell of a 16×16.
        _ => name != "p" && (is_among(BLOCK_TAGS, &name) || is_among(FORUM_TAGS, &name)),
    };
    is_tag.then(|| Part { text: &text[..end + 2], name })
}

/// Undoes the entities that blanks are written with.
fn unescaped(text: &str) -> String {
    let spaces = ["&nbsp;", "&#160;", "&#xa0;", "&#xA0;", "&ensp;", "&emsp;"];
    spaces.iter().fold(text.replace("&middot;", "."), |text, name| text.replace(name, " "))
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
    fn add(&mut self, part: &Part<'_>) {
        match &*part.name {
            "" => return self.add_text(part.text),
            // A link or an attribute may hold the puzzle.
            _ if self.row.is_none() && holds_puzzle(part.text) => {
                self.end_line();
                self.push(self.number, part.text.replace('\n', " "));
            }
            "tr" if !part.closes() => {
                self.end_line();
                self.row = Some((self.number, Vec::new()));
            }
            "td" | "th" if !part.closes() => match &mut self.row {
                Some((_, cells)) => cells.push(String::new()),
                None => self.end_line(),
            },
            "input" => self.write(part.attribute("value").unwrap_or_default()),
            "img" => self.write(part.attribute("alt").unwrap_or_default()),
            "tr" | "table" | "pre" | "code" | "textarea" => self.end_line(),
            _ if part.is_block() => self.break_line(),
            _ => {}
        }
        self.number += part.text.matches('\n').count();
    }

    fn add_text(&mut self, text: &str) {
        for (index, piece) in text.split('\n').enumerate() {
            if index > 0 {
                self.break_line();
            }
            self.number += usize::from(index > 0);
            match piece.contains('&') {
                true => self.write(&unescaped(piece)),
                false => self.write(piece),
            }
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
