//! Decides whether a sum follows from the houses, the stated sums and the solved cells.

use crate::Error;
use crate::board::Rules;
use crate::engine::proof::{Effort, Equation};
use crate::model::{CellSet, Member};

/// Arithmetic is modulo this prime, which is far above any coefficient that can arise by chance.
const PRIME: u64 = (1 << 31) - 1;

type Row = Vec<u64>;

/// The known totals over the open cells, in echelon form.
pub(super) struct KnownTotals {
    open: CellSet,
    /// Each row with the index of its leading cell.
    rows: Vec<(usize, Row)>,
}

impl KnownTotals {
    pub fn new(rules: &Rules, open: CellSet, effort: &mut Effort) -> Result<Self, Error> {
        let mut totals = Self { open, rows: Vec::new() };
        let houses = rules.houses().iter().map(|house| (rules.cells(house), CellSet::EMPTY));
        let stated = rules.stated_sums();
        for (plus, minus) in houses.chain(stated.map(|(_, sum)| (sum.plus, sum.minus))) {
            let terms = Equation::new(plus, minus, 0).terms.into_iter();
            let row =
                totals.reduce(rules, terms.map(|(cell, sign)| (cell.index(), sign)), effort)?;
            if let Some(lead) = row.iter().position(|&weight| weight != 0) {
                totals.rows.push((lead, row));
            }
        }
        Ok(totals)
    }

    /// Whether the equation's left side is a combination of known totals, and so the same in every
    /// solution.
    pub fn determine(
        &self,
        rules: &Rules,
        equation: &Equation,
        effort: &mut Effort,
    ) -> Result<bool, Error> {
        let terms = equation.terms.iter().map(|&(cell, sign)| (cell.index(), sign));
        Ok(self.reduce(rules, terms, effort)?.iter().all(|&weight| weight == 0))
    }

    fn reduce(
        &self,
        rules: &Rules,
        terms: impl Iterator<Item = (usize, i32)>,
        effort: &mut Effort,
    ) -> Result<Row, Error> {
        let mut row = vec![0; rules.size().cell_count()];
        for (index, sign) in
            terms.filter(|&(index, _)| self.open.contains(Member::from_index(index)))
        {
            row[index] = if sign < 0 { PRIME - 1 } else { 1 };
        }
        for (lead, known) in &self.rows {
            let (theirs, ours) = (known[*lead], row[*lead]);
            if ours != 0 {
                effort.spend(row.len())?;
                for (weight, &known) in row.iter_mut().zip(known) {
                    *weight = (*weight * theirs + known * (PRIME - ours)) % PRIME;
                }
            }
        }
        Ok(row)
    }
}
