//! Which candidates can help to make a sum.
//!
//! Say that two cells of a cage must make 10, and have the candidates 1, 2, 3 and 7, 9. The ways
//! to do it are 1+9 and 3+7, so every candidate fits but the 2. A depth-first search looks for one
//! such way for each candidate. It calls the open cells of the sum its terms.

use super::{Grid, Sum};
use crate::model::{Cell, Digit, DigitSet, Member};

/// No sum has more cells than a 16×16 cage.
const MAX_TERMS: usize = 16;
/// Digits tried for one sum. A candidate still in doubt after that counts as fitting.
const MAX_TRIES: usize = 20_000;

impl<const W: usize> Grid<'_, W> {
    /// What the open cells of a sum must come to, once its solved cells are counted.
    pub fn remainder(&self, sum: &Sum) -> i32 {
        let plus = sum.plus.resize();
        let minus = sum.minus.resize();
        if (plus | minus).is_within(self.open()) {
            return sum.total;
        }
        let mut remainder = sum.total;
        for digit in self.rules().digits() {
            let times_added = (self.solved(digit) & plus).len() as i32;
            let times_subtracted = (self.solved(digit) & minus).len() as i32;
            remainder -= i32::from(digit.value()) * (times_added - times_subtracted);
        }
        remainder
    }

    /// For each open cell of a sum, the candidates that take part in some way of making the total,
    /// with no digit twice in a drawn house or cage. If there is no way, every set is empty.
    pub fn fitting(&self, sum: &Sum) -> impl Iterator<Item = (Cell, DigitSet)> + use<W> {
        let open = self.open() & sum.cells().resize();
        let mut search = FitSearch {
            tries_left: MAX_TRIES,
            is_distinct: sum.minus.is_empty(),
            ..FitSearch::default()
        };
        let mut options = [DigitSet::EMPTY; MAX_TERMS];
        for (term, cell) in open.iter().enumerate() {
            options[term] = self.candidates(cell);
            search.signs[term] = if sum.minus.contains(cell) { -1 } else { 1 };
            let peers = self.rules().drawn_peers(cell);
            search.is_distinct &= open.without(cell).is_within(peers);
            for (other_term, other_cell) in open.iter().enumerate() {
                if peers.contains(other_cell) {
                    search.peers[term] |= 1 << other_term;
                }
            }
            search.term_count += 1;
        }

        let total = self.remainder(sum);
        for term in 0..search.term_count {
            // Each way found settles a digit of every term, so many need no search of their own.
            while let Some(digit) = (options[term] - search.fitting[term]).first() {
                let mut trial = options;
                trial[term] = DigitSet::of(digit);
                if search.complete(&trial, 0, total) {
                    search.fitting[term].insert(digit);
                } else {
                    options[term].remove(digit);
                }
            }
        }
        open.iter().zip(search.fitting)
    }
}

/// The search for ways to make one sum. Its arrays are indexed by term.
#[derive(Default)]
struct FitSearch {
    term_count: usize,
    /// 1 for a term that is added, and -1 for one that is subtracted.
    signs: [i32; MAX_TERMS],
    /// For each term, a bit for each term that must differ from it.
    peers: [u16; MAX_TERMS],
    /// Whether all terms are added, and all must differ.
    is_distinct: bool,
    /// The digits that the ways found so far have used.
    fitting: [DigitSet; MAX_TERMS],
    tries_left: usize,
}

impl FitSearch {
    /// Whether the terms from `term` on can make `total`. If so, the digits that do it are added
    /// to `fitting`.
    fn complete(&mut self, options: &[DigitSet; MAX_TERMS], term: usize, total: i32) -> bool {
        if term == self.term_count {
            return total == 0;
        }
        if !self.is_within_bounds(options, term, total) {
            return false;
        }
        // Digits still in doubt come first, so that one way settles as many of them as it can.
        let in_doubt = options[term] - self.fitting[term];
        let known = options[term] & self.fitting[term];
        for digit in in_doubt.iter().chain(known) {
            if self.tries_left == 0 {
                // It is always safe to keep a candidate.
                return true;
            }
            self.tries_left -= 1;
            let mut narrowed = *options;
            let terms = narrowed[..self.term_count].iter_mut().enumerate();
            for (later_term, digits) in terms.skip(term + 1) {
                if (self.peers[term] >> later_term) & 1 == 1 {
                    digits.remove(digit);
                }
            }
            let remainder = total - self.signs[term] * i32::from(digit.value());
            if self.complete(&narrowed, term + 1, remainder) {
                self.fitting[term].insert(digit);
                return true;
            }
        }
        false
    }

    /// Whether `total` lies between the least and the most that the terms from `from` on can make.
    fn is_within_bounds(&self, options: &[DigitSet; MAX_TERMS], from: usize, total: i32) -> bool {
        let (mut least, mut most) = (0, 0);
        let mut all_digits = DigitSet::EMPTY;
        for (&digits, &sign) in options[from..self.term_count].iter().zip(&self.signs[from..]) {
            let Some(lowest) = digits.first() else { return false };
            let with_lowest = sign * i32::from(lowest.value());
            let with_highest = sign * highest_value(digits);
            least += with_lowest.min(with_highest);
            most += with_lowest.max(with_highest);
            all_digits |= digits;
        }
        // Different digits have tighter bounds: three from 1 to 9 make 6 to 24, not 3 to 27.
        if self.is_distinct && self.term_count - from > 1 {
            let mut ascending = all_digits.iter();
            let mut unused = all_digits;
            let (mut low_sum, mut high_sum) = (0, 0);
            for _ in from..self.term_count {
                let Some(lowest) = ascending.next() else { return false };
                low_sum += i32::from(lowest.value());
                let highest = highest_value(unused);
                high_sum += highest;
                unused.remove(Digit::from_index(highest as usize - 1));
            }
            least = least.max(low_sum);
            most = most.min(high_sum);
        }
        (least..=most).contains(&total)
    }
}

/// The value of the highest digit in a set, or 0 if it is empty.
fn highest_value(digits: DigitSet) -> i32 {
    let [bits] = digits.words();
    (u64::BITS - bits.leading_zeros()) as i32
}
