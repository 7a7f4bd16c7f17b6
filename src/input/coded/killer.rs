//! The strings that killer players trade, and the cages that they all come down to.

use crate::Error;
use crate::input::text::{counted, is_number, quote};
use crate::input::{cells, rules};
use crate::model::{Cage, Cell, Draft, Member, Size, Variant};

const SIZE: Size = Size::Nine;
const CELLS: usize = 81;
const ARROWS: &str = "<>^v`',.";

/// Cells joined into patches, each of which may become a cage.
pub struct Patches {
    size: Size,
    /// For each cell, the first cell of its patch.
    heads: Vec<usize>,
}

impl Patches {
    pub fn new(size: Size) -> Self {
        Self { size, heads: (0..size.cell_count()).collect() }
    }

    pub fn join(&mut self, a: usize, b: usize) {
        let (kept, lost) = (self.heads[a].min(self.heads[b]), self.heads[a].max(self.heads[b]));
        self.heads.iter_mut().filter(|head| **head == lost).for_each(|head| *head = kept);
    }

    /// The cages, given the sum written in each cell. A patch has one sum, where 0 is no cage.
    pub fn cages(&self, sums: &[Option<u16>]) -> Result<Vec<Cage>, Error> {
        let mut cages = Vec::new();
        for head in (0..self.heads.len()).filter(|&cell| self.heads[cell] == cell) {
            let members = || (head..self.heads.len()).filter(|&cell| self.heads[cell] == head);
            match members().filter_map(|cell| sums[cell]).collect::<Vec<_>>()[..] {
                [0] => {}
                [sum] => cages.push(Cage {
                    cells: members().map(Cell::from_index).collect(),
                    sum: Some(sum),
                }),
                ref sums => {
                    let (cell, count) =
                        (self.size.coord(Cell::from_index(head)), counted(sums.len(), "sum"));
                    return Err(Error::invalid(format!(
                        "the cage at {cell} has {count}; expected 1"
                    )));
                }
            }
        }
        Ok(cages)
    }

    fn into_draft(self, sums: &[Option<u16>], variant: Variant) -> Result<Draft, Error> {
        let empty = Draft::new(self.size, vec![None; sums.len()]);
        Ok(Draft { variant: Some(variant), cages: self.cages(sums)?, ..empty })
    }
}

/// Reads SumoCue's `3x3::k:`, where each number is a sum × 256 plus a cage's id.
pub fn read_packed(code: &str) -> Option<Result<Draft, Error>> {
    let (flags, numbers) = code.split_once("3x3:")?.1.split_once(":k:")?;
    Some(match flags {
        "" => unpack(numbers, Variant::Classic),
        "d" => unpack(numbers, Variant::X),
        _ => Err(rules::unsupported(&quote(flags))),
    })
}

fn unpack(numbers: &str, variant: Variant) -> Result<Draft, Error> {
    let parse = |number: &str| {
        let fault = || format!("the killer string has {}; expected a number", quote(number));
        number.parse::<u16>().map_err(|_| Error::invalid(fault()))
    };
    let numbers = numbers.split_terminator(':').map(parse).collect::<Result<Vec<_>, _>>()?;
    check_count("the killer string", numbers.len())?;
    let (mut patches, mut sums) = (Patches::new(SIZE), vec![None; CELLS]);
    for (cell, number) in numbers.iter().enumerate() {
        match numbers[..cell].iter().position(|other| other == number) {
            Some(head) => patches.join(head, cell),
            None => sums[cell] = Some(number >> 8),
        }
    }
    patches.into_draft(&sums, variant)
}

/// Reads 81 signs where a cage's head holds its sum, and its other cells point towards it.
pub fn read_arrows(code: &str) -> Option<Result<Draft, Error>> {
    let straight = code.matches(['<', '>', '^']).count();
    let is_code = code.len() <= 2 * CELLS && straight >= 12 && !code.contains("</");
    (is_code && code.contains(|sign: char| sign.is_ascii_alphanumeric()))
        .then(|| follow_arrows(code))
}

fn follow_arrows(code: &str) -> Result<Draft, Error> {
    const STEPS: [(isize, isize); 8] =
        [(0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];
    check_count("the killer string", code.chars().count())?;
    let (mut patches, mut sums) = (Patches::new(SIZE), vec![None; CELLS]);
    for (index, sign) in code.chars().enumerate() {
        let cell = Cell::from_index(index);
        let fault = |problem| Error::invalid(format!("{sign:?} in {} {problem}", SIZE.coord(cell)));
        if let Some(arrow) = ARROWS.find(sign) {
            let ((row, column), (down, right)) = (SIZE.locate(cell), STEPS[arrow]);
            let step = |from: usize, by| {
                let to = from.checked_add_signed(by).filter(|&to| to < SIZE.side());
                to.ok_or_else(|| fault("points out of the grid"))
            };
            patches.join(index, SIZE.cell_at(step(row, down)?, step(column, right)?).index());
        } else {
            let value = sign.to_digit(36).ok_or_else(|| fault("is neither a sum nor an arrow"))?;
            sums[index] = Some(value as u16 + if sign.is_ascii_lowercase() { 26 } else { 0 });
        }
    }
    patches.into_draft(&sums, Variant::Classic)
}

/// Reads sudokuwiki's `bd=COLOURS,SUMS`, where a patch of one colour is a cage.
pub fn read_colours(code: &str) -> Option<Result<Draft, Error>> {
    let (address, board) = code.split_once("bd=")?;
    let address = address.to_ascii_lowercase();
    if let Some(game) =
        ["jigsaw", "kenken", "kendoku", "str8ts"].into_iter().find(|game| address.contains(game))
    {
        return Some(Err(rules::unsupported(game)));
    }
    let board = board.split('&').next()?;
    if let Some((colours, sums)) = board.split_once(',') {
        return Some(colour(colours, sums));
    }
    let variant = [("sudokux", Variant::X), ("windoku", Variant::Hyper)];
    let (_, variant) = variant.into_iter().find(|(page, _)| address.contains(page))?;
    let signs: Vec<_> = crate::input::text::signs(board).collect();
    let draft = check_count("the link", signs.len()).and_then(|()| Ok(cells::read(SIZE, &signs)?));
    Some(draft.map(|draft| Draft { variant: Some(variant), ..draft }))
}

fn colour(colours: &str, sums: &str) -> Result<Draft, Error> {
    let colours: Vec<_> = colours.chars().collect();
    check_count("the link's map of colours", colours.len())?;
    if sums.len() != 2 * CELLS || !is_number(sums) {
        return Err(Error::invalid("the link's sums are not 81 numbers of two digits"));
    }
    let mut patches = Patches::new(SIZE);
    for cell in 0..CELLS {
        let left = (cell % SIZE.side() > 0).then(|| cell - 1);
        for neighbour in left.into_iter().chain(cell.checked_sub(SIZE.side())) {
            if colours[neighbour] == colours[cell] {
                patches.join(neighbour, cell);
            }
        }
    }
    let sum = |cell: usize| sums[2 * cell..2 * cell + 2].parse().ok().filter(|&sum| sum > 0);
    patches.into_draft(&(0..CELLS).map(sum).collect::<Vec<_>>(), Variant::Classic)
}

fn check_count(subject: &str, count: usize) -> Result<(), Error> {
    match count {
        CELLS => Ok(()),
        _ => Err(Error::invalid(format!(
            "{subject} has {}; expected {CELLS}",
            counted(count, "cell")
        ))),
    }
}
