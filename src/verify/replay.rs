//! Replays a trace, checking each step on the position before it.

use super::deadly::any_pattern;
use super::linear::KnownTotals;
use super::prover::{Claims, Equation, Live};
use super::{Effort, require, shown};
use crate::Error;
use crate::board::{Grid, Rules};
use crate::engine::BACKTRACKING;
use crate::model::{Candidate, CellSet, Coord, DigitSet, Member};
use crate::search::Solution;
use crate::trace::{Fact, Mark, Step, Trace, UNIQUE_SOLUTION};

pub(super) struct Replay<'a> {
    trace: &'a Trace,
    pub grid: Grid<'a>,
    solution: &'a Solution,
    /// Worked out when a step first needs them, and again after a placement.
    totals: Option<KnownTotals>,
    effort: Effort,
}

impl<'a> Replay<'a> {
    pub fn new(trace: &'a Trace, rules: &'a Rules, solution: &'a Solution) -> Self {
        let grid = Grid::new(rules, &trace.puzzle);
        Self { trace, grid, solution, totals: None, effort: Effort::new() }
    }

    /// Checks the step and makes its changes. A step that fails changes nothing.
    pub fn take(&mut self, step: &Step) -> Result<(), Error> {
        let placements = self.effects(&step.placements, true)?;
        let eliminations = self.effects(&step.eliminations, false)?;
        require(placements.len() <= 1, || "it places more than one digit".into())?;
        require(placements.len() + eliminations.len() > 0, || "it changes nothing".into())?;
        if step.technique == BACKTRACKING.id {
            require(eliminations.is_empty(), || "backtracking may only place a digit".into())?;
        } else {
            self.prove(step, &placements, &eliminations)?;
        }
        for gone in &eliminations {
            self.grid.eliminate(CellSet::of(gone.cell), gone.digit);
        }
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
        let grid = &self.grid;
        let rules = grid.rules();
        let live = Live(std::array::from_fn(|index| {
            let cell = Member::from_index(index);
            if index < rules.size().cell_count() {
                grid.digit(cell).map_or(grid.candidates(cell), DigitSet::of)
            } else {
                DigitSet::EMPTY
            }
        }));
        // Each effect follows if the premises cannot hold once it is denied. With a deadly pattern,
        // one of its `escapes` is true besides, and each is a case to rule out.
        let follows = |escapes: Option<&[Candidate]>, effort: &mut Effort| {
            let not_placed = placements.iter().map(|&placed| live.denying(placed));
            let not_gone = eliminations.iter().map(|&gone| live.supposing(rules, gone));
            for denial in not_placed.chain(not_gone) {
                let cases = match escapes {
                    Some(escapes) => {
                        let open = escapes.iter().filter(|&&escape| denial.has(escape));
                        open.map(|&escape| denial.supposing(rules, escape)).collect()
                    }
                    None => vec![denial],
                };
                for case in cases {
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
        let mut claims = Claims::default();
        let mut cited = CellSet::EMPTY;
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
        let (plus, minus) = (self.cells(added)?, self.cells(taken)?);
        let rules = self.grid.rules();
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
        let follows = is_true && totals.determine(rules, &equation, &mut self.effort)?;
        require(follows, || {
            format!("its sum of {total} does not follow from the houses, cages and solved cells")
        })?;
        Ok(equation)
    }
}
