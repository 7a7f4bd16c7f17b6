//! Respells a Python, JavaScript or C literal as JSON, line for line.
//!
//! A JSON5 parser would not do: it knows no tuples, `None`, `#` comments or lists in braces.

use crate::input::cells::alphabet::is_null;
use crate::input::text::limits::JSON_DEPTH;

#[derive(Default)]
pub struct Relaxed {
    bytes: Vec<u8>,
    /// Where quotes and escapes were added, which move what follows them.
    added: Vec<u32>,
    /// The open brackets, and whether each holds a key.
    open: Vec<(usize, bool)>,
    /// Where the last thing written ends, comments and spaces aside.
    end: usize,
}

impl Relaxed {
    /// Mends trailing commas, comments, single quotes, bare keys, tuples, `None` and `True`.
    ///
    /// Gives nothing past the limit on nesting, which parentheses count towards only now.
    pub fn new(source: &str) -> Option<Self> {
        let mut json = Self::default();
        let mut rest = source;
        while let Some(sign) = rest.chars().next() {
            let length = match sign {
                '"' | '\'' => json.add_string(rest, sign),
                '“' => json.add_string(rest, '”'),
                _ if rest.starts_with("/*") => {
                    json.add_spaces(rest.split_inclusive("*/").next().unwrap_or(rest))
                }
                _ if sign == '#' || rest.starts_with("//") => {
                    json.add_spaces(rest.split('\n').next().unwrap_or(rest))
                }
                _ if sign.is_ascii_whitespace() => json.add_spaces(&rest[..1]),
                _ if sign.is_ascii_alphanumeric() || sign == '_' => json.add_word(rest),
                _ => json.add_sign(sign),
            };
            rest = &rest[length..];
            if json.open.len() > JSON_DEPTH {
                return None;
            }
        }
        Some(json)
    }

    pub fn text(&self) -> &str {
        // Only whole characters are written, and only ASCII is changed.
        str::from_utf8(&self.bytes).unwrap_or_default()
    }

    /// How many of the bytes in this range of the text were not in the source.
    pub fn added_within(&self, range: std::ops::Range<usize>) -> usize {
        self.added.iter().filter(|&&place| range.contains(&(place as usize))).count()
    }

    fn write(&mut self, text: &str) {
        self.bytes.extend(text.bytes());
        self.end = self.bytes.len();
    }

    fn insert(&mut self, byte: u8) {
        self.added.push(self.bytes.len() as u32);
        self.bytes.push(byte);
    }

    fn add_spaces(&mut self, text: &str) -> usize {
        self.bytes.extend(text.bytes().map(|byte| if byte == b'\n' { byte } else { b' ' }));
        text.len()
    }

    fn add_string(&mut self, rest: &str, quote: char) -> usize {
        self.write("\"");
        let mut signs = rest.char_indices().skip(1).peekable();
        while let Some((index, sign)) = signs.next() {
            match sign {
                '\n' => return index,
                _ if sign == quote => {
                    self.write("\"");
                    return index + sign.len_utf8();
                }
                '\\' if signs.next_if(|next| next.1 == '\'').is_some() => self.write("'"),
                '\\' if signs.next_if(|next| matches!(next.1, '"' | '\\')).is_some() => {
                    self.write(&rest[index..index + 2]);
                }
                '"' => {
                    self.insert(b'\\');
                    self.write("\"");
                }
                _ => self.write(sign.encode_utf8(&mut [0; 4])),
            }
        }
        rest.len()
    }

    fn add_word(&mut self, rest: &str) -> usize {
        let end = rest.find(|sign: char| !sign.is_ascii_alphanumeric() && sign != '_');
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        match word {
            _ if after.trim_start_matches(' ').starts_with(':') => {
                self.insert(b'"');
                self.write(word);
                self.insert(b'"');
            }
            "True" | "False" => self.write(&word.to_lowercase()),
            _ if is_null(word) || word == "_" => {
                let (added, typed) = "null".split_at(4_usize.saturating_sub(word.len()));
                added.bytes().for_each(|byte| self.insert(byte));
                self.write(&format!("{typed:0$}", word.len()));
            }
            _ => self.write(word),
        }
        word.len()
    }

    fn add_sign(&mut self, mut sign: char) -> usize {
        let length = sign.len_utf8();
        match sign {
            '[' | '{' | '(' => self.open.push((self.bytes.len(), false)),
            ':' => self.open.last_mut().into_iter().for_each(|(_, has_key)| *has_key = true),
            ']' | '}' | ')' => {
                if self.bytes[..self.end].ends_with(b",") {
                    self.bytes[self.end - 1] = b' ';
                }
                // Braces and parentheses around anything but keys are a list.
                if let Some((start, false)) = self.open.pop()
                    && matches!((self.bytes[start], sign), (b'(', ')') | (b'{', '}'))
                    && self.end > start + 1
                {
                    (self.bytes[start], sign) = (b'[', ']');
                }
            }
            _ => {}
        }
        self.write(sign.encode_utf8(&mut [0; 4]));
        length
    }
}
