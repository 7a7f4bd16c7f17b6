//! The vocabulary that techniques word their steps with.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::{Deduction, Part};
use crate::board::{Grid, HouseKind, Rules, list};
use crate::model::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet, Symbols};

/// The number of the step that removed each candidate.
pub(crate) type Removals = BTreeMap<Candidate, usize>;

/// What a step's wording has pointed at, for its picture.
#[derive(Default)]
pub(crate) struct Mentions {
    pub houses: HouseSet,
    pub blockers: CellSet,
    /// From, to, and whether the link is strong.
    pub arrows: Vec<(Part, Part, bool)>,
}

/// Names things as the user knows them, on the position just before a step.
///
/// It also notes what is named. That gives the step its picture, and lets the explanation teach
/// a hidden window where one is first used.
pub struct Words<'a> {
    grid: &'a Grid<'a>,
    symbols: &'a Symbols,
    removals: &'a Removals,
    mentions: RefCell<Mentions>,
}

impl<'a> Words<'a> {
    pub(crate) fn new(grid: &'a Grid, symbols: &'a Symbols, removals: &'a Removals) -> Self {
        Self { grid, symbols, removals, mentions: RefCell::default() }
    }

    pub(crate) fn into_mentions(self) -> Mentions {
        self.mentions.into_inner()
    }

    /// The position just before the step.
    pub fn grid(&self) -> &'a Grid<'a> {
        self.grid
    }

    /// The rules in force.
    pub fn rules(&self) -> &'a Rules {
        self.grid.rules()
    }

    /// The number of the earlier step that removed a candidate.
    pub fn step_that_removed(&self, candidate: Candidate) -> Option<usize> {
        self.removals.get(&candidate).copied()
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
        self.rules().size().coord(cell).to_string()
    }

    /// "r4c5 and r4c6".
    pub fn cells(&self, cells: CellSet) -> String {
        self.all_of(cells.iter().map(|cell| self.cell(cell)))
    }

    /// "r4c5 or r4c6".
    pub fn any_cell(&self, cells: CellSet) -> String {
        self.any_of(cells.iter().map(|cell| self.cell(cell)))
    }

    /// "7", in the user's symbols.
    pub fn digit(&self, digit: Digit) -> String {
        self.symbols.label(digit)
    }

    /// "a 7" or "an 8".
    pub fn a_digit(&self, digit: Digit) -> String {
        let label = self.digit(digit);
        let vowel = label == "11"
            || label.to_ascii_uppercase().starts_with(|sign| "8AEFHILMNORSX".contains(sign));
        format!("{} {label}", if vowel { "an" } else { "a" })
    }

    /// "2 and 7".
    pub fn digits(&self, digits: DigitSet) -> String {
        self.all_of(digits.iter().map(|digit| self.digit(digit)))
    }

    /// "2 or 7".
    pub fn any_digit(&self, digits: DigitSet) -> String {
        self.any_of(digits.iter().map(|digit| self.digit(digit)))
    }

    /// "row 4" or "the top-left window".
    pub fn house(&self, house: House) -> String {
        self.mentions.borrow_mut().houses.insert(house);
        self.rules().house_name(house)
    }

    /// "rows 2 and 5", or each house by its name.
    pub fn houses(&self, houses: HouseSet) -> String {
        let names: Vec<_> = houses.iter().map(|house| self.house(house)).collect();
        for (kind, plural) in [(HouseKind::Row, "rows"), (HouseKind::Column, "columns")] {
            if names.len() > 1 && houses.is_within(self.rules().family(kind)) {
                let numbers =
                    houses.iter().map(|house| (self.rules().ordinal(house) + 1).to_string());
                return format!("{plural} {}", self.all_of(numbers));
            }
        }
        self.all_of(names)
    }

    /// "the 15 cage at r1c1".
    pub fn cage(&self, cells: CellSet) -> String {
        self.rules().cage_name(cells)
    }

    /// The most familiar house or cage that holds all of the cells.
    pub fn around(&self, cells: CellSet) -> Option<String> {
        let name = self.rules().shared_name(cells)?;
        let named = self
            .rules()
            .houses_around(cells)
            .filter(|house| self.rules().house_name(house) == name);
        self.mentions.borrow_mut().houses |= named;
        Some(name)
    }

    /// Goes after any claim that cells of one set see cells of another. It is empty unless some
    /// see each other only through a diagonal, a cage or a hidden window, and then says so in
    /// brackets.
    pub fn via(&self, pairs: impl IntoIterator<Item = (CellSet, CellSet)>) -> String {
        let rules = self.rules();
        let obvious = rules.drawn_houses() - rules.family(HouseKind::Diagonal);
        let mut joined = BTreeMap::<String, CellSet>::new();
        for (cell, others) in pairs
            .into_iter()
            .flat_map(|(cells, others)| cells.iter().map(move |cell| (cell, others)))
        {
            let in_plain_sight = rules.area(rules.houses_of(cell) & obvious);
            for pair in ((others & rules.peers(cell)) - in_plain_sight)
                .iter()
                .map(|other| CellSet::of(cell).with(other))
            {
                *joined.entry(self.around(pair).unwrap_or_default()).or_default() |= pair;
            }
        }
        let notes: Vec<_> = joined
            .iter()
            .map(|(group, &cells)| format!("{} share {group}", self.cells(cells)))
            .collect();
        if notes.is_empty() { String::new() } else { format!(" ({})", notes.join("; ")) }
    }

    /// "2 and 7 from r1c1, and 3 from r1c2": what follows "Remove".
    pub fn removals(&self, step: &Deduction) -> String {
        let group = |pairs: Vec<Part>, by_cells: bool| {
            let mut groups: Vec<Part> = Vec::new();
            for part in pairs {
                let alike = |group: &&mut Part| {
                    if by_cells { group.cells == part.cells } else { group.digits == part.digits }
                };
                match groups.iter_mut().find(alike) {
                    Some(group) => {
                        *group = Part {
                            cells: group.cells | part.cells,
                            digits: group.digits | part.digits,
                        }
                    }
                    None => groups.push(part),
                }
            }
            groups
        };
        let each = || step.eliminations().iter().map(|&gone| Part::from(gone)).collect();
        let (by_digit, by_cell) =
            (group(group(each(), false), true), group(group(each(), true), false));
        let groups = if by_cell.len() <= by_digit.len() { by_cell } else { by_digit };
        let mut phrases: Vec<_> = (groups.iter())
            .map(|group| format!("{} from {}", self.digits(group.digits), self.cells(group.cells)))
            .collect();
        if let [_, .., last] = &mut phrases[..] {
            last.insert_str(0, "and ");
        }
        phrases.join(if phrases.len() > 2 { "; " } else { ", " })
    }

    /// "Remove 7 from r8c3, which sees both.": for a step whose targets see all of `holders`.
    pub fn remove_seeing(&self, step: &Deduction, holders: CellSet) -> String {
        let verb = if step.targets().len() == 1 { "sees" } else { "see" };
        let seen = ["it", "both", "all three"].get(holders.len() - 1).unwrap_or(&"them all");
        format!(
            "Remove {}, which {verb} {seen}{}.",
            self.removals(step),
            self.via([(holders, step.targets())])
        )
    }

    /// Marks solved cells as blocking, in the picture.
    pub fn show_blockers(&self, cells: CellSet) {
        self.mentions.borrow_mut().blockers |= cells;
    }

    /// Draws an arrow for "if `from` is false, `to` is true".
    pub fn show_strong_link(&self, from: Part, to: Part) {
        self.mentions.borrow_mut().arrows.push((from, to, true));
    }

    /// Draws an arrow for "if `from` is true, `to` is false".
    pub fn show_weak_link(&self, from: Part, to: Part) {
        self.mentions.borrow_mut().arrows.push((from, to, false));
    }
}
