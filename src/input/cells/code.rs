//! Finds a grid's row within a line of a program or of LaTeX.

use crate::input::text::plain::has_any;

/// Drops the program around a row: `grid = np.array([`, `], dtype=int)`, `\\ \hline`.
pub fn without_code(line: &str) -> &str {
    if line.contains('&') {
        let row = line.split("\\\\").next().unwrap_or(line).trim_start();
        return row.strip_prefix("\\hline").unwrap_or(row);
    }
    if !has_any(line, b"[{(=") {
        return line;
    }
    let literal = || assigned_string(line).or_else(|| without_name(line));
    only_list(line).or_else(literal).unwrap_or(line)
}

/// What a LaTeX cell shows: the `5` of `\textbf{5}`, and nothing for `\cdot`.
pub fn latex_cell(field: &str) -> &str {
    let field = field.trim_matches([' ', '\t', '$', '~']);
    match field.trim_end_matches('}').rsplit_once('{') {
        Some((command, _)) if command.contains("phantom") => &field[..0],
        Some((_, content)) => content,
        None if matches!(field, "\\cdot" | "\\quad" | "\\_" | "\\" | "\\,") => &field[..0],
        None => field,
    }
}

/// The inside of the line's only list, if code leads up to it.
fn only_list(line: &str) -> Option<&str> {
    let mut lists = line.match_indices(['[', '{', '(']).filter_map(|(start, _)| {
        let rest = &line[start + 1..];
        let end = rest.find(['[', '{', '(', ']', '}', ')'])?;
        let is_list = rest[..end].split([',', ' ']).filter(|item| !item.is_empty()).count() >= 4;
        (is_list && rest[end..].starts_with([']', '}', ')'])).then(|| (start, &rest[..end]))
    });
    let (start, list) = lists.next()?;
    let lead = line[..start].trim();
    let tail = &line[start + 1 + list.len()..];
    let is_call = lead.len() > 3 && lead.chars().all(|sign| sign.is_alphabetic() || sign == '!');
    let is_call = is_call && line[..start].ends_with(lead);
    let is_code = lead.contains(['=', '(', '[', '{']) || matches!(lead, "-" | ",") || is_call;
    let is_closed = lead.is_empty() && tail[1..].starts_with([']', '}', ')']);
    ((is_code || is_closed) && lists.next().is_none()).then_some(list)
}

/// What follows `grid = "`, which is the first of the rows that a string holds.
fn assigned_string(line: &str) -> Option<&str> {
    let (name, value) = line.split_once('=')?;
    let value = value.trim_start_matches([' ', '(']).strip_prefix(['"', '\'', '`'])?;
    let is_name = name.contains(char::is_alphabetic) && !name.contains(['"', '\'', '<']);
    let is_row =
        value.contains(|sign: char| sign.is_ascii_digit() || sign == '.') && value.len() > 9;
    (is_name && is_row).then_some(value)
}

fn without_name(line: &str) -> Option<&str> {
    let (_, value) = line.split_once('=')?;
    // A list of short lists is no row.
    (value.contains(['[', '{']) && value.matches([']', '}', ')']).count() <= 2).then_some(value)
}
