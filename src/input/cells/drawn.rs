//! The rules that a board shows in how it is drawn, as `hyper`'s own text board does.

use super::row::{MAX_ROW_BYTES, Row};
use crate::board::{HouseKind, Rules};
use crate::model::{Size, Variant};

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

/// The variant that brackets show: `[ ]` a window's cell, `( )` a diagonal's, `{ }` one of both.
pub fn variant(size: Size, rows: &[Row]) -> Option<Variant> {
    let marks: Vec<_> =
        rows.iter().map(|row| brackets(row.plain.typed())).collect::<Option<_>>()?;
    let shows = |signs: [char; 2], variant, kind| {
        let rules = Rules::<4>::plain(size, variant, false);
        let area = rules.area(rules.family(kind));
        marks.iter().enumerate().all(|(row, marks)| {
            let expected = (0..size.side()).map(|column| area.contains(size.cell_at(row, column)));
            marks.iter().map(|mark| signs.contains(mark)).eq(expected)
        })
    };
    let has_windows = size == Size::Nine && shows(['[', '{'], Variant::Hyper, HouseKind::Window);
    let has_diagonals = shows(['(', '{'], Variant::X, HouseKind::Diagonal);
    let is_bare = marks.iter().flatten().all(|&mark| mark == ' ');
    // Only `hyper` numbers its rows so, and it would have marked any window.
    let is_own = rows[0].plain.typed().contains("1 ┃");
    (has_windows || has_diagonals || (is_bare && is_own))
        .then(|| Variant::new(has_windows, has_diagonals))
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
