//! Drops a few steps of a solve, mends the gap, and keeps the result if it is about as short.

use super::action::Plan;
use super::playout::{ActionIds, Playout};
use super::pool::{ActionId, Pool};
use crate::board::Grid;
use crate::engine::findings::Purpose;
use crate::engine::pipeline::{Stage, Stages};
use crate::engine::scan::list_moves;
use crate::engine::{BACKTRACKING, Goal, Premise, Run, Unsound};
use crate::model::Rating;
use crate::rng::Rng;
use crate::search::Solution;
use crate::sorting::InOrder;

/// How many steps in a row one round may drop.
const MAX_DROPPED: usize = 4;
/// A round's result may cost up to this much more, about half a step, and still be kept. That lets
/// the search get away from a solve that no single round can improve.
const MAX_SETBACK: usize = 30;
/// The search ends early if it gains nothing for this many rounds per step of the solve.
const PATIENCE: usize = 25;
/// The techniques up to this rating are quick to run again, in case one makes a step of the path.
const FAMILIAR: Rating = Rating::tenths(44);
/// The work allowed for mending a path after one of its steps has been exchanged.
const WORK_TO_MEND: usize = 5_000;
/// A Killer whose nets took more effort than this is left alone. The search could not afford to
/// find others, and to follow its plan may mean finding many of them again.
const MAX_EFFORT_WITH_SUMS: u64 = 2_000_000;
/// What each stated sum, with all that is derived from it, costs each finder.
const WORK_PER_SUM: usize = 10;

/// The work allowed for an easiest-first path of so many steps. A unit is about one digit placed in
/// a playout, or a tenth of a microsecond. It is a count, so that results repeat.
fn budget<const W: usize>(steps: usize, easiest: &Run<W>) -> usize {
    let for_a_hint = 2_000 * steps * steps;
    match easiest.goal {
        // A hint must be instant, so its budget is small. A Killer gets more, as the usual budget
        // would not cover one run of the finders over its sums.
        Goal::NextPlacement if !easiest.start.rules().has_sums() => for_a_hint.min(25_000),
        Goal::NextPlacement => (4 * for_a_hint).min(200_000),
        _ => 700 * steps.min(30).pow(2),
    }
}

/// A plan for the goal of a trimmed easiest-first run, unless there is nothing to shorten.
pub(in crate::engine) fn search<'p, const W: usize>(
    easiest: &Run<'_, 'p, W>,
    solution: &Solution,
) -> Result<Option<Plan<'p, W>>, Unsound> {
    let steps = easiest.moves.iter().filter(|step| !step.about.is_single).count();
    // A guess is allowed only where the techniques have run out. Changing the steps before it would
    // change that position, so a solve that guesses is left alone.
    let backtracks = easiest.moves.iter().any(|step| step.about.id == BACKTRACKING.id);
    let has_many_nets = easiest.start.rules().has_sums() && easiest.effort > MAX_EFFORT_WITH_SUMS;
    if steps < 2 || backtracks || has_many_nets || !easiest.reached_goal {
        return Ok(None);
    }
    let mut search = Search {
        start: Playout::new(&easiest.start, easiest.goal),
        stages: &easiest.stages,
        hardest: easiest.moves.iter().map(|step| step.deduction.rating()).max().unwrap_or_default(),
        solution,
        pool: Pool::default(),
        rng: Rng::new(0, 0),
        work: 0,
        finders_work: 0,
        budget: budget(steps, easiest),
    };
    let mut ids = ActionIds::new();
    let mut opening_length = 0;
    let mut grid = easiest.start.clone();
    for step in &easiest.moves {
        if !step.about.is_single {
            ids.push(search.pool.add(step.clone(), &grid));
        }
        if step.about.is_pencilling {
            opening_length = ids.len();
        }
        step.deduction.apply(&mut grid);
    }
    // A player starts with the cheapest steps and then pencils in, so that much is left as it is.
    search.start.waiting = ids.drain(..opening_length).collect();
    search.start.advance(&search.pool);
    let opening = std::mem::take(&mut search.start.taken);
    search.start.waiting.clear();
    Ok(search.improve(ids)?.map(|best| search.pool.plan(&[opening, best].concat())))
}

struct Search<'s, 'a, 'p, const W: usize> {
    /// The position in which the singles first run out, after any pencilling.
    start: Playout<'a, W>,
    stages: &'s Stages<'p, W>,
    /// No step may be rated higher.
    hardest: Rating,
    solution: &'s Solution,
    pool: Pool<'p, W>,
    /// It has a fixed seed, so that results repeat.
    rng: Rng,
    work: usize,
    /// The part of the work that went on filling the pool.
    finders_work: usize,
    budget: usize,
}

impl<'a, const W: usize> Search<'_, 'a, '_, W> {
    fn improve(&mut self, first: ActionIds) -> Result<Option<ActionIds>, Unsound> {
        let Some(mut current) = self.mend(first, &[])? else { return Ok(None) };
        let mut best = current.clone();
        let mut idle_rounds = 0;
        while self.work < self.budget && idle_rounds < PATIENCE * best.len() {
            idle_rounds += 1;
            let mut kept = current.clone();
            let count = 1 + self.rng.below(kept.len().min(MAX_DROPPED));
            let from = self.rng.below(kept.len() - count + 1);
            let dropped: ActionIds = kept.drain(from..from + count).collect();
            let Some(mended) = self.mend(kept, &dropped)? else { continue };
            let cost = self.pool.cost(&mended);
            if cost < self.pool.cost(&best) {
                best.clone_from(&mended);
                idle_rounds = 0;
            }
            if cost <= self.pool.cost(&current) + self.rng.below(MAX_SETBACK) {
                current = mended;
            }
        }
        let best = self.under_easiest_names(best)?;
        self.with_one_step_for_two(best).map(Some)
    }

    /// Where two steps start from the same sum, tries to do with one. The later of them, made earlier,
    /// often removes all that the first did.
    fn with_one_step_for_two(&mut self, mut ids: ActionIds) -> Result<ActionIds, Unsound> {
        let mut at = 0;
        while let Some(&id) = ids.get(at) {
            at += 1;
            let first_premise =
                |pool: &Pool<W>, id| pool.found(id).deduction.premises().first().copied();
            let sum @ Some(Premise::Sum(_)) = first_premise(&self.pool, id) else { continue };
            let Some(&later) =
                ids[at..].iter().find(|&&other| first_premise(&self.pool, other) == sum)
            else {
                continue;
            };
            let (technique, before) =
                (self.pool.found(later).about.id, self.play(ids[..at - 1].into()).grid);
            self.run_finders(&before, self.hardest, &|stage| stage.about.id == technique)?;
            let mut options = self.pool.applying(&before);
            options.retain(|&other| first_premise(&self.pool, other) == sum);
            options.put_in_order_by(|&other| self.pool.ease(other));
            for other in options {
                let mut merged = ids.clone();
                merged[at - 1] = other;
                merged.retain(|own| *own != later);
                let playout = self.play(merged);
                if playout.is_finished() && self.pool.cost(&playout.taken) < self.pool.cost(&ids) {
                    ids = playout.taken;
                    break;
                }
            }
        }
        Ok(ids)
    }

    /// Replaces each step by the easiest one that removes at least as much in the same position.
    /// The random search may have picked a loop of two cells, say, where a naked pair would do.
    fn under_easiest_names(&mut self, mut ids: ActionIds) -> Result<ActionIds, Unsound> {
        for at in 0..ids.len() {
            let Some(&id) = ids.get(at) else { break };
            let before = self.play(ids[..at].into()).grid;
            // The search may have come here on what the pool knew, without running the finders.
            if !self.pool.is_listed(&before) {
                self.run_finders(
                    &before,
                    self.pool.ease(id).0.just_below().min(FAMILIAR),
                    &|_| true,
                )?;
            }
            let after = |id| {
                let mut grid = before.clone();
                self.pool.action(id).apply(&mut grid);
                grid
            };
            let own = after(id);
            let does_as_much = |&other: &ActionId| {
                let grid = after(other);
                let mut digits = grid.rules().digits().iter();
                digits.all(|digit| grid.places(digit).is_within(own.places(digit)))
            };
            let mut easier = self.pool.applying(&before);
            easier.retain(|&other| self.pool.ease(other) < self.pool.ease(id));
            easier.retain(does_as_much);
            easier.put_in_order_by(|&other| self.pool.ease(other));
            for other in easier {
                let mut swapped = ids.clone();
                swapped[at] = other;
                // It may remove more, and so spoil a later pattern.
                self.budget = self.work + WORK_TO_MEND;
                let playout = self.play(swapped.clone());
                let mended = match playout.is_finished() {
                    true => Some(playout.taken),
                    false => self.mend(swapped, &[id])?,
                };
                if let Some(mended) = mended.filter(|mended| mended.len() <= ids.len()) {
                    ids = mended;
                    break;
                }
            }
        }
        Ok(ids)
    }

    /// Plays `kept` out, adds a step wherever it gets stuck, and drops what is then needless.
    fn mend(
        &mut self,
        kept: ActionIds,
        dropped: &[ActionId],
    ) -> Result<Option<ActionIds>, Unsound> {
        let mut playout = self.play(kept);
        // Avoid the dropped steps at the first gap, or the same solve would usually come back.
        let mut avoided = dropped;
        while !playout.is_finished() {
            if self.work > self.budget {
                return Ok(None);
            }
            let mut options = self.options(&playout.grid)?;
            if options.iter().any(|id| !avoided.contains(id)) {
                options.retain(|id| !avoided.contains(id));
            }
            avoided = &[];
            let Some(next) = self.best_continuation(&playout, &options) else { return Ok(None) };
            playout = next;
        }
        Ok(Some(self.without_needless(playout.taken)))
    }

    fn play(&mut self, ids: ActionIds) -> Playout<'a, W> {
        let mut playout = self.start.clone();
        playout.waiting = ids;
        self.work += 2 + playout.advance(&self.pool);
        playout
    }

    /// The pool's deductions that apply to `grid`. If the finders have not seen this position, they
    /// are run first, unless they have had over half the work so far and the pool has an option.
    fn options(&mut self, grid: &Grid<W>) -> Result<Vec<ActionId>, Unsound> {
        self.work += 1 + self.pool.len() / 16;
        if 2 * self.finders_work > self.work {
            let known = self.pool.applying(grid);
            if !known.is_empty() {
                return Ok(known);
            }
        }
        if self.pool.mark_listed(grid) {
            self.run_finders(grid, self.hardest, &|_| true)?;
        }
        Ok(self.pool.applying(grid))
    }

    fn run_finders(
        &mut self,
        grid: &Grid<W>,
        hardest: Rating,
        is_chosen: &dyn Fn(&Stage<W>) -> bool,
    ) -> Result<(), Unsound> {
        let is_allowed = |stage: &Stage<W>| {
            !stage.about.is_routine() && stage.rating <= hardest && is_chosen(stage)
        };
        let (moves, effort) = list_moves(grid, self.stages, Purpose::UpTo(hardest), is_allowed);
        // Finders do not count their work, so this is an estimate. Later ones cost more.
        let finders = self.stages.all.iter().filter(|stage| is_allowed(stage)).count();
        let work = finders * finders * grid.open().len() / 24
            + WORK_PER_SUM * grid.rules().stated_sums().count() * finders
            + 20 * moves.len()
            + 2 * effort as usize;
        self.work += work;
        self.finders_work += work;
        for found in moves {
            Unsound::check(&found, self.solution)?;
            self.pool.add(found, grid);
        }
        Ok(())
    }

    /// Takes the option that, with all that follows from it, removes most candidates for its cost.
    /// Each score is multiplied by a random factor between 1 and 2, so that rounds differ.
    fn best_continuation(
        &mut self,
        playout: &Playout<'a, W>,
        options: &[ActionId],
    ) -> Option<Playout<'a, W>> {
        let before = playout.candidates();
        let scored = options.iter().map(|&id| {
            let mut next = playout.clone();
            next.take(id, &self.pool);
            self.work += 2 + next.advance(&self.pool);
            let left = if next.is_finished() { 0 } else { next.candidates() };
            let score = (before - left) * (1024 + self.rng.below(1024)) / self.pool.cost(&[id]);
            (score, id)
        });
        let (_, best) = scored.max_by_key(|&(score, _)| score)?;
        let mut next = playout.clone();
        next.take(best, &self.pool);
        self.work += next.advance(&self.pool);
        Some(next)
    }

    /// Tries doing without each step in turn.
    fn without_needless(&mut self, mut ids: ActionIds) -> ActionIds {
        for id in self.rng.shuffled(ids.clone()) {
            if ids.contains(&id) {
                let playout = self.play(ids.iter().copied().filter(|&other| other != id).collect());
                if playout.is_finished() {
                    ids = playout.taken;
                }
            }
        }
        ids
    }
}
