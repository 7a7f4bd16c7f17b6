//! Decides whether some premises can all hold, by exhaustive search.

use std::collections::BTreeMap;

use super::Effort;
use crate::Error;
use crate::board::Rules;
use crate::model::{Candidate, Cell, CellSet, DigitSet, Member};

/// The digits that each cell may hold. A solved cell may hold its own.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Live(pub [DigitSet; 256]);

impl Live {
    pub fn has(&self, candidate: Candidate) -> bool {
        self.0[candidate.cell.index()].contains(candidate.digit)
    }

    #[must_use]
    pub fn denying(&self, candidate: Candidate) -> Self {
        let mut live = self.clone();
        live.0[candidate.cell.index()].remove(candidate.digit);
        live
    }

    #[must_use]
    pub fn supposing(&self, rules: &Rules, candidate: Candidate) -> Self {
        let mut live = self.clone();
        live.fix(rules, candidate);
        live
    }

    fn fix(&mut self, rules: &Rules, Candidate { cell, digit }: Candidate) {
        self.0[cell.index()] &= DigitSet::of(digit);
        rules.peers(cell).iter().for_each(|peer| self.0[peer.index()].remove(digit));
    }
}

/// Cells with a sign each, and what they come to.
pub(super) struct Equation {
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

/// A step's premises.
#[derive(Default)]
pub(super) struct Claims {
    /// One of these digits is in one of these cells.
    pub choices: Vec<(CellSet, DigitSet)>,
    pub equations: Vec<Equation>,
}

impl Claims {
    /// Whether every choice can be made, and every equation met, without a clash.
    pub fn can_hold(
        &self,
        rules: &Rules,
        mut live: Live,
        effort: &mut Effort,
    ) -> Result<bool, Error> {
        let options = |live: &Live, &(cells, digits): &(CellSet, DigitSet)| -> Vec<Candidate> {
            let in_cell = |cell: Cell| {
                (live.0[cell.index()] & digits).iter().map(move |digit| Candidate { cell, digit })
            };
            cells.iter().flat_map(in_cell).collect()
        };
        loop {
            effort.spend(256 + 40 * self.choices.len())?;
            let before = live.clone();
            for equation in &self.equations {
                equation.narrow(rules, &mut live, effort)?;
            }
            for choice in &self.choices {
                match options(&live, choice)[..] {
                    [] => return Ok(false),
                    [only] => live.fix(rules, only),
                    // Whichever is true, what clashes with them all is false.
                    ref several if choice.1.len() == 1 => {
                        let seen =
                            rules.common_peers(several.iter().map(|option| option.cell).collect());
                        seen.iter().for_each(|cell| live.0[cell.index()] -= choice.1);
                    }
                    _ => {}
                }
            }
            if live == before {
                break;
            }
        }
        let open = self
            .choices
            .iter()
            .map(|choice| options(&live, choice))
            .filter(|options| options.len() > 1);
        let Some(fewest) = open.min_by_key(Vec::len) else { return Ok(true) };
        for option in fewest {
            if self.can_hold(rules, live.supposing(rules, option), effort)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Equation {
    /// Keeps the digits that take part in some way of making the total.
    fn narrow(&self, rules: &Rules, live: &mut Live, effort: &mut Effort) -> Result<(), Error> {
        let mut ways = Ways {
            rules,
            effort,
            used: vec![DigitSet::EMPTY; self.terms.len()],
            known: BTreeMap::new(),
        };
        let options = self.terms.iter().map(|(cell, _)| live.0[cell.index()]).collect();
        ways.exist(&self.terms, options, self.total)?;
        for ((cell, _), used) in self.terms.iter().zip(ways.used.into_iter().rev()) {
            live.0[cell.index()] = used;
        }
        Ok(())
    }
}

struct Ways<'a> {
    rules: &'a Rules,
    effort: &'a mut Effort,
    /// For each term, last first, the digits that some way gives it.
    used: Vec<DigitSet>,
    known: BTreeMap<(Vec<DigitSet>, i32), bool>,
}

/// More partial sums than this are not remembered, which bounds the memory used.
const MOST_REMEMBERED: usize = 1 << 16;

impl Ways<'_> {
    fn exist(
        &mut self,
        terms: &[(Cell, i32)],
        options: Vec<DigitSet>,
        total: i32,
    ) -> Result<bool, Error> {
        let Some((&(cell, sign), rest)) = terms.split_first() else { return Ok(total == 0) };
        self.effort.spend(40 + 8 * terms.len())?;
        let key = (options, total);
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let (options, peers) = (&key.0, self.rules.peers(cell));
        let mut exists = false;
        for digit in options[0] {
            let after = |(&(other, _), &digits): (&(Cell, i32), &DigitSet)| -> DigitSet {
                if peers.contains(other) { digits.without(digit) } else { digits }
            };
            let left = total.saturating_sub(sign * i32::from(digit.value()));
            if self.exist(rest, rest.iter().zip(&options[1..]).map(after).collect(), left)? {
                self.used[rest.len()].insert(digit);
                exists = true;
            }
        }
        if self.known.len() < MOST_REMEMBERED / terms.len().div_ceil(16).pow(2) {
            self.known.insert(key, exists);
        }
        Ok(exists)
    }
}
