//! Turns bytes into numbered lines, whatever their line ends.

use std::collections::{BTreeSet, VecDeque};
use std::io::{BufRead, BufReader, ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::limits::{DOCUMENT_BYTES, MIB, NOISE_BYTES, NOISE_LINES};

const BUFFER_BYTES: usize = 32 << 10;

/// Files that people keep puzzles in, and whose bytes might pass for damaged ones.
const NOT_TEXT: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", "a zip archive, such as an .xlsx, .ods or .docx file"),
    (b"\xd0\xcf\x11\xe0", "an .xls or .doc file"),
    (b"\x1f\x8b", "compressed with gzip"),
    (b"%PDF-", "a PDF file"),
    (b"{\\rtf", "rich text (RTF)"),
    (b"\x89PNG", "a PNG picture"),
    (b"\xff\xd8\xff", "a JPEG picture"),
    (b"GIF8", "a GIF picture"),
];

pub struct Line {
    pub number: usize,
    /// Cut off a little past [`DOCUMENT_BYTES`].
    pub text: String,
    /// Whether the text is what was left of markup, and so is not searched for tags again.
    pub is_extracted: bool,
}

pub struct Lines<R> {
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    has_ended: bool,
    after_return: bool,
    count: usize,
    /// Lines that were peeked at or put back.
    ahead: VecDeque<Line>,
    /// How much was read since the last puzzle or fault.
    noise_bytes: usize,
    noise_lines: usize,
    /// The lines, not yet reported on, that had bytes that are not UTF-8.
    undecoded: BTreeSet<usize>,
    /// The line and cause of what ended the input early.
    failure: Option<(usize, String)>,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: BufReader::with_capacity(
                BUFFER_BYTES,
                DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source),
            ),
            has_ended: false,
            after_return: false,
            count: 0,
            ahead: VecDeque::new(),
            noise_bytes: 0,
            noise_lines: 0,
            undecoded: BTreeSet::new(),
            failure: None,
        }
    }

    pub fn next(&mut self) -> Option<Line> {
        self.ahead.pop_front().or_else(|| self.read())
    }

    /// The line that follows `index` others, without taking it.
    pub fn peek(&mut self, index: usize) -> Option<&Line> {
        while self.ahead.len() <= index {
            let line = self.read()?;
            self.ahead.push_back(line);
        }
        self.ahead.get(index)
    }

    /// Takes lines that were peeked at.
    pub fn skip(&mut self, count: usize) {
        self.ahead.drain(..count.min(self.ahead.len()));
    }

    pub fn put_back(&mut self, line: Line) {
        self.ahead.push_front(line);
    }

    /// Starts the count towards the limit on input without a puzzle again.
    pub fn note_progress(&mut self) {
        self.noise_bytes = 0;
        self.noise_lines = 0;
    }

    /// Whether a line had bytes that are not UTF-8. Those before it are forgotten.
    pub fn lost_bytes_on(&mut self, line: usize) -> bool {
        while self.undecoded.first().is_some_and(|&first| first < line) {
            self.undecoded.pop_first();
        }
        self.undecoded.contains(&line)
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn take_failure(&mut self) -> Option<(usize, String)> {
        self.failure.take()
    }

    /// Adds a line to a document that starts on line `first`, or fails if it grows too large.
    pub fn extend_document(&mut self, document: &mut String, first: usize, line: &Line) {
        if document.len() + line.text.len() > DOCUMENT_BYTES {
            let limit = DOCUMENT_BYTES / MIB;
            let advice = "put one puzzle on each line";
            self.ahead.clear();
            self.fail(first, format!("the document is over the limit of {limit} MiB; {advice}"));
        } else {
            // Markup makes several lines of one, and a document counts lines by their ends.
            let goes_on = self.ahead.front().is_some_and(|next| next.number == line.number);
            document.extend([line.text.as_str(), if goes_on { " " } else { "\n" }]);
        }
    }

    /// Ends the input, because nothing after this fault can be trusted.
    fn fail(&mut self, line: usize, message: String) {
        self.has_ended = true;
        self.failure.get_or_insert((line, message));
    }

    fn read(&mut self) -> Option<Line> {
        let mut bytes = self.next_bytes()?;
        if self.count == 0
            && let Some((_, kind)) = NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start))
        {
            let advice = "expected plain text, such as a .txt or .csv file";
            self.fail(1, format!("the input is {kind}; {advice}"));
            return None;
        }
        self.count += 1;
        self.noise_lines += 1;
        if memchr::memchr(0, &bytes).is_some() {
            bytes.retain(|&byte| byte != 0);
        }
        let mut text = String::from_utf8_lossy(&bytes).into_owned();
        if text.contains(char::REPLACEMENT_CHARACTER) {
            self.undecoded.insert(self.count);
        }
        // A byte-order mark may start any line, since files get joined.
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        Some(Line { number: self.count, text, is_extracted: false })
    }

    fn next_bytes(&mut self) -> Option<Vec<u8>> {
        let mut line = Vec::new();
        while !self.has_ended {
            if self.noise_bytes > NOISE_BYTES || self.noise_lines > NOISE_LINES {
                let limit = format!("{} MiB or {NOISE_LINES} lines", NOISE_BYTES / MIB);
                self.fail(self.count + 1, format!("no puzzle within the limit of {limit}"));
                break;
            }
            let (used, is_complete) = match self.source.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => {
                    self.fail(self.count + 1, format!("cannot read the input: {error}"));
                    break;
                }
                Ok([]) => {
                    self.has_ended = true;
                    return (!line.is_empty()).then_some(line);
                }
                Ok([0, ..]) if self.after_return => (1, false),
                // The line feed of a CR LF is dropped late, so that a lone CR never waits for it.
                Ok([b'\n', ..]) if self.after_return => {
                    self.after_return = false;
                    (1, false)
                }
                Ok(bytes) => {
                    let end = memchr::memchr2(b'\n', b'\r', bytes);
                    if line.len() <= DOCUMENT_BYTES {
                        line.extend_from_slice(&bytes[..end.unwrap_or(bytes.len())]);
                    }
                    self.after_return = end.is_some_and(|end| bytes[end] == b'\r');
                    (end.map_or(bytes.len(), |end| end + 1), end.is_some())
                }
            };
            self.source.consume(used);
            self.noise_bytes += used;
            if is_complete {
                return Some(line);
            }
        }
        None
    }
}
