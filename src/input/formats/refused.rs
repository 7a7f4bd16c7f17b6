//! Formats that are known but not read. Naming one tells the user what to do instead.

use super::line;
use crate::Error;
use crate::input::record::Element;
use crate::input::text::object::Object;
use crate::input::text::plain::Plain;
use crate::model::Draft;

const SUDOKUPAD: &str =
    "SudokuPad's own format is not supported; use an f-puzzles link, or one that starts with fpuz";
const SUDOKUPAD_HOSTS: [&str; 3] = ["sudokupad.", "crackingthecryptic.com/", "svencodes.com/"];

/// What marks another program's link or code, and the program.
const PROGRAMS: [(&str, &str); 3] =
    [("penpa-edit", "Penpa+"), ("sudokumaker.app/", "Sudoku Maker"), ("SCv7_", "Sudoku Coach")];

/// A shorter link only names a puzzle that its site keeps.
const MIN_PACKED_LINK: usize = 80;

fn is_sudokupad(code: &str) -> bool {
    let is_bare = code.starts_with("sclN4") || code.starts_with("ctcN4");
    is_bare || (SUDOKUPAD_HOSTS.iter().any(|host| code.contains(host)) && !code.contains("fpuz"))
}

fn program(code: &str) -> Option<&'static str> {
    PROGRAMS.into_iter().find_map(|(mark, program)| code.contains(mark).then_some(program))
}

fn packed_link(line: &Plain) -> Option<&str> {
    line.text.split_ascii_whitespace().find(|word| {
        let is_packed = word.len() >= MIN_PACKED_LINK || word.contains("/scf");
        is_packed && (is_sudokupad(word) || program(word).is_some())
    })
}

/// Beside a puzzle in plain cells, such a link is only its title.
pub fn is_link(line: &Plain) -> bool {
    packed_link(line).is_some() && !(line::is_own(line) && line::read(line).is_ok())
}

pub fn link(line: &Plain) -> Result<Draft, Error> {
    let program = packed_link(line).and_then(program);
    Err(program.map_or_else(|| Error::unreadable(SUDOKUPAD), not_supported))
}

/// The fault of a line that is only a short link to a site of puzzles.
pub fn short_link(line: &str) -> Option<Error> {
    let is_link = line.starts_with("http") && !line.contains(' ');
    let site = if is_sudokupad(line) { "SudokuPad" } else { "f-puzzles" };
    let has_id =
        (is_sudokupad(line) && !line.ends_with('/')) || line.contains("f-puzzles.com/?id=");
    let advice = "use an f-puzzles link with ?load= in it";
    let message = format!("a short {site} link is not supported, as it holds no puzzle; {advice}");
    (is_link && has_id).then(|| Error::unreadable(message))
}

pub fn is_object(object: &Object<'_>) -> bool {
    object.grid().is_some_and(|(key, _)| key == "cells") && object.has_cell_objects("cells")
}

pub fn object(_: &Object<'_>) -> Result<Draft, Error> {
    Err(Error::unreadable(SUDOKUPAD))
}

pub fn is_element(element: &Element) -> bool {
    element.name == "ksudoku"
}

pub fn element(_: &Element) -> Result<Draft, Error> {
    Err(not_supported("KSudoku"))
}

fn not_supported(program: &str) -> Error {
    let advice = "give the puzzle as a line of cells, or as an f-puzzles link";
    Error::unreadable(format!("the format of {program} is not supported; {advice}"))
}
