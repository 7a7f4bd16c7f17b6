//! One canonical form for all the ways to turn, mirror and relabel a puzzle.
//!
//! The engine solves that form and maps its steps back, so a grade cannot depend on which form was
//! given, and always agrees with the trace.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::Rules;
use crate::model::{
    Cage, Candidate, Cell, CellSet, Digit, DigitSet, Member, Puzzle, Set, Size, Variant,
};

/// Moves cells so that every house lands on a house.
#[derive(Debug)]
struct CellMap {
    to_canonical: [Cell; 256],
    from_canonical: [Cell; 256],
}

/// The way from a puzzle's canonical form back to the form given.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mapping {
    cells: &'static CellMap,
    digits: [Digit; 16],
}

impl Mapping {
    /// The puzzle's least form, and the way back.
    pub fn canonicalise(puzzle: &Puzzle) -> (Puzzle, Self) {
        let mut digits = [None; 256];
        puzzle.filled().for_each(|filled| digits[filled.cell.index()] = Some(filled.digit));
        let group = Group::of(puzzle.size, puzzle.variant);
        let forms = group
            .best_patterns(puzzle)
            .iter()
            .map(|MapId(at)| Self::apply(&group.maps[at], puzzle, &digits));
        forms
            .min_by(|(a, _), (b, _)| {
                (&a.givens, &a.notes, &a.cages).cmp(&(&b.givens, &b.notes, &b.cages))
            })
            .expect("the identity is a symmetry")
    }

    /// Entries count as givens here, because no technique tells them apart.
    fn apply(map: &'static CellMap, puzzle: &Puzzle, digits: &[Option<Digit>]) -> (Puzzle, Self) {
        let moved = |cell: Cell| map.to_canonical[cell.index()];
        let filled: CellSet = puzzle.filled().map(|filled| moved(filled.cell)).collect();
        let mut givens = Vec::with_capacity(puzzle.givens.len() + puzzle.entries.len());
        givens.extend(filled.iter().filter_map(|cell| {
            Some(Candidate { cell, digit: digits[map.from_canonical[cell.index()].index()]? })
        }));

        // Digits are numbered as they first appear, unless sums give them their values.
        let mut back = [Digit::from_index(0); 16];
        let mut forth = back;
        let mut named = DigitSet::EMPTY;
        let appearing = givens.iter().map(|given| given.digit).filter(|_| !puzzle.has_cages());
        let mut count = 0;
        for digit in appearing.chain(puzzle.size.digits()) {
            if !named.contains(digit) {
                named.insert(digit);
                (back[count], forth[digit.index()]) = (digit, Digit::from_index(count));
                count += 1;
            }
        }
        let renamed = |digit: Digit| forth[digit.index()];
        givens.iter_mut().for_each(|given| given.digit = renamed(given.digit));

        let note =
            |&(cell, noted): &(Cell, DigitSet)| (moved(cell), noted.iter().map(renamed).collect());
        let cage = |cage: &Cage| Cage { cells: cage.cells.iter().map(moved).collect(), ..*cage };
        let mut notes: Vec<_> = puzzle.notes.iter().map(note).collect();
        let mut cages: Vec<_> = puzzle.cages.iter().map(cage).collect();
        notes.sort_unstable();
        cages.sort_unstable();
        let canonical = Puzzle {
            givens,
            entries: Vec::new(),
            notes,
            box_notes: Vec::new(),
            cages,
            title: None,
            ..*puzzle
        };
        (canonical, Self { cells: map, digits: back })
    }

    /// The given form's cell for a canonical one.
    pub fn cell(&self, cell: Cell) -> Cell {
        self.cells.from_canonical[cell.index()]
    }

    /// The canonical form's cell for a given one.
    pub fn canonical_cell(&self, cell: Cell) -> Cell {
        self.cells.to_canonical[cell.index()]
    }

    /// The canonical form's digit for a given one.
    pub fn canonical_digit(&self, digit: Digit) -> Digit {
        Digit::from_index(self.digits.iter().take_while(|&&own| own != digit).count())
    }

    /// The given form's digit for a canonical one.
    pub fn digit(&self, digit: Digit) -> Digit {
        self.digits[digit.index()]
    }

    pub fn cells(&self, cells: CellSet) -> CellSet {
        cells.iter().map(|cell| self.cell(cell)).collect()
    }

    pub fn candidate(&self, candidate: Candidate) -> Candidate {
        Candidate { cell: self.cell(candidate.cell), digit: self.digit(candidate.digit) }
    }
}

/// A map's place in its [`Group`].
#[derive(Clone, Copy)]
struct MapId(usize);

impl Member for MapId {
    fn index(self) -> usize {
        self.0
    }

    fn from_index(index: usize) -> Self {
        Self(index)
    }
}

type Maps = Set<MapId, 2>;

/// All the maps of one size and variant.
struct Group {
    maps: Vec<CellMap>,
    /// For each cell, the cells that it can land on, and the maps that send it to each.
    landings: Vec<Vec<(Cell, Maps)>>,
}

impl Group {
    fn of(size: Size, variant: Variant) -> &'static Self {
        static BUILT: [[OnceLock<Group>; Variant::ALL.len()]; 17] =
            [const { [const { OnceLock::new() }; Variant::ALL.len()] }; 17];
        BUILT[size.side()][variant as usize].get_or_init(|| {
            let maps = cell_maps(size, variant);
            let landings = size.cells::<4>().iter().map(|cell| {
                let mut landings = BTreeMap::<Cell, Maps>::new();
                for (at, map) in maps.iter().enumerate() {
                    landings.entry(map.to_canonical[cell.index()]).or_default().insert(MapId(at));
                }
                landings.into_iter().collect()
            });
            Self { landings: landings.collect(), maps }
        })
    }

    /// The maps that put filled cells earliest. This settles nearly every choice, for all maps at
    /// once and without relabelling.
    fn best_patterns(&self, puzzle: &Puzzle) -> Maps {
        let mut filling = [Maps::EMPTY; 256];
        for filled in puzzle.filled() {
            self.landings[filled.cell.index()]
                .iter()
                .for_each(|&(place, maps)| filling[place.index()] |= maps);
        }
        let narrow =
            |best: Maps, &filling: &Maps| if best.meets(filling) { best & filling } else { best };
        filling[..self.landings.len()].iter().fold(Maps::first_n(self.maps.len()), narrow)
    }
}

fn cell_maps(size: Size, variant: Variant) -> Vec<CellMap> {
    let rules = Rules::<4>::plain(size, variant, true);
    let orders = line_orders(size);
    let mut maps = Vec::new();
    for transposed in [false, true] {
        for rows in &orders {
            maps.extend(orders.iter().map(|columns| cell_map(size, transposed, rows, columns)));
        }
    }
    maps.retain(|map| {
        rules.houses().iter().all(|house| {
            let image = rules.cells(house).iter().map(|cell| map.to_canonical[cell.index()]);
            !rules.houses_around(image.collect()).is_empty()
        })
    });
    maps
}

/// Forwards and backwards; on 9×9 also with lines 2 and 3 swapped, and lines 7 and 8.
fn line_orders(size: Size) -> Vec<Vec<usize>> {
    let mut orders = vec![(0..size.side()).collect::<Vec<_>>()];
    let mut double = |change: &dyn Fn(&mut Vec<usize>)| {
        let count = orders.len();
        orders.extend_from_within(..);
        orders[count..].iter_mut().for_each(change);
    };
    if size == Size::Nine {
        double(&|order| order.swap(1, 2));
        double(&|order| order.swap(6, 7));
    }
    double(&|order| order.reverse());
    orders
}

fn cell_map(size: Size, transposed: bool, rows: &[usize], columns: &[usize]) -> CellMap {
    let unmoved = std::array::from_fn(Cell::from_index);
    let mut map = CellMap { to_canonical: unmoved, from_canonical: unmoved };
    for cell in size.cells::<4>() {
        let (row, column) = size.locate(cell);
        let (row, column) = if transposed { (column, row) } else { (row, column) };
        let image = size.cell_at(rows[row], columns[column]);
        map.to_canonical[cell.index()] = image;
        map.from_canonical[image.index()] = cell;
    }
    map
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_variant_keeps_the_maps_that_fit_its_houses() {
        let count = |size, variant| cell_maps(size, variant).len();
        assert_eq!(count(Size::Nine, Variant::Hyper), 128);
        assert_eq!(count(Size::Nine, Variant::X), 16);
        assert_eq!(count(Size::Six, Variant::Classic), 4);
        assert_eq!(count(Size::Sixteen, Variant::X), 8);
    }
}
