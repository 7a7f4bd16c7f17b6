//! The totals that a player can use in a position, each as what it asks of its open cells.

use std::collections::BTreeSet;
use std::rc::Rc;

use hyper_sudoku::plugin::*;

/// A piece that is split off, and what is left, are no use with more open cells than this.
const MAX_SPLIT_CELLS: usize = 4;

/// The open cells in `plus`, less those in `minus`, must make `rest`. Some cell is always added.
#[derive(Clone, Copy)]
pub(crate) struct Total<const W: usize = 4> {
    pub id: SumId,
    pub plus: CellSet<W>,
    pub minus: CellSet<W>,
    pub rest: i32,
    /// What it takes to derive it, in tenths of a rating. A cage's own sum takes nothing.
    pub extra: usize,
}

impl<const W: usize> Total<W> {
    pub fn of(grid: &Grid<W>, id: SumId) -> Self {
        let sum = grid.rules().sum(id);
        let total = Self {
            id,
            plus: sum.plus.resize() & grid.open(),
            minus: sum.minus.resize() & grid.open(),
            rest: grid.remainder(sum),
            extra: extra_tenths(grid, sum),
        };
        let reads_backwards = total.plus.is_empty() || (total.rest < 0 && !total.minus.is_empty());
        if reads_backwards { total.negated() } else { total }
    }

    pub fn cells(&self) -> CellSet<W> {
        self.plus | self.minus
    }

    /// The same equation, written so that `cell` is added.
    pub fn adding(self, cell: Cell) -> Self {
        if self.plus.contains(cell) { self } else { self.negated() }
    }

    fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, rest: -self.rest, ..self }
    }

    /// Whether it works as a cage: all its cells are added, and they see each other.
    pub fn is_distinct(&self, rules: &Rules<W>) -> bool {
        self.minus.is_empty()
            && self
                .plus
                .iter()
                .all(|cell| self.plus.without(cell).is_within(rules.drawn_peers(cell)))
    }

    /// A step that cites it, rated from `least` by what it takes to derive.
    pub fn step(&self, least: Rating) -> Deduction {
        Deduction::new(least.plus(self.extra)).citing([Premise::Sum(self.id)])
    }
}

/// Rises with the houses to add up, and the digits to subtract.
fn extra_tenths<const W: usize>(grid: &Grid<W>, sum: &Sum) -> usize {
    if let Some(parts) = sum.split_from {
        return 4 + parts
            .iter()
            .map(|&part| extra_tenths(grid, grid.rules().sum(part)))
            .sum::<usize>();
    }
    if sum.is_stated() {
        return 0;
    }
    2 * sum.region.len() + (sum.cells().resize() - grid.open()).len()
}

/// The lists below change only when a cell is solved, so they are kept until then.
#[derive(Default)]
struct Kept<const W: usize> {
    open: CellSet<W>,
    from_houses: Option<Rc<[Total<W>]>>,
    splits: Option<Rc<[Total<W>]>>,
}

fn kept<const W: usize>(
    grid: &Grid<W>,
    found: &mut Findings<W>,
    list: fn(&mut Kept<W>) -> &mut Option<Rc<[Total<W>]>>,
    build: impl FnOnce() -> Rc<[Total<W>]>,
) -> Rc<[Total<W>]> {
    let kept = found.shared::<Kept<W>>();
    let mut kept = kept.borrow_mut();
    if kept.open != grid.open() {
        *kept = Kept { open: grid.open(), ..Kept::default() };
    }
    Rc::clone(list(&mut kept).get_or_insert_with(build))
}

/// The cages, and any other totals that the rules state, if they have an open cell.
pub(crate) fn stated<'g, const W: usize>(grid: &'g Grid<W>) -> impl Iterator<Item = Total<W>> + 'g {
    let sums = grid.rules().stated_sums();
    sums.filter(|(_, sum)| sum.cells().resize().meets(grid.open()))
        .map(|(id, _)| Total::of(grid, id))
}

/// The innies and outies, those with the fewest open cells first.
pub(crate) fn from_houses<const W: usize>(
    grid: &Grid<W>,
    found: &mut Findings<W>,
) -> Rc<[Total<W>]> {
    let ids = || grid.rules().innies_and_outies(grid.open()).into_iter();
    kept(
        grid,
        found,
        |kept| &mut kept.from_houses,
        || ids().map(|id| Total::of(grid, id)).collect(),
    )
}

/// What is left of a cage or another total, once some innies or outies among its cells are taken out.
pub(crate) fn splits<const W: usize>(grid: &Grid<W>, found: &mut Findings<W>) -> Rc<[Total<W>]> {
    let from_houses = from_houses(grid, found);
    kept(grid, found, |kept| &mut kept.splits, || find_splits(grid, &from_houses).into())
}

fn find_splits<const W: usize>(grid: &Grid<W>, from_houses: &[Total<W>]) -> Vec<Total<W>> {
    let wholes: Vec<_> = stated(grid).chain(from_houses.iter().copied()).collect();
    let is_piece =
        |own: &&Total<W>| own.minus.is_empty() && (2..=MAX_SPLIT_CELLS).contains(&own.plus.len());
    let mut pairs = Vec::new();
    for piece in from_houses.iter().filter(is_piece) {
        for whole in &wholes {
            if (piece.plus.is_within(whole.plus) || piece.plus.is_within(whole.minus))
                && (1..=MAX_SPLIT_CELLS).contains(&(whole.cells() - piece.plus).len())
            {
                pairs.push((whole, piece));
            }
        }
    }
    // Of several ways to the same total, the simplest is kept.
    pairs.sort_by_key(|(whole, piece)| whole.extra + piece.extra);
    let terms = |plus: CellSet<W>, minus: CellSet<W>| (plus.max(minus), plus.min(minus));
    let mut known: BTreeSet<_> = wholes.iter().map(|own| terms(own.plus, own.minus)).collect();
    pairs.retain(|(whole, piece)| {
        known.insert(terms(whole.plus - piece.plus, whole.minus - piece.plus))
    });
    let ids = pairs.iter().filter_map(|(whole, piece)| grid.rules().split(whole.id, piece.id));
    ids.map(|id| Total::of(grid, id)).collect()
}

/// The totals of all three kinds.
pub(crate) fn all<const W: usize>(grid: &Grid<W>, found: &mut Findings<W>) -> Vec<Total<W>> {
    let (from_houses, splits) = (from_houses(grid, found), splits(grid, found));
    stated(grid).chain(from_houses.iter().chain(splits.iter()).copied()).collect()
}

/// Whether a total is worth another look, given the [changed cells](Findings::changed_cells).
pub(super) fn has_changed<const W: usize>(
    rules: &Rules<W>,
    id: SumId,
    changed: CellSet<W>,
) -> bool {
    let sum = rules.sum(id);
    match sum.split_from {
        Some(parts) => parts.iter().any(|&part| has_changed(rules, part, changed)),
        None => sum.cells().resize().meets(changed),
    }
}
