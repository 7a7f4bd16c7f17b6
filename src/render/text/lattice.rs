//! The lines of a text board: heavy around boxes and regions, light around cages.

use textwrap::core::display_width;

use crate::model::{Cell, CellSet, Member, Notation, Puzzle, Size, region_letter};
use crate::render::cages::{Piece, pieces};

/// By the arms that meet: up 1, down 2, left 4, right 8.
const LIGHT: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
const HEAVY: [char; 16] =
    [' ', '╹', '╻', '┃', '╸', '┛', '┓', '┫', '╺', '┗', '┏', '┣', '━', '┻', '┳', '╋'];

/// What runs between two cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wall {
    None,
    Cage,
    BoxWithinCage,
    Box,
}

/// Lines are counted from 0, so that line `n` comes just before row or column `n`.
pub(super) struct Lattice {
    size: Size,
    notation: Notation,
    boxes: Vec<CellSet>,
    is_jigsaw: bool,
    pieces: Vec<Piece>,
    widths: Vec<usize>,
}

impl Lattice {
    pub fn new(puzzle: &Puzzle, widths: Vec<usize>) -> Self {
        Self {
            size: puzzle.size,
            notation: puzzle.notation,
            boxes: puzzle.layout().boxes(),
            is_jigsaw: puzzle.layout().is_jigsaw(),
            pieces: pieces(puzzle),
            widths,
        }
    }

    /// The board around `cells`, which are in reading order and as wide as their columns.
    pub fn draw(&self, cells: &[String]) -> String {
        let side = self.size.side();
        let numbers = (1..).zip(&self.widths).map(|(number, width)| format!("{number:^width$}"));
        let mut lines = vec![format!("   {}", self.join(numbers, |_| ' ').trim_end())];
        for (row, cells) in cells.chunks(side).enumerate() {
            lines.extend(self.rule(row));
            let wall = |line| [' ', '│', '┇', '┃'][self.wall_before(row, line) as usize];
            lines.push(format!(
                "{:>2} {}",
                self.notation.row(row + 1),
                self.join(cells.iter().cloned(), wall)
            ));
        }
        lines.extend(self.rule(side));
        lines.join("\n") + "\n"
    }

    fn rule(&self, line: usize) -> Option<String> {
        let stretch = |(column, &width): (usize, &usize)| {
            let stroke = [" ", "─", "┅", "━"][self.wall_above(line, column) as usize];
            let label = self.label(line, column);
            let letter = self.letter(line, column);
            let room = width.saturating_sub(display_width(label) + letter.len());
            label.to_owned() + &stroke.repeat(room) + &letter
        };
        let stretches = self.widths.iter().enumerate().map(stretch);
        self.is_drawn(line, self.size.box_shape().0)
            .then(|| format!("   {}", self.join(stretches, |column| self.junction(line, column))))
    }

    fn join(&self, cells: impl Iterator<Item = String>, between: impl Fn(usize) -> char) -> String {
        let mut text = String::from(between(0));
        for (line, cell) in (1..).zip(cells) {
            text += &cell;
            text.extend(self.is_drawn(line, self.size.box_shape().1).then(|| between(line)));
        }
        text
    }

    fn is_drawn(&self, line: usize, box_length: usize) -> bool {
        self.is_jigsaw || !self.pieces.is_empty() || line.is_multiple_of(box_length)
    }

    fn junction(&self, row: usize, column: usize) -> char {
        let side = self.size.side();
        let arms = [
            (row > 0).then(|| self.wall_before(row - 1, column)),
            (row < side).then(|| self.wall_before(row, column)),
            (column > 0).then(|| self.wall_above(row, column - 1)),
            (column < side).then(|| self.wall_above(row, column)),
        ];
        let arms_from = |least: Wall| -> usize {
            (0..4).filter(|&arm| arms[arm] >= Some(least)).map(|arm| 1 << arm).sum()
        };
        match (HEAVY[arms_from(Wall::BoxWithinCage)], LIGHT[arms_from(Wall::Cage)]) {
            (' ', light) => light,
            ('━', '┴') => '┷',
            ('━', '┬') => '┯',
            ('━', '┼') => '┿',
            ('┃', '┤') => '┨',
            ('┃', '├') => '┠',
            ('┃', '┼') => '╂',
            ('━', _) if arms[2] == Some(Wall::BoxWithinCage) => '┅',
            ('┃', _) if arms[0] == Some(Wall::BoxWithinCage) => '┇',
            (heavy, _) => heavy,
        }
    }

    fn wall_above(&self, row: usize, column: usize) -> Wall {
        let above = row.checked_sub(1).and_then(|row| self.cell(row, column));
        self.wall(above, self.cell(row, column))
    }

    fn wall_before(&self, row: usize, column: usize) -> Wall {
        let before = column.checked_sub(1).and_then(|column| self.cell(row, column));
        self.wall(before, self.cell(row, column))
    }

    /// Either side may be off the grid.
    fn wall(&self, one: Option<Cell>, other: Option<Cell>) -> Wall {
        let box_of = |cell: Option<Cell>| {
            cell.and_then(|cell| self.boxes.iter().position(|cells| cells.contains(cell)))
        };
        let piece_of = |cell: Option<Cell>| {
            cell.and_then(|cell| self.pieces.iter().position(|piece| piece.cells.contains(cell)))
        };
        match (box_of(one) == box_of(other), piece_of(one) == piece_of(other)) {
            (false, true) if piece_of(one).is_some() => Wall::BoxWithinCage,
            (false, _) => Wall::Box,
            (true, true) => Wall::None,
            (true, false) => Wall::Cage,
        }
    }

    fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        (row.max(column) < self.size.side()).then(|| self.size.cell_at(row, column))
    }

    /// The letter of the region that starts in a cell, if one does.
    fn letter(&self, row: usize, column: usize) -> String {
        if !self.is_jigsaw {
            return String::new();
        }
        let region = self.boxes.iter().position(|cells| cells.first() == self.cell(row, column));
        region.map(region_letter).into_iter().collect()
    }

    fn label(&self, row: usize, column: usize) -> &str {
        let index = Some(row * self.size.side() + column);
        let starts_here = |piece: &&Piece| piece.cells.first().map(Member::index) == index;
        self.pieces.iter().find(starts_here).map_or("", |piece| &piece.label)
    }
}
