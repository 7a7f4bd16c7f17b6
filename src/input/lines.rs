//! Turns bytes into numbered lines, whatever their line ends.

use std::io::{BufRead, BufReader, Chain, Cursor};

use super::*;

/// Files that people keep puzzles in, and whose bytes might pass for damaged ones.
const NOT_TEXT: [(&[u8], &str); 5] = [
    (b"PK\x03\x04", "ZIP (.xlsx, .ods, .docx)"),
    (b"\xd0\xcf\x11\xe0", "Office (.xls, .doc)"),
    (b"\x1f\x8b", "gzip"),
    (b"%PDF-", "PDF"),
    (b"{\\rtf", "RTF"),
];
/// Pictures that are not read, by the bytes that they have at some place.
const OTHER_PICTURES: [(usize, &[u8], &str); 5] = [
    (0, b"GIF8", "GIF"),
    (0, b"II*\0", "TIFF"),
    (0, b"MM\0*", "TIFF"),
    (4, b"ftyphei", "HEIC"),
    (4, b"ftypavi", "AVIF"),
];

#[derive(Clone, Default)]
pub struct Line {
    pub number: usize,
    /// Cut off a little past [`DOCUMENT_BYTES`]. A byte that is not UTF-8 has become `�`.
    pub text: String,
    /// A table hands its fields back from these, just as they were.
    pub bytes: Vec<u8>,
    /// The line break above it, which a table's quoted field may hold.
    pub break_above: &'static str,
    /// Whether it is what was left of HTML, and so is not searched for tags again.
    pub is_from_html: bool,
}

pub struct Lines<R> {
    /// The bytes that were looked at to tell whether it is a picture, and then the rest.
    source: BufReader<Chain<Cursor<Vec<u8>>, R>>,
    has_ended: bool,
    count: usize,
    last_break: &'static str,
    /// Lines that were peeked at or put back.
    pub ahead: VecDeque<Line>,
    /// How much has been read since the last puzzle or fault.
    pub noise_bytes: usize,
    pub noise_lines: usize,
    /// What ended the input early.
    pub failure: Option<Found>,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: BufReader::with_capacity(32 << 10, Cursor::default().chain(source)),
            has_ended: false,
            count: 0,
            last_break: "",
            ahead: VecDeque::new(),
            noise_bytes: 0,
            noise_lines: 0,
            failure: None,
        }
    }

    /// The whole input, up to a little past the limit, if it is a picture. This must come before any line.
    pub fn take_picture(&mut self) -> Option<Vec<u8>> {
        let (head, rest) = self.source.get_mut().get_mut();
        let head = head.get_mut();
        // No more is read than it takes to tell, since the next line may be long in coming.
        let mut read = Ok(1);
        while photo::is_picture(head).is_none() && matches!(read, Ok(1)) {
            read = rest.take(1).read_to_end(head);
        }
        let is_picture = photo::is_picture(head) == Some(true);
        if is_picture {
            read = rest.take(photo::MAX_BYTES as u64).read_to_end(head);
        }
        self.has_ended = is_picture || head.is_empty();
        match read {
            Ok(_) => is_picture.then(|| std::mem::take(head)),
            Err(error) => {
                self.fail(1, Damage::from(error));
                None
            }
        }
    }

    pub fn next(&mut self) -> Option<Line> {
        self.ahead.pop_front().or_else(|| self.read())
    }

    /// The line that follows `skipped` others, without taking it.
    pub fn peek(&mut self, skipped: usize) -> Option<&Line> {
        while self.ahead.len() <= skipped {
            let line = self.read()?;
            self.ahead.push_back(line);
        }
        self.ahead.get(skipped)
    }

    /// Takes lines that were peeked at.
    pub fn skip(&mut self, count: usize) {
        self.ahead.drain(..count.min(self.ahead.len()));
    }

    /// Takes lines while they pass the test, and counts them.
    pub fn skip_while(&mut self, test: impl Fn(&str) -> bool) -> usize {
        let take = || self.peek(0).is_some_and(|line| test(&line.text)).then(|| self.next());
        std::iter::from_fn(take).count()
    }

    /// The text from `first` to the line that `is_last`, or to the end. It gives nothing if the
    /// input fails first.
    pub fn gather(&mut self, first: &Line, is_last: impl Fn(&str) -> bool) -> Option<String> {
        let mut text = first.text.clone();
        let mut is_whole = is_last(&text);
        while !is_whole && let Some(line) = self.next() {
            text.extend(["\n", &line.text]);
            is_whole = is_last(&line.text);
            if text.len() > DOCUMENT_BYTES {
                self.fail(first.number, LONG_DOCUMENT);
            }
        }
        self.failure.is_none().then_some(text)
    }

    /// Ends the input, because nothing after this fault can be trusted.
    pub fn fail(&mut self, line: usize, fault: impl Into<Error>) {
        self.has_ended = true;
        self.ahead.clear();
        self.failure.get_or_insert(Found::fault(line, fault));
    }

    fn read(&mut self) -> Option<Line> {
        let (mut bytes, break_above) = self.read_bytes()?;
        self.count += 1;
        self.noise_lines += 1;
        // In UTF-16, every other byte of a digit or a dot is zero.
        let is_wide = |part: &[u8]| matches!(part, [1..=255, 0, 1..=255, 0]);
        if self.count == 1
            && let Some(format) = foreign_file(&bytes)
        {
            self.fail(1, format);
        } else if bytes.contains(&0) && bytes.windows(4).any(is_wide) {
            self.fail(self.count, Damage::UnmarkedUtf16);
        }
        // A byte-order mark may start any line, since files get joined.
        if bytes.starts_with("\u{feff}".as_bytes()) {
            bytes.drain(..3);
        }
        let text = String::from_utf8_lossy(&bytes).into_owned();
        let line = Line { number: self.count, text, bytes, break_above, is_from_html: false };
        self.failure.is_none().then_some(line)
    }

    /// The next line, and the break above it. `BufRead::lines` would not do, as it knows no lone
    /// carriage return and no limit.
    fn read_bytes(&mut self) -> Option<(Vec<u8>, &'static str)> {
        let mut line = Vec::new();
        while !self.has_ended {
            let buffer = self.source.buffer();
            let run = buffer.iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count();
            line.extend(&buffer[..if line.len() <= DOCUMENT_BYTES { run } else { 0 }]);
            self.source.consume(run);
            self.noise_bytes += run + 1;
            let is_noise = self.noise_bytes > NOISE_BYTES || self.noise_lines > NOISE_LINES;
            let above = self.last_break;
            match self.source.by_ref().bytes().next() {
                _ if is_noise => self.fail(self.count + 1, TOO_MUCH_NOISE),
                Some(Err(error)) => self.fail(self.count + 1, Damage::from(error)),
                // The line feed of a CR LF is taken late, so that a lone CR never waits for one.
                Some(Ok(b'\n')) if above == "\r" && line.is_empty() => self.last_break = "\r\n",
                Some(Ok(end @ (b'\n' | b'\r'))) => {
                    self.last_break = if end == b'\n' { "\n" } else { "\r" };
                    return Some((line, above));
                }
                Some(Ok(byte)) => line.extend((line.len() <= DOCUMENT_BYTES).then_some(byte)),
                None => self.has_ended = true,
            }
        }
        (!line.is_empty() && self.failure.is_none()).then_some((line, self.last_break))
    }
}

fn foreign_file(bytes: &[u8]) -> Option<ForeignFormat> {
    let has =
        |place: usize, sign: &[u8]| bytes.get(place..).is_some_and(|own| own.starts_with(sign));
    let file = NOT_TEXT.into_iter().find(|(start, _)| has(0, start));
    let picture = OTHER_PICTURES.into_iter().find(|&(place, sign, _)| has(place, sign));
    let file = file.map(|(_, kind)| ForeignFormat::File { kind });
    file.or(picture.map(|(.., kind)| ForeignFormat::Picture { kind }))
}
