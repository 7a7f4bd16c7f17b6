//! Splits a line of a grid into tokens: cells, groups of cells, and labels.

use super::alphabet::{is_null, whole_number};
use super::code::{latex_cell, without_code};
use crate::input::text::plain::{has_any, is_failed_formula, is_number, signs};

/// The tokens of a row, as slices of it. An empty one is an empty cell.
pub fn tokens(line: &str) -> Vec<&str> {
    let line = without_comment(line);
    if let Some(cells) = quoted_cells(line) {
        return cells;
    }
    let line = without_label(without_code(line));
    let filled = |fields: &Vec<&str>| {
        let spaced = fields.iter().filter(|field| field.contains([' ', '|'])).count();
        spaced <= usize::from(fields.len() > 8)
    };
    let tokens = fields(line).filter(filled).or_else(|| ruled_cells(line));
    without_fractions(tokens.unwrap_or_else(|| spaced_tokens(line)))
}

/// The cells of a line that sets each apart, so that a blank may be written as nothing.
pub fn fields(line: &str) -> Option<Vec<&str>> {
    bracketed_fields(line).or_else(|| delimited_fields(line)).or_else(|| joined_fields(line))
}

/// The cells of `" 9   4 7 "`, where the quotes show how many spaces are blanks.
fn quoted_cells(line: &str) -> Option<Vec<&str>> {
    let (before, rest) = line.split_once(['"', '\''])?;
    let (row, after) = rest.split_once(['"', '\''])?;
    let is_row = row.len() == 9 && row.bytes().all(|sign| matches!(sign, b' ' | b'1'..=b'9'));
    let is_alone = !before.contains('|') && !after.contains(|sign: char| sign.is_ascii_digit());
    (is_row && is_alone && row.contains(' ')).then(|| signs(row).map(str::trim).collect())
}

/// The fields of a spreadsheet's row, or of a LaTeX table's.
fn delimited_fields(line: &str) -> Option<Vec<&str>> {
    if has_any(line, b"&") && line.matches('&').count() >= 3 && !line.contains(';') {
        return Some(line.split('&').map(latex_cell).collect());
    }
    // In program text, the comma after a closing bracket parts rows.
    let line = line.rfind([']', '}', ')']).map_or(line, |end| &line[..end]);
    let delimiter = [',', ';', '\t'].into_iter().find(|&sign| line.matches(sign).count() >= 3)?;
    let fields: Vec<_> = line.split(delimiter).map(|field| field.trim_matches(is_gap)).collect();
    // Tabs may only indent a row, or part its boxes.
    let is_layout =
        delimiter == '\t' && (line.contains('|') || fields.iter().any(|f| f.contains("..")));
    (!is_layout).then_some(fields)
}

/// The cells of `5:.:3` or `5+.+3`. Both signs also draw borders, which hold no digit or dot.
fn joined_fields(line: &str) -> Option<Vec<&str>> {
    if !has_any(line, b":+") {
        return None;
    }
    let sign = [':', '+'].into_iter().find(|&sign| line.matches(sign).count() >= 3)?;
    let mut fields: Vec<_> = line.split(sign).map(str::trim).collect();
    let has_cells = line.contains(|sign: char| sign.is_alphanumeric() || sign == '.');
    if fields.len() == 11 && fields[0].is_empty() && fields[10].is_empty() {
        fields = fields[1..10].to_vec();
    }
    let is_cell = |field: &&str| field.len() < 2 || (field.len() == 2 && field.starts_with('1'));
    (has_cells && fields.iter().all(is_cell)).then_some(fields)
}

/// The cells of `[5][ ][3]`, after a label if there is one.
fn bracketed_fields(line: &str) -> Option<Vec<&str>> {
    if !has_any(line, b"[({") {
        return None;
    }
    let (open, close) = [('[', ']'), ('(', ')'), ('{', '}')]
        .into_iter()
        .find(|&(open, _)| line.matches(open).count() >= 4)?;
    let mut parts = line.split(open);
    let label = parts.next()?.trim_matches(is_gap);
    let mut fields: Vec<_> = Some(label).into_iter().filter(|label| !label.is_empty()).collect();
    for part in parts {
        let (cell, gap) = part.split_once(close)?;
        if cell.trim().len() > 2 || !gap.chars().all(|sign| is_gap(sign) || sign == '+') {
            return None;
        }
        fields.push(cell.trim());
    }
    // With other brackets or cells beside them, the brackets only mark some cells.
    let is_marked = line.contains(|sign| "[({".contains(sign) && sign != open);
    (label.len() <= 2 && label != "." && !is_marked).then_some(fields)
}

fn spaced_tokens(line: &str) -> Vec<&str> {
    let plus_is_gap = has_any(line, b"+") && is_parted_by_plus(line);
    let tokens = line.split(|sign| is_gap(sign) || (plus_is_gap && sign == '+'));
    tokens.filter(|token| !token.is_empty()).collect()
}

/// Whether `+` stands between cells or boxes, and is no border, exponent or blank.
fn is_parted_by_plus(line: &str) -> bool {
    let has_cells =
        line.contains(char::is_alphanumeric) || (line.contains('.') && !line.contains('-'));
    let is_between = |part: &str| !part.trim().is_empty() && !part.ends_with(['e', 'E']);
    has_cells && line.trim().trim_matches('+').split('+').all(is_between)
}

/// Turns a row of floating-point numbers, such as `5. 0. 3.`, into whole ones.
fn without_fractions(tokens: Vec<&str>) -> Vec<&str> {
    let whole = |token| whole_number(token).or(Some(token).filter(|t| t.is_empty() || is_null(t)));
    let are_floats = tokens.len() >= 4 && tokens.iter().all(|token| whole(*token).is_some());
    if are_floats { tokens.into_iter().filter_map(whole).collect() } else { tokens }
}

fn is_gap(sign: char) -> bool {
    matches!(sign, ' ' | '\t' | '|' | '!' | ':' | ',' | ';' | '/' | '"' | '\'' | '`' | '>')
        || matches!(sign, '(' | ')' | '[' | ']' | '{' | '}')
}

/// The cells between upright rules, where a blank is written as nothing.
fn ruled_cells(line: &str) -> Option<Vec<&str>> {
    // A wiki opens a row with one rule, and parts its cells with two.
    if let Some(row) = line.strip_prefix("| ").filter(|row| row.matches("||").count() >= 3)
        && row.matches('|').count() == 2 * row.matches("||").count()
    {
        return Some(row.split("||").map(str::trim).collect());
    }
    let mut parts: Vec<_> = line.split('|').collect();
    let after = parts.pop_if(|last| last.trim().is_empty());
    let is_framed = parts.first()?.trim_matches(is_gap).is_empty();
    parts.drain(..usize::from(is_framed));
    // Among padded cells, two rules together are a box's edge.
    if parts.iter().any(|part| part.len() > 1 && part.contains(' ')) {
        parts.retain(|part| !part.is_empty());
    }
    let fields: Vec<_> = parts.iter().map(|part| part.trim()).collect();
    let is_cell_a_part = fields.len() >= 4 && fields.iter().all(|field| !field.contains(' '));
    if after.is_some()
        && let Some(cells) = spaced_cells(&parts)
    {
        Some(cells)
    } else {
        (is_cell_a_part && fields.contains(&"")).then_some(fields)
    }
}

/// The cells of boxes such as `| 5 3   |   7   |       |`, after a label if there is one.
fn spaced_cells<'a>(parts: &[&'a str]) -> Option<Vec<&'a str>> {
    let width = parts.last()?.len();
    let (label, boxes) = parts.split_at(usize::from(parts[0].len() != width));
    let step = match (boxes.len(), width) {
        (3, 3) => 1,
        (2, 5 | 7) | (3, 7) | (4, 9) => 2,
        _ => return None,
    };
    let mut cells: Vec<_> = label.iter().map(|label| label.trim()).collect();
    for part in boxes {
        let is_spaced = step == 1 || part.bytes().step_by(2).all(|byte| byte == b' ');
        if part.len() != width || !part.is_ascii() || !is_spaced {
            return None;
        }
        cells.extend(signs(part).skip(step - 1).step_by(step).map(str::trim));
    }
    Some(cells)
}

fn without_comment(line: &str) -> &str {
    // Before a digit `#` marks a cell, and at the start of a field it is a failed formula.
    let is_comment = |&index: &usize| {
        !line[index + 1..].starts_with(|s: char| s.is_ascii_digit())
            && !line[..index].ends_with([',', ';'])
            && !is_failed_formula(&line[index..])
    };
    let hash = line.match_indices('#').map(|(index, _)| index).find(is_comment);
    let mark =
        hash.or_else(|| line.find("//")).or_else(|| line.find("/* ")).or_else(|| line.find("<-"));
    let line = &line[..mark.unwrap_or(line.len())];
    &line[..end_of_frame(line).unwrap_or(line.len())]
}

/// Where a framed row ends, if words follow it, or the dot of LaTeX's `sudoku` package.
fn end_of_frame(line: &str) -> Option<usize> {
    if !line.trim_start().starts_with('|') {
        return None;
    }
    let (row, rest) = line.rsplit_once('|')?;
    let has_word = rest.split(' ').any(|word| word.matches(char::is_lowercase).count() > 3);
    let is_stop = rest.trim() == "." && row.matches('|').count() == 9;
    (has_word || is_stop).then_some(row.len() + 1)
}

/// Drops what can only be a label: `Row 4`, `r4`, `4:` or `D)`.
fn without_label(line: &str) -> &str {
    if joined_fields(line).is_some() {
        return line;
    }
    let start = line.trim_start_matches([' ', '|', '"', '*']);
    let named = ["row ", "Row ", "ROW ", "row", "Row", "r", "R"]
        .iter()
        .find_map(|name| start.strip_prefix(name));
    let label = named.unwrap_or(start);
    let (name, rest) =
        label.split_at(label.find(|s: char| !s.is_alphanumeric()).unwrap_or(label.len()));
    match rest.strip_prefix([':', ')']) {
        Some(rest) if matches!(name.len(), 1 | 2) => rest,
        _ if named.is_some() && is_number(name) => {
            let rest = rest.trim_start_matches(['"', '*']);
            rest.strip_prefix([',', ';', '\t']).unwrap_or(rest)
        }
        _ => line,
    }
}

/// Whether the tokens count up, as the labels of rows or columns do: from 1, from 0 or from A.
pub fn are_labels(tokens: &[&str]) -> bool {
    let bare = |token: &str| token.trim_matches(['*', '.']).to_ascii_uppercase();
    let spell = |alphabet: &str| {
        tokens.len() <= alphabet.len()
            && tokens.iter().zip(signs(alphabet)).all(|(t, s)| bare(t) == s)
    };
    let count_from = |first: usize| {
        tokens.iter().zip(first..).all(|(token, number)| {
            bare(token).trim_start_matches(['C', 'O', 'L', 'R']).parse() == Ok(number)
        })
    };
    let alphabets = ["ABCDEFGHIJKLMNOP", "ABCDEFGHJ", "0123456789ABCDEF", "123456789ABCDEFG"];
    count_from(1) || count_from(0) || alphabets.into_iter().any(spell)
}
