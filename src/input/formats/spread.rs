//! A whole puzzle on one line, its cells parted by spaces or commas, singly or in groups.

use super::line::{self, is_cell, read_cells};
use crate::Error;
use crate::input::cells::alphabet::is_blank;
use crate::input::cells::row::{MAX_ROW_CELLS, Row};
use crate::input::cells::split::fields;
use crate::input::cells::words::{could_hold_puzzle, words};
use crate::input::text::plain::{Plain, signs};
use crate::input::text::show;
use crate::model::{Draft, Size};

pub fn is_own(line: &Plain) -> bool {
    // A row of pencil marks may have as many digits as a small puzzle has cells.
    !line::is_own(line) && find(line).is_some() && Row::parse(0, line).is_none()
}

pub fn read(line: &Plain) -> Result<Draft, Error> {
    let Some(Spread { cells, title }) = find(line) else { return line::read_signs(line) };
    let draft = read_cells(line, &cells)?;
    if let (Some(first), Some(last)) = (cells.first(), cells.last())
        && [line.around(first).0, line.around(last).1].into_iter().any(is_open_grid)
    {
        return Err(line::second_puzzle());
    }
    Ok(Draft { title, ..draft })
}

fn is_open_grid(text: &str) -> bool {
    could_hold_puzzle(text) && text.matches(['.', '0']).count() > 16
}

struct Spread<'a> {
    cells: Vec<&'a str>,
    title: Option<String>,
}

fn find(line: &Plain) -> Option<Spread<'_>> {
    let body = line.text.split('#').next().unwrap_or_default();
    // A variable's name may look like a cell.
    let body = body.split_once(" = [").map_or(body, |(_, value)| value);
    if let Some(mut cells) = fields(body).filter(|fields| is_cell_a_field(fields)) {
        if cells.last() == Some(&"") && Size::from_cell_count(cells.len() - 1).is_some() {
            cells.pop();
        }
        return Some(Spread { cells, title: None });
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
    // So many words are a 16×16 in numbers, a word a cell.
    let cells: Vec<_> = if groups.len() > 200 {
        groups.to_vec()
    } else {
        groups.iter().flat_map(|group| signs(group)).collect()
    };
    let plain = cells.iter().filter(|cell| cell.chars().all(|sign| is_cell(sign, has_letters)));
    let blanks = cells.iter().filter(|cell| cell.contains(|sign| is_blank(sign) || sign == '0'));
    let is_whole = Size::from_cell_count(cells.len()).is_some();
    let is_damaged = 3 * blanks.count() > cells.len();
    let is_mostly_cells = 10 * plain.count() >= 9 * cells.len();
    if cells.len() <= MAX_ROW_CELLS || !is_mostly_cells || !(is_whole || is_damaged) {
        return None;
    }
    let labels = [line.around(groups.last()?).1, line.around(groups.first()?).0];
    let title = labels.into_iter().find(|label| label.contains(char::is_alphanumeric));
    Some(Spread { cells, title: title.and_then(show::comment) })
}

fn is_cell_a_field(fields: &[&str]) -> bool {
    let filled = fields.iter().any(|field| field.contains(char::is_alphanumeric));
    fields.len() > 30 && filled && fields.iter().all(|field| field.len() <= 2)
}

/// Drops an id before equal groups of cells, or a rating after them, if that leaves a whole grid.
fn without_labels<'a, 'b>(run: &'a [&'b str]) -> &'a [&'b str] {
    let Some(usual) = run.get(run.len() / 2).map(|group| group.len()) else { return run };
    let start = run.iter().position(|group| group.len() == usual).unwrap_or(0);
    let count = run[start..].iter().take_while(|group| group.len() == usual).count();
    let is_whole = Size::from_cell_count(count * usual).is_some() && run.len() - count <= 3;
    if is_whole { &run[start..start + count] } else { run }
}
