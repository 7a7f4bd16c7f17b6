//! A phrase that knows what it names.

use std::borrow::Cow;

use crate::board::Rules;
use crate::model::{Cell, CellSet, Digit, DigitSet, House, HouseSet};

/// A phrase in which cells, digits and houses are still values, so that an app can light up what
/// a word names. Build one with [`text!`](crate::plugin::text).
///
/// A set becomes a list with "and": "r1c1 and r1c2", or "rows 2 and 5". For "or", use [`any_of`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub(crate) pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Words(Cow<'static, str>),
    /// What follows gets a capital, unless it is a cell or a digit.
    SentenceStart,
    Cell(Cell),
    Digit(Digit),
    /// "a " or "an ", as the digit's symbol needs.
    Article(Digit),
    Houses(HouseSet),
    Cage(CellSet),
    /// The number of an earlier line of the same step.
    Line(usize),
    /// The number of an earlier step.
    Step(usize),
}

/// Makes a [`Text`](crate::plugin::Text), as `format!` makes a string. Each `{name}` needs an
/// argument, which is `name` for a variable or `name = value`.
///
/// ```
/// use hyper_sudoku::plugin::*;
///
/// fn confined(house: House, digit: Digit, places: CellSet) -> Text {
///     text!("in {house}, {digit} can go only in {places}", house, digit, places = any_of(places))
/// }
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __text {
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // The compiler checks the names against the template, as it does for `format!`.
        let _ = format_args!(concat!($template) $(, $name = "")*);
        $crate::plugin::Text::fill(
            $template,
            &[$((stringify!($name), $crate::__text!(@value $name $($value)?))),*],
        )
    }};
    (@value $name:ident) => { $crate::plugin::Text::from($name) };
    (@value $name:ident $value:expr) => { $crate::plugin::Text::from($value) };
}

impl Text {
    /// What `text!` calls.
    #[doc(hidden)]
    pub fn fill(template: &'static str, values: &[(&str, Self)]) -> Self {
        let mut text = Self { pieces: Vec::with_capacity(4 * values.len() + 1) };
        let mut rest = template;
        while let Some((words, tail)) = rest.split_once('{') {
            let (name, tail) = tail.split_once('}').expect("the compiler has checked the braces");
            let value = values.iter().find(|(known, _)| *known == name);
            let (_, value) = value.expect("a placeholder is a plain name");
            text.push_words(words);
            text.pieces.extend_from_slice(&value.pieces);
            rest = tail;
        }
        text.push_words(rest);
        text
    }

    /// "the 15 cage at r1c1".
    pub fn cage(cells: CellSet) -> Self {
        Piece::Cage(cells).into_text()
    }

    /// The most familiar house or cage that holds all of the cells, if any does.
    pub fn around(rules: &Rules, cells: CellSet) -> Option<Self> {
        let houses = rules.houses_around(cells);
        if let Some(drawn) = (houses & rules.drawn_houses()).first() {
            return Some(drawn.into());
        }
        match rules.cages().iter().find(|&&cage| cells.is_within(cage)) {
            Some(&cage) => Some(Self::cage(cage)),
            None => houses.first().map(Self::from),
        }
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// Adds words at the end.
    pub fn push(&mut self, more: impl Into<Self>) {
        self.pieces.append(&mut more.into().pieces);
    }

    /// Adds a sentence, after a space if it is not the first. It is spelled with a capital.
    pub(crate) fn push_sentence(&mut self, sentence: Self) {
        if !self.is_empty() {
            self.push_words(" ");
        }
        self.pieces.push(Piece::SentenceStart);
        self.push(sentence);
    }

    fn push_words(&mut self, words: &'static str) {
        if !words.is_empty() {
            self.pieces.push(Piece::Words(words.into()));
        }
    }

    /// The houses that it names.
    pub(crate) fn houses(&self) -> HouseSet {
        let named = |piece: &Piece| match *piece {
            Piece::Houses(houses) => houses,
            _ => HouseSet::EMPTY,
        };
        self.pieces.iter().map(named).collect()
    }
}

impl Piece {
    pub fn into_text(self) -> Text {
        Text { pieces: vec![self] }
    }
}

/// "a 7" or "an 8".
pub fn a_digit(digit: Digit) -> Text {
    Text { pieces: vec![Piece::Article(digit), Piece::Digit(digit)] }
}

/// "a, b and c".
pub fn all_of<T: Into<Text>>(items: impl IntoIterator<Item = T>) -> Text {
    listed(items, ", ", " and ")
}

/// "a, b or c".
pub fn any_of<T: Into<Text>>(items: impl IntoIterator<Item = T>) -> Text {
    listed(items, ", ", " or ")
}

/// "a, and b", or "a; b; and c": for items that may hold lists of their own.
pub fn clauses(items: impl IntoIterator<Item = Text>) -> Text {
    let items: Vec<_> = items.into_iter().collect();
    if items.len() > 2 { listed(items, "; ", "; and ") } else { joined(items, ", and ") }
}

/// The items, with `separator` between each two.
pub fn joined<T: Into<Text>>(items: impl IntoIterator<Item = T>, separator: &'static str) -> Text {
    listed(items, separator, separator)
}

fn listed<T: Into<Text>>(
    items: impl IntoIterator<Item = T>,
    between: &'static str,
    before_last: &'static str,
) -> Text {
    let mut text = Text::default();
    let mut items = items.into_iter().enumerate().peekable();
    while let Some((index, item)) = items.next() {
        if index > 0 {
            text.push_words(if items.peek().is_some() { between } else { before_last });
        }
        text.push(item);
    }
    text
}

impl From<&Self> for Text {
    fn from(text: &Self) -> Self {
        text.clone()
    }
}

impl From<&'static str> for Text {
    fn from(words: &'static str) -> Self {
        let mut text = Self::default();
        text.push_words(words);
        text
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Piece::Words(words.into()).into_text()
    }
}

/// A total, with a true minus sign.
impl From<i32> for Text {
    fn from(number: i32) -> Self {
        format!("{}{}", if number < 0 { "−" } else { "" }, number.unsigned_abs()).into()
    }
}

/// A count.
impl From<usize> for Text {
    fn from(count: usize) -> Self {
        count.to_string().into()
    }
}

impl From<Cell> for Text {
    fn from(cell: Cell) -> Self {
        Piece::Cell(cell).into_text()
    }
}

impl From<Digit> for Text {
    fn from(digit: Digit) -> Self {
        Piece::Digit(digit).into_text()
    }
}

impl From<House> for Text {
    fn from(house: House) -> Self {
        HouseSet::of(house).into()
    }
}

impl From<CellSet> for Text {
    fn from(cells: CellSet) -> Self {
        all_of(cells)
    }
}

impl From<DigitSet> for Text {
    fn from(digits: DigitSet) -> Self {
        all_of(digits)
    }
}

impl From<HouseSet> for Text {
    fn from(houses: HouseSet) -> Self {
        Piece::Houses(houses).into_text()
    }
}
