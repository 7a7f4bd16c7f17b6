//! The shortest proof found that a cell cannot hold what the player put or noted there.

use crate::board::{Grid, Rules};
use crate::engine::{Course, Goal, Move, Pipeline, Run};
use crate::model::{Candidate, Cell, DigitSet, Puzzle};
use crate::search::Solution;
use crate::trace::{Narrator, Step};

/// A cell, and the wrong digits that the player has entered or noted in it.
#[derive(Clone, Copy)]
pub(super) struct Slip {
    pub cell: Cell,
    pub digits: DigitSet,
}

impl Slip {
    /// The first of its digits that is still a candidate.
    fn first_in(self, grid: &Grid) -> Option<Candidate> {
        let digit = (grid.candidates(self.cell) & self.digits).first()?;
        Some(Candidate { cell: self.cell, digit })
    }
}

/// Argues from `position`, which has no mistakes.
pub(super) struct Disprover<'a> {
    pub pipeline: &'a Pipeline,
    pub position: &'a Puzzle,
    pub rules: &'a Rules,
    pub solution: &'a Solution,
}

/// Steps after which a slip's cell has none of its digits.
pub(super) struct Disproof {
    pub slip: Slip,
    pub steps: Vec<Step>,
    /// What the last step places, if that is what settles it.
    pub placement: Option<Candidate>,
}

impl Disprover<'_> {
    /// Disproves whichever of the slips is plainest.
    pub fn plainest(&self, slips: &[Slip]) -> Option<Disproof> {
        let grid = Grid::new(self.rules, self.position);
        let targets: Vec<_> = slips.iter().filter_map(|slip| slip.first_in(&grid)).collect();
        let at_start = Run::removing(self.pipeline, &grid, &targets);
        let direct = slips.iter().filter_map(|&slip| self.refuting(slip, &at_start));
        let direct = direct.min_by_key(|proof| length(&proof.steps));
        let slip = direct.as_ref().map_or(*slips.first()?, |proof| proof.slip);
        let ruled_out = slip.digits.single().map(|digit| Candidate { cell: slip.cell, digit });
        let goals = [Some(Goal::Cell(slip.cell)), ruled_out.map(Goal::Without)];
        let by_solving = goals.into_iter().flatten().filter_map(|goal| self.solving(slip, goal));
        by_solving.chain(direct).min_by_key(|proof| length(&proof.steps))
    }

    fn solving(&self, slip: Slip, goal: Goal) -> Option<Disproof> {
        let truth = |cell| self.solution.digit(cell);
        let course = Course::needed(self.pipeline, (self.position, self.rules), goal, truth);
        course.reached_goal.then(|| self.told(slip, &course.moves))
    }

    /// For each wrong digit in turn, the briefest step that rules it out. Each is worked out on
    /// what the last one leaves, so that its words are true there.
    fn refuting(&self, slip: Slip, at_start: &[Move]) -> Option<Disproof> {
        let (mut grid, mut moves) = (Grid::new(self.rules, self.position), Vec::new());
        while let Some(target) = slip.first_in(&grid) {
            let later = (!moves.is_empty()).then(|| Run::removing(self.pipeline, &grid, &[target]));
            let able = later.as_deref().unwrap_or(at_start).iter();
            let able = able.filter(|found| found.deduction.eliminations().contains(&target));
            let ways = able.map(|found| [&moves[..], std::slice::from_ref(found)].concat());
            moves = ways.min_by_key(|way| length(&self.told(slip, way).steps))?;
            moves.last()?.deduction.apply(&mut grid);
        }
        Some(self.told(slip, &moves))
    }

    fn told(&self, slip: Slip, moves: &[Move]) -> Disproof {
        let steps = Narrator::new(self.rules, self.position).tell_all(moves);
        Disproof {
            slip,
            steps,
            placement: moves.last().and_then(|last| last.deduction.placement()),
        }
    }
}

fn length(steps: &[Step]) -> usize {
    steps.iter().map(|step| step.text.len()).sum()
}
