//! The game ids of Simon Tatham's Solo, bare or in a link.

use crate::Error;
use crate::input::cells::cages::Patches;
use crate::input::cells::rules;
use crate::input::text::plain::is_number;
use crate::input::text::show::quote;
use crate::model::{Draft, Size, Symbols, Variant};
use crate::wording::counted;

/// The parts of `3x3x:b7_4a1…`.
struct Id<'a> {
    /// A box's rows and columns.
    shape: (usize, usize),
    flags: &'a str,
    game: &'a str,
    /// Whether `game` is only the seed that Solo would make the puzzle from.
    is_seed: bool,
}

impl<'a> Id<'a> {
    fn parse(code: &'a str) -> Option<Self> {
        let id = code.split_once("html#").map_or(code, |(_, id)| id);
        let (parameters, game) = id.split_once([':', '#'])?;
        // A label may have run into a long id.
        let label = |sign: char| game.len() > 30 && !sign.is_ascii_digit();
        let (rows, rest) = split_number(parameters.trim_start_matches(label));
        let (columns, flags) = match rest.strip_prefix('x').map(split_number) {
            Some((columns, flags)) if is_number(columns) => (columns, flags),
            _ if rest.starts_with('j') => ("1", rest),
            _ => return None,
        };
        let is_seed = id[parameters.len()..].starts_with('#') && is_number(game);
        Some(Self { shape: (rows.parse().ok()?, columns.parse().ok()?), flags, game, is_seed })
    }
}

pub fn is_own(code: &str) -> bool {
    let Some(Id { shape, flags, game, is_seed }) = Id::parse(code) else { return false };
    // Not a title such as `9x9:easy`, or a puzzle after its size.
    let is_game = !game.is_empty() && !game.contains('.') && !is_number(game);
    let is_word = shape.0 > 5 && !flags.contains('j') && game.chars().all(char::is_alphabetic);
    is_seed || (is_game && !is_word)
}

pub fn read(code: &str) -> Result<Draft, Error> {
    let fault = match Id::parse(code) {
        Some(Id { shape, flags, game, is_seed: false }) => return read_game(shape, flags, game),
        Some(_) => "this is a Solo random seed; expected a game id, which has a colon",
        None => "expected a Solo game id, which starts like 3x3:",
    };
    Err(Error::unreadable(fault))
}

fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(text.len()))
}

fn read_game(shape: (usize, usize), flags: &str, game: &str) -> Result<Draft, Error> {
    // The symmetry and the difficulty follow the rules, and use the same letters.
    let flags = flags.split(['d', 'r', 'm', 'a']).next().unwrap_or_default();
    let (is_jigsaw, is_killer) = (flags.contains('j'), flags.contains('k'));
    let side = shape.0.saturating_mul(shape.1);
    let size = Size::from_side(side).filter(|size| is_jigsaw || size.box_shape() == shape);
    let size = size.ok_or_else(|| {
        if is_jigsaw {
            rules::unsupported(&format!("a grid of {side}×{side}"))
        } else {
            rules::unsupported(&format!("boxes of {} rows by {} columns", shape.0, shape.1))
        }
    })?;
    // The grid, then a jigsaw's walls, then a Killer's walls and sums.
    let parts: Vec<_> = game.split(',').collect();
    let wanted = 1 + usize::from(is_jigsaw) + 2 * usize::from(is_killer);
    if parts.len() != wanted {
        let count = counted(parts.len(), "part");
        return Err(Error::unreadable(format!("the Solo id has {count}; expected {wanted}")));
    }
    let grid = parts[0];
    let regions = if is_jigsaw { read_edges(size, parts[1])?.regions()? } else { Vec::new() };
    let cages = match parts[..] {
        [.., edges, sums] if is_killer => {
            read_edges(size, edges)?.cages(&read_numbers(size, "list of sums", sums)?)?
        }
        _ => Vec::new(),
    };
    let digit = |value: Option<u16>| value.map(|value| size.digit(value.into())).transpose();
    let givens =
        read_numbers(size, "grid", grid)?.into_iter().map(digit).collect::<Result<_, _>>()?;
    Ok(Draft {
        variant: Some(Variant::new(false, flags.contains('x'))),
        symbols: Symbols::counting(size).in_numerals(),
        regions,
        cages,
        ..Draft::new(size, givens)
    })
}

/// A number fills a cell, and `a` to `z` skip 1 to 26.
fn read_numbers(size: Size, part: &str, mut code: &str) -> Result<Vec<Option<u16>>, Error> {
    let mut cells = Vec::new();
    while let Some(sign) = code.bytes().next() {
        let (number, _) = split_number(code);
        match (sign, number.parse()) {
            (_, Ok(number)) => cells.push(Some(number)),
            (b'a'..=b'z', _) => cells.extend((b'a'..=sign).map(|_| None)),
            (b'_', _) => {}
            _ => return Err(stray(part, code, "a number, a to z, or _")),
        }
        code = &code[number.len().max(1)..];
    }
    if cells.len() != size.cell_count() {
        let count = counted(cells.len(), "cell");
        let wanted = size.cell_count();
        return Err(Error::unreadable(format!(
            "the Solo id's {part} has {count}; expected {wanted}"
        )));
    }
    Ok(cells)
}

/// Walks the inner edges: `_` is a wall, `a` to `y` that many open edges and a wall.
fn read_edges(size: Size, code: &str) -> Result<Patches, Error> {
    let mut open = Vec::new();
    for (index, sign) in code.char_indices() {
        match sign {
            '_' => open.push(false),
            'a'..='y' => open.extend(('a'..=sign).map(|_| true).chain([false])),
            'z' => open.extend([true; 25]),
            _ => return Err(stray("list of walls", &code[index..], "a to z, or _")),
        }
    }
    let side = size.side();
    let per_direction = side * (side - 1);
    if open.pop() != Some(false) || open.len() != 2 * per_direction {
        let count = counted(open.len(), "edge");
        let wanted = 2 * per_direction;
        return Err(Error::unreadable(format!(
            "the Solo id's walls have {count}; expected {wanted}"
        )));
    }
    let mut patches = Patches::new(size);
    for edge in (0..open.len()).filter(|&edge| open[edge]) {
        let (line, place) = (edge % per_direction / (side - 1), edge % (side - 1));
        let (cell, step) = if edge < per_direction {
            (line * side + place, 1)
        } else {
            (place * side + line, side)
        };
        patches.join(cell, cell + step);
    }
    Ok(patches)
}

fn stray(part: &str, rest: &str, expected: &str) -> Error {
    Error::unreadable(format!(
        "the Solo id's {part} goes wrong at {}; expected {expected}",
        quote(rest)
    ))
}
