//! Finds the lines of one JSON value, so that a broken one does not swallow the next.

use std::io::Read;

use crate::input::cells::alphabet::is_null;
use crate::input::cells::row::Row;
use crate::input::cells::words::holds_open_grid;
use crate::input::text::limits::{DOCUMENT_BYTES, JSON_DEPTH, MIB};
use crate::input::text::lines::{Line, Lines};
use crate::input::text::plain::Plain;

/// Whether the line opens JSON, rather than a heading such as `[Puzzle]` or a row in brackets.
pub fn starts(line: &str) -> bool {
    let line = line.trim();
    let inner = line.trim_start_matches(['[', ' ', '\t']);
    let is_row = || line.len() < 200 && Row::parse(0, &Plain::new(line)).is_some();
    if line.starts_with('{') {
        // A wiki's table starts with `{|`.
        if line.starts_with("{|") {
            return false;
        }
        return line.contains("\":") || !is_row();
    }
    let has_value = inner.starts_with(|sign: char| sign.is_ascii_digit() || "\"'-".contains(sign))
        || inner.split(',').next().is_some_and(is_null);
    let is_nested = line.starts_with("[[") || line.starts_with("[ [");
    let is_list = inner.contains(',') || inner.starts_with('"');
    let has_rows = inner.split('"').nth(1).is_some_and(|first| first.len() == 9);
    let is_one_row = || !is_nested && !has_rows && line.contains(']') && is_row();
    let is_opening = inner.is_empty() || inner.starts_with('{') || inner.chars().all(|s| s == ']');
    line.starts_with('[') && (is_opening || (has_value && is_list && !is_one_row()))
}

/// The text of the value that starts with `first`, or of as much as belongs to it.
pub fn collect<R: Read>(first: Line, lines: &mut Lines<R>) -> Result<String, String> {
    if first.text.len() > DOCUMENT_BYTES {
        return Err(format!("the line is over the limit of {} MiB", DOCUMENT_BYTES / MIB));
    }
    let number = first.number;
    let indent = indent_of(&first.text);
    let is_json_line = first.text.trim().len() > 1 && first.text.trim_start().starts_with('{');
    let mut text = String::new();
    let mut nesting = Nesting::default();
    let mut line = first;
    loop {
        let end = nesting.scan(&line.text);
        if let Some(end) = end {
            line.text.truncate(without_tail(&line.text, end).len());
        }
        lines.extend_document(&mut text, number, &line);
        let is_cut_short = is_json_line && line.number == number && nesting.in_string;
        if end.is_some() || is_cut_short {
            break;
        }
        let Some(next) = lines.next() else { break };
        if indent_of(&next.text) <= indent && is_foreign(&next.text, &text, is_json_line) {
            lines.put_back(next);
            break;
        }
        line = next;
    }
    if nesting.deepest > JSON_DEPTH {
        return Err(too_deep());
    }
    text.truncate(text.trim_end().len());
    Ok(text)
}

pub fn too_deep() -> String {
    format!("the JSON is nested deeper than the limit of {JSON_DEPTH} levels")
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Drops the comma or comment after a value that ends at `end`.
fn without_tail(line: &str, end: usize) -> &str {
    let tail = line[end..].trim_start_matches([' ', ',', ';']);
    let is_label = tail.starts_with(['#', '\t']) && !tail.contains('{') && !holds_open_grid(tail);
    let is_comment = is_label || tail.starts_with("//");
    if tail.is_empty() || is_comment { &line[..end] } else { line }
}

/// Whether the line starts something new, instead of going on with the value so far.
fn is_foreign(line: &str, so_far: &str, is_json_line: bool) -> bool {
    let line = line.trim_start();
    match line.chars().next() {
        None | Some('"' | '\'' | '}' | ']' | ',' | ':' | '/') => false,
        Some('{' | '[') => {
            let is_puzzle =
                ["\"givens\"", "\"puzzle\"", "\"grid\""].iter().any(|key| line.contains(key));
            let brackets =
                |text: &str| text.trim_start().bytes().take_while(|&byte| byte == b'[').count();
            let is_next_array = brackets(line) > 1 && brackets(line) == brackets(so_far);
            // C writes its rows in braces.
            let is_first_row = so_far.trim() == "{" && !line.contains(':');
            let is_expected = is_first_row || so_far.trim_end().ends_with(['[', ',', ':']);
            (is_json_line && is_puzzle) || is_next_array || !is_expected
        }
        _ => {
            let value = line.split([',', ']', '}']).next().unwrap_or_default();
            let is_key = line.split_once(':').is_some_and(|(key, _)| is_bare_key(key));
            let may_be_key = is_key && so_far.trim_end().ends_with(['{', ',']) && !is_json_line;
            !may_be_key
                && !is_null(value)
                && (value.len() > 8
                    || serde_json::from_str::<serde::de::IgnoredAny>(value).is_err())
        }
    }
}

fn is_bare_key(key: &str) -> bool {
    key.chars().all(|sign| sign.is_ascii_alphabetic() || sign == '_')
}

#[derive(Default)]
pub struct Nesting {
    depth: usize,
    pub deepest: usize,
    /// Whether the last line ended inside a string.
    in_string: bool,
}

impl Nesting {
    /// Follows the brackets of a line, and gives the place where the outermost one closes.
    pub fn scan(&mut self, line: &str) -> Option<usize> {
        // No string spans lines, so a lost quote spoils only its own.
        self.in_string = false;
        let mut escaped = false;
        for (index, byte) in line.bytes().enumerate() {
            match byte {
                _ if escaped => escaped = false,
                b'"' => self.in_string = !self.in_string,
                _ if self.in_string => escaped = byte == b'\\',
                b'{' | b'[' => {
                    self.depth += 1;
                    self.deepest = self.deepest.max(self.depth);
                }
                b'}' | b']' if self.depth <= 1 => return Some(index + 1),
                b'}' | b']' => self.depth -= 1,
                _ => {}
            }
        }
        None
    }
}
