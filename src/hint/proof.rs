//! The shortest proof found that a cell cannot hold what the player put or noted there.

use crate::board::{Grid, Rules};
use crate::engine::{Course, Goal, Move, Pipeline, Premise, Run};
use crate::model::{Candidate, Cell, DigitSet, Puzzle};
use crate::search::Solution;
use crate::trace::{Narrator, Step};

/// Steps from `position`, which has no mistakes, after which `cell` has none of the `wrong` digits.
pub(super) fn disproof(
    pipeline: &Pipeline,
    (position, rules): (&Puzzle, &Rules),
    solution: &Solution,
    cell: Cell,
    wrong: DigitSet,
) -> Option<Vec<Step>> {
    let by_solving = |goal| {
        let course = Course::needed(pipeline, (position, rules), goal, |cell| solution.digit(cell));
        course.reached_goal.then_some(course.moves)
    };
    let ruled_out =
        wrong.single().and_then(|digit| by_solving(Goal::Without(Candidate { cell, digit })));
    let proofs = [
        by_solving(Goal::Cell(cell)),
        ruled_out,
        refute_each(pipeline, Grid::new(rules, position), cell, wrong),
    ];
    let told =
        proofs.into_iter().flatten().map(|moves| Narrator::new(rules, position).tell_all(&moves));
    told.min_by_key(|steps| steps.iter().map(|step| step.text.len()).sum::<usize>())
}

/// One step for each wrong digit, the easiest that rules it out.
fn refute_each<'p>(
    pipeline: &'p Pipeline,
    mut grid: Grid,
    cell: Cell,
    wrong: DigitSet,
) -> Option<Vec<Move<'p>>> {
    let mut moves = Vec::new();
    loop {
        let Some(target) =
            Premise::Cell(cell).options(&grid).find(|option| wrong.contains(option.digit))
        else {
            return Some(moves);
        };
        let found = Run::available(pipeline, &grid)
            .into_iter()
            .find(|found| found.deduction.eliminations().contains(&target))?;
        found.deduction.apply(&mut grid);
        moves.push(found);
    }
}
