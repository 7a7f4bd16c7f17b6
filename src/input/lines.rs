//! Turns bytes into numbered lines, whatever their encoding and line ends.

use std::collections::VecDeque;
use std::io::{ErrorKind, Read};

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Found;
use super::limits::{BARREN_BYTES, BARREN_LINES, DOCUMENT_BYTES, MIB};

const CHUNK_BYTES: usize = 32 << 10;

pub struct Line {
    pub number: usize,
    /// Cut off a little past [`DOCUMENT_BYTES`].
    pub text: String,
    /// Whether the text is what was left of markup, and so is not searched for tags again.
    pub is_extracted: bool,
}

pub struct Lines<R> {
    source: R,
    chunk: Vec<u8>,
    /// The last chunk, out of UTF-16, and how much of it is used.
    buffer: Vec<u8>,
    used: usize,
    utf16: Option<Decoder>,
    started: bool,
    ended: bool,
    after_return: bool,
    count: usize,
    /// Lines that were peeked at or put back.
    ahead: VecDeque<Line>,
    barren_bytes: usize,
    barren_lines: usize,
    failure: Option<Found>,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            chunk: vec![0; CHUNK_BYTES],
            buffer: Vec::new(),
            used: 0,
            utf16: None,
            started: false,
            ended: false,
            after_return: false,
            count: 0,
            ahead: VecDeque::new(),
            barren_bytes: 0,
            barren_lines: 0,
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

    fn read(&mut self) -> Option<Line> {
        let bytes = self.next_bytes()?;
        self.count += 1;
        self.barren_lines += 1;
        let mut text = String::from_utf8(bytes).unwrap_or_else(|error| {
            WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
        });
        // On any line, since files get joined.
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        Some(Line { number: self.count, text, is_extracted: false })
    }

    pub fn put_back(&mut self, line: Line) {
        self.ahead.push_front(line);
    }

    pub fn note_progress(&mut self) {
        (self.barren_bytes, self.barren_lines) = (0, 0);
    }

    /// Ends the input, because nothing after this fault can be trusted.
    pub fn fail(&mut self, line: usize, message: String) {
        (self.ended, self.used) = (true, self.buffer.len());
        self.failure.get_or_insert(Found::fault(line, message));
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn take_failure(&mut self) -> Option<Found> {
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

    fn next_bytes(&mut self) -> Option<Vec<u8>> {
        let mut line = Vec::new();
        loop {
            if self.barren_bytes > BARREN_BYTES || self.barren_lines > BARREN_LINES {
                let limit = format!("{} MiB or {BARREN_LINES} lines", BARREN_BYTES / MIB);
                self.note_progress();
                self.fail(self.count + 1, format!("no puzzle within the limit of {limit}"));
            }
            let rest = &self.buffer[self.used..];
            if rest.is_empty() {
                if self.ended {
                    return (!line.is_empty() && !self.has_failed()).then_some(line);
                }
                self.fill();
                continue;
            }
            // The line feed of a CR LF is dropped late, so that a lone CR never waits for it.
            if std::mem::take(&mut self.after_return) && rest[0] == b'\n' {
                self.used += 1;
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', rest);
            let length = end.unwrap_or(rest.len());
            if line.len() <= DOCUMENT_BYTES {
                line.extend_from_slice(&rest[..length]);
            }
            self.used += length;
            self.barren_bytes += length;
            if let Some(end) = end {
                self.after_return = rest[end] == b'\r';
                self.used += 1;
                return Some(line);
            }
        }
    }

    fn fill(&mut self) {
        // Two bytes tell the encoding.
        let wanted = if self.started { 1 } else { 2 };
        let mut length = 0;
        while length < wanted && !self.ended {
            match self.source.read(&mut self.chunk[length..]) {
                Ok(count) => (length, self.ended) = (length + count, count == 0),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    return self.fail(self.count + 1, format!("cannot read the input: {error}"));
                }
            }
        }
        let chunk = &self.chunk[..length];
        if !std::mem::replace(&mut self.started, true) {
            if let Some(kind) = foreign_kind(chunk) {
                let advice = "expected plain text, such as a .txt or .csv file";
                return self.fail(1, format!("the input is {kind}; {advice}"));
            }
            self.utf16 = utf16_kind(chunk).map(Encoding::new_decoder_without_bom_handling);
        }
        self.buffer.clear();
        self.used = 0;
        if let Some(decoder) = &mut self.utf16 {
            // Two bytes become three at most, and a few may be left from the last chunk.
            self.buffer.resize(2 * length + 16, 0);
            let (_, _, written, _) = decoder.decode_to_utf8(chunk, &mut self.buffer, self.ended);
            self.buffer.truncate(written);
        } else {
            self.buffer.extend_from_slice(chunk);
        }
    }
}

/// Names the files that people keep puzzles in, and whose bytes might pass for damaged ones.
fn foreign_kind(start: &[u8]) -> Option<&'static str> {
    let kinds: [(&[u8], _); 8] = [
        (b"PK\x03\x04", "a zip archive, such as an .xlsx, .ods or .docx file"),
        (b"\xd0\xcf\x11\xe0", "an .xls or .doc file"),
        (b"\x1f\x8b", "compressed with gzip"),
        (b"%PDF-", "a PDF file"),
        (b"{\\rtf", "rich text (RTF)"),
        (b"\x89PNG", "a PNG picture"),
        (b"\xff\xd8\xff", "a JPEG picture"),
        (b"GIF8", "a GIF picture"),
    ];
    kinds.into_iter().find_map(|(magic, kind)| start.starts_with(magic).then_some(kind))
}

fn utf16_kind(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(UTF_16BE),
        _ => None,
    }
}
