//! The vocabulary of a [`Story`], spelled out, for a technique that words its steps as a string.

use std::cell::RefCell;

use super::{Deduction, Part, Picture, Story, phrases};
use crate::board::{Grid, Rules};
use crate::model::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet};
use crate::wording::{Text, a_digit, any_of, capitalised, list};

/// Names things as the user knows them, on the position just before a step, for
/// [`Technique::explain`](super::Technique::explain).
///
/// It also notes what is named. That gives the step its picture, and lets the explanation teach
/// a hidden window where one is first used.
pub struct Words<'a> {
    story: &'a Story<'a>,
    picture: RefCell<Picture>,
}

impl<'a> Words<'a> {
    pub(super) fn new(story: &'a Story<'a>) -> Self {
        Self { story, picture: RefCell::default() }
    }

    /// The lines of the technique's string, and what it has asked to have drawn.
    ///
    /// A string does not say where its sentences start, and a technique may start one with "row 4".
    /// So this alone goes by the full stops, and leaves a cell's name as it is.
    pub(super) fn finish(self, argument: &str) -> (Vec<Text>, Picture) {
        let sentence = |sentence: &str| match sentence.as_bytes() {
            [b'r', b'0'..=b'9', ..] => sentence.to_owned(),
            _ => capitalised(sentence),
        };
        let line =
            |line: &str| line.split(". ").map(sentence).collect::<Vec<_>>().join(". ").into();
        (argument.lines().map(line).collect(), self.picture.into_inner())
    }

    fn spell(&self, text: impl Into<Text>) -> String {
        let text = text.into();
        self.picture.borrow_mut().houses |= text.houses();
        self.story.speller.string(text)
    }

    /// The position just before the step.
    pub fn grid(&self) -> &'a Grid<'a> {
        self.story.grid()
    }

    /// The rules in force.
    pub fn rules(&self) -> &'a Rules {
        self.story.rules()
    }

    /// The number of the earlier step that removed a candidate.
    pub fn step_that_removed(&self, candidate: Candidate) -> Option<usize> {
        self.story.removals.step_that_removed(candidate)
    }

    /// "a, b and c".
    pub fn all_of(&self, items: impl IntoIterator<Item = String>) -> String {
        list(items, "and")
    }

    /// "a, b or c".
    pub fn any_of(&self, items: impl IntoIterator<Item = String>) -> String {
        list(items, "or")
    }

    /// "r4c5".
    pub fn cell(&self, cell: Cell) -> String {
        self.spell(cell)
    }

    /// "r4c5 and r4c6".
    pub fn cells(&self, cells: CellSet) -> String {
        self.spell(cells)
    }

    /// "r4c5 or r4c6".
    pub fn any_cell(&self, cells: CellSet) -> String {
        self.spell(any_of(cells))
    }

    /// "7", in the user's symbols.
    pub fn digit(&self, digit: Digit) -> String {
        self.spell(digit)
    }

    /// "a 7" or "an 8".
    pub fn a_digit(&self, digit: Digit) -> String {
        self.spell(a_digit(digit))
    }

    /// "2 and 7".
    pub fn digits(&self, digits: DigitSet) -> String {
        self.spell(digits)
    }

    /// "2 or 7".
    pub fn any_digit(&self, digits: DigitSet) -> String {
        self.spell(any_of(digits))
    }

    /// "row 4" or "the top-left window".
    pub fn house(&self, house: House) -> String {
        self.spell(house)
    }

    /// "rows 2 and 5", or each house by its name.
    pub fn houses(&self, houses: HouseSet) -> String {
        self.spell(houses)
    }

    /// "the 15 cage at r1c1".
    pub fn cage(&self, cells: CellSet) -> String {
        self.spell(Text::cage(cells))
    }

    /// The most familiar house or cage that holds all of the cells.
    pub fn around(&self, cells: CellSet) -> Option<String> {
        self.story.around(cells).map(|name| self.spell(name))
    }

    /// Goes after any claim that cells of one set see cells of another: see [`Story::via`].
    pub fn via(&self, pairs: impl IntoIterator<Item = (CellSet, CellSet)>) -> String {
        self.spell(self.story.via(pairs))
    }

    /// "2 and 7 from r1c1, and 3 from r1c2": what follows "Remove".
    pub fn removals(&self, step: &Deduction) -> String {
        self.spell(phrases::removals(step.eliminations()))
    }

    /// "Remove 7 from r8c3, which sees both.": for a step whose targets see all of `holders`.
    pub fn remove_seeing(&self, step: &Deduction, holders: CellSet) -> String {
        capitalised(&self.spell(self.story.remove_seeing(step.eliminations(), holders)))
    }

    /// Marks solved cells as blocking, in the picture.
    pub fn show_blockers(&self, cells: CellSet) {
        self.picture.borrow_mut().blockers |= cells;
    }

    /// Draws an arrow for "if `from` is false, `to` is true".
    pub fn show_strong_link(&self, from: Part, to: Part) {
        self.picture.borrow_mut().add_link(self.story.live(from), self.story.live(to), true);
    }

    /// Draws an arrow for "if `from` is true, `to` is false".
    pub fn show_weak_link(&self, from: Part, to: Part) {
        self.picture.borrow_mut().add_link(self.story.live(from), self.story.live(to), false);
    }
}
