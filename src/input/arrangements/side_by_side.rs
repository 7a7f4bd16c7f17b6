//! Grids that stand side by side on the same lines.

use std::io::Read;

use crate::input::cells::alphabet::is_digit_or_blank;
use crate::input::cells::row::{Kind, Row, cells, is_border};
use crate::input::cells::split::tokens;
use crate::input::formats::grid;
use crate::input::record::Found;
use crate::input::text::lines::Lines;
use crate::input::text::plain::{Plain, offset};
use crate::model::Size;

const MAX_LINE_BYTES: usize = 1000;
/// A 16×16 with a rule under each row.
const MAX_LINES: usize = 36;

/// Reads the grids whose first rows are on `first`, from left to right.
pub fn read<R: Read>(number: usize, first: &Plain, lines: &mut Lines<R>) -> Option<Vec<Found>> {
    let is_cell = |sign| is_digit_or_blank(sign) || matches!(sign, ',' | ';' | '\t' | '|');
    if first.text.len() > MAX_LINE_BYTES || first.text.matches(is_cell).count() < 4 {
        return None;
    }
    let text = &without_arrows(&first.text);
    let gaps = (1..=4).map(Gutter::Gap);
    let framed = text.split('|').filter(|part| !part.is_empty() && part.trim().is_empty());
    let frames = framed.take(4).map(|gap| Gutter::Frame(gap.len()));
    let fields =
        [9, 6].into_iter().flat_map(|side| (0..=2).map(move |spare| Gutter::Cells { side, spare }));
    let mut gutters: Vec<_> = gaps.chain(frames).collect();
    if cells(&tokens(text)).len() >= 12 {
        gutters.extend(fields);
    }
    gutters.into_iter().find_map(|gutter| read_parted(gutter, number, text, lines))
}

fn read_parted<R: Read>(
    gutter: Gutter,
    number: usize,
    first: &str,
    lines: &mut Lines<R>,
) -> Option<Vec<Found>> {
    let top = gutter.rows(number, first)?;
    let size = top[0].size();
    let count = top.len();
    // Rows in groups, on one line, are one puzzle.
    let is_one_puzzle = gutter.is_slight() && Size::from_cell_count(count * top[0].width).is_some();
    let fits = |row: &Row| row.size() == size && row.width + 1 >= size.side();
    if (size == Size::Sixteen && gutter.is_slight()) || is_one_puzzle || !top.iter().all(fits) {
        return None;
    }
    let has_labels = top.iter().all(|row| matches!(row.kind, Kind::Labels(_)));
    let mut grids: Vec<Vec<_>> =
        top.into_iter().map(|row| if has_labels { Vec::new() } else { vec![row] }).collect();
    let mut used = 0;
    while grids[0].len() < size.side() {
        let line = lines
            .peek(used)
            .filter(|line| line.text.len() <= MAX_LINE_BYTES && used < MAX_LINES)?;
        let text = without_arrows(&Plain::new(&line.text).text);
        let rows = gutter.rows(line.number, &text).filter(|rows| rows.len() == count);
        let is_rule =
            |row: &Row| matches!(row.kind, Kind::Filler(Some(sign)) if !first.contains(sign));
        match rows.filter(|rows| !rows.iter().all(is_rule)) {
            Some(rows) => grids.iter_mut().zip(rows).for_each(|(grid, row)| grid.push(row)),
            None if is_border(&text) || !text.contains(char::is_alphanumeric) => {}
            None => return None,
        }
        used += 1;
    }
    let goes_on = lines.peek(used).is_some_and(|line| {
        line.text.len() <= MAX_LINE_BYTES
            && gutter.rows(0, &Plain::new(&line.text).text).is_some_and(|rows| {
                rows.len() == count && rows.iter().any(|row| row.kind == Kind::Cells)
            })
    });
    let has_digits =
        |rows: &[Row]| rows.iter().any(|row| row.plain.text.contains(['1', '2', '3', '4']));
    let sound = grids.iter().filter(|rows| has_digits(rows) && grid::is_sound(size, rows)).count();
    // The boxes of a larger grid also stand side by side.
    let wanted = if gutter.is_slight() || size == Size::Four { count } else { 1 };
    let is_sure = size == Size::Nine && sound == count;
    if (goes_on && !is_sure) || sound < wanted || is_a_mini_a_line(size, &grids) {
        return None;
    }
    lines.skip(used);
    let read = |(rows, place): (&Vec<Row>, usize)| match grid::read(size, rows).draft {
        Ok(draft) => Found::new(number, Ok(draft)),
        Err(error) => Found::fault(number, format!("grid {place} from the left: {error}")),
    };
    Some(grids.iter().zip(1..).map(read).collect())
}

/// Whether each line would as well be one 4×4, with its rows in groups.
fn is_a_mini_a_line(size: Size, grids: &[Vec<Row>]) -> bool {
    let line = |index: usize| grids.iter().map(|rows| rows[index].clone()).collect::<Vec<_>>();
    size == Size::Four && grids.len() == 4 && (0..4).all(|index| grid::is_sound(size, &line(index)))
}

/// An arrow may lead from a puzzle to its solution.
fn without_arrows(line: &str) -> String {
    let blank = |line: String, arrow: &str| line.replace(arrow, &" ".repeat(arrow.chars().count()));
    [" ==> ", " --> ", " => ", " -> ", " → "].into_iter().fold(line.into(), blank)
}

/// What stands between two grids.
#[derive(Clone, Copy)]
enum Gutter {
    /// At least this many spaces, or a tab.
    Gap(usize),
    /// Just this many spaces between two frames, whose blanks may be spaces too.
    Frame(usize),
    /// This many empty cells after each row.
    Cells { side: usize, spare: usize },
}

impl Gutter {
    /// Whether it could as well stand within a grid.
    fn is_slight(self) -> bool {
        matches!(self, Self::Gap(1) | Self::Cells { spare: 0, .. })
    }

    /// The two or more rows on the line, each in the columns where it stands.
    fn rows(self, number: usize, line: &str) -> Option<Vec<Row>> {
        let parts = self.split(line).filter(|parts| (2..=9).contains(&parts.len()))?;
        let row =
            |part: &str| Row::parse(number, &Plain::new(&(" ".repeat(offset(line, part)) + part)));
        parts.into_iter().map(row).collect()
    }

    fn split(self, line: &str) -> Option<Vec<&str>> {
        let mut parts: Vec<_> = match self {
            Self::Gap(width) => {
                let gap = &"    "[..width];
                line.split('\t').flat_map(|part| part.split(gap)).map(str::trim).collect()
            }
            Self::Frame(width) => {
                let gutter = format!("|{}|", " ".repeat(width));
                let with_walls = |part: &str| {
                    let start = offset(line, part);
                    &line[start.saturating_sub(1)..line.len().min(start + part.len() + 1)]
                };
                line.split(&gutter).map(with_walls).collect()
            }
            Self::Cells { side, spare } => return split_cells(line, side, spare),
        };
        parts.retain(|part| !part.is_empty());
        Some(parts)
    }
}

fn split_cells(line: &str, side: usize, spare: usize) -> Option<Vec<&str>> {
    let tokens = cells(&tokens(line));
    let row = |cells: &[&str]| {
        let (row, gutter) = cells.split_at_checked(side)?;
        let (first, last) = (row[0], row[side - 1]);
        let part = &line[offset(line, first)..offset(line, last) + last.len()];
        gutter.iter().all(|cell| cell.is_empty()).then_some(part)
    };
    tokens.chunks(side + spare).map(row).collect()
}
