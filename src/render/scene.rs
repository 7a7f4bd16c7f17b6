//! What one picture shows, checked against its puzzle. Every format draws from this.

use crate::board::{Grid, Rules};
use crate::model::{Candidate, Cell, CellSet, Coord, Digit, DigitSet, HouseSet, Puzzle, Size};
use crate::trace::{Arrow, Fact, Highlights, Link, Mark, Step};
use crate::{Error, Hint, HintLevel};

/// A position, and what stands out on it.
#[derive(Clone)]
pub(super) struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub grid: Grid<'a>,
    pub pencil: Pencil,
    pub focus: Focus,
}

/// Which pencil marks are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pencil {
    None,
    PlayersNotes,
    Candidates,
}

#[derive(Clone, Default)]
pub(super) struct Focus {
    pub houses: HouseSet,
    /// Houses that the step names, beside those that it argues from.
    pub other_houses: HouseSet,
    /// The cage and the digits that a hint points at.
    pub cage: Option<CellSet>,
    pub digits: DigitSet,
    pub cells: CellSet,
    pub blockers: CellSet,
    pub candidates: Vec<Candidate>,
    pub connections: Vec<Connection>,
    pub placed: Vec<Candidate>,
    pub removed: Vec<Candidate>,
    /// When `placed` stands for a run of steps, the number of the first.
    pub first_number: Option<usize>,
}

/// An [`Arrow`] whose ends are on the board.
#[derive(Clone)]
pub(super) struct Connection {
    pub from: Vec<Candidate>,
    pub to: Vec<Candidate>,
    pub link: Link,
}

impl<'a> Scene<'a> {
    /// The position as the player has it.
    pub fn new(rules: &'a Rules, puzzle: &'a Puzzle) -> Self {
        let grid = Grid::new(rules, puzzle);
        Self { puzzle, grid, pencil: Pencil::PlayersNotes, focus: Focus::default() }
    }

    /// Worked-out candidates would give the move away, so a hint has only the player's notes.
    pub fn of_hint(rules: &'a Rules, puzzle: &'a Puzzle, hint: &Hint) -> Result<Self, Error> {
        let mut focus = Focus::new(rules, &hint.highlights)?;
        focus.cage = hint.focus.cage.and_then(|at| puzzle.cages.get(at)).map(|cage| cage.cells);
        let digit = |&value: &u8| puzzle.size.digit(value.into());
        focus.digits = hint.focus.digits.iter().map(digit).collect::<Result<_, _>>()?;
        let mut scene = Self { focus, ..Self::new(rules, puzzle) };
        // To ask where a digit can go is to send the eye to the copies of it on the board.
        if hint.level == HintLevel::Focus {
            let copies = scene.focus.digits.iter().map(|digit| scene.grid.solved(digit));
            scene.focus.blockers |= copies.collect();
        }
        Ok(scene)
    }

    /// A step on this position.
    pub fn showing(&self, step: &Step) -> Result<Self, Error> {
        let rules = self.rules();
        let size = rules.size();
        let mut focus = Focus {
            placed: candidates(size, &step.placements)?,
            removed: candidates(size, &step.eliminations)?,
            ..Focus::new(rules, &step.highlights)?
        };
        focus.set_apart_uncited(rules, &step.premises);
        if focus.placed.len() > 1 {
            return Err(Error::invalid("it places more than one digit"));
        }
        if let Some(absent) = focus.placed.iter().find(|&&placed| !self.grid.has(placed)) {
            let (cell, digit) = (size.coord(absent.cell), absent.digit.value());
            return Err(Error::invalid(format!("{digit} is not a candidate of {cell}")));
        }
        let pencil = if self.needs_candidates(&focus) { Pencil::Candidates } else { Pencil::None };
        Ok(Self { pencil, focus, ..self.clone() })
    }

    /// A placement that the digits on the board explain is clearer without pencil marks.
    fn needs_candidates(&self, focus: &Focus) -> bool {
        let [placed] = focus.placed[..] else { return true };
        let rules = self.rules();
        let was_removed = |cell: Cell, digit: Digit| {
            !self.grid.has(Candidate { cell, digit })
                && !self.grid.solved(digit).meets(rules.drawn_peers(cell))
        };
        let lost_any = |cell| rules.digits().iter().any(|digit| was_removed(cell, digit));
        let rivals = if focus.cells.is_empty() { rules.area(focus.houses) } else { CellSet::EMPTY };
        !focus.removed.is_empty()
            || !focus.connections.is_empty()
            || focus.candidates.iter().any(|candidate| candidate.cell != placed.cell)
            || focus.cells.iter().any(lost_any)
            || (rivals & self.grid.open()).iter().any(|cell| was_removed(cell, placed.digit))
    }

    /// The position once the effects in focus have been applied.
    pub fn after(&self) -> Self {
        let mut grid = self.grid.clone();
        for removed in &self.focus.removed {
            grid.eliminate(CellSet::of(removed.cell), removed.digit);
        }
        self.focus.placed.iter().for_each(|&placed| grid.place(placed));
        Self { puzzle: self.puzzle, grid, pencil: Pencil::Candidates, focus: Focus::default() }
    }

    pub fn rules(&self) -> &'a Rules {
        self.grid.rules()
    }

    pub fn label(&self, digit: Digit) -> String {
        self.puzzle.symbols.label(digit)
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.givens.iter().any(|given| given.cell == cell)
    }

    pub fn placed_in(&self, cell: Cell) -> Option<Digit> {
        self.focus.placed.iter().find(|placed| placed.cell == cell).map(|placed| placed.digit)
    }

    pub fn pencil_marks(&self, cell: Cell) -> DigitSet {
        match self.pencil {
            Pencil::None => DigitSet::EMPTY,
            Pencil::Candidates => self.grid.candidates(cell),
            Pencil::PlayersNotes => {
                let notes = self.puzzle.notes.iter().chain(&self.puzzle.box_notes);
                notes.filter(|(noted, _)| *noted == cell).map(|&(_, digits)| digits).collect()
            }
        }
    }
}

impl Focus {
    fn new(rules: &Rules, highlights: &Highlights) -> Result<Self, Error> {
        let size = rules.size();
        let house = |id: &String| {
            let found = rules.houses().iter().find(|&house| rules.house_id(house) == *id);
            found.ok_or_else(|| Error::invalid(format!("these rules have no house {id:?}")))
        };
        let cells = |coords: &[Coord]| -> Result<CellSet, Error> {
            coords.iter().map(|&coord| size.cell(coord)).collect()
        };
        let connection = |Arrow { from, to, link }: &Arrow| {
            Ok(Connection { from: candidates(size, from)?, to: candidates(size, to)?, link: *link })
        };
        Ok(Self {
            houses: highlights.houses.iter().map(house).collect::<Result<_, _>>()?,
            cells: cells(&highlights.cells)?,
            blockers: cells(&highlights.blockers)?,
            candidates: candidates(size, &highlights.candidates)?,
            connections: highlights.arrows.iter().map(connection).collect::<Result<_, Error>>()?,
            ..Self::default()
        })
    }

    /// A fish's houses all overlap, and can be told apart only if base and cover look different.
    fn set_apart_uncited(&mut self, rules: &Rules, premises: &[Fact]) {
        let cited = self.houses.filter(|house| {
            let id = rules.house_id(house);
            premises.iter().any(|fact| matches!(fact, Fact::House { house, .. } if *house == id))
        });
        if !cited.is_empty() {
            (self.houses, self.other_houses) = (cited, self.houses - cited);
        }
    }

    pub fn arrow_ends(&self) -> impl Iterator<Item = &Vec<Candidate>> {
        self.connections.iter().flat_map(|arrow| [&arrow.from, &arrow.to])
    }

    /// The candidates that the argument uses, the ends of its arrows included.
    pub fn pattern(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.candidates.iter().chain(self.arrow_ends().flatten()).copied()
    }
}

fn candidates(size: Size, marks: &[Mark]) -> Result<Vec<Candidate>, Error> {
    let candidate = |mark: &Mark| {
        Ok(Candidate { cell: size.cell(mark.cell)?, digit: size.digit(mark.digit.into())? })
    };
    marks.iter().map(candidate).collect()
}
