//! The imagined players' clocks, and how long they take to see a move.
//!
//! A tick is the time model's unit. Each player is quick to see some moves and slow to see others,
//! so the mean over the players stands for an average solve without any chance at run time.

use std::array;
use std::ops::Add;

const PLAYERS: usize = 8;

/// Ticks to see a hidden single in a box, from the quickest player to the slowest.
///
/// If each glance has the same chance of finding a move, the wait is exponentially distributed.
/// These are the middles of the eighths of that distribution, for a mean of 8.
const BASE_WAITS: [i16; PLAYERS] = [1, 2, 3, 5, 7, 10, 14, 22];

// How many times the base wait it takes to see each kind of move.
const IN_BOX_FACTOR: i16 = 1;
const IN_LINE_FACTOR: i16 = 3;
const POINTING_FACTOR: i16 = 3;
const NAKED_FACTOR: i16 = 12;
const PATTERN_FACTOR: i16 = 12;

/// A time for each player. Together they fill one vector register, so eight cost as much as one.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Ticks([i16; PLAYERS]);

impl Ticks {
    pub const START: Self = Self([0; PLAYERS]);
    /// Later than any other time. Addition saturates, so this plus a wait is still `NEVER`.
    pub const NEVER: Self = Self([i16::MAX; PLAYERS]);

    /// Whether the first player's time is still to be found. The others' are found with it.
    #[inline]
    pub fn is_never(self) -> bool {
        self.0[0] == i16::MAX
    }

    /// Each player's earlier time.
    #[inline]
    pub fn min(self, other: Self) -> Self {
        Self(array::from_fn(|player| self.0[player].min(other.0[player])))
    }

    /// Each player's later time.
    #[inline]
    pub fn max(self, other: Self) -> Self {
        Self(array::from_fn(|player| self.0[player].max(other.0[player])))
    }

    /// Brings each player's time forward to `other`'s, if that is sooner.
    #[inline]
    pub fn keep_earlier(&mut self, other: Self) {
        *self = self.min(other);
    }

    /// The mean over the players of the sum of their times.
    pub fn mean_sum(times: impl Iterator<Item = Self>) -> f64 {
        let sums = times.fold([0; PLAYERS], |sums, time| {
            array::from_fn(|player| sums[player] + i32::from(time.0[player]))
        });
        f64::from(sums.iter().sum::<i32>()) / PLAYERS as f64
    }
}

impl Add for Ticks {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(array::from_fn(|player| self.0[player].saturating_add(other.0[player])))
    }
}

/// How long each player takes to see each kind of move at one cell, once it is open.
#[derive(Clone, Copy)]
pub(super) struct Waits {
    /// A hidden single in a box or window.
    pub in_box: Ticks,
    /// A hidden single in a row, column or diagonal.
    pub in_line: Ticks,
    /// That a box has a digit only in this cell's row or column.
    pub pointing: Ticks,
    /// A naked single.
    pub naked: Ticks,
    /// A step that is not a single.
    pub pattern: Ticks,
}

/// The waits at each cell. Every move shares out [`BASE_WAITS`] among the players in an order of
/// its own, so no player is always the quickest.
pub(super) static WAITS: [Waits; 256] = {
    let zero = Ticks::START;
    let mut waits =
        [Waits { in_box: zero, in_line: zero, pointing: zero, naked: zero, pattern: zero }; 256];
    let mut rng = 1;
    let mut pattern_rng = 2;
    // Constants cannot use `for`.
    let mut cell = 0;
    while cell < waits.len() {
        waits[cell] = Waits {
            in_box: shuffled_waits(IN_BOX_FACTOR, &mut rng),
            in_line: shuffled_waits(IN_LINE_FACTOR, &mut rng),
            pointing: shuffled_waits(POINTING_FACTOR, &mut rng),
            naked: shuffled_waits(NAKED_FACTOR, &mut rng),
            pattern: shuffled_waits(PATTERN_FACTOR, &mut pattern_rng),
        };
        cell += 1;
    }
    waits
};

/// The base waits times `factor`, after a Fisher-Yates shuffle.
const fn shuffled_waits(factor: i16, rng: &mut u64) -> Ticks {
    let mut waits = [0; PLAYERS];
    let mut player = 0;
    while player < PLAYERS {
        waits[player] = BASE_WAITS[player] * factor;
        waits.swap(player, next_random(rng) % (player + 1));
        player += 1;
    }
    Ticks(waits)
}

/// The "minimal standard" generator, which is simple enough to run at compile time.
const fn next_random(state: &mut u64) -> usize {
    *state = *state * 48_271 % 0x7fff_ffff;
    *state as usize
}
