//! A puzzle's rules as look-up tables.

use std::any::Any;
use std::borrow::Cow;
use std::sync::OnceLock;

use super::houses::{HouseKind, houses};
use super::overlaps::Overlaps;
use super::sums::{Sum, SumId, sums};
use crate::model::{
    Cage, Candidate, Cell, CellSet, DigitSet, House, HouseSet, Member, Puzzle, Size, Variant,
};

/// The houses, cages and sums of a puzzle, and who sees whom. Techniques learn the variant from
/// these alone.
///
/// Hidden windows are among the houses only while the `hidden-window` technique is allowed.
#[derive(Clone, Debug)]
pub struct Rules<const W: usize = 4> {
    size: Size,
    tables: Box<Tables<W>>,
    by_kind: [HouseSet; HouseKind::COUNT],
    houses: HouseSet,
    overlaps: Overlaps,
    cages: Vec<CellSet<W>>,
    sums: Vec<Sum>,
}

#[derive(Clone, Debug)]
struct Tables<const W: usize> {
    cells: [CellSet<W>; 64],
    kinds: [HouseKind; 64],
    houses_of: [HouseSet; 256],
    peers: [CellSet<W>; 256],
    drawn_peers: [CellSet<W>; 256],
    unshaded_peers: [CellSet<W>; 256],
}

impl<const W: usize> Rules<W> {
    /// A puzzle's rules, hidden windows included.
    pub(crate) fn of(puzzle: &Puzzle) -> Cow<'static, Self> {
        Self::new(puzzle, true)
    }

    pub(crate) fn new(puzzle: &Puzzle, hidden_windows: bool) -> Cow<'static, Self> {
        Self::with(puzzle.size, puzzle.variant, &puzzle.cages, hidden_windows)
    }

    pub(crate) fn with(
        size: Size,
        variant: Variant,
        cages: &[Cage],
        hidden_windows: bool,
    ) -> Cow<'static, Self> {
        let plain = Self::plain(size, variant, hidden_windows);
        if cages.is_empty() {
            Cow::Borrowed(plain)
        } else {
            Cow::Owned(plain.clone().with_cages(cages))
        }
    }

    /// Rules without cages are built once: that takes longer than solving most puzzles.
    pub(crate) fn plain(size: Size, variant: Variant, hidden_windows: bool) -> &'static Self {
        type Slot = OnceLock<Box<dyn Any + Send + Sync>>;
        static BUILT: [[[Slot; 4]; Variant::ALL.len()]; 17] =
            [const { [const { [const { OnceLock::new() }; 4] }; Variant::ALL.len()] }; 17];
        BUILT[size.side()][variant as usize][W - 2 + usize::from(hidden_windows)]
            .get_or_init(|| Box::new(Self::build(size, variant, hidden_windows)))
            .downcast_ref()
            .expect("each width has slots of its own")
    }

    fn build(size: Size, variant: Variant, hidden_windows: bool) -> Self {
        let mut rules = Self {
            size,
            tables: Box::new(Tables {
                cells: [CellSet::EMPTY; 64],
                kinds: [HouseKind::Row; 64],
                houses_of: [HouseSet::EMPTY; 256],
                peers: [CellSet::EMPTY; 256],
                drawn_peers: [CellSet::EMPTY; 256],
                unshaded_peers: [CellSet::EMPTY; 256],
            }),
            by_kind: [HouseSet::EMPTY; HouseKind::COUNT],
            houses: HouseSet::EMPTY,
            overlaps: Overlaps::default(),
            cages: Vec::new(),
            sums: Vec::new(),
        };
        for (index, (kind, cells)) in houses(size, variant).into_iter().enumerate() {
            if hidden_windows || kind != HouseKind::HiddenWindow {
                let house = House::from_index(index);
                rules.houses.insert(house);
                rules.by_kind[kind as usize].insert(house);
                rules.tables.cells[index] = cells.resize();
                rules.tables.kinds[index] = kind;
                cells.iter().for_each(|cell| rules.tables.houses_of[cell.index()].insert(house));
                rules.join(cells.resize(), Some(kind));
            }
        }
        let houses: Vec<_> = rules.houses.iter().map(|house| (house, rules.cells(house))).collect();
        Self { overlaps: Overlaps::new(&houses), ..rules }
    }

    fn with_cages(mut self, cages: &[Cage]) -> Self {
        for cage in cages {
            self.join(cage.cells.resize(), None);
            self.cages.push(cage.cells.resize());
        }
        self.sums = sums(&self, cages);
        self
    }

    /// Makes the cells of a house, or of a cage, see each other.
    fn join(&mut self, cells: CellSet<W>, kind: Option<HouseKind>) {
        for cell in cells {
            let others = cells.without(cell);
            self.tables.peers[cell.index()] |= others;
            if kind != Some(HouseKind::HiddenWindow) {
                self.tables.drawn_peers[cell.index()] |= others;
                if kind != Some(HouseKind::Window) {
                    self.tables.unshaded_peers[cell.index()] |= others;
                }
            }
        }
    }

    /// The grid's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every digit.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        self.size.digits()
    }

    /// Every house.
    #[inline]
    pub fn houses(&self) -> HouseSet {
        self.houses
    }

    /// Every house but the hidden windows.
    #[inline]
    pub fn drawn_houses(&self) -> HouseSet {
        self.houses - self.family(HouseKind::HiddenWindow)
    }

    /// The houses of one kind. No two share a cell, unless they are diagonals.
    #[inline]
    pub fn family(&self, kind: HouseKind) -> HouseSet {
        self.by_kind[kind as usize]
    }

    /// A house's kind.
    #[inline]
    pub fn kind(&self, house: House) -> HouseKind {
        self.tables.kinds[house.index()]
    }

    /// A house's cells.
    #[inline]
    pub fn cells(&self, house: House) -> CellSet<W> {
        self.tables.cells[house.index()]
    }

    /// The cells of several houses together.
    #[inline]
    pub fn area(&self, houses: HouseSet) -> CellSet<W> {
        houses.iter().map(|house| self.cells(house)).collect()
    }

    /// The houses that hold a cell.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> HouseSet {
        self.tables.houses_of[cell.index()]
    }

    /// The houses that hold all of the cells.
    #[inline]
    pub fn houses_around(&self, cells: CellSet<W>) -> HouseSet {
        cells.iter().fold(self.houses, |houses, cell| houses & self.houses_of(cell))
    }

    /// The houses that hold any of the cells.
    #[inline]
    pub fn houses_meeting(&self, cells: CellSet<W>) -> HouseSet {
        cells.iter().map(|cell| self.houses_of(cell)).collect()
    }

    /// The houses that hold two or more of the cells.
    #[inline]
    pub fn houses_meeting_twice(&self, cells: CellSet<W>) -> HouseSet {
        let add = |(once, twice): (HouseSet, HouseSet), cell| {
            (once | self.houses_of(cell), twice | (once & self.houses_of(cell)))
        };
        cells.iter().fold(Default::default(), add).1
    }

    /// The pairs of houses that share several cells, where the first has some of `cells`, but only
    /// in that overlap, and the second has more.
    #[inline]
    pub fn confining(&self, cells: CellSet<W>) -> impl Iterator<Item = [House; 2]> {
        self.overlaps.confining(cells)
    }

    /// The cells that a cell sees: those that share a house or cage with it.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet<W> {
        self.tables.peers[cell.index()]
    }

    /// The cells that a cell sees without the help of a hidden window.
    #[inline]
    pub fn drawn_peers(&self, cell: Cell) -> CellSet<W> {
        self.tables.drawn_peers[cell.index()]
    }

    /// The cells that a cell sees without the help of any window.
    #[inline]
    pub fn unshaded_peers(&self, cell: Cell) -> CellSet<W> {
        self.tables.unshaded_peers[cell.index()]
    }

    /// The cells that see all of the cells.
    #[inline]
    pub fn common_peers(&self, cells: CellSet<W>) -> CellSet<W> {
        cells.iter().fold(self.size.cells(), |common, cell| common & self.peers(cell))
    }

    /// Whether two different candidates cannot both be true.
    #[inline]
    pub fn clash(&self, one: Candidate, other: Candidate) -> bool {
        if one.digit == other.digit {
            self.peers(one.cell).contains(other.cell)
        } else {
            one.cell == other.cell
        }
    }

    /// The cells of each cage.
    #[inline]
    pub fn cages(&self) -> &[CellSet<W>] {
        &self.cages
    }

    /// Every known total: the cages first, then what the rule of 45 adds, smallest first.
    pub fn sums(&self) -> impl Iterator<Item = (SumId, &Sum)> {
        self.sums.iter().enumerate().map(|(index, sum)| (SumId::new(index), sum))
    }

    /// One of the [`sums`](Self::sums).
    #[inline]
    pub fn sum(&self, id: SumId) -> &Sum {
        &self.sums[id.index()]
    }
}
