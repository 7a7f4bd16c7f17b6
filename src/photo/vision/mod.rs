//! Looks at a picture: finds its grids, and says what each cell seems to hold.
//!
//! It uses nothing else of this crate but `sighting`, so that the npm package can compile it alone.

// `decode` gives the pixels. `find` tries `seeds` in each `plane`, and grows a `lattice` from each
// along the `lines`. A `board` is cut out along that, and the `network` looks at its cells. The rest
// work from the cells' `colours` and `ink`.
mod board;
mod colours;
mod decode;
mod entries;
mod find;
mod handwriting;
mod ink;
mod lattice;
mod lines;
mod network;
mod notes;
mod numbers;
mod plane;
mod point;
mod raster;
mod seeds;
mod shading;
mod upright;
mod walls;

use super::sighting::{
    CELLS, FileKind, MAX_BYTES, SIDE, SeenCell, SeenNotes, Sight, Sighting, Unseen, agrees,
    likeliest,
};
use board::Board;
use colours::Colours;
use lattice::Lattice;
use network::{Guess, guess, surely};
use notes::{notes_in_screenshot, tell_notes_from_small_print};
use numbers::mean;
use raster::Picture;
use shading::{is_on_falling_diagonal, is_on_rising_diagonal};
use upright::turns_to_upright;

/// The chance at which something other than a digit is taken to be there.
const SEEN: f32 = 0.9;

pub fn look(bytes: &[u8]) -> Sight {
    let picture = decode::decode(bytes)?;
    let grids = find::find_grids(&picture)?;
    Ok(grids.into_iter().map(|grid| sighting(&picture, grid)).collect())
}

fn sighting(picture: &Picture, lattice: Lattice) -> Sighting {
    let straight = lattice.straightened();
    let is_screenshot = straight.is_some();
    let lattice = straight.unwrap_or(lattice);
    let board = Board::cut_out(picture, &lattice);
    let turns = turns_to_upright(&board);
    let (lattice, board) = (lattice.turnings().swap_remove(turns), board.turned(turns));
    let mut guesses: Vec<Guess> = (0..CELLS).map(|cell| careful_guess(&board, cell)).collect();
    let colours: Vec<Colours> = (0..CELLS).map(|cell| Colours::of(&board, cell)).collect();
    if is_screenshot {
        tell_notes_from_small_print(&board, &colours, &mut guesses);
    }
    let papers: Vec<_> = colours.iter().map(|own| own.paper).collect();
    let filled: Vec<usize> =
        (0..CELLS).filter(|&own| likeliest(&guesses[own].digits) > 0).collect();
    let entry_choices = entries::entry_choices(&colours, &filled, is_screenshot);
    let handwritten = handwriting::handwritten(&guesses, &colours, &filled, &entry_choices[0]);

    let along = |is_on: fn(usize) -> bool| (0..CELLS).filter(move |&cell| is_on(cell));
    let falls = mean(along(is_on_falling_diagonal).map(|cell| guesses[cell].falling_line)) > 0.5;
    let rises = mean(along(is_on_rising_diagonal).map(|cell| guesses[cell].rising_line)) > 0.5;
    let has_diagonal_lines = falls && rises;

    let seen_cell = |(cell, guess): (usize, &Guess)| {
        let is_on_diagonal = is_on_falling_diagonal(cell) || is_on_rising_diagonal(cell);
        let has_slant = guess.falling_line.max(guess.rising_line) > SEEN;
        let notes = match is_screenshot {
            _ if filled.contains(&cell) => SeenNotes::None,
            true => notes_in_screenshot(&board, cell, &colours[cell], guess),
            false if guess.notes > SEEN => SeenNotes::Unclear,
            false => SeenNotes::None,
        };
        let middle = lattice.at((cell % SIDE) as f32 + 0.5, (cell / SIDE) as f32 + 0.5);
        SeenCell {
            chances: if matches!(notes, SeenNotes::Clear(_)) { surely(0) } else { guess.digits },
            notes,
            is_handwritten: handwritten.contains(&cell),
            has_cage: guess.cage > SEEN,
            has_mark: guess.mark > SEEN || (has_slant && !(has_diagonal_lines && is_on_diagonal)),
            is_cut_off: !picture.contains(middle),
        }
    };
    let share = |pixel: f32, length: usize| (pixel + 0.5) / length as f32;
    Sighting {
        corners: lattice
            .corners()
            .map(|own| [share(own.x, picture.width), share(own.y, picture.height)]),
        cells: guesses.iter().enumerate().map(seen_cell).collect(),
        entry_choices,
        has_windows: shading::has_windows(&papers),
        has_diagonals: has_diagonal_lines || shading::has_diagonals(&papers),
        has_odd_walls: walls::has_odd_walls(&board, &colours),
    }
}

/// Where the model is not sure, it looks again from either side, and the looks are averaged.
fn careful_guess(board: &Board, cell: usize) -> Guess {
    const NUDGES: [(i32, i32); 4] = [(-3, -2), (3, 2), (-2, 3), (2, -3)];
    let first = guess(&board.glimpse(cell, (0, 0)));
    if first.digits[likeliest(&first.digits)] > 0.999 && first.handwriting < 0.1 {
        return first;
    }
    let others = NUDGES.map(|nudge| guess(&board.glimpse(cell, nudge)));
    let all = || others.iter().chain([&first]);
    Guess {
        digits: std::array::from_fn(|digit| mean(all().map(|own| own.digits[digit]))),
        handwriting: mean(all().map(|own| own.handwriting)),
        ..first
    }
}
