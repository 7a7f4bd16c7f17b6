//! Reads the whole of a file that a flag names.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use hyper_sudoku::plugin::{Text, message};
use hyper_sudoku::request::PuzzleText;

use crate::output::{Failure, Output};
use crate::source::Source;

const MAX_TEXT_MIB: usize = 16;

/// The text of a flag's puzzle, which is a file or is typed in.
pub fn load_puzzle(path: &Path, output: &Output) -> Result<PuzzleText, Failure> {
    let source = Source::open(Some(path), output)?;
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
    read_all(decoded, path, MAX_TEXT_MIB).map(PuzzleText)
}

/// A profile or a catalogue, with each line ending in a line feed.
pub fn load_text(path: &Path) -> Result<String, Failure> {
    let file = File::open(path).map_err(|error| cannot_read(path, error.to_string()))?;
    let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(file);
    let bytes = read_all(decoded, path, MAX_TEXT_MIB)?;
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
}

#[cfg(feature = "print")]
pub fn load_font(path: &Path) -> Result<Vec<u8>, Failure> {
    /// A collection of every weight of a font for Chinese, Japanese and Korean has about half of this.
    const MAX_MIB: usize = 256;
    read_all(File::open(path).map_err(|error| cannot_read(path, error.to_string()))?, path, MAX_MIB)
}

fn read_all(source: impl Read, path: &Path, mib: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    match source.take(1 + ((mib as u64) << 20)).read_to_end(&mut bytes) {
        Ok(length) if length > mib << 20 => Err(cannot_read(path, message!("cli-file-limit", mib))),
        Ok(_) => Ok(bytes),
        Err(error) => Err(cannot_read(path, error.to_string())),
    }
}

pub fn cannot_read(path: &Path, cause: impl Into<Text>) -> Failure {
    Failure::usage(message!("cli-cannot-read", path = format!("{path:?}"), cause = cause.into()))
}
