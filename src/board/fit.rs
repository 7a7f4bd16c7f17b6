//! Which candidates can help to make a sum.

use super::{Grid, Sum};
use crate::model::{Cell, CellSet, DigitSet, Member};

/// No sum has more cells than a 16×16 cage.
const MAX_TERMS: usize = 16;
/// Digits tried for one sum. A candidate still in doubt after that counts as fitting.
const EFFORT: usize = 20_000;

impl<const W: usize> Grid<'_, W> {
    /// What the open cells of a sum must come to, once its solved cells are counted.
    pub fn remainder(&self, sum: &Sum) -> i32 {
        let (plus, minus) = (sum.plus.resize(), sum.minus.resize());
        if (plus | minus).is_within(self.open()) {
            return sum.total;
        }
        self.rules().digits().iter().fold(sum.total, |rest, digit| {
            let count = |cells: CellSet<W>| (self.solved(digit) & cells).len() as i32;
            rest - i32::from(digit.value()) * (count(plus) - count(minus))
        })
    }

    /// For each open cell of a sum, the candidates that take part in some way of making the total,
    /// with no digit twice in a drawn house or cage. If there is no way, every set is empty.
    pub fn fitting(&self, sum: &Sum) -> impl Iterator<Item = (Cell, DigitSet)> + use<W> {
        let open = self.open() & sum.cells().resize();
        let mut fit =
            Fit { count: 0, effort: EFFORT, distinct: sum.minus.is_empty(), ..Fit::default() };
        let mut options = [DigitSet::EMPTY; MAX_TERMS];
        for (term, cell) in open.iter().enumerate() {
            options[term] = self.candidates(cell);
            fit.signs[term] = if sum.minus.contains(cell) { -1 } else { 1 };
            let peers = self.rules().drawn_peers(cell);
            fit.distinct &= open.without(cell).is_within(peers);
            for (other, _) in open.iter().enumerate().filter(|&(_, other)| peers.contains(other)) {
                fit.rivals[term] |= 1 << other;
            }
            fit.count += 1;
        }
        let total = self.remainder(sum);
        for term in 0..fit.count {
            while let Some(digit) = (options[term] - fit.fitting[term]).first() {
                let mut trial = options;
                trial[term] = DigitSet::of(digit);
                if !fit.complete(&trial, 0, total) {
                    options[term].remove(digit);
                } else {
                    fit.fitting[term].insert(digit);
                }
            }
        }
        open.iter().zip(fit.fitting)
    }
}

#[derive(Default)]
struct Fit {
    count: usize,
    signs: [i32; MAX_TERMS],
    /// For each term, a bit for each term that must differ from it.
    rivals: [u16; MAX_TERMS],
    /// Whether all terms are added, and all must differ.
    distinct: bool,
    fitting: [DigitSet; MAX_TERMS],
    effort: usize,
}

impl Fit {
    /// Whether the terms from `term` on can make `total`. The digits of a way found are fitting.
    fn complete(&mut self, options: &[DigitSet; MAX_TERMS], term: usize, total: i32) -> bool {
        if term == self.count {
            return total == 0;
        }
        if !self.in_reach(options, term, total) {
            return false;
        }
        // Untried digits first, so that one way vouches for as many candidates as it can.
        let (fresh, known) =
            (options[term] - self.fitting[term], options[term] & self.fitting[term]);
        for digit in fresh.iter().chain(known) {
            if self.effort == 0 {
                return true;
            }
            self.effort -= 1;
            let mut rest = *options;
            for (other, options) in rest[..self.count].iter_mut().enumerate().skip(term + 1) {
                if self.rivals[term] >> other & 1 == 1 {
                    options.remove(digit);
                }
            }
            if self.complete(&rest, term + 1, total - self.signs[term] * i32::from(digit.value())) {
                self.fitting[term].insert(digit);
                return true;
            }
        }
        false
    }

    fn in_reach(&self, options: &[DigitSet; MAX_TERMS], from: usize, total: i32) -> bool {
        let (mut least, mut most, mut all) = (0, 0, DigitSet::EMPTY);
        for (&digits, &sign) in options[from..self.count].iter().zip(&self.signs[from..]) {
            let Some(low) = digits.first() else { return false };
            let (low, high) = (sign * i32::from(low.value()), sign * highest(digits));
            least += low.min(high);
            most += low.max(high);
            all |= digits;
        }
        if self.distinct && self.count - from > 1 {
            let (mut lows, mut highs, mut low_sum, mut high_sum) = (all.iter(), all, 0, 0);
            for _ in from..self.count {
                let Some(low) = lows.next() else { return false };
                low_sum += i32::from(low.value());
                high_sum += highest(highs);
                highs.remove(Member::from_index(highest(highs) as usize - 1));
            }
            (least, most) = (least.max(low_sum), most.min(high_sum));
        }
        (least..=most).contains(&total)
    }
}

fn highest(digits: DigitSet) -> i32 {
    64 - digits.words()[0].leading_zeros() as i32
}
