//! Bounds on the time and memory that any input can cost.

pub const MIB: usize = 1 << 20;

/// A JSON or XML document, and so any line, since a document may be one line.
pub const DOCUMENT_BYTES: usize = 8 * MIB;
/// A line that is neither JSON nor XML.
pub const TEXT_LINE_BYTES: usize = 64 << 10;
/// One part of a puzzle in JSON, such as its grid or cages. Parsed, it is a hundred times larger.
pub const JSON_VALUE_BYTES: usize = 256 << 10;
pub const JSON_KEYS: usize = 1000;
pub const JSON_DEPTH: usize = 32;
/// The compressed part of a link. lz-string turns n codes into at most n²/2 characters, so this
/// bounds the output, at about 20 million, before any of it is made.
pub const PACKED_BYTES: usize = 12_000;
pub const UNPACKED_CHARS: usize = JSON_VALUE_BYTES;
/// How much may pass without a puzzle or a fault, so that an endless stream of noise ends.
pub const NOISE_BYTES: usize = 128 * MIB;
pub const NOISE_LINES: usize = 1_000_000;
/// The lines that one quoted CSV field may span.
pub const RECORD_LINES: usize = 64;
/// One row of an HTML table, or a line of tags, since a page may be one line.
pub const MARKUP_BYTES: usize = MIB;
/// The lines that an object in a program's text may span. A longer one is read line by line.
pub const LITERAL_LINES: usize = 200;
pub const TITLE_CHARS: usize = 200;
