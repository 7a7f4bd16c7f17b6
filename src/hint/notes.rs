//! What a player means by their notes.
//!
//! Some players note every candidate of a cell. Others mark a digit only when a box has two places
//! left for it: these are box notes, or Snyder notation. Others again jot down a few marks of any
//! kind. Few files say which they hold.

use crate::board::{Grid, HouseKind, Rules};
use crate::model::{Cell, CellSet, Digit, DigitSet, House, Puzzle};
use crate::search::Solution;

/// Some players also mark a digit's last three places.
const MAX_MARKS: usize = 3;

/// The cells of one box in which a digit is marked.
#[derive(Clone, Copy)]
pub(super) struct BoxNote {
    pub house: House,
    /// All of that box's cells.
    pub area: CellSet,
    pub digit: Digit,
    pub cells: CellSet,
}

impl BoxNote {
    fn all(puzzle: &Puzzle, notes: &[(Cell, DigitSet)]) -> Vec<Self> {
        let rules = Rules::<4>::new(puzzle.layout(), &[], false);
        let mut all = Vec::new();
        for digit in rules.digits() {
            let marked = notes.iter().filter(|(_, digits)| digits.contains(digit));
            let marked: CellSet = marked.map(|&(cell, _)| cell).collect();
            for house in rules.houses_meeting(marked) & rules.family(HouseKind::Box) {
                let area = rules.cells(house);
                all.push(Self { house, area, digit, cells: marked & area });
            }
        }
        all
    }

    /// The cell where the digit belongs, unless the player has filled it. Marks left over from
    /// before that say nothing.
    pub fn true_cell(self, puzzle: &Puzzle, solution: &Solution) -> Option<Cell> {
        let cell = self.area.iter().find(|&cell| solution.digit(cell) == self.digit)?;
        puzzle.filled().all(|filled| filled.cell != cell).then_some(cell)
    }

    /// Those of the notes, read as box notes, that leave out the digit's true cell.
    pub fn wrong(puzzle: &Puzzle, notes: &[(Cell, DigitSet)], solution: &Solution) -> Vec<Self> {
        if notes.is_empty() {
            return Vec::new();
        }
        let mut all = Self::all(puzzle, notes);
        all.retain(|note| {
            note.true_cell(puzzle, solution).is_some_and(|cell| !note.cells.contains(cell))
        });
        all
    }
}

/// How a position's plain notes are best read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    /// Each cell's notes are all that it can hold.
    Candidates,
    BoxNotes,
    /// As candidates, except in these cells, whose notes say too little to be built on.
    SettingAside(CellSet),
}

impl Reading {
    pub fn of(puzzle: &Puzzle, solution: &Solution) -> Self {
        let noted = puzzle.notes.iter();
        let lacking = noted.filter(|(cell, digits)| !digits.contains(solution.digit(*cell)));
        let lacking: CellSet = lacking.map(|&(cell, _)| cell).collect();
        if lacking.is_empty() {
            return Self::Candidates;
        }
        let rules = Rules::new(puzzle.layout(), &puzzle.constraints, true);
        let notes = Notes { puzzle, solution, rules: &rules, lacking };
        if notes.look_like_box_notes() {
            let wrong = BoxNote::wrong(puzzle, &puzzle.notes, solution);
            let is_of_another_house = |note: &BoxNote| {
                note.cells.iter().all(|cell| notes.is_among_last_places(cell, note.digit))
            };
            if wrong.iter().any(is_of_another_house) {
                return Self::SettingAside(notes.untrusted());
            }
            if wrong.len() < lacking.len() {
                return Self::BoxNotes;
            }
        }
        // Whoever notes most cells means their candidates, so a missing digit is a slip.
        if 4 * puzzle.notes.len() >= 3 * notes.empty_cells() {
            Self::Candidates
        } else {
            Self::SettingAside(notes.untrusted())
        }
    }
}

/// Plain notes, of which some lack their cell's true digit.
struct Notes<'a> {
    puzzle: &'a Puzzle,
    solution: &'a Solution,
    rules: &'a Rules,
    lacking: CellSet,
}

impl Notes<'_> {
    fn empty_cells(&self) -> usize {
        self.puzzle.size.cell_count() - self.puzzle.filled().count()
    }

    fn look_like_box_notes(&self) -> bool {
        // Near the end, full notes leave each digit few places too.
        let is_one_slip_in_full_notes =
            self.lacking.len() == 1 && self.puzzle.notes.len() == self.empty_cells();
        let notes = BoxNote::all(self.puzzle, &self.puzzle.notes);
        self.puzzle.box_notes.is_empty()
            && !is_one_slip_in_full_notes
            && notes.iter().all(|note| note.cells.len() <= MAX_MARKS)
            && notes.iter().any(|note| note.cells.len() > 1)
    }

    /// Whether the digit in this cell's notes can be one of its last places in some house.
    fn is_among_last_places(&self, cell: Cell, digit: Digit) -> bool {
        let marked = self.puzzle.notes.iter().filter(|(_, digits)| digits.contains(digit));
        let marked: CellSet = marked.map(|&(cell, _)| cell).collect();
        self.rules.houses_of(cell).iter().any(|house| {
            let places = marked & self.rules.cells(house);
            (2..=MAX_MARKS).contains(&places.len())
                && places.iter().any(|place| self.solution.digit(place) == digit)
        })
    }

    /// The cells that lack their true digit, and those that look like them. Of a digit's two marked
    /// places one is always right, and to trust that one alone would give the digit away.
    fn untrusted(&self) -> CellSet {
        let mut bare = self.puzzle.clone().without_notes();
        bare.entries.retain(|&entry| self.solution.holds(entry));
        let bare = Grid::new(self.rules, &bare);
        let only_marks_places = |&&(cell, digits): &&(Cell, DigitSet)| {
            !bare.candidates(cell).is_within(digits)
                && digits.iter().all(|digit| self.is_among_last_places(cell, digit))
        };
        let marks = self.puzzle.notes.iter().filter(only_marks_places);
        let marks: CellSet = marks.map(|&(cell, _)| cell).collect();
        if marks.meets(self.lacking) { self.lacking | marks } else { self.lacking }
    }
}

/// The position with what its correct box notes rule out gone from its notes.
pub(super) fn with_box_notes_applied(puzzle: &Puzzle, solution: &Solution) -> Puzzle {
    let rules = Rules::<4>::new(puzzle.layout(), &puzzle.constraints, false);
    let before = Grid::new(&rules, puzzle);
    let mut after = before.clone();
    for note in BoxNote::all(puzzle, &puzzle.box_notes) {
        if note.true_cell(puzzle, solution).is_some_and(|cell| note.cells.contains(cell)) {
            after.eliminate(note.area - note.cells, note.digit);
        }
    }
    let noted: CellSet = puzzle.notes.iter().map(|&(cell, _)| cell).collect();
    let needs_notes =
        |cell: Cell| noted.contains(cell) || after.candidates(cell) != before.candidates(cell);
    let cells = after.open().filter(needs_notes).iter();
    let notes = cells.map(|cell| (cell, after.candidates(cell))).collect();
    Puzzle { notes, box_notes: Vec::new(), ..puzzle.clone() }
}
