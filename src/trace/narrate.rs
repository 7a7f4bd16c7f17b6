//! Turns the engine's moves into worded steps.

use super::{Arrow, Fact, Highlights, Houses, Link, Mark, Step, UNIQUE_SOLUTION};
use crate::board::{Grid, HouseKind, Rules, sentence};
use crate::engine::{Deduction, Mentions, Move, Part, Premise, Removals, Words};
use crate::model::{Candidate, CellSet, Coord, House, HouseSet, Puzzle, Size, Symbols};

/// Why each hidden window holds every digit once, in the order of their ids.
const HIDDEN_WINDOW_REASONS: [&str; 5] = [
    "Rows 2-4 hold each digit three times, and the two top windows take one each. So their nine \
     cells in columns 1, 5 and 9 hold each digit once",
    "Rows 6-8 hold each digit three times, and the two bottom windows take one each. So their \
     nine cells in columns 1, 5 and 9 hold each digit once",
    "Columns 2-4 hold each digit three times, and the two left windows take one each. So their \
     nine cells in rows 1, 5 and 9 hold each digit once",
    "Columns 6-8 hold each digit three times, and the two right windows take one each. So their \
     nine cells in rows 1, 5 and 9 hold each digit once",
    "Rows 2-4 and 6-8 hold each digit six times. The four windows take one each, so two are in \
     columns 1, 5 and 9, which hold three. So the nine cells where those columns cross rows 1, 5 \
     and 9 hold each digit once",
];

/// What a hidden window is, and why it holds.
pub(crate) fn introduce_hidden_window(rules: &Rules, window: House) -> String {
    let reason = HIDDEN_WINDOW_REASONS[rules.ordinal(window)];
    format!("{reason}: call them {}.", rules.house_name(window))
}

/// The `houses` of a trace or hint.
pub(crate) fn house_table(puzzle: &Puzzle) -> Houses {
    let rules = Rules::<4>::plain(puzzle.size, puzzle.variant, true);
    let entry = |house| (rules.house_id(house), coords(puzzle.size, rules.cells(house)));
    rules.houses().iter().map(entry).collect()
}

pub(crate) fn coords(size: Size, cells: CellSet) -> Vec<Coord> {
    cells.iter().map(|cell| size.coord(cell)).collect()
}

/// Follows a position through its steps, and remembers what the reader has been told.
pub(crate) struct Narrator<'a> {
    grid: Grid<'a>,
    symbols: &'a Symbols,
    removals: Removals,
    told: usize,
    taught: HouseSet,
}

impl<'a> Narrator<'a> {
    pub fn new(rules: &'a Rules, puzzle: &'a Puzzle) -> Self {
        let (grid, symbols) = (Grid::new(rules, puzzle), &puzzle.symbols);
        Self { grid, symbols, removals: Removals::new(), told: 0, taught: HouseSet::EMPTY }
    }

    /// Words moves that follow one another.
    pub fn tell_all(mut self, moves: &[Move]) -> Vec<Step> {
        moves.iter().map(|next| self.tell(next)).collect()
    }

    /// Words a move and makes it.
    fn tell(&mut self, next: &Move) -> Step {
        let step = self.describe(next);
        self.told += 1;
        self.removals.extend(next.deduction.eliminations().iter().map(|&gone| (gone, self.told)));
        next.deduction.apply(&mut self.grid);
        step
    }

    /// Words a move, and leaves the position as it is.
    pub fn describe(&mut self, Move { technique, about, deduction, .. }: &Move) -> Step {
        let words = Words::new(&self.grid, self.symbols, &self.removals);
        let argument = technique.explain(deduction, &words);
        let mentions = words.into_mentions();
        let mut premises = Vec::new();
        for fact in deduction.premises().iter().map(|&premise| self.fact(premise)) {
            if !premises.contains(&fact) {
                premises.push(fact);
            }
        }
        Step {
            technique: about.id.into(),
            name: deduction
                .form()
                .map_or(about.name.into(), |form| format!("{}, {form}", about.name)),
            rating: deduction.rating(),
            text: self.teach(mentions.houses) + &capitalised(&argument),
            premises,
            placements: self.marks(deduction.placement()),
            eliminations: self.marks(deduction.eliminations().iter().copied()),
            assumes: about.assumes_unique_solution.then(|| UNIQUE_SOLUTION.into()),
            highlights: self.highlights(deduction, &mentions),
        }
    }

    /// A line for each hidden window that is new to the reader.
    fn teach(&mut self, houses: HouseSet) -> String {
        let rules = self.grid.rules();
        let new = (houses & rules.family(HouseKind::HiddenWindow)) - self.taught;
        self.taught |= new;
        new.iter().map(|window| introduce_hidden_window(rules, window) + "\n").collect()
    }

    fn fact(&self, premise: Premise) -> Fact {
        let rules = self.grid.rules();
        let size = rules.size();
        match premise {
            Premise::Cell(cell) => Fact::Cell { cell: size.coord(cell) },
            Premise::House(house, digit) => {
                Fact::House { house: rules.house_id(house), digit: digit.value() }
            }
            Premise::Sum(id) => {
                let sum = rules.sum(id);
                Fact::Sum {
                    cells: coords(size, sum.plus),
                    minus: coords(size, sum.minus),
                    sum: sum.total,
                }
            }
        }
    }

    fn marks(&self, candidates: impl IntoIterator<Item = Candidate>) -> Vec<Mark> {
        let size = self.grid.rules().size();
        let mark =
            |Candidate { cell, digit }| Mark { cell: size.coord(cell), digit: digit.value() };
        candidates.into_iter().map(mark).collect()
    }

    fn highlights(&self, deduction: &Deduction, mentions: &Mentions) -> Highlights {
        let rules = self.grid.rules();
        let premises = deduction.premises().iter();
        let whole_cells = premises.clone().filter(|premise| !matches!(premise, Premise::House(..)));
        let cells: CellSet = whole_cells.map(|premise| premise.scope(rules).0).collect();
        let mut candidates = self.marks(premises.flat_map(|premise| premise.options(&self.grid)));
        candidates.sort_unstable();
        candidates.dedup();
        let live = |part: Part| {
            self.marks(part.candidates().filter(|&candidate| self.grid.has(candidate)))
        };
        let arrow = |&(from, to, strong): &(Part, Part, bool)| Arrow {
            from: live(from),
            to: live(to),
            link: if strong { Link::Strong } else { Link::Weak },
        };
        // A chain names a house for every link, and shading them all would hide its arrows.
        let houses = if mentions.arrows.is_empty() { mentions.houses } else { HouseSet::EMPTY };
        Highlights {
            houses: houses.iter().map(|house| rules.house_id(house)).collect(),
            cells: coords(rules.size(), cells & self.grid.open()),
            candidates,
            blockers: coords(rules.size(), mentions.blockers | (cells - self.grid.open())),
            arrows: mentions.arrows.iter().map(arrow).collect(),
        }
    }
}

/// Starts each sentence with a capital, so that wording may begin one with a house's name.
fn capitalised(text: &str) -> String {
    let line = |line: &str| line.split(". ").map(sentence).collect::<Vec<_>>().join(". ");
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}
