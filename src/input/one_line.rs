//! A whole puzzle on one line, with whatever ids, ratings and comments stand around it.

use super::cells::{self, is_blank, is_digit_or_blank, is_letter_digit, is_mini};
use super::coded;
use super::grid::{MOST_ROW_CELLS, fields};
use super::guess::is_proper;
use super::limits::TEXT_LINE_BYTES;
use super::text::{self, Plain, signs};
use super::words::{is_grid, is_sentence, size_fits, without_punctuation, words};
use crate::Error;
use crate::model::{Digit, Draft, Member, Size};

/// Reads the commonest line cheaply: 81 digits and dots, then nothing or a short comment.
pub fn read_common(line: &str) -> Option<Draft> {
    let (grid, rest) = line.split_at_checked(81)?;
    // A longer rest might hold a second grid.
    let is_comment = rest.starts_with([' ', '\t']) && rest.len() <= 40;
    let is_plain =
        grid.bytes().fold(true, |all, sign| all & (sign.is_ascii_digit() | (sign == b'.')));
    if !is_plain || !(rest.is_empty() || is_comment) {
        return None;
    }
    let digit =
        |sign: u8| (sign > b'0').then_some(Digit::from_index(usize::from(sign.max(b'1') - b'1')));
    let mut draft = Draft::new(Size::Nine, grid.bytes().map(digit).collect());
    draft.title = text::comment(rest);
    Some(draft)
}

/// Reads a line that holds a puzzle, whole or damaged, as one word.
///
/// A word as short as a 4×4 counts only beside other text, since alone it may be a grid's row.
pub fn read_word(line: &Plain) -> Option<Result<Draft, Error>> {
    if let Some(draft) = coded::read(line) {
        return Some(draft);
    }
    let words = words(&line.text);
    let has_label =
        words.iter().any(|word| word.len() > 2 && word.len() < 14) || line.text.contains('#');
    let mut grids: Vec<_> =
        words.iter().copied().filter(|word| is_grid(word)).map(without_punctuation).collect();
    let longest = grids.iter().map(|grid| grid.len()).max()?;
    grids.retain(|grid| 2 * grid.len() > longest);
    let is_mini_puzzle = grids.len() <= 2 && grids.iter().all(|grid| grid.chars().all(is_mini));
    if longest <= MOST_ROW_CELLS && !(is_mini_puzzle && (has_label || grids.len() == 2)) {
        return None;
    }
    // Beside a puzzle, a full grid is its solution.
    let open: Vec<_> = grids.iter().copied().filter(|grid| has_blanks(grid)).collect();
    let grid = match open[..] {
        [] => grids[0],
        [grid] => grid,
        [first, second, ..] if first.len() == second.len() && size_fits(first) => {
            let column = line.column(second);
            let message = format!("column {column}: a second puzzle; expected one on a line");
            return Some(Err(Error::invalid(message)));
        }
        [first, ..] => first,
    };
    let (before, after) = line.around(grid);
    let mut label = format!("{} {}", before.trim_end(), after.trim_start());
    for solution in grids.iter().filter(|other| !other.starts_with(grid)) {
        label = label.replacen(solution, "", 1);
    }
    let draft = read_grid(line, grid).or_else(|error| {
        let rest = read_parted(line, grid, &words).ok_or(error)?;
        label.clear();
        Ok(rest)
    });
    // Punctuation alone is no title.
    let title =
        text::comment(&label).filter(|title| title.contains(|sign| !".?!*_~ ".contains(sign)));
    Some(draft.map(|draft| Draft { title, ..draft }))
}

/// Reads a word as cells. Dots too many at its end are punctuation only in a sentence.
fn read_grid(line: &Plain, grid: &str) -> Result<Draft, Error> {
    let read = |grid| read_cells(line, &signs(grid).collect::<Vec<_>>());
    let error = match read(grid) {
        Err(error) if !size_fits(grid) && grid.is_ascii() => error,
        draft => return draft,
    };
    let endings = [(".", "a full stop and not a blank"), ("...", "an ellipsis and not blanks")];
    for (ending, meaning) in endings {
        let Some(Ok(draft)) = grid.strip_suffix(ending).map(read) else { continue };
        if is_sentence(line.around(grid).0) && is_proper(&draft) {
            return Ok(draft);
        }
        let advice = format!("if the last \"{ending}\" is {meaning}, remove it");
        return Err(Error::invalid(format!("{error}; {advice}")));
    }
    // Signs that are no cells explain a count that is too high.
    let strays = || signs(grid).filter(|sign| !sign.chars().all(|sign| is_cell(sign, true)));
    match strays().next() {
        Some(stray) if Size::from_cell_count(grid.len() - strays().count()).is_some() => {
            let (column, sign) = (line.column(stray), text::quote(stray));
            Err(Error::invalid(format!("column {column}: {sign} is not a cell, so {error}")))
        }
        _ => Err(error),
    }
}

/// Reads a 9×9 that a forum has broken with a space, as it does to long words.
fn read_parted(line: &Plain, start: &str, words: &[&str]) -> Option<Draft> {
    let end = text::offset(&line.text, start) + start.len();
    let rest = words.iter().find(|word| text::offset(&line.text, word) == end + 1)?;
    // A shorter rest might be a rating beside a damaged puzzle.
    let fits = start.len() + rest.len() == 81 && rest.len() <= start.len() && is_grid(rest);
    if !fits || !line.text[end..].starts_with(' ') {
        return None;
    }
    let cells: Vec<_> = signs(start).chain(signs(rest)).collect();
    read_cells(line, &cells).ok().filter(is_proper)
}

/// Reads a line whose cells are parted by spaces or commas, singly or in groups.
pub fn read_spread(line: &Plain) -> Option<Result<Draft, Error>> {
    let body = line.text.split('#').next().unwrap_or_default();
    // A variable's name may look like a cell.
    let body = body.split_once(" = [").map_or(body, |(_, value)| value);
    if let Some(mut fields) = fields(body).filter(|fields| is_cell_a_field(fields)) {
        if fields.last() == Some(&"") && Size::from_cell_count(fields.len() - 1).is_some() {
            fields.pop();
        }
        return Some(read_cells(line, &fields));
    }
    let words = words(body);
    let has_letters = body.len() >= Size::Sixteen.cell_count();
    let is_cells = |word: &str| {
        let strays = word.chars().filter(|&sign| !is_cell(sign, has_letters)).count();
        strays == 0 || (strays == 1 && word.len() != 2)
    };
    let runs = words.split(|word| !is_cells(word));
    let run = runs.max_by_key(|run| run.iter().map(|word| word.len()).sum::<usize>())?;
    let groups = without_labels(run);
    let cells: Vec<_> = match groups.len() > 200 {
        true => groups.to_vec(),
        false => groups.iter().flat_map(|group| signs(group)).collect(),
    };
    let plain = cells.iter().filter(|cell| cell.chars().all(|sign| is_cell(sign, has_letters)));
    let blanks = cells.iter().filter(|cell| has_blanks_or_zeros(cell)).count();
    let is_whole = Size::from_cell_count(cells.len()).is_some() && cells.len() > MOST_ROW_CELLS;
    let is_damaged = cells.len() > MOST_ROW_CELLS && 3 * blanks > cells.len();
    if 10 * plain.count() < 9 * cells.len() || !(is_whole || is_damaged) {
        return None;
    }
    let (before, after) = (line.around(groups.first()?).0, line.around(groups.last()?).1);
    let title = [after, before].into_iter().find(|label| label.contains(char::is_alphanumeric));
    Some(
        read_cells(line, &cells)
            .map(|draft| Draft { title: title.and_then(text::comment), ..draft }),
    )
}

/// Reads a text that must be one puzzle, such as a CSV field or a JSON string.
pub fn read_field(field: &str) -> Result<Draft, Error> {
    if field.len() > TEXT_LINE_BYTES {
        return Err(too_long());
    }
    let field = Plain::new(field);
    read_word(&field).or_else(|| read_spread(&field)).unwrap_or_else(|| {
        let cells: Vec<_> = words(&field.text).into_iter().flat_map(signs).collect();
        match Size::from_cell_count(cells.len()) {
            Some(_) => read_cells(&field, &cells),
            None => Err(Error::invalid(format!(
                "{} is not a puzzle; expected 81 cells, or 16, 36 or 256 for another size",
                text::quote(field.text.trim())
            ))),
        }
    })
}

pub fn too_long() -> Error {
    Error::invalid(format!("the line is over the limit of {} KiB", TEXT_LINE_BYTES >> 10))
}

/// Reads `cells`, which are slices of the line.
pub fn read_cells(line: &Plain, cells: &[&str]) -> Result<Draft, Error> {
    cells::read(cells::size_of("the puzzle", cells.len())?, cells).map_err(|bad| {
        Error::invalid(format!("column {}: {}", line.column(cells[bad.index]), bad.message))
    })
}

fn is_cell(sign: char, has_letters: bool) -> bool {
    is_digit_or_blank(sign) || (has_letters && is_letter_digit(sign))
}

fn is_cell_a_field(fields: &[&str]) -> bool {
    let filled = fields.iter().any(|field| field.contains(char::is_alphanumeric));
    fields.len() > 30 && filled && fields.iter().all(|field| field.len() <= 2)
}

fn has_blanks_or_zeros(text: &str) -> bool {
    text.contains(|sign| is_blank(sign) || sign == '0')
}

fn has_blanks(grid: &str) -> bool {
    let zero_digits = if grid.len() > 200 { Size::Sixteen.side() } else { 0 };
    grid.contains(is_blank) || grid.matches('0').count() > zero_digits
}

/// Drops an id before equal groups of cells, or a rating after them, if that leaves a whole grid.
fn without_labels<'a, 'b>(run: &'a [&'b str]) -> &'a [&'b str] {
    let Some(usual) = run.get(run.len() / 2).map(|group| group.len()) else { return run };
    let start = run.iter().position(|group| group.len() == usual).unwrap_or(0);
    let count = run[start..].iter().take_while(|group| group.len() == usual).count();
    let is_whole = Size::from_cell_count(count * usual).is_some() && run.len() - count <= 3;
    if is_whole { &run[start..start + count] } else { run }
}
