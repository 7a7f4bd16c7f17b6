//! The rules that a board shows in how it is drawn, as `hyper`'s own text board does.

use super::row::{MAX_ROW_BYTES, Row};
use crate::Error;
use crate::model::{CellSet, HouseKind, Layout, Size, Variant};

/// Whether the line is a border with a cage's sum in a corner, such as `┏17━━━┯`.
pub fn draws_cages(line: &str) -> bool {
    let is_stroke = |sign| matches!(sign, '-' | '─' | '━' | '┅' | '═');
    let is_corner =
        |sign| sign == '+' || (matches!(sign, '┌'..='╋' | '╒'..='╿') && !is_stroke(sign));
    line.len() <= MAX_ROW_BYTES
        && line.split(is_corner).skip(1).any(|stretch| {
            let after_sum =
                stretch.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == '?');
            let strokes = after_sum.strip_prefix(char::is_alphabetic).unwrap_or(after_sum);
            after_sum.len() < stretch.len()
                && strokes.chars().count() >= 2
                && strokes.chars().all(is_stroke)
        })
}

/// Whether the line is a border with a region's letter in it, such as `┏━━A━━━━┳`.
pub fn labels_regions(line: &str) -> bool {
    let is_drawing = |sign: char| matches!(sign, ' ' | '─'..='╿');
    let mut pieces = line.split(|sign: char| sign.is_ascii_uppercase()).peekable();
    let is_labelled =
        pieces.peek().is_some_and(|first| first.len() < line.len() && first.ends_with('━'));
    is_labelled && pieces.all(|piece| piece.trim().chars().all(is_drawing))
}

/// Whether the rows are those of `hyper`'s own board of a jigsaw, with walls in different places.
pub fn draws_regions(rows: &[Row]) -> bool {
    let walls = |row: &Row| -> Vec<_> {
        let signs = row.plain.typed().chars().skip_while(|&sign| sign != '┃');
        signs.enumerate().filter(|&(_, sign)| sign == '┃').map(|(place, _)| place).collect()
    };
    is_own(rows) && rows.iter().any(|row| walls(row) != walls(&rows[0]))
}

/// Only `hyper` numbers its rows so.
fn is_own(rows: &[Row]) -> bool {
    rows[0].plain.typed().contains("1 ┃")
}

/// The variant that brackets show: `[ ]` a shaded cell, `( )` a diagonal's, `{ }` one of both.
///
/// # Errors
/// `hyper`'s own board has brackets that fit no variant, so it shows houses that would be lost.
pub fn variant(size: Size, rows: &[Row]) -> Result<Option<Variant>, Error> {
    let marks: Option<Vec<_>> = rows.iter().map(|row| brackets(row.plain.typed())).collect();
    let Some(marks) = marks.map(|marks| marks.concat()) else { return Ok(None) };
    if marks.len() != size.cell_count() {
        return Ok(None);
    }
    let marked = |signs: [char; 2]| -> CellSet {
        let cells = size.cells::<4>().iter().zip(&marks);
        cells.filter(|(_, mark)| signs.contains(mark)).map(|(cell, _)| cell).collect()
    };
    let shaded = marked(['[', '{']);
    let diagonals = marked(['(', '{']);
    let shown = Variant::ALL.iter().copied().find(|&variant| {
        let layout = Layout::preset(size, variant);
        variant.check_fits(size).is_ok()
            && shaded == layout.shaded()
            && diagonals == layout.family(HouseKind::Diagonal).into_iter().collect()
    });
    match shown {
        // Another program's board may have windows that it does not mark.
        Some(Variant::Classic) if !is_own(rows) => Ok(None),
        None if is_own(rows) => Err(Error::unreadable(
            "the board marks extra houses, which are not read; give the puzzle as JSON",
        )),
        shown => Ok(shown),
    }
}

/// The bracket, or a space, before each cell of a row with heavy walls.
fn brackets(row: &str) -> Option<Vec<char>> {
    let (_, cells) = row.split_once('┃')?;
    let is_cell = |sign: char| sign.is_alphanumeric() || matches!(sign, '.' | '*');
    let (mut marks, mut open, mut last) = (Vec::new(), ' ', ' ');
    for sign in cells.chars() {
        match sign {
            '[' | '(' | '{' => open = sign,
            _ if is_cell(sign) && !is_cell(last) => marks.push(std::mem::replace(&mut open, ' ')),
            _ => {}
        }
        last = sign;
    }
    Some(marks)
}
