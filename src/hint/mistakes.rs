//! Finds the player's slips, and shows why they are slips.

use super::broken_rules::name_broken_rules;
use super::notes::{BoxNote, with_box_notes_applied};
use super::proof::{Disprover, Slip};
use super::{Hint, HintLevel, HintStatus, Tutor, boxes_of};
use crate::__message as message;
use crate::board::{Grid, Rules};
use crate::error::Fault;
use crate::model::{Candidate, CellSet, DigitSet, Puzzle};
use crate::search::Solution;
use crate::wording::{Speller, Text, any_of, clauses};
use crate::{Advice, Error};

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
        if !self.entries.is_empty() {
            faults.push(message!("fault-entries", cells = self.entries));
        }
        if !self.notes.is_empty() {
            faults.push(message!("fault-notes", cells = self.notes));
        }
        for &BoxNote { house, digit, cells, .. } in &self.box_notes {
            faults.push(message!("fault-box-notes", digit, house, cells = any_of(cells)));
        }
        clauses(faults)
    }

    pub fn error(&self) -> Error {
        let error = Error::from(Fault::Mistake(self.statement().about(self.puzzle)));
        error.in_cells(self.puzzle.size.coords(self.cells())).advising(self.advice())
    }

    /// Notes that lack their true digit may never have been meant as all of a cell's candidates.
    fn advice(&self) -> Option<Advice> {
        (!self.notes.is_empty()).then_some(Advice::IgnoreNotes)
    }

    pub(super) fn hint(&self, tutor: &Tutor, level: HintLevel) -> Result<Hint, Error> {
        let rules = Rules::new(
            self.puzzle.layout(),
            &self.puzzle.constraints,
            tutor.pipeline.has_hidden_windows(),
        );
        let speller = Speller { rules: &rules, puzzle: self.puzzle, language: tutor.language };
        let mut hint = Hint::wordless(tutor.language, HintStatus::Mistake, level);
        if level < HintLevel::Focus {
            hint.say(speller, HintLevel::Kind, self.kind_of_mistake());
        }
        let area = boxes_of(&rules, self.cells());
        if level >= HintLevel::Area {
            hint.focus.houses = rules.house_ids(area);
        }
        match level {
            HintLevel::Kind => hint.say(speller, level, message!("mistake-check-work")),
            HintLevel::Area => {
                hint.say(speller, level, message!("mistake-check-houses", houses = area));
                hint.highlights.houses = rules.house_ids(area);
            }
            HintLevel::Focus | HintLevel::Reasoning => {
                hint.say(
                    speller,
                    HintLevel::Focus,
                    message!("mistake-statement", faults = self.statement()),
                );
                hint.cells = self.puzzle.size.coords(self.cells());
                hint.focus.cells.clone_from(&hint.cells);
                hint.highlights.cells.clone_from(&hint.cells);
                hint = hint.with_houses(self.puzzle);
            }
        }
        if !self.notes.is_empty() {
            hint.say(speller, HintLevel::Kind, message!("mistake-how-notes-are-read"));
            hint.advice = self.advice();
        }
        if level == HintLevel::Reasoning && !name_broken_rules(&mut hint, speller, self.entries) {
            hint = self.with_proof(hint, tutor, speller)?;
        }
        Ok(hint)
    }

    fn kind_of_mistake(&self) -> Text {
        let has_wrong_notes = !self.notes.is_empty() || !self.box_notes.is_empty();
        match (self.entries.len(), has_wrong_notes) {
            (0, _) if self.notes.is_empty() => message!("mistake-in-box-note"),
            (0, _) => message!("mistake-in-notes"),
            (count, false) => message!("mistake-in-digits", count),
            (count, true) => message!("mistake-in-digits-and-notes", count),
        }
    }

    /// The position without its mistakes, and with its notes as candidates.
    pub(super) fn correct_work(&self) -> Puzzle {
        let mut sound = self.puzzle.clone();
        sound.entries.retain(|entry| !self.entries.contains(entry.cell));
        sound.notes.retain(|&(cell, _)| !self.notes.contains(cell));
        match sound.box_notes.is_empty() {
            true => sound,
            false => with_box_notes_applied(&sound, self.solution),
        }
    }

    /// Proves the plainest mistake, from the correct part of the player's work.
    fn with_proof(&self, mut hint: Hint, tutor: &Tutor, speller: Speller) -> Result<Hint, Error> {
        let sound = self.correct_work();
        let slips = self.slips();
        if slips.is_empty() {
            hint.say(speller, hint.level, self.unmarked_places(&sound, speller.rules));
            return Ok(hint);
        }
        let Some(proof) = Disprover::new(tutor, &sound, speller.rules).plainest(&slips)? else {
            return Ok(hint);
        };
        let Some(verdict) = proof.what_steps_show(speller.rules) else {
            hint.say(speller, hint.level, proof.verdict(speller.rules));
            return Ok(hint);
        };
        hint.say(speller, hint.level, message!("verdict-from-correct-work", verdict));
        let steps = proof.steps(Speller { puzzle: &sound, ..speller });
        Ok(Hint { position: Some(sound), ..hint.with_steps(self.puzzle, steps) })
    }

    /// A box note claims that nothing else is possible. Its fault is the places that it overlooks.
    fn unmarked_places(&self, sound: &Puzzle, rules: &Rules) -> Text {
        let BoxNote { house, digit, cells, .. } = self.box_notes[0];
        let others = Grid::new(rules, sound).places_in(house, digit) - cells;
        message!("mistake-unmarked-places", digit, others = any_of(others))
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
