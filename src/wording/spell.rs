//! Spells a text out for one user.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::lists::Joint;
use super::span::Spans;
use super::template::{Facts, Part};
use super::text::Argument;
use super::{Language, Piece, Span, Text, all_of};
use crate::board::Rules;
use crate::model::{Digit, Puzzle};

/// How many bytes of messages one text may take. A publisher's messages could each repeat their
/// arguments, and so multiply without end. Ours stay far below this.
const BUDGET: usize = 1 << 20;

/// Names things in the language of one user, and in the symbols and notation of one puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Speller<'a> {
    pub rules: &'a Rules,
    pub puzzle: &'a Puzzle,
    pub language: &'a Language,
}

impl Speller<'_> {
    pub fn string(&self, text: impl Into<Text>) -> String {
        write(self.language, Some(*self), &text.into()).into_string()
    }

    /// The text with a capital first letter.
    pub fn sentence(&self, text: Text) -> String {
        self.string(text.capitalised())
    }

    pub fn spans(&self, text: &Text) -> Vec<Span> {
        write(self.language, Some(*self), text).done
    }
}

pub(super) fn write(language: &Language, board: Option<Speller>, text: &Text) -> Spans {
    let mut page = Page { spans: Spans::default(), budget: BUDGET };
    Writer { language, board }.text(text, None, &mut page);
    page.spans
}

struct Page {
    spans: Spans,
    budget: usize,
}

/// Each method takes the grammatical form that the message around it has asked for, if any.
#[derive(Clone, Copy)]
struct Writer<'a> {
    language: &'a Language,
    board: Option<Speller<'a>>,
}

impl Writer<'_> {
    fn text(self, text: &Text, form: Option<&str>, page: &mut Page) {
        text.pieces.iter().for_each(|piece| self.piece(piece, form, page));
    }

    fn piece(self, piece: &Piece, form: Option<&str>, page: &mut Page) {
        let catalogue = self.language.catalogue();
        match piece {
            Piece::Words(words) => page.spans.push_words(words),
            Piece::Symbol(name) => {
                page.spans.needs_capital = false;
                page.spans.push_words(name);
            }
            Piece::Number(number) if *number < 0 => page.spans.push_words(&format!("−{}", -number)),
            Piece::Number(number) => page.spans.push_words(&number.to_string()),
            Piece::Message { id, arguments } => self.message(id, arguments, form, page),
            Piece::Label { id, .. } if catalogue.has(id) => self.message(id, &[], form, page),
            Piece::Label { english, .. } => page.spans.push_words(english),
            Piece::English(text) => {
                Writer { language: self.language.or_english(), ..self }.text(text, None, page);
            }
            Piece::InForm(form, text) => self.text(text, Some(form), page),
            Piece::List(items, joint) => self.list(items, *joint, form, page),
            Piece::SentenceStart => page.spans.needs_capital = true,
            Piece::Gap => page.spans.push_words(self.language.gap()),
            &Piece::Line(number) => {
                page.spans.push(Span { line: Some(number), ..Span::plain(number.to_string()) });
            }
            &Piece::Step(number) => {
                page.spans.push(Span { step: Some(number), ..Span::plain(number.to_string()) });
            }
            Piece::About(puzzle, text) => {
                let board = Speller { rules: &Rules::of(puzzle), puzzle, language: self.language };
                Writer { board: Some(board), ..self }.text(text, form, page);
            }
            Piece::Cell(_) | Piece::Digit(_) | Piece::Houses(_) | Piece::Group(_) => {
                match self.board {
                    Some(board) => self.thing(board, piece, form, page),
                    None => page.spans.push_words("?"),
                }
            }
        }
    }

    /// Something on the board, as a span that says what it is.
    fn thing(self, board: Speller, piece: &Piece, form: Option<&str>, page: &mut Page) {
        let Speller { rules, puzzle, .. } = board;
        match *piece {
            Piece::Cell(cell) => {
                let cells = vec![puzzle.size.coord(cell)];
                page.spans.push(Span { cells, ..Span::plain(puzzle.cell_name(cell)) });
            }
            Piece::Digit(digit) => self.digit(board, digit, form, page),
            Piece::Houses(houses) => match board.houses_name(houses) {
                Some(name) => {
                    let meaning = Span { houses: rules.house_ids(houses), ..Span::default() };
                    self.name(&name, meaning, form, page);
                }
                None => self.text(&all_of(houses), form, page),
            },
            Piece::Group(cells) => {
                let meaning = Span { cells: puzzle.size.coords(cells), ..Span::default() };
                self.name(&board.group_name(cells), meaning, form, page);
            }
            _ => unreachable!("nothing else is on the board"),
        }
    }

    fn digit(self, board: Speller, digit: Digit, form: Option<&str>, page: &mut Page) {
        let label = board.puzzle.symbols.label(digit);
        if form.is_some() && self.language.catalogue().pattern("digit", form).is_some() {
            // A variant such as `[8]` is chosen only by a number, and one such as `[A]` by an id.
            let letter =
                (b'A'..=b'Z').position(|own| label.as_bytes().eq_ignore_ascii_case(&[own]));
            let letter = letter.map_or("other", |at| &"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[at..=at]);
            let symbol = label.parse::<i32>().map_or(letter.into(), Text::from);
            let arguments = [("digit".into(), digit.into()), ("symbol".into(), symbol)];
            return self.message("digit", &arguments, form, page);
        }
        page.spans.push(Span { digits: vec![digit.value()], ..Span::plain(label) });
    }

    /// Spells all of a name as one span.
    fn name(self, name: &Text, meaning: Span, form: Option<&str>, page: &mut Page) {
        let own = Spans { done: Vec::new(), needs_capital: page.spans.needs_capital };
        let before = std::mem::replace(&mut page.spans, own);
        self.text(name, form, page);
        let text = std::mem::replace(&mut page.spans, before).into_string();
        page.spans.push(Span { text, ..meaning });
    }

    fn list(self, items: &[Text], joint: Joint, form: Option<&str>, page: &mut Page) {
        for (index, item) in items.iter().enumerate() {
            match joint {
                _ if index == 0 => {}
                Joint::Sign(sign) => page.spans.push_words(sign),
                Joint::Messages { between, last } => {
                    let id = if index + 1 == items.len() { last } else { between };
                    self.message(id, &[], None, page);
                }
            }
            self.text(item, form, page);
        }
    }

    /// A message that lacks the form passes it on to its arguments. So a form that is asked of
    /// "row 4 (r4c1 or r4c2)" reaches the row.
    fn message(self, id: &str, arguments: &[Argument], form: Option<&str>, page: &mut Page) {
        if page.budget == 0 {
            return;
        }
        let facts: SmallVec<[_; 8]> =
            arguments.iter().map(|(name, argument)| (&**name, self.facts(argument))).collect();
        let template = self.language.catalogue().template(id, form, &facts);
        page.budget = page.budget.saturating_sub(1 + template.bytes);
        let passed_on = form.filter(|_| !template.has_form);
        for part in &template.parts {
            match part {
                Part::Words(words) => page.spans.push_words(words),
                Part::Argument { index, form } => {
                    if let Some((_, argument)) = arguments.get(*index) {
                        self.text(argument, form.as_deref().or(passed_on), page);
                    }
                }
            }
        }
    }

    fn facts(self, argument: &Text) -> Facts {
        let kind = match (&argument.pieces[..], self.board) {
            (&[Piece::Number(number)], _) => return Facts::Number(number),
            (&[Piece::Words(Cow::Borrowed(id))], _) => return Facts::Id(id),
            (&[Piece::Group(cells)], Some(board)) => {
                board.constraint_on(cells).map_or("other", |own| own.rule().id())
            }
            ([Piece::Houses(houses)], Some(board)) => board.houses_kind(*houses),
            _ => "other",
        };
        Facts::Phrase { count: argument.count(), kind }
    }
}
