//! The one-line codes and links of other programs. Each states its own rules.

mod andoku;
mod killer;
mod solo;

use super::json::fpuzzles;
use super::text::{self, Plain};
use crate::Error;
use crate::model::Draft;

/// Reads the line if one of its words is such a code, whole or damaged.
pub fn read(line: &Plain) -> Option<Result<Draft, Error>> {
    line.text.split_whitespace().filter(|word| word.len() > 4).find_map(|word| {
        let draft = killer::read_arrows(word).or_else(|| {
            let code = unescaped(word.trim_matches(['"', '`', '<', '>', '(', ')']));
            let readers = [
                killer::read_packed,
                solo::read,
                killer::read_colours,
                fpuzzles::read_link,
                andoku::read,
            ];
            let read = |code: &str| readers.into_iter().find_map(|read| read(code));
            // A sentence may end with it.
            read(&code).or_else(|| read(code.strip_suffix(['.', ',', '?', '!'])?))
        })?;
        let (before, after) = line.around(word);
        let title = || text::comment(after).or_else(|| text::comment(before));
        Some(draft.map(|mut draft| {
            draft.title = draft.title.or_else(title);
            draft
        }))
    })
}

/// Undoes the escapes that a browser puts in a link.
fn unescaped(word: &str) -> String {
    percent_encoding::percent_decode_str(word).decode_utf8_lossy().into_owned()
}
