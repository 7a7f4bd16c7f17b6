//! Tells which way up a grid is, from its digits.

use super::board::Board;
use super::colours::Colours;
use super::network::{GLIMPSE, Glimpse, guess};
use super::{CELLS, likeliest};

/// So many digits leave no doubt, although an 8 is the same upside down and a 6 is a 9.
const SAMPLE: usize = 12;
/// If this many of them are upright as they are, no other way is tried.
const CONVINCING: f32 = 8.0;

/// How many quarters the board must be turned clockwise.
pub fn turns_to_upright(board: &Board) -> usize {
    let mut contrasts: Vec<f32> =
        (0..CELLS).map(|own| Colours::of(board, own).contrast()).collect();
    let mut boldest = || {
        let cell = likeliest(&contrasts);
        contrasts[cell] = -1.0;
        board.glimpse(cell, (0, 0))
    };
    let mut glimpses: Vec<Glimpse> = (0..SAMPLE).map(|_| boldest()).collect();
    // A grid with next to no digits stays as it is.
    let mut upright = [1.0, 0.0, 0.0, 0.0];
    for count in &mut upright {
        for glimpse in &mut glimpses {
            let guess = guess(glimpse);
            *count += (1.0 - guess.digits[0]) * guess.turns[0];
            *glimpse = turned(glimpse);
        }
        if *count > 1.0 + CONVINCING {
            break;
        }
    }
    likeliest(&upright)
}

fn turned(glimpse: &Glimpse) -> Glimpse {
    std::array::from_fn(|at| glimpse[(GLIMPSE - 1 - at % GLIMPSE) * GLIMPSE + at / GLIMPSE])
}
