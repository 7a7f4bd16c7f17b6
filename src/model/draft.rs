//! A puzzle that is still being put together.

use super::puzzle::safe_title;
use super::{
    Annotations, Candidate, Cell, CellSet, Digit, DigitSet, Member, Notation, Puzzle, RulesSource,
    Size, Symbols, Unread, Variant,
};
use crate::Error;
use crate::rules::{Cage, Constraint};

/// What a reader has found, before it is checked.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub size: Size,
    /// The rules that the input states.
    pub variant: Option<Variant>,
    /// Whether `variant` was only made out from a picture, and so counts as detected.
    pub is_variant_seen: bool,
    pub regions: Vec<CellSet>,
    pub extra_houses: Vec<CellSet>,
    pub symbols: Symbols,
    pub notation: Notation,
    /// A digit or a blank for each cell.
    pub givens: Vec<Option<Digit>>,
    /// The same, or empty.
    pub entries: Vec<Option<Digit>>,
    pub notes: Vec<(Cell, DigitSet)>,
    pub box_notes: Vec<(Cell, DigitSet)>,
    pub cages: Vec<Cage>,
    /// Those of any other rule.
    pub constraints: Vec<Constraint>,
    pub title: Option<String>,
    pub annotations: Annotations,
    /// Whether the input names its symbols, which are otherwise guessed from the cells.
    pub states_symbols: bool,
    /// Whether the notes were written as numbers, and so do not depend on the symbols.
    pub has_numbered_notes: bool,
    /// Whether it has too few givens for any puzzle, and pencil marks in all other cells.
    pub notes_may_be_clues: bool,
    pub unread: Unread,
}

impl Draft {
    pub fn new(size: Size, givens: Vec<Option<Digit>>) -> Self {
        Self {
            size,
            variant: None,
            is_variant_seen: false,
            regions: Vec::new(),
            extra_houses: Vec::new(),
            symbols: Symbols::usual(size),
            notation: Notation::default(),
            givens,
            entries: Vec::new(),
            notes: Vec::new(),
            box_notes: Vec::new(),
            cages: Vec::new(),
            constraints: Vec::new(),
            title: None,
            annotations: Annotations::default(),
            states_symbols: false,
            has_numbered_notes: false,
            notes_may_be_clues: false,
            unread: Unread::default(),
        }
    }

    /// Adds the next cell, whose digit is a given or the player's entry.
    pub fn push_cell(&mut self, digit: Option<Digit>, is_entry: bool) {
        self.givens.push(if is_entry { None } else { digit });
        self.entries.push(if is_entry { digit } else { None });
    }

    /// Regions that turn out to be the usual boxes still say that these are all the houses.
    pub fn with_regions(self, regions: Vec<CellSet>) -> Self {
        Self { variant: self.variant.or(Some(Variant::Classic)), regions, ..self }
    }

    /// Adds what the row or object around the grid says of it.
    pub fn annotated(self, annotations: Annotations) -> Self {
        Self { annotations: annotations.or(self.annotations), ..self }
    }

    /// Takes further houses as the variant that accounts for most, and the rest as its own. A program
    /// that has no windows draws them as cages without a sum, or of 45.
    pub fn with_houses(mut self, mut houses: Vec<CellSet>) -> Self {
        if self.size == Size::Nine {
            let windows = Variant::Hyper.further_houses(self.size);
            let is_window =
                |cage: &Cage| windows.contains(&cage.cells) && matches!(cage.sum, None | Some(45));
            if self.cages.iter().filter(|cage| is_window(cage)).count() == windows.len() {
                self.cages.retain(|cage| !is_window(cage));
                houses.extend(windows);
            }
        }
        let (variant, extra_houses) = Variant::of_houses(self.size, houses);
        Self { variant: Some(variant), extra_houses, ..self }
    }

    /// Whether the digits fill the grid and break no rule. Then they are a solution that came with
    /// the puzzle. Otherwise they are a player's, who will want to hear what is wrong.
    pub fn is_solved(&self) -> bool {
        self.clone().finish(self.variant.or(Some(Variant::Classic))).is_ok_and(|puzzle| {
            puzzle.filled().count() == self.size.cell_count() && puzzle.clashes().is_empty()
        })
    }

    /// Checks the draft and settles its rules: `chosen`, else those stated, else the default.
    pub fn finish(self, chosen: Option<Variant>) -> Result<Puzzle, Error> {
        let named = chosen.or(self.variant);
        let rules_source = match (chosen, self.variant) {
            (None, None) => RulesSource::Default,
            (None, Some(_)) if self.is_variant_seen => RulesSource::Detected,
            _ => RulesSource::Named,
        };
        let mut puzzle = Puzzle {
            size: self.size,
            variant: named.unwrap_or(Variant::Classic),
            rules_source,
            regions: self.regions,
            extra_houses: self.extra_houses,
            symbols: self.symbols,
            notation: self.notation,
            givens: filled_cells(&self.givens),
            entries: filled_cells(&self.entries),
            notes: self.notes,
            box_notes: self.box_notes,
            constraints: self
                .cages
                .into_iter()
                .map(Constraint::from)
                .chain(self.constraints)
                .collect(),
            title: self.title.and_then(safe_title),
            question: self.annotations.question.and_then(safe_title),
            player_move: self.annotations.player_move.and_then(safe_title),
            unread: self.unread,
        };
        if named.is_none() && puzzle.is_plain_nine() {
            puzzle.variant = Variant::Hyper;
        }
        puzzle.layout().check()?;
        puzzle.with_checked_constraints()?.with_tidy_progress()
    }
}

fn filled_cells(cells: &[Option<Digit>]) -> Vec<Candidate> {
    let mut filled = Vec::with_capacity(cells.len());
    filled.extend(cells.iter().enumerate().filter_map(|(index, &digit)| {
        Some(Candidate { cell: Cell::from_index(index), digit: digit? })
    }));
    filled
}
