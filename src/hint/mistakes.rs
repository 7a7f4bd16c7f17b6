//! Finds the player's slips, and shows why they are slips.

use super::proof::{Disproof, Disprover, Slip};
use super::{Hint, HintLevel, HintStatus, boxes_of};
use crate::board::{Rules, list, sentence};
use crate::engine::Pipeline;
use crate::model::{Candidate, CellSet, DigitSet, Puzzle};
use crate::search::Solution;
use crate::trace::coords;
use crate::{Error, ErrorKind};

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
    fn statement(&self) -> String {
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

    pub fn error(&self) -> Error {
        Error::new(ErrorKind::Mistake, self.statement())
            .in_cells(coords(self.puzzle.size, self.entries | self.notes))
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

    /// Names every rule that is broken. If none is, proves the plainest mistake.
    fn with_reasons(&self, mut hint: Hint, pipeline: &Pipeline, rules: &Rules) -> Hint {
        let (size, mut sound) = (self.puzzle.size, self.puzzle.clone());
        sound.entries.retain(|entry| !self.entries.contains(entry.cell));
        sound.notes.retain(|&(cell, _)| !self.notes.contains(cell));
        let said = hint.text.len();
        self.name_clashes(&mut hint, rules, &sound);
        self.name_broken_sums(&mut hint, rules);
        if hint.text.len() > said {
            return hint;
        }
        let disprover = Disprover { pipeline, position: &sound, rules, solution: self.solution };
        let Some(Disproof { slip, steps, placement }) = disprover.plainest(&self.slips()) else {
            return hint;
        };
        let label = |digit| sound.symbols.label(digit);
        let digits = list(slip.digits.iter().map(label), "or");
        let claim = format!("{} cannot be {digits}", size.coord(slip.cell));
        if steps.is_empty() {
            hint.say(&format!("{claim}: it already sees that in another cell."));
            return hint;
        }
        let (subject, s) = if steps.len() == 1 { ("this step", "s") } else { ("these steps", "") };
        let outcome = placement.map_or(format!("show{s} that"), |Candidate { cell, digit }| {
            format!("put{s} {} in {}, so", label(digit), size.coord(cell))
        });
        hint.say(&format!("From the correct part of your work, {subject} {outcome} {claim}."));
        Hint { position: Some(sound.clone()), ..hint.with_steps(&sound, steps) }
    }

    /// The wrong entries; or, as several digits take a search each, just one cell's wrong notes.
    fn slips(&self) -> Vec<Slip> {
        if self.entries.is_empty() {
            let noted = self.puzzle.notes.iter().find(|&&(cell, _)| self.notes.contains(cell));
            noted.map(|&(cell, digits)| Slip { cell, digits }).into_iter().collect()
        } else {
            let slip = |Candidate { cell, digit }| Slip { cell, digits: DigitSet::of(digit) };
            self.wrong_entries().map(slip).collect()
        }
    }

    fn wrong_entries(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.puzzle.entries.iter().copied().filter(|entry| self.entries.contains(entry.cell))
    }

    fn name_clashes(&self, hint: &mut Hint, rules: &Rules, sound: &Puzzle) {
        for entry in self.wrong_entries() {
            let mut others =
                sound.filled().chain(self.wrong_entries().filter(|other| *other > entry));
            let peers = rules.drawn_peers(entry.cell);
            if let Some(other) =
                others.find(|other| other.digit == entry.digit && peers.contains(other.cell))
            {
                let (here, there) = (sound.size.coord(entry.cell), sound.size.coord(other.cell));
                let group =
                    rules.shared_name(CellSet::of(entry.cell).with(other.cell)).unwrap_or_default();
                let digit = sound.symbols.label(entry.digit);
                hint.say(&format!("The {digit} in {here} clashes with the {digit} in {there}: both are in {group}."));
                hint.highlights.blockers.push(there);
            }
        }
    }

    fn name_broken_sums(&self, hint: &mut Hint, rules: &Rules) {
        for (_, cage) in
            rules.sums().filter(|(_, sum)| sum.is_cage() && sum.plus.meets(self.entries))
        {
            let held = self.puzzle.filled().filter(|filled| cage.plus.contains(filled.cell));
            let values: Vec<i32> = held.map(|filled| filled.digit.value().into()).collect();
            let (total, is_full) = (values.iter().sum::<i32>(), values.len() == cage.plus.len());
            if if is_full { total != cage.total } else { total >= cage.total } {
                let addition = values.iter().map(i32::to_string).collect::<Vec<_>>().join(" + ");
                let addition =
                    if values.len() > 1 { format!("{addition} = {total}") } else { addition };
                let fault = if is_full {
                    format!("not {}", cage.total)
                } else {
                    "and is not full yet".into()
                };
                hint.say(&sentence(&format!(
                    "{} holds {addition}, {fault}.",
                    rules.cage_name(cage.plus)
                )));
            }
        }
    }
}
