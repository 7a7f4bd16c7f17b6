//! Finds the player's slips, and shows why they are slips.

use super::broken_rules::name_broken_rules;
use super::notes::{BoxNote, with_box_notes_applied};
use super::proof::{Disprover, Slip};
use super::{Hint, HintLevel, HintStatus, Tutor, boxes_of};
use crate::__text as text;
use crate::board::{Grid, Rules};
use crate::error::Fault;
use crate::model::{Candidate, CellSet, DigitSet, Puzzle};
use crate::search::Solution;
use crate::wording::{Speller, Text, any_of, clauses};
use crate::{Advice, Error};

const HOW_NOTES_ARE_READ: &str = "A cell's notes are read as all that it can still hold.";

/// Where a position differs from the solution.
pub(crate) struct Mistakes<'a> {
    puzzle: &'a Puzzle,
    solution: &'a Solution,
    entries: CellSet,
    /// The cells whose notes lack their true digit.
    notes: CellSet,
    box_notes: Vec<BoxNote>,
}

impl<'a> Mistakes<'a> {
    /// It takes `notes` as candidates. [`Progress`](super::Progress) decides whether they are.
    pub fn find(puzzle: &'a Puzzle, solution: &'a Solution) -> Option<Self> {
        let entries = puzzle.entries.iter().filter(|&&entry| !solution.holds(entry));
        let notes =
            puzzle.notes.iter().filter(|(cell, noted)| !noted.contains(solution.digit(*cell)));
        let mistakes = Self {
            puzzle,
            solution,
            entries: entries.map(|entry| entry.cell).collect(),
            notes: notes.map(|&(cell, _)| cell).collect(),
            box_notes: BoxNote::wrong(puzzle, &puzzle.box_notes, solution),
        };
        (!mistakes.cells().is_empty()).then_some(mistakes)
    }

    fn cells(&self) -> CellSet {
        self.entries | self.notes | self.box_notes.iter().map(|note| note.cells).collect()
    }

    /// "the entry in r1c1 is wrong".
    fn statement(&self) -> Text {
        let mut faults = Vec::new();
        match self.entries.len() {
            0 => {}
            1 => faults.push(text!("the entry in {cell} is wrong", cell = self.entries)),
            _ => faults.push(text!("the entries in {cells} are wrong", cells = self.entries)),
        }
        if !self.notes.is_empty() {
            faults.push(text!("the notes in {cells} lack the true digit", cells = self.notes));
        }
        for &BoxNote { house, digit, cells, .. } in &self.box_notes {
            faults.push(text!(
                "the box notes of {house} allow {digit} only in {cells}, and it is elsewhere",
                digit,
                house,
                cells = any_of(cells)
            ));
        }
        clauses(faults)
    }

    pub fn error(&self) -> Error {
        let rules = Rules::of(self.puzzle);
        let statement = Speller { rules: &rules, puzzle: self.puzzle }.string(self.statement());
        let error = Error::from(Fault::Mistake { statement });
        error.in_cells(self.puzzle.size.coords(self.cells())).advising(self.advice())
    }

    /// Notes that lack their true digit may never have been meant as all of a cell's candidates.
    fn advice(&self) -> Option<Advice> {
        (!self.notes.is_empty()).then_some(Advice::IgnoreNotes)
    }

    pub(super) fn hint(&self, tutor: &Tutor, level: HintLevel) -> Result<Hint, Error> {
        let rules = Rules::new(
            self.puzzle.layout(),
            &self.puzzle.cages,
            tutor.pipeline.has_hidden_windows(),
        );
        let speller = Speller { rules: &rules, puzzle: self.puzzle };
        let mut hint = Hint::wordless(HintStatus::Mistake, level);
        if level < HintLevel::Focus {
            hint.say(HintLevel::Kind, self.kind_of_mistake());
        }
        let area = boxes_of(&rules, self.cells());
        if level >= HintLevel::Area {
            hint.focus.houses = rules.house_ids(area);
        }
        match level {
            HintLevel::Kind => hint.say(level, "Check your work before you go on."),
            HintLevel::Area => {
                hint.say(hint.level, speller.string(text!("Check {area}.", area)));
                hint.highlights.houses = rules.house_ids(area);
            }
            HintLevel::Focus | HintLevel::Reasoning => {
                let fault = self.statement();
                let sentence = speller.string(text!("There is a mistake: {fault}.", fault));
                hint.say(HintLevel::Focus, sentence);
                hint.cells = self.puzzle.size.coords(self.cells());
                hint.focus.cells.clone_from(&hint.cells);
                hint.highlights.cells.clone_from(&hint.cells);
                hint = hint.with_houses(self.puzzle);
            }
        }
        if !self.notes.is_empty() {
            hint.say(HintLevel::Kind, HOW_NOTES_ARE_READ);
            hint.advice = self.advice();
        }
        if level == HintLevel::Reasoning && !name_broken_rules(&mut hint, speller, self.entries) {
            hint = self.with_proof(hint, tutor, speller)?;
        }
        Ok(hint)
    }

    fn kind_of_mistake(&self) -> &'static str {
        let has_wrong_notes = !self.notes.is_empty() || !self.box_notes.is_empty();
        match (self.entries.len(), has_wrong_notes) {
            (0, _) if self.notes.is_empty() => "A box note leaves out the digit's true place.",
            (0, _) => "Some notes leave out their cell's true digit.",
            (1, false) => "A digit on the board is wrong.",
            (1, true) => "A digit on the board is wrong, and so are some notes.",
            (_, false) => "Some digits on the board are wrong.",
            (_, true) => "Some digits on the board are wrong, and so are some notes.",
        }
    }

    /// Proves the plainest mistake, from the correct part of the player's work.
    fn with_proof(&self, mut hint: Hint, tutor: &Tutor, speller: Speller) -> Result<Hint, Error> {
        let mut sound = self.puzzle.clone();
        sound.entries.retain(|entry| !self.entries.contains(entry.cell));
        sound.notes.retain(|&(cell, _)| !self.notes.contains(cell));
        if !sound.box_notes.is_empty() {
            sound = with_box_notes_applied(&sound, self.solution);
        }
        let slips = self.slips();
        if slips.is_empty() {
            hint.say(hint.level, speller.sentence(self.unmarked_places(&sound, speller.rules)));
            return Ok(hint);
        }
        let Some(proof) = Disprover::new(tutor, &sound, speller.rules).plainest(&slips)? else {
            return Ok(hint);
        };
        let verdict = proof.verdict(speller.rules);
        if proof.is_empty() {
            hint.say(hint.level, speller.sentence(verdict));
            return Ok(hint);
        }
        hint.say(
            hint.level,
            speller.string(text!("From the correct part of your work, {verdict}", verdict)),
        );
        let steps = proof.steps(speller.rules, &sound);
        Ok(Hint { position: Some(sound), ..hint.with_steps(self.puzzle, steps) })
    }

    /// A box note claims that nothing else is possible. Its fault is the places that it overlooks.
    fn unmarked_places(&self, sound: &Puzzle, rules: &Rules) -> Text {
        let BoxNote { house, digit, cells, .. } = self.box_notes[0];
        let others = Grid::new(rules, sound).places_in(house, digit) - cells;
        text!(
            "a box note must mark every place that is left, and nothing on the board keeps {digit} \
             out of {others}.",
            digit,
            others = any_of(others)
        )
    }

    /// The wrong entries; or, as several digits take a search each, just one cell's wrong notes.
    fn slips(&self) -> Vec<Slip> {
        if self.entries.is_empty() {
            let noted = self.puzzle.notes.iter().find(|&&(cell, _)| self.notes.contains(cell));
            return noted.map(|&(cell, digits)| Slip { cell, digits }).into_iter().collect();
        }
        let wrong = self.puzzle.entries.iter().filter(|entry| self.entries.contains(entry.cell));
        wrong.map(|&Candidate { cell, digit }| Slip { cell, digits: DigitSet::of(digit) }).collect()
    }
}
