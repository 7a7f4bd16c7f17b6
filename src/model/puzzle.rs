//! A puzzle, with the player's progress if there is any.

use serde::{Deserialize, Serialize};

use super::{
    Candidate, Cell, CellSet, DigitSet, Layout, Member, Notation, Position, Size, Symbols, Unread,
    Variant,
};
use crate::Error;
use crate::error::Fault;
use crate::rules::{Constraint, Symmetries, check_all};
use crate::sorting::InOrder;

/// How a puzzle came by its variant.
#[derive(Clone, Copy, Debug)]
pub(crate) enum RulesSource {
    /// The caller or the input named it.
    Named,
    /// It is the usual one for the grid's size, constraints and houses.
    Default,
    /// It was found by counting the grid's solutions, or was seen in a picture.
    Detected,
}

/// The source is no part of what a puzzle is, so a puzzle is equal to its saved copy, which names
/// its variant.
impl PartialEq for RulesSource {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for RulesSource {}

/// A puzzle's rules and givens, with the player's entries and notes if there are any.
///
/// It is well formed, but may yet have no solution, or several. Parse one from text in any
/// supported format, or read many with [`input::Reader`](crate::input::Reader), or build one from
/// [`Puzzle::empty`]. With serde it is the puzzle JSON.
///
/// ```
/// use hyper_sudoku::{Puzzle, Size, Variant};
///
/// let puzzle: Puzzle = "1... ..2. .3.. ...4".parse()?;
/// assert_eq!((puzzle.size(), puzzle.variant()), (Size::Four, Variant::Classic));
/// assert_eq!(puzzle.givens(), "1.....2..3.....4");
/// # Ok::<(), hyper_sudoku::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(
    feature = "schema",
    schemars(description = "A puzzle or a player's position. Only `givens` is required.")
)]
#[serde(into = "Position", try_from = "Position")]
pub struct Puzzle {
    pub(crate) size: Size,
    pub(crate) variant: Variant,
    pub(crate) rules_source: RulesSource,
    /// These two are as in [`Layout`].
    pub(crate) regions: Vec<CellSet>,
    pub(crate) extra_houses: Vec<CellSet>,
    pub(crate) symbols: Symbols,
    pub(crate) notation: Notation,
    /// In reading order, as are `entries` and `notes`.
    pub(crate) givens: Vec<Candidate>,
    pub(crate) entries: Vec<Candidate>,
    /// Only for empty cells, and never empty.
    pub(crate) notes: Vec<(Cell, DigitSet)>,
    /// The same. A digit marked in a box can go only in the cells so marked.
    pub(crate) box_notes: Vec<(Cell, DigitSet)>,
    /// The cages come first.
    pub(crate) constraints: Vec<Constraint>,
    pub(crate) title: Option<String>,
    pub(crate) question: Option<String>,
    /// A move to be judged, as it was typed.
    pub(crate) player_move: Option<String>,
    pub(crate) unread: Unread,
}

impl Puzzle {
    /// The grid's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rules in force.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Whether nobody named the rules, so that they were found from the givens or a picture.
    pub fn is_variant_detected(&self) -> bool {
        matches!(self.rules_source, RulesSource::Detected)
    }

    /// The givens in reading order, in the puzzle's own symbols, with `.` for a blank.
    pub fn givens(&self) -> String {
        self.spell(&self.givens)
    }

    /// The title or comment that came with the puzzle.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// What a drill asks the player.
    pub fn question(&self) -> Option<&str> {
        self.question.as_deref()
    }

    /// The same puzzle under other rules.
    ///
    /// # Errors
    /// The variant needs a 9×9 grid, or would make more than 64 houses.
    pub fn with_variant(self, variant: Variant) -> Result<Self, Error> {
        Self { variant, rules_source: RulesSource::Named, ..self }.with_checked_layout()
    }

    /// The same puzzle, with its cells named in another way in every explanation and picture.
    #[must_use]
    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// The same position without the player's notes, of either kind.
    #[must_use]
    pub fn without_notes(self) -> Self {
        Self { notes: Vec::new(), box_notes: Vec::new(), ..self }
    }

    /// This puzzle, with the digits and notes of `progress` as the player's own.
    ///
    /// # Errors
    /// `progress` has another size, or changes a given.
    pub fn with_progress(self, progress: &Self) -> Result<Self, Error> {
        if progress.size != self.size {
            let (found, side) = (progress.size.side(), self.size.side());
            return Err(Fault::ProgressSize { found, side }.into());
        }
        let entries = progress.filled().collect();
        let notes = progress.notes.clone();
        let box_notes = progress.box_notes.clone();
        Self { entries, notes, box_notes, ..self }.with_tidy_progress()
    }

    /// The same position, with the candidate back in its cell's notes if that has any.
    pub(crate) fn noting(mut self, Candidate { cell, digit }: Candidate) -> Self {
        for (_, noted) in self.notes.iter_mut().filter(|(noted, _)| *noted == cell) {
            noted.insert(digit);
        }
        self
    }

    /// Whether it is a 9×9 with no constraints or houses of its own. Only such a grid is Hyper unasked.
    pub(crate) fn is_plain_nine(&self) -> bool {
        self.size == Size::Nine && self.constraints.is_empty() && self.layout().is_preset()
    }

    pub(crate) fn layout(&self) -> Layout<'_> {
        let Self { size, variant, .. } = *self;
        Layout { size, variant, regions: &self.regions, extra_houses: &self.extra_houses }
    }

    pub(super) fn with_checked_layout(self) -> Result<Self, Error> {
        self.layout().check()?;
        Ok(self)
    }

    /// A cell as the user knows it: "r2c5" or "B5".
    pub(crate) fn cell_name(&self, cell: Cell) -> String {
        self.notation.cell(self.size.coord(cell))
    }

    pub(crate) fn given_cells<const W: usize>(&self) -> CellSet<W> {
        self.givens.iter().map(|given| given.cell).collect()
    }

    /// The givens, then the entries.
    pub(crate) fn filled(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.givens.iter().chain(&self.entries).copied()
    }

    pub(crate) fn spell(&self, digits: &[Candidate]) -> String {
        let mut cells = vec![None; self.size.cell_count()];
        for filled in digits {
            cells[filled.cell.index()] = Some(filled.digit);
        }
        self.symbols.spell(cells)
    }

    /// Drops entries that repeat a given, and notes that say nothing.
    pub(crate) fn with_tidy_progress(mut self) -> Result<Self, Error> {
        if self.entries.is_empty() && self.notes.is_empty() && self.box_notes.is_empty() {
            return Ok(self);
        }
        self.entries.retain(|entry| !self.givens.contains(entry));
        self.entries.put_in_order();
        let given: CellSet = self.given_cells();
        if let Some(entry) = self.entries.iter().find(|entry| given.contains(entry.cell)) {
            let cell = self.cell_name(entry.cell);
            return Err(Fault::EntryOnGiven { cell }.into());
        }
        let filled: CellSet = self.filled().map(|filled| filled.cell).collect();
        for notes in [&mut self.notes, &mut self.box_notes] {
            notes.retain(|&(cell, digits)| !filled.contains(cell) && !digits.is_empty());
            notes.put_in_order();
        }
        Ok(self)
    }

    pub(crate) fn with_checked_constraints(mut self) -> Result<Self, Error> {
        check_all(self.setting())?;
        if !Symmetries::of(&self.constraints).relabelling {
            // Arithmetic cannot be followed in symbols that are not the digits' values.
            self.symbols = self.symbols.in_numerals();
        }
        Ok(self)
    }
}

/// Whether a character would command a terminal, or reorder the text around it. Line feeds and
/// tabs are safe, since every output escapes or replaces them.
pub(crate) fn is_unsafe_to_show(sign: char) -> bool {
    let is_direction_mark = matches!(
        sign,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    is_direction_mark || (sign.is_control() && !matches!(sign, '\n' | '\t'))
}

pub(super) fn safe_title(title: String) -> Option<String> {
    if !title.contains(is_unsafe_to_show) {
        return Some(title);
    }
    Some(title.replace(is_unsafe_to_show, "").trim().to_owned()).filter(|title| !title.is_empty())
}
