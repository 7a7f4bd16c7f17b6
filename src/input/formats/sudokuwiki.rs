//! Links to sudokuwiki's solvers. After `bd=` come 81 cells, a packed position, or a Killer.

use super::line;
use crate::Error;
use crate::input::cells::alphabet::require_81;
use crate::input::cells::cages::Patches;
use crate::input::cells::rules::unsupported;
use crate::input::text::plain::{Plain, is_number};
use crate::input::text::show::quote;
use crate::model::{Cell, Draft, Member, Size, Variant};

const SIZE: Size = Size::Nine;

/// What the address of each solver has in it. The first that fits counts.
const SOLVERS: [(&str, Variant); 3] =
    [("sudokux", Variant::X), ("windoku", Variant::Hyper), ("sudokuwiki.org/", Variant::Classic)];
const OTHER_GAMES: [&str; 5] = ["jigsaw", "kenken", "kendoku", "str8ts", "coloursudoku"];

/// The address in lower case, and the board.
fn parts(code: &str) -> (String, &str) {
    let (address, board) = code.split_once("bd=").unwrap_or(("", code));
    let board = board.split(['&', '#', '"', '\'', '<', ']', ')']).next().unwrap_or(board);
    (address.to_ascii_lowercase(), board)
}

fn is_packed(board: &str) -> bool {
    board.len() > 100 && matches!(board.as_bytes(), [b'Q'..=b'Z' | b'J'..=b'L', b'9', b'B', ..])
}

pub fn is_own(code: &str) -> bool {
    if !code.contains("bd=") {
        return is_packed(code) && code.starts_with(['S', 'X']);
    }
    let (address, board) = parts(code);
    let mut pages = SOLVERS.iter().map(|(page, _)| page).chain(&OTHER_GAMES);
    pages.any(|page| address.contains(page)) || board.contains(',') || is_packed(board)
}

pub fn read(code: &str) -> Result<Draft, Error> {
    let (address, board) = parts(code);
    if let Some(game) = OTHER_GAMES.into_iter().find(|game| address.contains(game)) {
        return Err(unsupported(game));
    }
    let solver = SOLVERS.into_iter().find(|(page, _)| address.contains(page));
    let variant = solver.map(|(_, variant)| variant);
    match board.split_once(',') {
        Some((colours, sums)) => read_killer(colours, sums),
        None if is_packed(board) => read_packed(board, variant),
        None => Ok(Draft { variant, ..line::read(&Plain::new(board))? }),
    }
}

/// After a letter for the rules and `9B`, each cell is a number of two base-36 digits.
fn read_packed(board: &str, of_page: Option<Variant>) -> Result<Draft, Error> {
    let (header, cells) = board.split_at(3);
    let mut draft = Draft::new(SIZE, Vec::new());
    draft.variant = Some(match (of_page, header) {
        (Some(Variant::Hyper), _) => Variant::Hyper,
        (Some(Variant::X), "S9B") | (_, "X9B") => Variant::X,
        (_, "S9B") => Variant::Classic,
        _ => {
            return Err(Error::unreadable(format!(
                "sudokuwiki's {header} boards are not supported"
            )));
        }
    });
    if cells.len() != 162 {
        let count = cells.chars().count();
        let message =
            format!("the packed board has {count} characters after {header}; expected 162");
        return Err(Error::unreadable(message));
    }
    for (index, pair) in cells.as_bytes().chunks(2).enumerate() {
        let cell = Cell::from_index(index);
        let pair = String::from_utf8_lossy(pair);
        match usize::from_str_radix(&pair, 36) {
            Ok(given @ 0..=9) => draft.push_cell(SIZE.digit(given).ok(), false),
            Ok(entry @ 10..=18) => draft.push_cell(SIZE.digit(entry - 9).ok(), true),
            Ok(notes @ 19..=529) => {
                let mask = notes - 18;
                draft.push_cell(None, false);
                draft
                    .notes
                    .push((cell, SIZE.digits().filter(|digit| mask >> digit.index() & 1 == 1)));
            }
            _ => {
                let fault = format!("has {} for {}", quote(&pair), SIZE.coord(cell));
                return Err(Error::unreadable(format!(
                    "the packed board {fault}, which is no cell"
                )));
            }
        }
    }
    Ok(draft)
}

/// A patch of one colour is a cage, and one of its cells has the sum.
fn read_killer(colours: &str, sums: &str) -> Result<Draft, Error> {
    let colours: Vec<_> = colours.chars().collect();
    require_81("the link's map of colours", colours.len())?;
    if sums.len() != 162 || !is_number(sums) {
        return Err(Error::unreadable("the link's sums are not 81 numbers of two digits"));
    }
    let mut patches = Patches::new(SIZE);
    for cell in 0..81 {
        let left = (cell % SIZE.side() > 0).then(|| cell - 1);
        for neighbour in left.into_iter().chain(cell.checked_sub(SIZE.side())) {
            if colours[neighbour] == colours[cell] {
                patches.join(neighbour, cell);
            }
        }
    }
    let sum = |cell: usize| sums[2 * cell..2 * cell + 2].parse().ok().filter(|&sum| sum > 0);
    patches.into_draft(&(0..81).map(sum).collect::<Vec<_>>(), Variant::Classic)
}
