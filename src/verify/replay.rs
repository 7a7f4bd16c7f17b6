//! Replays a trace, checking each step on the position before it.

use super::deadly::any_pattern;
use super::linear::KnownTotals;
use super::prover::{Claims, Equation, Live};
use super::{Effort, require};
use crate::board::{Grid, Rules};
use crate::engine::BACKTRACKING;
use crate::hint::Mistakes;
use crate::model::{Candidate, CellSet, Coord, DigitSet, Member};
use crate::search::{Solution, unique_solution};
use crate::trace::{
    FORMAT, Fact, Mark, Status, Step, Trace, UNIQUE_SOLUTION, VERSION, house_table,
};
use crate::{Error, ErrorKind};

/// What [`verify`] has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Proof {
    /// How many steps follow from their premises.
    pub proved: usize,
    /// How many are backtracking. They argue nothing, and are checked against the solution.
    pub searched: usize,
}

/// Proves that each step's effects follow from its premises and the rules, and from nothing else.
/// It does not read a step's words, or ask whether the step fits its technique's name.
///
/// ```
/// # let puzzle = "1... ..2. .3.. ...4".parse()?;
/// let mut trace = hyper_sudoku::Solver::new().explain(&puzzle)?;
/// assert_eq!(hyper_sudoku::verify(&trace)?.proved, 12);
///
/// trace.steps[0].premises.clear();
/// assert!(hyper_sudoku::verify(&trace).is_err());
/// # Ok::<(), hyper_sudoku::Error>(())
/// ```
///
/// # Errors
/// The first fault found, with its step's number.
pub fn verify(trace: &Trace) -> Result<Proof, Error> {
    verify_under(trace, &Rules::of(&trace.puzzle))
}

pub(super) fn verify_under(trace: &Trace, rules: &Rules) -> Result<Proof, Error> {
    if (trace.format.as_str(), trace.version) != (FORMAT, VERSION) {
        return Err(Error::invalid(format!("this is not a {FORMAT} of version {VERSION}")));
    }
    let puzzle = &trace.puzzle;
    check_houses(trace)?;
    let solution = unique_solution(puzzle)?;
    let stated = trace.solution.as_ref();
    require(stated.is_none_or(|stated| *stated == solution.spell(puzzle)), || {
        "the solution is wrong".into()
    })?;
    require(Mistakes::find(puzzle, &solution).is_none(), || {
        "the position has a wrong entry or note".into()
    })?;

    let mut replay = Replay {
        trace,
        grid: Grid::new(rules, puzzle),
        solution,
        totals: None,
        effort: Effort::new(),
    };
    for (step, number) in trace.steps.iter().zip(1..) {
        replay.take(step).map_err(|fault| {
            let kind =
                if fault.kind() == ErrorKind::GaveUp { fault.kind() } else { ErrorKind::Unproved };
            Error::new(kind, format!("step {number} ({}): {fault}", shown(&step.technique)))
        })?;
    }
    let is_full = replay.grid.open().is_empty();
    require(is_full || trace.status != Status::Solved, || "the steps do not fill the grid".into())?;
    let searched = trace.steps.iter().filter(|step| step.technique == BACKTRACKING.id).count();
    Ok(Proof { proved: trace.steps.len() - searched, searched })
}

/// Every listed house must be real. Other programs may choose ids, but not reuse one of ours.
fn check_houses(trace: &Trace) -> Result<(), Error> {
    let real = house_table(&trace.puzzle);
    for (id, cells) in &trace.houses {
        let is_this = |house: &Vec<Coord>| {
            house.len() == cells.len() && house.iter().all(|cell| cells.contains(cell))
        };
        let is_real = real.get(id).map_or_else(|| real.values().any(is_this), is_this);
        require(is_real, || format!("{} is not a house of these rules", shown(id)))?;
    }
    Ok(())
}

/// A name from the trace, made short and safe to print.
fn shown(name: &str) -> String {
    name.chars().take(40).flat_map(char::escape_debug).collect()
}

struct Replay<'a> {
    trace: &'a Trace,
    grid: Grid<'a>,
    solution: Solution,
    /// Worked out when a step first needs them, and again after a placement.
    totals: Option<KnownTotals>,
    effort: Effort,
}

impl Replay<'_> {
    fn take(&mut self, step: &Step) -> Result<(), Error> {
        let (placements, eliminations) =
            (self.effects(&step.placements, true)?, self.effects(&step.eliminations, false)?);
        require(placements.len() <= 1, || "it places more than one digit".into())?;
        require(placements.len() + eliminations.len() > 0, || "it changes nothing".into())?;
        if step.technique == BACKTRACKING.id {
            require(eliminations.is_empty(), || "backtracking may only place a digit".into())?;
        } else {
            self.prove(step, &placements, &eliminations)?;
        }
        eliminations
            .iter()
            .for_each(|gone| self.grid.eliminate(CellSet::of(gone.cell), gone.digit));
        for &placed in &placements {
            self.grid.place(placed);
            self.totals = None;
        }
        Ok(())
    }

    fn effects(&self, marks: &[Mark], are_true: bool) -> Result<Vec<Candidate>, Error> {
        let size = self.trace.puzzle.size;
        let read = |&Mark { cell, digit }: &Mark| {
            let candidate = Candidate { cell: size.cell(cell)?, digit: size.digit(digit.into())? };
            require(self.grid.has(candidate), || format!("{digit} is not a candidate of {cell}"))?;
            let fault =
                || format!("{cell} is {}{digit}", if are_true { "not " } else { "in fact " });
            require(self.solution.holds(candidate) == are_true, fault)?;
            Ok(candidate)
        };
        marks.iter().map(read).collect()
    }

    fn prove(
        &mut self,
        step: &Step,
        placements: &[Candidate],
        eliminations: &[Candidate],
    ) -> Result<(), Error> {
        let (claims, cited) = self.claims(&step.premises)?;
        let (grid, rules) = (&self.grid, self.grid.rules());
        let live = Live(std::array::from_fn(|index| {
            let cell = Member::from_index(index);
            if index < rules.size().cell_count() {
                grid.digit(cell).map_or(grid.candidates(cell), DigitSet::of)
            } else {
                DigitSet::EMPTY
            }
        }));
        // Each effect follows if the premises cannot hold once it is denied.
        let follows = |escapes: Option<&[Candidate]>, effort: &mut Effort| {
            let denials = placements.iter().map(|&placed| live.denying(placed));
            for denial in
                denials.chain(eliminations.iter().map(|&gone| live.supposing(rules, gone)))
            {
                let open = escapes.into_iter().flatten().filter(|&&escape| denial.has(escape));
                let cases = open.map(|&escape| denial.supposing(rules, escape));
                for case in cases.chain(escapes.is_none().then(|| denial.clone())) {
                    if claims.can_hold(rules, case, effort)? {
                        return Ok(false);
                    }
                }
            }
            Ok(true)
        };
        let proved = match step.assumes.as_deref() {
            None => follows(None, &mut self.effort)?,
            Some(UNIQUE_SOLUTION) => {
                let givens = self.trace.puzzle.givens.iter().map(|given| given.cell).collect();
                any_pattern(grid, cited, givens, &mut self.effort, |escapes, effort| {
                    follows(Some(escapes), effort)
                })?
            }
            Some(other) => {
                return require(false, || format!("it assumes {}, which is unknown", shown(other)));
            }
        };
        require(proved, || "it does not follow from its premises".into())
    }

    /// The premises, and the cells that are cited one by one.
    fn claims(&mut self, premises: &[Fact]) -> Result<(Claims, CellSet), Error> {
        let rules = self.grid.rules();
        let (mut claims, mut cited) = (Claims::default(), CellSet::EMPTY);
        for premise in premises {
            self.effort.spend(200)?;
            match premise {
                Fact::Cell { cell } => cited |= self.cells(&[*cell])?,
                Fact::House { house, digit } => {
                    let cells =
                        self.cells(self.trace.houses.get(house).map_or(&[], Vec::as_slice))?;
                    let is_house = rules.houses().iter().any(|house| rules.cells(house) == cells);
                    require(is_house, || {
                        format!("{} is not a house of these rules", shown(house))
                    })?;
                    claims
                        .choices
                        .push((cells, DigitSet::of(rules.size().digit((*digit).into())?)));
                }
                Fact::Sum { cells, minus, sum } => {
                    claims.equations.push(self.equation(cells, minus, *sum)?)
                }
            }
        }
        let summed =
            claims.equations.iter().flat_map(|equation| &equation.terms).map(|&(cell, _)| cell);
        let whole_cells = cited | summed.collect();
        claims.choices.extend(whole_cells.iter().map(|cell| (CellSet::of(cell), rules.digits())));
        claims.choices.sort_unstable();
        claims.choices.dedup();
        Ok((claims, cited))
    }

    fn cells(&self, coords: &[Coord]) -> Result<CellSet, Error> {
        require(coords.len() <= 256, || "a list has more cells than any grid".into())?;
        coords.iter().map(|&coord| self.trace.puzzle.size.cell(coord)).collect()
    }

    fn equation(
        &mut self,
        added: &[Coord],
        taken: &[Coord],
        total: i32,
    ) -> Result<Equation, Error> {
        let (plus, minus, rules) = (self.cells(added)?, self.cells(taken)?, self.grid.rules());
        require((plus | minus).len() == added.len() + taken.len(), || {
            "a sum counts a cell twice".into()
        })?;
        let terms =
            (plus | minus).iter().map(|cell| (cell, if plus.contains(cell) { 1 } else { -1 }));
        let equation = Equation { terms: terms.collect(), total };
        let value = |&(cell, sign): &(_, i32)| sign * i32::from(self.solution.digit(cell).value());
        let is_true = equation.terms.iter().map(value).sum::<i32>() == total;
        let totals = match &self.totals {
            Some(totals) => totals,
            None => {
                self.totals.insert(KnownTotals::new(rules, self.grid.open(), &mut self.effort)?)
            }
        };
        let follows = is_true && totals.fix(rules, &equation, &mut self.effort)?;
        require(follows, || {
            format!("its sum of {total} does not follow from the houses, cages and solved cells")
        })?;
        Ok(equation)
    }
}
