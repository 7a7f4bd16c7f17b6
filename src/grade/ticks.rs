//! The imagined players' clocks, and how long they take to see a move.

use std::array;
use std::ops::Add;

const PLAYERS: usize = 8;

/// Ticks to see a hidden single in a box: the middles of the eighths of an exponential
/// distribution with a mean of 8, as if each glance had the same chance of finding it.
const LUCK: [i16; PLAYERS] = [1, 2, 3, 5, 7, 10, 14, 22];

/// How many times as long other moves take to see.
const IN_A_LINE: i16 = 3;
const POINTING: i16 = 3;
const NAKED: i16 = 12;

/// A time for each player. Together they fill one vector register, so eight cost as much as one.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Ticks([i16; PLAYERS]);

impl Ticks {
    pub const START: Self = Self([0; PLAYERS]);
    /// Sums stop here.
    pub const NEVER: Self = Self([i16::MAX; PLAYERS]);
    /// The wait for a step that is not a single. The model has a term for the rest of its cost.
    pub const OTHER_STEP: Self = Self([8; PLAYERS]);

    #[inline]
    pub fn min(self, other: Self) -> Self {
        Self(array::from_fn(|player| self.0[player].min(other.0[player])))
    }

    #[inline]
    pub fn max(self, other: Self) -> Self {
        Self(array::from_fn(|player| self.0[player].max(other.0[player])))
    }

    /// Brings each player's time forward to `other`'s, if that is sooner.
    #[inline]
    pub fn lower(&mut self, other: Self) {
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
    pub in_box: Ticks,
    pub in_line: Ticks,
    pub pointing: Ticks,
    pub naked: Ticks,
}

/// By cell. Every move has the same luck, dealt to the players in another order.
pub(super) static WAITS: [Waits; 256] = {
    let none = Ticks::START;
    let mut waits = [Waits { in_box: none, in_line: none, pointing: none, naked: none }; 256];
    let (mut cell, mut rng) = (0, 1);
    while cell < waits.len() {
        waits[cell] = Waits {
            in_box: deal(1, &mut rng),
            in_line: deal(IN_A_LINE, &mut rng),
            pointing: deal(POINTING, &mut rng),
            naked: deal(NAKED, &mut rng),
        };
        cell += 1;
    }
    waits
};

/// A Fisher-Yates shuffle, by the "minimal standard" generator.
const fn deal(slowness: i16, rng: &mut u64) -> Ticks {
    let (mut hands, mut player) = ([0; PLAYERS], 0);
    while player < PLAYERS {
        *rng = *rng * 48_271 % 0x7fff_ffff;
        hands[player] = LUCK[player] * slowness;
        hands.swap(player, *rng as usize % (player + 1));
        player += 1;
    }
    Ticks(hands)
}
