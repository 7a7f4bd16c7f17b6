//! The colours of a cell's paper and ink.

use super::board::{Board, CELL, Colour};
use super::numbers::{mean, median, quantile};

pub struct Colours {
    pub paper: Colour,
    /// Of whatever stands out most, if anything does.
    pub ink: Colour,
}

impl Colours {
    pub fn of(board: &Board, cell: usize) -> Self {
        // This keeps clear of the lines and of a cursor's frame.
        const INSET: i32 = CELL / 6;
        let inside = || (INSET..CELL - INSET).step_by(2);
        let pixels: Vec<Colour> =
            inside().flat_map(|y| inside().map(move |x| board.colour(cell, x, y))).collect();
        let paper = middle_colour(&pixels);
        let distances: Vec<f32> = pixels.iter().map(|&own| distance(own, paper)).collect();
        // The edges of a stroke are mixed with the paper, so only its core is taken.
        let least = quantile(distances.clone(), 0.975);
        let core = || pixels.iter().zip(&distances).filter(|(_, own)| **own >= least);
        let ink = [0, 1, 2].map(|channel| mean(core().map(|(own, _)| own[channel])));
        Self { paper, ink }
    }

    pub fn contrast(&self) -> f32 {
        distance(self.ink, self.paper)
    }
}

pub fn middle_colour(colours: &[Colour]) -> Colour {
    [0, 1, 2].map(|channel| median(colours.iter().map(|own| own[channel])))
}

pub fn difference(one: Colour, other: Colour) -> Colour {
    [0, 1, 2].map(|channel| one[channel] - other[channel])
}

/// Between two greys, it is the difference of their levels.
pub fn distance(one: Colour, other: Colour) -> f32 {
    mean(difference(one, other).map(|own| own * own)).sqrt()
}

pub fn brightness([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

/// What is left of a colour without its grey.
pub fn tint(colour: Colour) -> Colour {
    difference(colour, [brightness(colour); 3])
}
