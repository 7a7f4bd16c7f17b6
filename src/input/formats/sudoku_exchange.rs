//! Links to Sudoku Exchange, which knows only classic rules.

use super::line;
use crate::Error;
use crate::input::text::plain::Plain;
use crate::model::{Draft, Variant};

/// In a shortened link, the character at place `n` is the digit `n % 10` and then `n / 10` blanks.
const RUNS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub fn is_own(code: &str) -> bool {
    code.contains("sudokuexchange.com/") && board(code).is_some()
}

fn board(link: &str) -> Option<&str> {
    let board = link.split(['?', '&']).find_map(|parameter| parameter.strip_prefix("s="))?;
    board.split(['#', '"', '\'', '<', ']', ')']).next()
}

pub fn read(link: &str) -> Result<Draft, Error> {
    let board = board(link).unwrap_or(link);
    let run = |sign| RUNS.find(sign).map(|run| format!("{}{}", run % 10, "0".repeat(run / 10)));
    let cells = board.chars().map(run).collect::<Option<String>>();
    let draft = line::read(&Plain::new(cells.as_deref().unwrap_or(board)))?;
    Ok(Draft { variant: Some(Variant::Classic), title: None, ..draft })
}
