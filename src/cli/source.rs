//! Opens `INPUT`: a file, standard input, or the argument itself.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::output::{Failure, Output};

pub struct Source {
    bytes: Box<dyn Read + Send>,
    output: Output,
    /// The length in bytes, if it is known, and how much has been read.
    pub length: Option<u64>,
    pub position: Arc<AtomicU64>,
}

impl Source {
    pub fn open(input: Option<&Path>, output: &Output) -> Result<Self, Failure> {
        let (bytes, length): (Box<dyn Read + Send>, _) = match input {
            None if io::stdin().is_terminal() => {
                let ways = "name a file, type the puzzle as the argument, or pipe it in";
                return Err(Failure::usage(format!("no input: {ways} (`-` reads the terminal)")));
            }
            None => (Box::new(io::stdin()), None),
            Some(path) if path == Path::new("-") => (Box::new(io::stdin()), None),
            Some(path) => match path.to_str() {
                Some(text) if !path.exists() && !looks_like_a_path(text) => {
                    (Box::new(Cursor::new(text.to_owned())), None)
                }
                _ => open_file(path)
                    .map_err(|error| Failure::usage(format!("cannot read {path:?}: {error}")))?,
            },
        };
        Ok(Self { bytes, output: output.clone(), length, position: Arc::default() })
    }
}

/// A grid typed with `-` for its blanks would pass for a flag. A leading space prevents that.
pub fn shield_typed_grid(argument: OsString) -> OsString {
    let is_grid = |text: &&str| {
        text.starts_with('-') && text.len() >= 16 && !text.contains(char::is_lowercase)
    };
    argument.to_str().filter(is_grid).map_or(argument.clone(), |text| format!(" {text}").into())
}

fn open_file(path: &Path) -> io::Result<(Box<dyn Read + Send>, Option<u64>)> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    if metadata.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    Ok((Box::new(file), metadata.is_file().then_some(metadata.len())))
}

/// A mistyped file name should be reported as one, and not as a bad puzzle.
fn looks_like_a_path(text: &str) -> bool {
    let has_word = text
        .split(|sign: char| !sign.is_alphabetic())
        .any(|word| word.len() > 2 && word.contains(|sign| !"xXoO".contains(sign)));
    let cell_signs = text
        .chars()
        .filter(|sign| sign.is_ascii_digit() || matches!(sign, '.' | '_' | '*' | '-'))
        .count();
    let is_path_like = cell_signs < 16
        || text.starts_with(['/', '~'])
        || text.starts_with("./")
        || text.starts_with("../");
    let is_constraint_string = text.contains("~R");
    has_word
        && is_path_like
        && !is_constraint_string
        && !text.contains([':', '{', '[', '\n'])
        && text.len() < 256
}

impl Read for Source {
    /// Results go out before each wait for input, so that a program can hold a conversation.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A failed write is met again, and reported, where results are written.
        let _ = self.output.flush();
        let count = self.bytes.read(buffer)?;
        self.position.fetch_add(count as u64, Ordering::Relaxed);
        Ok(count)
    }
}
