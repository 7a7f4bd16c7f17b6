//! Killer cages: cells that hold no digit twice, and usually have a sum.
//!
//! A cage is a group and a sum, so it needs no steps of its own: the techniques in
//! `techniques/killer` argue from any rule's sums. Cages came before the other rules, and keep their
//! own key in JSON and their own calls, which are here too.

mod cutter;

use serde::{Deserialize, Serialize};

use super::Setter;
use crate::error::Fault;
use crate::model::{Whole, distinct_cells};
use crate::plugin::*;
use crate::{Coord, Error, Puzzle, Size};

struct CageRule;

/// For the options that ask for Killers by name.
pub(crate) const CAGES: &dyn Rule = &CageRule;

impl Rule for CageRule {
    fn id(&self) -> &'static str {
        "cage"
    }

    fn keys(&self) -> Keys {
        Keys { cells: Cells::Set, value: Value::Optional, ..Keys::NONE }
    }

    fn check(&self, cage: &Constraint, setting: Setting) -> Result<(), Error> {
        let (size, cells) = (setting.size, cage.area());
        let first = size.coord(cells.first().ok_or(Fault::EmptyCage)?);
        let caged: CellSet = cages_among(setting.constraints).map(|other| other.cells).collect();
        if let Some(shared) = (caged & cells).first() {
            return Err(Fault::CagesOverlap { cell: size.coord(shared) }.into());
        }
        let (count, side) = (cells.len(), size.side());
        if count > side {
            return Err(Fault::CageSize { first, cells: count, side }.into());
        }
        let least = count * (count + 1) / 2;
        let most = least + count * (side - count);
        match cage.value().map(usize::from) {
            Some(sum) if !(least..=most).contains(&sum) => {
                Err(Fault::CageSum { first, sum, cells: count, least, most }.into())
            }
            _ => Ok(()),
        }
    }

    /// A cage need not be in one piece.
    fn symmetries(&self) -> Symmetries {
        Symmetries { exchanging_lines: true, ..Symmetries::TURNING }
    }

    fn group(&self, cage: &Constraint) -> Option<CellSet> {
        Some(cage.area())
    }

    fn sums(&self, cage: &Constraint) -> Vec<Sum> {
        Vec::from_iter(cage.value().map(|sum| Sum::stated(cage.area(), CellSet::EMPTY, sum.into())))
    }

    fn holds(&self, cage: &Constraint, digits: &[Option<u8>]) -> bool {
        let total: u16 = digits.iter().flatten().copied().map(u16::from).sum();
        cage.value()
            .is_none_or(|sum| if digits.contains(&None) { total < sum } else { total == sum })
    }

    fn title(&self, _: Setting) -> Text {
        message!("title-cage")
    }

    fn statement(&self, _: &Constraint) -> Text {
        message!("rules-cages")
    }

    /// A cage is known by its sum and by the cell where that is printed.
    fn name(&self, cage: &Constraint) -> Text {
        let head = cage.area().first();
        match cage.value() {
            Some(sum) => message!("house-cage", sum = usize::from(sum), head),
            None => message!("house-cage-without-sum", head),
        }
    }

    fn broken(&self, cage: &Constraint, digits: &[Option<u8>]) -> Text {
        let values: Vec<usize> = digits.iter().flatten().copied().map(usize::from).collect();
        let mut addition = joined(values.iter().copied(), " + ");
        if values.len() > 1 {
            addition = joined([addition, values.iter().sum::<usize>().into()], " = ");
        }
        let (wanted, cage) = (cage.value().map(usize::from), Text::group(cage.area()));
        if digits.contains(&None) {
            message!("mistake-sum-too-high", cage, addition)
        } else {
            message!("mistake-wrong-sum", cage, addition, wanted)
        }
    }

    fn point_at(&self, cage: &Constraint, house: HouseSet, is_within: bool) -> Text {
        let (size, sum) = (cage.cells().len(), cage.value().map(usize::from));
        if is_within {
            message!("hint-cage-in", size, sum, house)
        } else {
            message!("hint-cage-starts-in", size, sum, house)
        }
    }

    fn draw(&self, cage: &Constraint, _: Size) -> Vec<Shape> {
        let label = cage.value().map_or("?".into(), |sum| sum.to_string());
        vec![Shape::Outline { cells: cage.area(), label }]
    }

    fn key(&self, puzzle: &Puzzle, medium: Medium) -> Vec<Text> {
        let (size, is_jigsaw) = (puzzle.size, puzzle.layout().is_jigsaw());
        let caged: CellSet = puzzle.each_cage().map(|cage| cage.cells).collect();
        let is_split = |cage: Cage| size.connected_parts(cage.cells).len() > 1;
        let is_text = medium == Medium::Text;
        let key = [
            (is_text, message!("key-cage")),
            (is_text && !is_jigsaw, message!("key-box-edge")),
            (is_text && is_jigsaw, message!("key-region-edge")),
            (is_text && caged != size.cells(), message!("key-uncaged")),
            (puzzle.each_cage().any(|cage| cage.sum.is_none()), message!("board-cage-without-sum")),
            (puzzle.each_cage().any(is_split), message!("board-split-cage")),
        ];
        key.into_iter().filter_map(|(applies, sentence)| applies.then_some(sentence)).collect()
    }

    fn setter(&self) -> Option<&'static dyn Setter> {
        Some(&cutter::CageSetter)
    }
}

/// A cage, for the code that reads, writes or makes Killers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cage {
    pub cells: CellSet,
    pub sum: Option<u16>,
}

impl Cage {
    fn at(size: Size, coords: Vec<Coord>, sum: Option<u16>) -> Result<Self, Error> {
        let cells = distinct_cells(size, coords, |cell| Fault::CageRepeatsCell { cell })?;
        Ok(Self { cells, sum })
    }
}

impl From<Cage> for Constraint {
    fn from(Cage { cells, sum }: Cage) -> Self {
        Self::new(&CageRule, cells, sum)
    }
}

impl Constraint {
    /// Whether it is among a puzzle's `constraints` in JSON, as all but cages are. Only such a one
    /// can be cited as a premise.
    pub(crate) fn is_listed(&self) -> bool {
        self.rule().id() != CageRule.id()
    }
}

fn cages_among(constraints: &[Constraint]) -> impl Iterator<Item = Cage> {
    let cages = constraints.iter().filter(|constraint| !constraint.is_listed());
    cages.map(|cage| Cage { cells: cage.area(), sum: cage.value() })
}

/// Cells that hold no digit twice.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Cage"))]
pub(crate) struct CageJson {
    /// What the cells add up to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = 136)))]
    sum: Option<Whole<u16>>,
    #[cfg_attr(feature = "schema", schemars(length(min = 1), extend("uniqueItems" = true)))]
    cells: Vec<Coord>,
}

impl CageJson {
    pub fn of(cage: KillerCage) -> Self {
        Self { sum: cage.sum.map(Whole), cells: cage.cells }
    }

    pub fn read(self, size: Size) -> Result<Cage, Error> {
        Cage::at(size, self.cells, self.sum.map(|Whole(sum)| sum))
    }
}

/// A Killer cage, as [`Puzzle::cages`] lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KillerCage {
    /// Its cells, in reading order.
    pub cells: Vec<Coord>,
    /// What they add up to, if the cage says.
    pub sum: Option<u16>,
}

impl Puzzle {
    /// Whether this is a Killer puzzle.
    pub fn has_cages(&self) -> bool {
        self.each_cage().next().is_some()
    }

    /// The cages, in the order given.
    pub fn cages(&self) -> Vec<KillerCage> {
        let listed = |Cage { cells, sum }| KillerCage { cells: self.size.coords(cells), sum };
        self.each_cage().map(listed).collect()
    }

    /// Adds a cage.
    ///
    /// # Errors
    /// It is empty, overlaps another, or cannot make its sum.
    pub fn with_cage(
        mut self,
        cells: impl IntoIterator<Item = Coord>,
        sum: Option<u16>,
    ) -> Result<Self, Error> {
        let cage = Cage::at(self.size, cells.into_iter().collect(), sum)?;
        // Cages come first, as they do when JSON is read, so that a puzzle equals its saved copy.
        self.constraints.insert(self.each_cage().count(), cage.into());
        self.with_checked_constraints()
    }

    pub(crate) fn each_cage(&self) -> impl Iterator<Item = Cage> {
        cages_among(&self.constraints)
    }
}
