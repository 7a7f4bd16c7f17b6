//! Finds the 9×9 grids in a picture, starting with the largest.

use super::lattice::Lattice;
use super::plane::Plane;
use super::raster::Picture;
use super::seeds::{MOST_CELL, PATCH, seeds};
use super::{SIDE, Unseen};

/// The least [clarity](Lattice::clarity) of a grid.
const LEAST_CLARITY: f32 = 0.2;
/// The most [unevenness](Lattice::unevenness) of a grid, in general and at a crease.
const MOST_UNEVENNESS: f32 = 0.145;
const MOST_KINK: f32 = 0.5;
/// A lattice that is more uneven than this has jumped between the rims of tiles, or the walls of cages.
const JITTER: f32 = 0.06;
/// A lattice may go astray, so a grid is grown from several seeds.
const ENOUGH_FINDS: usize = 4;
/// The search of a plane ends after this many lattices have come to nothing, or sooner once it has a grid.
const MOST_FAILURES: usize = 16;
/// A grid that is smaller than this share of the largest is taken for yesterday's solution, or the like.
const LEAST_SHARE: f32 = 0.75;
/// A grid whose merit is this far below the best is part of a neighbour, eked out with other print.
const MERIT_GAP: f32 = 0.35;
/// Each grid takes time to read, and a book has no more on a page.
const MOST_GRIDS: usize = 12;

struct Grid {
    /// In the picture's own pixels, and turned to be as upright as it can be there.
    lattice: Lattice,
    /// How clear and even it is.
    merit: f32,
    /// How many lattices have grown into a grid here.
    finds: usize,
}

/// In reading order.
pub fn find_grids(picture: &Picture) -> Result<Vec<Lattice>, Unseen> {
    let is_large = |plane: &Plane| plane.greys.width.min(plane.greys.height) >= PATCH;
    let smaller = |plane: &Plane| is_large(plane).then(|| plane.halved());
    let mut planes: Vec<_> = std::iter::successors(Some(Plane::of(picture)), smaller).collect();

    let mut search = Search::default();
    // Lines with gaps at their crossings are easily confused with digits, so they are the last resort.
    for line_length in [1.0, 0.55] {
        if !search.grids.is_empty() || search.has_other_size {
            break;
        }
        planes.iter_mut().for_each(|plane| plane.line_length = line_length);
        for (index, plane) in planes.iter().enumerate().rev().filter(|(_, plane)| is_large(plane)) {
            if SIDE as f32 * MOST_CELL * plane.scale > search.least_side() {
                search.look_in(plane, &planes[index.saturating_sub(1)]);
            }
        }
    }
    let (least_side, least_merit) = (search.least_side(), search.least_merit());
    search.grids.retain(|grid| grid.lattice.side() >= least_side && grid.merit >= least_merit);
    if search.grids.is_empty() {
        return Err(if search.has_other_size { Unseen::OtherSize } else { Unseen::NoGrid });
    }
    Ok(in_reading_order(search.grids.into_iter().map(|grid| grid.lattice).collect()))
}

#[derive(Default)]
struct Search {
    grids: Vec<Grid>,
    has_other_size: bool,
}

impl Search {
    fn least_side(&self) -> f32 {
        let sound = self.grids.iter().filter(|grid| grid.merit >= self.least_merit());
        LEAST_SHARE * sound.map(|grid| grid.lattice.side()).fold(0.0, f32::max)
    }

    fn least_merit(&self) -> f32 {
        self.grids.iter().map(|grid| grid.merit).fold(f32::MIN, f32::max) - MERIT_GAP
    }

    /// A seed is grown in its own plane, where the rims of two tiles or the walls of two cages merge
    /// into one line, and in the `finer` one, where pencil marks stand clear of the lines.
    fn look_in(&mut self, plane: &Plane, finer: &Plane) {
        let mut failures = 0;
        for seed in seeds(plane) {
            let patience = if self.grids.is_empty() { MOST_FAILURES } else { MOST_FAILURES / 4 };
            if failures >= patience || self.grids.len() == MOST_GRIDS {
                break;
            }
            let place = plane.in_picture(seed.crossing);
            let is_done = |grid: &Grid| grid.finds == ENOUGH_FINDS && grid.lattice.is_near(place);
            let side = SIDE as f32 * seed.right.length().max(seed.down.length()) * plane.scale;
            if self.grids.iter().any(is_done) || side < 0.9 * self.least_side() {
                continue;
            }
            for own in [plane, finer].into_iter().skip(usize::from(plane.scale == finer.scale)) {
                match self.judge(own, &Lattice::grown(own, &seed.moved(plane, own))) {
                    Some(grid) => self.add(grid),
                    None => failures += 1,
                }
            }
        }
    }

    /// Of two grids in one place, the better one is kept.
    fn add(&mut self, grid: Grid) {
        let covers = |one: &Grid, other: &Grid| one.lattice.is_near(other.lattice.middle());
        match self.grids.iter_mut().find(|old| covers(old, &grid) || covers(&grid, old)) {
            None => self.grids.push(grid),
            Some(old) => {
                let finds = ENOUGH_FINDS.min(old.finds + 1);
                if grid.merit > old.merit {
                    *old = grid;
                }
                old.finds = finds;
            }
        }
    }

    /// The lattice as a grid, if it is one.
    fn judge(&mut self, plane: &Plane, lattice: &Lattice) -> Option<Grid> {
        let (rows, columns) = (lattice.rows(), lattice.columns());
        let (unevenness, worst_kink) = lattice.unevenness();
        // Every other line of a 9×9 makes a lattice of four by four.
        if rows != columns || rows < 5 || unevenness > MOST_UNEVENNESS || worst_kink > MOST_KINK {
            return None;
        }
        let clarity = lattice.clarity(plane);
        if clarity < LEAST_CLARITY {
            return None;
        }
        if rows < SIDE || lattice.goes_on(plane) {
            self.has_other_size = true;
            return None;
        }
        let smooth =
            if unevenness > JITTER { lattice.smoothed().smoothed() } else { lattice.clone() };
        let turnings = smooth.mapped(|point| plane.in_picture(point)).turnings();
        let rightwards = |own: &Lattice| own.corners()[1].x - own.corners()[0].x;
        Some(Grid {
            lattice: turnings.into_iter().max_by(|a, b| rightwards(a).total_cmp(&rightwards(b)))?,
            merit: clarity - 6.0 * unevenness,
            finds: 1,
        })
    }
}

fn in_reading_order(mut grids: Vec<Lattice>) -> Vec<Lattice> {
    let mut ordered = Vec::new();
    while let Some(top) = grids.iter().map(|grid| grid.middle().y).min_by(f32::total_cmp) {
        let is_in_row = |grid: &mut Lattice| grid.middle().y <= top + grid.side() / 2.0;
        let mut row: Vec<Lattice> = grids.extract_if(.., is_in_row).collect();
        row.sort_by(|one, other| one.middle().x.total_cmp(&other.middle().x));
        ordered.extend(row);
    }
    ordered
}
