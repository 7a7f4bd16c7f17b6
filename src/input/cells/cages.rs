//! Cages, as the codes of other programs draw them.

use crate::Error;
use crate::model::{
    Cage, Cell, CellSet, Draft, HouseKind, Layout, Member, Size, Variant, regions_from_labels,
};
use crate::wording::counted;

/// Cells joined into patches, each of which may become a cage or a region.
pub struct Patches {
    size: Size,
    /// For each cell, the first cell of its patch.
    heads: Vec<usize>,
}

impl Patches {
    pub fn new(size: Size) -> Self {
        Self { size, heads: (0..size.cell_count()).collect() }
    }

    pub fn join(&mut self, a: usize, b: usize) {
        let kept = self.heads[a].min(self.heads[b]);
        let lost = self.heads[a].max(self.heads[b]);
        self.heads.iter_mut().filter(|head| **head == lost).for_each(|head| *head = kept);
    }

    /// The cages, given the sum written in each cell. A patch has one sum, where 0 is no cage.
    pub fn cages(&self, sums: &[Option<u16>]) -> Result<Vec<Cage>, Error> {
        let mut cages = Vec::new();
        for head in (0..self.heads.len()).filter(|&cell| self.heads[cell] == cell) {
            let members = || (head..self.heads.len()).filter(|&cell| self.heads[cell] == head);
            let cells = members().map(Cell::from_index).collect();
            match members().filter_map(|cell| sums[cell]).collect::<Vec<_>>()[..] {
                [0] => {}
                [sum] => cages.push(Cage { cells, sum: Some(sum) }),
                ref sums => {
                    let cell = self.size.coord(Cell::from_index(head));
                    let count = counted(sums.len(), "sum");
                    let message = format!("the cage at {cell} has {count}; expected 1");
                    return Err(Error::unreadable(message));
                }
            }
        }
        Ok(cages)
    }

    pub fn regions(&self) -> Result<Vec<CellSet>, Error> {
        regions_from_labels(self.size, &self.heads)
    }

    /// A Killer without givens.
    pub fn into_draft(self, sums: &[Option<u16>], variant: Variant) -> Result<Draft, Error> {
        let empty = Draft::new(self.size, vec![None; sums.len()]);
        Ok(Draft { variant: Some(variant), cages: self.cages(sums)?, ..empty })
    }
}

/// Removes Hyper's windows from the cages, if all four are there, and says whether they were.
/// A program that has no windows draws them as cages without a sum, or of 45.
pub fn take_windows(size: Size, cages: &mut Vec<Cage>) -> bool {
    if size != Size::Nine {
        return false;
    }
    let windows = Layout::preset(size, Variant::Hyper).family(HouseKind::Window);
    let draws = |cage: &Cage, window| cage.cells == window && matches!(cage.sum, None | Some(45));
    let has_all = windows.iter().all(|&window| cages.iter().any(|cage| draws(cage, window)));
    if has_all {
        cages.retain(|cage| !windows.iter().any(|&window| draws(cage, window)));
    }
    has_all
}
