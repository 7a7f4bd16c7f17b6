//! Where a hint points for one step: an area that names no cell, and then a question.

use crate::__message as message;
use crate::board::{Grid, HouseKind};
use crate::engine::{Deduction, Part, Premise, Reason};
use crate::model::{CellSet, DigitSet, HouseSet};
use crate::wording::{Text, any_of, introduce_hidden_window};

use super::boxes_of;

/// If a pattern spans more houses than this, the hint names just one to start in.
const MAX_HOUSES: usize = 4;

/// Where to look.
pub(super) struct Area {
    pub houses: HouseSet,
    pub cage: Option<CellSet>,
    pub sentences: Vec<Text>,
}

/// What to ask oneself there.
pub(super) struct Question {
    pub about: Part,
    pub sentence: Text,
}

/// `grid` is the position just before the step.
pub(super) fn area(grid: &Grid, step: &Deduction) -> Area {
    let rules = grid.rules();
    let (houses, sentence) = match (step.premises(), start_of_argument(grid, step)) {
        (_, Some(start)) => {
            let houses = boxes_of(rules, start.cells);
            (houses, message!("hint-start-in", houses))
        }
        (&[Premise::Sum(id)], _) if rules.sum(id).is_stated() => {
            return cage_area(grid, rules.sum(id).plus, rules.sum(id).total);
        }
        (&[Premise::Sum(id)], _) => {
            let houses = rules.sum(id).region;
            (houses, message!("hint-add-up", houses))
        }
        _ => pattern_area(grid, step),
    };
    let hidden = houses & rules.family(HouseKind::HiddenWindow);
    let mut sentences: Vec<_> =
        hidden.iter().map(|window| introduce_hidden_window(rules, window)).collect();
    sentences.push(sentence);
    Area { houses, cage: None, sentences }
}

fn pattern_area(grid: &Grid, step: &Deduction) -> (HouseSet, Text) {
    let rules = grid.rules();
    let cells = pattern_cells(grid, step);
    let cited: HouseSet = step.cited_houses().map(|(house, _)| house).collect();
    let reached = cells | step.targets();
    let shared = rules.houses_around(reached).first().or(rules.houses_around(cells).first());
    let pieces = pieces(step);
    let house_of_piece = |piece: CellSet| match rules.houses_around(piece).first() {
        Some(house) if piece.len() > 1 => HouseSet::of(house),
        _ => boxes_of(rules, piece),
    };
    let houses = match shared {
        _ if argues_from_houses(grid, step) => cited,
        Some(house) if reached.len() > 1 => HouseSet::of(house),
        _ if pieces.len() > 1 => pieces.iter().map(|&piece| house_of_piece(piece)).collect(),
        _ => boxes_of(rules, cells),
    };
    if houses.len() <= MAX_HOUSES {
        (houses, message!("hint-look-at", houses))
    } else {
        let houses: HouseSet = houses.first().into_iter().collect();
        (houses, message!("hint-start-in", houses))
    }
}

/// A cage is usually named by one of its cells, but a hint at this level must name no cell. So it
/// is described by its size, its sum and the box where it starts.
fn cage_area(grid: &Grid, cage: CellSet, sum: i32) -> Area {
    let houses = boxes_of(grid.rules(), cage.first().into_iter().collect());
    let sentence = if cage.is_within(grid.rules().area(houses)) {
        message!("hint-cage-in", size = cage.len(), sum, house = houses)
    } else {
        message!("hint-cage-starts-in", size = cage.len(), sum, house = houses)
    };
    Area { houses, cage: Some(cage), sentences: vec![sentence] }
}

pub(super) fn question(grid: &Grid, step: &Deduction) -> Question {
    if let Some(start) = start_of_argument(grid, step) {
        return Question { about: start, sentence: opening_question(step, start) };
    }
    let digits: DigitSet = step.cited_houses().map(|(_, digit)| digit).collect();
    if argues_from_houses(grid, step) {
        let about = Part { cells: CellSet::EMPTY, digits };
        return Question { about, sentence: message!("hint-where", digits) };
    }
    let cited = step.cited_cells();
    let cells = if cited.is_empty() { pattern_cells(grid, step) } else { cited };
    let pieces = pieces(step);
    let sentence = match step.premises() {
        [Premise::Sum(_)] => message!("hint-total", cells),
        _ if !cells.meets(grid.open()) => message!("hint-ruled-out", cells),
        // A pattern of the whole grid is best found from the one cell that stands out.
        _ if cells == grid.open() && cells.len() > 1 => {
            let cells = step.targets() | step.placement().iter().map(|own| own.cell).collect();
            let about = Part { cells, digits };
            return Question { about, sentence: message!("hint-stands-out", cells) };
        }
        _ if pieces.len() == 2 => {
            message!("hint-two-pieces", first = pieces[0], second = pieces[1])
        }
        _ if pieces.len() > 2 => {
            let third: CellSet = pieces[2..].iter().copied().collect();
            message!("hint-three-pieces", first = pieces[0], second = pieces[1], third)
        }
        _ if digits.is_empty() => message!("hint-what", cells),
        _ => message!(
            "hint-what-and-where",
            cells,
            digits,
            houses = step.cited_houses().map(|(house, _)| house).collect::<HouseSet>()
        ),
    };
    Question { about: Part { cells, digits }, sentence }
}

/// The candidates that a chain or net starts by supposing true or false.
fn start_of_argument(grid: &Grid, step: &Deduction) -> Option<Part> {
    let supposed = step.inferences().iter().filter(|line| line.reason == Reason::Supposed);
    let first = step.inferences().first()?;
    let candidates: Vec<_> = match first.reason {
        Reason::Supposed if is_refutation(step) => first.holds().candidates().collect(),
        Reason::Supposed => supposed.flat_map(|line| line.holds().candidates()).collect(),
        _ => first.ruled_out(grid),
    };
    Some(Part {
        cells: candidates.iter().map(|candidate| candidate.cell).collect(),
        digits: candidates.iter().map(|candidate| candidate.digit).collect(),
    })
}

fn opening_question(step: &Deduction, Part { cells, digits }: Part) -> Text {
    let (cells, digits) = (any_of(cells), any_of(digits));
    match step.inferences()[0].reason {
        Reason::Supposed if is_refutation(step) => {
            message!("hint-suppose", cell = cells, digit = digits)
        }
        Reason::Supposed => {
            message!("hint-try-each", digits, cells)
        }
        _ => message!("hint-suppose-not", digit = digits, cells),
    }
}

/// Whether the step removes the very candidate that it starts by supposing.
fn is_refutation(step: &Deduction) -> bool {
    let supposed = step.inferences().first().and_then(|first| first.holds().candidate());
    supposed.is_some_and(|supposed| step.eliminations().contains(&supposed))
}

/// The cited cells, split by role: the two sets of an ALS-XZ, for example. Empty if the step cites
/// a house, or a cell that has no role.
fn pieces(step: &Deduction) -> Vec<CellSet> {
    let mut left = step.cited_cells();
    let mut pieces = Vec::new();
    for (_, figure) in step.roles() {
        if figure.cells.meets(left) {
            pieces.push(figure.cells & left);
            left -= figure.cells;
        }
    }
    if left.is_empty() && step.cited_houses().next().is_none() { pieces } else { Vec::new() }
}

/// Whether the step asks where digits can go, and cites nothing else but digits on the board.
fn argues_from_houses(grid: &Grid, step: &Deduction) -> bool {
    let asks_about_cells = |premise: &Premise| match *premise {
        Premise::House(..) => false,
        Premise::Cell(cell) => grid.open().contains(cell),
        Premise::Sum(_) | Premise::Constraint(_) => true,
    };
    step.cited_houses().next().is_some() && !step.premises().iter().any(asks_about_cells)
}

/// The cells that a step argues from.
fn pattern_cells(grid: &Grid, step: &Deduction) -> CellSet {
    let options = step.premises().iter().flat_map(|premise| premise.options(grid));
    let open: CellSet = options.chain(step.placement()).map(|option| option.cell).collect();
    if open.is_empty() { step.cited_cells() } else { open }
}
