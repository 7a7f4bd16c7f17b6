//! Hints for a position without mistakes.
//!
//! The way to the next digit may take several steps. A stuck player has usually seen the easy ones,
//! so the hint speaks of the hardest: the key move.

use std::cmp::Reverse;

use super::{Hint, HintLevel, HintStatus, Tutor, boxes_of, pointer};
use crate::__text as text;
use crate::Error;
use crate::board::{Grid, Rules};
use crate::engine::{Goal, Move, Part, Premise, Problem, available, removals_text};
use crate::model::{Candidate, CellSet, Puzzle};
use crate::trace::{Narrator, Step};
use crate::wording::{Speller, Text, all_of};

/// More removals than this are not worth listing: the player had better make the easier steps.
const MAX_REMOVALS_LISTED: usize = 8;

impl Tutor<'_> {
    /// The way to the next digit, or to the digit of one cell.
    pub fn next_move(&self, problem: Problem, goal: Goal, level: HintLevel) -> Result<Hint, Error> {
        let puzzle = problem.puzzle;
        let rules = problem.rules();
        let start = Grid::new(&rules, puzzle);
        let path = problem.solve(&rules, goal, self.path)?;
        let speller = Speller { rules: &rules, puzzle };
        let key = KeyMove::of(&path.moves, &start, goal);
        let mut hint = match &key {
            _ if !path.reached_goal => {
                let aim = if goal == Goal::NextPlacement { "new digit" } else { "digit there" };
                let words = format!("The allowed techniques lead to no {aim}.");
                Hint { steps: Some(Vec::new()), ..Hint::new(HintStatus::Stuck, level, words) }
            }
            None => return Ok(solved(level)),
            Some(key) => key.hint(speller, level),
        };
        credit_notes(&mut hint, puzzle, &start, &path.moves);
        if level == HintLevel::Reasoning {
            let mut steps = Narrator::new(&rules, puzzle).tell_all(&path.moves);
            if let Some(key) = key {
                steps[key.at].key = path.reached_goal && !key.step().about.is_single;
            }
            hint = hint.with_steps(puzzle, steps);
        }
        Ok(hint)
    }

    /// Every deduction that the position allows.
    pub fn all_moves(&self, problem: Problem) -> Result<Hint, Error> {
        let level = HintLevel::Reasoning;
        let rules = problem.rules();
        let grid = Grid::new(&rules, problem.puzzle);
        let moves = available(problem.pipeline, &grid);
        moves.iter().try_for_each(|found| problem.check(found))?;
        let mut hint = match moves.len() {
            0 if grid.open().is_empty() => return Ok(solved(level)),
            0 => Hint::new(HintStatus::Stuck, level, "The allowed techniques find nothing here."),
            1 => Hint::new(HintStatus::Hint, level, "One deduction is available."),
            count => {
                let words = format!("{count} deductions are available, easiest first.");
                Hint::new(HintStatus::Hint, level, words)
            }
        };
        credit_notes(&mut hint, problem.puzzle, &grid, &moves);
        Ok(hint.with_steps(problem.puzzle, describe_each(&rules, problem.puzzle, &moves)))
    }
}

/// Words moves that each stand alone on the position.
pub(crate) fn describe_each(rules: &Rules, position: &Puzzle, moves: &[Move]) -> Vec<Step> {
    let mut narrator = Narrator::new(rules, position);
    moves.iter().map(|found| narrator.describe(found)).collect()
}

fn solved(level: HintLevel) -> Hint {
    Hint::new(HintStatus::Solved, level, "The grid is full and correct. Nothing is left to do.")
}

/// The first of a path's hardest steps.
struct KeyMove<'a> {
    moves: &'a [Move<'a>],
    at: usize,
    /// The position just before it.
    grid: Grid<'a>,
    goal: Goal,
}

impl<'a> KeyMove<'a> {
    fn of(moves: &'a [Move], start: &Grid<'a>, goal: Goal) -> Option<Self> {
        let at = (0..moves.len()).min_by_key(|&at| Reverse(moves[at].deduction.rating()))?;
        let mut grid = start.clone();
        moves[..at].iter().for_each(|step| step.deduction.apply(&mut grid));
        Some(Self { moves, at, grid, goal })
    }

    fn step(&self) -> &'a Move<'a> {
        &self.moves[self.at]
    }

    /// Each level repeats the one before, and adds to it.
    fn hint(&self, speller: Speller, level: HintLevel) -> Hint {
        let Speller { rules, puzzle } = speller;
        let mut hint = Hint::new(HintStatus::Hint, level, self.kind(level));
        hint.technique = Some(self.moves[0].about.id.into());
        hint.key_technique = Some(self.step().about.id.into());
        let mut sentences = Vec::new();
        if level < HintLevel::Reasoning {
            sentences.extend(
                self.groundwork(!puzzle.notes.is_empty()).into_iter().chain(self.outcome()),
            );
        }
        if level >= HintLevel::Area {
            let mut area = pointer::area(&self.grid, &self.step().deduction);
            hint.focus.houses = rules.house_ids(area.houses);
            hint.focus.cage = puzzle.cages.iter().position(|cage| Some(cage.cells) == area.cage);
            if area.cage.is_none() {
                hint.highlights.houses = rules.house_ids(area.houses);
            }
            if level == HintLevel::Reasoning {
                // The steps teach a hidden window where they first use it.
                area.sentences.drain(..area.sentences.len() - 1);
            }
            sentences.append(&mut area.sentences);
        }
        if level >= HintLevel::Focus {
            let question = pointer::question(&self.grid, &self.step().deduction);
            hint.focus.cells = puzzle.size.coords(question.about.cells);
            hint.focus.digits = question.about.digits.iter().map(|digit| digit.value()).collect();
            hint.highlights.cells.clone_from(&hint.focus.cells);
            hint = hint.with_houses(puzzle);
            if level == HintLevel::Focus {
                sentences.extend(self.removals_first());
                sentences.push(question.sentence);
                sentences.extend(self.where_it_leads(rules));
            }
        }
        sentences.into_iter().for_each(|sentence| hint.say(&speller.sentence(sentence)));
        hint
    }

    /// "X-wing: two houses that must supply a digit to two others."
    fn kind(&self, level: HintLevel) -> String {
        let about = self.step().about;
        let colon = if about.summary.is_empty() { "" } else { ": " };
        let kind = format!("{}{colon}{}.", about.name, about.summary);
        if level == HintLevel::Reasoning && self.moves.len() > 1 {
            format!("The key move is step {} of {}. {kind}", self.at + 1, self.moves.len())
        } else {
            kind
        }
    }

    /// The earlier steps that the key move rests on, directly or through one another.
    fn steps_before(&self) -> Vec<&'a Move<'a>> {
        let mut needed = vec![self.step()];
        for earlier in self.moves[..self.at].iter().rev() {
            let is_used = |gone: &Candidate| needed.iter().any(|step| self.rests_on(step, *gone));
            let deduction = &earlier.deduction;
            if deduction.placement().is_some() || deduction.eliminations().iter().any(is_used) {
                needed.push(earlier);
            }
        }
        needed.drain(1..).rev().collect()
    }

    fn rests_on(&self, step: &Move, gone: Candidate) -> bool {
        let mut footing = step.deduction.footing(self.grid.rules());
        footing.any(|(cells, digits)| Part { cells, digits }.contains(gone))
    }

    /// What must come first, in a clause.
    fn groundwork(&self, has_notes: bool) -> Option<Text> {
        let steps = self.steps_before();
        let mut names: Vec<&'static str> = Vec::new();
        for step in &steps {
            if !names.contains(&step.about.name) {
                names.push(step.about.name);
            }
        }
        let places_digits = steps.iter().any(|step| step.deduction.placement().is_some());
        let easier = match steps.len() {
            0 => return None,
            1 => text!("an easier step"),
            count => text!("{count} easier steps", count),
        };
        let advice = if places_digits {
            ", to fill other cells first"
        } else if has_notes {
            ", so bring your notes up to date"
        } else {
            ", so pencil in the candidates"
        };
        let names = all_of(names);
        Some(text!("it builds on {easier} ({names}){advice}.", easier, names, advice))
    }

    /// What it will open.
    fn outcome(&self) -> Option<Text> {
        let last = self.moves.last()?;
        let others = self.moves.len() - self.steps_before().len() - 1;
        let digit = if self.goal == Goal::NextPlacement { "the next digit" } else { "your cell" };
        let name = last.about.name;
        match others {
            0 => None,
            1 => Some(text!("it opens {digit} ({name}).", digit, name)),
            _ => Some(text!(
                "{digit} takes {others} other steps too, so mark what this one gives and \
                 ask again.",
                digit,
                others
            )),
        }
    }

    /// The candidates that must be gone for the key move to be seen.
    fn removals_first(&self) -> Option<Text> {
        let earlier = self.moves[..self.at].iter().flat_map(|step| step.deduction.eliminations());
        let mut gone: Vec<_> =
            earlier.copied().filter(|&gone| self.rests_on(self.step(), gone)).collect();
        gone.retain(|gone| self.grid.open().contains(gone.cell));
        gone.sort();
        if gone.is_empty() || gone.len() > MAX_REMOVALS_LISTED {
            return None;
        }
        Some(text!("the easier work removes {gone}.", gone = removals_text(&gone)))
    }

    /// The box of the next digit, if the key move opens it at once.
    fn where_it_leads(&self, rules: &Rules) -> Option<Text> {
        let opens_it = self.moves.len() == self.steps_before().len() + 2;
        if !opens_it || self.goal != Goal::NextPlacement {
            return None;
        }
        let placed = self.moves.last()?.deduction.placement()?;
        let area = boxes_of(rules, CellSet::of(placed.cell));
        Some(text!("a digit can then be placed in {area}.", area))
    }
}

fn credit_notes(hint: &mut Hint, puzzle: &Puzzle, grid: &Grid, moves: &[Move]) {
    if puzzle.notes.is_empty() {
        return;
    }
    let unmarked = Grid::new(grid.rules(), &puzzle.clone().without_notes());
    let rests_on_notes =
        |premise: &Premise| premise.options(&unmarked).any(|option| !grid.has(option));
    let argued = moves.iter().filter(|step| !step.deduction.is_plain_arithmetic());
    hint.uses_notes = argued.flat_map(|step| step.deduction.premises()).any(rests_on_notes);
    if hint.uses_notes {
        hint.say("This builds on your notes.");
    }
}
