//! Hints for a position without mistakes.

use super::{Hint, HintLevel, HintStatus, boxes_of};
use crate::board::{Grid, Rules};
use crate::engine::{Course, Deduction, Goal, Move, Pipeline, Premise, Removals, Run, Words};
use crate::model::{CellSet, DigitSet, HouseSet, Puzzle};
use crate::search::Solution;
use crate::trace::{Narrator, coords, introduce_hidden_window};

/// More houses than this are no place to look.
const MAX_HOUSES: usize = 4;

/// The easiest way to the next digit.
pub(crate) fn next_move(
    pipeline: &Pipeline,
    puzzle: &Puzzle,
    solution: &Solution,
    level: HintLevel,
) -> Hint {
    let rules = Rules::new(puzzle, pipeline.has_hidden_windows());
    let grid = Grid::new(&rules, puzzle);
    let course = Course::needed(pipeline, (puzzle, &rules), Goal::NextPlacement, |cell| {
        solution.digit(cell)
    });
    let mut hint = match course.moves.first() {
        _ if !course.reached_goal => {
            Hint::new(HintStatus::Stuck, level, "The allowed techniques lead to no new digit.")
        }
        None => return solved(level),
        Some(first) => {
            let mut hint =
                Hint::new(HintStatus::Hint, level, kind_of_move(first, course.moves.len()));
            hint.technique = Some(first.about.id.into());
            narrow_down(&mut hint, puzzle, &grid, &first.deduction);
            hint
        }
    };
    credit_notes(&mut hint, puzzle, &grid, &course.moves);
    if hint.status == HintStatus::Stuck {
        hint.steps = Some(Vec::new());
    }
    if level == HintLevel::Reasoning {
        hint = hint.with_steps(puzzle, Narrator::new(&rules, puzzle).tell_all(&course.moves));
    }
    hint
}

/// Every deduction that the position allows.
pub(crate) fn available(pipeline: &Pipeline, puzzle: &Puzzle) -> Hint {
    let (rules, level) = (Rules::new(puzzle, pipeline.has_hidden_windows()), HintLevel::Reasoning);
    let grid = Grid::new(&rules, puzzle);
    let moves = Run::available(pipeline, &grid);
    let mut hint = match moves.len() {
        0 if grid.open().is_empty() => return solved(level),
        0 => Hint::new(HintStatus::Stuck, level, "The allowed techniques find nothing here."),
        1 => Hint::new(HintStatus::Hint, level, "One deduction is available."),
        count => Hint::new(
            HintStatus::Hint,
            level,
            format!("{count} deductions are available, easiest first."),
        ),
    };
    credit_notes(&mut hint, puzzle, &grid, &moves);
    let mut narrator = Narrator::new(&rules, puzzle);
    hint.with_steps(puzzle, moves.iter().map(|found| narrator.describe(found)).collect())
}

fn solved(level: HintLevel) -> Hint {
    Hint::new(HintStatus::Solved, level, "The grid is full and correct. Nothing is left to do.")
}

fn kind_of_move(first: &Move, steps: usize) -> String {
    let (name, summary) = (first.about.name, first.about.summary);
    let kind = if summary.is_empty() { format!("{name}.") } else { format!("{name}: {summary}.") };
    if steps == 1 { kind } else { format!("The next digit takes {steps} steps. The first: {kind}") }
}

/// Adds the place to look at level 2, and the digits or cells at level 3.
fn narrow_down(hint: &mut Hint, puzzle: &Puzzle, grid: &Grid, step: &Deduction) {
    if !matches!(hint.level, HintLevel::Area | HintLevel::Focus) {
        return;
    }
    let (rules, removals) = (grid.rules(), Removals::new());
    let words = Words::new(grid, &puzzle.symbols, &removals);
    let cells = pattern_cells(grid, step);
    let cited: HouseSet = step.cited_houses().map(|(house, _)| house).collect();
    let by_digit = step.cited_houses().count() == step.premises().len()
        && (1..=MAX_HOUSES).contains(&cited.len());
    let shared = rules.houses_around(cells).first().filter(|_| cells.len() > 1);
    let added_up: HouseSet = match step.premises() {
        &[Premise::Sum(id)] => rules.sum(id).region,
        _ => HouseSet::EMPTY,
    };
    let area = match shared {
        _ if by_digit => cited,
        _ if !added_up.is_empty() => added_up,
        Some(house) => HouseSet::of(house),
        None => boxes_of(rules, cells),
    };
    let is_wide = area.len() > MAX_HOUSES;
    let start = step.premises().first().and_then(|first| first.options(grid).next());
    let area =
        start.filter(|_| is_wide).map_or(area, |start| boxes_of(rules, CellSet::of(start.cell)));
    for window in area - rules.drawn_houses() {
        hint.say(&introduce_hidden_window(rules, window));
    }
    hint.say(&format!("{} {}.", if is_wide { "Start in" } else { "Look at" }, words.houses(area)));
    hint.highlights.houses = area.iter().map(|house| rules.house_id(house)).collect();

    if hint.level == HintLevel::Focus && by_digit {
        let digits: DigitSet = step.cited_houses().map(|(_, digit)| digit).collect();
        hint.say(&format!("Where can {} go?", words.digits(digits)));
    } else if hint.level == HintLevel::Focus {
        hint.say(&format!("What can {} hold?", words.cells(cells)));
        hint.highlights.cells = coords(puzzle.size, cells);
    }
}

/// The cells that a step argues from.
fn pattern_cells(grid: &Grid, step: &Deduction) -> CellSet {
    let options = step.premises().iter().flat_map(|premise| premise.options(grid));
    let open: CellSet = options.chain(step.placement()).map(|option| option.cell).collect();
    if open.is_empty() { step.cited_cells() | step.targets() } else { open }
}

fn credit_notes(hint: &mut Hint, puzzle: &Puzzle, grid: &Grid, moves: &[Move]) {
    if puzzle.notes.is_empty() {
        return;
    }
    let unmarked = Grid::new(grid.rules(), &puzzle.clone().without_notes());
    let rests_on_notes =
        |premise: &Premise| premise.options(&unmarked).any(|option| !grid.has(option));
    hint.uses_notes = moves.iter().flat_map(|step| step.deduction.premises()).any(rests_on_notes);
    if hint.uses_notes {
        hint.say("This builds on your notes.");
    }
}
