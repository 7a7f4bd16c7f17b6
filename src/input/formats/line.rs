//! A whole puzzle as one word, with whatever ids, ratings and comments stand around it.

use crate::Error;
use crate::input::cells::alphabet::{self, is_digit_or_blank, is_letter_digit, is_mini};
use crate::input::cells::guess::is_proper;
use crate::input::cells::row::MAX_ROW_CELLS;
use crate::input::cells::words::{
    has_blanks, is_grid, is_sentence, size_fits, without_punctuation, words,
};
use crate::input::text::limits::TEXT_LINE_BYTES;
use crate::input::text::plain::{Plain, offset, signs};
use crate::input::text::show;
use crate::model::{Draft, Size};

/// Whether the line holds a puzzle, whole or damaged, as one word.
///
/// A word as short as a 4×4 counts only beside other text, since alone it may be a grid's row.
pub fn is_own(line: &Plain) -> bool {
    let words = words(&line.text);
    let grids = longest_grids(&words);
    if grids.iter().any(|grid| grid.len() > MAX_ROW_CELLS) {
        return true;
    }
    let has_label =
        words.iter().any(|word| (3..14).contains(&word.len())) || line.text.contains('#');
    let are_mini = grids.iter().all(|grid| grid.chars().all(is_mini));
    are_mini && (grids.len() == 2 || (grids.len() == 1 && has_label))
}

pub fn read(line: &Plain) -> Result<Draft, Error> {
    let words = words(&line.text);
    let grids = longest_grids(&words);
    // Beside a puzzle, a full grid is its solution.
    let Some(&grid) = grids.iter().find(|grid| has_blanks(grid)).or(grids.first()) else {
        return read_signs(line);
    };
    let draft = match read_grid(line, grid) {
        Ok(draft) => draft,
        Err(error) => return read_parted(line, grid, &words).ok_or(error),
    };
    if let Some(second) = words.iter().find(|word| is_second_puzzle(word, grid)) {
        let column = line.column(second);
        let message = format!("column {column}: a second puzzle; expected one on a line");
        return Err(Error::unreadable(message));
    }
    let (before, after) = line.around(grid);
    let mut label = format!("{} {}", before.trim_end(), after.trim_start());
    for solution in grids.iter().filter(|other| !other.starts_with(grid)) {
        label = label.replacen(solution, "", 1);
    }
    // Punctuation alone is no title.
    let has_words = |title: &String| title.contains(|sign| !".?!*_~ ".contains(sign));
    Ok(Draft { title: show::comment(&label).filter(has_words), ..draft })
}

/// The words that are grids, without those that are short enough to be ids beside the longest.
fn longest_grids<'a>(words: &[&'a str]) -> Vec<&'a str> {
    let grids = words.iter().filter(|word| is_grid(word));
    let mut grids: Vec<_> = grids.map(|word| without_punctuation(word)).collect();
    let longest = grids.iter().map(|grid| grid.len()).max().unwrap_or(0);
    grids.retain(|grid| 2 * grid.len() > longest);
    grids
}

/// Whether a word beside `grid` is another puzzle. When a line end is lost, it comes with the
/// first one's rating stuck to its front, so its length says little.
fn is_second_puzzle(word: &str, grid: &str) -> bool {
    let is_the_grid = word.as_bytes().as_ptr_range().contains(&grid.as_ptr());
    if is_the_grid || word.len() < 16 {
        return false;
    }
    let cells = word.matches(is_digit_or_blank).count();
    let has_dots = word.contains("..") && word.matches(char::is_numeric).count() >= 4;
    let is_long = cells >= grid.len().min(81) && word.contains(char::is_numeric);
    let is_open = has_blanks(without_punctuation(word));
    is_open && (is_long || (is_grid(word) && (has_dots || word.len() == grid.len())))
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
        return Err(Error::unreadable(format!("{error}; {advice}")));
    }
    // Signs that are no cells explain a count that is too high.
    let strays = || signs(grid).filter(|sign| !sign.chars().all(|sign| is_cell(sign, true)));
    match strays().next() {
        Some(stray) if Size::from_cell_count(grid.len() - strays().count()).is_some() => {
            let column = line.column(stray);
            let sign = show::quote(stray);
            Err(Error::unreadable(format!("column {column}: {sign} is not a cell, so {error}")))
        }
        _ => Err(error),
    }
}

/// Reads a 9×9 that a forum has broken with a space, as it does to long words.
fn read_parted(line: &Plain, start: &str, words: &[&str]) -> Option<Draft> {
    let end = offset(&line.text, start) + start.len();
    let rest = words.iter().find(|word| offset(&line.text, word) == end + 1)?;
    // A shorter rest might be a rating beside a damaged puzzle.
    let fits = start.len() + rest.len() == 81 && rest.len() <= start.len() && is_grid(rest);
    if !fits || !line.text[end..].starts_with(' ') {
        return None;
    }
    let cells: Vec<_> = signs(start).chain(signs(rest)).collect();
    read_cells(line, &cells).ok().filter(is_proper)
}

/// Reads all the signs of a line that has no word as long as a grid, such as `1... ..2. .3.. ...4`.
pub fn read_signs(line: &Plain) -> Result<Draft, Error> {
    let cells: Vec<_> = words(&line.text).into_iter().flat_map(signs).collect();
    if Size::from_cell_count(cells.len()).is_some() {
        return read_cells(line, &cells);
    }
    let expected = "expected 81 cells, or 16, 36 or 256 for another size";
    Err(Error::unreadable(format!("{} is not a puzzle; {expected}", show::quote(line.text.trim()))))
}

pub fn second_puzzle() -> Error {
    Error::unreadable("the line has a second puzzle; expected one on a line")
}

pub fn too_long() -> Error {
    Error::unreadable(format!("the line is over the limit of {} KiB", TEXT_LINE_BYTES >> 10))
}

/// Reads `cells`, which are slices of the line.
pub fn read_cells(line: &Plain, cells: &[&str]) -> Result<Draft, Error> {
    alphabet::read(alphabet::size_of("the puzzle", cells.len())?, cells).map_err(|bad| {
        Error::unreadable(format!("column {}: {}", line.column(cells[bad.index]), bad.message))
    })
}

pub fn is_cell(sign: char, has_letters: bool) -> bool {
    is_digit_or_blank(sign) || (has_letters && is_letter_digit(sign))
}
