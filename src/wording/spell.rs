//! Spells a text out for one user.

use serde::{Deserialize, Serialize};

use super::{Piece, Text, all_of};
use crate::board::{HouseKind, Rules};
use crate::model::{Coord, Digit, HouseSet, Puzzle};

/// A stretch of words, and what it names. Whatever the words call them, cells are `r4c5`, houses
/// are ids and digits are numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Span {
    /// The words.
    pub text: String,
    /// The cell that it names, or the cells of the cage.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<Coord>,
    /// The ids of the houses that it names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub houses: Vec<String>,
    /// The digits that it names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub digits: Vec<u8>,
    /// The numbered line of the same step that it names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The earlier step that it names, counted from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
}

impl Span {
    pub(crate) fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    fn names_nothing(&self) -> bool {
        self.cells.is_empty()
            && self.houses.is_empty()
            && self.digits.is_empty()
            && self.line.is_none()
            && self.step.is_none()
    }
}

/// Names things in the symbols and the notation of one puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Speller<'a> {
    pub rules: &'a Rules,
    pub puzzle: &'a Puzzle,
}

impl Speller<'_> {
    pub fn string(&self, text: impl Into<Text>) -> String {
        self.spans(&text.into()).into_iter().map(|span| span.text).collect()
    }

    /// The text with a capital first letter.
    pub fn sentence(&self, text: Text) -> String {
        let mut sentence = Text::default();
        sentence.push_sentence(text);
        self.string(sentence)
    }

    pub fn spans(&self, text: &Text) -> Vec<Span> {
        let mut spans = Spans { done: Vec::with_capacity(text.pieces.len()), needs_capital: false };
        text.pieces.iter().for_each(|piece| self.spell(piece, &mut spans));
        spans.done
    }

    fn spell(&self, piece: &Piece, spans: &mut Spans) {
        let size = self.puzzle.size;
        match *piece {
            Piece::Words(ref words) => spans.push_words(words),
            Piece::SentenceStart => spans.needs_capital = true,
            Piece::Article(digit) => spans.push_words(self.article(digit)),
            Piece::Cell(cell) => spans.push_symbol(Span {
                cells: vec![size.coord(cell)],
                ..Span::plain(self.puzzle.cell_name(cell))
            }),
            Piece::Digit(digit) => spans.push_symbol(Span {
                digits: vec![digit.value()],
                ..Span::plain(self.puzzle.symbols.label(digit))
            }),
            Piece::Houses(houses) => self.spell_houses(houses, spans),
            Piece::Cage(cells) => {
                spans
                    .push(Span { cells: size.coords(cells), ..Span::plain(self.cage_name(cells)) });
            }
            Piece::Line(number) => {
                spans.push(Span { line: Some(number), ..Span::plain(number.to_string()) });
            }
            Piece::Step(number) => {
                spans.push(Span { step: Some(number), ..Span::plain(number.to_string()) });
            }
        }
    }

    /// "rows 2 and 5", or each house by its name.
    fn spell_houses(&self, houses: HouseSet, spans: &mut Spans) {
        let are_all = |kind| !houses.is_empty() && houses.is_within(self.rules.family(kind));
        let labels = || list(houses.iter().map(|house| self.house_label(house)), "and");
        let name = if let Some(house) = houses.single() {
            self.house_name(house)
        } else if are_all(HouseKind::Row) {
            format!("rows {}", labels())
        } else if are_all(HouseKind::Column) {
            format!("columns {}", labels())
        } else if are_all(HouseKind::Box) && self.rules.is_jigsaw() {
            format!("regions {}", labels())
        } else {
            return all_of(houses).pieces.iter().for_each(|piece| self.spell(piece, spans));
        };
        spans.push(Span { houses: self.rules.house_ids(houses), ..Span::plain(name) });
    }

    fn article(&self, digit: Digit) -> &'static str {
        let label = self.puzzle.symbols.label(digit).to_ascii_uppercase();
        let starts_with_vowel_sound =
            label == "11" || label.starts_with(|symbol| "8AEFHILMNORSX".contains(symbol));
        if starts_with_vowel_sound { "an " } else { "a " }
    }
}

struct Spans {
    done: Vec<Span>,
    needs_capital: bool,
}

impl Spans {
    fn push_words(&mut self, words: &str) {
        match self.done.last_mut() {
            Some(last) if last.names_nothing() && self.needs_capital => {
                last.text += &capitalised(words);
                self.needs_capital = false;
            }
            Some(last) if last.names_nothing() => last.text += words,
            _ => self.push(Span::plain(words)),
        }
    }

    fn push(&mut self, mut span: Span) {
        if self.needs_capital {
            span.text = capitalised(&span.text);
        }
        self.push_symbol(span);
    }

    /// A cell or a digit keeps its case, even at the start of a sentence.
    fn push_symbol(&mut self, span: Span) {
        self.done.push(span);
        self.needs_capital = false;
    }
}

pub(crate) fn capitalised(words: &str) -> String {
    let mut words = words.to_owned();
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}

/// "a", "a and b" or "a, b and c", for a `conjunction` of "and".
pub(crate) fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// "1 cell", or "8 cells".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
