//! Measures a solve in waves: every hidden single on the board is taken at once, or else every
//! naked single, and only when there is neither does the next step of the explanation come in.

use crate::board::{Grid, HouseKind};
use crate::engine::{Deduction, Run};
use crate::model::{Candidate, CellSet, Member};

/// How much a move counts beside a hidden single in a box or window, which is the easiest to see.
const IN_A_LINE: f64 = 0.5;
const NAKED: f64 = 0.125;
/// Keeps the search finite when hardly any move is open.
const FLOOR: f64 = 0.25;

/// What makes a solve slow. Only operations that IEEE 754 defines exactly are used, so that the
/// figures are the same on every machine.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Toil {
    /// Over the waves: the share of the grid that is empty, times the root of the cells filled,
    /// over the moves open. Looking takes long where moves are few.
    pub search: f64,
    /// The same with the share squared and the cells filled as they are: looking early on.
    pub early_search: f64,
    /// Over the other steps: how far each is rated above 2.
    pub beyond_singles: f64,
    /// Over the other steps: the square of how far each is rated above 4.
    pub beyond_patterns: f64,
}

impl Toil {
    pub fn of<const W: usize>(run: &Run<W>) -> Self {
        let (mut toil, mut grid) = (Self::default(), run.start.clone());
        let mut steps = run.moves.iter().map(|step| &step.deduction);
        while !grid.open().is_empty() {
            if !toil.add_wave(&mut grid) {
                let Some(step) = steps.find(|step| is_news(step, &grid)) else { break };
                let rating = f64::from(step.rating());
                toil.beyond_singles += (rating - 2.0).max(0.0);
                toil.beyond_patterns += (rating - 4.0).max(0.0) * (rating - 4.0);
                step.apply(&mut grid);
            }
        }
        toil
    }

    /// Says whether there was a wave to take.
    fn add_wave<const W: usize>(&mut self, grid: &mut Grid<W>) -> bool {
        let rules = grid.rules();
        let blocks = rules.family(HouseKind::Box) | rules.family(HouseKind::Window);
        let (before, naked) = (grid.open(), grid.cells_with_candidates(1));
        let mut hidden = [CellSet::EMPTY; 16];
        let (mut in_blocks, mut in_lines) = (0, 0);
        for digit in rules.digits() {
            let houses = grid.houses_with_places(digit, 1) & rules.drawn_houses();
            if houses.is_empty() {
                continue;
            }
            hidden[digit.index()] = rules.area(houses) & grid.places(digit);
            in_blocks += (houses & blocks).len();
            in_lines += (houses - blocks).len();
        }
        for digit in rules.digits() {
            let cells = if in_blocks + in_lines > 0 {
                hidden[digit.index()]
            } else {
                naked & grid.places(digit)
            };
            cells.iter().for_each(|cell| grid.place(Candidate { cell, digit }));
        }
        let filled = (before - grid.open()).len() as f64;
        let moves =
            in_blocks as f64 + IN_A_LINE * in_lines as f64 + NAKED * naked.len() as f64 + FLOOR;
        let empty = before.len() as f64 / rules.size().cell_count() as f64;
        self.search += empty * filled.sqrt() / moves;
        self.early_search += empty * empty * filled / moves;
        filled > 0.0
    }
}

fn is_news<const W: usize>(step: &Deduction, grid: &Grid<W>) -> bool {
    match step.placement() {
        Some(placed) => grid.has(placed),
        None => step.eliminations().iter().any(|&gone| grid.has(gone)),
    }
}
