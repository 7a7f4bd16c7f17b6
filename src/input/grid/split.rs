//! Splits a line of a grid into tokens: cells, groups of cells, and labels.

use crate::input::text::{is_number, signs};

/// The tokens of a row, as slices of it. An empty one is an empty cell.
pub fn tokens(line: &str) -> Vec<&str> {
    let line = without_label(without_comment(line));
    let filled = |fields: &Vec<&str>| {
        let spaced = fields.iter().filter(|field| field.contains([' ', '|'])).count();
        spaced <= usize::from(fields.len() > 8)
    };
    delimited_fields(line)
        .filter(filled)
        .or_else(|| ruled_cells(line))
        .unwrap_or_else(|| line.split(is_gap).filter(|token| !token.is_empty()).collect())
}

/// The fields of a spreadsheet's row.
pub fn delimited_fields(line: &str) -> Option<Vec<&str>> {
    // In program text, the comma after a closing bracket parts rows.
    let line = line.rfind([']', '}', ')']).map_or(line, |end| &line[..end]);
    let delimiter = [',', ';', '\t'].into_iter().find(|&sign| line.matches(sign).count() >= 3)?;
    let fields: Vec<_> = line.split(delimiter).map(|field| field.trim_matches(is_gap)).collect();
    // Tabs may only indent a row, or part its boxes.
    let is_layout =
        delimiter == '\t' && (line.contains('|') || fields.iter().any(|f| f.contains("..")));
    (!is_layout).then_some(fields)
}

fn is_gap(sign: char) -> bool {
    matches!(sign, ' ' | '\t' | '|' | '!' | ':' | ',' | ';' | '/' | '"' | '\'' | '`' | '>')
        || matches!(sign, '(' | ')' | '[' | ']' | '{' | '}')
}

/// The cells between upright rules, where a blank is written as nothing.
fn ruled_cells(line: &str) -> Option<Vec<&str>> {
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
    };
    let hash = line.match_indices('#').map(|(index, _)| index).find(is_comment);
    &line[..hash.or_else(|| line.find("//")).or_else(|| line.find("<-")).unwrap_or(line.len())]
}

/// Drops what can only be a label: `Row 4`, `r4`, `4:`, `D)`, or a program's `grid =`.
fn without_label(line: &str) -> &str {
    if let Some((_, rest)) = line.split_once('=').filter(|(_, rest)| rest.contains(['[', '{'])) {
        return rest;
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
