//! Finds the player's slips, and shows why they are slips.

use super::{Hint, HintLevel, HintStatus, boxes_of};
use crate::board::{Grid, Rules, list};
use crate::engine::{Course, Goal, Move, Pipeline, Run};
use crate::model::{Candidate, CellSet, Puzzle};
use crate::search::Solution;
use crate::trace::{Narrator, Step, coords};

/// Where a position differs from the solution.
pub(crate) struct Mistakes<'a> {
    puzzle: &'a Puzzle,
    solution: &'a Solution,
    entries: CellSet,
    notes: CellSet,
}

impl<'a> Mistakes<'a> {
    pub fn find(puzzle: &'a Puzzle, solution: &'a Solution) -> Option<Self> {
        let entries = puzzle.entries.iter().filter(|&&entry| !solution.holds(entry));
        let notes =
            puzzle.notes.iter().filter(|(cell, noted)| !noted.contains(solution.digit(*cell)));
        let entries: CellSet = entries.map(|entry| entry.cell).collect();
        let notes: CellSet = notes.map(|&(cell, _)| cell).collect();
        (!(entries | notes).is_empty()).then_some(Self { puzzle, solution, entries, notes })
    }

    /// "the entry in r1c1 is wrong".
    pub fn statement(&self) -> String {
        let names =
            |cells| list(coords(self.puzzle.size, cells).iter().map(ToString::to_string), "and");
        let entries = match self.entries.len() {
            0 => None,
            1 => Some(format!("the entry in {} is wrong", names(self.entries))),
            _ => Some(format!("the entries in {} are wrong", names(self.entries))),
        };
        let notes = (!self.notes.is_empty())
            .then(|| format!("the notes in {} lack the true digit", names(self.notes)));
        entries.into_iter().chain(notes).collect::<Vec<_>>().join(", and ")
    }

    pub fn hint(&self, pipeline: &Pipeline, level: HintLevel) -> Hint {
        let (puzzle, cells) = (self.puzzle, self.entries | self.notes);
        let rules = Rules::new(puzzle, pipeline.has_hidden_windows());
        let mut hint = Hint::new(HintStatus::Mistake, level, "Something on the board is wrong.");
        match level {
            HintLevel::Kind => hint.say("Check your work before you go on."),
            HintLevel::Area => {
                let area = boxes_of(&rules, cells);
                hint.say(&format!(
                    "Check {}.",
                    list(area.iter().map(|house| rules.house_name(house)), "and")
                ));
                hint.highlights.houses = area.iter().map(|house| rules.house_id(house)).collect();
            }
            HintLevel::Focus | HintLevel::Reasoning => {
                hint.text = format!("There is a mistake: {}.", self.statement());
                hint.cells = coords(puzzle.size, cells);
                hint.highlights.cells.clone_from(&hint.cells);
            }
        }
        if level == HintLevel::Reasoning { self.with_reasons(hint, pipeline, &rules) } else { hint }
    }

    /// Names every clash. If there is none, proves one mistake: the next hint takes the next.
    fn with_reasons(&self, mut hint: Hint, pipeline: &Pipeline, rules: &Rules) -> Hint {
        let (size, mut sound) = (self.puzzle.size, self.puzzle.clone());
        sound.entries.retain(|entry| !self.entries.contains(entry.cell));
        sound.notes.retain(|&(cell, _)| !self.notes.contains(cell));
        let wrong =
            self.puzzle.entries.iter().copied().filter(|entry| self.entries.contains(entry.cell));
        for entry in wrong.clone() {
            if let Some(other) = sound.filled().find(|other| {
                other.digit == entry.digit && rules.drawn_peers(entry.cell).contains(other.cell)
            }) {
                let (here, there) = (size.coord(entry.cell), size.coord(other.cell));
                let group =
                    rules.shared_name(CellSet::of(entry.cell).with(other.cell)).unwrap_or_default();
                let digit = sound.symbols.label(entry.digit);
                hint.say(&format!("The {digit} in {here} clashes with the {digit} in {there}: both are in {group}."));
                hint.highlights.blockers.push(there);
            }
        }
        let Some(cell) = self.entries.first().or(self.notes.first()) else { return hint };
        if !hint.highlights.blockers.is_empty() {
            return hint;
        }
        let tell = |moves: &[Move]| Narrator::new(rules, &sound).tell_all(moves);
        let course = Course::needed(pipeline, (&sound, rules), Goal::Cell(cell), |cell| {
            self.solution.digit(cell)
        });
        let true_digit = course.reached_goal.then(|| tell(&course.moves));
        let refutation =
            wrong.take(1).find_map(|entry| refute(pipeline, &Grid::new(rules, &sound), entry));
        let length = |steps: &Vec<Step>| steps.iter().map(|step| step.text.len()).sum::<usize>();
        let Some(proof) =
            true_digit.into_iter().chain(refutation.map(|found| tell(&[found]))).min_by_key(length)
        else {
            return hint;
        };
        hint.say(&format!("With that set aside, here is the proof for {}.", size.coord(cell)));
        Hint { position: Some(sound.clone()), ..hint.with_steps(&sound, proof) }
    }
}

/// The easiest single step that rules a candidate out.
fn refute<'p>(pipeline: &'p Pipeline, grid: &Grid, wrong: Candidate) -> Option<Move<'p>> {
    Run::available(pipeline, grid)
        .into_iter()
        .find(|found| found.deduction.eliminations().contains(&wrong))
}
